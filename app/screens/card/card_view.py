"""An event's card. What a reader needs fits its frame; the rest follows below."""

from typing import TYPE_CHECKING

from app.campaigns.model import Part, worst_first
from app.events import reader, rolling, sending
from app.events.answer import Answer
from app.events.budget import within_budget
from app.events.parameters import scene_fields
from app.formats.html import Html, Node, tag
from app.forms.kinds import NOTE, TITLE
from app.games import GAMES
from app.games.outcomes import Severity
from app.screens.card import person_view
from app.views import fields, log
from app.views.actions import Do
from app.views.fields import Form, ViewState
from app.views.marks import ruling_marks
from app.views.parts import button, notice, opener
from app.views.sentence import sentence
from app.views.shell import Bar

if TYPE_CHECKING:
    from app.screens.card.screen import CardScreen

CHANGE = "change"
_MATHS = "maths"


def usual_title(answer: Answer) -> str:
    return f"{answer.event.title} · {GAMES[answer.campaign.game].name}"


def signature(game_id: str) -> str:
    return f"{GAMES[game_id].short_name} · Hard Landing"


def title_bar(title: str, full_app: str, back: Node = None) -> Html:
    """`data-says` marks where static/card.js writes the link's words, before Python."""
    link = tag("a", "Open ↗", href=full_app, data_do=Do.OPEN_TAB, aria_label="Open in Hard Landing")
    return tag("div.card-title", back, tag("h1", title, data_says="title"), link, id="card-title")


def _frame(head: Html, line: Node, stats: Node, row: Node, note: str, rest: Node) -> Html:
    """The same parts asleep and awake, so that a box being typed in is never moved."""
    return tag(
        "div.wiki-card",
        head,
        tag("div.card-line", line, id="card-line"),
        tag("div.card-reader", tag("div", stats, id="card-stats"), row, id="card-reader"),
        tag("p.card-note", note, data_says="note", id="card-note"),
        tag("div.stack.card-rest", rest, id="card-rest"),
        id="card",
    )


def stand_in(blank: Answer) -> Html:
    """The card before Python, drawn by the build. static/card.js keeps the link's boxes."""
    stats = person_view.possible_stats(blank)
    line = tag("p", data_says="sentence")
    return _frame(title_bar(usual_title(blank), "#"), line, stats, tag("div.card-row"), "", None)


def stand_in_bar(blank: Answer) -> Bar:
    roll = _has_dice(blank) and button("Roll", Do.ROLL, style="primary")
    return Bar("Tap for your odds", signature(blank.campaign.game), roll)


def card(screen: "CardScreen", back: Node = None) -> Html:
    answer, view_state, remarks = screen.answer, screen.view_state, screen.phase.remarks
    values, own = answer.shared.values, reader.of(answer)
    afforded = within_budget(answer.people, {own.person.key})
    rows = {
        each.prefix: person_view.row(answer, view_state, each, has_odds=each.person.key in afforded)
        for each in answer.people
    }
    is_changing = view_state.folds.get(CHANGE, False)
    line = [
        tag("p", sentence(answer)),
        opener("Change", CHANGE, is_open=is_changing),
        tag("div.stack", [notice(each, urgent=True) for each in remarks], id="card-remarks"),
        tag("div.stack", is_changing and _form(answer, view_state), id=CHANGE),
    ]
    row, details = rows.pop(own.prefix)
    rest = [
        tag("p.help", " ".join(answer.scene.notes), id="card-scene"),
        tag("div.stack", ruling_marks(answer), id="card-marks"),
        details,
        [
            tag(
                "div.panel",
                rows[each.prefix].head,
                person_view.stats(answer, view_state, each),
                rows[each.prefix].details,
                id=f"card-person-{each.person.key}",
            )
            for each in answer.people
            if each is not own
        ],
        tag("div.stack", bool(answer.scene.title) and _working(screen), id=_MATHS),
    ]
    head = title_bar(values[TITLE] or usual_title(answer), screen.full_app, back)
    return _frame(head, line, person_view.stats(answer, view_state, own), row, values[NOTE], rest)


def _form(answer: Answer, view_state: ViewState) -> Node:
    event, form = answer.event, Form(view_state, answer.shared.values, answer.states)
    folded = [field for section in event.sections for field in section.fields]
    # A ruling or a title has no box, until a link gets it wrong.
    refused = [scene_fields(event, answer.campaign)[name] for name in answer.shared.refused]
    unboxed = [field for field in refused if field not in (*event.shown, *event.dice, *folded)]
    return [
        fields.fields_view(form, [*event.shown, *unboxed]),
        tag(
            "div.stack",
            [fields.section_view(form, section) for section in event.sections],
            id="card-options",
        ),
    ]


def _working(screen: "CardScreen") -> Node:
    answer, is_open = screen.answer, screen.folds.get(_MATHS, False)
    return [
        tag(
            "div.links",
            opener("The maths", _MATHS, is_open=is_open, style="quiet"),
            button("Copy", screen.copy_result, style="quiet"),
        ),
        is_open and log.maths_view(answer),
    ]


def _has_dice(answer: Answer) -> bool:
    return any(field.roll for field in (*answer.event.dice, *answer.event.role.dice))


def _send(screen: "CardScreen") -> Html:
    return button("Send to the GM", screen.send_result, style="primary two-lines", id="card-send")


def _buttons(screen: "CardScreen") -> Node:
    """Once the dice are in, sending them is what is left to do."""
    answer, has_rolled = screen.answer, bool(rolling.rolled_for(screen.answer))
    if sending.can_send(answer):
        again = has_rolled and button("Roll again", screen.roll_again, style="two-lines")
        return [again, _send(screen)]
    waits = any(rolling.to_roll(answer, rolling.waiting(answer)))
    if has_rolled and not waits:
        return button("Roll again", screen.roll_again, style="primary")
    return _has_dice(answer) and button("Roll", screen.roll, style="primary", disabled=not waits)


def bar(screen: "CardScreen") -> Bar:
    answer, view_state = screen.answer, screen.view_state
    for each in answer.people:
        if person_view.is_asked_their_name(answer, view_state, each):
            return Bar(buttons=[person_view.name_box(answer, view_state, each), _send(screen)])
    buttons = _buttons(screen)
    prompt, name = next(iter(answer.prompts), ("", ""))
    if answer.is_held_up:
        return Bar("No answer yet", prompt, buttons, Severity.GRAVE, leads_to=name)
    told = worst_first(
        Part.of(each.label, each.outcome.verdict)
        for each in answer.people
        if each.outcome and each.outcome.verdict.severity
    )
    if not told:
        return Bar(prompt or "Roll, or type your dice", "", buttons, leads_to=name)
    return Bar(told[0].headline, prompt, buttons, told[0].gravity, leads_to=name)
