"""Functions that declare each kind of field, and the fields that every game uses."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any, Literal, TypeVar, Unpack

from app.forms.fields import Field, FieldOptions, Option, Roll, Values, tidied, with_defaults
from rules.checked import Amount
from rules.dice import Dice
from rules.notation import (
    damage_types,
    read_amount,
    read_check,
    read_dice,
    read_roll,
    read_total_or_dice,
)
from rules.rulings import Adjustable, Rulings
from rules.text import MAX_STAT, Refusal, counted, keyword, listed, read_integer, read_total
from rules.units import LENGTH, Measure, Quantity, read_measure

T = TypeVar("T")
Term = TypeVar("Term", bound=str)

MAX_NAME = 80
MAX_NOTE = 500
MAX_TALLY = 10**12
MAX_FACES_SHOWN = 20
RULING_PREFIX = "ruling."

Side = Literal["party", "foes"]


def integer(
    name: str,
    label: str,
    default: T,
    least: int = -MAX_STAT,
    most: int = MAX_STAT,
    **more: Unpack[FieldOptions],
) -> Field[int | T]:
    """Declare a field for a whole number from `least` to `most`."""
    more.setdefault("placeholder", "" if default is None else str(default))
    more.setdefault("takes", "A whole number")
    more.setdefault("control", "stepper" if least < 0 else "number")
    return Field(
        name, label, lambda text, _: read_integer(text, least, most, label), default, **more
    )


def tally(name: str, label: str, **more: Unpack[FieldOptions]) -> Field[int]:
    """Declare a field for a running total, which takes a sum and can grow far past any stat."""
    more = with_defaults(more, control="number", placeholder="0", takes="A whole number, or a sum")
    return Field(name, label, lambda text, _: read_total(text, 0, MAX_TALLY, label), 0, **more)


def measure(
    name: str,
    label: str,
    quantity: Quantity,
    *,
    allow_zero: bool = False,
    **more: Unpack[FieldOptions],
) -> Field[Measure | None]:
    """Declare a field for a quantity, such as a length, that may be typed with a unit."""

    def read(text: str, rulings: Rulings) -> Measure:
        return read_measure(text, quantity, rulings, allow_zero=allow_zero)

    return Field(
        name, label, read, None, quantity=quantity, **with_defaults(more, control="number")
    )


def amount(given: Measure | None) -> Amount:
    """Return a measure's amount in the game's own unit, or 0 if there is no measure."""
    return given.amount if given else 0


def chips(amounts: Iterable[int], unit: str, *, bare: bool = True) -> tuple[Option, ...]:
    """Return an option for each common amount, labelled with the unit, to offer beside a field.

    Pass `bare=False` if the unit is not the game's own, so that the text entered carries it too.
    """
    return tuple(Option(f"{n}" if bare else f"{n} {unit}", f"{n:,} {unit}") for n in amounts)


def height(
    answer: Callable[[Amount, Values], str],
    quantity: Quantity = LENGTH,
    **more: Unpack[FieldOptions],
) -> Field[Measure | None]:
    """Declare the Height field, with chips for common heights that each preview `answer`."""
    field: Field[Measure | None] = measure(
        "height",
        "Height",
        quantity,
        **with_defaults(
            more,
            options=chips((10, 20, 30, 40, 60, 100), "ft"),
            metric_options=chips((3, 6, 9, 12, 18, 30), "m", bare=False),
            preview=lambda values: answer(amount(values[field]), values),
        ),
    )
    return field


def dice_field(name: str, label: str, **more: Unpack[FieldOptions]) -> Field[Dice | None]:
    """Declare a field for dice, such as `2d6+3`, or for the total that they came to."""
    more.setdefault("takes", "Dice, like `2d6+3`")
    return Field(name, label, lambda text, _: read_total_or_dice(text), None, **more)


def refuse_other_types(text: str, known: Sequence[str]) -> None:
    """Raise a Refusal if the text names a type of damage that is not in `known`.

    Ignoring such a type would set the wrong armour or resistance against the damage.
    """
    if others := [each for each in damage_types(text) if each not in known]:
        raise Refusal(f"This cannot be {listed(others)} damage: it counts as {' or '.join(known)}.")


def damage_field(
    name: str, label: str, deals: str, **more: Unpack[FieldOptions]
) -> Field[Dice | None]:
    """Declare a field for damage dice that refuses any type of damage other than `deals`.

    The dice meet resistance as that one type, so no other may be written beside them.
    """

    def read(text: str, _: Rulings) -> Dice:
        refuse_other_types(text, [deals])
        return read_total_or_dice(text)

    return replace(dice_field(name, label, **more), read=read)


def _read_real_dice(text: str, _: Rulings) -> Dice:
    """Parse dice notation, refusing a plain number."""
    dice = read_dice(text)
    if not dice.number:
        raise Refusal("Type dice like 2d6+3.")
    return dice


def real_dice(name: str, label: str, **more: Unpack[FieldOptions]) -> Field[Dice | None]:
    """Declare a field for dice, such as `2d6+3`, that refuses a plain number."""
    return Field(
        name, label, _read_real_dice, None, **with_defaults(more, takes="Dice, like `2d6+3`")
    )


def check_dice(name: str, label: str, **more: Unpack[FieldOptions]) -> Field[Dice | None]:
    """Declare a field for a check's dice, in which a lone modifier such as `+3` is for a d20."""
    more.setdefault("takes", "Dice, like `2d6+3`, or a d20's modifier, like `+3`")
    return Field(name, label, lambda text, _: read_check(text), None, **more)


def read_term(text: str, labels: Mapping[Term, str]) -> Term:
    """Return the key of `labels` that the text names, by itself or by its label, or refuse it."""
    by_keyword = {keyword(label): term for term, label in labels.items()}
    by_keyword |= {keyword(term): term for term in labels}
    if keyword(text) not in by_keyword:
        raise Refusal(f"Use {listed(filter(None, labels), 'or').replace('_', ' ')}.")
    return by_keyword[keyword(text)]


def labels_from_terms(terms: Iterable[Term]) -> dict[Term, str]:
    """Return a label for each term, made from its spelling: `left_arm` gets "Left arm"."""
    return {term: term.replace("_", " ").capitalize() for term in terms}


def choice(
    name: str,
    label: str,
    labels: Mapping[Term, str],
    default: T,
    unset: str = "",
    **more: Unpack[FieldOptions],
) -> Field[Term | T]:
    """Declare a field for picking one of the terms in `labels`.

    If `unset` is given, it labels a further option that leaves the field blank.
    """
    more.setdefault("control", "choice")
    blank = (Option("", unset),) if unset else ()
    more.setdefault("options", (*blank, *(Option(*each) for each in labels.items())))
    return Field(name, label, lambda text, _: read_term(text, labels), default, **more)


def one_of(
    name: str, label: str, labels: Mapping[Term, str], **more: Unpack[FieldOptions]
) -> Field[Term]:
    """Declare a field for picking one of the terms in `labels`, with the first as its default.

    `labels` must not be empty.
    """
    return choice(name, label, labels, next(iter(labels)), **more)


def many(name: str, label: str, labels: Mapping[Term, str]) -> Field[frozenset[Term]]:
    """Declare a field for picking any number of the terms in `labels`."""

    def read(text: str, _: Rulings) -> frozenset[Term]:
        return frozenset(read_term(each, labels) for each in re.split(r"[\s,;+/]+", text) if each)

    options = tuple(Option(*each) for each in labels.items())
    return Field(name, label, read, frozenset(), control="many", options=options)


def _read_switch(text: str, _: Rulings) -> bool:
    """Parse yes or no, in any usual spelling, refusing other text."""
    if keyword(text) not in ("yes", "no", "y", "n", "true", "false", "on", "off", "1", "0"):
        raise Refusal("Use yes or no.")
    return keyword(text) in ("yes", "y", "true", "on", "1")


def switch(
    name: str, label: str, *, default: bool = False, **more: Unpack[FieldOptions]
) -> Field[bool]:
    """Declare a field for yes or no."""
    return Field(name, label, _read_switch, default, **with_defaults(more, control="switch"))


def roll_as_text(dice: Dice, _: Values, random: Random) -> str:
    """Roll the dice and return their faces as text, such as `3+5`, to be shown and shared.

    For more than `MAX_FACES_SHOWN` dice, return only their total.
    """
    faces = dice.throw(random)
    return "+".join(map(str, faces)) if len(faces) <= MAX_FACES_SHOWN else str(dice.total(faces))


def custom_roll(name: str, label: str, roll: Roll, **more: Unpack[FieldOptions]) -> Field[Any]:
    """Declare a field for the result of a roll that has its own way of being read or made.

    Its label, if it has one, stands under its box.
    """
    more.setdefault("control", "number")
    more.setdefault("takes", "A roll: the sum, or the faces")
    return Field(name, label, lambda _text, _rulings: None, None, roll=roll, **more)


def roll(
    name: str, label: str, dice: Callable[[Values], Dice | None], **more: Unpack[FieldOptions]
) -> Field[int | None]:
    """Declare a field for the sum of a roll, which can be typed or rolled by the app.

    `dice` returns the dice to roll, given the other fields' values.
    """
    return custom_roll(
        name, label, Roll(dice, lambda text, of, _: read_roll(text, of), roll_as_text), **more
    )


@cache
def ruling_field(ruling: Adjustable[Any]) -> Field[str]:
    """Return the field in which a ruling is adjusted. Its value is the setting as standard text."""
    default = ruling.write(ruling.default)
    return Field(
        RULING_PREFIX + ruling.name,
        ruling.title,
        lambda text, _: ruling.write(ruling.read(text)),
        default,
        control="choice" if ruling.choices else "text",
        options=tuple(Option(*each) for each in ruling.choices.items()),
        placeholder="" if ruling.choices else default,
        wide=True,
    )


def _tidied_within_limit(text: str, most: int) -> str:
    """Return the text with its whitespace collapsed, refusing it if it is then over `most` long."""
    tidy = " ".join(text.split())
    if len(tidy) > most:
        raise Refusal(f"That is {counted(len(tidy) - most, 'character')} over the limit of {most}.")
    return tidy


def words(name: str, label: str, most: int = MAX_NAME, **more: Unpack[FieldOptions]) -> Field[str]:
    """Declare a field for one line of free text, of at most `most` characters."""
    more = with_defaults(more, wide=True, takes=f"Up to {most} characters")
    return Field(name, label, lambda text, _: _tidied_within_limit(text, most), "", **more)


def prose(name: str, label: str) -> Field[str]:
    """Declare a field for free text that may run over several lines."""

    def read(text: str, _: Rulings) -> str:
        _tidied_within_limit(text, MAX_NOTE)
        return tidied(field, text)

    field = replace(words(name, label, MAX_NOTE, control="prose"), read=read)
    return field


AMOUNT: Field[Dice | None] = Field(
    "amount",
    "Amount",
    lambda text, _: read_amount(text),
    None,
    placeholder="9, or 2d4+2",
    takes="A whole number, a sum, or dice",
)
"""The amount for Hurt and Heal. Dice such as 1d4-2 can still come to less than 1."""
NAME = words("name", "Name")
TITLE = words("title", "Title")
NOTE = prose("note", "Note")
PLACE = words("place", "Place")
SECRET = prose("secret", "Secret")
"""A saved hazard's note for the GM alone. It is no field of any event, so no link carries it."""
HIDDEN = switch("hidden", "Hidden: left out of its place's card and handout")
GMS_OWN = (PLACE.name, SECRET.name, HIDDEN.name)
"""The names of the fields that a saved hazard has and its event does not."""
SIDES: Mapping[Side, str] = {"party": "Party", "foes": "Foes"}
SIDE = one_of("side", "Side", SIDES)
