"""The one place where typed text becomes values, notes and refusals."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from app.formats.schema import Record, record
from app.forms.fields import Field, Fields, Texts, Values
from rules.dice import Dice
from rules.notation import damage_types
from rules.rulings import METRES
from rules.text import Refusal, ends_within, show
from rules.units import STOREY_FEET, Measure, Units
from rules.working import Step


@record
class RollEntry(Record):
    """The text in one roll's box, and where it came from."""

    text: str
    rolled: bool = False
    """Whether the app rolled it. Rolling again replaces only these."""
    of: str = ""
    """The dice that it was a roll of. It counts only while those are the dice called for."""
    typed: str = ""
    """For a pair of which the app rolled only one, the text with that face left blank."""


def typed_only(dice: Mapping[str, RollEntry]) -> dict[str, RollEntry]:
    """Return these dice boxes with only what was typed by hand, dropping what the app rolled."""
    kept = {name: RollEntry(die.typed) if die.rolled else die for name, die in dice.items()}
    return {name: die for name, die in kept.items() if die.text}


_UNROLLED = RollEntry("")


class FieldState(NamedTuple):
    """The result of reading one field: its text, its value, and the note or refusal to show."""

    text: str = ""
    value: Any = None
    """None for a field that is blank or refused."""
    note: str = ""
    refused: bool = False
    hidden: bool = False
    dice: Dice | None = None
    """For a roll, the dice that are called for."""
    rolled: bool = False
    is_set_aside: bool = False
    """Whether the app rolled it for dice that an edit has since changed."""


BLANK = FieldState()


class Reading(NamedTuple):
    """The result of reading a form: its values, and the state of each field."""

    values: Values
    states: Mapping[str, FieldState]
    """Each field's state, by its name. A field that is left out is `BLANK`."""

    @property
    def refused(self) -> list[str]:
        """List the names of the fields whose text was refused."""
        return [name for name, state in self.states.items() if state.refused]

    @property
    def set_aside(self) -> dict[str, FieldState]:
        """Return, by name, the app's rolls that no longer count since an edit changed the dice."""
        return {name: state for name, state in self.states.items() if state.is_set_aside}

    @property
    def working(self) -> list[Step]:
        """List a step for each measure that was converted from another unit to the game's own."""
        return [
            Step(
                f"{field.label}: {conversion(value)}.", (METRES,) if value.by_metres_ruling else ()
            )
            for field, value in self.values.by_field.items()
            if isinstance(value, Measure) and value.converted and field.name in self.states
        ]


def conversion(measure: Measure) -> str:
    """Say how a measure as typed converts to the game's unit, as in "2 yd = 6 ft"."""
    shown = show(measure.amount)
    inexact_verb = "is about" if shown[0].isdigit() else "is"
    verb = "=" if ends_within(measure.amount, 2) else inexact_verb
    is_in_storeys = any(unit == "storeys" for _, unit in measure.typed)
    guess = f", taking a storey as {STOREY_FEET} ft" if is_in_storeys else ""
    return f"{measure.understood} {verb} {shown} {measure.quantity.unit}{guess}"


def read_fields(
    fields: Fields, texts: Texts, base: Values, dice: Mapping[str, RollEntry] | None = None
) -> Reading:
    """Read the fields' texts and dice into values and states, on top of the values in `base`.

    A roll must come in `fields` after any roll that it depends on. A field that does not apply
    keeps its text, but is not refused and gives no value. If one die that the app rolled is set
    aside, so are all that it rolled.
    """
    typed = {f: read_text(f, texts[f.name], base.units) for f in fields if texts.get(f.name)}
    states, by_field, conditional = {}, dict(base.by_field), dict[Field[Any], Any]()
    for field, state in typed.items():
        states[field.name] = state
        if state.value is not None:
            (conditional if field.when else by_field)[field] = state.value
    values = Values(base.units, by_field, base.key)
    if conditional:
        values = values.with_those_that_apply(conditional)
        values.by_field = by_field = dict(values.by_field)
    for field in fields:
        if field.roll:
            state = states[field.name] = _read_roll(field, (dice or {}).get(field.name), values)
            if state.hidden or state.value is None:
                by_field.pop(field, None)
            else:
                by_field[field] = state.value
        elif field.when or field.note or field.check:
            states[field.name] = _checked_against_others(field, typed.get(field, BLANK), values)
    values.by_field = MappingProxyType(by_field)
    reading = Reading(values, MappingProxyType(states))
    if dice and (set_aside := reading.set_aside):
        # The odds must not rest on what is left of a roll for another blow.
        values, others = read_fields(fields, texts, base, typed_only(dice))
        shown = {n: state._replace(hidden=others[n].hidden) for n, state in set_aside.items()}
        return Reading(values, {**others, **shown})
    return reading


def read_with_typing(
    fields: Fields,
    stored: Texts,
    typing: Texts,
    base: Values,
    dice: Mapping[str, RollEntry] | None = None,
) -> Reading:
    """Read the fields with the text that is being typed laid over the text that is stored.

    Typing that is refused will not be saved, so its field shows the refusal but keeps the stored
    value.
    """
    typed = read_fields(fields, {**stored, **typing}, base, dice)
    refused = {name: typed.states[name] for name in typed.refused if name in typing}
    if not refused:
        return typed
    usable = {name: text for name, text in typing.items() if name not in refused}
    values, states = read_fields(fields, {**stored, **usable}, base, dice)
    return Reading(values, {**states, **refused})


def _applies(field: Field[Any], values: Values) -> bool:
    """Return whether the field has no `when` condition, or these values meet it."""
    return not field.when or field.when(values)


@lru_cache(maxsize=2048)
def read_text(field: Field[Any], text: str, units: Units) -> FieldState:
    """Read one field's text on its own, returning its value and any note, or else its refusal."""
    if not text.strip():
        return FieldState(text)
    try:
        value = field.read(text, units.rulings)
    except Refusal as refusal:
        return FieldState(text, note=str(refusal), refused=True)
    if isinstance(value, Measure) and value.converted:
        is_in_tables_unit = [unit for _, unit in value.typed] == [units.name(value.quantity)]
        return FieldState(text, value, "" if is_in_tables_unit else conversion(value))
    is_a_number = type(value) is int and not field.options
    if (isinstance(value, Dice) and damage_types(text)) or (is_a_number and _has_words(text)):
        return FieldState(text, value, f"Read as {value}.")
    return FieldState(text, value)


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def _checked_against_others(field: Field[Any], state: FieldState, values: Values) -> FieldState:
    """Return a field's state after its `when`, `check` and `note` have seen the other values."""
    if not _applies(field, values):
        return FieldState(state.text, hidden=True)
    if state.refused:
        return state
    if field.check and (message := field.check(values)):
        return state._replace(note=message, refused=True)
    note = field.note and field.note(values)
    return state._replace(note=note) if note else state


def _read_roll(field: Field[Any], die: RollEntry | None, values: Values) -> FieldState:
    """Read a roll's box as a result of the dice that the values now call for.

    The box is hidden if there is nothing to roll. A roll of other dice gives no value, only a note
    to roll anew. `field` must have a `roll`.
    """
    assert field.roll
    dice, die = field.roll.dice(values), die or _UNROLLED
    if not dice or not dice.number:
        return FieldState(die.text, hidden=True, rolled=die.rolled)
    dice, hidden = dice.without_flat(), not _applies(field, values)
    if die.of and die.of != str(dice):
        note = f"Roll anew: {die.of} became {dice}."
        return FieldState(note=note, hidden=hidden, dice=dice, is_set_aside=die.rolled)
    state = FieldState(die.text, hidden=hidden, dice=dice, rolled=die.rolled)
    if not die.text.strip():
        return state
    try:
        return state._replace(value=field.roll.read(die.text, dice, values))
    except Refusal as refusal:
        return state if hidden else state._replace(note=str(refusal), refused=True)


def plain_setting(field: Field[Any], text: str) -> str:
    """Return a setting's text in a standard form, so that equal settings compare equal.

    Text that means the field's default becomes "". Refused text is returned as it is.
    """
    state = read_text(field, text, Units())
    if state.refused:
        return text
    value = state.value
    if value is None or same_value(value, field.default):
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.text if isinstance(value, Measure) else str(value)


def same_value(one: object, other: object) -> bool:
    """Return whether two values are equal, ignoring the units in which measures were typed.

    Two measures still differ if only one of them relied on the ruling for metres.
    """
    if isinstance(one, Measure) and isinstance(other, Measure):
        return (one.amount, one.by_metres_ruling) == (other.amount, other.by_metres_ruling)
    return one == other
