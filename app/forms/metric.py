"""Adding and removing the unit of a measure for a campaign that uses metric units.

There, a bare number in a box is metric, while in a link or on a sheet it is in the game's unit. So
the unit is added to what is typed, and taken off again for the box.
"""

from typing import Any

from app.forms.fields import Field
from rules.units import is_bare


def _metric_unit(field: Field[Any], metric: bool) -> str:
    """Return the field's metric unit, or "" unless `metric` is set and the game's unit differs."""
    quantity = field.quantity
    return (
        quantity.metric_unit
        if metric and quantity and quantity.metric_unit != quantity.unit
        else ""
    )


def as_stored(field: Field[Any], typed: str, *, metric: bool) -> str:
    """Return typed text as it is stored: if `metric` is set, a bare `3` becomes `3 m`."""
    unit = _metric_unit(field, metric)
    return f"{typed.strip()} {unit}" if unit and is_bare(typed) else typed


def as_shown(field: Field[Any], stored: str, *, metric: bool) -> str:
    """Return stored text as its box shows it.

    If `metric` is set, `3 m` is shown as `3`, and a bare `10` as `10 ft`.
    """
    unit = _metric_unit(field, metric)
    if not unit or not field.quantity:
        return stored
    if is_bare(stored):
        return f"{stored} {field.quantity.unit}"
    number = stored.removesuffix(f" {unit}")
    return number if is_bare(number) else stored
