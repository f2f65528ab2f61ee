"""Rolling an event's blank dice."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random
from typing import Any

from app.calculator.answer import Answer, PersonAnswer
from app.calculator.evaluate import read_without_resolving
from app.calculator.setup import Setup
from app.forms.fields import Field, Fields
from app.forms.reading import FieldState, Reading, typed_only


def _blank_rolls(fields: Fields, reading: Reading) -> list[Field[Any]]:
    """List the roll fields that are in view and still have a die to roll."""
    states = ((field, reading.states[field.name]) for field in fields if field.roll)
    return [field for field, state in states if not state.hidden and _needs_rolling(state)]


def _needs_rolling(state: FieldState) -> bool:
    """Return whether a roll's box is blank, or holds a pair with one face missing."""
    return not state.text.strip() or (isinstance(state.value, tuple) and None in state.value)


def keys_waiting(answer: Answer) -> set[str]:
    """Return the keys of the people who have an outcome that is not yet settled."""
    return {each.person.key for each in answer.people if each.outcome and not each.is_complete}


def blank_dice(
    answer: Answer, keys: Collection[str]
) -> Iterator[tuple[PersonAnswer | None, Field[Any]]]:
    """Yield (owner, field) for each blank roll that the people with these keys wait on.

    That includes their carriers' rolls, and the shared rolls, whose owner is None.
    """
    people = [each.person for each in answer.people if each.person.key in keys]
    if people:
        yield from ((None, field) for field in _blank_rolls(answer.event.dice, answer.shared))
    owners = {key for person in people for key in (person.key, person.rides)}
    for each in answer.people:
        if each.person.key in owners:
            yield from ((each, field) for field in _blank_rolls(each.role.dice, each.own))


def roll(answer: Answer, setup: Setup, keys: Collection[str], random: Random) -> Setup:
    """Roll every blank die that the people with these keys wait on, and return the new setup."""
    # One roll can call for another, as when two dice agree.
    while blank := list(
        blank_dice(answer := read_without_resolving(answer.event, setup, answer.campaign), keys)
    ):
        setup = without_set_aside(answer, answer.setup)
        people = {person.key: person for person in setup.people}
        for whose, field in blank:
            reading = whose.own if whose else answer.shared
            state = reading.states[field.name]
            assert field.roll and state.dice
            text = field.roll.make(state.dice, reading.values, random)
            if whose:
                people[whose.person.key] = people[whose.person.key].put(field, text, rolled=True)
            else:
                setup = setup.put(field, text, rolled=True)
        setup = replace(setup, people=tuple(people.values()))
    return answer.setup


def people_without_dice(answer: Answer) -> Iterator[PersonAnswer]:
    """Yield the people who must supply their own dice, but have given neither dice nor a total.

    Only some games give each person dice of their own.
    """
    for each in answer.people:
        if each.role.own_dice:
            on_sheet, box = each.role.own_dice
            state = each.own.states[box.name]
            if not (each.own.values[on_sheet] or state.text.strip() or state.hidden):
                yield each


def has_dice(answer: Answer) -> bool:
    """Return whether the event has anything to roll, or might have once its scene is set."""
    every = (*answer.event.dice, *answer.event.role.dice)
    states = (answer.states.get(field.name) for field in every)
    is_set = bool(answer.scene.title)
    return any(not (is_set and state and state.hidden) for state in states)


def keys_rolled_for(answer: Answer) -> set[str]:
    """Return the keys of the people for whom the app has rolled something that still counts."""

    def has_any(reading: Reading) -> bool:
        return any(state.rolled and not state.hidden for state in reading.states.values())

    everyone = has_any(answer.shared)
    return {each.person.key for each in answer.people if everyone or has_any(each.own)}


def totals(answer: Answer) -> dict[str, object]:
    """Return what each dice box in view comes to, by its name."""
    return {
        name: each.value for name, each in answer.states.items() if each.dice and not each.hidden
    }


def without_rolled(setup: Setup) -> Setup:
    """Return the setup without any dice that the app rolled. Dice that were typed stay."""

    people = tuple(replace(person, dice=typed_only(person.dice)) for person in setup.people)
    return replace(setup, dice=typed_only(setup.dice), people=people)


def without_set_aside(answer: Answer, setup: Setup) -> Setup:
    """Return the setup without the app's rolls for anyone whose dice an edit has changed.

    If the shared dice changed, everyone's go. They are dropped so that a new die cannot bring the
    rest of an old roll back.
    """
    if answer.shared.set_aside:
        return without_rolled(setup)
    keys = {each.person.key for each in answer.people if each.own.set_aside}
    people = (replace(p, dice=typed_only(p.dice)) if p.key in keys else p for p in setup.people)
    return replace(setup, people=tuple(people))
