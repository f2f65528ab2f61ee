"""Upgrading stored format 1, which held one party for all games, to a campaign for each game.

Its history is replayed to find the party before and after each change, and each campaign takes its
own share of each change. The records here describe format 1.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from app.calculator.member import Member as SavedMember
from app.campaigns import model
from app.campaigns.differences import change_between
from app.campaigns.model import UNITS, Campaign, SaveFile
from app.formats import schema
from app.formats.links import read_link, write_link
from app.formats.schema import Record, Unreadable, record
from app.forms.kinds import RULING_PREFIX
from app.games import GAMES
from rules.text import Refusal

ITS_GAMES = ("ath", "lurasko", "nyra")


@record
class Member(Record):
    id: str
    game: str
    type: str
    sheet: Mapping[str, str]
    rides: str


@record
class Settings(Record):
    rulings: Mapping[str, str]
    units: str


@record
class Part(Record):
    """What a format 1 log entry said of the scene or of one person."""

    name: str
    summary: str
    working: tuple[tuple[str, ...], ...]


@record
class Entry(Record):
    id: str
    time: str
    title: str
    link: str
    parts: tuple[Part, ...]


@record
class Placed(Record):
    """A member, and their index in the party."""

    at: int
    member: Member


@record
class Step(Record):
    """A logged change in format 1. The class's name appears in messages about unreadable data."""

    entries: tuple[Entry, ...]
    """Its log entries. An import has its file's whole log, and then an entry of its own."""
    before: tuple[Placed, ...]
    after: tuple[Placed, ...]
    settings: tuple[Settings, ...]


@record
class Saved(Record):
    """A whole save file in format 1."""

    format: str
    version: int
    party: tuple[Member, ...] = ()
    settings: Settings = Settings({}, "imperial")
    done: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    apart: tuple[Unreadable, ...] = ()


class State(NamedTuple):
    """The party and the settings at one moment in the history."""

    party: Sequence[Member]
    settings: Settings


class Passage(NamedTuple):
    """A logged change, with the whole state before it and after it."""

    change: Step
    before: State
    after: State


def migrate(data: dict[str, Any]) -> Any:
    """Convert parsed JSON from format 1 to format 2, with a campaign for each game in it.

    It refuses data that does not fit format 1, such as a party that is not a list.
    """
    if not isinstance(data.get("party"), list):
        raise Refusal("Its party should be a list.")
    saved = schema.read(Saved, data)
    now = State(saved.party, saved.settings)
    done = list(_replay(saved.done, now, forward=False))[::-1]
    undone = list(_replay(saved.undone, now, forward=True))
    games = _games_in(now, done + undone)
    campaigns = tuple(
        replace(
            _campaign_for(game, now),
            done=tuple(change for each in done for change in _logged_changes(game, games, each)),
            undone=tuple(
                change for each in undone for change in _logged_changes(game, games, each)
            )[::-1],
        )
        for game in games
    )
    save_file = SaveFile("hard-landing", 2, campaigns, saved.apart, unknown=saved.unknown)
    return json.loads(schema.write(save_file))


def _replay(changes: Sequence[Step], state: State, *, forward: bool) -> Iterator[Passage]:
    """Yield each change, from the list's end, with the state before and after it.

    Starting from `state`, the changes are redone if `forward` is set, and otherwise undone.
    """
    for change in reversed(changes):
        going, coming = (change.before, change.after) if forward else (change.after, change.before)
        gone = {placed.member.id for placed in going}
        party = [member for member in state.party if member.id not in gone]
        for placed in coming:
            party.insert(min(max(0, placed.at), len(party)), placed.member)
        settings = state.settings
        if len(change.settings) == 2:
            # Settings could also change without being logged, so use this change's own pair.
            settings = change.settings[forward]
            state = state._replace(settings=change.settings[not forward])
        other = State(party, settings)
        yield Passage(change, state, other) if forward else Passage(change, other, state)
        state = other


def _games_in(now: State, passages: Sequence[Passage]) -> list[str]:
    """List the ids of the games that the party, the rulings or the history mention.

    If there are settings or history that mention no game, list all of format 1's games.
    """
    placed = (each for p in passages for each in p.change.before + p.change.after)
    linked = (_game_linked(entry) for each in passages for entry in each.change.entries)
    ruled = (name.partition(".")[0] for name in now.settings.rulings if "." in name)
    games = [*(member.game for member in now.party), *(each.member.game for each in placed)]
    games += [game for game in (*linked, *ruled) if game in ITS_GAMES]
    if not games and (passages or now.settings.rulings or now.settings.units == "metric"):
        return list(ITS_GAMES)
    return list(dict.fromkeys(games))


def _game_linked(entry: Entry) -> str:
    """Return the id of the game in an entry's link, or "" if it has no link."""
    return read_link(entry.link).route.split("/")[1]


def _campaign_for(game: str, state: State) -> Campaign:
    """Build one game's campaign, without history, from its share of the party and settings."""
    others = tuple(f"{other}." for other in ITS_GAMES if other != game)
    settings = {
        RULING_PREFIX + name: text
        for name, text in state.settings.rulings.items()
        if not name.startswith(others)
    }
    if state.settings.units == "metric":
        settings[UNITS] = "metric"
    members = tuple(
        SavedMember(each.id, each.type, each.sheet, rides=each.rides, unknown=each.unknown)
        for each in state.party
        if each.game == game
    )
    name = GAMES[game].short_name if game in GAMES else game
    return Campaign(game, game, name, settings, members=members)


def _logged_changes(
    game: str, games: Sequence[str], passage: Passage
) -> Iterator[model.LoggedChange]:
    """Yield the logged changes that one format 1 change becomes in this game's campaign, if any."""
    change, before, after = passage
    *imported, own = change.entries or (Entry("", "", "A change", "", ()),)
    for entry in imported:
        if game in _games_of_entry(entry, games, passage):
            yield model.LoggedChange(_migrated_entry(entry, ()))
    changed = {each.member.game for each in change.before + change.after}
    if game in (games if change.settings else changed or _games_of_entry(own, games, passage)):
        old, new = _campaign_for(game, before), _campaign_for(game, after)
        yield change_between(old, new, _migrated_entry(own, before.party))


def _games_of_entry(entry: Entry, games: Sequence[str], passage: Passage) -> Sequence[str]:
    """Return the games that an entry is about, going by its link or names, or else all games."""
    if _game_linked(entry) in games:
        return [_game_linked(entry)]
    names = {part.name for part in entry.parts}
    everyone = (*passage.before.party, *passage.after.party)
    return [member.game for member in everyone if member.sheet.get("name") in names] or games


def _migrated_entry(entry: Entry, party_before: Sequence[Member]) -> model.Entry:
    """Convert a format 1 log entry, adding to its link each member's sheet as it was before.

    In format 1, the link named members by id alone.
    """
    link, sheets = read_link(entry.link), {member.id: member.sheet for member in party_before}
    values = dict(link.values)
    for name, text in link.values.items():
        if name.replace("_", ".").rpartition(".")[2] == "id":
            prefix = name.removesuffix("id")
            values |= {prefix + field: own for field, own in sheets.get(text, {}).items()}
    parts = tuple(
        model.EntryPart(part.name, detail=part.summary, working=part.working, unknown=part.unknown)
        for part in entry.parts
    )
    address = entry.link and write_link(link.route, values)
    return model.Entry(entry.id, entry.time, entry.title, address, parts, unknown=entry.unknown)
