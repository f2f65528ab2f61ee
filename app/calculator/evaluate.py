"""Working out an event's answer from a setup and a campaign."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from app.calculator import sheets
from app.calculator.answer import Answer, PersonAnswer, Prompt
from app.calculator.campaign_like import CampaignLike, units_of
from app.calculator.link_values import CARRIER_NUMBER, read_seat, scene_fields, scene_texts
from app.calculator.setup import NumberedPerson, Person, Setup, texts_of
from app.forms.fields import Field, Texts, Values
from app.forms.kinds import NAME
from app.forms.reading import Reading, read_fields, read_with_typing, typed_only
from app.games.declare import Event, EventValues
from app.games.ground import credit_the_gms_call
from app.games.outcomes import NO_SCENE

Owner = TypeVar("Owner", Setup, Person)


def evaluate(
    event: Event, setup: Setup, campaign: CampaignLike, typing: Texts | None = None
) -> Answer:
    """Read an event's fields and apply its rules, returning the scene and each person's outcome.

    `typing` holds any setting that is still being typed, and is not yet in the setup or the
    campaign. A refused field leaves everyone without an outcome, but a person's refused die holds
    up only that person.
    """
    answer = read_without_resolving(event, setup, campaign, typing)
    people, refusals = answer.people, answer.refusals
    # Someone's refused die holds up only them: the 1 of a 12 must not blank everyone's row.
    only_dice = not answer.shared.refused and all(answer.states[p.name].dice for p in refusals)
    if refusals and (not only_dice or all(each.own.refused for each in people)):
        return answer
    values = answer.shared.values
    scene, outcomes = credit_the_gms_call(event.resolve(_event_values(values, people)), values)
    resolved = tuple(
        each if each.own.refused else each._replace(outcome=outcomes.get(each.person.key))
        for each in people
    )
    return replace(answer, scene=scene, people=resolved)


def _read_scene(
    event: Event, setup: Setup, campaign: CampaignLike, typing: Texts | None = None
) -> Reading:
    """Read the fields that everyone in the event shares, including the game's settings."""
    texts, typing = scene_texts(setup, campaign), typing or {}
    blank = Values(units_of(campaign, {**texts, **typing}), {})
    return read_with_typing(
        tuple(scene_fields(event, campaign).values()), texts, typing, blank, setup.dice
    )


def read_without_resolving(
    event: Event, setup: Setup, campaign: CampaignLike, typing: Texts | None = None
) -> Answer:
    """Read every field into an answer that has no scene or outcomes, since no rules are applied."""
    shared = _read_scene(event, setup, campaign, typing)
    everyone = list(setup.numbered_people(event))
    count_by_role = Counter(numbered.role for numbered in everyone)
    people = [
        _read_person(
            each, count_by_role[each.role], count_by_role[event.role], shared, setup, campaign
        )
        for each in everyone
    ]
    states = dict(shared.states)
    refusals = list(_refusals(shared, scene_fields(event, campaign), "", ""))
    for each in people:
        prefix = each.prefix
        for reading in (each.sheet, each.own):
            for name, state in reading.states.items():
                states[prefix + name] = state
            if reading.refused:
                whose = each.label if len(people) > 1 or each.sheet.values[NAME] else ""
                refusals += _refusals(
                    reading,
                    {**each.role.fields, CARRIER_NUMBER.name: CARRIER_NUMBER},
                    prefix,
                    whose,
                )
    by_key = {each.person.key: each.person for each in people}
    noted_setup = replace(
        _with_dice_noted(setup, shared), people=tuple(by_key[p.key] for p in setup.people)
    )
    return Answer(
        event, campaign, noted_setup, shared, NO_SCENE, tuple(people), states, tuple(refusals)
    )


def _read_person(
    numbered: NumberedPerson,
    count_in_role: int,
    carrier_count: int,
    shared: Reading,
    setup: Setup,
    campaign: CampaignLike,
) -> PersonAnswer:
    """Read one person's sheet and their fields for this event, and choose a label for them.

    The answer that is returned has no outcome yet.
    """
    person, role, scene = numbered.person, numbered.role, shared.values
    member = setup.member(person, campaign)
    sheet = sheets.read_sheet(
        role.sheet, {**member.sheet, **person.linked_switches}, campaign.metric
    )
    base = Values(scene.units, {**scene.by_field, **sheet.values.by_field}, person.key)
    lasting = {name: text for name, text in texts_of(member).items() if name in role.lasting_fields}
    dice = typed_only(person.dice) if person.dice and shared.set_aside else person.dice
    own = read_fields(role.own_fields, {**lasting, **person.texts}, base, dice)
    if CARRIER_NUMBER.name in person.texts:
        seat = read_seat(person.texts[CARRIER_NUMBER.name], carrier_count)
        own = own._replace(states={**own.states, CARRIER_NUMBER.name: seat})
    is_ridden = role.sheet.can_ride and any(each.rides == person.key for each in setup.people)
    noun = "Carrier" if is_ridden else role.noun
    label = sheet.values[NAME] or (f"{noun} {numbered.number + 1}" if count_in_role > 1 else noun)
    numbered, is_saved = (
        numbered._replace(person=_with_dice_noted(person, own)),
        person.id not in setup.unsaved_by_id,
    )
    return PersonAnswer(numbered, label, member, is_saved, sheet, own)


def _with_dice_noted(owner: Owner, reading: Reading) -> Owner:
    """Return the setup or person with each valid roll marked with the dice that it was read as.

    This keeps it from being taken for a roll of other dice after an edit.
    """
    noted = {
        name: replace(die, of=str(state.dice))
        for name, die in owner.dice.items()
        if not die.of and (state := reading.states.get(name)) and state.value is not None
    }
    return replace(owner, dice={**owner.dice, **noted}) if noted else owner


def _refusals(
    reading: Reading, fields: Mapping[str, Field[Any]], prefix: str, whose: str
) -> Iterator[Prompt]:
    """Yield a prompt for each refused field, worded as "Whose, Label: reason"."""
    for name in reading.refused:
        state = reading.states[name]
        what = ", ".join(filter(None, (whose, fields[name].label)))
        yield Prompt(f"{what}: {state.note}" if what else state.note, prefix + name)


def _event_values(scene: Values, people: Sequence[PersonAnswer]) -> EventValues:
    """Gather the values for an event's rules: the scene's, the carriers' and their riders'."""
    carriers = [each.own.values for each in people if not each.person.rides]
    riders: dict[str, list[Values]] = {values.key: [] for values in carriers}
    for each in people:
        if each.person.rides in riders:
            riders[each.person.rides].append(each.own.values)
    return EventValues(scene, carriers, riders)
