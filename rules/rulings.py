"""Rulings: our choices where a game's text is silent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from rules.text import Refusal, keyword, listed


@dataclass(frozen=True, eq=False)
class Ruling:
    name: str
    title: str
    gap: str
    """What the game's text leaves open."""
    decision: str
    """What we do about it."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """Labels by link id. The first is the default."""
    typed_default: str = ""
    read_typed: Callable[[str], str] | None = None
    """For a ruling whose setting is typed, not picked: checks it and gives its plain form."""

    @property
    def default(self) -> str:
        """The default setting, or '' if the ruling cannot be changed."""
        return next(iter(self.choices), self.typed_default)

    def read(self, text: str) -> str:
        if self.read_typed:
            return self.read_typed(text)
        for choice in self.choices:
            if keyword(choice) == keyword(text):
                return choice
        if not self.choices:
            raise Refusal("This ruling has no choices.")
        raise Refusal(f"Use {listed(self.choices, 'or')}.")


class Rulings:
    """The settings in force, by ruling name. A ruling left out has its default."""

    def __init__(self, settings: Mapping[str, str] | None = None) -> None:
        self._settings = dict(settings or {})
        self._hash = hash(frozenset(self._settings.items()))
        self._rounds_up = self[ROUNDING] == "up"

    def __getitem__(self, ruling: Ruling) -> str:
        return self._settings.get(ruling.name) or ruling.default

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulings) and self._settings == other._settings

    def divide(self, number: int, by: int) -> int:
        """Divide, rounding as the table has ruled."""
        return -(-number // by) if self._rounds_up else number // by


ROUNDING = Ruling(
    "rounding",
    "Rounding",
    "The texts do not say what to do between two rows of a table, or with a fraction.",
    "A height or speed between two rows always uses the lower row. "
    "Halves and fractions round as chosen.",
    {"down": "Round down", "up": "Round up"},
)
METRES = Ruling(
    "metres",
    "Metres",
    "The texts give heights in feet only.",
    "Metres become feet as chosen. Speeds and weights always convert exactly.",
    {"simple": "3 m = 10 ft", "exact": "Exact: 1 ft = 0.3048 m"},
)
COMMON = (ROUNDING, METRES)
DEFAULTS = Rulings()
