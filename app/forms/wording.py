"""A field's text as a person would say it."""

from typing import Any

from app.forms.fields import Field, tidied
from app.forms.reading import read_text
from rules.dice import Dice
from rules.units import Measure, Units


def in_words(field: Field[Any], text: str) -> str:
    """Blank text is said as the default that it stands for."""
    state = read_text(field, text, Units())
    if state.refused:
        return text[:40]
    value = field.default if state.value is None else state.value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Measure):
        return value.understood
    for option in field.options:
        if read_text(field, option.value, Units()).value == value:
            return option.label
    if text.strip():
        return tidied(field, text)
    if isinstance(value, int | str | Dice) and value != "":
        return str(value)
    # A placeholder in words, such as "full", is what a blank means. One with digits is an example.
    is_example = any(map(str.isdigit, field.placeholder))
    return "none" if is_example else field.placeholder or "none"
