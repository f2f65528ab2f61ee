"""All that an event's screen holds, as one frozen value, with a type for each phase.

Editing ── Apply ──▶ Applied ── an edit ──▶ Editing, of the next blow
Received ─ Apply ──▶ Applied
Applied ── Undo ───▶ Editing or Received, as it was
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import field, replace
from typing import Self

from app.calculator import rolling
from app.calculator.answer import PersonAnswer
from app.calculator.link_values import settings_in
from app.calculator.member import Member
from app.calculator.setup import NumberedPerson, Setup
from app.campaigns import changes, history
from app.campaigns.copies import Pick
from app.campaigns.model import Campaign, Entry, Hazard, IdAndTime
from app.events import applying, comparing, participants, recorded
from app.events.campaign_answer import CampaignAnswer, evaluate_in_campaign, read_in_campaign
from app.events.comparing import WOUNDS, Comparison
from app.formats.links import APPLIED, SENT, read_link
from app.formats.schema import Record, record
from app.forms.fields import Texts
from app.games.declare import JOINS, Event
from app.games.outcomes import Outcome, Severity, Verdict
from rules.text import Refusal


@record
class _Phase(Record):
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
    undone_by: str = ""
    """For a result that is being corrected or has been, the id of the "Undid" entry."""

    @property
    def link_marks(self) -> Texts:
        """What a link to it says besides its setup."""
        return {}

    @property
    def is_players_result(self) -> bool:
        """Whether it is a result that was sent here, applied or not."""
        return SENT in self.link_marks

    def own_settings(self, campaign: Campaign) -> Texts:
        """Those that a link or a hazard brought, where they are not the table's."""
        return settings_in(self.setup.texts, campaign)

    def member_in_the_link(self, key: str) -> Member | None:
        """Whoever has this key, if the link gave numbers for them."""
        return comparing.senders(self.as_linked or Setup()).get(key)

    def before_typing_in(self, names: tuple[str, ...]) -> Setup | None:
        """The setup as it was, if the last edit was typing in these same fields."""
        return None

    def with_id(self, new_id: Callable[[], str]) -> Self:
        """Return it with an id for its result, which it keeps until it is edited."""
        return self if self.entry_id else replace(self, entry_id=new_id())

    def without_dead_and_removed(
        self, event: Event, campaign: Campaign, sparing: Collection[str] = ()
    ) -> Self:
        setup = participants.drop_dead_and_removed(event, self.setup, campaign, sparing)
        return replace(self, setup=setup)


@record
class _Unapplied(_Phase):
    typing_in: tuple[str, ...] = ()
    """The fields of the last edit, if it was typing."""
    before_typing: Setup | None = None
    """A correction is judged against this, so that the 5 of a 50 lowers nothing for good."""
    put_back: Setup | None = None
    """The setup before Clear or Remove, until the next edit."""

    def before_typing_in(self, names: tuple[str, ...]) -> Setup | None:
        return self.before_typing if self.typing_in == names else None

    def evaluate(
        self, event: Event, campaign: Campaign, typing: Texts
    ) -> tuple[Self, CampaignAnswer, CampaignAnswer]:
        """Itself as it was read, its answer, and the blow that its form and its boxes are for."""
        answer = evaluate_in_campaign(event, self.setup, campaign, typing)
        # Reading ties each die to the dice that it is a roll of.
        return replace(self, setup=answer.setup), answer, answer

    def why_not_applicable(self, answer: CampaignAnswer) -> str:
        """Why it cannot be applied, if it cannot."""
        if participants.waits_for_a_pick(answer.event, answer.setup, answer.campaign):
            return "Tick who is in it."
        for each in answer.people:
            if each.is_saved and self.entry_id in each.member.results:
                return f"{each.label} has taken this result already."
        return applying.why_not_applicable(answer)

    def as_applied(self, entry: Entry) -> "Applied":
        return Applied(
            replace(self.setup, dice={}, unticked=()),
            entry.repeats or entry.id,
            self.hazard,
            self.as_linked if self.is_players_result else None,
            undone_by=self.undone_by,
            link=entry.link,
        )

    def after_log_change(self, event: Event, campaign: Campaign) -> "Self | Applied":
        """Redo, or Apply in another tab, applies it."""
        done = self.entry_id and history.find(campaign.standing, self.entry_id)
        return self.as_applied(done.entry) if done else self


@record
class Editing(_Unapplied):
    """Being set up and rolled here."""

    def ready_to_edit(self, answer: CampaignAnswer, sparing: Collection[str] = ()) -> "Editing":
        """Ready for an edit, after which it is no longer the result that was sent or undone."""
        return Editing(self.setup, hazard=self.hazard, undone_by=self.undone_by)

    def keys_to_roll(self, answer: CampaignAnswer, next_blow: CampaignAnswer) -> set[str]:
        """The keys of those whom Roll would roll for."""
        waits = participants.waits_for_a_pick(answer.event, answer.setup, answer.campaign)
        return set() if waits else rolling.keys_waiting(answer)

    def record_in_log(
        self, answer: CampaignAnswer, old: Campaign, new: Campaign, entry: Entry
    ) -> Campaign:
        return history.record(old, new, entry)


def _only_the_damage(each: PersonAnswer) -> PersonAnswer:
    """Return them with an outcome that says nothing yet of their wounds."""
    if not (was := each.outcome):
        return each
    results = {"damage": was.results.get("damage")}
    return each._replace(outcome=Outcome(Verdict(""), was.headline, results, pose=was.pose))


def _already_counted(each: PersonAnswer, member: Member) -> PersonAnswer:
    """Return them with an outcome that records the damage, and changes no wounds."""
    if not (was := each.outcome) or not each.is_complete:
        return each
    damage = was.results["damage"]
    verdict = Verdict("stays as they are", f"{damage} damage, already counted", Severity.SAFE)
    results = {"damage": damage, "counted": True}
    outcome = Outcome(verdict, was.headline, results, {}, pose=was.pose)
    return each._replace(member=member, outcome=outcome)


@record
class Received(_Unapplied):
    """A player's result. It keeps its id through every edit, so that it cannot land twice."""

    picks: Mapping[str, Pick] = field(default_factory=dict)
    """What the GM has picked where the player's numbers differ, by each question's key."""

    @property
    def link_marks(self) -> Texts:
        return {SENT: "yes"}

    def comparisons(self, campaign: Campaign) -> list[Comparison]:
        return comparing.compare(self.setup, self.as_linked or Setup(), self.picks, campaign)

    def questions(self, campaign: Campaign) -> list[tuple[Comparison, str]]:
        """List what differs: a member, and `SHEET` or `WOUNDS`. Nothing, if it is taken already."""
        comparisons = self.comparisons(campaign)
        if any(self.entry_id in each.mine.results for each in comparisons):
            return []
        return [(each, what) for each in comparisons for what in each.picks]

    def evaluate(
        self, event: Event, campaign: Campaign, typing: Texts
    ) -> tuple[Self, CampaignAnswer, CampaignAnswer]:
        """Work it out on the numbers that the GM has picked. Until then, show only the damage."""
        by_key = {each.key: each for each in self.comparisons(campaign)}
        counted = {key for key, each in by_key.items() if each.picks.get(WOUNDS) == "counted"}
        waiting = {key for key, each in by_key.items() if not all(each.picks.values())}
        before = (
            each.theirs if key in counted | waiting else each.member(campaign, each.picks)
            for key, each in by_key.items()
        )
        phase, answer, _ = super().evaluate(event, changes.with_members(campaign, before), typing)
        taken = [each.mine.name for each in by_key.values() if self.entry_id in each.mine.results]

        def as_picked(each: PersonAnswer) -> PersonAnswer:
            key = each.person.key
            if taken or key in waiting:
                return _only_the_damage(each)
            if key in counted:
                return _already_counted(each, by_key[key].member(campaign, by_key[key].picks))
            return each

        held_up_by = "Which is right?" if waiting else ""
        held_up_by = f"{taken[0]} has taken this result already." if taken else held_up_by
        answer = replace(answer, people=tuple(map(as_picked, answer.people)), held_up_by=held_up_by)
        return phase, answer, answer

    def ready_to_edit(self, answer: CampaignAnswer, sparing: Collection[str] = ()) -> "Received":
        return replace(self, remarks=(), typing_in=(), before_typing=None, put_back=None)

    def keys_to_roll(self, answer: CampaignAnswer, next_blow: CampaignAnswer) -> set[str]:
        return set()

    def why_not_applicable(self, answer: CampaignAnswer) -> str:
        if any(self.needs_a_recipient(each, answer) for each in answer.people):
            return "Pick whom it is for."
        if not (answer.is_complete or answer.prompts or answer.held_up_by):
            return "Your numbers call for more dice. Type them."
        return answer.held_up_by or super().why_not_applicable(answer)

    def record_in_log(
        self, answer: CampaignAnswer, old: Campaign, new: Campaign, entry: Entry
    ) -> Campaign:
        parts = (part for part in entry.parts if part.name)
        ids = {p.person.key: part.member for p, part in zip(answer.people, parts, strict=True)}
        new = comparing.with_aliases(new, ids, self.as_linked or Setup())
        return history.record_merge(old, new, entry)

    @staticmethod
    def needs_a_recipient(each: PersonAnswer, answer: CampaignAnswer) -> bool:
        """Nobody here matches the sender, and the GM has not said who they are."""
        if each.is_saved or JOINS.name in each.member.sheet:
            return False
        return bool(participants.possible_recipients(each.numbered, answer.setup, answer.campaign))

    def with_sender(self, numbered: NumberedPerson, choices: Texts) -> Self:
        """With someone new in this part, as the link gave them."""
        sender = self.member_in_the_link(numbered.person.key)
        texts = {**(sender.sheet if sender else {}), **choices}
        setup = self.setup.assign_unsaved(numbered.person, numbered.role.sheet.type, texts)
        return replace(self, setup=setup, picks={})

    def without_dead_and_removed(
        self, event: Event, campaign: Campaign, sparing: Collection[str] = ()
    ) -> Self:
        """It loses nobody: one whose member has gone is the sender again."""
        phase, known = self, participants.with_the_unsaved(campaign, self.setup).by_id
        for numbered in self.setup.slots(event):
            if numbered.person.id not in known:
                phase = phase.with_sender(numbered, {})
        return phase


@record
class Applied(_Phase):
    """A result in this log, or in another. Its form is for the next blow."""

    link: str = ""
    """Its dice, and its people as they were."""
    is_from_log: bool = False
    """An old entry's rows say what happened then. Any other's go on to say how people are now."""

    @property
    def link_marks(self) -> Texts:
        return {APPLIED: self.entry_id}

    @property
    def is_players_result(self) -> bool:
        return SENT in read_link(self.link).values

    def evaluate(
        self, event: Event, campaign: Campaign, typing: Texts
    ) -> tuple[Self, CampaignAnswer, CampaignAnswer]:
        if logged := history.find(campaign.standing, self.entry_id):
            answer = recorded.answer_from_log(event, logged, campaign)
        else:
            answer = evaluate_in_campaign(
                event, recorded.setup_from_link(event, self.link, campaign), campaign
            )
        return (
            self,
            answer,
            read_in_campaign(event, self.ready_to_edit(answer).setup, campaign, typing),
        )

    def ready_to_edit(self, answer: CampaignAnswer, sparing: Collection[str] = ()) -> Editing:
        """The next blow. The dead are left out, and so is a struck side, but for these ids."""
        event, setup = answer.event, applying.next_setup(answer, self.setup)
        if event.one_at_a_time and len(setup.people) > 1:
            setup = participants.untick(event, setup, {p.id for p in setup.people} - set(sparing))
        next_blow = Editing(setup, hazard=self.hazard)
        return next_blow.without_dead_and_removed(event, answer.campaign, sparing)

    def keys_to_roll(self, answer: CampaignAnswer, next_blow: CampaignAnswer) -> set[str]:
        """Whoever has lived through it, if it was applied here."""
        setup = next_blow.setup
        return {p.key for p in setup.people if answer.entry and p is not setup.placeholder}

    def why_not_applicable(self, answer: CampaignAnswer) -> str:
        return "That is applied already."

    def after_log_change(self, event: Event, campaign: Campaign) -> "Phase":
        """Undo gives a result its dice back, on the members as they are now."""
        undone = history.find_undone(campaign, self.entry_id)
        if not undone or history.find(campaign.standing, self.entry_id):
            return self
        linked = recorded.setup_from_link(event, undone.entry.link, campaign)
        setup = participants.with_unticked_of(self.setup, linked, campaign)
        undone_by = next(
            (s.entry.id for s in campaign.standing if s.reverts == undone.entry.id), ""
        )
        if SENT in read_link(undone.entry.link).values:
            return Received(
                setup, self.entry_id, as_linked=self.as_linked or linked, undone_by=undone_by
            )
        return Editing(setup, self.entry_id, self.hazard, undone_by=undone_by)


Phase = Editing | Received | Applied


def apply(
    phase: Phase,
    answer: CampaignAnswer,
    campaign: Campaign,
    stamp: IdAndTime,
    new_id: Callable[[], str],
) -> Campaign:
    """A result that has been sent, or received, keeps its id."""
    if reason := phase.why_not_applicable(answer):
        raise Refusal(reason)
    assert not isinstance(phase, Applied)
    entry_id = phase.entry_id
    if taken_back := history.find(campaign.done, entry_id):
        stamp = stamp._replace(repeats=taken_back.entry.repeats or taken_back.entry.id)
    elif entry_id:
        stamp = stamp._replace(id=entry_id)
    changed, entry = applying.apply(answer, stamp, new_id, phase.link_marks)
    return phase.record_in_log(answer, campaign, replace(campaign, members=changed.members), entry)
