""" "Undo this": a new change that puts back what an old entry changed, and touches nobody else.

A sheet, a side, a seat, a hazard and the settings go back field by field, and a person's wounds as
a whole. What later entries did to those same things goes back with them.

An "owner" here is whatever has fields: a member, a hazard, or the table with its settings.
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
from rules.text import Refusal, counted, shortened

# No field's name has a space, so these made-up names cannot be mistaken for one.
_WOUNDS, _SIDE, _SEAT, _ALL = "their wounds", "their side", "their seat", "all of it"
_TABLE = "the table"
_MAX_DROPPED = 4


class Revert(NamedTuple):
    """What taking back one entry would do to a campaign."""

    entry: Entry
    """The entry that is taken back."""
    before: Campaign
    after: Campaign
    overrides: Mapping[str, tuple[str, ...]]
    """What goes back with it, by the id of each later entry. See `_override_mark`."""
    also_undone: Sequence[Entry]
    """The later entries that lose something by it, each naming only whom that changes."""
    note: str
    """What it says of the later changes and turns that are not played again. It may be blank."""


def plan(campaign: Campaign, entry_id: str) -> Revert:
    """Work out what taking back one entry would do, without logging anything.

    The result is checked as any change is, and a refusal gives the cause.
    """
    logged, *later = history.changes_from(campaign, entry_id)
    standing = {each.entry.id for each in campaign.standing}
    if entry_id not in standing:
        raise Refusal("That has been undone already.")
    reverted = _already_reverted(campaign, logged)
    _check_nothing_is_missing(campaign, logged, reverted)
    _check_nothing_was_undone_since(campaign, logged)
    to_restore = {
        owner: kept
        for owner, fields in _changed_fields(campaign, logged)
        if (kept := {name for name in fields if _override_mark(owner, name) not in reverted})
    }
    is_same_turn = not any(each.turns for each in later)
    after = _restore_members(campaign, logged, to_restore, is_same_turn=is_same_turn)
    after = _restore_settings(_restore_hazards(after, logged, to_restore), logged, to_restore)
    overrides = {
        each.entry.id: marks
        for each in later
        if (marks := _overridden_marks(campaign, each, to_restore))
    }
    since = {each.entry.id for each in later}
    losing = [
        (each, lost)
        for each in later
        if each.entry.id in standing and each.reverts not in since  # Those two cancel out.
        if (lost := set(overrides.get(each.entry.id, ())) - _already_reverted(campaign, each))
    ]
    also_undone = [_naming_only(each.entry, lost) for each, lost in losing]
    turns_since = sum(max(0, each.turns) for each in later)
    sentences = (
        _dropped_text(campaign, losing),
        _turns_since_text(campaign, after, turns_since),
    )
    note = " ".join(filter(None, sentences))
    return Revert(logged.entry, campaign, after, overrides, also_undone, note)


def _already_reverted(campaign: Campaign, logged: LoggedChange) -> set[str]:
    """Return the marks of whatever in this change was undone along with an older one."""
    return campaign.overridden.get(logged.entry.id, set())


def _check_nothing_is_missing(campaign: Campaign, logged: LoggedChange, reverted: set[str]) -> None:
    """Refuse if a member or hazard that this change added or altered has since been removed.

    Undoing the removal later would bring them back with the change still made.
    """
    present = {*map(_owner_id, campaign.members), *map(_owner_id, campaign.hazards)}
    swaps: tuple[MemberSwap | HazardSwap, ...] = (*logged.members, *logged.hazards)
    for item in (swap.after for swap in swaps if swap.after):
        if _owner_id(item) not in present | {mark.partition(": ")[0] for mark in reverted}:
            name = item.name if isinstance(item, Member) else item.title
            raise Refusal(f"{name} has been removed since. Undo that first.")


def _check_nothing_was_undone_since(campaign: Campaign, logged: LoggedChange) -> None:
    """Refuse to take back an "Undid" if a later one concerns the same people or things.

    Each puts back wounds as they once were, so the two would contradict each other in the log.
    `logged` must be in `campaign.standing`.
    """
    later = campaign.standing[campaign.standing.index(logged) + 1 :] if logged.reverts else ()
    for each in later:
        if each.reverts and _owners_concerned(campaign, each) & _owners_concerned(campaign, logged):
            raise Refusal(f"A later entry, {each.entry.title}, rests on this one, so it must stay.")


def _owners_concerned(campaign: Campaign, logged: LoggedChange) -> set[str]:
    """Return the owner ids of all that a change altered, and of any change that it undid."""
    undid = history.find(campaign.done, logged.reverts)
    own = {owner for owner, _ in _changed_fields(campaign, logged)}
    return own | _owners_concerned(campaign, undid) if undid else own


def _naming_only(entry: Entry, member_ids: set[str]) -> Entry:
    """Return a copy of the entry with only these members' parts."""
    return replace(entry, parts=tuple(p for p in entry.parts if p.member in member_ids))


def _ailing_in_a_turn(campaign: Campaign, logged: LoggedChange) -> Iterator[Member]:
    """Yield each member for whom this change was a turn of bleeding or dying, as they were."""
    for member in (swap.before for swap in logged.members if swap.before):
        turn = members.turn_action_of(campaign, member)
        if turn and (logged.turns > 0 or logged.entry.title == turn.label):
            yield member


def _dropped_text(campaign: Campaign, losing: Sequence[tuple[LoggedChange, set[str]]]) -> str:
    """Say what is undone with the entry: whose turns of bleeding or dying, and any other changes.

    `losing` has each later change that is partly undone, with the marks of what it loses.
    """
    counts: Counter[tuple[str, str]] = Counter()
    others = []
    for logged, lost in losing:
        ailing = [each for each in _ailing_in_a_turn(campaign, logged) if each.id in lost]
        counts.update((each.name, members.condition_of(campaign, each).ailment) for each in ailing)
        if not ailing and logged.turns <= 0:  # A rest puts the count of turns back.
            others.append(_naming_only(logged.entry, lost).summary.removesuffix("."))
    names_by_turns: dict[str, list[str]] = {}
    for (name, ailment), number in counts.items():
        names_by_turns.setdefault(f"{counted(number, 'turn')} of {ailment}", []).append(name)
    turns = [f"{what} for {changes.brief_list(names)}" for what, names in names_by_turns.items()]
    # Each list is shortened alone, so that many people's turns cannot hide a rest or a blow.
    dropped = "; ".join([*shortened(turns, _MAX_DROPPED), *shortened(others, _MAX_DROPPED)])
    return dropped and f"Dropped, and not played again: {dropped}."


def note_on_undoing(campaign: Campaign, entry_id: str) -> str:
    """Return an "Undid" entry's note on what was dropped, or "" if it has none or is undone."""
    logged = history.find(campaign.standing, entry_id)
    return next((p.detail for p in logged.entry.parts if not p.name), "") if logged else ""


def revert(campaign: Campaign, stamp: IdAndTime, entry_id: str) -> Campaign:
    """Take back one entry from anywhere in the log, and log that as a new "Undid" entry."""
    planned = plan(campaign, entry_id)
    after = planned.after
    parts = [EntryPart(detail=planned.note)] if planned.note else []
    parts += [
        EntryPart.about(each, members.condition_of(after, each).verdict)
        for each in _changed_members(campaign, after)
    ]
    entry = stamp.entry(f"Undid “{planned.entry.title}”", parts)
    return history.record(campaign, after, entry, reverts=entry_id, overrides=planned.overrides)


def _changed_members(before: Campaign, after: Campaign) -> list[Member]:
    """List the members in `after` who are new or changed, and whose sheets can be read."""
    changed = (each for each in after.members if before.by_id.get(each.id) != each)
    return [each for each in changed if not members.why_unreadable(after, each)]


def _turns_since_text(before: Campaign, after: Campaign, turns: int) -> str:
    """Say whom an undo leaves bleeding or dying, and that the `turns` since are not replayed.

    It names only members who differ between the campaign `before` the undo and `after` it. It
    returns "" if there are none, or if no turns have passed.
    """
    ailing = [
        each for each in _changed_members(before, after) if members.turn_action_of(after, each)
    ]
    if not (turns and ailing):
        return ""
    who = changes.brief_list([each.name for each in ailing])
    ailment = members.condition_of(after, ailing[0]).ailment
    passed = f"{counted(turns, 'turn')} {'has' if turns == 1 else 'have'} passed since"
    return f"That leaves {who} {ailment}. {passed}, and none is played again."


# Finding which fields a logged change altered, for each member, hazard or the table.


def _changed_fields(
    campaign: Campaign, logged: LoggedChange, only: Mapping[str, object] | None = None
) -> Iterator[tuple[str, set[str]]]:
    """Yield the owner id of each thing that a change altered, with the fields that changed.

    Something added or removed has the one field `_ALL`. `only` limits which members and hazards are
    looked at.
    """
    swaps: tuple[MemberSwap | HazardSwap, ...] = (*logged.members, *logged.hazards)
    for swap in swaps:
        before, after = swap.before, swap.after
        if (either := before or after) and (only is None or _owner_id(either) in only):
            if isinstance(before, Member) and isinstance(after, Member):
                yield before.id, _changed_member_fields(campaign, before, after)
            elif isinstance(before, Hazard) and isinstance(after, Hazard):
                same_kind = before.event == after.event
                fields = (
                    differences.changed_texts(before.texts, after.texts) if same_kind else [_ALL]
                )
                yield _owner_id(before), set(fields)
            else:
                yield _owner_id(either), {_ALL}
    if logged.settings:
        yield _TABLE, set(logged.settings[0])


def _owner_id(item: Member | Hazard) -> str:
    """Return an id that tells members from hazards: a member's own, or "hazard " and its id."""
    return item.id if isinstance(item, Member) else f"hazard {item.id}"


def _override_mark(owner: str, name: str) -> str:
    """Return the text that records in the log that this field was undone with an older entry.

    A member is marked as a whole, by their id. A hazard or the table is marked field by field.
    """
    return f"{owner}: {name}" if " " in owner else owner


def _changed_member_fields(campaign: Campaign, before: Member, after: Member) -> set[str]:
    """Return the names of the fields that differ between two versions of a member.

    All wounds count as the one field `_WOUNDS`. Their side and their seat count as fields too.
    """
    harm = _wound_field_names(campaign, before)
    changed = differences.changed_texts(
        _normalised_texts(campaign, before), _normalised_texts(campaign, after)
    )
    on_sheet = {_WOUNDS if name in harm else name for name in changed}
    differs = {_SIDE: before.side != after.side, _SEAT: before.rides != after.rides}
    return on_sheet | {name for name in differs if differs[name]}


def _sheet_or_none(campaign: Campaign, member: Member) -> Sheet | None:
    """Return the game's declaration of this member's type of sheet, or None if it is unknown."""
    return load_game(campaign.game).sheets.get(member.type)


def _wound_field_names(campaign: Campaign, member: Member) -> set[str]:
    """Return the names of a member's wound fields, or none if their type of sheet is unknown."""
    sheet = _sheet_or_none(campaign, member)
    return {field.name for field in sheet.harm} if sheet else set()


def _normalised_texts(campaign: Campaign, member: Member) -> Texts:
    """Return a member's sheet with hit points such as "45/52" split into two fields.

    One of the numbers is a wound and the other is not, so they go back separately.
    """
    sheet = _sheet_or_none(campaign, member)
    return sheets.after_edit(sheet, member.sheet, {}) if sheet else member.sheet


def _overridden_marks(
    campaign: Campaign, later: LoggedChange, to_restore: Mapping[str, set[str]]
) -> tuple[str, ...]:
    """Return marks for whatever a later change did that restoring these fields would undo."""
    marks = {
        _override_mark(owner, name)
        for owner, fields in _changed_fields(campaign, later, to_restore)
        if owner in to_restore and _ALL not in fields
        for name in (fields if _ALL in to_restore[owner] else fields & to_restore[owner])
    }
    return tuple(sorted(marks))


# Restoring those fields.


def _restore_members(
    campaign: Campaign,
    logged: LoggedChange,
    to_restore: Mapping[str, set[str]],
    *,
    is_same_turn: bool,
) -> Campaign:
    """Return the campaign with what a change did to its members undone.

    Those whom it added go, those whom it removed return, and the rest get back the fields in
    `to_restore`. It refuses if that leaves a member invalid.
    """
    restored = list(campaign.members)
    for swap in logged.members:
        before, after = swap.before, swap.after
        either = before or after
        if not either or either.id in _already_reverted(campaign, logged):
            continue
        now = campaign.by_id.get(either.id)
        if now and not before:
            restored.remove(now)
        elif before and not after and not now:
            restored.insert(swap.at, before if is_same_turn else replace(before, acted=False))
        elif before and after and now:
            back = _restore_member(campaign, before, now, to_restore.get(now.id, set()))
            landed = set(after.results) - set(before.results)
            back = replace(back, results=tuple(e for e in back.results if e not in landed))
            gives_turn_back = is_same_turn and after.acted and not before.acted
            restored[restored.index(now)] = replace(back, acted=False) if gives_turn_back else back
    ids = {each.id for each in restored}
    seated = (
        each if not each.rides or each.rides in ids else replace(each, rides="")
        for each in restored
    )
    changed = replace(campaign, members=tuple(seated))
    for each in changed.members:
        if each != campaign.by_id.get(each.id):
            _check_restored_member(campaign, changed, each)
    return changed


def _restore_member(campaign: Campaign, before: Member, now: Member, fields: set[str]) -> Member:
    """Return the member as they are `now`, but with these fields as they were `before`."""
    if not fields:
        return now
    sheet = _sheet_or_none(campaign, now)
    was, texts = _normalised_texts(campaign, before), _normalised_texts(campaign, now)
    stats = with_texts(texts, {name: was.get(name, "") for name in fields & {*was, *texts}})
    wounded = before if _WOUNDS in fields else now
    return replace(
        now,
        sheet=sheets.with_wounds(sheet, stats, wounded.sheet) if sheet else stats,
        results=wounded.results,
        side=before.side if _SIDE in fields else now.side,
        rides=before.rides if _SEAT in fields else now.rides,
    )


def _check_restored_member(before: Campaign, after: Campaign, member: Member) -> None:
    """Refuse if a restored member would share a name, ride their own rider, or be unreadable."""
    name, was = member.name.casefold(), before.by_id.get(member.id)
    is_renamed = not was or was.name.casefold() != name
    if is_renamed and sum(each.name.casefold() == name for each in after.members) > 1:
        raise Refusal(f"Someone else is now called {member.name}. Rename them first.")
    if member.id in members.carrier_ids(after, member):
        raise Refusal(f"{member.name} cannot ride someone whom they carry.")
    if (
        was
        and (fault := members.why_unreadable(after, member))
        and not members.why_unreadable(before, was)
    ):
        raise Refusal(f"{member.name}'s sheet cannot hold that. {fault}")


def _restore_hazards(
    campaign: Campaign, logged: LoggedChange, to_restore: Mapping[str, set[str]]
) -> Campaign:
    """Return the campaign with what a change did to its hazards undone. Refuse a title clash."""
    saved = list(campaign.hazards)
    for swap in logged.hazards:
        before, either = swap.before, swap.before or swap.after
        if not either or not (fields := to_restore.get(_owner_id(either))):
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
    for each in saved if logged.hazards else ():
        if each not in campaign.hazards and (clash := hazards.title_clash(changed, each)):
            raise Refusal(clash)
    return changed


def _restore_settings(
    campaign: Campaign, logged: LoggedChange, to_restore: Mapping[str, set[str]]
) -> Campaign:
    """Return the campaign with the settings in `to_restore` as they were before a change."""
    back = {name: logged.settings[0][name] for name in to_restore.get(_TABLE, ())}
    return replace(campaign, settings=with_texts(campaign.settings, back))
