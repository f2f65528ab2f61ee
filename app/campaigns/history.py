"""The log, undo and redo. Each function gives a new campaign and leaves the old one as it was."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from app.calculator.member import MAX_MEMBERS
from app.campaigns import differences
from app.campaigns.matching import keeping_aliases
from app.campaigns.model import MAX_HAZARDS, Campaign, Entry, LoggedChange
from rules.text import Refusal


def record(campaign: Campaign, changed: Campaign, entry: Entry, **extra_fields: Any) -> Campaign:
    """Make what differs between the two into one step. `more` are further fields of the step."""
    return _with_change_logged(campaign, keeping_aliases(campaign, changed), entry, extra_fields)


def record_merge(
    campaign: Campaign, changed: Campaign, entry: Entry, **extra_fields: Any
) -> Campaign:
    """Record a step that took in another copy, and so may have made matches and joined a table."""
    return _with_change_logged(
        campaign, changed, entry, {**extra_fields, "ties": (campaign.ties, changed.ties)}
    )


def _with_change_logged(
    old: Campaign, new: Campaign, entry: Entry, extra_fields: Mapping[str, Any]
) -> Campaign:
    logged = replace(differences.change_between(old, new, entry), **extra_fields)
    return _check_limits(old, replace(new, done=(*old.done, logged), undone=()))


def _replayed(campaign: Campaign, logged: LoggedChange, *, forward: bool) -> Campaign:
    changed = differences.replay(campaign, logged, forward=forward)
    if len(logged.ties) != 2:
        return keeping_aliases(campaign, changed)
    before, after = logged.ties
    if before == after:
        return changed
    return replace(changed, ties=after if forward else before)


def _check_limits(old: Campaign, new: Campaign) -> Campaign:
    if len(new.members) > max(MAX_MEMBERS, len(old.members)):
        raise Refusal(f"A campaign holds at most {MAX_MEMBERS} members.")
    if len(new.hazards) > max(MAX_HAZARDS, len(old.hazards)):
        raise Refusal(f"A campaign holds at most {MAX_HAZARDS} hazards.")
    return new


def find(log: Sequence[LoggedChange], entry_id: str) -> LoggedChange | None:
    """The last step that is this entry, or is its result applied again."""
    matches = (each for each in reversed(log) if entry_id in (each.entry.id, each.entry.repeats))
    return next(matches, None) if entry_id else None


def find_undone(campaign: Campaign, entry_id: str) -> LoggedChange | None:
    """For an entry that no longer stands, by Undo or by Undo this."""
    if find(campaign.standing, entry_id):
        return None
    return find(campaign.undone, entry_id) or find(campaign.done, entry_id)


def changes_since(campaign: Campaign, entry_id: str) -> tuple[LoggedChange, ...]:
    """A step, and all that came after it."""
    for index in reversed(range(len(campaign.done))):
        if campaign.done[index].entry.id == entry_id:
            return campaign.done[index:]
    raise Refusal("That is no longer in the log.")


def last_entry(campaign: Campaign, matches: Callable[[LoggedChange], object]) -> Entry | None:
    """Return the entry of the latest step that passes this test."""
    return next((logged.entry for logged in reversed(campaign.done) if matches(logged)), None)


def undo(campaign: Campaign) -> Campaign:
    if not campaign.done:
        raise Refusal("There is nothing to undo.")
    logged = campaign.done[-1]
    changed = _replayed(campaign, logged, forward=False)
    undone = (*campaign.undone, logged)
    return _check_limits(campaign, replace(changed, done=campaign.done[:-1], undone=undone))


def redo(campaign: Campaign) -> Campaign:
    if not campaign.undone:
        raise Refusal("There is nothing to redo.")
    logged = campaign.undone[-1]
    changed = _replayed(campaign, logged, forward=True)
    done = (*campaign.done, logged)
    return _check_limits(campaign, replace(changed, done=done, undone=campaign.undone[:-1]))


def removed_ids(campaign: Campaign) -> set[str]:
    """The ids of those who were members, as far back as history goes."""
    swaps = (swap for logged in campaign.done for swap in logged.members)
    return {swap.before.id for swap in swaps if swap.before} - campaign.by_id.keys()
