"""The fields that describe a vehicle, in a collision or a crash."""

import re
from typing import Unpack

from app.forms.fields import Field, FieldOptions, Option, with_defaults
from app.forms.kinds import chips, measure
from rules.ath.collision import SIZES
from rules.rulings import Rulings
from rules.text import Refusal, fold, keyword, listed, read_integer, read_number, signed
from rules.units import SPEED, Measure

_MODIFIERS = {
    keyword(called): size.modifier
    for name, size in SIZES.items()
    for called in (name, *size.examples, *size.also_called)
}


def _read_size(text: str, _: Rulings) -> int:
    if read_number(text) is not None:
        return read_integer(text)
    called = keyword(re.sub("^an? ", "", fold(text)))
    if called not in _MODIFIERS:
        raise Refusal(
            f"Use a vehicle such as bus, or {listed(SIZES, 'or')}. For anything larger, type its "
            "modifier."
        )
    return _MODIFIERS[called]


def size(name: str, label: str, **more: Unpack[FieldOptions]) -> Field[int]:
    field: Field[int] = Field(
        name,
        label,
        _read_size,
        0,
        **with_defaults(
            more,
            options=tuple(Option(each, size.examples[0]) for each, size in SIZES.items()),
            preview=lambda values: signed(values[field]),
            placeholder="average",
            takes="A size, any vehicle in the table of sizes, or a modifier",
        ),
    )
    return field


def speed(
    name: str, label: str, *, may_stand: bool = False, **more: Unpack[FieldOptions]
) -> Field[Measure | None]:
    return measure(
        name,
        label,
        SPEED,
        allow_zero=may_stand,
        **with_defaults(
            more,
            placeholder="0" if may_stand else "",
            options=chips((0 if may_stand else 10, 25, 35, 45, 55, 70), "mph"),
            metric_options=chips(
                (0 if may_stand else 20, 30, 50, 80, 100, 120), "km/h", bare=False
            ),
        ),
    )
