"""A person's fields under the stage: the few that an answer needs, what-ifs, and More."""

from typing import Any

from app.calculator.answer import PersonAnswer
from app.calculator.link_values import CARRIER_NUMBER
from app.formats.html import Html, Node, aria, tag
from app.formats.links import write_query
from app.forms.fields import Field, Fields, Section
from app.forms.kinds import NAME
from app.forms.reading import read_text, same_value
from app.games.declare import Event, WhatIf
from app.views import fields
from app.views.actions import Do
from app.views.form import Form
from app.views.panel import about_panel
from app.views.sections import blank_fields, presets_view, section_or_fold, what_is_set
from app.views.widgets import button, fold_button


def _more_is_open(form: Form, each: PersonAnswer) -> bool:
    return form.view_state.folds.get(about_panel(each), False)


def _fields_in_view(form: Form, each: PersonAnswer) -> Fields:
    """Return the fields that show under the stage for this person.

    There are none while More is open, since its panel covers them and so holds them itself.
    """
    return () if _more_is_open(form, each) else each.role.fields_on_stage(each.own.values)


def boxes_in_a_line(form: Form, asked: Fields, fold: str, *, is_open: bool = False) -> Html:
    """Draw the `asked` fields in one line, with a More button that opens or closes `fold`."""
    more = fold_button("More", fold, is_open=is_open, aria_label="More about them")
    return tag("div.numbers", fields.fields_view(form, asked), more, id=f"numbers-{form.owner}")


def boxes(form: Form, each: PersonAnswer) -> Node:
    """Draw a person's presets and main fields under the stage, with the More button."""
    asked, is_open = _fields_in_view(form, each), _more_is_open(form, each)
    return [
        presets_view(form, each.role.sheet.stats),
        boxes_in_a_line(form, asked, about_panel(each), is_open=is_open),
    ]


def _sections(each: PersonAnswer, ending: Fields) -> list[Section]:
    """List all of a person's fields but their dice, in sections. A field may be in several."""
    role, values = each.role, each.own.values
    stats, *others = role.sections(values)
    seat = (CARRIER_NUMBER,) if CARRIER_NUMBER.name in each.person.texts else ()
    first = (*stats.fields, *role.calls_for(values), *role.shown, *seat)
    return [
        Section("", tuple(dict.fromkeys(first))),
        *role.folded,
        *others,
        Section("", (NAME, *ending)),
    ]


def more_about(form: Form, each: PersonAnswer, ending: Fields, without: Fields) -> Node:
    """Draw a person's fields, section by section, for their More panel.

    `ending` comes last, and `without` is left out.
    """
    left_out = {*without, *blank_fields(form, each.role.fields_left_out(each.own.values))}
    drawn = []
    for section in _sections(each, ending):
        drawn.append(section_or_fold(form, section, frozenset(left_out)))
        left_out.update(section.fields)
    return drawn


def set_under_more(form: Form, each: PersonAnswer, ending: Fields, without: Fields) -> str:
    """Say which of a person's fields are set out of sight, apart from those in `without`."""
    said = {field.name for field in (NAME, *each.role.fields_on_stage(each.own.values), *without)}
    if said.issuperset((*each.member.sheet, *each.person.texts)) and each.member.side == "party":
        return ""
    every = dict.fromkeys(field for section in _sections(each, ending) for field in section.fields)
    return what_is_set(form, (field for field in every if field.name not in said))


def fields_on_chips(event: Event) -> Fields:
    """List the fields whose what-if chips say all that there is to know of them."""
    return tuple(each.field for each in event.what_ifs if each.text)


def what_if_chips(event: Event, shared: Form, own: Form, each: PersonAnswer) -> list[Node]:
    """Draw the event's what-ifs for this person. A saved member's feats are left to their sheet."""
    for_one_blow = (*each.role.own_fields, *each.role.sheet.switches)
    chips: list[Node] = []
    for what_if in event.what_ifs:
        field = what_if.field
        form = shared if field.name in event.fields else own
        is_theirs = field.name in each.role.fields and (not each.is_saved or field in for_one_blow)
        if form is shared or is_theirs:
            chips.append(_what_if_chip(form, what_if))
    return chips


def _has_value(form: Form, field: Field[Any], text: str) -> bool:
    """Return whether a field holds what this text means. Blank text means its default."""
    values = (read_text(field, t, form.values.units).value for t in (form.state(field).text, text))
    return same_value(*(field.default if value is None else value for value in values))


def _what_if_chip(form: Form, what_if: WhatIf) -> Html:
    """Draw a chip that turns an option such as Feather Fall on or off.

    If the option has no text to enter, a tap goes to its field instead.
    """
    label, field, text, opens = what_if
    name = form.ids(field).name
    chip_id = f"what-if-{name}-{text}"
    # A chip that leads on to a second field is of use as long as either of the two is.
    if all(form.state(each).hidden for each in (field, opens) if each):
        # It keeps its place unseen, so that redrawing after an input moves no element.
        return tag("button", id=chip_id, hidden=True)
    if not text:
        style = "chip opens" if _has_value(form, field, "") else "chip opens picked"
        return button(label, Do.LEAD_TO, name, style, id=chip_id)
    is_on = _has_value(form, field, text)
    request = (
        f"{write_query({name: '' if is_on else text})} {opens.name if opens and not is_on else ''}"
    )
    return button(label, Do.WHAT_IF, request, "chip", aria_pressed=aria(is_on), id=chip_id)
