"""From a setup and a campaign to the answer."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from app.campaigns import history, members
from app.campaigns.model import Campaign
from app.events.address import ON, read_seat, scene_fields, scene_texts
from app.events.answer import Answer, PersonAnswer, Prompt
from app.events.setup import Person, Place, Setup
from app.forms.fields import Field, Values
from app.forms.kinds import NAME
from app.forms.reading import Reading, read_fields
from app.games.declare import Cast, Event
from app.games.outcomes import Scene

Owner = TypeVar("Owner", Setup, Person)


def evaluate(event: Event, setup: Setup, campaign: Campaign) -> Answer:
    texts, fields = scene_texts(setup, campaign), scene_fields(event, campaign)
    blank = Values(members.units_of(campaign, texts), {})
    shared = read_fields(tuple(fields.values()), texts, blank, setup.dice)
    places = list(setup.places(event))
    crowd = Counter(place.role for place in places)
    people = [_read(p, crowd[p.role], crowd[event.role], shared.values, campaign) for p in places]

    states, refusals = dict(shared.states), list(_refusals(shared, fields, "", ""))
    for each in people:
        for reading in (each.sheet, each.own):
            states |= {each.prefix + name: state for name, state in reading.states.items()}
            own = {**each.role.fields, ON.name: ON} if reading.refused else {}
            refusals += _refusals(reading, own, each.prefix, each.label)

    scene = Scene()
    # Someone's refused die holds up only them: the 1 of a 12 must not blank everyone's row.
    only_dice = not shared.refused and all(states[prompt.name].dice for prompt in refusals)
    if not refusals or (only_dice and not all(each.own.refused for each in people)):
        scene, outcomes = event.resolve(_cast(shared.values, people))
        people = [
            each if each.own.refused else each._replace(outcome=outcomes.get(each.person.key))
            for each in people
        ]
    by_key = {each.person.key: each.person for each in people}
    read = replace(_bound(setup, shared), people=tuple(by_key[p.key] for p in setup.people))
    return Answer(event, campaign, read, shared, scene, tuple(people), states, tuple(refusals))


def _read(
    place: Place, crowd: int, carriers: int, scene: Values, campaign: Campaign
) -> PersonAnswer:
    person, role = place.person, place.role
    member = campaign.by_id.get(person.id) if person.is_member else None
    if member and member.type != role.sheet.type:
        member = None
    texts = member.sheet if member else person.sheet or {}
    sheet = members.read_sheet(role.sheet, texts, campaign.metric)
    base = Values(scene.units, {**scene.by_field, **sheet.values.by_field}, person.key)
    own = read_fields(role.own, person.texts, base, person.dice)
    if ON.name in person.texts:
        seat = read_seat(person.texts[ON.name], carriers)
        own = own._replace(states={**own.states, ON.name: seat})
    label = sheet.values[NAME]
    if person.is_member and not member:
        label = history.former_name(campaign, person.id)
    label = label or (f"{role.noun} {place.number + 1}" if crowd > 1 else role.noun)
    return PersonAnswer(place._replace(person=_bound(person, own)), label, member, sheet, own)


def _bound(owner: Owner, reading: Reading) -> Owner:
    """Tie each die to the dice that it was read as, lest it be taken for a roll of others."""
    tied = {
        name: replace(die, of=str(state.dice))
        for name, die in owner.dice.items()
        if not die.of and (state := reading.states.get(name)) and state.value is not None
    }
    return replace(owner, dice={**owner.dice, **tied}) if tied else owner


def _refusals(
    reading: Reading, fields: Mapping[str, Field[Any]], prefix: str, whose: str
) -> Iterator[Prompt]:
    for name in reading.refused:
        state = reading.states[name]
        what = ", ".join(filter(None, (whose, fields[name].label)))
        yield Prompt(f"{what}: {state.note}" if what else state.note, prefix + name)


def _cast(scene: Values, people: Sequence[PersonAnswer]) -> Cast:
    present = [each for each in people if not each.is_gone]
    leads = [each.own.values for each in present if not each.person.rides]
    riders: dict[str, list[Values]] = {values.key: [] for values in leads}
    for each in present:
        if each.person.rides in riders:
            riders[each.person.rides].append(each.own.values)
    return Cast(scene, leads, riders)
