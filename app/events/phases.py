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
from app.campaigns.model import Campaign, Entry, EntryPart, Hazard, IdAndTime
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
    """What every phase of an event's screen holds."""

    setup: Setup
    """What the form holds."""
    entry_id: str = ""
    """The id of the log entry that this result has, or will have."""
    hazard: Hazard | None = None
    """The hazard in use, as it was when it was used."""
    as_linked: Setup | None = None
    """The setup as its link gave it, with the link's numbers even for the campaign's members."""
    remarks: tuple[str, ...] = ()
    """What there is to say about the link, until the first edit."""
    undone_by: str = ""
    """For a result that is being corrected or has been, the id of the "Undid" entry."""

    @property
    def link_marks(self) -> Texts:
        """Return the parameters that a link to this phase has besides its setup."""
        return {}

    @property
    def is_players_result(self) -> bool:
        """Return whether this is a result that a player sent here, applied or not."""
        return SENT in self.link_marks

    def own_settings(self, campaign: Campaign) -> Texts:
        """Return the settings that a link or a hazard brought, where they are not the table's."""
        return settings_in(self.setup.texts, campaign)

    def member_in_the_link(self, key: str) -> Member | None:
        """Return the link's copy of the person with this key, or None if it gave no numbers."""
        return comparing.senders(self.as_linked or Setup()).get(key)

    def before_typing_in(self, names: tuple[str, ...]) -> Setup | None:
        """Return the setup from before typing began in these fields, if that was the last edit."""
        return None

    def with_id(self, new_id: Callable[[], str]) -> Self:
        """Return the phase with an id for its result, which it keeps until it is edited."""
        return self if self.entry_id else replace(self, entry_id=new_id())

    def without_dead_and_removed(
        self, event: Event, campaign: Campaign, sparing: Collection[str] = ()
    ) -> Self:
        """Return the phase without dead or removed members. The dead in `sparing` stay."""
        setup = participants.drop_dead_and_removed(event, self.setup, campaign, sparing)
        return replace(self, setup=setup)


@record
class _Unapplied(_Phase):
    """A phase whose result has not been applied yet."""

    typing_in: tuple[str, ...] = ()
    """The fields of the last edit, if it was typing."""
    before_typing: Setup | None = None
    """The setup before that typing began.

    A correction is judged against this, so that typing the 5 of "50" lowers nothing for good.
    """
    put_back: Setup | None = None
    """The setup before Clear or Remove, until the next edit."""

    def before_typing_in(self, names: tuple[str, ...]) -> Setup | None:
        """Return the setup from before typing began in these fields, or None if it is elsewhere."""
        return self.before_typing if self.typing_in == names else None

    def evaluate(
        self, event: Event, campaign: Campaign, typing: Texts
    ) -> tuple[Self, CampaignAnswer, CampaignAnswer]:
        """Return the updated phase, the result to show, and the form's reading.

        Until the result is applied, the last two are the same answer.
        """
        answer = evaluate_in_campaign(event, self.setup, campaign, typing)
        # The answer's setup is kept, since reading notes which dice each roll was made with.
        return replace(self, setup=answer.setup), answer, answer

    def why_not_applicable(self, answer: CampaignAnswer) -> str:
        """Return why the result cannot be applied yet, or "" if it can."""
        if participants.waits_for_a_pick(answer.event, answer.setup, answer.campaign):
            return "Tick who is in it."
        for each in answer.people:
            if each.is_saved and self.entry_id in each.member.results:
                return f"{each.label} has taken this result already."
        return applying.why_not_applicable(answer)

    def as_applied(self, entry: Entry) -> "Applied":
        """Return the `Applied` phase that this becomes once its result is logged as `entry`."""
        return Applied(
            replace(self.setup, dice={}, unticked=()),
            entry.repeats or entry.id,
            self.hazard,
            self.as_linked if self.is_players_result else None,
            undone_by=self.undone_by,
            link=entry.link,
        )

    def after_log_change(self, event: Event, campaign: Campaign) -> "Self | Applied":
        """Return the phase as applied if its result is now in the log, or else unchanged.

        That happens after Redo, or after Apply in another tab.
        """
        done = self.entry_id and history.find(campaign.standing, self.entry_id)
        return self.as_applied(done.entry) if done else self


@record
class Editing(_Unapplied):
    """The phase in which an event is being set up and rolled on this device."""

    def ready_to_edit(self, answer: CampaignAnswer, sparing: Collection[str] = ()) -> "Editing":
        """Return the phase to make an edit on, which forgets the result's id and its link.

        After an edit, it is no longer the result that was sent or undone.
        """
        return Editing(self.setup, hazard=self.hazard, undone_by=self.undone_by)

    def keys_to_roll(self, answer: CampaignAnswer, next_blow: CampaignAnswer) -> set[str]:
        """Return the keys of the people whom the Roll button would roll for."""
        waits = participants.waits_for_a_pick(answer.event, answer.setup, answer.campaign)
        return set() if waits else rolling.keys_waiting(answer)

    def record_in_log(
        self, answer: CampaignAnswer, old: Campaign, new: Campaign, entry: Entry
    ) -> Campaign:
        """Return `new`, with its difference from `old` logged under this entry."""
        return history.record(old, new, entry)


def _only_the_damage(each: PersonAnswer) -> PersonAnswer:
    """Return a person's answer with the damage and what is switched on, but no wounds yet."""
    if not (was := each.outcome):
        return each
    results = {"damage": was.results.get("damage")}
    switches = (f for f in each.role.shown if f.control == "switch" and not f.default)
    verdict = Verdict("").with_detail(*(f.label for f in switches if each.own.values[f]))
    return each._replace(outcome=Outcome(verdict, was.headline, results, pose=was.pose))


def _already_counted(each: PersonAnswer, member: Member) -> PersonAnswer:
    """Return a person's answer with an outcome that records the damage but changes no wounds."""
    if not (was := each.outcome) or not each.is_complete:
        return each
    damage = was.results["damage"]
    verdict = Verdict("stays as they are", f"{damage} damage, already counted", Severity.SAFE)
    results = {"damage": damage, "counted": True}
    outcome = Outcome(verdict, was.headline, results, {}, pose=was.pose)
    return each._replace(member=member, outcome=outcome)


@record
class Received(_Unapplied):
    """The phase for a result that a player sent, until the GM applies it.

    It keeps its id through every edit, so that it cannot be applied twice.
    """

    picks: Mapping[str, Pick] = field(default_factory=dict)
    """What the GM has picked where the player's numbers differ, by each question's id."""

    @property
    def link_marks(self) -> Texts:
        return {SENT: "yes"}

    def comparisons(self, campaign: Campaign) -> list[Comparison]:
        """Compare each member whom the result is for with the player's copy of them."""
        return comparing.compare(self.setup, self.as_linked or Setup(), self.picks, campaign)

    def questions(self, campaign: Campaign) -> list[tuple[Comparison, str]]:
        """List what the GM is asked: each a member, and `SHEET` or `WOUNDS` for what differs.

        The list is empty if a member has already taken this result.
        """
        comparisons = self.comparisons(campaign)
        if any(self.entry_id in each.mine.results for each in comparisons):
            return []
        return [(each, what) for each in comparisons for what in each.picks]

    def evaluate(
        self, event: Event, campaign: Campaign, typing: Texts
    ) -> tuple[Self, CampaignAnswer, CampaignAnswer]:
        """Return the updated phase, the result to show, and the form's reading.

        It uses the numbers that the GM has picked. Until they pick, a person shows only their
        damage.
        """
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
        """Return the phase to make an edit on, which is still the same player's result."""
        return replace(self, remarks=(), typing_in=(), before_typing=None, put_back=None)

    def keys_to_roll(self, answer: CampaignAnswer, next_blow: CampaignAnswer) -> set[str]:
        """Return no keys, since the app never rolls for a player's result."""
        return set()

    def why_not_applicable(self, answer: CampaignAnswer) -> str:
        """Return why the player's result cannot be applied yet, or "" if it can."""
        if any(self.needs_a_recipient(each, answer) for each in answer.people):
            return "Pick whom it is for."
        if not (answer.is_complete or answer.prompts or answer.held_up_by):
            return "Your numbers call for more dice. Type them."
        return answer.held_up_by or super().why_not_applicable(answer)

    def record_in_log(
        self, answer: CampaignAnswer, old: Campaign, new: Campaign, entry: Entry
    ) -> Campaign:
        """Return `new` with the result logged, and each sender's id kept as a member's alias.

        The entry also says which of the GM's numbers were replaced by the player's.
        """
        parts = (part for part in entry.parts if part.name)
        ids = {p.person.key: part.member for p, part in zip(answer.people, parts, strict=True)}
        new = comparing.with_aliases(new, ids, self.as_linked or Setup())
        replaced = filter(None, (each.what_was_replaced(old) for each in self.comparisons(old)))
        notes = [EntryPart(detail=text) for text in replaced]
        return history.record_merge(old, new, replace(entry, parts=(*entry.parts, *notes)))

    @staticmethod
    def needs_a_recipient(each: PersonAnswer, answer: CampaignAnswer) -> bool:
        """Return whether the GM must still say which member an unmatched sender is."""
        if each.is_saved or JOINS.name in each.member.sheet:
            return False
        return bool(participants.possible_recipients(each.numbered, answer.setup, answer.campaign))

    def with_sender(self, numbered: NumberedPerson, choices: Texts) -> Self:
        """Return the phase with a new unsaved member in this place, as the link gave them.

        `choices` are texts to add to their sheet. The GM's picks are cleared.
        """
        sender = self.member_in_the_link(numbered.person.key)
        texts = {**(sender.sheet if sender else {}), **choices}
        setup = self.setup.assign_unsaved(numbered.person, numbered.role.sheet.type, texts)
        return replace(self, setup=setup, picks={})

    def without_dead_and_removed(
        self, event: Event, campaign: Campaign, sparing: Collection[str] = ()
    ) -> Self:
        """Return the phase with each removed member replaced by the sender from the link.

        A player's result drops nobody, not even the dead.
        """
        phase, known = self, participants.with_the_unsaved(campaign, self.setup).by_id
        for numbered in self.setup.numbered_people(event):
            if numbered.person.id not in known:
                phase = phase.with_sender(numbered, {})
        return phase


@record
class Applied(_Phase):
    """The phase for a result that is in this log or another's. Its form is for the next blow."""

    link: str = ""
    """The result's link, which has its dice and its people as they were."""
    is_from_log: bool = False
    """Whether it was opened from the log, so that its rows say only what happened then.

    Otherwise they also say how people are now.
    """

    @property
    def link_marks(self) -> Texts:
        return {APPLIED: self.entry_id}

    @property
    def is_players_result(self) -> bool:
        return SENT in read_link(self.link).values

    def evaluate(
        self, event: Event, campaign: Campaign, typing: Texts
    ) -> tuple[Self, CampaignAnswer, CampaignAnswer]:
        """Return this phase, the applied result, and the form's reading for the next blow."""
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
        """Return an `Editing` phase for the next blow of the same event, without the dead.

        If a one-target event struck several at once, they are unticked. The ids in `sparing` stay
        in either case.
        """
        event, setup = answer.event, applying.next_setup(answer, self.setup)
        if event.one_at_a_time and len(setup.people) > 1:
            setup = participants.untick(event, setup, {p.id for p in setup.people} - set(sparing))
        next_blow = Editing(setup, hazard=self.hazard)
        return next_blow.without_dead_and_removed(event, answer.campaign, sparing)

    def keys_to_roll(self, answer: CampaignAnswer, next_blow: CampaignAnswer) -> set[str]:
        """Return the keys of everyone in the next blow, or none if it was applied elsewhere."""
        setup = next_blow.setup
        return {p.key for p in setup.people if answer.entry and p is not setup.placeholder}

    def why_not_applicable(self, answer: CampaignAnswer) -> str:
        return "That is applied already."

    def after_log_change(self, event: Event, campaign: Campaign) -> "Phase":
        """Return the phase as it was before Apply if its entry was undone, or else unchanged.

        The result gets its dice back, and uses the members as they are now.
        """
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
    """Return the campaign with the phase's result applied and logged. Refuse if it cannot be.

    A result that has been sent or received keeps its id. One that was taken back by "Undo this"
    gets a new id, and notes the first in `repeats`.
    """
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
