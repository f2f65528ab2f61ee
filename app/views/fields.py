"""Fields, drawn blank: their text, notes and refusals are patched in from FieldState."""

from collections.abc import Container
from typing import Any

import htpy as h
from htpy import Node

from app.forms.fields import Field, Option, Preset, Section
from app.links import write_query
from app.views.parts import action

_TYPED = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def note(name: str) -> Node:
    return h.p(".note", id=f"note-{name}")


def text_input(field: Field[Any], name: str, *, metric: bool = False, label: str = "") -> Node:
    # A metric table must type its units, which a number pad cannot.
    pad = field.control in ("number", "signed") and not (metric and field.quantity)
    return h.input(
        _TYPED,
        id=f"input-{name}",
        name=name,
        type="hidden" if field.control == "hidden" else "text",
        inputmode="decimal" if pad else None,
        placeholder=field.placeholder or None,
        aria_label=label or None,
        aria_describedby=f"note-{name}",
    )


def _option(field: Field[Any], name: str, option: Option) -> Node:
    on = field.default is True or option.value == field.default
    return h.label(".option")[
        h.input(
            type="radio" if field.control == "choice" else "checkbox",
            name=name,
            value=option.value,
            checked=on,
            data_switch=field.control == "switch",
            aria_describedby=f"note-{name}",
        ),
        h.span[option.label, option.detail and h.small[option.detail]],
    ]


def _typed(field: Field[Any], name: str, metric: bool) -> Node:
    entry = text_input(field, name, metric=metric)
    if field.control == "signed":
        entry = h.div(".stepper")[
            action("−", "lower", name, aria_label=f"Lower: {field.label}"),
            entry,
            action("+", "raise", name, aria_label=f"Raise: {field.label}"),
        ]
    aside = field.quantity.unit if field.quantity else field.help
    options = (metric and field.metric_options) or field.options
    chips = [
        action(option.label, "set", write_query({name: option.value}), "chip", aria_pressed="false")
        for option in options
    ]
    return [
        h.label(for_=f"input-{name}")[field.label, aside and [" ", h.small[aside]]],
        entry,
        note(name),
        h.div(".chips")[chips] if chips else None,
    ]


def field_view(field: Field[Any], prefix: str = "", *, metric: bool = False) -> Node:
    name = prefix + field.name
    wide = field.wide or bool(field.options)
    attributes: dict[str, h.Attribute] = {
        "id": f"field-{name}",
        "class": ["field", field.control, {"wide": wide, "with-chips": bool(field.options)}],
        "hidden": field.starts_hidden,
    }
    if field.control == "hidden":
        return h.div(attributes)[text_input(field, name), note(name)]
    if field.control == "switch":
        return h.div(attributes)[_option(field, name, Option("yes", field.label)), note(name)]
    if field.control in ("choice", "many"):
        attributes["class"] = ["field", "wide", field.control]
        options = [_option(field, name, option) for option in field.options]
        return h.fieldset(attributes)[h.legend[field.label], h.div(".options")[options], note(name)]
    return h.div(attributes)[_typed(field, name, metric)]


def _preset(preset: Preset, prefix: str) -> Node:
    values = {prefix + name: text for name, text in preset.values.items()}
    return action(preset.label, "set", write_query(values), "chip")


def section_view(
    section: Section, prefix: str = "", *, metric: bool = False, without: Container[str] = ()
) -> Node:
    fields = [field_view(f, prefix, metric=metric) for f in section.fields if f.name not in without]
    if not fields:
        return None
    presets = [_preset(preset, prefix) for preset in section.presets]
    body = [
        h.div(".chips.presets")[presets] if presets else None,
        section.help and h.p(".help")[section.help],
        h.div(".fields")[fields],
    ]
    if not section.fold:
        return body
    name = f"fold-{prefix}{section.fields[0].name}"
    return h.details(".fold", id=name)[h.summary[section.fold], body]
