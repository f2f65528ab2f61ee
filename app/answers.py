"""What an event or a party member has to say, before it is HTML or text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from rules.odds import Spread
from rules.rulings import Ruling
from rules.working import Step


class Figure(NamedTuple):
    """One result. `name` and `value` are public: see docs/links.md."""

    name: str
    value: str
    label: str
    """'' makes it a badge, whose text speaks for itself."""
    text: str
    """'' keeps it off the screen, for a `no` that is not worth the room."""
    tone: str = ""

    def spoken(self) -> str:
        """A label with a capital names the figure; any other continues it ("until death")."""
        if self.label[:1].isupper():
            return f"{self.label.lower()} {self.text}"
        return f"{self.text} {self.label}".strip()


def number(name: str, value: int, label: str, *, harm: bool = False) -> Figure:
    return Figure(name, str(value), label, f"{value:,}", ("bad" if value else "good") * harm)


def word(name: str, value: object, label: str) -> Figure:
    return Figure(name, str(value), label, str(value))


def flag(name: str, value: bool, yes: str, no: str = "") -> Figure:
    """A `yes` or `no` where `yes` is bad news."""
    return Figure(name, "yes", "", yes, "bad") if value else Figure(name, "no", "", no, "good")


def percent(chance: Fraction) -> str:
    """Only the impossible shows as 0%, and only the certain as 100%."""
    if chance.denominator == 1:
        return f"{100 * chance.numerator}%"
    tenths = (2000 * chance.numerator // chance.denominator + 1) // 2
    if not 0 < tenths < 1000:
        return ">99.9%" if tenths else "<0.1%"
    return f"{tenths / 10:g}%"


def chance(name: str, value: Fraction, label: str) -> Figure:
    return Figure(name, str(value), label, percent(value))


class Mark(NamedTuple):
    """One location on the picture of a body."""

    location: str
    damage: int
    state: str
    bleed: int


class Odds(NamedTuple):
    damage: Spread
    danger_from: int | None = None
    danger: str = ""
    """What damage of `danger_from` or more means."""
    chances: Sequence[Figure] = ()


class Curve(NamedTuple):
    """Danger against height."""

    heights: Sequence[str]
    series: Mapping[str, Sequence[Fraction]]
    """One or two lines, by label."""
    of_chances: bool = True
    note: str = ""


@dataclass
class Card:
    """The results for one person, or for the scene as a whole. The first figure is the largest."""

    figures: list[Figure] = field(default_factory=list)
    chances: list[Figure] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    needs: str = ""
    """What to give next."""
    working: list[Step] = field(default_factory=list)
    body: tuple[Mark, ...] = ()
    body_is_result: bool = True
    """False while the picture shows them as they are before the event."""
    offer: Ruling | None = None
    """A ruling that decided so much that its other choices are offered in place."""
    odds: Callable[[], Odds] | None = None
    curve: Callable[[], Curve] | None = None
    change: dict[str, str] | None = None
    """What Apply writes on their sheet; None until the result is whole."""

    @property
    def chances_are_past(self) -> bool:
        """Beside a rolled result, "94% death" would mislead, so the chances move to the odds."""
        return self.change is not None and self.odds is not None

    def summary(self) -> str:
        said = [figure.spoken() for figure in self.figures if figure.text]
        if self.body_is_result:
            said += [
                f"{mark.location.replace('_', ' ')} {mark.damage:,} {mark.state}"
                for mark in self.body
                if mark.damage
            ]
        return ", ".join(said)


@dataclass
class Answer:
    title: str = ""
    scene: Card = field(default_factory=Card)
    cards: dict[str, Card] = field(default_factory=dict)
    """By each person's field prefix, in the order shown."""


def asking(needs: str) -> Answer:
    return Answer(scene=Card(needs=needs))
