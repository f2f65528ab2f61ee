"""Heights, speeds and weights, read exactly into the games' feet, miles an hour and pounds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from rules.rulings import DEFAULTS, METRES, Rulings
from rules.text import Refusal, ends_within, fold, read_number, show

FOOT_IN_METRES = Fraction("0.3048")
MILE_IN_KM = Fraction("1.609344")
POUND_IN_KG = Fraction("0.45359237")


class Unit(NamedTuple):
    """A unit of measure: how it is spelled, and how large it is."""

    spellings: str
    """A pattern for the unit's name, without spaces or full stops."""
    size: Fraction
    in_metres: bool = False


@dataclass(frozen=True, eq=False)
class Quantity:
    """A kind of measure, such as length, with the units and the limit that apply to it."""

    unit: str
    metric_unit: str
    most: int
    examples: str
    units: Mapping[str, Unit]
    metres_by_ruling: bool = False
    figures: int = 2
    """The fewest significant figures to show: 2 for 8.1 km/h and 136 kg, but 3 for 1.83 m."""
    edges_every: int = 5
    """The interval at whose multiples the rows of the games' tables can change."""
    up_to: bool = False
    """Whether the rows of the games' tables usually run up to their edge, and not from it."""


class Measure(NamedTuple):
    """A parsed measure: its amount in the game's unit, and what was typed."""

    amount: Fraction
    """The amount in the game's own unit, such as feet."""
    text: str
    typed: tuple[tuple[Fraction, str], ...]
    """Each number with its unit, which is '' for a bare one."""
    quantity: Quantity

    @property
    def understood(self) -> str:
        """Return the measure as it was read, with standard unit names: "5 ft 6 in"."""
        return " ".join(f"{show(n, 4)} {unit or self.quantity.unit}" for n, unit in self.typed)

    @property
    def converted(self) -> bool:
        """Return whether any part was typed in a unit other than the game's own."""
        return any(unit not in ("", self.quantity.unit) for _, unit in self.typed)

    @property
    def by_metres_ruling(self) -> bool:
        """Return whether the ruling on metres decided how this measure became feet."""
        in_metres = any(unit and self.quantity.units[unit].in_metres for _, unit in self.typed)
        return in_metres and self.quantity.metres_by_ruling


_METRE = "(?:m[eèé]t(?:ers?|res?|r[ioy]|ros|ern|r)|метр(?:а|ов|и|ів)?|metrów|metriä)"
STOREY_FEET = 10
"""The height of one storey. No game gives one, so this figure is ours."""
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
        "storeys": Unit("stor(?:e?ys?|ies)|floors?", Fraction(STOREY_FEET)),
        "m": Unit(f"m|м|mtrs?|{_METRE}", Fraction(1), in_metres=True),
        "cm": Unit(f"cms?|centi{_METRE}", Fraction(1, 100), in_metres=True),
        "km": Unit(f"kms?|kilo{_METRE}", Fraction(1000), in_metres=True),
    },
    metres_by_ruling=True,
    figures=3,
    edges_every=1,
)
"""A height or distance, measured in feet."""
GRID_LENGTH = replace(LENGTH, units={**LENGTH.units, "squares": Unit(_SQUARES, Fraction(5))})
"""A length that may also be typed in squares of 5 ft, for a game played on a grid."""
STATURE = replace(LENGTH, examples="6, 5'6\" or 1.8 m", metres_by_ruling=False, up_to=True)
"""A body's height in feet, which always converts from metres exactly."""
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
"""A speed, measured in miles an hour."""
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
    up_to=True,
)
"""A weight, measured in pounds."""
DURATION = Quantity("s", "s", 10_000, "1 or 1.5 s", {"s": Unit("s|secs?|seconds?", Fraction(1))})
"""A time, measured in seconds."""

_PART = re.compile(r"([+-]? ?[.,]?[0-9](?:[0-9., /]*[0-9])?\.?)([^0-9]*)")
_WORDS = (
    "deep|high|tall|down|up|drop|falls?|pit|shaft|cliff|building|tower|"
    "height|depth|speed|weigh[ts]|heavy"
)
_BEFORE = re.compile(rf"^(?:(?:{_WORDS}|an?|of|about|around|roughly|approx\w*)\b[ .:=]*|[~≈] ?)+")
_AFTER = re.compile(rf"[ -]?(?<![a-z])(?:{_WORDS})\b\.?(?![^(]*[0-9])")
# A book that gives 10 ft (3 m) has rounded one of them.
_SAME_WITHIN = Fraction(1, 8)
_NO_AGREED_SIZE = (
    ("lb", "t|tons?", "A ton could be 2,000 lb or 1,000 kg. Type it in lb or kg."),
    (
        "ft",
        f"{_SQUARES}|hex(?:es)?|levels?",
        "That has no set length in this game. Type it in ft or m.",
    ),
)


def unit_size(name: str, quantity: Quantity, rulings: Rulings) -> Fraction:
    """Return the size of the named unit in the game's own unit."""
    unit = quantity.units[name]
    if not unit.in_metres:
        return unit.size
    simple = quantity.metres_by_ruling and rulings[METRES] == "simple"
    return unit.size * (Fraction(10, 3) if simple else 1 / FOOT_IN_METRES)


class Units(NamedTuple):
    """A table's choice of metric or imperial units, with the methods that write measures in them.

    >>> Units(metric=True).show(40, LENGTH), Units().show(40, LENGTH)
    ('12 m', '40 ft')
    """

    metric: bool = False
    rulings: Rulings = DEFAULTS

    def name(self, quantity: Quantity) -> str:
        """Return the name of the unit in which this quantity is shown."""
        return quantity.metric_unit if self.metric else quantity.unit

    def show(self, amount: Fraction | int, quantity: Quantity) -> str:
        """Format an amount with its unit, rounded as people would say it.

        It is never rounded onto or across the edge of a table's row.

        >>> Units().show(150 / POUND_IN_KG, WEIGHT), Units().show(40 / MILE_IN_KM, SPEED)
        ('331 lb', '24.9 mph')
        """
        name, every = self.name(quantity), quantity.edges_every
        if name == quantity.unit and amount.denominator == 1:
            return f"{show(amount)} {name}"  # The usual case needs no slow fractions.
        size = unit_size(name, quantity, self.rulings)
        if amount % every == 0:
            return self.edge(amount, quantity)
        number, row = amount / size, amount // every
        rounded = (round(number, places) for places in range(_places(number, quantity), 3))
        within = (each for each in rounded if row < each * size / every < row + 1)
        return f"{show(next(within, number))} {name}"

    def converted(self, amount: Fraction | int, quantity: Quantity) -> str:
        """Format an amount with its unit, with no regard for the edges of a table's rows.

        >>> Units(metric=True).converted(10, SPEED)
        '16.1 km/h'
        """
        name = self.name(quantity)
        return f"{show(amount / unit_size(name, quantity, self.rulings))} {name}"

    def edge(self, amount: Fraction | int, quantity: Quantity, up_to: bool | None = None) -> str:
        """Format the edge of a table's row, rounded so that typing it back lands in that row.

        >>> Units(metric=True).edge(25, SPEED), Units(metric=True).edge(500, WEIGHT)
        ('41 km/h', '226 kg')
        """
        name = self.name(quantity)
        number = amount / unit_size(name, quantity, self.rulings)
        inward = floor if (quantity.up_to if up_to is None else up_to) else ceil
        scale = 10 ** _places(number, quantity)
        return f"{show(Fraction(inward(number * scale), scale))} {name}"

    def both(self, amount: Fraction | int, quantity: Quantity, up_to: bool | None = None) -> str:
        """Format a row's edge in the game's unit, with the metric figure beside it if wanted."""
        own = Units(rulings=self.rulings).edge(amount, quantity, up_to)
        return f"{own} ({self.edge(amount, quantity, up_to)})" if self.metric else own


def _places(number: Fraction, quantity: Quantity) -> int:
    """Return how many decimal places to show for a number.

    It is never three: 1.524 could not be typed back, since some people write thousands that way.
    """
    if ends_within(number, 2) or number < 1:
        return 2
    return max(0, quantity.figures - len(str(int(number))))


def read_measure(
    text: str, quantity: Quantity, rulings: Rulings = DEFAULTS, *, allow_zero: bool = False
) -> Measure:
    """Parse a height, speed, weight or time, such as `40`, `12 m` or `5'6"`.

    A bare number is in the game's own unit.
    """
    plain, _, again = _without_words(text).partition("(")
    parts = _parts(plain.strip(), quantity)
    amount = _amount(parts, quantity, rulings)
    if again:
        other = _amount(_parts(again.strip(" )"), quantity), quantity, rulings)
        if abs(other - amount) > amount * _SAME_WITHIN:
            raise Refusal("Those are two different measures. Type one of them.")
    if plain.startswith("-") or (amount == 0 and not allow_zero) or amount > quantity.most:
        least = "from 0" if allow_zero else "above 0 and"
        raise Refusal(f"Use a value {least} up to {quantity.most:,} {quantity.unit}.")
    return Measure(amount, text.strip(), tuple(parts), quantity)


@lru_cache(maxsize=64)
def is_bare(text: str) -> bool:
    """Return whether the text is a number with no unit, such as `30` or `30 deep`."""
    plain = _without_words(text)
    return bool(re.search("[0-9]", plain)) and not re.search(r"[^\W0-9]|['\"]", plain)


def _without_words(text: str) -> str:
    """Strip the words around a measure, so that `a 30-foot-deep pit` becomes `30-foot`."""
    text = _BEFORE.sub("", fold(text).strip("*_`"))
    return _AFTER.sub("", text).strip()


def _amount(parts: list[tuple[Fraction, str]], quantity: Quantity, rulings: Rulings) -> Fraction:
    sizes = (number * unit_size(name or quantity.unit, quantity, rulings) for number, name in parts)
    return sum(sizes, Fraction(0))


def _parts(text: str, quantity: Quantity) -> list[tuple[Fraction, str]]:
    """Split a measure into numbers with their units: one, or a large unit and a smaller one."""
    unreadable = Refusal(f"Type it like {quantity.examples}.")
    for unit, spellings, why in _NO_AGREED_SIZE:
        # With no digits there is no part to refuse: "three squares".
        if unit == quantity.unit and re.fullmatch(f"[a-z -]+ (?:{spellings})", text):
            known = any(
                re.fullmatch(each.spellings, text.split()[-1]) for each in quantity.units.values()
            )
            raise unreadable if known else Refusal(why)
    if re.search(r"[0-9][^+]*\+ ?[0-9]", text):
        falls = "Two heights are two falls. " if quantity.metres_by_ruling else ""
        raise Refusal(f"{falls}Type one measure, not a sum.")
    found = _PART.findall(text)
    if not 1 <= len(found) <= 2 or "".join(map("".join, found)) != text:
        raise unreadable
    parts = []
    for digits, spelling in found:
        number, word = read_number(digits), re.sub(r"[ .,-]|and\b", "", spelling)
        names = (n for n, unit in quantity.units.items() if re.fullmatch(unit.spellings, word))
        name = word and next(names, None)
        for unit, spellings, why in _NO_AGREED_SIZE:
            if name is None and unit == quantity.unit and re.match(f"(?:{spellings})$", word):
                raise Refusal(why)
        if number is None and re.search("[0-9] ?/ ?[0-9]", digits):
            raise Refusal("Type one number. A slash is only for a fraction, such as 5 1/2.")
        if number is None or name is None:
            raise unreadable
        parts.append((number, name))
    if len(parts) == 2:
        (_, large), (rest, small) = parts
        # 5'6 and 1m80 leave the small unit out, but 30 ft - 5 is a subtraction.
        if not small and not found[0][1].rstrip(" .,").endswith("-"):
            small = "in" if large == "ft" else "cm" if len(found[1][0]) == 2 else ""
        per_large = {"ft in": 12, "yd ft": 3, "m cm": 100, "st lb": 14, "lb oz": 16}
        in_thousands = re.fullmatch("[0-9]{3}", found[1][0])  # As the Swiss write 1'000.
        if in_thousands or not 0 <= rest < per_large.get(f"{large} {small}", 0):
            raise unreadable
        parts[1] = (rest, small)
    return parts
