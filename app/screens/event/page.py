"""What an event's views are given to draw from, and who and what is in view."""

from typing import TYPE_CHECKING, Any, NamedTuple

from app.calculator.answer import PersonAnswer
from app.calculator.member import Member
from app.campaigns import members
from app.campaigns.model import Entry
from app.events import participants, recorded
from app.events.campaign_answer import CampaignAnswer
from app.events.editing import find_field
from app.events.phases import Applied, Phase
from app.forms.fields import Field, Fields
from app.forms.kinds import NAME, TITLE
from app.forms.reading import plain_setting
from app.games import load_game
from app.games.declare import JOINS
from app.screens.event.folds import CHANGING, MORE_HAZARDS
from app.screens.roster.forms import Roster
from app.views.form import Form
from app.views.numbers import fields_on_chips
from app.views.panel import about_panel
from app.views.sections import folds_around, what_is_set

if TYPE_CHECKING:
    from app.screens.event.screen import EventScreen


def people_shown(answer: CampaignAnswer) -> tuple[PersonAnswer, ...]:
    """Return the people in the event, or nobody while it waits for a member to be ticked."""
    waits = participants.waits_for_a_pick(answer.event, answer.setup, answer.campaign)
    return () if waits else answer.people


def opened_keys(answer: CampaignAnswer, open_row: str) -> list[str]:
    """List the key of the person whose row is open, or nothing if they are not in the event."""
    shown = people_shown(answer) if open_row else ()
    return [each.person.key for each in shown if each.person.id == open_row]


def members_listed(answer: CampaignAnswer, next_blow: CampaignAnswer) -> list[Member]:
    """List everyone who has a row: the campaign's members, then people who were typed in.

    Of the typed-in, those who will join come first, since Apply puts them straight after the saved
    members.
    """
    saved, placeholder = answer.campaign.by_id, next_blow.setup.placeholder
    hidden = {placeholder and placeholder.id} - {each.person.id for each in people_shown(answer)}
    typed_in = {**answer.setup.unsaved_by_id, **next_blow.setup.unsaved_by_id}
    unsaved = [m for m in typed_in.values() if m.id not in saved and m.id not in hidden]

    def will_not_join(member: Member) -> bool:
        return plain_setting(JOINS, member.sheet.get(JOINS.name, "")) == "no"

    unsaved.sort(key=will_not_join)
    listed = [*saved.values(), *unsaved]
    carriers = {each.key: each.id for each in answer.setup.people}
    for member in unsaved:  # A vehicle that is typed in stands above the members who are in it.
        riders = {p.id for p in answer.setup.people if carriers.get(p.rides) == member.id}
        if first := next((each for each in listed if each.id in riders), None):
            listed.remove(member)
            listed.insert(listed.index(first), member)
    return listed


def members_beside_stage(answer: CampaignAnswer, next_blow: CampaignAnswer) -> list[Member]:
    """List everyone who has a row, except typed-in people who are in the event.

    It is for a screen with a stage, which shows such a person in place of a row.
    """
    staged = {each.person.id for each in people_shown(answer)} - answer.campaign.by_id.keys()
    return [member for member in members_listed(answer, next_blow) if member.id not in staged]


def default_row(answer: CampaignAnswer) -> str:
    """Return the id of the row to open by default, or "" for none.

    That is the first typed-in person whose required numbers are still blank.
    """
    for each in people_shown(answer):
        if not each.is_saved and each.role.sheet.missing(each.sheet.values):
            return each.person.id
    return ""


class EventPage(NamedTuple):
    """Everything that the views need to draw an event's screen once."""

    screen: "EventScreen"
    phase: Phase
    answer: CampaignAnswer
    next_blow: CampaignAnswer
    """What the form's boxes are for. It is `answer` until that is applied.

    After Apply it is the next occurrence of the event, read but not resolved.
    """
    roster: Roster
    is_solo: bool
    """Whether the screen shows one person on a stage, in place of the list of members."""

    @property
    def staged_person(self) -> PersonAnswer | None:
        """Return the first person in the event, whom a one-person screen shows, or None."""
        return next(iter(people_shown(self.answer)), None)

    @property
    def unfolded_fields(self) -> Fields:
        """Return the fields that are normally folded away, but stay in view above a roster."""
        return () if self.is_solo else self.answer.event.over_a_roster

    def is_a_member(self, each: PersonAnswer) -> bool:
        """Return whether this person is now a member of the campaign, with a readable sheet.

        Someone who joined through Apply counts. The applied result still has them as typed in, but
        their row shows them as they are now.
        """
        return bool(self.member_now(each)) and (each.is_saved or self.is_applied)

    @property
    def shared_form(self) -> Form:
        """Return the form for the event's own fields, such as the height of a fall."""
        return Form(self.roster.view_state, *self.next_blow.shared)

    @property
    def is_applied(self) -> bool:
        return isinstance(self.phase, Applied)

    @property
    def same_roll_in_log(self) -> Entry | None:
        """Return the log entry that already records this same roll, or None.

        A player's result never matches: it is known by its id, and may well have the same dice as
        their last.
        """
        return None if self.phase.is_players_result else recorded.same_roll_in_log(self.answer)

    @property
    def hazard_has_changed(self) -> bool:
        """Return whether the hazard's fields now differ from those of the applied result."""
        own = self.answer.event.fields.keys() - load_game(self.answer.campaign.game).settings.keys()
        was = self.answer.setup.texts
        return any(was.get(n) != text for n, text in self.phase.setup.texts.items() if n in own)

    @property
    def is_unfinished(self) -> bool:
        """Return whether one of the event's own fields is invalid, or is needed and blank.

        Such fields must not be folded away.
        """
        return bool(self.answer.scene.need or self.answer.shared.refused)

    @property
    def aim_above(self) -> Fields:
        """Return the fields for where and how hard a blow lands, if there is just one target.

        They are then drawn above the roster, and not in the target's row.
        """
        return self.answer.event.aim if len(self.answer.people) == 1 else ()

    def member_now(self, each: PersonAnswer) -> Member | None:
        """Return the campaign's present member for this person, or None if absent or unreadable."""
        return members.find_readable(self.roster.campaign, each.person.id)

    def in_next_blow(self, each: PersonAnswer) -> PersonAnswer | None:
        """Return this person as they are in the next blow, or None if not in it, as when dead.

        They keep their present number, so their fields keep their names.
        """
        found = (other for other in self.next_blow.people if other.person.key == each.person.key)
        other = next(found, None)
        return other and other._replace(numbered=each.numbered._replace(person=other.person))

    def form_of(self, each: PersonAnswer) -> Form:
        """Return the form that this person's boxes show. After Apply, it is the next blow's."""
        if not self.is_applied:
            return self.result_form(each)
        if not (other := self.in_next_blow(each)):
            return self.result_form(each)._replace(states={})
        own = {**other.sheet.states, **other.own.states}
        states = {each.prefix + name: state for name, state in own.items()}
        return self.result_form(other)._replace(states=states)

    def result_form(self, each: PersonAnswer) -> Form:
        """Return this person's form as it is in the result on screen, even after Apply."""
        view_state, states = self.roster.view_state, self.answer.states
        return Form(view_state, each.own.values, states, each.prefix, each.person.key)

    def unshown_fields_text(self, each: PersonAnswer) -> str:
        """Describe what is set for this person in this blow and is not otherwise on screen.

        It leaves out their dice, the fields above the roster, and whatever their verdict mentions.
        """
        if not each.person.texts:
            return ""
        said_elsewhere = (
            *(fields_on_chips(self.answer.event) if self.is_solo else ()),
            *each.role.dice,
            *self.aim_above,
            *(each.outcome.fields_mentioned if each.outcome else ()),
        )
        own = [
            f
            for f in each.role.own_fields
            if f.name in each.person.texts and f not in said_elsewhere
        ]
        return what_is_set(self.result_form(each), own)

    def fields_in_view(self, each: PersonAnswer) -> list[Field[Any]]:
        """List the fields that a person's open row shows outside its More fold.

        A saved member's stats are left out, because those are changed in their editor.
        """
        role, values = each.role, each.own.values
        shown = [field for field in role.shown if field not in self.aim_above]
        if each.is_saved:
            return [field for field in shown if field in (*role.own_fields, *role.sheet.switches)]
        # Whoever follows a hazard's link is a player, whose result needs a name.
        name = [NAME] if values[TITLE] or self.answer.campaign.members else []
        stats = role.sections(values)[0].fields
        return list(dict.fromkeys([*name, *stats, *role.calls_for(values), *shown]))


def more_fold(each: PersonAnswer) -> str:
    """Return the name of the More fold in this person's open row."""
    return f"more-{each.person.key}"


def what_to_open(page: EventPage, name: str) -> tuple[str, list[str]]:
    """Return the id of the row (or "") and the folds to open to make the named field visible."""
    field, whose = find_field(page.answer, name) or (None, None)
    if not field or field.roll or (whose and field in (*whose.role.dice, *page.aim_above)):
        return "", []
    if not whose:
        panel = "" if field in page.unfolded_fields else page.screen.panel_with(field)
        form = [CHANGING, MORE_HAZARDS] if page.answer.event.weapon_damage else [CHANGING]
        return "", [panel] if panel else form
    inner = folds_around(whose.role.sections(whose.own.values), field)
    if page.is_solo and not whose.is_saved:
        is_asked = name in (
            whose.prefix + f.name for f in whose.role.fields_on_stage(whose.own.values)
        )
        return "", [] if is_asked else [about_panel(whose), *inner]
    is_in_view = any(each.name == field.name for each in page.fields_in_view(whose))
    return whose.person.id, [] if is_in_view else [more_fold(whose), *inner]
