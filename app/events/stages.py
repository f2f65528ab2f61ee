"""All that an event's screen holds, as one frozen value, with a type for each stage.

Editing ── Apply ──▶ Applied ── an edit ──▶ Editing, of the next blow
Received ─ Apply ──▶ Applied
Applied ── Undo ───▶ Editing or Received, as it was
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Self
from zlib import crc32

from app.campaigns import history
from app.campaigns.model import ID_LENGTH, Campaign, Entry, Hazard, Member, Stamp
from app.events import applying, casting, recorded, rolling
from app.events.answer import Answer, PersonAnswer
from app.events.evaluate import evaluate, read
from app.events.parameters import settings_in
from app.events.setup import Setup, Slot
from app.formats.links import APPLIED, SENT, read_link
from app.formats.schema import Record, record
from app.forms.fields import Texts
from app.games.declare import JOINS, Event
from rules.text import Refusal


@record
class _Stage(Record):
    setup: Setup
    """What the form holds."""
    entry_id: str = ""
    """The entry that this result is, or will be."""
    hazard: Hazard | None = None
    """The one that was fired, as it was then."""
    as_linked: Setup | None = None
    """With a link's numbers for those who are shown with the campaign's."""
    remarks: tuple[str, ...] = ()
    """What there is to say about the link, until the first edit."""

    @property
    def marks(self) -> Texts:
        """What a link to it says besides its setup."""
        return {}

    @property
    def is_a_players(self) -> bool:
        """Whether it is a result that was sent here, applied or not."""
        return SENT in self.marks

    def own_settings(self, campaign: Campaign) -> Texts:
        """Those that a link or a hazard brought, where they are not the table's."""
        return settings_in(self.setup.texts, campaign)

    def as_in_the_link(self, key: str) -> Member | None:
        """Whoever has this key, if the link gave numbers for them."""
        linked = self.as_linked or Setup()
        found = (linked.unsaved_by_id.get(p.id) for p in linked.people if p.key == key)
        return next(found, None)

    def before_typing_in(self, names: tuple[str, ...]) -> Setup | None:
        """The setup as it was, if the last edit was typing in these same fields."""
        return None

    def with_id(self, answer: Answer, new_id: Callable[[], str]) -> Self:
        """Ready to be sent."""
        return self

    def without_dead_and_removed(
        self, event: Event, campaign: Campaign, sparing: Collection[str] = ()
    ) -> Self:
        setup = casting.drop_dead_and_removed(event, self.setup, campaign, sparing)
        return replace(self, setup=setup)


@record
class _Unapplied(_Stage):
    typing_in: tuple[str, ...] = ()
    """The fields of the last edit, if it was typing."""
    before_typing: Setup | None = None
    """A correction is judged against this, so that the 5 of a 50 lowers nothing for good."""
    put_back: Setup | None = None
    """The setup before Clear or Remove, until the next edit."""

    def before_typing_in(self, names: tuple[str, ...]) -> Setup | None:
        return self.before_typing if self.typing_in == names else None

    def shown(self, event: Event, campaign: Campaign, typing: Texts) -> tuple[Self, Answer, Answer]:
        """Itself as it was read, its answer, and the blow that its form and its boxes are for."""
        answer = evaluate(event, self.setup, campaign, typing)
        # Reading ties each die to the dice that it is a roll of.
        return replace(self, setup=answer.setup), answer, answer

    def why_not(self, answer: Answer) -> str:
        """Why it cannot be applied, if it cannot."""
        if casting.waits_for_a_pick(answer.event, answer.setup, answer.campaign):
            return "Tick who is in it."
        return applying.why_not(answer)

    def corrects(self, campaign: Campaign) -> Entry | None:
        """The entry of an earlier result for the same blow."""
        return None

    def applied(self, entry: Entry) -> "Applied":
        return Applied(
            replace(self.setup, dice={}, unticked=()),
            entry.repeats or entry.id,
            self.hazard,
            self.as_linked if self.is_a_players else None,
            link=entry.link,
        )

    def following_the_log(self, event: Event, campaign: Campaign) -> "Self | Applied":
        """Redo, or Apply in another tab, applies it."""
        done = self.entry_id and history.find(campaign.standing, self.entry_id)
        return self.applied(done.entry) if done else self


@record
class Editing(_Unapplied):
    """Being set up and rolled here."""

    sent_as: str = ""
    """What the ids of this blow's results start with, once one has been sent."""

    def begun(self, answer: Answer, sparing: Collection[str] = ()) -> "Editing":
        """Ready for an edit, after which it is no longer the result that was sent or undone."""
        sent_as = self.sent_as or self.entry_id[:ID_LENGTH]
        return Editing(self.setup, hazard=self.hazard, sent_as=sent_as)

    def to_roll(self, answer: Answer, next_blow: Answer) -> set[str]:
        """The keys of those whom Roll would roll for."""
        waits = casting.waits_for_a_pick(answer.event, answer.setup, answer.campaign)
        return set() if waits else rolling.waiting(answer)

    def with_id(self, answer: Answer, new_id: Callable[[], str]) -> Self:
        """The same result has the same id, however often it is sent or retyped.

        A correction's starts as the first one's does, so that the GM can be told.
        """
        if self.entry_id:
            return self
        blow = self.sent_as or new_id()
        entry_id = f"{blow}{crc32(answer.link.encode(errors='replace')):08x}"
        return replace(self, entry_id=entry_id, sent_as=blow)


@record
class Received(_Unapplied):
    """A player's result. It keeps its id through every edit, so that it cannot land twice."""

    @property
    def marks(self) -> Texts:
        return {SENT: "yes"}

    def begun(self, answer: Answer, sparing: Collection[str] = ()) -> "Received":
        return Received(self.setup, self.entry_id, self.hazard, self.as_linked)

    def to_roll(self, answer: Answer, next_blow: Answer) -> set[str]:
        return set()

    def why_not(self, answer: Answer) -> str:
        if any(self.is_unplaced(each, answer) for each in answer.people):
            return "Pick whom it is for."
        if not (answer.is_complete or answer.prompts):
            return "Your numbers call for more dice. Type them."
        return super().why_not(answer)

    def corrects(self, campaign: Campaign) -> Entry | None:
        blow, entries = self.entry_id[:ID_LENGTH], (s.entry for s in reversed(campaign.standing))
        return next((e for e in entries if (e.repeats or e.id)[:ID_LENGTH] == blow), None)

    @staticmethod
    def is_unplaced(each: PersonAnswer, answer: Answer) -> bool:
        """Nobody here matches the sender, and the GM has not said who they are."""
        if each.is_saved or JOINS.name in each.member.sheet:
            return False
        return bool(casting.candidates(each.slot, answer.setup, answer.campaign))

    def with_sender(self, slot: Slot, choices: Texts) -> Self:
        """With someone new in this part, as the link gave them."""
        sender = self.as_in_the_link(slot.person.key)
        texts = {**(sender.sheet if sender else {}), **choices}
        return replace(self, setup=self.setup.typed_in(slot.person, slot.role.sheet.type, texts))

    def without_dead_and_removed(
        self, event: Event, campaign: Campaign, sparing: Collection[str] = ()
    ) -> Self:
        """It loses nobody: one whose member has gone is the sender again."""
        stage, known = self, self.setup.over(campaign).by_id
        for slot in self.setup.slots(event):
            if slot.person.id not in known:
                stage = stage.with_sender(slot, {})
        return stage


@record
class Applied(_Stage):
    """A result in this log, or in another. Its form is for the next blow."""

    link: str = ""
    """Its dice, and its people as they were."""
    is_from_log: bool = False
    """An old entry's rows say what happened then. Any other's go on to say how people are now."""

    @property
    def marks(self) -> Texts:
        return {APPLIED: self.entry_id}

    @property
    def is_a_players(self) -> bool:
        return SENT in read_link(self.link).values

    def shown(self, event: Event, campaign: Campaign, typing: Texts) -> tuple[Self, Answer, Answer]:
        if step := history.find(campaign.standing, self.entry_id):
            answer = recorded.answer_of(event, step, campaign)
        else:
            answer = evaluate(event, recorded.setup_of(event, self.link, campaign), campaign)
        return self, answer, read(event, self.begun(answer).setup, campaign, typing)

    def begun(self, answer: Answer, sparing: Collection[str] = ()) -> Editing:
        """The next blow. The dead are left out, and so is a struck side, but for these ids."""
        event, setup = answer.event, applying.next_setup(answer, self.setup)
        if event.one_at_a_time and len(setup.people) > 1:
            setup = casting.unticked(event, setup, {p.id for p in setup.people} - set(sparing))
        following = Editing(setup, hazard=self.hazard)
        return following.without_dead_and_removed(event, answer.campaign, sparing)

    def to_roll(self, answer: Answer, next_blow: Answer) -> set[str]:
        """Whoever has lived through it, if it was applied here."""
        setup = next_blow.setup
        return {p.key for p in setup.people if answer.entry and p is not setup.nobody}

    def why_not(self, answer: Answer) -> str:
        return "That is applied already."

    def following_the_log(self, event: Event, campaign: Campaign) -> "Stage":
        """Undo gives a result its dice back, on the members as they are now."""
        undone = history.undone(campaign, self.entry_id)
        if not undone or history.find(campaign.standing, self.entry_id):
            return self
        linked = recorded.setup_of(event, undone.entry.link, campaign)
        setup = casting.with_unticked_of(self.setup, linked, campaign)
        if SENT in read_link(undone.entry.link).values:
            return Received(setup, self.entry_id, as_linked=self.as_linked or linked)
        return Editing(setup, self.entry_id, self.hazard)


Stage = Editing | Received | Applied


def apply(stage: Stage, answer: Answer, stamp: Stamp, new_id: Callable[[], str]) -> Campaign:
    """A result that has been sent, or received, keeps its id."""
    if reason := stage.why_not(answer):
        raise Refusal(reason)
    if taken_back := history.find(answer.campaign.done, stage.entry_id):
        stamp = stamp._replace(repeats=taken_back.entry.repeats or taken_back.entry.id)
    elif stage.entry_id:
        stamp = stamp._replace(id=stage.entry_id)
    return applying.apply(answer, stamp, new_id, stage.marks)
