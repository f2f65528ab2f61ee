"""A box for a height, speed or weight, which takes a bare number in the unit shown beside it.

In a link or on a sheet a bare number is always in the game's unit. So a metric unit is added to
what is typed, and is taken off again for the box.
"""

from typing import Any

from app.forms.fields import Field
from rules.units import is_bare


def metric_unit(field: Field[Any]) -> str:
    """Return the field's metric unit, or "" if it has none that differs from the game's."""
    quantity = field.quantity
    return quantity.metric_unit if quantity and quantity.metric_unit != quantity.unit else ""


def as_stored(field: Field[Any], typed: str, *, metric: bool) -> str:
    """Return typed text as it is stored: if `metric` is set, a bare `3` becomes `3 m`."""
    unit = metric_unit(field)
    return f"{typed.strip()} {unit}" if metric and unit and is_bare(typed) else typed


def as_shown(field: Field[Any], stored: str) -> str:
    """Return stored text as its box shows it: `3 m` is `3`, with the unit beside the box."""
    unit = metric_unit(field)
    number = stored.removesuffix(f" {unit}")
    return number if unit and is_bare(number) else stored
