"""The log, undo and redo. Each function gives a new campaign and leaves the old one as it was."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from app.campaigns.model import (
    MAX_MEMBERS,
    Campaign,
    Entry,
    Hazard,
    HazardSwap,
    LogStep,
    Member,
    MemberSwap,
)
from app.forms.fields import with_texts
from rules.text import Refusal

Item = TypeVar("Item", Member, Hazard)
Swap = tuple[int, Item | None, Item | None]


def record(campaign: Campaign, changed: Campaign, entry: Entry) -> Campaign:
    """Make what differs between the two into one step."""
    if len(changed.members) > max(MAX_MEMBERS, len(campaign.members)):
        raise Refusal(f"A campaign holds at most {MAX_MEMBERS} members.")
    return replace(
        changed, done=(*campaign.done, step_between(campaign, changed, entry)), undone=()
    )


def step_between(old: Campaign, new: Campaign, entry: Entry) -> LogStep:
    names = [
        n for n in {**old.settings, **new.settings} if old.settings.get(n) != new.settings.get(n)
    ]
    settings = tuple({name: each.settings.get(name, "") for name in names} for each in (old, new))
    return LogStep(
        entry,
        tuple(MemberSwap(*swap) for swap in _swaps(old.members, new.members)),
        tuple(HazardSwap(*swap) for swap in _swaps(old.hazards, new.hazards)),
        new.turn - old.turn,
        settings if names else (),
    )


def _swaps(old: Sequence[Item], new: Sequence[Item]) -> list[Swap[Item]]:
    was, now = {each.id: each for each in old}, {each.id: each for each in new}
    if [each for each in was if each in now] != [each for each in now if each in was]:
        was, now = {}, {}  # The order has changed, so all are taken out and put back.
    gone: list[Swap[Item]] = [(at, each, None) for at, each in enumerate(old) if each.id not in now]
    return gone + [(at, was.get(e.id), e) for at, e in enumerate(new) if was.get(e.id) != e]


def _swapped(items: Sequence[Item], swaps: Sequence[Swap[Item]]) -> tuple[Item, ...]:
    gone = {old.id for _, old, new in swaps if old and not new}
    changed = {new.id: new for _, old, new in swaps if old and new}
    result = [changed.get(each.id, each) for each in items if each.id not in gone]
    for at, old, new in swaps:
        if new and not old and all(each.id != new.id for each in result):
            result.insert(min(max(0, at), len(result)), new)
    return tuple(result)


def _replay(campaign: Campaign, step: LogStep, *, forward: bool) -> Campaign:
    def directed(at: int, before: Item | None, after: Item | None) -> Swap[Item]:
        return (at, before, after) if forward else (at, after, before)

    settings = campaign.settings
    if len(step.settings) == 2:
        old, new = step.settings if forward else step.settings[::-1]
        # A setting that has been changed since is not this step's to undo.
        own = {name: text for name, text in new.items() if settings.get(name, "") == old.get(name)}
        settings = with_texts(settings, own)
    return replace(
        campaign,
        members=_swapped(
            campaign.members, [directed(s.at, s.before, s.after) for s in step.members]
        ),
        hazards=_swapped(
            campaign.hazards, [directed(s.at, s.before, s.after) for s in step.hazards]
        ),
        turn=campaign.turn + (step.turns if forward else -step.turns),
        settings=settings,
    )


def find(steps: Iterable[LogStep], entry_id: str) -> LogStep | None:
    return next((step for step in steps if step.entry.id == entry_id), None)


def since(campaign: Campaign, entry_id: str) -> tuple[LogStep, ...]:
    """A step, and all that came after it."""
    for index in reversed(range(len(campaign.done))):
        if campaign.done[index].entry.id == entry_id:
            return campaign.done[index:]
    raise Refusal("That is no longer in the log.")


def _touched(step: LogStep) -> set[str]:
    """Whom a step changed, whom they ride, and who was in its event even if unhurt."""
    members = [each for swap in step.members for each in (swap.before, swap.after) if each]
    hazards = [each for swap in step.hazards for each in (swap.before, swap.after) if each]
    return (
        {f"id {each.id}" for each in members}
        | {f"id {each.id}" for each in hazards}
        | {f"id {each.rides}" for each in members if each.rides}
        | {f"name {each.name}" for each in members}
        | {f"name {part.name}" for part in step.entry.parts if part.name}
        | ({"turn"} if step.turns else set())
    )


def stands_alone(campaign: Campaign, entry_id: str) -> bool:
    """Whether a step can be undone by itself: nothing since has built on it."""
    step, *later = since(campaign, entry_id)
    return not any(_touched(step) & _touched(each) for each in later)


def undo(campaign: Campaign, entry_id: str) -> Campaign:
    if not stands_alone(campaign, entry_id):
        raise Refusal("Something since has built on that. Undo it first.")
    step = since(campaign, entry_id)[0]
    done = tuple(each for each in campaign.done if each is not step)
    undone = (*campaign.undone, step)
    return replace(_replay(campaign, step, forward=False), done=done, undone=undone)


def undo_back_to(campaign: Campaign, entry_id: str) -> Campaign:
    for step in reversed(since(campaign, entry_id)):
        campaign = undo(campaign, step.entry.id)
    return campaign


def redo(campaign: Campaign) -> Campaign:
    if not campaign.undone:
        raise Refusal("There is nothing to redo.")
    step = campaign.undone[-1]
    done = (*campaign.done, step)
    return replace(_replay(campaign, step, forward=True), done=done, undone=campaign.undone[:-1])


def removed(campaign: Campaign) -> set[str]:
    """The ids of those who were members, as far back as history goes."""
    swaps = (swap for step in campaign.done for swap in step.members)
    return {swap.before.id for swap in swaps if swap.before} - campaign.by_id.keys()


def former_name(campaign: Campaign, member_id: str) -> str:
    """The name of someone who has left, if history still has it."""
    steps = (*reversed(campaign.done), *campaign.undone)
    members = (
        each for step in steps for swap in step.members for each in (swap.before, swap.after)
    )
    return next((each.name for each in members if each and each.id == member_id), "")
