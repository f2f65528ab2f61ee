"""At a metric table a bare number is metric, while in a link or on a sheet it is the game's unit.

So the unit is added to what is typed, and taken off again for the box.
"""

from typing import Any

from app.forms.fields import Field
from rules.units import is_bare


def _metric_unit(field: Field[Any], metric: bool) -> str:
    quantity = field.quantity
    return (
        quantity.metric_unit
        if metric and quantity and quantity.metric_unit != quantity.unit
        else ""
    )


def as_stored(field: Field[Any], typed: str, *, metric: bool) -> str:
    unit = _metric_unit(field, metric)
    return f"{typed.strip()} {unit}" if unit and is_bare(typed) else typed


def as_shown(field: Field[Any], stored: str, *, metric: bool) -> str:
    unit = _metric_unit(field, metric)
    if not unit or not field.quantity:
        return stored
    if is_bare(stored):
        return f"{stored} {field.quantity.unit}"
    number = stored.removesuffix(f" {unit}")
    return number if is_bare(number) else stored
