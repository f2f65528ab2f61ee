"""Checks on what a caller passes in. A type checker catches most of it; these catch the rest."""

from collections.abc import Collection
from fractions import Fraction
from math import isfinite

from rules.text import Refusal, listed

Amount = Fraction | int
"""A height, speed or weight. A float is taken too, as the decimal that it prints as."""


def exact(value: object, what: str, *, allow_zero: bool = False) -> Amount:
    """Return a positive number as an int or a Fraction, or raise `Refusal` naming `what`.

    A float is read as the decimal that it prints as. Zero passes only with `allow_zero`.
    """
    if type(value) is int and value > 0:
        return value
    if isinstance(value, float) and isfinite(value):
        value = Fraction(str(value))
    if isinstance(value, Fraction) and value.denominator == 1:
        value = value.numerator  # Every sum with a Fraction is many times slower.
    if not isinstance(value, int | Fraction) or value < 0 or not (value or allow_zero):
        least = "from 0" if allow_zero else "above 0"
        raise Refusal(f"{what} should be a number {least}, not {value!r}.")
    return value


def keep_exact(record: object, *names: str, allow_zero: bool = False) -> None:
    """Check the named fields of a frozen dataclass, and replace them with exact numbers.

    Call it from `__post_init__`.
    """
    for name in names:
        object.__setattr__(record, name, exact(getattr(record, name), name, allow_zero=allow_zero))


def whole(value: object, what: str, least: int | None = None, most: int | None = None) -> None:
    """Raise `Refusal` unless the value is a whole number within the bounds given."""
    if not isinstance(value, int):
        raise Refusal(f"{what} should be a whole number, not {value!r}.")
    if least is not None and value < least:
        raise Refusal(f"{what} should be at least {least}, not {value}.")
    if most is not None and value > most:
        raise Refusal(f"{what} should be at most {most}, not {value}.")


def one_of(value: object, terms: Collection[str], what: str) -> None:
    """Raise `Refusal` unless the value is one of the allowed terms."""
    if value not in terms:
        raise Refusal(f"{what} should be {listed(terms, 'or')}, not {value!r}.")
