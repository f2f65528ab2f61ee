"""Heights, speeds and weights, read exactly into the games' feet, miles an hour and pounds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from rules.rulings import DEFAULTS, METRES, Rulings
from rules.text import Refusal, fold, read_number, show

FOOT_IN_METRES = Fraction("0.3048")
MILE_IN_KM = Fraction("1.609344")
POUND_IN_KG = Fraction("0.45359237")


class Unit(NamedTuple):
    spellings: str
    """A pattern for the unit's name, without spaces or full stops."""
    size: Fraction
    in_metres: bool = False


@dataclass(frozen=True, eq=False)
class Quantity:
    unit: str
    metric_unit: str
    most: int
    examples: str
    units: Mapping[str, Unit]
    metres_by_ruling: bool = False


class Measure(NamedTuple):
    amount: Fraction
    """In the game's unit."""
    text: str
    typed: tuple[tuple[Fraction, str], ...]
    """Each number with its unit, which is '' for a bare one."""
    quantity: Quantity

    @property
    def understood(self) -> str:
        return " ".join(f"{show(n, 4)} {unit or self.quantity.unit}" for n, unit in self.typed)

    @property
    def converted(self) -> bool:
        return any(unit not in ("", self.quantity.unit) for _, unit in self.typed)

    @property
    def by_metres_ruling(self) -> bool:
        in_metres = any(unit and self.quantity.units[unit].in_metres for _, unit in self.typed)
        return in_metres and self.quantity.metres_by_ruling


_METRE = "met(?:er|re)s?"
_SQUARES = "sqs?|squares?"
_AN_HOUR = "(?:/|per|an|p)(?:h|hr|hour)"
_A_SECOND = "(?:/|per|a|p)(?:s|sec|second)"

LENGTH = Quantity(
    "ft",
    "m",
    1_000_000,
    "40, 40 ft, 5'6\" or 12 m",
    {
        "ft": Unit("'|fts?|foot|feet", Fraction(1)),
        "in": Unit("\"|''|ins?|inch(?:es)?", Fraction(1, 12)),
        "yd": Unit("yds?|yards?", Fraction(3)),
        "mi": Unit("mi|miles?", Fraction(5280)),
        "m": Unit(f"m|mtrs?|{_METRE}", Fraction(1), in_metres=True),
        "cm": Unit(f"cms?|centi{_METRE}", Fraction(1, 100), in_metres=True),
        "km": Unit(f"kms?|kilo{_METRE}", Fraction(1000), in_metres=True),
    },
    metres_by_ruling=True,
)
GRID_LENGTH = replace(LENGTH, units={**LENGTH.units, "squares": Unit(_SQUARES, Fraction(5))})
"""For a game that is played on squares of 5 ft."""
STATURE = replace(LENGTH, examples="6, 5'6\" or 1.8 m", metres_by_ruling=False)
SPEED = Quantity(
    "mph",
    "km/h",
    10_000,
    "35, 35 mph or 50 km/h",
    {
        "mph": Unit(f"mph|(?:mi|miles?){_AN_HOUR}", Fraction(1)),
        "km/h": Unit(f"kmh|(?:k|kms?|kilo{_METRE}){_AN_HOUR}", 1 / MILE_IN_KM),
        "m/s": Unit(f"(?:m|{_METRE}){_A_SECOND}", Fraction(18, 5) / MILE_IN_KM),
        "ft/s": Unit(f"(?:f|ft|foot|feet){_A_SECOND}", Fraction(3600, 5280)),
    },
)
WEIGHT = Quantity(
    "lb",
    "kg",
    100_000_000,
    "300, 300 lb or 70 kg",
    {
        "lb": Unit("lbs?|pounds?", Fraction(1)),
        "oz": Unit("oz|ounces?", Fraction(1, 16)),
        "st": Unit("st|stones?", Fraction(14)),
        "kg": Unit("kgs?|kilos?|kilogram(?:me)?s?", 1 / POUND_IN_KG),
        "g": Unit("g|gram(?:me)?s?", 1 / POUND_IN_KG / 1000),
        "tonnes": Unit("tonnes?|metrictons?", 1000 / POUND_IN_KG),
    },
)
DURATION = Quantity("s", "s", 10_000, "1 or 1.5 s", {"s": Unit("s|secs?|seconds?", Fraction(1))})

_PART = re.compile(r"([+-]? ?[.,]?[0-9](?:[0-9., /]*[0-9])?\.?)([^0-9]*)")


def unit_size(name: str, quantity: Quantity, rulings: Rulings) -> Fraction:
    """How many of the game's unit make one of the named."""
    unit = quantity.units[name]
    if not unit.in_metres:
        return unit.size
    simple = quantity.metres_by_ruling and rulings[METRES] == "simple"
    return unit.size * (Fraction(10, 3) if simple else 1 / FOOT_IN_METRES)


class Units(NamedTuple):
    """How a table likes its measures written.

    >>> Units(metric=True).show(40, LENGTH), Units().show(40, LENGTH)
    ('12 m', '40 ft')
    """

    metric: bool = False
    rulings: Rulings = DEFAULTS

    def name(self, quantity: Quantity) -> str:
        return quantity.metric_unit if self.metric else quantity.unit

    def show(self, amount: Fraction | int, quantity: Quantity) -> str:
        name = self.name(quantity)
        if name == quantity.unit:
            return f"{show(amount)} {name}"
        return f"{show(round(amount / unit_size(name, quantity, self.rulings), 2))} {name}"

    def both(self, amount: Fraction | int, quantity: Quantity) -> str:
        """For a table's row: the game's own figure, and beside it the metric one if wanted."""
        own = f"{show(amount)} {quantity.unit}"
        return f"{own} ({self.show(amount, quantity)})" if self.metric else own


def read_measure(
    text: str, quantity: Quantity, rulings: Rulings = DEFAULTS, *, allow_zero: bool = False
) -> Measure:
    """Read `40`, `12 m` or `5'6"`. A bare number is in the game's own unit."""
    parts = _parts(fold(text), quantity)
    amount = Fraction(0)
    for number, name in parts:
        amount += number * unit_size(name or quantity.unit, quantity, rulings)
    if fold(text).startswith("-") or (amount == 0 and not allow_zero) or amount > quantity.most:
        least = "from 0" if allow_zero else "above 0 and"
        raise Refusal(f"Use a value {least} up to {quantity.most:,} {quantity.unit}.")
    return Measure(amount, text.strip(), tuple(parts), quantity)


def _parts(text: str, quantity: Quantity) -> list[tuple[Fraction, str]]:
    """The numbers in a measure, each with its unit: one, or a large unit and a smaller one."""
    unreadable = Refusal(f"Type it like {quantity.examples}.")
    found = _PART.findall(text)
    if not 1 <= len(found) <= 2 or "".join(map("".join, found)) != text:
        raise unreadable
    parts = []
    for digits, spelling in found:
        number, word = read_number(digits), re.sub(r"[ .,-]|and\b", "", spelling)
        if quantity is WEIGHT and re.fullmatch("t|tons?", word):
            raise Refusal("A ton could be 2,000 lb or 1,000 kg. Type it in lb or kg.")
        names = (n for n, unit in quantity.units.items() if re.fullmatch(unit.spellings, word))
        name = word and next(names, None)
        if number is None or name is None:
            raise unreadable
        parts.append((number, name))
    if len(parts) == 2:
        (_, large), (rest, small) = parts
        small = small or {"ft": "in"}.get(large, "")
        per_large = {"ft in": 12, "yd ft": 3, "m cm": 100, "st lb": 14, "lb oz": 16}
        in_thousands = re.fullmatch("[0-9]{3}", found[1][0])  # As the Swiss write 1'000.
        if in_thousands or not 0 <= rest < per_large.get(f"{large} {small}", 0):
            raise unreadable
        parts[1] = (rest, small)
    return parts
