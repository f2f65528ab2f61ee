"""Undo this: a new step that puts back what an old entry changed, and touches nobody else.

A sheet, a side, a seat, a hazard and the settings go back field by field, and a person's wounds as
a whole. What later entries did to those same things goes back with them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.calculator import sheets
from app.calculator.member import Member
from app.campaigns import changes, differences, hazards, history, members
from app.campaigns.model import (
    Campaign,
    Entry,
    EntryPart,
    Hazard,
    HazardSwap,
    IdAndTime,
    LoggedChange,
    MemberSwap,
)
from app.forms.fields import Texts, with_texts
from app.games import load_game
from app.games.declare import Sheet
from rules.text import Refusal, counted

# No field's name has a space, so these cannot be taken for one.
_WOUNDS, _SIDE, _SEAT, _ALL = "their wounds", "their side", "their seat", "all of it"
_TABLE = "the table"


class Revert(NamedTuple):
    entry: Entry
    """The one that is taken back."""
    before: Campaign
    after: Campaign
    overrides: Mapping[str, tuple[str, ...]]
    also_undone: Sequence[Entry]
    """The later entries that lose something by it, each naming only whom that changes."""
    turns: str
    """What to say of the turns since, which are not played again; or ''."""


def plan(campaign: Campaign, entry_id: str) -> Revert:
    """It is checked as any change is, and refused with the cause."""
    step, *later = history.changes_since(campaign, entry_id)
    standing = {each.entry.id for each in campaign.standing}
    if entry_id not in standing:
        raise Refusal("That has been undone already.")
    gone = _gone_from(campaign, step)
    _check_nothing_is_missing(campaign, step, gone)
    _check_nothing_was_undone_since(campaign, step)
    wanted = {
        owner: kept
        for owner, fields in _touched(campaign, step)
        if (kept := {name for name in fields if _mark(owner, name) not in gone})
    }
    after = _members_back(campaign, step, wanted, is_same_turn=not any(s.turns for s in later))
    after = _settings_back(_hazards_back(after, step, wanted), step, wanted)
    overrides = {
        each.entry.id: marks for each in later if (marks := _overridden(campaign, each, wanted))
    }
    since = {each.entry.id for each in later}
    losing = [
        (each, lost)
        for each in later
        if each.entry.id in standing and each.reverts not in since  # Those two cancel out.
        if (lost := set(overrides.get(each.entry.id, ())) - _gone_from(campaign, each))
    ]
    also_undone = [
        replace(each.entry, parts=tuple(p for p in each.entry.parts if p.member in lost))
        for each, lost in losing
    ]
    turns_since = sum(max(0, each.turns) for each in later)
    said = (_turns_dropped(campaign, losing), _turns_since(campaign, after, turns_since))
    turns = " ".join(filter(None, said))
    return Revert(step.entry, campaign, after, overrides, also_undone, turns)


def _gone_from(campaign: Campaign, step: LoggedChange) -> set[str]:
    """Return what of this step has already gone back with an older one."""
    return campaign.overridden.get(step.entry.id, set())


def _check_nothing_is_missing(campaign: Campaign, step: LoggedChange, gone: set[str]) -> None:
    """Refuse if someone whom it changed has been removed, since they would return unchanged."""
    present = {*map(_owner, campaign.members), *map(_owner, campaign.hazards)}
    swaps: tuple[MemberSwap | HazardSwap, ...] = (*step.members, *step.hazards)
    for item in (swap.after for swap in swaps if swap.after):
        if _owner(item) not in present and not any(e.startswith(_owner(item)) for e in gone):
            name = item.name if isinstance(item, Member) else item.title
            raise Refusal(f"{name} has been removed since. Undo that first.")


def _check_nothing_was_undone_since(campaign: Campaign, step: LoggedChange) -> None:
    """Refuse to take back an "Undid" if a later one concerns the same people or things.

    Each puts back wounds as they once were, so the two would contradict each other in the log.
    """
    later = campaign.standing[campaign.standing.index(step) + 1 :] if step.reverts else ()
    for each in later:
        if each.reverts and _concerned(campaign, each) & _concerned(campaign, step):
            raise Refusal(f"A later entry, {each.entry.title}, rests on this one, so it must stay.")


def _concerned(campaign: Campaign, step: LoggedChange) -> set[str]:
    """Return whom and what a step changed, and for an "Undid", those of the step that it undid."""
    undid = history.find(campaign.done, step.reverts)
    own = {owner for owner, _ in _touched(campaign, step)}
    return own | _concerned(campaign, undid) if undid else own


def _turns_dropped(campaign: Campaign, losing: Sequence[tuple[LoggedChange, set[str]]]) -> str:
    """Say how many turns of bleeding or dying go back with the entry, and whose they were."""
    counts: Counter[tuple[str, str]] = Counter()
    for step, ids in losing:
        for member in (swap.before for swap in step.members if swap.before):
            turn = members.turn_of(campaign, member) if member.id in ids else None
            if turn and (step.turns > 0 or step.entry.title == turn.label):
                counts[member.name, members.condition_of(campaign, member).ailment] += 1
    if not counts:
        return ""
    each = [f"{counted(n, 'turn')} of {name}'s {how}" for (name, how), n in counts.items()]
    return f"Dropped, and not played again: {changes.brief_list(each)}."


def turns_dropped_by(campaign: Campaign, entry_id: str) -> str:
    """Return what an "Undid" entry says of the turns since, for as long as it stands."""
    step = history.find(campaign.standing, entry_id)
    return next((p.detail for p in step.entry.parts if not p.name), "") if step else ""


def revert(campaign: Campaign, stamp: IdAndTime, entry_id: str) -> Campaign:
    planned = plan(campaign, entry_id)
    after = planned.after
    parts = [EntryPart(detail=planned.turns)] if planned.turns else []
    parts += [
        EntryPart.about(each, members.condition_of(after, each).verdict)
        for each in _changed_members(campaign, after)
    ]
    entry = stamp.entry(f"Undid “{planned.entry.title}”", parts)
    return history.record(campaign, after, entry, reverts=entry_id, overrides=planned.overrides)


def _changed_members(before: Campaign, after: Campaign) -> list[Member]:
    changed = (each for each in after.members if before.by_id.get(each.id) != each)
    return [each for each in changed if not members.fault_of(after, each)]


def _turns_since(before: Campaign, after: Campaign, turns: int) -> str:
    ailing = [each for each in _changed_members(before, after) if members.turn_of(after, each)]
    if not (turns and ailing):
        return ""
    who = changes.brief_list([each.name for each in ailing])
    how = members.condition_of(after, ailing[0]).ailment
    passed = f"{counted(turns, 'turn')} {'has' if turns == 1 else 'have'} passed since"
    return f"That leaves {who} {how}. {passed}, and none is played again."


# What a step touched: for each member, hazard or the table, the names of its fields.


def _touched(
    campaign: Campaign, step: LoggedChange, only: Mapping[str, object] | None = None
) -> Iterator[tuple[str, set[str]]]:
    swaps: tuple[MemberSwap | HazardSwap, ...] = (*step.members, *step.hazards)
    for swap in swaps:
        before, after = swap.before, swap.after
        if (either := before or after) and (only is None or _owner(either) in only):
            if isinstance(before, Member) and isinstance(after, Member):
                yield before.id, _of_a_member(campaign, before, after)
            elif isinstance(before, Hazard) and isinstance(after, Hazard):
                same_kind = before.event == after.event
                fields = (
                    differences.changed_texts(before.texts, after.texts) if same_kind else [_ALL]
                )
                yield _owner(before), set(fields)
            else:
                yield _owner(either), {_ALL}
    if step.settings:
        yield _TABLE, set(step.settings[0])


def _owner(item: Member | Hazard) -> str:
    return item.id if isinstance(item, Member) else f"hazard {item.id}"


def _mark(owner: str, name: str) -> str:
    """An entry is marked for a person as a whole, and for anything else by the field."""
    return f"{owner}: {name}" if " " in owner else owner


def _of_a_member(campaign: Campaign, before: Member, after: Member) -> set[str]:
    harm = _harm(campaign, before)
    changed = differences.changed_texts(_texts(campaign, before), _texts(campaign, after))
    own = {_SIDE: before.side != after.side, _SEAT: before.rides != after.rides}
    return {_WOUNDS if name in harm else name for name in changed} | {n for n in own if own[n]}


def _sheet(campaign: Campaign, member: Member) -> Sheet | None:
    return load_game(campaign.game).sheets.get(member.type)


def _harm(campaign: Campaign, member: Member) -> set[str]:
    sheet = _sheet(campaign, member)
    return {field.name for field in sheet.harm} if sheet else set()


def _texts(campaign: Campaign, member: Member) -> Texts:
    """With a 45/52 parted, since one number is a wound and the other is not."""
    sheet = _sheet(campaign, member)
    return sheets.after_edit(sheet, member.sheet, {}) if sheet else member.sheet


def _overridden(
    campaign: Campaign, later: LoggedChange, wanted: Mapping[str, set[str]]
) -> tuple[str, ...]:
    marks = {
        _mark(owner, name)
        for owner, fields in _touched(campaign, later, wanted)
        if owner in wanted and _ALL not in fields
        for name in (fields if _ALL in wanted[owner] else fields & wanted[owner])
    }
    return tuple(sorted(marks))


# Putting it back.


def _members_back(
    campaign: Campaign, step: LoggedChange, wanted: Mapping[str, set[str]], *, is_same_turn: bool
) -> Campaign:
    people = list(campaign.members)
    for swap in step.members:
        before, after = swap.before, swap.after
        if not (either := before or after) or either.id in campaign.overridden.get(
            step.entry.id, ()
        ):
            continue
        now = campaign.by_id.get(either.id)
        if now and not before:
            people.remove(now)
        elif before and not after and not now:
            people.insert(swap.at, before if is_same_turn else replace(before, acted=False))
        elif before and after and now:
            back = _member_back(campaign, before, now, wanted.get(now.id, set()))
            landed = set(after.results) - set(before.results)
            back = replace(back, results=tuple(e for e in back.results if e not in landed))
            gives_turn_back = is_same_turn and after.acted and not before.acted
            people[people.index(now)] = replace(back, acted=False) if gives_turn_back else back
    ids = {each.id for each in people}
    seated = (
        each if not each.rides or each.rides in ids else replace(each, rides="") for each in people
    )
    changed = replace(campaign, members=tuple(seated))
    for each in changed.members:
        if each != campaign.by_id.get(each.id):
            _check(campaign, changed, each)
    return changed


def _member_back(campaign: Campaign, before: Member, now: Member, fields: set[str]) -> Member:
    if not fields:
        return now
    sheet = _sheet(campaign, now)
    was, texts = _texts(campaign, before), _texts(campaign, now)
    stats = with_texts(texts, {name: was.get(name, "") for name in fields & {*was, *texts}})
    wounded = before if _WOUNDS in fields else now
    return replace(
        now,
        sheet=sheets.with_wounds(sheet, stats, wounded.sheet) if sheet else stats,
        results=wounded.results,
        side=before.side if _SIDE in fields else now.side,
        rides=before.rides if _SEAT in fields else now.rides,
    )


def _check(before: Campaign, after: Campaign, member: Member) -> None:
    name, was = member.name.casefold(), before.by_id.get(member.id)
    is_renamed = not was or was.name.casefold() != name
    if is_renamed and sum(each.name.casefold() == name for each in after.members) > 1:
        raise Refusal(f"Someone else is now called {member.name}. Rename them first.")
    if member.id in members.carrier_ids(after, member):
        raise Refusal(f"{member.name} cannot ride someone whom they carry.")
    if was and (fault := members.fault_of(after, member)) and not members.fault_of(before, was):
        raise Refusal(f"{member.name}'s sheet cannot hold that. {fault}")


def _hazards_back(
    campaign: Campaign, step: LoggedChange, wanted: Mapping[str, set[str]]
) -> Campaign:
    saved = list(campaign.hazards)
    for swap in step.hazards:
        before, either = swap.before, swap.before or swap.after
        if not either or not (fields := wanted.get(_owner(either))):
            continue
        now = next((each for each in saved if each.id == either.id), None)
        if now and not before:
            saved.remove(now)
        elif before and not swap.after and not now:
            saved.insert(swap.at, before)
        elif before and swap.after and now:
            # A blank setting is one of its own, so it is not the same as none.
            texts = {name: text for name, text in now.texts.items() if name not in fields}
            texts |= {name: text for name, text in before.texts.items() if name in fields}
            saved[saved.index(now)] = before if _ALL in fields else replace(now, texts=texts)
    changed = replace(campaign, hazards=tuple(saved))
    for each in saved if step.hazards else ():
        if each not in campaign.hazards and (clash := hazards.title_clash(changed, each)):
            raise Refusal(clash)
    return changed


def _settings_back(
    campaign: Campaign, step: LoggedChange, wanted: Mapping[str, set[str]]
) -> Campaign:
    back = {name: step.settings[0][name] for name in wanted.get(_TABLE, ())}
    return replace(campaign, settings=with_texts(campaign.settings, back))
