"""Draws the open row of someone who is in the event: their fields, their odds and their care."""

from collections.abc import Iterator, Sequence

from app.calculator.answer import PersonAnswer
from app.calculator.link_values import CARRIER_NUMBER
from app.events import applying
from app.events.seating import riders_can_go_on_foot
from app.formats.html import Html, Node, tag
from app.forms.fields import Section
from app.forms.kinds import NAME, SIDE
from app.games import load_game
from app.games.declare import JOINS
from app.games.outcomes import NO_OUTCOME
from app.screens.event.links import follow_up_link
from app.screens.event.page import EventPage, more_fold
from app.screens.roster import row_view
from app.views import dice, fields, odds
from app.views.actions import Do
from app.views.sections import blank_fields, fold, section_or_fold, section_view, what_is_set
from app.views.widgets import button, chip, working_view


def remove_button(page: EventPage, member_id: str, name: str) -> Html:
    """Draw the button that removes this person from the event."""
    return button(
        "Remove", page.screen.drop_person, member_id, "quiet", aria_label=f"Remove {name}"
    )


def open_row_body(page: EventPage, each: PersonAnswer) -> Iterator[Node]:
    """Draw the inside of a person's open row: care, fields, outcome, folds and buttons."""
    roster, member, key = page.roster, page.member_now(each), each.person.key
    form = page.form_of(each)
    # After Apply, a member's fields are for the next blow, and other people show no fields.
    in_next_blow = page.in_next_blow(each) if page.is_applied and member else None
    is_editable = bool(in_next_blow) or not page.is_applied
    visible = page.fields_in_view(in_next_blow or each)
    if member:
        yield row_view.care_view(roster, member)
    presets = () if member or each.is_saved else each.role.sheet.stats.presets
    section = Section("For the next blow" if in_next_blow else "", tuple(visible), presets)
    stats = is_editable and section_view(form, section)
    yield tag("div.stack", stats, id=f"stats-{key}")
    yield tag("div.stack", not page.is_applied and _carrier_choice(page, each), id=f"seats-{key}")
    yield tag(
        "div.stack", _fill_in_button(page, each), _outcome_view(page, each), id=f"outcome-{key}"
    )
    yield tag(
        "div.folds",
        _maths_fold(page, each),
        is_editable and _more_fields_fold(page, in_next_blow or each),
        id=f"folds-{key}",
    )
    yield (
        row_view.member_buttons(roster, member, page.answer.event.id)
        if member
        else _unsaved_footer(page, each)
    )


def _fill_in_button(page: EventPage, each: PersonAnswer) -> Node:
    """Draw a button that leads to a required blank field, if that field has no box in view.

    A blank on a saved member's sheet is one example.
    """
    need = each.outcome.need if each.outcome else None
    if not need or need.field in (*each.role.dice, *page.fields_in_view(each)):
        return None
    return button(f"Fill in {need.field.label}", Do.LEAD_TO, each.prefix + need.field.name)


def _outcome_view(page: EventPage, each: PersonAnswer) -> Node:
    """Draw a person's outcome in full: their odds, picture, dice, wounds and notes."""
    outcome = each.outcome or NO_OUTCOME
    forecast, picture = outcome.forecast, outcome.picture
    has_chart = not page.screen.context.browser.is_wide  # A desktop's stage has it.
    return [
        forecast and not forecast.is_past and odds.odds_view(forecast, has_chart=has_chart),
        (picture or each.role.sheet.picture(each.sheet.values)).large(),
        dice.overflow_faces_view(page.result_form(each), each.role.dice),
        tag("p.help", " ".join((*(f"{each}." for each in outcome.wounds), *outcome.notes))),
        len(page.answer.people) > 1 and follow_up_link(page, each),
    ]


def _maths_fold(page: EventPage, each: PersonAnswer) -> Node:
    """Draw the fold for one person's working, and for their odds as they were before the roll."""

    def content() -> Iterator[Node]:
        yield working_view(
            page.answer.part_about(each).working, load_game(page.answer.campaign.game)
        )
        if (
            each.outcome
            and (forecast := each.outcome.forecast)
            and forecast.is_past
            and forecast.dice.number
        ):
            yield tag("p.section-title", "The odds before the roll")
            yield odds.odds_view(forecast, has_chart=True)

    name = f"maths-{each.person.key}"
    return each.outcome and fold(page.roster.view_state, name, "Their maths", "", content())


def _more_fields_fold(page: EventPage, each: PersonAnswer) -> Node:
    """Draw the More fold, with the person's fields that are not already in view, if any."""
    form, visible = page.form_of(each), page.fields_in_view(each)
    sections: Sequence[Section] = each.role.folded
    if not each.is_saved:
        sheet = each.role.sections(each.own.values)[1:]
        sections = (Section("", (NAME, SIDE)), *sections, *sheet)
    hidden = [field for section in sections for field in section.fields if field not in visible]
    blow = "the next blow" if page.is_applied else "this blow"
    title = f"More for {blow}" if each.is_saved else "More about them"
    left_out = {*visible, *blank_fields(form, each.role.fields_left_out(each.own.values))}
    content = (section_or_fold(form, section, left_out) for section in sections)
    return bool(hidden) and fold(
        form.view_state, more_fold(each), title, what_is_set(form, hidden), content
    )


def _carrier_choice(page: EventPage, each: PersonAnswer) -> Iterator[Node]:
    """Draw the buttons that choose whom this person rides, if there is a choice.

    Anyone who can ride may ride any carrier in this event.
    """
    event, person = page.answer.event, each.person
    if CARRIER_NUMBER.name in person.texts:
        yield fields.fields_view(page.form_of(each), [CARRIER_NUMBER])
    if not event.carried or not each.role.sheet.can_ride:
        return
    carriers = {
        other.person.key: other.label
        for other in page.answer.people
        if not other.person.rides and other.person.key != person.key
    }
    if riders_can_go_on_foot(event) and carriers:
        carriers = {"": "Nobody", **carriers}
    if len(carriers) > 1:
        chips = [
            chip(label, page.screen.seat, f"{person.key}:{key}", pressed=key == person.rides)
            for key, label in carriers.items()
        ]
        yield tag(
            "div.field",
            tag("span.label", "Rides"),
            tag("div.chips", chips),
            role="group",
            aria_label=f"{each.label} rides",
        )


def _unsaved_footer(page: EventPage, each: PersonAnswer) -> Node:
    """Draw the foot of a typed-in person's row: whether they join the campaign, and Remove.

    Nothing is drawn for an applied result or a player's.
    """
    if page.is_applied or page.phase.is_players_result:
        return None
    answer, key = page.answer, each.person.key
    name = next((name for other, name in applying.people_joining(answer) if other is each), "")
    return tag(
        "div.row-foot",
        fields.field_view(page.form_of(each), JOINS),
        name not in ("", each.label) and tag("p.help", f"As {name}"),
        each.person != answer.setup.placeholder and remove_button(page, each.person.id, each.label),
        id=f"foot-{key}",
    )
