"""The log, undo and redo. Each function gives a new campaign and leaves the old one as it was."""

from collections.abc import Iterable
from dataclasses import replace

from app.campaigns import dependencies, reordering, steps
from app.campaigns.dependencies import MAX_HAZARDS
from app.campaigns.model import MAX_MEMBERS, Campaign, Entry, LogStep
from rules.text import Refusal


def record(campaign: Campaign, changed: Campaign, entry: Entry) -> Campaign:
    """Make what differs between the two into one step."""
    done = (*campaign.done, steps.step_between(campaign, changed, entry))
    return _within_limits(campaign, replace(changed, done=done, undone=()))


def _within_limits(old: Campaign, new: Campaign) -> Campaign:
    if len(new.members) > max(MAX_MEMBERS, len(old.members)):
        raise Refusal(f"A campaign holds at most {MAX_MEMBERS} members.")
    if len(new.hazards) > max(MAX_HAZARDS, len(old.hazards)):
        raise Refusal(f"A campaign holds at most {MAX_HAZARDS} hazards.")
    return new


def find(log: Iterable[LogStep], entry_id: str) -> LogStep | None:
    return next((step for step in log if step.entry.id == entry_id), None)


def since(campaign: Campaign, entry_id: str) -> tuple[LogStep, ...]:
    """A step, and all that came after it."""
    for index in reversed(range(len(campaign.done))):
        if campaign.done[index].entry.id == entry_id:
            return campaign.done[index:]
    raise Refusal("That is no longer in the log.")


def built_on(campaign: Campaign, entry_id: str) -> tuple[LogStep, ...]:
    """A step, then the later ones that must be undone with it."""
    moments = steps.rewound(campaign, since(campaign, entry_id))
    going, _ = dependencies.split(moments)
    return tuple(moments[index].step for index in going)


def undo(campaign: Campaign, entry_id: str) -> Campaign:
    """Undo what `built_on` lists. Redo brings back that step first, then each of the others."""
    moments = steps.rewound(campaign, since(campaign, entry_id))
    going, staying = dependencies.split(moments)
    changed = campaign
    if staying:
        log = reordering.reordered(moments, staying, going)
        changed = replace(campaign, done=(*campaign.done[: -len(log)], *log))
    done, taken = changed.done[: -len(going)], changed.done[-len(going) :]
    for step in reversed(taken):
        changed = steps.replay(changed, step, forward=False)
    undone = (*campaign.undone, *reversed(taken))
    return _within_limits(campaign, replace(changed, done=done, undone=undone))


def redo(campaign: Campaign) -> Campaign:
    if not campaign.undone:
        raise Refusal("There is nothing to redo.")
    step = campaign.undone[-1]
    changed = steps.replay(campaign, step, forward=True)
    done = (*campaign.done, step)
    return _within_limits(campaign, replace(changed, done=done, undone=campaign.undone[:-1]))


def removed(campaign: Campaign) -> set[str]:
    """The ids of those who were members, as far back as history goes."""
    swaps = (swap for step in campaign.done for swap in step.members)
    return {swap.before.id for swap in swaps if swap.before} - campaign.by_id.keys()


def former_name(campaign: Campaign, member_id: str) -> str:
    """The name of someone who has left, if history still has it."""
    log = (*reversed(campaign.done), *campaign.undone)
    members = (each for step in log for swap in step.members for each in (swap.before, swap.after))
    return next((each.name for each in members if each and each.id == member_id), "")
