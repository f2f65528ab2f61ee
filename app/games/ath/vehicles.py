"""The fields that describe a vehicle, in a collision or a crash."""

from app.forms.fields import Field, Option
from app.forms.kinds import chips, measure, pick
from rules.ath.collision import SIZES
from rules.rulings import Rulings
from rules.text import Refusal, read_integer, read_number, signed
from rules.units import SPEED, Measure

_SIZES = tuple(Option(name, size.examples[0]) for name, size in SIZES.items())


def _read_size(text: str, _: Rulings) -> int:
    if read_number(text) is not None:
        return read_integer(text)
    try:
        return SIZES[pick(text, _SIZES)].modifier
    except Refusal as refusal:
        raise Refusal(f"{refusal} For anything larger, type its modifier.") from None


def size(name: str, label: str) -> Field[int]:
    field: Field[int] = Field(
        name,
        label,
        _read_size,
        0,
        options=_SIZES,
        placeholder="average",
        help="or type a modifier",
        note=lambda row: f"{signed(row[field])} to the rating" if row[field] else "",
    )
    return field


def speed(name: str, label: str, *, may_stand: bool = False) -> Field[Measure | None]:
    still = (0,) if may_stand else (5,)
    return measure(
        name,
        label,
        SPEED,
        allow_zero=may_stand,
        placeholder="0" if may_stand else "",
        options=chips((*still, 10, 20, 25, 35, 45, 55, 70), "mph"),
        metric_options=chips((*still, 20, 30, 50, 60, 80, 100, 120), "km/h", bare=False),
    )
