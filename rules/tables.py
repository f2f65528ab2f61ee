"""A game's table as the app and the docs show it."""

from collections.abc import Callable
from typing import NamedTuple

from rules.rulings import Ruling
from rules.units import Units


class Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""
    rulings: tuple[Ruling, ...] = ()
    """Those that shaped what it prints."""


Tabulate = Callable[[Units], Table]
"""Draws a table in someone's units, and by the rulings that those carry."""
