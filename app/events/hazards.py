"""Using a hazard in its event, leaving it, and making a hazard from what is set up."""

from dataclasses import replace

from app.calculator import rolling
from app.calculator.campaign_like import units_of
from app.calculator.link_values import scene_texts, with_setting
from app.calculator.member import Member
from app.calculator.setup import PROVISIONAL, Setup
from app.campaigns import hazards
from app.campaigns.model import Campaign, Hazard
from app.events import applying, participants
from app.events.campaign_answer import CampaignAnswer, evaluate_in_campaign
from app.forms.fields import Texts, Values, with_texts
from app.forms.kinds import GMS_OWN, NAME, TITLE
from app.forms.reading import read_fields
from app.games import load_game
from app.games.declare import Event
from rules.text import Refusal


def strip_defaults(texts: Texts, campaign: Campaign) -> Texts:
    """Return the texts trimmed, without blanks or settings that are the same as the table's.

    That is how they would be read from a link.
    """
    settings = load_game(campaign.game).settings
    trimmed = {name: text.strip() for name, text in texts.items()}
    setup = Setup(texts={name: text for name, text in trimmed.items() if text})
    for name, text in trimmed.items():
        if name in settings:
            setup = with_setting(setup, campaign, settings[name], text)
    return setup.texts


def _vehicle_texts(event: Event, texts: Texts) -> Texts:
    """Pick out the name and stats of a hazard's vehicle, or nothing if the event has none."""
    fields = (NAME, *event.role.sheet.stats.fields) if event.role.is_in_hazard else ()
    return {field.name: texts[field.name] for field in fields if texts.get(field.name)}


def hazard_from(answer: CampaignAnswer) -> Hazard:
    """Build a hazard from an event's setup, leaving out people, dice and all else for one blow."""
    event, texts = answer.event, applying.lasting_texts(answer, answer.setup.texts)
    for first in answer.people[:1]:
        texts = {**texts, **_vehicle_texts(event, first.member.sheet)}
    return Hazard("", event.id, strip_defaults(texts, answer.campaign))


def to_save(answer: CampaignAnswer, used: Hazard | None) -> Hazard:
    """Return the hazard that the editor opens with when the user saves an event's setup.

    If a hazard is in use, its place, secret and Hidden switch are kept, and its id if it is saved.
    """
    hazard = hazard_from(answer)
    if not used:
        return hazard
    kept = {name: text for name, text in used.texts.items() if name in GMS_OWN}
    is_saved = any(each.id == used.id for each in answer.campaign.hazards)
    return Hazard(used.id if is_saved else "", hazard.event, {**hazard.texts, **kept})


def with_hazard(event: Event, setup: Setup, hazard: Hazard, campaign: Campaign) -> Setup:
    """Return the setup with a hazard's fields and vehicle. The people and their dice stay."""
    own = event.fields.keys() | load_game(campaign.game).settings.keys()
    texts = {name: text for name, text in hazard.texts.items() if name in own}
    setup = replace(setup, texts=strip_defaults(texts, campaign))
    if vehicle := _vehicle_texts(event, hazard.texts):
        carrier = setup.carriers[0]
        person = replace(carrier.without_the_blow(), dice=carrier.dice)
        setup = setup.assign_unsaved(person, event.role.sheet.type, vehicle)
    return setup


def unsaved_vehicle(event: Event, setup: Setup) -> Member | None:
    """Return the unsaved vehicle that a hazard would hold from this setup, or None."""
    vehicle = setup.unsaved_by_id.get(setup.carriers[0].id) if event.role.is_in_hazard else None
    return vehicle if vehicle and vehicle.sheet else None


def without_hazard(event: Event, setup: Setup) -> Setup:
    """Return the setup without the hazard's fields, its vehicle or the dice that the app rolled.

    Every field is cleared, so that a detail such as its spikes cannot stay on unnoticed.
    """
    setup = rolling.without_rolled(setup)
    if TITLE.name in setup.texts and (vehicle := unsaved_vehicle(event, setup)):
        setup = participants.remove(event, setup, vehicle.id)
    return replace(setup, texts={})


def with_saved_vehicle(event: Event, setup: Setup, campaign: Campaign) -> Setup:
    """Replace a hazard's unsaved vehicle with the member that matches it, if there is one.

    That member keeps the damage that it has taken, and brings its riders.
    """
    vehicle = unsaved_vehicle(event, setup)
    if not vehicle or not vehicle.id.startswith(PROVISIONAL):
        return setup
    typed = {name: text for name, text in vehicle.sheet.items() if name in event.role.sheet.fields}

    def is_same_vehicle(member: Member) -> bool:
        sheet = _vehicle_texts(event, member.sheet)
        return member.type == event.role.sheet.type and {**sheet, **typed} == sheet

    present = {person.id for person in setup.people}
    for member in participants.eligible_members(event, campaign):
        if is_same_vehicle(member) and member.id not in present:
            setup = setup.assign_member(setup.carriers[0], member.id)
            riders = participants.member_and_riders(event, campaign, member)
            return participants.add_members(event, setup, campaign, riders)
    return setup


def answer_for(hazard: Hazard, campaign: Campaign) -> CampaignAnswer:
    """Work out a hazard's answer with nobody in it.

    Its link then opens on the character of whoever follows it.
    """
    event = hazards.event_of(campaign, hazard)
    return evaluate_in_campaign(
        event, with_hazard(event, participants.blank_setup(event), hazard, campaign), campaign
    )


def all_ready_made(campaign: Campaign) -> list[Hazard]:
    """List the hazards that come with the game, for the edition that the table plays."""
    game, blank = load_game(campaign.game), Values(units_of(campaign), {})
    table = read_fields(tuple(game.settings.values()), scene_texts(Setup(), campaign), blank)
    return [
        Hazard(f"{event.id}-{number}", event.id, with_texts({}, texts))
        for event in game.events
        for number, texts in enumerate(event.ready_made(table.values))
    ]


def is_gone(hazard: Hazard, campaign: Campaign) -> bool:
    """Return whether a hazard in use has since been removed, or changed to another event."""
    is_ready_made = hazard.id.startswith(f"{hazard.event}-")
    saved = ((each.id, each.event) for each in campaign.hazards)
    return not is_ready_made and (hazard.id, hazard.event) not in saved


def find(campaign: Campaign, hazard_id: str) -> Hazard:
    """Return the saved or ready-made hazard with this id, and refuse if there is none."""
    for hazard in (*campaign.hazards, *all_ready_made(campaign)):
        if hazard.id == hazard_id:
            return hazard
    raise Refusal("That hazard is no longer saved.")


def matching_saved_hazard(event: Event, setup: Setup, campaign: Campaign) -> Hazard | None:
    """Return the saved hazard that has exactly this setup's fields, or None."""
    for hazard in campaign.hazards if TITLE.name in setup.texts else ():
        if (
            hazard.event == event.id
            and with_hazard(event, setup, hazard, campaign).texts == setup.texts
        ):
            return hazard
    return None
