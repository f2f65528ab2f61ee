"""Rulings: our choices where a game's text is silent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar, cast

from rules.text import Refusal, keyword, listed

T = TypeVar("T")
Term = TypeVar("Term", bound=str)


@dataclass(frozen=True, eq=False)
class Ruling:
    """A decision on a point that a game's text leaves open."""

    name: str
    title: str
    gap: str
    """What the game's text leaves open."""
    decision: str
    """What we do about it."""


@dataclass(frozen=True, eq=False)
class Adjustable(Ruling, Generic[T]):
    """A ruling that a table can change. Its *setting* is text, and its *value* is a `T`."""

    default: T
    read: Callable[[str], T]
    write: Callable[[T], str] = str
    choices: Mapping[str, str] = field(default_factory=dict)
    """Labels by setting; empty for a setting that is typed."""

    def label(self, value: T) -> str:
        """Return the words that show a value of this ruling to a player."""
        setting = self.write(value)
        return self.choices.get(setting) or setting.replace("_", " ").replace(",", ", ")


def choice(
    name: str, title: str, gap: str, decision: str, labels: Mapping[Term, str]
) -> Adjustable[Term]:
    """Build a ruling that has a fixed list of settings, of which the first is the default."""

    def read(text: str) -> Term:
        for setting in labels:
            if keyword(setting) == keyword(text):
                return setting
        raise Refusal(f"Use {listed(labels, 'or')}.")

    choices = {str(setting): label for setting, label in labels.items()}
    return Adjustable(name, title, gap, decision, next(iter(labels)), read, choices=choices)


class Rulings:
    """A table's choice for each adjustable ruling, looked up as `rulings[ruling]`.

    Settings are parsed once, when it is built. A ruling that is left out has its default.

    >>> Rulings({ROUNDING: "Up"}).divide(7, 2)
    4
    >>> Rulings({ROUNDING: "sideways"})
    Traceback (most recent call last):
    rules.text.Refusal: Use down or up.
    """

    def __init__(self, settings: Mapping[Adjustable[Any], str] | None = None) -> None:
        self._values: dict[Adjustable[Any], Any] = {}
        for ruling, text in (settings or {}).items():
            if not isinstance(ruling, Adjustable):
                raise Refusal(f"{ruling!r} is not a ruling that can be changed.")
            if (value := ruling.read(str(text))) != ruling.default:
                self._values[ruling] = value
        self._hash = hash(frozenset(self._values.items()))
        self._rounds_up = self[ROUNDING] == "up"

    def __getitem__(self, ruling: Adjustable[T]) -> T:
        return cast(T, self._values.get(ruling, ruling.default))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulings) and self._values == other._values

    @property
    def changed(self) -> dict[Adjustable[Any], str]:
        """Return the setting, as text, of each ruling that differs from its default."""
        return {ruling: ruling.write(value) for ruling, value in self._values.items()}

    def divide(self, number: int, by: int) -> int:
        """Divide, rounding as the table has ruled."""
        return -(-number // by) if self._rounds_up else number // by


ROUNDING: Adjustable[Literal["down", "up"]] = choice(
    "rounding",
    "Rounding",
    "The texts do not say what to do between two rows of a table, or with a fraction.",
    "A height or speed between two rows of a game's table uses the lower row. "
    "Halves and fractions round as chosen.",
    {"down": "Round down", "up": "Round up"},
)
"""The ruling on whether halves and fractions round down or up."""
METRES: Adjustable[Literal["simple", "exact"]] = choice(
    "metres",
    "Metres",
    "The texts give heights in feet only.",
    "Metres fallen become feet as chosen. A body's height, speeds and weights always convert "
    "exactly.",
    {"simple": "3 m = 10 ft", "exact": "Exact: 1 ft = 0.3048 m"},
)
"""The ruling on whether metres fallen convert to feet exactly, or as 3 m = 10 ft."""
DEFAULTS = Rulings()
"""The rulings of a table that has changed none of them."""
