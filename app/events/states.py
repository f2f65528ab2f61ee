"""An event's screen is either editing a setup or showing an entry that was applied."""

from contextlib import suppress
from typing import NamedTuple

from app.campaigns import history
from app.campaigns.model import Campaign, Entry
from app.events import applying, casting
from app.events.address import read_setup
from app.events.answer import Answer
from app.events.evaluate import evaluate
from app.events.setup import Setup
from app.formats.links import read_link
from app.forms.kinds import SIDE
from app.games.declare import Event
from rules.text import Refusal

RECENT_STEPS = 12


class Editing(NamedTuple):
    answer: Answer
    undone: str = ""
    """The id of the entry that it was before Undo. If that is redone, it is applied again."""


class Applied(NamedTuple):
    entry: Entry
    answer: Answer
    """The entry's own: its dice, and the people as they were."""
    following: Answer
    """The next event, which an edit begins."""
    logged: bool
    """False for one that came by link and is not in this campaign's log."""


State = Editing | Applied


def editing(event: Event, setup: Setup, campaign: Campaign) -> Editing:
    return Editing(evaluate(event, setup, campaign))


def applied(event: Event, entry: Entry, campaign: Campaign, *, logged: bool) -> State:
    setup, _ = read_setup(event, read_link(entry.link).values, campaign)
    answer = evaluate(event, setup, campaign)
    if not answer.is_complete:
        # Its link is from a release that left the dice or the sheets out.
        return editing(event, casting.bind_to_members(event, setup, campaign)[0], campaign)
    following = evaluate(event, applying.next_setup(answer, logged=logged), campaign)
    return Applied(entry, answer, following, logged)


def from_log(event: Event, entry_id: str, campaign: Campaign) -> State | None:
    """An entry of this event as the log has it now, done or undone."""
    done = history.find(reversed(campaign.done), entry_id)
    step = done or history.find(campaign.undone, entry_id)
    if not step or read_link(step.entry.link).route != f"/{campaign.game}/{event.id}":
        return None
    try:
        if done:
            return applied(event, step.entry, campaign, logged=True)
        setup, _ = read_setup(event, read_link(step.entry.link).values, campaign)
    except Refusal:
        return None
    return Editing(
        evaluate(event, casting.bind_to_members(event, setup, campaign)[0], campaign), entry_id
    )


def refreshed(state: State, campaign: Campaign) -> State:
    """The same screen, after the campaign has changed under it."""
    event = state.answer.event
    if isinstance(state, Applied):
        in_log = from_log(event, state.entry.id, campaign)
        return in_log or applied(event, state.entry, campaign, logged=False)
    if state.undone and history.find(campaign.done, state.undone):
        return from_log(event, state.undone, campaign) or state
    return Editing(evaluate(event, state.answer.setup, campaign), state.undone)


def changed_since(state: State) -> set[str]:
    """The ids of the members whom a later step has changed, if this is an entry of the log."""
    if not isinstance(state, Applied) or not state.logged:
        return set()
    later = history.since(state.answer.campaign, state.entry.id)[1:]
    return {swap.before.id for step in later for swap in step.members if swap.before}


def same_roll_in_log(state: State) -> Entry | None:
    """Back, or another tab, can leave a roll on screen that has been applied meanwhile."""
    answer, setup = state.answer, state.answer.setup
    if isinstance(state, Applied) or not any(owner.dice for owner in (setup, *setup.people)):
        return None

    def as_typed(of: Setup) -> list[dict[str, str]]:
        return [
            {**each.put(SIDE, "").texts, **{name: die.text for name, die in each.dice.items()}}
            for each in (of, *of.people)
        ]

    for step in reversed(answer.campaign.done[-RECENT_STEPS:]):
        link = read_link(step.entry.link)
        if link.route == answer.route:
            with suppress(Refusal):
                logged, _ = read_setup(answer.event, link.values, answer.campaign)
                pairs = zip(setup.people, logged.people, strict=False)
                same_people = all(person.id in ("", theirs.id) for person, theirs in pairs)
                if same_people and as_typed(logged) == as_typed(setup):
                    return step.entry
    return None


def entry_id(state: State) -> str:
    return state.entry.id if isinstance(state, Applied) else state.undone


def form_of(state: State) -> Answer:
    """What the screen's fields hold."""
    return state.following if isinstance(state, Applied) else state.answer
