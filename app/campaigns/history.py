"""The log, undo and redo. A change returns a new campaign and leaves the old one as it was."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from app.calculator.member import MAX_MEMBERS
from app.campaigns import differences
from app.campaigns.matching import keeping_aliases
from app.campaigns.model import MAX_HAZARDS, Campaign, Entry, LoggedChange
from rules.text import Refusal


def record(campaign: Campaign, changed: Campaign, entry: Entry, **extra_fields: Any) -> Campaign:
    """Return `changed`, with its difference from `campaign` logged as one change to undo.

    `extra_fields` are further fields of the `LoggedChange`. Aliases stay as `campaign` has them.
    """
    return _with_change_logged(campaign, keeping_aliases(campaign, changed), entry, extra_fields)


def record_merge(
    campaign: Campaign, changed: Campaign, entry: Entry, **extra_fields: Any
) -> Campaign:
    """Return `changed`, logged as one change that took in data from another device's copy.

    Unlike `record`, it keeps any new aliases and table id, and Undo takes them back.
    """
    return _with_change_logged(
        campaign, changed, entry, {**extra_fields, "ties": (campaign.ties, changed.ties)}
    )


def _with_change_logged(
    old: Campaign, new: Campaign, entry: Entry, extra_fields: Mapping[str, Any]
) -> Campaign:
    """Return `new` with its difference from `old` added to the log, and nothing to redo."""
    logged = replace(differences.change_between(old, new, entry), **extra_fields)
    return _check_limits(old, replace(new, done=(*old.done, logged), undone=()))


def _replayed(campaign: Campaign, logged: LoggedChange, *, forward: bool) -> Campaign:
    """Return the campaign with a logged change redone (`forward`) or undone.

    The log is left as it is. Only a merge changes aliases or the table's id.
    """
    changed = differences.replay(campaign, logged, forward=forward)
    if len(logged.ties) != 2:
        return keeping_aliases(campaign, changed)
    before, after = logged.ties
    if before == after:
        return changed
    return replace(changed, ties=after if forward else before)


def _check_limits(old: Campaign, new: Campaign) -> Campaign:
    """Return `new`, but refuse if it has grown past the limit on members or hazards."""
    if len(new.members) > max(MAX_MEMBERS, len(old.members)):
        raise Refusal(f"A campaign holds at most {MAX_MEMBERS} members.")
    if len(new.hazards) > max(MAX_HAZARDS, len(old.hazards)):
        raise Refusal(f"A campaign holds at most {MAX_HAZARDS} hazards.")
    return new


def find(log: Sequence[LoggedChange], entry_id: str) -> LoggedChange | None:
    """Return the latest change that has this entry id or applies its result again, or None."""
    matches = (each for each in reversed(log) if entry_id in (each.entry.id, each.entry.repeats))
    return next(matches, None) if entry_id else None


def find_undone(campaign: Campaign, entry_id: str) -> LoggedChange | None:
    """Return this entry's change if Undo or "Undo this" has taken it back, or else None."""
    if find(campaign.standing, entry_id):
        return None
    return find(campaign.undone, entry_id) or find(campaign.done, entry_id)


def changes_from(campaign: Campaign, entry_id: str) -> tuple[LoggedChange, ...]:
    """Return the logged change with this entry id and all later ones. Refuse if it is gone."""
    for index in reversed(range(len(campaign.done))):
        if campaign.done[index].entry.id == entry_id:
            return campaign.done[index:]
    raise Refusal("That is no longer in the log.")


def last_entry(campaign: Campaign, matches: Callable[[LoggedChange], object]) -> Entry | None:
    """Return the entry of the latest logged change that `matches` accepts, or None."""
    return next((logged.entry for logged in reversed(campaign.done) if matches(logged)), None)


def undo(campaign: Campaign) -> Campaign:
    """Return the campaign with its last change undone. Refuse if there is none."""
    if not campaign.done:
        raise Refusal("There is nothing to undo.")
    logged = campaign.done[-1]
    changed = _replayed(campaign, logged, forward=False)
    undone = (*campaign.undone, logged)
    return _check_limits(campaign, replace(changed, done=campaign.done[:-1], undone=undone))


def redo(campaign: Campaign) -> Campaign:
    """Return the campaign with its last undone change made again. Refuse if there is none."""
    if not campaign.undone:
        raise Refusal("There is nothing to redo.")
    logged = campaign.undone[-1]
    changed = _replayed(campaign, logged, forward=True)
    done = (*campaign.done, logged)
    return _check_limits(campaign, replace(changed, done=done, undone=campaign.undone[:-1]))


def removed_ids(campaign: Campaign) -> set[str]:
    """Return the ids of former members, as far back as the log goes."""
    swaps = (swap for logged in campaign.done for swap in logged.members)
    return {swap.before.id for swap in swaps if swap.before} - campaign.by_id.keys()
