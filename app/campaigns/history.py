"""The log, undo and redo. Each function gives a new campaign and leaves the old one as it was."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from app.calculator.member import MAX_MEMBERS
from app.campaigns import differences
from app.campaigns.matching import keeping_aliases
from app.campaigns.model import MAX_HAZARDS, Campaign, Entry, LoggedChange
from rules.text import Refusal


def record(campaign: Campaign, changed: Campaign, entry: Entry, **more: Any) -> Campaign:
    """Make what differs between the two into one step. `more` are further fields of the step."""
    return _with_step(campaign, keeping_aliases(campaign, changed), entry, more)


def record_merge(campaign: Campaign, changed: Campaign, entry: Entry, **more: Any) -> Campaign:
    """Record a step that took in another copy, and so may have made matches and joined a table."""
    return _with_step(campaign, changed, entry, {**more, "ties": (campaign.ties, changed.ties)})


def _with_step(old: Campaign, new: Campaign, entry: Entry, more: Mapping[str, Any]) -> Campaign:
    step = replace(differences.change_between(old, new, entry), **more)
    return _within_limits(old, replace(new, done=(*old.done, step), undone=()))


def _replayed(campaign: Campaign, step: LoggedChange, *, forward: bool) -> Campaign:
    changed = differences.replay(campaign, step, forward=forward)
    if len(step.ties) != 2:
        return keeping_aliases(campaign, changed)
    return replace(changed, ties=step.ties[forward]) if step.ties[0] != step.ties[1] else changed


def _within_limits(old: Campaign, new: Campaign) -> Campaign:
    if len(new.members) > max(MAX_MEMBERS, len(old.members)):
        raise Refusal(f"A campaign holds at most {MAX_MEMBERS} members.")
    if len(new.hazards) > max(MAX_HAZARDS, len(old.hazards)):
        raise Refusal(f"A campaign holds at most {MAX_HAZARDS} hazards.")
    return new


def find(log: Sequence[LoggedChange], entry_id: str) -> LoggedChange | None:
    """The last step that is this entry, or is its result applied again."""
    is_it = (step for step in reversed(log) if entry_id in (step.entry.id, step.entry.repeats))
    return next(is_it, None) if entry_id else None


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


def last_entry(campaign: Campaign, is_it: Callable[[LoggedChange], object]) -> Entry | None:
    """Return the entry of the latest step that passes this test."""
    return next((step.entry for step in reversed(campaign.done) if is_it(step)), None)


def undo(campaign: Campaign) -> Campaign:
    if not campaign.done:
        raise Refusal("There is nothing to undo.")
    step = campaign.done[-1]
    changed = _replayed(campaign, step, forward=False)
    undone = (*campaign.undone, step)
    return _within_limits(campaign, replace(changed, done=campaign.done[:-1], undone=undone))


def redo(campaign: Campaign) -> Campaign:
    if not campaign.undone:
        raise Refusal("There is nothing to redo.")
    step = campaign.undone[-1]
    changed = _replayed(campaign, step, forward=True)
    done = (*campaign.done, step)
    return _within_limits(campaign, replace(changed, done=done, undone=campaign.undone[:-1]))


def removed_ids(campaign: Campaign) -> set[str]:
    """The ids of those who were members, as far back as history goes."""
    swaps = (swap for step in campaign.done for swap in step.members)
    return {swap.before.id for swap in swaps if swap.before} - campaign.by_id.keys()
