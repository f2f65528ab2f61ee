"""Fields of each kind, and the fields that every game uses."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from app.forms.fields import Field, Option, Roll, Row
from rules.dice import Dice, read_roll
from rules.rulings import Ruling, Rulings
from rules.text import MAX_STAT, Refusal, keyword, listed, read_integer
from rules.units import LENGTH, Measure, Quantity, read_measure

T = TypeVar("T")
MAX_NAME = 80
MAX_PEOPLE = 100
MAX_TALLY = 10**12
ID_PATTERN = "[a-z0-9]{1,16}"


def integer(
    name: str, label: str, default: T, least: int = -MAX_STAT, most: int = MAX_STAT, **more: Any
) -> Field[int | T]:
    more.setdefault("placeholder", "" if default is None else str(default))
    more.setdefault("control", "signed" if least < 0 else "number")
    return Field(name, label, lambda text, _: read_integer(text, least, most), default, **more)


def tally(name: str, label: str) -> Field[int]:
    """A running total, which can grow far past any stat."""
    return integer(name, label, 0, 0, MAX_TALLY)


def measure(
    name: str, label: str, quantity: Quantity, *, allow_zero: bool = False, **more: Any
) -> Field[Measure | None]:
    def read(text: str, rulings: Rulings) -> Measure:
        return read_measure(text, quantity, rulings, allow_zero=allow_zero)

    return Field(name, label, read, None, "number", quantity=quantity, **more)


def chips(amounts: Iterable[int], unit: str = "", *, bare: bool = True) -> tuple[Option, ...]:
    """Common values. Those not in the game's own unit must carry theirs."""
    return tuple(Option(f"{n}" if bare else f"{n} {unit}", f"{n:,} {unit}") for n in amounts)


def pick(text: str, options: tuple[Option, ...]) -> str:
    """The option that the text names, by its id or else by its label."""
    by_keyword = {keyword(option.label): option.value for option in options}
    by_keyword |= {keyword(option.value): option.value for option in options}
    if keyword(text) not in by_keyword:
        raise Refusal(f"Use {listed((option.value for option in options if option.value), 'or')}.")
    return by_keyword[keyword(text)]


def choice(
    name: str, label: str, options: Iterable[Option], default: str = "", **more: Any
) -> Field[str]:
    offered = tuple(options)
    return Field(
        name, label, lambda text, _: pick(text, offered), default, "choice", offered, **more
    )


def _read_switch(text: str, _: Rulings) -> bool:
    if keyword(text) not in ("yes", "no", "y", "n", "true", "false", "on", "off", "1", "0"):
        raise Refusal("Use yes or no.")
    return keyword(text) in ("yes", "y", "true", "on", "1")


def switch(name: str, label: str, *, default: bool = False, **more: Any) -> Field[bool]:
    return Field(name, label, _read_switch, default, "switch", **more)


SUM = Roll(
    lambda _: None,
    lambda text, dice, _: read_roll(text, dice),
    lambda dice, _, random: str(dice.roll(random)),
)


def rolled(name: str, label: str, roll: Roll, **more: Any) -> Field[Any]:
    """A roll with its own way of being read or made."""
    more.setdefault("control", "number")
    return Field(name, label, lambda _text, _rulings: None, None, roll=roll, **more)


def roll(
    name: str, label: str, dice: Callable[[Row], Dice | None], **more: Any
) -> Field[int | None]:
    return rolled(name, label, SUM._replace(dice=dice), **more)


@cache
def ruling_field(ruling: Ruling) -> Field[str]:
    return Field(
        f"ruling.{ruling.name}",
        ruling.title,
        lambda text, _: ruling.read(text),
        ruling.default,
        "choice" if ruling.choices else "text",
        tuple(Option(*each) for each in ruling.choices.items()),
        placeholder=ruling.typed_default,
        wide=True,
    )


def _read_name(text: str, _: Rulings) -> str:
    name = " ".join(text.split())
    if len(name) > MAX_NAME:
        raise Refusal(f"Use at most {MAX_NAME} characters.")
    return name


def _read_id(text: str, _: Rulings) -> str:
    if not re.fullmatch(ID_PATTERN, text):
        raise Refusal("A party member's id is up to 16 lower-case letters and digits.")
    return text


def carrier_of(rider: Row) -> int:
    """The index of whoever carries a rider: as given, else their own number, else the first."""
    given = rider[ON]
    if given is not None:
        return given - 1
    return rider.index if rider.index < rider.carriers else 0


NAME = Field("name", "Name", _read_name, "", wide=True)
ID = Field("id", "Party member", _read_id, "", "hidden")
ON: Field[int | None] = integer(
    "on",
    "Carried by number",
    None,
    1,
    MAX_PEOPLE,
    when=lambda row: row.carriers > 1,
    starts_hidden=True,
    note=lambda row: "" if row[ON] else f"Number {carrier_of(row) + 1}",
    check=lambda row: f"Use 1 to {row.carriers}." if carrier_of(row) >= row.carriers else "",
)
HEIGHT = measure(
    "height",
    "Height",
    LENGTH,
    options=chips((10, 20, 30, 40, 50, 60, 100, 200), "ft"),
    metric_options=chips((3, 6, 9, 12, 15, 18, 30, 60), "m", bare=False),
)
