"""What a field is, and the values that fields are read into."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, TypedDict, TypeVar, Unpack

from rules.dice import Dice
from rules.rulings import Rulings
from rules.tables import Table
from rules.units import Quantity, Units

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")

Texts = Mapping[str, str]
"""What is typed, by field name. A blank field is left out."""

Control = Literal["text", "prose", "number", "stepper", "choice", "menu", "many", "switch"]


def with_texts(texts: Texts, changed: Texts) -> dict[str, str]:
    """Return `texts` updated with `changed`, leaving out every name whose text is then blank."""
    return {name: text for name, text in {**texts, **changed}.items() if text}


class Option(NamedTuple):
    """One choice that a field offers: the text that it enters, and how it is shown."""

    value: str
    label: str
    detail: str = ""


class Roll(NamedTuple):
    """What makes a field the result of some dice, which can be rolled or typed."""

    dice: Callable[["Values"], Dice | None]
    """Returns the dice that are called for, or None when there is nothing to roll."""
    read: Callable[[str, Dice, "Values"], Any]
    """Turns the text in the box into a value, or raises Refusal."""
    make: Callable[[Dice, "Values", Random], str]
    """Rolls the dice, and returns the text to put in the box."""
    is_sum: bool = True
    """False for a pair whose faces each mean something. Its value has None for a blank face."""


@dataclass(frozen=True, eq=False, repr=False)
class Field(Generic[T_co]):
    """The declaration of one input: its name in links, its label, and how it is read and shown."""

    name: str
    label: str
    read: Callable[[str, Rulings], T_co]
    """Turns text that is not blank into a value, or raises Refusal."""
    default: T_co
    _: KW_ONLY
    control: Control = "text"
    options: tuple[Option, ...] = ()
    """The choices; or, for a typed field, common values offered as chips."""
    metric_options: tuple[Option, ...] = ()
    """The chips to offer in place of `options` when the box takes metric."""
    preview: Callable[["Values"], str] | None = None
    """Returns the short answer shown on a chip, given the values as if that chip were tapped."""
    offers: Callable[["Values", Option], bool] | None = None
    """Returns whether a menu lists this option, where that depends on the other values."""
    in_words: Callable[[Any], str] | None = None
    """Returns what a menu says for a value that none of its options has."""
    quantity: Quantity | None = None
    placeholder: str = ""
    takes: str = ""
    """What can be typed, in words for the docs, where the control does not make that clear."""
    wide: bool = False
    note: Callable[["Values"], str] | None = None
    """Returns a note that says what was understood, or what a blank stands for."""
    implied: Callable[["Values"], object] | None = None
    """Returns what a person's other dice imply for this roll. It is shown behind a blank box."""
    check: Callable[["Values"], str] | None = None
    """Returns a refusal that depends on other fields, or "" if there is none."""
    when: Callable[["Values"], bool] | None = None
    """Returns whether it applies. If not, it is hidden, refuses nothing, and has its default."""
    roll: Roll | None = None
    spent: bool = False
    """Whether it belongs to one blow, so that Apply clears it as it clears every roll."""


Fields = tuple[Field[Any], ...]


class FieldOptions(TypedDict, total=False):
    """What any kind of field may be given by keyword. `Field` says what each means."""

    control: Control
    options: tuple[Option, ...]
    metric_options: tuple[Option, ...]
    preview: Callable[["Values"], str]
    offers: Callable[["Values", Option], bool]
    placeholder: str
    takes: str
    wide: bool
    note: Callable[["Values"], str]
    implied: Callable[["Values"], object]
    check: Callable[["Values"], str]
    when: Callable[["Values"], bool]
    spent: bool


def with_defaults(given: FieldOptions, **usual: Unpack[FieldOptions]) -> FieldOptions:
    """Return the given options, filled in with `usual` for any that were not given."""
    return usual | given


def tidied(field: Field[Any] | None, text: str) -> str:
    """Return the text without stray spaces, and on one line unless the field is prose.

    Prose keeps its line breaks, and at most one empty line between paragraphs.
    """
    lines = text.strip().splitlines() if field and field.control == "prose" else [text]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(" ".join(line.split()) for line in lines))


def by_name(fields: Iterable[Field[Any]]) -> dict[str, Field[Any]]:
    """Return the fields in a dict, by their names."""
    return {field.name: field for field in fields}


class Preset(NamedTuple):
    """A chip that fills in several fields."""

    label: str
    values: Texts
    names: Texts = MappingProxyType({})
    """The names that it fills in, by field. These never replace a name that was typed."""
    metric_values: Texts = MappingProxyType({})
    """What a table that uses metric gets in place of some of `values`."""


class Section(NamedTuple):
    """A titled group of fields in a form."""

    title: str
    fields: Fields
    presets: tuple[Preset, ...] = ()
    help: str = ""
    table: Callable[["Values"], Table] | None = None
    """Returns a table of what its fields come to, which is shown beneath them."""
    is_folded: bool = False
    """Whether it is so seldom wanted that it stays closed even under More."""


class Values:
    """The values read from a form, by field. `values[CON]` is the default if CON was left blank."""

    __slots__ = ("by_field", "conditional", "key", "rulings", "units")

    def __init__(self, units: Units, by_field: Mapping[Field[Any], Any], key: str = "") -> None:
        self.units, self.rulings, self.by_field = units, units.rulings, by_field
        self.key = key
        """The key of the person in an event whose values these are."""
        self.conditional: Mapping[Field[Any], Any] = {}
        """What is typed in the fields that have a `when`, whether or not they apply."""

    def __getitem__(self, wanted: Field[T]) -> T:
        value: T = self.by_field.get(wanted, wanted.default)
        return value

    def with_value(self, field: Field[T], value: T) -> "Values":
        """Return a copy with one field set to this value, as if it had been typed.

        That may make other fields apply, or stop applying.
        """
        others = {each: typed for each, typed in self.conditional.items() if each is not field}
        changed = Values(self.units, {**self.by_field, field: value}, self.key)
        return changed.with_those_that_apply(others)

    def with_those_that_apply(self, conditional: Mapping[Field[Any], Any]) -> "Values":
        """Return a copy that has each of these fields' values only if that field's `when` holds."""
        by_field = dict(self.by_field)
        values = Values(self.units, by_field, self.key)
        values.conditional = conditional
        # One field's `when` may look at another that has its own, so go round once for each.
        for field in [*conditional] * len(conditional):
            if field.when and field.when(values):
                by_field[field] = conditional[field]
            else:
                by_field.pop(field, None)
        return values
