"""Putting a field's text into words, and listing how two copies of some fields differ."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from app.forms.fields import Field, Texts, tidied
from app.forms.kinds import SECRET
from app.forms.reading import read_text, same_value
from rules.dice import Dice
from rules.text import listed, shortened
from rules.units import Measure, Units

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def in_words(field: Field[Any], text: str) -> str:
    """Return a field's text as a person would say it, such as "yes" or an option's label.

    Blank text is said as the default that it stands for.
    """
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
    if isinstance(value, int | str | Dice):
        return "none" if value == "" or (value == 0 and field.options) else str(value)
    # A placeholder in words, such as "full", is what a blank means. One with digits is an example.
    is_example = any(map(str.isdigit, field.placeholder))
    return "none" if is_example else field.placeholder or "none"


def day_and_hour(time: str) -> tuple[str, str]:
    """Return a stored time as ("3 Jan", "20:41"), or two blanks if it cannot be read."""
    if not (found := re.match(r"[0-9]{4}-(0[1-9]|1[0-2])-([0-9]{2})T([0-9:]{5})", time)):
        return "", ""
    month, day, hour = found.groups()
    return f"{int(day)} {_MONTHS[int(month) - 1]}", hour


def quoted(names: Iterable[str]) -> str:
    """Join names into a phrase, each in quotation marks, shortening long names and long lists."""
    return listed(shortened([f"“{name[:40]}”" for name in names], 6))


class Difference(NamedTuple):
    """One thing that differs between two copies: its label, and each side's value in words."""

    label: str
    ours: str
    theirs: str
    is_secret: bool = False

    @property
    def text(self) -> str:
        """Return the difference as "Label: ours → theirs"."""
        return self.labelled(f"{self.ours} → {self.theirs}")

    def labelled(self, value: str) -> str:
        """Return the value with the label and a colon before it, if there is a label."""
        return f"{self.label}: {value}" if self.label else value


def differences(fields: Iterable[Field[Any]], ours: Texts, theirs: Texts) -> Iterator[Difference]:
    """Yield a `Difference` for each field whose value differs between the two sets of texts.

    Values are compared, not spellings, so `+3` equals `3`.
    """
    for field in fields:
        one, other = (texts.get(field.name, "") for texts in (ours, theirs))
        if one != other and not same_value(
            _comparable_value(field, one), _comparable_value(field, other)
        ):
            was, now = in_words(field, one), in_words(field, other)
            if was != now:
                yield Difference(field.label, was, now, field is SECRET)


def _comparable_value(field: Field[Any], text: str) -> object:
    """Return what a field's text means: its value, the default if blank, or the text if refused."""
    state = read_text(field, text, Units())
    if state.refused:
        return text
    return field.default if state.value is None else state.value
