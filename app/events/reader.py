"""The reader of a card: the visitor whose character's stats the card asks for."""

from app.calculator import rolling
from app.calculator.answer import PersonAnswer
from app.calculator.link_values import is_member_id_parameter
from app.calculator.setup import Person
from app.campaigns.model import Campaign
from app.events import opening
from app.events.campaign_answer import CampaignAnswer, evaluate_in_campaign
from app.events.phases import Editing
from app.formats.cards import ROLL
from app.formats.links import APPLIED, Link
from app.forms.fields import Fields, Texts
from app.forms.reading import BLANK
from app.games.declare import Event, Role
from rules.dice import Dice

_BOX_CONTROLS = ("text", "number", "stepper", "menu")


def readers_role(event: Event) -> Role:
    """Return the role that a card's reader has. If the hazard is a vehicle, they are inside."""
    return event.carried if event.carried and event.role.is_in_hazard else event.role


def readers_answer(answer: CampaignAnswer) -> PersonAnswer:
    """Return the answer for the card's reader alone, out of everyone in the event.

    `answer` must have someone in the reader's role.
    """
    return next(each for each in answer.people if each.role is readers_role(answer.event))


def open_for_reader(event: Event, link: Link, campaign: Campaign) -> Editing:
    """Return the phase that a card opens with: the link's event, with a place for its reader.

    A card has no log, so the phase is never an applied result.
    """
    # With no campaign to find them in, a member is someone whose stats are still to type.
    values = {
        n: "" if is_member_id_parameter(n) else text
        for n, text in link.values.items()
        if n != APPLIED
    }
    phase = opening.from_link(event, Link(link.route, values, link.repeated), campaign)
    setup = phase.setup
    role = readers_role(event)
    if all(numbered.role is not role for numbered in setup.numbered_people(event)):
        rides = setup.carriers[0].key if role is event.carried else ""
        setup = setup.assign_unsaved(Person(key=setup.free_key(), rides=rides), role.sheet.type, {})
    return Editing(setup, remarks=phase.remarks)


def texts_to_keep(answer: CampaignAnswer) -> Texts:
    """Return the reader's texts that carry over to another hazard: their sheet and own dice.

    Only which dice they roll is kept, such as "2d6", and never a total.
    """
    each = readers_answer(answer)
    own = {
        field.name: each.person.texts[field.name]
        for field in each.role.dice
        if field.name in each.person.texts
        and isinstance(value := each.own.values[field], Dice)
        and value.number
    }
    return {**each.member.sheet, **own}


def possible_boxes(role: Role) -> Fields:
    """Return every sheet field that a card could show as a box for someone in this role."""
    asked = {field.name: field for field in role.asked or role.sheet.asked}
    others = (
        f for f in role.sheet.fields.values() if f.control in _BOX_CONTROLS and f.name not in asked
    )
    return (*asked.values(), *others)


def first_answer(event: Event, link: Link, game_id: str) -> CampaignAnswer:
    """Return the answer that this link's card shows before its reader types anything."""
    campaign = Campaign(game_id, game_id)
    return evaluate_in_campaign(event, open_for_reader(event, link, campaign).setup, campaign)


def control_names(answer: CampaignAnswer) -> list[str]:
    """List the names of a card's visible boxes, and of its Roll button if it has dice."""
    each = readers_answer(answer)
    names = (each.prefix + field.name for field in each.role.fields_on_stage(each.own.values))
    boxes = [name for name in names if not answer.states.get(name, BLANK).hidden]
    return [*boxes, ROLL] if rolling.has_dice(answer) else boxes


def is_a_calculator(answer: CampaignAnswer) -> bool:
    """Return whether a card that opens on this answer leaves its first field to the reader."""
    return not answer.setup.texts.get(answer.event.shown[0].name, "").strip()
