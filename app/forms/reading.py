"""Reading a draft: the one place where a form's text becomes values, notes and refusals."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from app.forms.draft import Draft, Texts
from app.forms.fields import Field, Form, Role, Row
from app.forms.kinds import ID, NAME
from rules.dice import Dice
from rules.rulings import DEFAULTS, METRES, Rulings
from rules.text import Refusal, show
from rules.units import Measure


class FieldState(NamedTuple):
    """All that can change about a field once it is drawn."""

    text: str = ""
    picked: tuple[str, ...] | None = None
    """The options that are on; None for the field's default."""
    note: str = ""
    invalid: bool = False
    hidden: bool = False
    caption: str = ""
    suggestion: str = ""
    """Text that one tap puts in the field."""


class Rollable(NamedTuple):
    field: Field[Any]
    dice: Dice
    row: Row


class Reading:
    def __init__(self, draft: Draft, party_ids: Collection[str] = ()) -> None:
        self.states: dict[str, FieldState] = {}
        self.errors: dict[str, str] = {}
        """Messages that name their field, by field name."""
        self.rollable: dict[str, Rollable] = {}
        self.rulings = _rulings(draft)
        carriers = len(next(iter(draft.people.values()), ()))
        self.shared = Row(self.rulings, carriers=carriers)
        self._read(self.shared, draft.form, draft.shared)
        self.people: dict[Role, list[Row]] = {role: [] for role in draft.people}
        for role, index, texts in draft.everyone():
            row = Row(
                self.rulings,
                dict(self.shared.values),
                role.prefix(index),
                index,
                role.numbered(index, len(draft.people[role])),
                texts.get(ID.name) in party_ids,
                carriers,
            )
            self.people[role].append(row)
            self._read(row, role, texts)
            row.label = row[NAME] or row.label

    def rows(self) -> list[Row]:
        return [row for rows in self.people.values() for row in rows]

    def refuse(self, row: Row, field: Field[Any], text: str, message: str) -> None:
        whose = f"{row.label}, " if row.prefix or row.in_party else ""
        self.errors[row.prefix + field.name] = f"{whose}{field.label}: {message}"
        self.states[row.prefix + field.name] = FieldState(text, (), message, invalid=True)

    def _read(self, row: Row, owner: Form | Role, texts: Texts) -> None:
        for name, text in texts.items():
            field = owner.fields[name]
            if field.roll:
                continue
            value, state = _read_text(field, text, self.rulings)
            if state.invalid:
                self.refuse(row, field, text, state.note)
                continue
            row.values[field], self.states[row.prefix + name] = value, state
            if isinstance(value, Measure) and " = " in state.note:
                row.working.add(f"{field.label}: {state.note}.", value.by_metres_ruling and METRES)
        for field in _dependent(owner):
            if row.prefix + field.name not in self.errors:
                self._read_dependent(row, field, texts.get(field.name, ""))

    def _read_dependent(self, row: Row, field: Field[Any], text: str) -> None:
        name, caption = row.prefix + field.name, ""
        shown = not field.when or field.when(row)
        if field.roll:
            dice = field.roll.dice(row)
            if dice and dice.number:
                dice = dice.without_flat()
                caption = str(dice).removeprefix("1") if dice.number == 1 else str(dice)
                if shown:
                    self.rollable[name] = Rollable(field, dice, row)
                try:
                    if text.strip():
                        row.values[field] = field.roll.read(text, dice, row)
                except Refusal as refusal:
                    self.refuse(row, field, text, str(refusal))
                    self.states[name] = self.states[name]._replace(caption=caption)
                    return
            shown = shown and bool(caption)
        if field.check and (message := field.check(row)):
            self.refuse(row, field, text, message)
            return
        state = self.states.get(name) or FieldState(text)
        note = (field.note and field.note(row)) or state.note
        self.states[name] = FieldState(text, state.picked, note, False, not shown, caption)


@cache
def _dependent(owner: Form | Role) -> list[Field[Any]]:
    """The fields whose state depends on other fields."""
    return [f for f in owner.fields.values() if f.roll or f.when or f.note or f.check]


def _rulings(draft: Draft) -> Rulings:
    settings = {}
    for name, text in draft.shared.items():
        if name.startswith("ruling."):
            settings[name.removeprefix("ruling.")] = _read_text(
                draft.form.fields[name], text, DEFAULTS
            )[0]
    return Rulings(settings)


@lru_cache(maxsize=1024)
def _read_text(field: Field[Any], text: str, rulings: Rulings) -> tuple[Any, FieldState]:
    if not text.strip():
        return field.default, FieldState(text)
    try:
        value = field.read(text, rulings)
    except Refusal as refusal:
        return field.default, FieldState(text, (), str(refusal), invalid=True)
    picked: Mapping[str, Any] = {
        "choice": (value,),
        "many": value,
        "switch": ("yes",) * (value is True),
    }
    state = FieldState(text, tuple(picked[field.control]) if field.control in picked else None)
    if isinstance(value, Measure) and field.quantity and not text.strip().isdecimal():
        amount = f"{show(value.amount)} {field.quantity.unit}"
        converted = value.understood and value.understood.partition(" ")[2] != field.quantity.unit
        state = state._replace(note=f"{value.understood} = {amount}" if converted else amount)
    return value, state
