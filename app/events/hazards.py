"""Hazards: events with a title, saved in a campaign or ready-made by its game."""

from dataclasses import replace

from app.campaigns import history, members
from app.campaigns.model import Campaign, Hazard, Stamp
from app.events import applying, casting
from app.events.address import scene_texts, settings_in, with_setting
from app.events.answer import Answer
from app.events.evaluate import evaluate
from app.events.setup import Setup
from app.forms.fields import Texts, Values, with_texts
from app.forms.kinds import NOTE, TITLE
from app.forms.reading import read_fields
from app.games import load_game
from app.games.declare import Event
from rules.text import Refusal

MAX_HAZARDS = 200


def strip_defaults(texts: Texts, campaign: Campaign) -> Texts:
    """As a link to them would be read: trimmed, and without the settings that the table shares."""
    settings = load_game(campaign.game).settings
    trimmed = {name: text.strip() for name, text in texts.items()}
    setup = Setup(texts={name: text for name, text in trimmed.items() if text})
    for name, text in trimmed.items():
        if name in settings:
            setup = with_setting(setup, campaign, settings[name], text)
    return setup.texts


def titled(texts: Texts, title: str, note: str) -> Texts:
    return Setup(texts=texts).put(TITLE, title).put(NOTE, note).texts


def of(answer: Answer) -> Hazard:
    """An event without its people, its dice, or anything else that belongs to one blow."""
    texts = applying.unspent_scene(answer).texts
    return Hazard("", answer.event.id, strip_defaults(texts, answer.campaign))


def ready_made(event: Event, campaign: Campaign, on_screen: Texts | None = None) -> list[Hazard]:
    """They follow any edition or house rule that is set on the screen, or else the table's."""
    settings = tuple(load_game(campaign.game).settings.values())
    own = strip_defaults(settings_in(on_screen or {}, campaign), campaign)
    texts, blank = scene_texts(Setup(texts=own), campaign), Values(members.units_of(campaign), {})
    values = read_fields(settings, texts, blank).values
    each = enumerate(event.ready_made(values))
    return [
        Hazard(f"{event.id}-{number}", event.id, {**own, **with_texts({}, texts)})
        for number, texts in each
    ]


def without_hazard(answer: Answer) -> Texts:
    """A hazard goes whole, lest its spikes or its flat damage stay on unnamed.

    A ready-made one has no settings of its own, so those on the screen stay.
    """
    texts, campaign = answer.setup.texts, answer.campaign
    if TITLE.name not in texts:
        return texts
    ready = {each.title for each in ready_made(answer.event, campaign, texts)}
    return settings_in(texts, campaign) if texts[TITLE.name] in ready else {}


def saved(event: Event, campaign: Campaign) -> list[Hazard]:
    return [
        replace(hazard, texts=strip_defaults(hazard.texts, campaign))
        for hazard in campaign.hazards
        if hazard.event == event.id
    ]


def all_ready_made(campaign: Campaign, on_screen: Texts | None = None) -> list[Hazard]:
    return [
        each
        for event in load_game(campaign.game).events
        for each in ready_made(event, campaign, on_screen)
    ]


def find(campaign: Campaign, hazard_id: str, on_screen: Texts | None = None) -> Hazard:
    for hazard in (*campaign.hazards, *all_ready_made(campaign, on_screen)):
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
    """It replaces its namesake, which is how one is changed."""
    old, texts = namesake(campaign, hazard), strip_defaults(hazard.texts, campaign)
    if old and strip_defaults(old.texts, campaign) == texts:
        return campaign
    if not old and len(campaign.hazards) >= MAX_HAZARDS:
        raise Refusal(f"A campaign holds at most {MAX_HAZARDS} hazards.")
    new = Hazard(old.id if old else stamp.id, hazard.event, texts)
    return _upsert(campaign, stamp, new, f"{'Changed' if old else 'Saved'} {new.title}")


def rename(campaign: Campaign, stamp: Stamp, hazard_id: str, title: str, note: str) -> Campaign:
    old = find(campaign, hazard_id)
    new = replace(old, texts=titled(old.texts, title, note))
    if twin := namesake(campaign, new):
        raise Refusal(f"Another hazard is called {twin.title}.")
    if new == old:
        return campaign
    said = f"Changed {title}" if old.title == title else f"Renamed {old.title} to {title}"
    return _upsert(campaign, stamp, new, said)


def _upsert(campaign: Campaign, stamp: Stamp, hazard: Hazard, said: str) -> Campaign:
    by_id = {each.id: each for each in (*campaign.hazards, hazard)}
    changed = replace(campaign, hazards=tuple(by_id.values()))
    return history.record(campaign, changed, stamp.entry(said))


def remove(campaign: Campaign, stamp: Stamp, hazard_id: str) -> Campaign:
    entry = stamp.entry(f"Removed {find(campaign, hazard_id).title}")
    left = tuple(each for each in campaign.hazards if each.id != hazard_id)
    return history.record(campaign, replace(campaign, hazards=left), entry)
