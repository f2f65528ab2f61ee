"""Reading and correcting sheets. A sheet means the same on a member, in a link and in an editor."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from app.calculator.member import MAX_MEMBERS
from app.forms import wording
from app.forms.fields import Field, Texts, Values, with_texts
from app.forms.reading import Reading, read_fields
from app.games.declare import Sheet
from rules.text import Refusal, listed
from rules.units import Units


def read_sheet(sheet: Sheet, texts: Texts, metric: bool = False) -> Reading:
    """Read a sheet's texts into values, notes and refusals."""
    return read_sheet_items(sheet, tuple(texts.items()), metric)


@lru_cache(maxsize=MAX_MEMBERS)
def read_sheet_items(sheet: Sheet, texts: tuple[tuple[str, str], ...], metric: bool) -> Reading:
    """Read a sheet from (name, text) pairs, which are hashable, and cache the reading."""
    return read_fields(tuple(sheet.fields.values()), dict(texts), Values(Units(metric), {}))


def after_edit(sheet: Sheet, before: Texts, typed: Texts) -> dict[str, str]:
    """Return a sheet's texts with an edit applied, and with what follows from it in other fields.

    For example, lowering the maximum hit points can lower the current ones.
    """
    was, now = read_sheet(sheet, before), read_sheet(sheet, with_texts(before, typed))
    return with_texts(before, {**sheet.corrected(was.values, now.values), **typed})


def differences(
    sheet: Sheet, fields: Iterable[Field[Any]], ours: Texts, theirs: Texts
) -> list[wording.Difference]:
    """List the `fields` whose values differ between two copies of a sheet, with both values."""
    both = (after_edit(sheet, texts, {}) for texts in (ours, theirs))
    return list(wording.differences(fields, *both))


def with_wounds(sheet: Sheet, numbers: Texts, wounded: Texts) -> dict[str, str]:
    """Return a sheet's texts with the wounds of `wounded` and everything else from `numbers`.

    The wounds start from the sheet that they came with. Its other numbers are then corrected as
    Edit would, which cuts hit points to the new maximum.
    """
    numbers, wounded = (after_edit(sheet, each, {}) for each in (numbers, wounded))
    names = {*numbers, *wounded} - {field.name for field in sheet.harm}
    typed = {
        name: numbers.get(name, "") for name in names if numbers.get(name) != wounded.get(name)
    }
    return after_edit(sheet, wounded, dict(sorted(typed.items())))


def with_numbers(sheet: Sheet, texts: Texts, other: Texts) -> dict[str, str]:
    """Return a sheet's texts with the name and stats of `other`, keeping wounds and switches."""
    own, given = after_edit(sheet, texts, {}), after_edit(sheet, other, {})
    numbers = with_texts(
        own, {field.name: given.get(field.name, "") for field in sheet.name_and_stats}
    )
    return with_wounds(sheet, numbers, own)


def complete_values(sheet: Sheet, reading: Reading) -> Values:
    """Return a sheet's values, raising a Refusal if a field is refused or a needed one is blank."""
    for name in reading.refused:
        raise Refusal(f"{sheet.fields[name].label}: {reading.states[name].note}")
    if blank := sheet.missing(reading.values):
        raise Refusal(f"It needs {listed(field.label for field in blank)}.")
    return reading.values
