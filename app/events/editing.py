"""Typing into a setup, and rolling its dice."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from app.events import seating
from app.events.address import ON, read_seat, scene_fields, target_of, with_setting
from app.events.answer import Answer, PersonAnswer
from app.events.evaluate import evaluate
from app.events.setup import Person, Setup
from app.forms.fields import Field, Fields, with_texts
from app.forms.reading import Reading
from app.games import load_game


def find_field(answer: Answer, name: str) -> tuple[Field[Any], PersonAnswer | None] | None:
    """The field that a name in the form stands for, and whose it is."""
    if field := scene_fields(answer.event, answer.campaign).get(name):
        return field, None
    if target := target_of(answer.event, name):
        field = ON if target.name == ON.name else target.role.fields.get(target.name)
        for each in answer.people:
            if field and each.prefix == target.role.prefix(target.number):
                return field, each
    return None


def typed(answer: Answer, setup: Setup, name: str, text: str) -> Setup:
    """`setup` with one field's text changed. `answer` says whose field the name is."""
    found = find_field(answer, name)
    if not found:
        return setup
    field, whose = found
    if not whose:
        if name in load_game(answer.campaign.game).settings:
            return with_setting(setup, answer.campaign, field, text)
        return setup.put(field, text)
    person = setup.person(whose.person.key)
    if field is ON:
        carriers = [each.key for each in setup.carriers]
        if seat := read_seat(text, len(carriers)).value:
            return seating.seated(setup, person.key, carriers[seat - 1])
    if field.name not in whose.role.sheet.fields:
        return setup.upsert(person.put(field, text))
    if person.sheet is None:
        return setup  # A member's sheet is changed in their editor.
    return setup.upsert(replace(person, sheet=with_texts(person.sheet, {field.name: text})))


def _blank(fields: Fields, reading: Reading) -> list[Field[Any]]:
    states = ((field, reading.states[field.name]) for field in fields if field.roll)
    return [field for field, state in states if not state.hidden and not state.text.strip()]


def to_roll(answer: Answer) -> Iterator[tuple[PersonAnswer | None, Field[Any]]]:
    """The blank dice that someone is still waiting on, each with whose it is."""
    waiting = [each.person for each in answer.people if each.outcome and not each.is_complete]
    if waiting:
        yield from ((None, field) for field in _blank(answer.event.dice, answer.shared))
    keys = {key for person in waiting for key in (person.key, person.rides)}
    for each in answer.people:
        if each.person.key in keys:
            yield from ((each, field) for field in _blank(each.role.dice, each.own))


def roll(answer: Answer, random: Random) -> Setup:
    """Fill the blank dice, and no others."""
    # One roll can call for another, as when two dice agree.
    while blank := list(to_roll(answer)):
        setup, people = answer.setup, {person.key: person for person in answer.setup.people}
        for whose, field in blank:
            reading = whose.own if whose else answer.shared
            dice = reading.states[field.name].dice
            assert field.roll and dice
            text = field.roll.make(dice, reading.values, random)
            if whose:
                people[whose.person.key] = people[whose.person.key].put(field, text, rolled=True)
            else:
                setup = setup.put(field, text, rolled=True)
        setup = replace(setup, people=tuple(people.values()))
        answer = evaluate(answer.event, setup, answer.campaign)
    return answer.setup


def has_rolled(answer: Answer) -> bool:
    return any(state.rolled and not state.hidden for state in answer.states.values())


def without_rolled(setup: Setup) -> Setup:
    """Take back what the app rolled. Dice that were typed stay."""

    def spared(owner: Setup | Person) -> dict[str, Any]:
        return {name: die for name, die in owner.dice.items() if not die.rolled}

    people = tuple(replace(person, dice=spared(person)) for person in setup.people)
    return replace(setup, dice=spared(setup), people=people)
