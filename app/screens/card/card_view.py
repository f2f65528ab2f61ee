"""Draws an event's card. The stage and the reader's numbers fit its iframe; the rest is below."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from app.calculator import rolling
from app.calculator.answer import PersonAnswer
from app.calculator.budget import keys_within_budget
from app.calculator.link_values import scene_fields
from app.events import reader, sending
from app.events.campaign_answer import CampaignAnswer
from app.formats.html import Html, Node, class_names, tag
from app.forms.kinds import NAME, NOTE, TITLE
from app.games import GAMES
from app.games.outcomes import Severity
from app.views import dice, fields, numbers, stage
from app.views.actions import Do
from app.views.event_form import event_fields
from app.views.form import Form, ViewState
from app.views.marks import ruling_marks
from app.views.panel import LADDER, MATHS, about_panel, panel_button
from app.views.sentence import sentence
from app.views.shell import Bar
from app.views.widgets import button, fold_button, notice

if TYPE_CHECKING:
    from app.screens.card.screen import CardScreen

CHANGE = "change"
"""The name of the fold that holds the event's own fields."""
LONG_NOTE = 100
"""A note with more characters than this is styled as a long one."""
_INVITATION = "How would you fare?"


def usual_title(answer: CampaignAnswer) -> str:
    """Return the title for a card that has none of its own: the event's name and the game's."""
    return f"{answer.event.title} · {GAMES[answer.campaign.game].name}"


def signature(game_id: str) -> str:
    """Return the credit line for a card's bottom bar: the game's short name and the site's."""
    return f"{GAMES[game_id].short_name} · Hard Landing"


def title_bar(title: str, full_app_link: str, back: Node = None, change: Node = None) -> Html:
    """Draw a card's title, any Back and Change buttons, and its link to the full app.

    `data-says` marks where static/stage.js writes the link's words before Python has loaded.
    """
    link = tag(
        "a", "Open ↗", href=full_app_link, data_do=Do.OPEN_TAB, aria_label="Open in Hard Landing"
    )
    heading = tag("h1", title, data_says="title")
    return tag("div.card-title", back, heading, change, link, id="card-title")


def _card_layout(
    head: Html, note: str, on_stage: Node, form: Node, boxes: Node, rest: Node, style: str = ""
) -> Html:
    """Arrange the pieces of an event's card into the whole card.

    The layout is the same before and after Python loads, so a box being typed in never moves.
    """
    fields_box = tag("div.stack", form, id=CHANGE)
    top = tag(
        "div.card-top",
        head,
        tag(
            "p.card-note",
            note,
            classes="long" * (len(note) > LONG_NOTE),
            data_says="note",
            id="card-note",
        ),
        [fields_box, on_stage] if "calculator" in style else [on_stage, fields_box],
        tag("div.stack", boxes, id="card-stats"),
        classes=style,
        id="card-top",
    )
    return tag("div.wiki-card", top, tag("div.stack.card-rest", rest, id="card-rest"), id="card")


def _form_of(answer: CampaignAnswer, view_state: ViewState, each: PersonAnswer | None) -> Form:
    """Return the form for one person's fields, or for the event's own if `each` is None."""
    if not each:
        return Form(view_state, answer.shared.values, answer.states)
    return Form(view_state, each.own.values, answer.states, each.prefix, each.person.key)


def card_before_python(blank: CampaignAnswer) -> Html:
    """Draw the card that is shown until Python has loaded. The build calls this.

    It has every possible box, and static/card.js keeps those that the link needs.
    """
    each = reader.readers_answer(blank)
    states = {name: state for name, state in blank.states.items() if not state.hidden}
    form = _form_of(blank, ViewState(metric=False), each)._replace(states=states)
    boxes = numbers.boxes_in_a_line(form, reader.possible_boxes(each.role), about_panel(each))
    head = title_bar(usual_title(blank), "#", change=fold_button("Change", CHANGE, is_open=False))
    return _card_layout(head, "", stage.stage_before_python(), None, boxes, None)


def bar_before_python(game_id: str) -> Bar:
    """Return the bottom bar that a card shows until Python has loaded."""
    return Bar(
        _INVITATION, signature(game_id), button("Roll", Do.ROLL, style="primary steady", id="roll")
    )


def card(screen: "CardScreen", back: Node = None) -> Html:
    """Draw an event's whole card. `back` is the button that returns to a place's list."""
    answer, view_state = screen.answer, screen.view_state
    values, the_reader = answer.shared.values, reader.readers_answer(answer)
    afforded = keys_within_budget(answer.people, {the_reader.person.key})

    def form(each: PersonAnswer | None) -> Form:
        return _form_of(answer, view_state, each)

    def set_under_more(each: PersonAnswer) -> Html:
        on_chips = numbers.fields_on_chips(answer.event) if each is the_reader else ()
        said = numbers.set_under_more(form(each), each, (), on_chips)
        return tag("p.help", said, id=f"set-{each.person.key}")

    def someone_else(each: PersonAnswer) -> Html:
        key = each.person.key
        own_dice = () if key == the_reader.person.rides else each.role.dice
        boxes = [
            dice.boxes(form(each), None, own_dice, each.label),
            dice.notes(form(each), own_dice),
        ]
        theirs = stage.stage(
            answer, each, boxes, name=each.label, has_odds=key in afforded, key=key
        )
        return tag(
            "div.stack",
            theirs,
            numbers.boxes(form(each), each),
            set_under_more(each),
            id=f"other-{key}",
        )

    boxes = dice.stage_boxes_view(answer, the_reader, lambda each: (form(each), None))
    name = the_reader.label if len(answer.people) > 1 else the_reader.sheet.values[NAME]
    on_stage = stage.stage(
        answer,
        the_reader,
        boxes,
        name=name,
        terms="" if screen.is_calculator else sentence(answer),
        limits=screen.limits_for(the_reader, form(None)),
    )
    is_changing = view_state.folds.get(CHANGE, False) and not screen.is_calculator
    changes = [
        [notice(remark, urgent=True) for remark in screen.phase.remarks],
        (is_changing or screen.is_calculator) and _event_fields(screen, form(None)),
    ]
    notes = the_reader.outcome.notes if the_reader.outcome else ()
    what_ifs = numbers.what_if_chips(answer.event, form(None), form(the_reader), the_reader)
    rest = [
        tag("div.chips.what-ifs", what_ifs, id="what-ifs"),
        set_under_more(the_reader),
        tag("div", stage.all_the_faces(answer, the_reader), id="card-faces"),
        tag("p.help", " ".join((*notes, *answer.scene.notes)), id="card-scene"),
        tag("div.stack", ruling_marks(answer, has_a_stage=True), id="card-marks"),
        [someone_else(each) for each in answer.people if each is not the_reader],
        tag("div.links", _action_buttons(screen), id="links"),
        tag("div", screen.open_panel and _panel(screen, form), id="panel"),
    ]
    change = not screen.is_calculator and fold_button("Change", CHANGE, is_open=is_changing)
    head = title_bar(values[TITLE] or usual_title(answer), screen.full_app_link, back, change)
    styles = {
        "calculator": screen.is_calculator,
        "changing": is_changing,
        "sending-result": screen.is_sending,
        "with-fold-panel": screen.open_panel,
    }
    style = class_names(styles)
    return _card_layout(
        head,
        values[NOTE],
        on_stage,
        changes,
        numbers.boxes(form(the_reader), the_reader),
        rest,
        style,
    )


def _event_fields(screen: "CardScreen", form: Form) -> Node:
    """Draw the event's own fields, which a card shows after a tap on Change."""
    answer, event = screen.answer, screen.event
    folded = [field for section in event.sections for field in section.fields]
    # A ruling or a title has no box, until a link gets it wrong.
    refused = [scene_fields(event, answer.campaign)[name] for name in answer.shared.refused]
    unboxed = tuple(f for f in refused if f not in (*event.shown, *event.dice, *folded))
    return tag(
        "div.stack",
        event_fields(event, form, unboxed, has_options=bool(screen.options)),
        id="fields",
    )


def _action_buttons(screen: "CardScreen") -> Node:
    """Draw the buttons for the ladder and The maths, and Copy."""
    question, view_state = screen.event.question, screen.view_state
    return [
        question and panel_button(view_state, question.short, LADDER),
        bool(screen.answer.scene.title)
        and [
            panel_button(view_state, "The maths", MATHS),
            button("Copy", screen.copy_result, style="quiet"),
        ],
    ]


def _panel(screen: "CardScreen", form_of: Callable[[PersonAnswer | None], Form]) -> Node:
    from app.screens.panels import panel_view

    is_in_the_bar = any(map(screen.is_asked_their_name, screen.answer.people))
    return panel_view(screen, form_of, in_view=(NAME,) if is_in_the_bar else ())


def _name_box(screen: "CardScreen", each: PersonAnswer) -> Html:
    """Draw the box that asks for a person's name before their result is sent."""
    form = _form_of(screen.answer, screen.view_state, each)
    label = "Your name" if each is reader.readers_answer(screen.answer) else f"{each.label}'s name"
    box = fields.text_input(form, NAME, form.text(NAME), aria_label=label, placeholder=label)
    return tag("div.card-name", box, id=f"field-{form.ids(NAME).id}")


def bar(screen: "CardScreen") -> Bar:
    """Return a card's bottom bar: its headline or what is missing, with Send and Roll.

    While Send is waiting for a name, the bar has only the name box and Send.
    """
    answer = screen.answer
    send = button("Send to the GM", screen.send_result, style="send", id="card-send")
    for each in filter(screen.is_asked_their_name, answer.people):
        return Bar(buttons=[_name_box(screen, each), send])
    rolls = rolling.has_dice(answer) and screen.roll_button(rolls_again=True)
    buttons = [sending.can_send(answer) and send, rolls]
    if answer.refusals:
        prompt, name = answer.refusals[0]
        return Bar("No answer yet", prompt, buttons, Severity.GRAVE, leads_to=name)
    if need := answer.scene.need:
        return Bar(need.says, "", buttons, leads_to=need.field.name)
    headline = answer.scene.title if answer.is_complete else _INVITATION
    return Bar(headline, signature(answer.campaign.game), buttons)
