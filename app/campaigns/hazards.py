"""A campaign's saved hazards: what they hold, their places, and saving and removing them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from app.campaigns import history
from app.campaigns.hazard_names import full_name, place_of
from app.campaigns.model import Campaign, Hazard, IdAndTime
from app.forms.fields import Field, Fields, Section, by_name, with_texts
from app.forms.kinds import HIDDEN, NAME, NOTE, PLACE, SECRET, TITLE
from app.forms.reading import plain_setting
from app.games import load_game
from app.games.declare import Event, Game
from rules.text import Refusal, counted

NO_PLACE = "Anywhere"
"""The heading over hazards that have no place."""
WORDS: Fields = (TITLE, PLACE, NOTE, SECRET, HIDDEN)
"""The fields that name and describe a hazard, whatever its event."""


def secret_of(hazard: Hazard) -> str:
    """Return a hazard's note for the GM alone, or ""."""
    return hazard.texts.get(SECRET.name, "").strip()


def is_hidden(hazard: Hazard) -> bool:
    """Return whether a hazard is left out when its place is shared.

    If the text of its switch cannot be read, it stays hidden.
    """
    return plain_setting(HIDDEN, hazard.texts.get(HIDDEN.name, "")) != ""


def hidden_note(hazards: Iterable[Hazard]) -> str:
    """Return a note such as "2 hidden hazards left out.", or "" if none is hidden."""
    count = sum(map(is_hidden, hazards))
    return f"{counted(count, 'hidden hazard')} left out." if count else ""


def by_place(hazards: Iterable[Hazard]) -> dict[str, list[Hazard]]:
    """Group hazards by their place, ignoring case.

    Each place's first hazard decides where it comes in the order, and how it is spelled.
    """
    spellings: dict[str, str] = {}
    places: dict[str, list[Hazard]] = {}
    for hazard in hazards:
        name = spellings.setdefault(place_of(hazard).casefold(), place_of(hazard))
        places.setdefault(name, []).append(hazard)
    return places


def in_place(campaign: Campaign, place: str) -> list[Hazard]:
    """List the saved hazards in a place, ignoring case. Refuse if there are none."""
    found = [each for each in campaign.hazards if place_of(each).casefold() == place.casefold()]
    if not found:
        raise Refusal(f"{place or NO_PLACE} no longer has any hazards.")
    return found


def find(campaign: Campaign, hazard_id: str) -> Hazard:
    """Return the saved hazard with this id, and refuse if there is none."""
    for hazard in campaign.hazards:
        if hazard.id == hazard_id:
            return hazard
    raise Refusal("That hazard is no longer saved.")


def event_of(campaign: Campaign, hazard: Hazard) -> Event:
    """Return the event that a hazard is for, and refuse if the game has no such event."""
    if not (event := load_game(campaign.game).event(hazard.event)):
        raise Refusal(f"This version has no event “{hazard.event[:40]}”.")
    return event


@cache
def sections_of(game: Game, event: Event) -> tuple[Section, ...]:
    """Return the sections of an event's form that a hazard saves, with its vehicle's if any.

    The table's settings are left out, and so are dice and other fields that last for one blow.
    """

    def lasting(fields: Fields) -> Fields:
        return tuple(f for f in fields if f.name not in game.settings and not (f.spent or f.roll))

    sections = [Section("", event.shown), *event.sections]
    if event.role.is_in_hazard:
        stats = event.role.sheet.stats
        sections.append(stats._replace(title=event.role.noun, fields=(NAME, *stats.fields)))
    kept = (section._replace(fields=lasting(section.fields)) for section in sections)
    return tuple(section for section in kept if section.fields)


@cache
def fields_of(game: Game, event: Event) -> Mapping[str, Field[Any]]:
    """Return every field that a hazard of this event may hold, by name, including settings."""
    own = (field for section in sections_of(game, event) for field in section.fields)
    return by_name((*WORDS, *own, *game.settings.values()))


def title_clash(campaign: Campaign, hazard: Hazard) -> str:
    """Return a message if another hazard has the same event, place and title, or else ""."""
    for each in campaign.hazards:
        if each.id != hazard.id and full_name(each) == full_name(hazard):
            where = f" in {place_of(each)}" if place_of(each) else ""
            return f"Another hazard{where} is called {each.title}."
    return ""


def upsert(campaign: Campaign, hazard: Hazard) -> Campaign:
    """Return the campaign with this hazard in place of the one with its id, or at the end."""
    by_id = {each.id: each for each in (*campaign.hazards, hazard)}
    return replace(campaign, hazards=tuple(by_id.values()))


def save(campaign: Campaign, stamp: IdAndTime, hazard: Hazard) -> Campaign:
    """Save a new or edited hazard, and log it. Refuse a title that is taken.

    A hazard with no id is new, and takes the id of the log entry.
    """
    old = find(campaign, hazard.id) if hazard.id else None
    if hazard == old:
        return campaign
    if refusal := title_clash(campaign, hazard):
        raise Refusal(refusal)
    if not old:
        title = f"Saved {hazard.title}"
    elif old.title == hazard.title:
        title = f"Changed {hazard.title}"
    else:
        title = f"Renamed {old.title} to {hazard.title}"
    changed = upsert(campaign, hazard if old else Hazard(stamp.id, hazard.event, hazard.texts))
    return history.record(campaign, changed, stamp.entry(title))


def remove(campaign: Campaign, stamp: IdAndTime, hazard_id: str) -> Campaign:
    """Remove a saved hazard, and log it."""
    entry = stamp.entry(f"Removed {find(campaign, hazard_id).title}")
    remaining = tuple(each for each in campaign.hazards if each.id != hazard_id)
    return history.record(campaign, replace(campaign, hazards=remaining), entry)


def rename_place(campaign: Campaign, stamp: IdAndTime, place: str, name: str) -> Campaign:
    """Move every hazard in `place` to the place called `name`, as one logged change.

    If that place exists the two are merged, unless their hazards' titles clash, which is refused.
    """
    if name == place:
        return campaign
    changed = campaign
    for each in in_place(campaign, place):
        moved = replace(each, texts=with_texts(each.texts, {PLACE.name: name}))
        if refusal := title_clash(changed, moved):
            raise Refusal(refusal)
        changed = upsert(changed, moved)
    entry = stamp.entry(f"Renamed {place or NO_PLACE} to {name or NO_PLACE}")
    return history.record(campaign, changed, entry)
