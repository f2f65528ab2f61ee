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
"""Heads the hazards that have no place."""
WORDS: Fields = (TITLE, PLACE, NOTE, SECRET, HIDDEN)


def secret_of(hazard: Hazard) -> str:
    return hazard.texts.get(SECRET.name, "").strip()


def is_hidden(hazard: Hazard) -> bool:
    """One whose text cannot be read stays hidden."""
    return plain_setting(HIDDEN, hazard.texts.get(HIDDEN.name, "")) != ""


def hidden_note(hazards: Iterable[Hazard]) -> str:
    """What to say of those that are hidden, where the rest are shared."""
    count = sum(map(is_hidden, hazards))
    return f"{counted(count, 'hidden hazard')} left out." if count else ""


def by_place(hazards: Iterable[Hazard]) -> dict[str, list[Hazard]]:
    """In the order of each place's first hazard, whose spelling of it is used."""
    spellings: dict[str, str] = {}
    places: dict[str, list[Hazard]] = {}
    for hazard in hazards:
        name = spellings.setdefault(place_of(hazard).casefold(), place_of(hazard))
        places.setdefault(name, []).append(hazard)
    return places


def in_place(campaign: Campaign, place: str) -> list[Hazard]:
    found = [each for each in campaign.hazards if place_of(each).casefold() == place.casefold()]
    if not found:
        raise Refusal(f"{place or NO_PLACE} no longer has any hazards.")
    return found


def find(campaign: Campaign, hazard_id: str) -> Hazard:
    for hazard in campaign.hazards:
        if hazard.id == hazard_id:
            return hazard
    raise Refusal("That hazard is no longer saved.")


def event_of(campaign: Campaign, hazard: Hazard) -> Event:
    if not (event := load_game(campaign.game).event(hazard.event)):
        raise Refusal(f"This version has no event “{hazard.event[:40]}”.")
    return event


@cache
def sections_of(game: Game, event: Event) -> tuple[Section, ...]:
    """What a hazard holds of an event: neither the table's settings nor what is for one blow."""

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
    """All that a hazard's texts may hold, with the settings that it may have of its own."""
    own = (field for section in sections_of(game, event) for field in section.fields)
    return by_name((*WORDS, *own, *game.settings.values()))


def title_clash(campaign: Campaign, hazard: Hazard) -> str:
    """Why it cannot have its title, or '' if it can."""
    for each in campaign.hazards:
        if each.id != hazard.id and full_name(each) == full_name(hazard):
            where = f" in {place_of(each)}" if place_of(each) else ""
            return f"Another hazard{where} is called {each.title}."
    return ""


def upsert(campaign: Campaign, hazard: Hazard) -> Campaign:
    """With this hazard in place of the one with its id, or else at the end."""
    by_id = {each.id: each for each in (*campaign.hazards, hazard)}
    return replace(campaign, hazards=tuple(by_id.values()))


def save(campaign: Campaign, stamp: IdAndTime, hazard: Hazard) -> Campaign:
    """One step. A hazard with no id is new, and takes the stamp's."""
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
    entry = stamp.entry(f"Removed {find(campaign, hazard_id).title}")
    remaining = tuple(each for each in campaign.hazards if each.id != hazard_id)
    return history.record(campaign, replace(campaign, hazards=remaining), entry)


def rename_place(campaign: Campaign, stamp: IdAndTime, place: str, name: str) -> Campaign:
    """One step. Another place's name joins the two, unless they have a title in common."""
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
