"""Converting between JSON and typed records. A record's annotations are its whole schema."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from itertools import accumulate
from types import NoneType
from typing import Any, ClassVar, Literal, TypeVar, cast, dataclass_transform, get_args, get_origin

from rules.text import Refusal

R = TypeVar("R", bound="Record")

MAX_DEPTH = 100
_TYPE_DESCRIPTIONS = {str: "text", int: "a whole number", bool: "true or false"}
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


@dataclass(frozen=True, kw_only=True, repr=False)
class Record:
    """The base of every frozen dataclass that is stored as JSON."""

    unknown: Mapping[str, Any] = field(default_factory=dict)
    """The keys that this release does not know. They are written back as they came."""
    dropped_keys: ClassVar[tuple[str, ...]] = ()
    """Keys that earlier releases wrote, which are discarded on reading.

    If they were kept in `unknown`, their stale values would mislead such a release.
    """


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[R]) -> type[R]:
    """Make a subclass of `Record` a frozen dataclass."""
    return dataclass(frozen=True)(cls)


@record
class Unreadable(Record):
    """Data that could not be read, with a description of it for the user.

    A record that has an `apart` field keeps these there, and the rest of it is still read.
    """

    what: str
    data: Any = None


def parse(text: str) -> Any:
    """Parse JSON text, raising a Refusal if it is broken or nested too deeply."""
    # In Pyodide, JSON that is nested deeply enough is a fatal error, not an exception.
    depth_changes = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > MAX_DEPTH for depth in accumulate(depth_changes)):
        raise Refusal(f"It is nested more than {MAX_DEPTH} deep.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"It is not whole JSON: it breaks at {where}.") from None
    except ValueError:
        raise Refusal("It holds a number that is too long to read.") from None


def as_dict(value: Record) -> dict[str, Any]:
    """Return a record as a dict, with its unknown keys and without fields at their default.

    Records that are nested in it are not converted.
    """
    own = {
        name: item
        for name, _, default in _field_specs(cast(type, type(value)))
        if (item := getattr(value, name)) != default
    }
    return {**value.unknown, **own}


def write(value: object) -> str:
    """Return a value, which may hold records, as compact JSON."""
    return json.dumps(value, default=as_dict, separators=(",", ":"), ensure_ascii=False)


def read(cls: type[R], data: object) -> R:
    """Build a record from parsed JSON, raising a Refusal if the data does not fit its annotations.

    If the class has an `apart` field, unreadable items and optional fields go there instead.
    """
    if not isinstance(data, dict):
        raise Refusal("should be an object")
    remaining = {name: item for name, item in data.items() if name not in cls.dropped_keys}
    values = dict[str, Any]()
    apart: list[Unreadable] | None = [] if hasattr(cls, "apart") else None
    for name, kind, default in _field_specs(cast(type, cls)):
        if name not in remaining:
            if default is MISSING:
                raise Refusal(f"{name} is missing")
            continue
        item = remaining.pop(name)
        try:
            if apart is not None and get_origin(kind) is tuple and isinstance(item, list):
                values[name] = _readable_items(get_args(kind)[0], item, apart)
            elif apart is not None and get_origin(kind) is Mapping and isinstance(item, dict):
                values[name] = _readable_values(get_args(kind)[1], item, apart)
            else:
                values[name] = _reader_for(kind)(item)
        except Refusal as refusal:
            if apart is None or default is MISSING:
                raise Refusal(f"{name} {refusal}") from None
            apart.append(Unreadable(f"Its {name}, which {refusal}", item))
    if apart:
        values["apart"] = (*values.get("apart", ()), *apart)
    return cls(unknown=remaining, **values)


def _readable_items(cls: type[R], items: list[object], apart: list[Unreadable]) -> tuple[R, ...]:
    """Read a list's items as records, adding each that fails to `apart` instead."""
    found = []
    for number, item in enumerate(items, 1):
        try:
            found.append(read(cls, item))
        except Refusal as refusal:
            called = _name_in(item) or number
            noun = re.findall("[A-Z][a-z]*", cls.__name__)[-1]
            apart.append(Unreadable(f"{noun} {called}: {refusal}", item))
    return tuple(found)


def _readable_values(
    kind: Any, items: dict[str, object], apart: list[Unreadable]
) -> dict[str, Any]:
    """Read a dict's values as the type `kind`, adding each that fails to `apart` instead."""
    found = {}
    for name, item in items.items():
        try:
            found[name] = _reader_for(kind)(item)
        except Refusal as refusal:
            apart.append(Unreadable(f"“{name[:80]}”, which {refusal}", {name: item}))
    return found


def _name_in(item: object) -> str:
    """Return the first name or title anywhere in some JSON data, in quotation marks, or ""."""
    found = re.search(r'"(?:name|title)":"((?:[^"\\]|\\.){1,80})', write(item))
    return f"“{found[1]}”" if found else ""


@cache
def _field_specs(cls: type) -> tuple[tuple[str, Any, Any], ...]:
    """List the name, type and default of each of a record's fields, except `unknown`."""
    return tuple(
        (
            each.name,
            each.type,
            each.default_factory() if callable(each.default_factory) else each.default,
        )
        for each in fields(cls)
        if each.name != "unknown"
    )


@cache
def _reader_for(kind: Any) -> Callable[[Any], Any]:
    """Return a function that converts parsed JSON to this type, or raises a Refusal."""
    origin, inner = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda data: data
    if kind in _TYPE_DESCRIPTIONS:
        return lambda data: data if type(data) is kind else _refuse(_TYPE_DESCRIPTIONS[kind])
    if origin is Literal:
        return lambda data: data if data in inner else _refuse(" or ".join(inner))
    if origin is tuple:
        item = _reader_for(inner[0])
        return lambda data: tuple(map(item, data)) if type(data) is list else _refuse("a list")
    if origin is Mapping:
        item = _reader_for(inner[1])
        return lambda data: (
            dict(zip(data, map(item, data.values()), strict=True))
            if type(data) is dict
            else _refuse("an object")
        )
    if NoneType in inner:
        item = _reader_for(inner[0])
        return lambda data: None if data is None else item(data)
    return lambda data: read(cast(type[Record], kind), data)


def _refuse(expected: str) -> None:
    """Raise a Refusal that says what the data should have been."""
    raise Refusal(f"should be {expected}")
