"""Merging a handout's members into a campaign's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.campaigns import changes, members
from app.campaigns.model import Campaign, Member, free_name
from app.forms.fields import Texts, by_name, with_texts
from app.forms.kinds import NAME
from app.forms.wording import Difference, differences
from app.games.outcomes import Severity
from app.handouts.plan import Choices, Line, Namesake
from rules.text import Refusal

_STAYS_DEAD = "They are dead here, and would not be with these numbers."


class People(NamedTuple):
    campaign: Campaign
    lines: list[Line]
    members: list[Member]
    namesakes: list[Namesake]
    wounds: list[Line]


def namesakes(campaign: Campaign, incoming: Sequence[Member]) -> Iterator[tuple[Member, Member]]:
    """Pairs of theirs and ours, among those whom no id has matched."""
    ids = {member.id for member in incoming}
    free = {(m.type, m.name.casefold()): m for m in campaign.members if m.id not in ids}
    for theirs in incoming:
        key = (theirs.type, theirs.name.casefold())
        if theirs.id not in campaign.by_id and key in free:
            yield theirs, free.pop(key)


def offered(campaign: Campaign, incoming: Sequence[Member], choices: Choices) -> list[Namesake]:
    """A player's wolf is not the GM's, unless they say so."""
    return [
        Namesake(theirs, ours, choices.same_person.get(theirs.id, theirs.side == ours.side))
        for theirs, ours in namesakes(campaign, incoming)
    ]


def merge(campaign: Campaign, incoming: Sequence[Member], choices: Choices) -> People:
    alike = offered(campaign, incoming, choices)
    ids = {member.id: member.id for member in incoming}
    ids |= {each.theirs.id: each.ours.id for each in alike if each.is_same}
    merged = []
    left_out = []
    wounds = []
    for theirs in incoming:
        ours = campaign.by_id.get(ids[theirs.id])
        try:
            sheet, apart = _sheet(campaign, ours, theirs, takes_wounds=choices.takes_wounds)
        except Refusal as refusal:
            left_out.append(Line("left out", theirs.name, about=str(refusal)))
            continue
        start = ours or Member(theirs.id, theirs.type, {})
        if apart:
            wounds.append(Line("changed", start.name, apart))
        if ours and apart and not choices.takes_wounds and _would_raise(campaign, ours, sheet):
            left_out.append(Line("left out", ours.name, about=_STAYS_DEAD))
            continue
        merged.append(
            replace(start, sheet=sheet, side=theirs.side, rides=_carrier(start, theirs, ids))
        )
    merged = _with_free_names(campaign, merged)
    changed = _with_sound_seats(changes.with_members(campaign, merged), merged)
    merged = [changed.by_id[member.id] for member in merged]
    lines = [_line(campaign, changed, member) for member in merged]
    return People(changed, lines + left_out, merged, alike, wounds)


def _sheet(
    campaign: Campaign, ours: Member | None, theirs: Member, *, takes_wounds: bool
) -> tuple[Texts, tuple[Difference, ...]]:
    """The merged sheet, and where the two disagree about wounds."""
    sheet = members.sheet_of(campaign, theirs)
    if ours and ours.type != theirs.type:
        raise Refusal("They have another kind of sheet here.")
    tidy = members.edited(sheet, theirs.sheet, {})
    given = {name: " ".join(tidy.get(name, "").split()) for name in sheet.fields}
    members.complete_values(sheet, members.read_sheet(sheet, with_texts({}, given)))
    if not ours:
        return with_texts({}, given), ()
    harm = by_name(sheet.harm)
    own = members.edited(sheet, ours.sheet, {})
    whole = with_texts(own, given)
    wounded = members.edited(
        sheet, own, {name: text for name, text in given.items() if name not in harm}
    )
    return whole if takes_wounds else wounded, tuple(differences(sheet.harm, wounded, whole))


def _would_raise(campaign: Campaign, ours: Member, sheet: Texts) -> bool:
    """Where death is a wound past a limit, a higher limit would undo it."""
    was_dead, is_dead = (
        not members.fault_of(campaign, each)
        and members.condition_of(campaign, each).verdict.severity == Severity.DEAD
        for each in (ours, replace(ours, sheet=sheet))
    )
    return was_dead and not is_dead


def _carrier(ours: Member, theirs: Member, ids: Mapping[str, str]) -> str:
    """A handout knows nothing of a carrier who is not in it, so they keep such a one."""
    if theirs.rides in ids:
        return ids[theirs.rides]
    return "" if ours.rides in ids.values() else ours.rides


def _with_free_names(campaign: Campaign, merged: Sequence[Member]) -> list[Member]:
    """No two members share a name. One that differs only in letter case stays as it is here."""
    ids = {member.id for member in merged}
    taken = [member.name for member in campaign.members if member.id not in ids]
    named = []
    for member in merged:
        ours = campaign.by_id.get(member.id, member)
        is_same = ours.name.casefold() == member.name.casefold()
        taken.append(free_name(ours.name if is_same else member.name, taken))
        named.append(changes.with_sheet(member, {NAME.name: taken[-1]}))
    return named


def _with_sound_seats(campaign: Campaign, merged: Sequence[Member]) -> Campaign:
    """Nobody rides someone who was left out, or whom they carry."""
    for member in merged:
        is_lost = member.rides and member.rides not in campaign.by_id
        if is_lost or member.id in members.carriers(campaign, member):
            campaign = changes.with_members(campaign, [replace(member, rides="")])
    return campaign


def _line(before: Campaign, after: Campaign, new: Member) -> Line:
    sheet = members.sheet_of(after, new)
    if not (old := before.by_id.get(new.id)):
        return Line("new", new.name, about=sheet.describe(members.values_of(after, new)))
    found = members.differences(after, old, new)
    if found and not members.fault_of(before, old):
        # Other numbers can change what the same wounds mean.
        ours, theirs = (members.condition_of(after, each).verdict for each in (old, new))
        if ours.says != theirs.says:
            found.append(Difference("Condition", ours.without_a_name, theirs.without_a_name))
    return Line("changed" if found else "same", old.name, tuple(found))
