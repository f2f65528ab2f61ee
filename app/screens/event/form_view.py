"""Draws what is above the roster: saved hazards, and the event's fields or a summary of them."""

from app.campaigns.hazard_names import place_of
from app.campaigns.hazards import secret_of
from app.campaigns.model import Hazard
from app.events.hazards import answer_for
from app.formats.html import Html, Node, aria, html, tag
from app.forms.fields import Values
from app.forms.kinds import NOTE, TITLE
from app.forms.reading import read_fields
from app.screens.event import roster_view
from app.screens.event.folds import CHANGING, MORE_HAZARDS
from app.screens.event.page import EventPage
from app.screens.roster.forms import next_turn_button
from app.views import dice, fields
from app.views.event_form import event_fields, set_in_panels
from app.views.sentence import sentence
from app.views.widgets import button, fold_button

HAZARDS_IN_A_LINE = 3
WEAPONS_IN_A_LINE = 5


def saved_hazards(page: EventPage) -> list[Hazard]:
    """List the campaign's saved hazards that are for this kind of event."""
    return [each for each in page.answer.campaign.hazards if each.event == page.answer.event.id]


def form_view(page: EventPage) -> Html:
    """Draw the event's setup: its hazards or weapons, its own fields, and any shared dice."""
    event, folds, saved = page.answer.event, page.roster.view_state.folds, saved_hazards(page)
    top: Node
    if page.phase.is_players_result:
        top, has_fields = _hazard_summary(page, None), False
    elif event.weapon_damage and (saved or page.shared_form.values[TITLE]):
        has_fields = folds.get(MORE_HAZARDS, False)
        top = _weapon_chips(page, saved, is_open=has_fields)
    elif page.shared_form.values[TITLE]:
        has_fields = folds.get(CHANGING, False) or page.is_unfinished
        top = _hazard_summary(page, fold_button("Change", CHANGING, is_open=has_fields))
    else:
        top, has_fields = _hazard_chips(page, saved), True
    return tag(
        "div.setup",
        tag("div.stack", top, id="hazards"),
        tag("div.stack", has_fields and _event_fields(page), id="fields"),
        tag("div.stack", not page.is_solo and _shared_dice(page), _aim_line(page), id="aim"),
        id="setup",
    )


def _event_fields(page: EventPage) -> Node:
    """Draw the event's own fields. Over a roster, a line then says what is set in the panels."""
    event, form = page.answer.event, page.shared_form
    said = "" if page.is_solo else set_in_panels(event, form, page.unfolded_fields)
    return [event_fields(event, form, page.unfolded_fields), tag("p.help", said, id="what-is-set")]


def _hazard_summary(page: EventPage, change: Node) -> Html:
    """Draw the title, description and notes of the hazard in use, or of a player's result.

    `change` is the button that opens the hazard's fields, or None for a player's result.
    """
    answer, values, hazard = page.answer, page.shared_form.values, page.phase.hazard
    if page.is_applied and hazard and page.hazard_has_changed:
        answer = answer_for(hazard, answer.campaign)  # It says what Roll would now do.
    secret = secret_of(hazard) if hazard else ""
    sender: Node = None
    if change:
        leave = button(
            "×", page.screen.leave_hazard, style="quiet", aria_label=f"Leave {values[TITLE]}"
        )
    else:
        from app.screens.event.sent_view import sent_result_view

        sender = sent_result_view(page)
        leave = button("×", page.screen.clear, style="quiet", aria_label="Leave this result")
    return tag(
        "div.hazard",
        tag("div.hazard-buttons", change, leave),
        tag("h2", values[TITLE] or answer.scene.title),
        answer.scene.title and tag("p", sentence(answer)),
        sender,
        values[NOTE] and tag("p.help", values[NOTE]),
        secret and tag("p.secret", f"Secret: {secret}"),
    )


def _hazard_chip(page: EventPage, hazard: Hazard, saved: list[Hazard]) -> Html:
    """Draw the small button that uses one saved hazard.

    Under the title it gives the place if another hazard has that title, or else a weapon's damage.
    """
    event, in_use = page.answer.event, page.phase.hazard
    has_a_namesake = sum(each.title == hazard.title for each in saved) > 1
    below = place_of(hazard) if has_a_namesake else ""
    if event.weapon_damage and not below:
        blank = Values(page.shared_form.values.units, {})
        below = event.weapon_damage(
            read_fields(tuple(event.fields.values()), hazard.texts, blank).values
        )
    return button(
        [tag("span", hazard.title), " ", below and tag("small", below)],
        page.screen.use_hazard,
        hazard.id,
        "chip",
        aria_pressed=aria(in_use is not None and in_use.id == hazard.id),
    )


def _hazard_chips(page: EventPage, saved: list[Hazard]) -> Node:
    """Draw a line of buttons for the saved hazards, with any that do not fit under More."""
    chips = [_hazard_chip(page, hazard, saved) for hazard in saved[: HAZARDS_IN_A_LINE + 1]]
    if len(saved) <= HAZARDS_IN_A_LINE + 1:
        return bool(chips) and tag("div.line", chips)
    is_open = page.roster.view_state.folds.get(MORE_HAZARDS, False)
    rest = (_hazard_chip(page, hazard, saved) for hazard in saved[HAZARDS_IN_A_LINE:])
    more = fold_button("More", MORE_HAZARDS, is_open=is_open, style="chip opener")
    return [tag("div.line", chips[:-1], more), is_open and tag("div.chips.rest", rest)]


def _weapon_chips(page: EventPage, saved: list[Hazard], *, is_open: bool) -> Node:
    """Draw a line of buttons for the saved weapons, with any that do not fit under More.

    If the weapon in use is not in the line, the More button names it. The page's event must have
    `weapon_damage`.
    """
    event, values, in_use = page.answer.event, page.shared_form.values, page.phase.hazard
    assert event.weapon_damage
    first, rest = saved[:WEAPONS_IN_A_LINE], saved[WEAPONS_IN_A_LINE:]
    is_in_line = in_use is not None and any(each.id == in_use.id for each in first)
    other = "" if is_in_line else values[TITLE] or event.weapon_damage(values)
    label = html(tag("span.opens", "More"), " ", other and tag("small", other))
    more = fold_button(
        label, MORE_HAZARDS, is_open=is_open, style="chip picked" if other else "chip"
    )
    return [
        tag("div.line", [_hazard_chip(page, hazard, saved) for hazard in first], more),
        is_open
        and [
            bool(rest)
            and tag("div.chips.rest", [_hazard_chip(page, each, saved) for each in rest]),
            bool(saved) and tag("div.links", roster_view.side_buttons(page)),
        ],
    ]


def _shared_dice(page: EventPage) -> Node:
    """Draw the boxes for dice that are rolled once for everyone, if the event has any."""
    boxes, form = page.answer.event.dice, page.shared_form
    past = form._replace(states=page.answer.states) if page.is_applied else None
    notes = dice.notes(form, boxes)
    about = [tag("p.label", "One roll for everyone"), dice.overflow_faces_view(past or form, boxes)]
    return any(not (past or form).state(field).hidden for field in boxes) and tag(
        "div.shared-dice",
        tag("div", notes if any(notes) else about),
        dice.boxes(form, past, boxes, ""),
    )


def _aim_line(page: EventPage) -> Node:
    """Draw the fields for where and how hard a blow lands, in an event with one target at a time.

    Such an event has no headings over its rows, so the Next turn button is drawn here.
    """
    answer = page.answer
    if not answer.event.one_at_a_time or page.phase.is_players_result:
        return None
    return tag(
        "div.aim",
        [fields.field_view(page.form_of(answer.people[0]), field) for field in page.aim_above],
        not page.is_solo and roster_view.has_turns(page) and next_turn_button(page.roster),
    )
