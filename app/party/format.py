"""The stored format, as docs/storage.md describes it, and the checks on anything read in it."""

import json
import re
from functools import lru_cache
from typing import Any, TypedDict, cast

from app.forms.draft import Draft
from app.forms.fields import Row
from app.forms.kinds import ID_PATTERN, NAME
from app.forms.reading import Reading
from app.games import GAMES, find_ruling, load_game
from app.games.declare import Sheet
from rules.text import Refusal, listed

FORMAT = "hard-landing"
VERSION = 1
MAX_PARTY = 500
UNITS = ("imperial", "metric")


class Member(TypedDict):
    id: str
    game: str
    type: str
    sheet: dict[str, str]
    """The text of each field, by the name that it has in links."""
    rides: str
    """The id of whoever carries them, or ''."""


class Settings(TypedDict):
    rulings: dict[str, str]
    units: str


class Part(TypedDict):
    name: str
    summary: str
    working: list[list[str]]
    """Each step's text, then the names of the rulings that it used."""


class Entry(TypedDict):
    id: str
    time: str
    title: str
    link: str
    parts: list[Part]


class Placed(TypedDict):
    at: int
    member: Member


class Step(TypedDict):
    """One thing to undo. It holds only the members that it changed."""

    entries: list[Entry]
    before: list[Placed]
    after: list[Placed]
    settings: list[Settings]
    """Before and after, or empty."""


class Saved(TypedDict):
    format: str
    version: int
    party: list[Member]
    settings: Settings
    done: list[Step]
    undone: list[Step]


class NewerVersion(Refusal):
    pass


_MEMBER = {"id": str, "game": str, "type": str, "sheet": dict, "rides": str}
_SETTINGS = {"rulings": dict, "units": str}
_ENTRY_HEAD = {"id": str, "time": str, "title": str, "link": str, "parts": list}
_ENTRY = _ENTRY_HEAD | {"parts": [{"name": str, "summary": str, "working": [[str]]}]}
_PLACED = [{"at": int, "member": _MEMBER}]
_STEP = {"entries": [_ENTRY], "before": _PLACED, "after": _PLACED, "settings": [_SETTINGS]}
_STEP_HEAD = {"entries": [_ENTRY_HEAD], "before": list, "after": list, "settings": list}
_SAVED = {"party": [_MEMBER], "settings": _SETTINGS, "done": [_STEP_HEAD], "undone": [_STEP_HEAD]}
_CALLED = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


def empty() -> Saved:
    settings = Settings(rulings={}, units=UNITS[0])
    return Saved(format=FORMAT, version=VERSION, party=[], settings=settings, done=[], undone=[])


def dump(saved: Saved) -> str:
    return json.dumps(saved, separators=(",", ":"), ensure_ascii=False)


def load(content: str | bytes) -> Saved:
    """Check all but the insides of the history, which would slow every start: see check_step."""
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"It is not whole JSON: it breaks at {where}.") from None
    except (ValueError, RecursionError):
        raise Refusal("It is not JSON text in UTF-8 or UTF-16.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal("It is not a Hard Landing party.")
    _check_shape(data, {"version": int}, "")
    if data["version"] > VERSION:
        raise NewerVersion(f"It is from a newer Hard Landing (format {data['version']}).")
    if data["version"] < 1:
        raise Refusal("Its version should be 1 or more.")
    _check_shape(data, _SAVED, "")
    saved = cast(Saved, data)
    check_party(saved["party"])
    check_settings(saved["settings"])
    if not all(step["entries"] for step in saved["done"] + saved["undone"]):
        raise Refusal("A step of its history has no log entry.")
    return saved


def check_step(step: Step, where: str = "history") -> None:
    _check_shape(step, _STEP, where)
    if len(step["settings"]) not in (0, 2):
        raise Refusal(f"{where}.settings should hold a before and an after.")


def check_entry(entry: Entry) -> None:
    _check_shape(entry, _ENTRY, "log")


def check_party(party: list[Member]) -> None:
    if len(party) > MAX_PARTY:
        raise Refusal(f"A party holds at most {MAX_PARTY} members.")
    games = {member["id"]: member["game"] for member in party}
    if len(games) < len(party):
        raise Refusal("Two members have the same id.")
    for number, member in enumerate(party, 1):
        try:
            if not re.fullmatch(ID_PATTERN, member["id"]):
                raise Refusal("An id is up to 16 lower-case letters and digits.")
            if member["rides"] and games.get(member["rides"]) != member["game"]:
                raise Refusal("They ride something that is not in the party.")
            read_member(member)
        except Refusal as refusal:
            name = str(member["sheet"].get(NAME.name, ""))[:80] or f"Member {number}"
            raise Refusal(f"{name}: {refusal}") from None


def check_settings(settings: Settings) -> None:
    if settings["units"] not in UNITS:
        raise Refusal(f"The units should be {listed(UNITS, 'or')}.")
    for name, setting in settings["rulings"].items():
        _check_shape(setting, str, f"The ruling {name[:40]}")
        ruling = find_ruling(name)
        if not ruling:
            raise Refusal(f"There is no ruling {name[:40]}.")
        try:
            ruling.read(setting)
        except Refusal as refusal:
            raise Refusal(f"The ruling {name}: {refusal}") from None


def sheet_of(game: str, sheet_type: str) -> Sheet:
    if game not in GAMES or sheet_type not in load_game(game).sheets:
        raise Refusal(f"There is no {sheet_type[:40]} in a game called {game[:40]}.")
    return load_game(game).sheets[sheet_type]


def read_member(member: Member) -> Row:
    """A member's values. The same sheet gives the same Row, so views may cache on it."""
    for name, text in member["sheet"].items():
        if type(text) is not str:
            raise Refusal(f"{name[:40]} should be text, in quotes.")
    return _read_sheet(member["game"], member["type"], tuple(member["sheet"].items()))


@lru_cache(maxsize=MAX_PARTY)
def _read_sheet(game: str, sheet_type: str, texts: tuple[tuple[str, str], ...]) -> Row:
    sheet = sheet_of(game, sheet_type)
    draft = Draft(sheet.form, dict(texts))
    if draft.unknown:
        raise Refusal(f"There is no field {draft.unknown[0][:40]}.")
    reading = Reading(draft)
    if reading.errors:
        raise Refusal(next(iter(reading.errors.values())))
    row = reading.shared
    if blank := [*sheet.missing(row), *[NAME.name] * (not row[NAME])]:
        raise Refusal(f"Missing: {listed(blank)}.")
    row.label, row.in_party = row[NAME], True
    return row


def _check_shape(value: Any, shape: Any, where: str) -> None:
    """`shape` is a type, a list of one shape, or a dict of shapes."""
    expected = shape if isinstance(shape, type) else type(shape)
    found: type = type(value)
    if found is not expected:
        raise Refusal(f"{where.lstrip('.')} should be {_CALLED[expected]}.")
    if isinstance(shape, dict):
        for key, inner in shape.items():
            if type(value.get(key)) is not inner:
                _check_shape(value.get(key), inner, f"{where}.{key}")
    elif isinstance(shape, list):
        for index, item in enumerate(value):
            _check_shape(item, shape[0], f"{where}[{index}]")
