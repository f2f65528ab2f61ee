"""The fields that describe a vehicle, in a collision or a crash."""

import re
from typing import NamedTuple, Unpack

from app.forms.fields import Field, FieldOptions, Option, Section, Values, with_defaults
from app.forms.kinds import chips, integer, measure
from rules.ath.collision import SIZES
from rules.rulings import Rulings
from rules.text import Refusal, fold, keyword, listed, read_integer, read_number, signed, unlabelled
from rules.units import SPEED, Measure

_MODIFIER_BY_NAME = {
    keyword(called): size.modifier
    for name, size in SIZES.items()
    for called in (name, *size.examples, *size.also_called)
}


def _read_size(text: str, _: Rulings) -> int:
    """Parse a size, a vehicle such as "a bus", or a number into a damage rating's modifier.

    It refuses a name that it does not know.
    """
    if read_number(unlabelled(text)) is not None:
        return read_integer(text)
    called = keyword(re.sub("^an? ", "", fold(text)))
    if called not in _MODIFIER_BY_NAME:
        raise Refusal(
            f"Use a vehicle such as bus, or {listed(SIZES, 'or')}. For anything larger, type its "
            "modifier."
        )
    return _MODIFIER_BY_NAME[called]


class Size(NamedTuple):
    """The fields for a vehicle's size: a menu of examples, and a modifier for anything larger."""

    example: Field[int]
    modifier: Field[int | None]

    def of(self, values: Values) -> int:
        """Return the vehicle's size modifier: the typed one, or else that of the picked example."""
        typed = values[self.modifier]
        return values[self.example] if typed is None else typed


def size(name: str, label: str) -> Size:
    """Build the two fields for a vehicle's size. A typed modifier hides the menu."""
    modifier = integer(f"{name}_mod", f"{label} modifier", None)
    options = (
        Option(each, f"{size.examples[0]} {signed(size.modifier)}") for each, size in SIZES.items()
    )
    example = Field(
        name,
        label,
        _read_size,
        0,
        control="menu",
        options=tuple(options),
        takes="A size, any vehicle in the table of sizes, or a modifier",
        when=lambda values: values[modifier] is None,
    )
    return Size(example, modifier)


def size_modifier_section(*sizes: Size) -> Section:
    """Return the form section for typing the size modifiers of vehicles beyond the menu."""
    return Section(
        "Anything larger",
        tuple(each.modifier for each in sizes),
        help="An 18-wheeler is +12. A modifier typed here replaces the size.",
    )


def speed(name: str, label: str, **more: Unpack[FieldOptions]) -> Field[Measure | None]:
    """Build a field for a vehicle's speed, with chips for common road speeds."""
    return measure(
        name,
        label,
        SPEED,
        **with_defaults(
            more,
            options=chips((10, 25, 35, 45, 55, 70), "mph"),
            metric_options=chips((20, 30, 50, 80, 100, 120), "km/h", bare=False),
        ),
    )
