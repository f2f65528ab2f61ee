"""A game's table as the app and the docs show it."""

from collections.abc import Callable
from typing import NamedTuple

from rules.rulings import Ruling
from rules.units import Units


class Table(NamedTuple):
    """A reference table of a game's rules, as text that is ready to show."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""
    rulings: tuple[Ruling, ...] = ()
    """The rulings that affect what the table shows."""


Tabulate = Callable[[Units], Table]
"""A function that builds a table in the given units, under the rulings that they carry."""
