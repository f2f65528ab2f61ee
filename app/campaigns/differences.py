"""Working out the difference between two campaigns, and replaying it in either direction."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from app.calculator.member import Member
from app.campaigns.model import Campaign, Entry, Hazard, HazardSwap, LoggedChange, MemberSwap
from app.forms.fields import Texts, with_texts

Item = TypeVar("Item", Member, Hazard)
Swap = tuple[int, Item | None, Item | None]
"""An item's index, and the item before and after. None means that it was not there."""


def change_between(old: Campaign, new: Campaign, entry: Entry) -> LoggedChange:
    """Build the logged change that turns `old` into `new`."""
    settings = changed_texts(old.settings, new.settings)
    return LoggedChange(
        entry,
        tuple(MemberSwap(*swap) for swap in _swaps_between(old.members, new.members)),
        tuple(HazardSwap(*swap) for swap in _swaps_between(old.hazards, new.hazards)),
        new.turn - old.turn,
        ({name: old.settings.get(name, "") for name in settings}, settings) if settings else (),
    )


def changed_texts(old: Texts, new: Texts) -> dict[str, str]:
    """Return the new text of each field that differs, or "" for one that has gone."""
    return {name: new.get(name, "") for name in {**old, **new} if old.get(name) != new.get(name)}


def _swaps_between(old: Sequence[Item], new: Sequence[Item]) -> list[Swap[Item]]:
    """List the removals, additions and replacements that turn `old` into `new`."""
    if old is new:
        return []
    was = {each.id: each for each in old}
    now = {each.id: each for each in new}
    if [each for each in was if each in now] != [each for each in now if each in was]:
        was, now = {}, {}  # The order has changed, so all are taken out and put back.
    gone: list[Swap[Item]] = [(at, each, None) for at, each in enumerate(old) if each.id not in now]
    return gone + [
        (at, before, each)
        for at, each in enumerate(new)
        if (before := was.get(each.id)) is not each and _differ(before, each)
    ]


def _differ(old: Item | None, new: Item) -> bool:
    """Return whether an item is new or has changed, counting its aliases, which `==` ignores."""
    return not old or (old, old.aliases) != (new, new.aliases)


def _apply_swaps(items: tuple[Item, ...], swaps: Sequence[Swap[Item]]) -> tuple[Item, ...]:
    """Return the items after these removals, replacements and insertions."""
    if not swaps:
        return items
    gone = {old.id for _, old, new in swaps if old and not new}
    changed = {new.id: new for _, old, new in swaps if old and new}
    result = [changed.get(each.id, each) for each in items if each.id not in gone]
    for at, old, new in swaps:
        if new and not old and all(each.id != new.id for each in result):
            result.insert(min(max(0, at), len(result)), new)
    return tuple(result)


def replay(campaign: Campaign, logged: LoggedChange, *, forward: bool) -> Campaign:
    """Return the campaign with a change made (`forward`) or undone, leaving its log alone.

    To make it, pass the campaign that it began with. To undo it, pass the one that it ended with.
    """

    def directed(at: int, before: Item | None, after: Item | None) -> Swap[Item]:
        return (at, before, after) if forward else (at, after, before)

    settings = campaign.settings
    if len(logged.settings) == 2:
        old, new = logged.settings if forward else logged.settings[::-1]
        # Before format 3, a setting could be changed without being logged. Such a change stays.
        to_set = {
            name: text for name, text in new.items() if settings.get(name, "") == old.get(name)
        }
        settings = with_texts(settings, to_set)
    members = [directed(swap.at, swap.before, swap.after) for swap in logged.members]
    hazards = [directed(swap.at, swap.before, swap.after) for swap in logged.hazards]
    return replace(
        campaign,
        members=_apply_swaps(campaign.members, members),
        hazards=_apply_swaps(campaign.hazards, hazards),
        turn=campaign.turn + (logged.turns if forward else -logged.turns),
        settings=settings,
    )
