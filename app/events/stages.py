"""All that an event's screen holds, as one frozen value, and how it follows the campaign."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Literal

from app.campaigns import history
from app.campaigns.model import Campaign, Entry, Hazard, Member, Stamp
from app.events import applying, casting, hazards, recorded
from app.events.answer import Answer, PersonAnswer
from app.events.evaluate import evaluate, read
from app.events.parameters import settings_in, with_setting
from app.events.setup import Person, Setup, Slot
from app.formats.links import SENT, read_link
from app.formats.schema import Record, record
from app.forms.fields import Texts
from app.games import load_game
from app.games.declare import JOINS, Event, Role
from rules.text import Refusal


@record
class Stage(Record):
    setup: Setup
    """What the form holds."""
    name: Literal["editing", "received", "applied"] = "editing"
    """`received` is a player's result, not yet applied."""
    is_from_log: bool = False
    """An old entry's rows say what happened then. Any other's go on to say how people are now."""
    entry_id: str = ""
    """The entry that this result is, or will be."""
    sent_as: str = ""
    """What the ids of this blow's results start with, once one has been sent."""
    entry_link: str = ""
    """For an applied result, its dice and its people as they were."""
    hazard: Hazard | None = None
    """The one that was fired, as it was then."""
    as_linked: Setup | None = None
    """With a link's numbers for those who are shown with the campaign's."""
    remarks: tuple[str, ...] = ()
    """What there is to say about the link, until the first edit."""
    typing_in: tuple[str, ...] = ()
    """The fields of the last edit, if it was typing."""
    before_typing: Setup | None = None
    """A correction is judged against this, so that the 5 of a 50 lowers nothing for good."""
    put_back: Setup | None = None
    """The setup before Clear or Remove, until the next edit."""

    @property
    def is_a_players(self) -> bool:
        """Whether it is a result that was sent here, applied or not."""
        return self.name == "received" or (
            self.name == "applied" and SENT in read_link(self.entry_link).values
        )

    def as_in_the_link(self, key: str) -> Member | None:
        """Whoever has this key, if the link gave numbers for them."""
        linked = self.as_linked or Setup()
        found = (linked.unsaved_by_id.get(p.id) for p in linked.people if p.key == key)
        return next(found, None)

    def with_sender(self, each: Slot, choices: Texts) -> Setup:
        """With someone new in this part, as the link gave them."""
        sender = self.as_in_the_link(each.person.key)
        texts = {**(sender.sheet if sender else {}), **choices}
        return self.setup.typed_in(each.person, each.role.sheet.type, texts)


def entry_of(stage: Stage, campaign: Campaign) -> Entry | None:
    """None for a result that is not applied, or that was applied somewhere else."""
    step = stage.name == "applied" and history.find(campaign.standing, stage.entry_id)
    return step.entry if step else None


def answer_of(event: Event, stage: Stage, campaign: Campaign, typing: Texts) -> Answer:
    if entry := entry_of(stage, campaign):
        return recorded.answer_of(event, entry, campaign)
    if stage.name == "applied":
        return evaluate(event, recorded.setup_of(event, stage.entry_link, campaign), campaign)
    return evaluate(event, stage.setup, campaign, typing)


def own_settings(stage: Stage, campaign: Campaign) -> Texts:
    """Those that a link or a hazard brought, where they are not the table's."""
    return settings_in(stage.setup.texts, campaign)


def applied(stage: Stage, entry: Entry) -> Stage:
    setup = replace(stage.setup, dice={}, unticked=())
    return Stage(
        setup,
        "applied",
        entry_id=entry.repeats or entry.id,
        entry_link=entry.link,
        hazard=stage.hazard,
        as_linked=stage.as_linked if stage.name == "received" else None,
    )


def candidates(role: Role, person: Person, setup: Setup, campaign: Campaign) -> list[Member]:
    """The members whom a player's result could be for."""
    taken = {each.id for each in setup.people if each.key != person.key}
    return [m for m in campaign.members if m.type == role.sheet.type and m.id not in taken]


def is_unplaced(each: PersonAnswer, answer: Answer) -> bool:
    """Nobody here matches the sender, and the GM has not said who they are."""
    if each.is_saved or JOINS.name in each.member.sheet:
        return False
    return bool(candidates(each.role, each.person, answer.setup, answer.campaign))


def why_not(stage: Stage, answer: Answer) -> str:
    """Why it cannot be applied, if it cannot."""
    if stage.name == "applied":
        return "That is applied already."
    if casting.waits_for_a_pick(answer.event, answer.setup, answer.campaign):
        return "Tick who is in it."
    if stage.name == "received" and any(is_unplaced(p, answer) for p in answer.people):
        return "Pick whom it is for."
    if stage.name == "received" and not (answer.is_complete or answer.prompts):
        return "Your numbers call for more dice. Type them."
    return applying.why_not(answer)


def apply(stage: Stage, answer: Answer, stamp: Stamp, new_id: Callable[[], str]) -> Campaign:
    """A result that has been sent, or received, keeps its id."""
    if reason := why_not(stage, answer):
        raise Refusal(reason)
    if taken_back := history.find(answer.campaign.done, stage.entry_id):
        stamp = stamp._replace(repeats=taken_back.entry.repeats or taken_back.entry.id)
    elif stage.entry_id:
        stamp = stamp._replace(id=stage.entry_id)
    return applying.apply(answer, stamp, new_id, {SENT: "yes"} if stage.name == "received" else {})


def moved_on(stage: Stage, answer: Answer, sparing: PersonAnswer | None = None) -> Stage:
    """From an applied result to the next event. The dead are left out, and so is a struck side."""
    event, spared = answer.event, {sparing.person.id} if sparing else set()
    setup = applying.next_setup(answer, stage.setup)
    if event.one_at_a_time and len(setup.people) > 1:
        setup = casting.unticked(event, setup, {each.id for each in setup.people} - spared)
    setup = casting.drop_dead_and_removed(event, setup, answer.campaign, spared)
    return Stage(setup, hazard=stage.hazard)


def next_blow(stage: Stage, answer: Answer, typing: Texts) -> Answer:
    """What the form and the boxes are for. Once a result is applied, that is the event after it."""
    if stage.name != "applied":
        return answer
    return read(answer.event, moved_on(stage, answer).setup, answer.campaign, typing)


def reopened(event: Event, stage: Stage, link: str, campaign: Campaign) -> Stage:
    """A result that is not, or no longer, applied: its dice, on the members as they are now."""
    linked = recorded.setup_of(event, link, campaign)
    setup = casting.with_unticked_of(stage.setup, linked, campaign)
    if SENT in read_link(link).values:
        as_sent = stage.as_linked or linked
        return Stage(setup, "received", entry_id=stage.entry_id, as_linked=as_sent)
    return Stage(setup, entry_id=stage.entry_id, hazard=stage.hazard)


def follow(stage: Stage, shown: Answer, campaign: Campaign) -> Stage:
    """The same screen, after the campaign has changed under what was shown."""
    event, before = shown.event, shown.campaign
    # Someone who was dead all along was ticked knowingly, by a link.
    living = {member.id for member in casting.eligible(event, before)}
    spared = before.by_id.keys() - living
    stage = follow_table(event, follow_log(event, stage, campaign), campaign)
    return _without_dead_and_removed(event, stage, campaign, spared)


def resumed(event: Event, stage: Stage, campaign: Campaign) -> Stage:
    """On coming to the event's tab again. A result stays, and its rows say how people are now."""
    stage = follow_table(event, follow_log(event, stage, campaign), campaign)
    return _without_dead_and_removed(event, replace(stage, is_from_log=False), campaign)


def revisited(event: Event, stage: Stage, campaign: Campaign) -> Stage:
    """After Back or a reload. A result stays, and so do the dead; only the removed go."""
    if stage.hazard and hazards.is_gone(stage.hazard, campaign):
        stage = replace(stage, setup=stage.setup.untitled(), hazard=None)  # The address has these.
    stage = follow_table(event, follow_log(event, stage, campaign), campaign)
    return _without_dead_and_removed(event, stage, campaign, campaign.by_id)


def _without_dead_and_removed(
    event: Event, stage: Stage, campaign: Campaign, sparing: Collection[str] = ()
) -> Stage:
    """A player's result loses nobody: one whose member has gone is the sender again."""
    setup = stage.setup
    if stage.name != "received":
        return replace(stage, setup=casting.drop_dead_and_removed(event, setup, campaign, sparing))
    for slot in setup.slots(event):
        if slot.person.id not in setup.over(campaign).by_id:
            stage = replace(stage, setup=stage.with_sender(slot, {}))
    return stage


def follow_log(event: Event, stage: Stage, campaign: Campaign) -> Stage:
    """Undo gives a result its dice back, and Redo, or Apply in another tab, applies it."""
    if not stage.entry_id:
        return stage
    if done := history.find(campaign.standing, stage.entry_id):
        return stage if stage.name == "applied" else applied(stage, done.entry)
    undone = history.undone(campaign, stage.entry_id)
    if undone and stage.name == "applied":
        return reopened(event, stage, undone.entry.link, campaign)
    return stage


def follow_table(event: Event, stage: Stage, campaign: Campaign) -> Stage:
    """An event follows its saved hazard, and holds only the settings that the table lacks."""
    setup, hazard = stage.setup, stage.hazard
    saved = hazard and next((each for each in campaign.hazards if each.id == hazard.id), None)
    if saved and saved != hazard and saved.event == event.id:
        setup = hazards.fired(event, setup, saved, campaign)
        setup, hazard = hazards.with_own_vehicle(event, setup, campaign), saved
    elif hazard and hazards.is_gone(hazard, campaign):
        # Undoing its Save gives back the numbers that were typed. Removed, it takes them along.
        swaps = (swap for step in campaign.undone for swap in step.hazards)
        is_unsaved = any(s.after and s.after.id == hazard.id and not s.before for s in swaps)
        setup, hazard = setup.untitled() if is_unsaved else hazards.left(event, setup), None
    fields = load_game(campaign.game).settings
    for name, text in settings_in(setup.texts, campaign).items():
        setup = with_setting(setup, campaign, fields[name], text)
    return replace(stage, setup=setup, hazard=hazard)
