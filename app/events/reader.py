"""The reader of a card: the one person whose stats it asks for."""

from collections.abc import Iterable
from typing import Any

from app.campaigns.model import Campaign
from app.events import opening
from app.events.answer import Answer, PersonAnswer
from app.events.evaluate import evaluate
from app.events.parameters import is_member_id
from app.events.phases import Editing
from app.events.setup import Person
from app.formats.links import APPLIED, Link
from app.forms.fields import Field, Texts
from app.forms.reading import BLANK
from app.games.declare import Event, Role
from rules.dice import Dice

_BOXES = ("text", "number", "stepper")


def role_of(event: Event) -> Role:
    """Where the hazard is a vehicle, the reader is inside it."""
    return event.carried if event.carried and event.role.is_in_hazard else event.role


def of(answer: Answer) -> PersonAnswer:
    return next(each for each in answer.people if each.role is role_of(answer.event))


def opened(event: Event, link: Link, campaign: Campaign) -> Editing:
    """The link's event with a reader in it. A card has no log, so nothing in it is applied."""
    # With no campaign to find them in, a member is someone whose stats are still to type.
    values = {n: "" if is_member_id(n) else text for n, text in link.values.items() if n != APPLIED}
    phase = opening.from_link(event, Link(link.route, values, link.repeated), campaign)
    setup = phase.setup
    role = role_of(event)
    if all(slot.role is not role for slot in setup.slots(event)):
        rides = setup.carriers[0].key if role is event.carried else ""
        setup = setup.typed_in(Person(key=setup.free_key(), rides=rides), role.sheet.type, {})
    return Editing(setup, remarks=phase.remarks)


def lasting(answer: Answer) -> Texts:
    """What also holds for the reader in another hazard: their sheet, and which dice they roll."""
    each = of(answer)
    own = {
        field.name: each.person.texts[field.name]
        for field in each.role.dice
        if field.name in each.person.texts
        and isinstance(value := each.own.values[field], Dice)
        and value.number
    }
    return {**each.member.sheet, **own}


def _boxes(fields: Iterable[Field[Any]]) -> list[Field[Any]]:
    return [field for field in dict.fromkeys(fields) if field.control in _BOXES and not field.roll]


def possible_stats(role: Role) -> list[Field[Any]]:
    return _boxes(role.fields.values())


def stats(each: PersonAnswer) -> list[Field[Any]]:
    """What there is room to ask in view: the boxes. Switches and choices are in a fold."""
    role = each.role
    asked = (*role.sheet.stats.fields, *role.calls_for(each.own.values), *role.shown, *role.dice)
    return _boxes(asked)


def first_asked(event: Event, link: Link, game_id: str) -> list[str]:
    """The names of the boxes that this link's card opens with."""
    campaign = Campaign(game_id, game_id)
    answer = evaluate(event, opened(event, link, campaign).setup, campaign)
    each = of(answer)
    names = (each.prefix + field.name for field in stats(each))
    return [name for name in names if not answer.states.get(name, BLANK).hidden]
