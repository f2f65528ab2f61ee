"""What a game declares about a form: its fields, and the people that it takes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from rules.dice import Dice
from rules.rulings import Rulings
from rules.units import Quantity
from rules.working import Working

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")
Control = Literal["text", "number", "signed", "choice", "many", "switch", "hidden"]


class Option(NamedTuple):
    value: str
    label: str
    detail: str = ""


class Roll(NamedTuple):
    """Makes a field the result of some dice, which can be rolled or typed."""

    dice: Callable[[Row], Dice | None]
    """None when there is nothing to roll."""
    read: Callable[[str, Dice, Row], Any]
    make: Callable[[Dice, Row, Random], str]


@dataclass(frozen=True, eq=False)
class Field(Generic[T_co]):
    name: str
    label: str
    read: Callable[[str, Rulings], T_co]
    """Turns text that is not blank into a value, or raises Refusal."""
    default: T_co
    control: Control = "text"
    options: tuple[Option, ...] = ()
    """The choices; or, for a typed field, common values offered as chips."""
    metric_options: tuple[Option, ...] = ()
    quantity: Quantity | None = None
    placeholder: str = ""
    help: str = ""
    wide: bool = False
    note: Callable[[Row], str] | None = None
    """What was understood, or what a blank stands for."""
    check: Callable[[Row], str] | None = None
    """A refusal that depends on other fields."""
    when: Callable[[Row], bool] | None = None
    """Whether the field is of any use, and so shown."""
    starts_hidden: bool = False
    """For a field that is seldom of use: keeps it out of the form until Python can say."""
    roll: Roll | None = None
    spent: Callable[[Row], bool] | None = None
    """Whether Apply clears it, as it clears every roll."""


class Preset(NamedTuple):
    """A chip that fills in several fields."""

    label: str
    values: Mapping[str, str]


class Section(NamedTuple):
    fields: tuple[Field[Any], ...]
    fold: str = ""
    """The title under which rare options fold away; '' for fields that are always in view."""
    presets: tuple[Preset, ...] = ()
    help: str = ""


def fields_of(sections: tuple[Section, ...]) -> dict[str, Field[Any]]:
    return {each.name: each for section in sections for each in section.fields}


@dataclass(frozen=True, eq=False)
class Role:
    """A list of people in an event. Their fields are prefixed: `con`, `2.con`, `2.rider_con`."""

    noun: str
    sheet: str
    """The type of party member that can take this role."""
    sections: tuple[Section, ...]
    tray: tuple[Field[Any], ...] = ()
    """The fields that sit beside Roll, in the order in which they depend on each other."""
    stem: str = ""
    least: int = 1

    @cached_property
    def fields(self) -> dict[str, Field[Any]]:
        return fields_of((*self.sections, Section(self.tray)))

    def numbered(self, index: int, crowd: int) -> str:
        """What to call someone with no name."""
        return f"{self.noun} {index + 1}" if crowd > 1 else self.noun

    def prefix(self, index: int) -> str:
        return f"{index + 1}.{self.stem}" if index else self.stem


@dataclass(frozen=True, eq=False)
class Form:
    sections: tuple[Section, ...]
    roles: tuple[Role, ...] = ()
    """A second role is carried by the first."""

    @cached_property
    def fields(self) -> dict[str, Field[Any]]:
        return fields_of(self.sections)


@dataclass(eq=False)
class Row:
    """The values read for one person, on top of those that everyone shares."""

    rulings: Rulings
    values: dict[Field[Any], Any] = field(default_factory=dict)
    prefix: str = ""
    index: int = 0
    label: str = ""
    in_party: bool = False
    carriers: int = 0
    """How many people there are in the form's first role."""
    working: Working = field(default_factory=Working)

    def __getitem__(self, wanted: Field[T]) -> T:
        return cast(T, self.values.get(wanted, wanted.default))
