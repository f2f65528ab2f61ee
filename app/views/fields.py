"""Fields, with their chips, notes and refusals."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from textwrap import wrap
from typing import Any, NamedTuple

from app.formats.html import Attribute, Html, Node, aria, tag
from app.formats.links import write_query
from app.forms.faces import field_and_box
from app.forms.fields import Field, Option, Preset, Section, Values
from app.forms.kinds import NAME
from app.forms.metric import as_shown
from app.forms.reading import BLANK, FieldState, read_text, same_value
from app.views.actions import Do
from app.views.parts import button, chip, opener, reference_table
from rules.text import Refusal
from rules.units import Measure, Units, is_bare

_LETTERS_A_LINE = 28  # On the narrowest phone.
_LETTERS_A_CHIP = 6
_Pairs = tuple[tuple[Field[Any], Any], ...]


class ViewState(NamedTuple):
    """How a form is being looked at, apart from what it holds."""

    metric: bool
    typing: tuple[str, str] = ("", "")
    """The id of the field being typed in, and its text exactly as typed."""
    folds: Mapping[str, bool] = {}


class FieldIds(NamedTuple):
    name: str
    """As in a link."""
    id: str
    """In the page. It follows a person when their number changes, so they keep the caret."""


class BoundField(NamedTuple):
    field: Field[Any]
    state: FieldState
    ids: FieldIds


class Form(NamedTuple):
    """One owner's fields: the scene's, a person's, or a sheet's."""

    view_state: ViewState
    values: Values
    states: Mapping[str, FieldState]
    """By their name in a link."""
    prefix: str = ""
    owner: str = ""

    def ids(self, field: Field[Any]) -> FieldIds:
        return ids(field, self.prefix, self.owner)

    def state(self, field: Field[Any]) -> FieldState:
        return self.states.get(self.prefix + field.name, BLANK)

    def value(self, field: Field[str]) -> str:
        """For saving: text that was refused raises, where the row would give the default."""
        if self.state(field).refused:
            raise Refusal(f"{field.label}: {self.state(field).note}")
        return self.values[field]

    def found(self, field: Field[Any] | None) -> BoundField | None:
        return BoundField(field, self.state(field), self.ids(field)) if field else None

    def text(self, field: Field[Any]) -> str:
        typing_in, typed = self.view_state.typing
        if typing_in == self.ids(field).id:
            return typed
        return as_shown(field, self.state(field).text, metric=self.view_state.metric)


def ids(field: Field[Any], prefix: str = "", owner: str = "") -> FieldIds:
    return FieldIds(prefix + field.name, f"{owner}-{field.name}" if owner else field.name)


def text_input(form: Form, field: Field[Any], text: str, **more: Attribute) -> Html:
    return input_view(field, form.ids(field), form.state(field), text, **more)


def input_view(
    field: Field[Any], ids: FieldIds, state: FieldState, text: str, **more: Attribute
) -> Html:
    name, own_id = ids
    more.setdefault("placeholder", field.placeholder or None)
    return tag(
        "input",
        id=f"input-{own_id}",
        name=name,
        type="text",
        value=text,
        inputmode="decimal" if field.control in ("number", "stepper") else None,
        autocomplete="off",
        autocapitalize=None if field is NAME else "off",
        spellcheck="false",
        **_described(ids, state),
        **more,
    )


def prose_box(form: Form, field: Field[Any]) -> Html:
    """With lines enough for all of its text."""
    ids, text = form.ids(field), form.text(field)
    return tag(
        "textarea.prose",
        text,
        id=f"input-{ids.id}",
        name=ids.name,
        rows=max(2, lines_of(text, _LETTERS_A_LINE)),
        **_described(ids, form.state(field)),
    )


def lines_of(text: str, letters_a_line: int) -> int:
    return sum(len(wrap(line, letters_a_line)) or 1 for line in text.split("\n"))


def _described(ids: FieldIds, state: FieldState) -> dict[str, Any]:
    return {
        "aria_describedby": f"note-{field_and_box(ids.id)[0]}" if state.note else None,
        "aria_invalid": "true" if state.refused else None,
    }


def note(form: Form, field: Field[Any]) -> Node:
    state = form.state(field)
    style = "refusal" if state.refused else ""
    return state.note and tag("p.note", state.note, classes=style, id=f"note-{form.ids(field).id}")


def _preview(form: Form, field: Field[Any], option: Option) -> Html | None:
    if not field.preview:
        return None
    values = form.values
    others = (each for each in values.by_field.items() if each[0] is not field)
    return _answer(field, option, values.units, tuple(others), tuple(values.conditional.items()))


@lru_cache(maxsize=128)
def _answer(
    field: Field[Any], option: Option, units: Units, others: _Pairs, conditional: _Pairs
) -> Html:
    """A chip's own answer stays the same while its field is being typed in."""
    assert field.preview
    values = Values(units, dict(others))
    values.conditional = dict(conditional)
    value = read_text(field, option.value, units).value
    return tag("small.answer", field.preview(values.but(field, value)))


def _is_picked(form: Form, field: Field[Any], option: Option) -> bool:
    state = form.state(field)
    if state.refused:
        return False
    value = field.default if state.value is None else state.value
    own = read_text(field, option.value, form.values.units).value
    if field.control == "many":
        return bool(own <= value)
    return same_value(value, own) or (own is None and not value)


def options(form: Form, field: Field[Any]) -> Html:
    name, described = form.ids(field).name, _described(form.ids(field), form.state(field))
    boxes = [
        _option(
            field,
            name,
            option,
            _preview(form, field, option),
            _is_picked(form, field, option),
            **described,
        )
        for option in field.options or (Option("yes", field.label),)
    ]
    return tag("div.options", boxes, classes=f"of-{len(boxes)}")


@lru_cache(maxsize=256)
def _option(
    field: Field[Any],
    name: str,
    option: Option,
    answer: Html | None,
    checked: bool,
    **described: Attribute,
) -> Html:
    box = tag(
        "input",
        type="radio" if field.control == "choice" else "checkbox",
        name=name,
        value=option.value,
        checked=checked,
        data_switch=field.control == "switch",
        **described,
    )
    label = tag("span", option.label, " ", answer)
    return tag("label.option", box, label, title=option.detail or None)


def _menu(form: Form, field: Field[Any]) -> Html:
    name, own_id = form.ids(field)
    items = [
        tag("option", o.label, value=o.value, selected=_is_picked(form, field, o))
        for o in field.options
    ]
    # A link may give what the menu lacks.
    text = form.state(field).text.strip()
    is_other = bool(text) and not any(_is_picked(form, field, o) for o in field.options)
    other = is_other and tag("option", text[:40], value=text, selected=True)
    return tag(
        "select",
        other,
        items,
        id=f"input-{own_id}",
        name=name,
        **_described(form.ids(field), form.state(field)),
    )


def _placeholder(field: Field[Any], units: Units) -> str:
    """One such as "10 mph" is given in the unit that the box reads."""
    has_a_unit = field.quantity and field.placeholder[-1:].isalpha()
    value = has_a_unit and read_text(field, field.placeholder, units).value
    return _in_units(value, units) if value else field.placeholder


def _in_units(measure: Measure, units: Units) -> str:
    if units.metric and not measure.converted:
        return units.converted(measure.amount, measure.quantity)
    return measure.understood


def _box(form: Form, field: Field[Any]) -> Html:
    if field.control == "menu":
        return _menu(form, field)
    if field.control == "prose":
        return prose_box(form, field)
    name, text = form.ids(field).name, form.text(field)
    entry = text_input(
        form, field, text, placeholder=_placeholder(field, form.values.units) or None
    )
    if field.control == "stepper":
        lower = button("−", Do.STEP_DOWN, name, aria_label=f"Lower: {field.label}")
        return tag(
            "div.stepper",
            lower,
            entry,
            button("+", Do.STEP_UP, name, aria_label=f"Raise: {field.label}"),
        )
    if not field.quantity:
        return entry
    unit = field.quantity.metric_unit if form.view_state.metric else field.quantity.unit
    return tag(
        "div.measure",
        entry,
        tag(
            "span", unit if is_bare(text) or not (text or field.placeholder[-1:].isalpha()) else ""
        ),
    )


def chips_view(form: Form, field: Field[Any]) -> Html:
    name = form.ids(field).name
    each = (form.view_state.metric and field.metric_options) or field.options
    chips = [
        _chip(name, option, _preview(form, field, option), _is_picked(form, field, option))
        for option in each
    ]
    return tag("div.chips", chips)


@lru_cache(maxsize=256)
def _chip(name: str, option: Option, answer: Html | None, pressed: bool) -> Html:
    query = write_query({name: option.value})
    style = "chip long" if len(option.label) > _LETTERS_A_CHIP else "chip"
    return button([option.label, " ", answer], Do.SET, query, style, aria_pressed=aria(pressed))


def field_view(
    form: Form, field: Field[Any], beside: Node = None, *, labelled: bool = True
) -> Html:
    own_id, quiet = form.ids(field).id, "" if labelled else "unseen"
    element_id, style = f"field-{own_id}", f"{field.control} wide" if field.wide else field.control
    if form.state(field).hidden:
        return tag("div", id=element_id, hidden=True)
    if field.control == "switch":
        return tag("div.field.switch", options(form, field), note(form, field), id=element_id)
    if field.control in ("choice", "many"):
        legend = tag(
            "div.field-head",
            tag("span.label", field.label, classes=quiet, id=f"label-{own_id}"),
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
    label = tag("label.label", field.label, classes=quiet, for_=f"input-{own_id}")
    if not field.options or field.control == "menu":
        return tag(
            "div.field", label, _box(form, field), note(form, field), classes=style, id=element_id
        )
    head = tag("div.field-head", label, _box(form, field), beside)
    return tag(
        "div.field.wide.with-chips",
        head,
        chips_view(form, field),
        note(form, field),
        id=element_id,
    )


def fields_view(form: Form, fields: Iterable[Field[Any]]) -> Html:
    return tag("div.fields", [field_view(form, field) for field in fields])


def _preset(form: Form, preset: Preset, section: Section) -> Html:
    texts = dict(preset.values)
    pressed = all(form.states.get(form.prefix + n, BLANK).text == text for n, text in texts.items())
    alone = sum(each.values == preset.values for each in section.presets) == 1
    for name, called in preset.names.items():
        typed = form.states.get(form.prefix + name, BLANK).text.strip()
        if typed in ("", *(each.names.get(name) for each in section.presets)):
            texts[name] = called
    query = write_query({form.prefix + name: text for name, text in texts.items()})
    return chip(preset.label, Do.SET, query, pressed=pressed and alone)


def presets_view(form: Form, section: Section) -> Node:
    presets = [_preset(form, preset, section) for preset in section.presets]
    return bool(presets) and tag("div.chips.presets", presets)


def section_view(
    form: Form, section: Section, without: Iterable[Field[Any]] = (), *, titled: bool = True
) -> Html:
    fields = [field for field in section.fields if field not in without]
    if not fields:
        return Html()
    return tag(
        "div.section",
        titled and section.title and tag("p.section-title", section.title),
        presets_view(form, section),
        section.help and tag("p.help", section.help),
        fields_view(form, fields),
        reference_table(section.table(form.values)) if section.table else None,
    )


def what_is_set(form: Form, fields: Iterable[Field[Any]]) -> str:
    """For a fold that is closed, so that nothing changes a result unseen."""
    said = []
    for field in fields:
        state = form.state(field)
        if state.hidden or not state.text.strip() or same_value(state.value, field.default):
            continue
        if field.control == "switch" and not state.refused:
            said.append(field.label if state.value else f"Not {field.label.lower()}")
            continue
        labels = [o.label for o in field.options if _is_picked(form, field, o)]
        is_measure = isinstance(state.value, Measure)
        text = _in_units(state.value, form.values.units) if is_measure else state.text[:40]
        said.append(f"{field.label}: {', '.join(labels) or text}")
    return " · ".join(said)


def fold(
    view_state: ViewState, name: str, title: str, summary: str, content: Iterable[Node]
) -> Html:
    """`content` is drawn only if it is open, so a generator costs nothing until then."""
    is_open = view_state.folds.get(name, False)
    label = [tag("span", title), not is_open and summary and tag("small", summary)]
    body = is_open and tag("div.fold-body", content)
    return tag(
        "div.fold", opener(label, name, is_open=is_open, style="fold-head"), body, id=f"fold-{name}"
    )
