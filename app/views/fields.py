"""Fields, with their chips, notes and refusals."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from textwrap import wrap
from typing import Any

from app.formats.html import Attribute, Html, Node, aria, tag
from app.formats.links import write_query
from app.forms.faces import field_and_box
from app.forms.fields import Field, Option, Values
from app.forms.kinds import NAME
from app.forms.reading import FieldState, read_text, same_value
from app.views.actions import Do
from app.views.form import FieldIds, Form
from app.views.widgets import button
from rules.units import Measure, Units, is_bare

_LETTERS_A_LINE = 28  # On the narrowest phone.
_LETTERS_A_CHIP = 6
_Options = tuple[Option, ...]
_FieldValuePairs = tuple[tuple[Field[Any], Any], ...]


def text_input(form: Form, field: Field[Any], text: str, **more: Attribute) -> Html:
    """Draw the bare `<input>` for one of a form's fields, holding `text`."""
    return input_view(field, form.ids(field), form.state(field), text, **more)


def input_view(
    field: Field[Any], ids: FieldIds, state: FieldState, text: str, **more: Attribute
) -> Html:
    """Draw the bare `<input>` for a field, holding `text`, given its ids and state directly."""
    name, own_id = ids
    more.setdefault("placeholder", field.placeholder or None)
    return tag(
        "input",
        id=f"input-{own_id}",
        name=name,
        type="text",
        value=text,
        # An iPhone's number pad has only digits and a point, so every other box gets the keyboard.
        inputmode="decimal" if field.control == "number" else None,
        autocomplete="off",
        autocorrect="off",
        autocapitalize=None if field is NAME else "off",
        spellcheck="false",
        **_note_attributes(ids, state),
        **more,
    )


def prose_box(form: Form, field: Field[Any]) -> Html:
    """Draw a field's `<textarea>`, with enough lines for all of its text."""
    ids, text = form.ids(field), form.text(field)
    return tag(
        "textarea.prose",
        text,
        id=f"input-{ids.id}",
        name=ids.name,
        rows=max(2, count_lines(text, _LETTERS_A_LINE)),
        **_note_attributes(ids, form.state(field)),
    )


def count_lines(text: str, letters_a_line: int) -> int:
    """Count the lines that this text takes when it is wrapped at `letters_a_line`."""
    return sum(len(wrap(line, letters_a_line)) or 1 for line in text.split("\n"))


def _note_attributes(ids: FieldIds, state: FieldState) -> dict[str, Any]:
    """Return the ARIA attributes that point an input at its note and mark it as refused."""
    return {
        "aria_describedby": f"note-{field_and_box(ids.id)[0]}" if state.note else None,
        "aria_invalid": "true" if state.refused else None,
    }


def note(form: Form, field: Field[Any]) -> Node:
    """Draw the note or refusal that goes under a field, if it has one."""
    state = form.state(field)
    style = "refusal" if state.refused else ""
    return state.note and tag("p.note", state.note, classes=style, id=f"note-{form.ids(field).id}")


def _previews(form: Form, field: Field[Any], offered: _Options) -> Mapping[Option, Html]:
    """Draw the answer that picking each option would give, if the field shows such answers."""
    if not field.preview:
        return {}
    values = form.values
    others = [each for each in values.by_field.items() if each[0] is not field]
    return _cached_previews(
        field, offered, values.units, tuple(others), tuple(values.conditional.items())
    )


@lru_cache(maxsize=32)
def _cached_previews(
    field: Field[Any],
    offered: _Options,
    units: Units,
    others: _FieldValuePairs,
    conditional: _FieldValuePairs,
) -> Mapping[Option, Html]:
    """Draw the answer that each option would give, with the other fields' values as they are.

    The field's own value is not an argument, so the cache holds while the field is being typed in.
    `field` must have a `preview`.
    """
    assert field.preview
    values = Values(units, dict(others))
    values.conditional = dict(conditional)
    previews = {}
    for option in offered:
        picked = values.with_value(field, read_text(field, option.value, units).value)
        previews[option] = tag("small.answer", field.preview(picked))
    return previews


def is_picked(form: Form, field: Field[Any], option: Option) -> bool:
    """Return whether the field's value is this option, or includes it if it can hold several."""
    state = form.state(field)
    if state.refused:
        return False
    value = field.default if state.value is None else state.value
    option_value = read_text(field, option.value, form.values.units).value
    if field.control == "many":
        return bool(option_value <= value)
    return same_value(value, option_value) or (option_value is None and not value)


def options(form: Form, field: Field[Any]) -> Html:
    """Draw a field's options as radio buttons or checkboxes. A switch gets one checkbox."""
    name, described = form.ids(field).name, _note_attributes(form.ids(field), form.state(field))
    offered = field.options or (Option("yes", field.label),)
    previews = _previews(form, field, offered)
    boxes = [
        _option_box(
            field, name, option, previews.get(option), is_picked(form, field, option), **described
        )
        for option in offered
    ]
    return tag("div.options", boxes, classes=f"of-{len(boxes)}")


@lru_cache(maxsize=256)
def _option_box(
    field: Field[Any],
    name: str,
    option: Option,
    preview: Html | None,
    checked: bool,
    **described: Attribute,
) -> Html:
    """Draw one radio button or checkbox, with its label and the answer that it would give."""
    box = tag(
        "input",
        type="radio" if field.control == "choice" else "checkbox",
        name=name,
        value=option.value,
        checked=checked,
        data_switch=field.control == "switch",
        **described,
    )
    label = tag("span", option.label, " ", preview)
    return tag("label.option", box, label, title=option.detail or None)


def _menu(form: Form, field: Field[Any]) -> Html:
    """Draw a field as a drop-down menu of its options."""
    name, own_id = form.ids(field)
    items = [
        tag("option", o.label, value=o.value, selected=is_picked(form, field, o))
        for o in field.options
        if not field.offers or field.offers(form.values, o) or is_picked(form, field, o)
    ]
    # A link may give what the menu lacks.
    text = form.state(field).text.strip()
    is_other = bool(text) and not any(is_picked(form, field, o) for o in field.options)
    said = field.in_words(value) if field.in_words and (value := form.state(field).value) else text
    other = is_other and tag("option", said[:40], value=text, selected=True)
    return tag(
        "select",
        other,
        items,
        id=f"input-{own_id}",
        name=name,
        **_note_attributes(form.ids(field), form.state(field)),
    )


def _placeholder(field: Field[Any], units: Units) -> str:
    """Return a field's placeholder, with a measure such as "10 mph" in the unit the box reads."""
    has_a_unit = field.quantity and field.placeholder[-1:].isalpha()
    value = has_a_unit and read_text(field, field.placeholder, units).value
    return in_units(value, units) if value else field.placeholder


def in_units(measure: Measure, units: Units) -> str:
    """Write a measure as text, converting it if the units are metric and it is in game units."""
    if units.metric and not measure.converted:
        return units.converted(measure.amount, measure.quantity)
    return measure.understood


def _control(form: Form, field: Field[Any]) -> Html:
    """Draw a field's menu, text area, stepper or text box, without its label or note."""
    if field.control == "menu":
        return _menu(form, field)
    if field.control == "prose":
        return prose_box(form, field)
    name, text = form.ids(field).name, form.text(field)
    box = text_input(form, field, text, placeholder=_placeholder(field, form.values.units) or None)
    if field.control == "stepper":
        lower = button("−", Do.STEP_DOWN, name, aria_label=f"Lower: {field.label}")
        return tag(
            "div.stepper",
            lower,
            box,
            button("+", Do.STEP_UP, name, aria_label=f"Raise: {field.label}"),
        )
    if not field.quantity:
        return box
    placeholder_has_unit = field.placeholder[-1:].isalpha()
    shows_unit = is_bare(text) or not (text or placeholder_has_unit)
    return tag("div.measure", box, _unit(field, name, form.is_metric(field), shows_unit))


@lru_cache(maxsize=64)
def _unit(field: Field[Any], name: str, is_metric: bool, is_shown: bool) -> Html:
    """Draw the unit beside a box, as a button that switches it if there is a metric one too.

    `field` must have a `quantity`.
    """
    assert field.quantity
    own, metric = field.quantity.unit, field.quantity.metric_unit
    unit, other = (metric, own) if is_metric else (own, metric)
    if unit == other:
        return tag("span.unit", unit, hidden=not is_shown)
    label = f"{unit}: switch {field.label} to {other}"
    return button(unit, Do.SWITCH_UNIT, name, "unit opens", aria_label=label, hidden=not is_shown)


def chips_view(form: Form, field: Field[Any]) -> Html:
    """Draw a field's common values as chips, which are small buttons that fill it in."""
    offered = (form.is_metric(field) and field.metric_options) or field.options
    return tag("div.chips", chips_for(form, field, offered))


def chips_for(form: Form, field: Field[Any], offered: _Options) -> list[Html]:
    """Draw a chip that sets a field to each of these values, with the answer that it would give."""
    name, previews = form.ids(field).name, _previews(form, field, offered)
    return [_chip(name, each, previews.get(each), is_picked(form, field, each)) for each in offered]


@lru_cache(maxsize=256)
def _chip(name: str, option: Option, preview: Html | None, pressed: bool) -> Html:
    """Draw a button that sets the field called `name` to this option."""
    query = write_query({name: option.value})
    style = "chip long" if len(option.label) > _LETTERS_A_CHIP else "chip"
    return button([option.label, " ", preview], Do.SET, query, style, aria_pressed=aria(pressed))


def field_view(
    form: Form, field: Field[Any], beside: Node = None, *, labelled: bool = True
) -> Html:
    """Draw a whole field: its label, its control, any chips and its note.

    `beside` goes next to the label of a field with choices or chips. Without `labelled`, only
    screen readers get the label.
    """
    own_id, label_style = form.ids(field).id, "" if labelled else "unseen"
    element_id, style = f"field-{own_id}", f"{field.control} wide" if field.wide else field.control
    if form.state(field).hidden:
        return tag("div", id=element_id, hidden=True)
    if field.control == "switch":
        return tag("div.field.switch", options(form, field), note(form, field), id=element_id)
    if field.control in ("choice", "many"):
        legend = tag(
            "div.field-head",
            tag("span.label", field.label, classes=label_style, id=f"label-{own_id}"),
            beside,
        )
        content = (legend, options(form, field), note(form, field))
        return tag(
            "div.field.wide",
            content,
            id=element_id,
            role="group",
            aria_labelledby=f"label-{own_id}",
        )
    label = tag("label.label", field.label, classes=label_style, for_=f"input-{own_id}")
    if not field.options or field.control == "menu":
        return tag(
            "div.field",
            label,
            _control(form, field),
            note(form, field),
            classes=style,
            id=element_id,
        )
    head = tag("div.field-head", label, _control(form, field), beside)
    return tag(
        "div.field.wide.with-chips",
        head,
        chips_view(form, field),
        note(form, field),
        classes="metric" if form.is_metric(field) and is_bare(form.text(field)) else "",
        id=element_id,
    )


def fields_view(form: Form, fields: Iterable[Field[Any]]) -> Html:
    return tag("div.fields", [field_view(form, field) for field in fields])
