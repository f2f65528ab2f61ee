"""Fields in groups: a section with its presets, a fold, and what is set out of sight."""

from collections.abc import Container, Iterable
from typing import Any

from app.formats.html import Html, Node, html, tag
from app.formats.links import write_query
from app.forms.fields import Field, Preset, Section
from app.forms.reading import BLANK, same_value
from app.views.actions import Do
from app.views.fields import fields_view, in_units, is_picked
from app.views.form import Form, ViewState
from app.views.widgets import chip, fold_button, reference_table
from rules.units import Measure


def _preset_chip(form: Form, preset: Preset, section: Section) -> Html:
    """Draw a button that fills in a preset's values, and its names where none has been typed.

    It shows as pressed if the form has those values and no other preset has the same ones.
    """
    texts = {**preset.values, **(preset.metric_values if form.view_state.metric else {})}
    pressed = all(form.states.get(form.prefix + n, BLANK).text == text for n, text in texts.items())
    is_unique = sum(each.values == preset.values for each in section.presets) == 1
    for name, preset_name in preset.names.items():
        typed = form.states.get(form.prefix + name, BLANK).text.strip()
        if typed in ("", *(each.names.get(name) for each in section.presets)):
            texts[name] = preset_name
    query = write_query({form.prefix + name: text for name, text in texts.items()})
    return chip(preset.label, Do.SET, query, pressed=pressed and is_unique)


def presets_view(form: Form, section: Section) -> Node:
    """Draw a button for each of a section's presets, each of which fills in several fields."""
    presets = [_preset_chip(form, preset, section) for preset in section.presets]
    return bool(presets) and tag("div.chips.presets", presets)


def section_view(
    form: Form, section: Section, without: Container[Field[Any]] = (), *, titled: bool = True
) -> Html:
    """Draw a section's title, presets, help, fields and table, or nothing if no field is left.

    The fields in `without` are left out.
    """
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
    """Summarise the fields that are not at their defaults, as in "Label: value · Label: value".

    A closed fold shows this, so that nothing changes a result unseen.
    """
    phrases = []
    for field in fields:
        state = form.state(field)
        if state.hidden or not state.text.strip() or same_value(state.value, field.default):
            continue
        if field.control == "switch" and not state.refused:
            phrases.append(field.label if state.value else f"Not {field.label.lower()}")
            continue
        labels = [o.label for o in field.options if is_picked(form, field, o)]
        is_measure = isinstance(state.value, Measure)
        text = in_units(state.value, form.values.units) if is_measure else state.text[:40]
        phrases.append(f"{field.label}: {', '.join(labels) or text}")
    return " · ".join(phrases)


def fold(
    view_state: ViewState, name: str, title: str, summary: str, content: Iterable[Node]
) -> Html:
    """Draw a collapsible section, which shows `summary` when closed and `content` when open.

    `content` is drawn only if it is open, so a generator costs nothing until then.
    """
    is_open = view_state.folds.get(name, False)
    label = html(tag("span", title), not is_open and summary and tag("small", summary))
    body = is_open and tag("div.fold-body", content)
    return tag(
        "div.fold",
        fold_button(label, name, is_open=is_open, style="fold-head"),
        body,
        id=f"fold-{name}",
    )


def section_fold(section: Section) -> str:
    """Return the name of the fold for a section that is folded even under More."""
    return f"section-{section.fields[0].name}"


def section_or_fold(form: Form, section: Section, without: Container[Field[Any]]) -> Html:
    """Draw a section without these fields. One that is seldom wanted is drawn as a fold."""
    fields = [field for field in section.fields if field not in without]
    content = (section_view(form, s, without, titled=not s.is_folded) for s in [section])
    if not (section.is_folded and fields):
        return next(content)
    summary = what_is_set(form, fields)
    return fold(form.view_state, section_fold(section), section.title, summary, content)


def blank_fields(form: Form, fields: Iterable[Field[Any]]) -> set[Field[Any]]:
    """Return those of these fields that hold nothing and are not being typed in.

    Only such a field may be left out of a form, or its text could be neither seen nor mended.
    """
    typing_in = form.view_state.typing[0]
    return {f for f in fields if not form.state(f).text and form.ids(f).id != typing_in}


def folds_around(sections: Iterable[Section], field: Field[Any]) -> list[str]:
    """List the folds of those of these sections that are folded and hold this field."""
    return [section_fold(each) for each in sections if each.is_folded and field in each.fields]
