"""Telling which members, hazards and campaigns on two devices are the same."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from app.calculator import sheets
from app.calculator.member import Member
from app.campaigns import members
from app.campaigns.model import Campaign, Hazard
from app.forms.kinds import NAME

Item = TypeVar("Item", Member, Hazard)
_MAX_ALIASES = 8


def ids_of(item: Member | Hazard) -> tuple[str, ...]:
    """Return an item's own id, followed by the ids that it has in other copies."""
    return item.id, *item.aliases


def match_by_id(ours: Sequence[Item], incoming: Sequence[Item]) -> dict[str, Item]:
    """Map the id of each incoming item to the one of ours that has that id, or else that alias."""
    unmatched, found = {each.id: each for each in ours}, {}
    for theirs in incoming:
        if theirs.id in unmatched:
            found[theirs.id] = unmatched.pop(theirs.id)
    by_alias = {alias: each.id for each in unmatched.values() for alias in ids_of(each)}
    for theirs in incoming:
        own = next((by_alias[e] for e in ids_of(theirs) if by_alias.get(e) in unmatched), None)
        if own and theirs.id not in found:
            found[theirs.id] = unmatched.pop(own)
    return found


def with_alias(ours: Item, theirs: Item, others: Iterable[Item]) -> Item:
    """Return `ours` with the ids of `theirs` added to its aliases, so they match from now on.

    An id that one of the `others` already has stays with that one.
    """
    taken = {each for other in others if other.id != ours.id for each in ids_of(other)}
    ids = (each for each in dict.fromkeys((*ours.aliases, *ids_of(theirs))) if each not in taken)
    return replace(ours, aliases=tuple(each for each in ids if each != ours.id)[:_MAX_ALIASES])


def keeping_aliases(old: Campaign, new: Campaign) -> Campaign:
    """Return `new` with the aliases that its members and hazards have in `old`.

    Neither an edit nor the undoing of one should end a match between copies.
    """

    def with_old_aliases(items: tuple[Item, ...], before: tuple[Item, ...]) -> tuple[Item, ...]:
        old_aliases = {each.id: each.aliases for each in before}
        return tuple(
            each
            if old_aliases.get(each.id, each.aliases) == each.aliases
            else replace(each, aliases=old_aliases[each.id])
            for each in items
        )

    return replace(
        new,
        members=with_old_aliases(new.members, old.members),
        hazards=with_old_aliases(new.hazards, old.hazards),
    )


def are_namesakes(campaign: Campaign, ours: Member, theirs: Member) -> bool:
    """Return whether two members share a name that someone chose, unlike the default "Foe 1"."""
    if NAME.name not in theirs.sheet or ours.name.casefold() != theirs.name.casefold():
        return False
    sheet = members.sheet_of(campaign, ours)
    noun = sheet.noun(sheets.read_sheet(sheet, ours.sheet).values)
    return not re.fullmatch(rf"(Foe|{noun}) \d+", ours.name, re.IGNORECASE)


def ids_held_by(campaign: Campaign) -> set[str]:
    """Return every id and alias of a campaign's members and hazards."""
    items: tuple[Member | Hazard, ...] = (*campaign.members, *campaign.hazards)
    return {each for item in items for each in ids_of(item)}


def best_campaign(
    campaigns: Sequence[Campaign], ids: Collection[str], names: Collection[str]
) -> Campaign | None:
    """Return the campaign with most of these ids, then most of these names, or else the first.

    `names` are those of members and hazards, in lower case.
    """

    def match_counts(each: Campaign) -> tuple[int, int]:
        own_names = {m.name.casefold() for m in each.members}
        own_names |= {hazard.title.casefold() for hazard in each.hazards}
        return len(ids_held_by(each).intersection(ids)), len(own_names.intersection(names))

    return max(campaigns, key=match_counts, default=None)
