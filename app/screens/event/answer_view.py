"""An event's answer: everyone's row, and what can be done with it."""

from collections.abc import Sequence

from app.campaigns import history, members
from app.campaigns.model import Campaign, Entry
from app.events import applying, editing, seating, states
from app.events.budget import within_budget
from app.events.states import Applied, State, form_of
from app.formats.html import Html, Node, tag
from app.formats.links import APPLIED, write_link
from app.forms.kinds import NOTE
from app.games import load_game
from app.screens.event import notices_view as event_notices
from app.screens.event import person_view as person
from app.screens.event.news_view import can_roll
from app.screens.event.person_view import PersonRow
from app.views import dice, log, odds
from app.views.actions import Do
from app.views.ailing import turn_is_due
from app.views.fields import Form, ViewState
from app.views.parts import Exposed, button, opener, ruling_mark

MATHS = "maths"


def people_shown(state: State, view_state: ViewState, *, embedded: bool) -> list[PersonRow]:
    answer, form = state.answer, form_of(state)
    opened = {each.person.key for each in answer.people if person.is_open(view_state, answer, each)}
    afforded = within_budget(answer.people, opened)
    can_apply = not (embedded or isinstance(state, Applied))
    joining = {each.person.key: name for each, name in applying.joining(form) if can_apply}
    changed = states.changed_since(state)
    shown: list[PersonRow] = []
    for each, editable in zip(answer.people, form.people, strict=True):
        key, forecast = each.person.key, each.outcome and each.outcome.forecast
        own = Form(view_state, editable.own.values, form.states, each.prefix, key)
        shown.append(
            PersonRow(
                answer,
                each,
                editable,
                own,
                own._replace(values=each.own.values, states=answer.states)
                if answer is not form
                else None,
                key in opened,
                odds.chances_of(forecast) if forecast and key in afforded else None,
                waits=bool(forecast) and key not in afforded,
                has_focus=not shown and key in afforded,
                joins_as=joining.get(key, ""),
                embedded=embedded,
                since=_now(answer.campaign, each.person.id) if each.person.id in changed else "",
            )
        )
    return shown


def _now(campaign: Campaign, member_id: str) -> str:
    member = campaign.by_id.get(member_id)
    if not member or members.fault_of(campaign, member):
        return "" if member else "Since removed."
    says, detail, *_ = members.condition_of(campaign, member).verdict
    return f"Now: {'. '.join(filter(None, (says.removeprefix('is '), detail)))}."


def answer_view(
    state: State,
    view_state: ViewState,
    people: Sequence[PersonRow],
    follows: Entry | None,
    *,
    embedded: bool,
) -> Html:
    answer, form = state.answer, form_of(state)
    scene, game = answer.scene, load_game(answer.campaign.game)
    shared = Form(view_state, form.shared.values, form.states)
    past = shared._replace(states=answer.states) if answer is not form else None
    boxes, note = answer.event.dice, answer.shared.values[NOTE]
    parts = state.entry.parts if isinstance(state, Applied) and state.logged else None
    maths = view_state.folds.get(MATHS, False) and bool(scene.title)
    return tag(
        "div.answer-column",
        tag(
            "div.stack",
            bool(scene.notes) and tag("p.scene-notes", " ".join(scene.notes)),
            id="scene-notes",
        ),
        tag(
            "div.stack",
            any(not (past or shared).state(field).hidden for field in boxes)
            and tag(
                "div.shared-dice",
                tag("p.label", "One roll for everyone"),
                dice.boxes(shared, past, boxes, ""),
                dice.notes(shared, past, boxes),
            ),
            id="shared-dice",
        ),
        tag(
            "ul.rows", [person.row_view(each) for each in people], id="people", aria_label="People"
        ),
        tag(
            "div.stack",
            embedded and bool(note) and tag("p.scene-notes", note),
            _follows(state, follows),
            _marks(state),
            not embedded and event_notices.unlike_the_table(state),
            id="marks",
        ),
        tag("div.links", _links(state, view_state, embedded=embedded), id="links"),
        tag(
            "div.stack",
            maths and tag("div.panel", log.parts_view(parts or answer.parts, game)),
            id=MATHS,
        ),
        Exposed("", scene.results).rest(),
        id="answer",
    )


def _follows(state: State, entry: Entry | None) -> Node:
    """For whoever meant to correct a die of the event that they had just applied."""
    campaign = state.answer.campaign
    if not entry or isinstance(state, Applied) or not history.find(campaign.done[-1:], entry.id):
        return None
    link = write_link(state.answer.route, {APPLIED: entry.id})
    return tag(
        "p.scene-notes",
        "This is a new event. ",
        tag("a", "See the last one, to undo it.", href=link),
    )


def _marks(state: State) -> Node:
    """The rulings that were changed, or that decided much."""
    answer = state.answer
    rulings, game = answer.shared.values.rulings, load_game(answer.campaign.game)
    decisive = {each.outcome.decisive for each in answer.people if each.outcome}
    marked = [r for r in game.adjustable.values() if r in decisive or r in rulings.changed]
    marks = [ruling_mark(ruling, ruling.label(rulings[ruling])) for ruling in marked]
    return bool(marks) and tag("div.marks", tag("span.help", "Our ruling"), marks)


def _links(state: State, view_state: ViewState, *, embedded: bool) -> Node:
    answer, form = state.answer, form_of(state)
    event, has_results = answer.event, bool(answer.scene.title)
    someone = (
        "Someone" if event.needs_someone and seating.riders_can_lead(event) else event.role.noun
    )
    maths_open = view_state.folds.get(MATHS, False)
    return [
        editing.has_rolled(form) and button("Roll again", Do.ROLL_AGAIN, style="quiet"),
        isinstance(state, Applied)
        and can_roll(form)
        and turn_is_due(answer.campaign)
        and button("Roll", Do.ROLL, style="quiet"),
        has_results
        and opener(
            "Hide the maths" if maths_open else "Show the maths",
            MATHS,
            is_open=maths_open,
            style="quiet",
        ),
        has_results and button("Copy", Do.COPY_RESULT, style="quiet"),
        has_results and not embedded and button("Save", Do.NAME_HAZARD, style="quiet"),
        embedded and not answer.people and button(f"+ {someone}", Do.ADD_PERSON, style="quiet"),
        not embedded and button("Share", Do.SHARE, style="quiet"),
        not embedded
        and [
            button(f"+ {someone}", Do.ADD_PERSON, style="quiet"),
            [
                button(f"+ {role.noun}", Do.ADD_PERSON, "carried", "quiet")
                for role in event.roles[1:]
            ],
            button("Clear", Do.CLEAR, style="quiet"),
        ],
    ]
