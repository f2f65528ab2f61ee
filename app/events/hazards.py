"""Hazards: events with a title, saved in a campaign or ready-made by its game."""

from dataclasses import replace

from app.campaigns import history, members
from app.campaigns.model import Campaign, Hazard, Stamp
from app.events import casting
from app.events.address import scene_texts
from app.events.answer import Answer
from app.events.evaluate import evaluate
from app.events.setup import Setup
from app.forms.fields import Row, with_texts
from app.forms.reading import read_fields
from app.games import load_game
from app.games.declare import Event
from rules.text import Refusal

MAX_HAZARDS = 200


def of(answer: Answer) -> Hazard:
    """An event without its people, its dice, or anything else that belongs to one blow."""
    fields, row = answer.event.fields.values(), answer.shared.row
    spent = {field.name for field in fields if field.spent and field.spent(row)}
    texts = {name: text for name, text in answer.setup.texts.items() if name not in spent}
    return Hazard("", answer.event.id, texts)


def ready_made(event: Event, campaign: Campaign) -> list[Hazard]:
    settings = tuple(load_game(campaign.game).settings.values())
    row = read_fields(
        settings, scene_texts(Setup(), campaign), Row(members.units_of(campaign), {})
    ).row
    each = enumerate(event.ready_made(row))
    return [
        Hazard(f"{event.id}-{number}", event.id, with_texts({}, texts)) for number, texts in each
    ]


def saved(event: Event, campaign: Campaign) -> list[Hazard]:
    return [hazard for hazard in campaign.hazards if hazard.event == event.id]


def find(campaign: Campaign, hazard_id: str) -> Hazard:
    ready = (
        each for event in load_game(campaign.game).events for each in ready_made(event, campaign)
    )
    for hazard in (*campaign.hazards, *ready):
        if hazard.id == hazard_id:
            return hazard
    raise Refusal("That hazard is no longer saved.")


def answer_for(hazard: Hazard, campaign: Campaign) -> Answer:
    """With nobody in it. Its link opens on the reader's own character."""
    event = load_game(campaign.game).event(hazard.event)
    if not event:
        raise Refusal(f"This version has no event “{hazard.event[:40]}”.")
    return evaluate(event, replace(casting.blank(event), texts=hazard.texts), campaign)


def namesake(campaign: Campaign, hazard: Hazard) -> Hazard | None:
    """Another saved hazard of the same event and title."""
    others = (
        each for each in campaign.hazards if each.event == hazard.event and each.id != hazard.id
    )
    return next((each for each in others if each.title.casefold() == hazard.title.casefold()), None)


def save(campaign: Campaign, stamp: Stamp, hazard: Hazard) -> Campaign:
    """One with an id is renamed. A new one replaces its namesake, which is how one is changed."""
    twin = namesake(campaign, hazard)
    if hazard.id and twin:
        raise Refusal(f"Another hazard is called {twin.title}.")
    old = find(campaign, hazard.id) if hazard.id else twin
    new = replace(hazard, id=old.id if old else stamp.id)
    if new == old:
        return campaign
    if not old and len(campaign.hazards) >= MAX_HAZARDS:
        raise Refusal(f"A campaign holds at most {MAX_HAZARDS} hazards.")
    title = f"Saved {new.title}"
    if old:
        title = (
            f"Changed {new.title}"
            if old.title == new.title
            else f"Renamed {old.title} to {new.title}"
        )
    by_id = {each.id: each for each in (*campaign.hazards, new)}
    return history.record(
        campaign, replace(campaign, hazards=tuple(by_id.values())), stamp.entry(title)
    )


def remove(campaign: Campaign, stamp: Stamp, hazard_id: str) -> Campaign:
    entry = stamp.entry(f"Removed {find(campaign, hazard_id).title}")
    left = tuple(each for each in campaign.hazards if each.id != hazard_id)
    return history.record(campaign, replace(campaign, hazards=left), entry)
