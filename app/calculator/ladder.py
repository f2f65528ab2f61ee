"""The ladder: an event worked out at other values of its first field, with no dice given.

It answers "how far can they fall?" in every game. A *rung* is one value, such as 30 ft, and the
*limits* are the values at which the game's first danger, and then death, come into play.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeVar

from app.calculator.answer import Answer, PersonAnswer
from app.calculator.budget import keys_within_budget
from app.calculator.evaluate import evaluate
from app.calculator.setup import Person, Setup
from app.forms.fields import Option
from app.games.outcomes import NO_OUTCOME, Condition, Outcome, Severity, chance_of
from rules.checked import Amount
from rules.dice import Dice
from rules.odds import TooManyDice
from rules.text import show
from rules.units import unit_size

T = TypeVar("T")
Value = int | str
"""A whole number in the game's unit, or one of the field's choices, such as an altitude."""

DEADLY = Fraction(1, 20)
MAX_RUNGS = 8
_ROUND_NUMBERS = (
    *(5, 10, 20, 30, 40, 50, 60, 70, 80, 100, 120, 150, 200, 300, 400, 500, 750),
    *(first * 10**zeros for zeros in range(3, 9) for first in (1, 2, 5)),
)
_USUAL_INDEX = 4
_METRES_IN_A_FOOT = Fraction(3, 10)
"""As the games round it, so that a metric rung falls on the same row of a table."""
_chance_of_death = chance_of("p_death")


class Cell(NamedTuple):
    """One person's chances on one rung. A chance is None if it is unknown, or the game has none."""

    danger: Fraction | None
    death: Fraction | None
    outcome: Outcome


class Limit(NamedTuple):
    """The least value at which something comes into play."""

    value: Value | None
    """None if no value brings it."""
    last_before: Value | None
    """The greatest value that does not bring it. None if even the least does."""
    keys: Sequence[str] = ()
    """The keys of those to whom it comes first."""


class Ladder:
    """An event at any value of its first field. Each result is worked out once, when asked for."""

    def __init__(self, answer: Answer, setup: Setup) -> None:
        """Start a ladder for the people in `answer`, whose event must have a `question`."""
        assert answer.event.question
        self.event, self.question = answer.event, answer.event.question
        self.field, self.units = answer.event.shown[0], answer.shared.values.units
        self._setup, self._campaign = setup, answer.campaign
        self._least = self.question.least(answer.shared.values)
        order = {member_id: number for number, member_id in enumerate(answer.campaign.by_id)}
        as_listed = sorted(answer.people, key=lambda each: order.get(each.person.id, len(order)))
        self.people = {each.person.key: each for each in as_listed}
        self._outcomes: dict[tuple[str, str], Outcome] = {}
        self._too_costly: set[str] = set()
        self._values = self._values_to_search()
        # A search starts from an everyday value, since that is likely to be a rung as well.
        self._usual = self._values[min(_USUAL_INDEX, len(self._values) // 2)]
        self.conditions = {key: _condition_now(each) for key, each in self.people.items()}
        self.cell = cache(self._cell)
        self.rungs = cache(self._rungs)

    def work_out(self, value: Value, keys: Sequence[str]) -> None:
        """Evaluate the event at this value for these people at once, which is quickest."""
        people = (
            self.people[key].person for key in keys if (str(value), key) not in self._outcomes
        )
        # A carrier and its riders share their dice, so they are always worked out together.
        if carriers := {person.rides or person.key for person in people}:
            group = tuple(p for p in self._setup.people if (p.rides or p.key) in carriers)
            setup = replace(self._setup.put(self.field, str(value)), people=group)
            answers = evaluate(self.event, setup, self._campaign).people
            afforded = keys_within_budget(answers, ()) - self._too_costly
            if value == self._usual:
                # Whoever is left out of the limits must have no chances on any rung either.
                with_dice = {e.person.key for e in answers if e.outcome and e.outcome.forecast}
                self._too_costly |= with_dice - afforded
            for each in answers:
                outcome = each.outcome or NO_OUTCOME
                if each.person.key not in afforded:
                    outcome = outcome._replace(forecast=None)
                self._outcomes[str(value), each.person.key] = outcome

    def _cell(self, value: Value, key: str) -> Cell:
        """Return one person's chances at this value.

        `key` must be in `people`.
        """
        self.work_out(value, [key])
        outcome, sheet = self._outcomes[str(value), key], self.people[key].role.sheet
        if odds := outcome.forecast:
            with suppress(TooManyDice):
                return Cell(sheet.danger.chance(odds), _chance_of_death(odds), outcome)
        return Cell(Fraction(0) if outcome.results.get("damage") == 0 else None, None, outcome)

    def is_alive(self, key: str) -> bool:
        """Return whether this person's sheet is whole, and does not say that they are dead."""
        now = self.conditions[key]
        return now is not None and now.verdict.severity < Severity.DEAD

    def is_down(self, key: str) -> bool:
        """Return whether someone with hit points is out of them already."""
        now = self.conditions[key]
        return now is not None and now.results.get("state", "up") != "up"

    def counted(self, keys: Sequence[str]) -> list[str]:
        """List those of these people who have limits: the living whose numbers are in."""
        living = [key for key in keys if self.is_alive(key)]
        self.work_out(self._usual, living)
        return [key for key in living if self.cell(self._usual, key).danger is not None]

    def danger_limit(self, keys: Sequence[str]) -> Limit | None:
        """Find where the game's first danger gains any chance, or None if that is unknown."""
        return self._limit(self.counted(keys), lambda cell: cell.danger != 0)

    def death_limit(self, keys: Sequence[str]) -> Limit | None:
        """Find where dying at once is 1 in 20 or likelier. It is None in a game without death."""
        mortal = [k for k in self.counted(keys) if self.cell(self._usual, k).death is not None]
        return self._limit(mortal, lambda cell: cell.danger is None or (cell.death or 0) >= DEADLY)

    def _values_to_search(self) -> Sequence[Value]:
        """List the values at which a search starts: every choice, or else round numbers."""
        if not (quantity := self.field.quantity):
            return [option.value for option in self.field.options]
        least = self._least or 1
        return [least, *(n for n in _ROUND_NUMBERS if least < n <= quantity.most)]

    def _limit(self, keys: Sequence[str], has_come: Callable[[Cell], bool]) -> Limit | None:
        """Find the least value at which `has_come` is true for any of these people.

        It must be true of a cell whose dice are too many to count. If the search ends on such a
        cell, the limit is unknown.
        """
        if not keys or self._least is None:
            return None

        def reached(value: Value) -> list[str]:
            self.work_out(value, keys)
            return [key for key in keys if has_come(self.cell(value, key))]

        values = self._values
        index = _first(values, lambda value: bool(reached(value)), values.index(self._usual))
        if index == len(values):
            return Limit(None, values[-1])
        value, before = values[index], values[index - 1] if index else None
        keys = reached(value)
        if isinstance(value, int) and isinstance(before, int):
            # Most tables change at a round number, so the number below it is tried first.
            if reached(value - 1):
                between = range(before + 1, value)
                value = between[bisect_left(between, True, key=lambda each: bool(reached(each)))]
            before, keys = value - 1, reached(value)
        is_known = all(self.cell(value, key).danger is not None for key in keys)
        return Limit(value, before, keys) if is_known else None

    def is_safe_until(self, limit: Limit) -> bool:
        """Return whether all is safe right up to the danger limit, as 39.99 ft is below 40 ft."""
        if not isinstance(limit.value, int):
            return False
        nearly = f"{limit.last_before}.99"
        self.work_out(nearly, limit.keys)
        return not any(self.cell(nearly, key).danger for key in limit.keys)

    def _rungs(self, metric: bool) -> list[Option]:
        """Choose the rungs, from where all are safe to where even the toughest is in danger."""
        if not self.field.quantity:
            return list(self.field.options)
        by_amount, keys = self._round_options(metric), list(self.people)
        amounts, options = list(by_amount), list(by_amount.values())

        def index_of(limit: Limit | None) -> int:
            value = limit.value if limit else None
            return bisect_left(amounts, value) if isinstance(value, int) else 0

        def row(index: int, keys: Sequence[str]) -> list[Cell]:
            self.work_out(options[index].value, keys)
            return [self.cell(options[index].value, key) for key in keys]

        def can_get_much_worse(index: int) -> bool:
            cells = zip(keys, row(index, keys), strict=True)
            tough = {key: c.danger for key, c in cells if c.danger is not None and 2 * c.danger < 1}
            return [cell.danger for cell in row(-1, list(tough))] != list(tough.values())

        last, gaps = len(options) - 1, MAX_RUNGS - 2
        risky = min(max(1, index_of(self.danger_limit(keys))), last)
        end = min(max(risky + gaps, index_of(self.death_limit(keys))), last)
        while end < min(last, risky + 2 * gaps) and can_get_much_worse(end):
            end += 1
        # The last safe value and the first risky one are always rungs. The rest are evenly spread.
        evenly = (risky + round((end - risky) * each / gaps) for each in range(gaps + 1))
        rungs: dict[object, Option] = {}
        for index in (risky - 1, *evenly):
            said = tuple((*cell[:2], cell.outcome.headline) for cell in row(index, keys))
            rungs.setdefault(said, options[index])  # A rung that changes nothing is left out.
        return list(rungs.values())

    def _round_options(self, metric: bool) -> dict[Amount, Option]:
        """List the round values that the field takes, by their amount in the game's own unit."""
        quantity = self.field.quantity
        assert quantity
        unit = quantity.metric_unit if metric else quantity.unit
        scale = _METRES_IN_A_FOOT if metric and quantity.metres_by_ruling else 1
        suffix = f" {unit}" if metric else ""
        size = unit_size(unit, quantity, self.units.rulings)
        options = {
            number * size: Option(f"{float(number):.10g}{suffix}", f"{show(number)} {unit}")
            for number in (each * scale for each in _ROUND_NUMBERS)
        }
        return {n: each for n, each in options.items() if (self._least or 1) <= n <= quantity.most}


def _first(values: Sequence[T], has_come: Callable[[T], bool], start: int) -> int:
    """Return the index of the first value for which `has_come`, or the length if there is none.

    It works up from `start` in growing strides, since great values have many dice to count.
    """
    low, high, stride = 0, start, 1
    while high < len(values) and not has_come(values[high]):
        low, high, stride = high + 1, high + stride, 2 * stride
    return bisect_left(values, True, low, min(high, len(values)), key=has_come)


def _condition_now(each: PersonAnswer) -> Condition | None:
    """Return how this person stands before the event, or None if their sheet is not whole."""
    sheet, values = each.role.sheet, each.sheet.values
    return None if each.sheet.refused or sheet.missing(values) else sheet.condition(values)


def _without_rolls(each: PersonAnswer) -> Person:
    """Return the person with no dice given. A typed total is a roll, but dice to roll are not."""
    values = each.own.values
    is_dice = {f.name: isinstance(values[f], Dice) and values[f].number for f in each.role.dice}
    texts = {name: text for name, text in each.person.texts.items() if is_dice.get(name, True)}
    return replace(each.person, texts=texts, dice={})


_recent: list[tuple[object, Ladder]] = []
_MAX_RECENT = 2


def ladder_for(answer: Answer) -> Ladder:
    """Return the ladder of an answer's event, which must have a `question`.

    A recent one is used again if only the first field or the dice have changed since.
    """
    event, campaign = answer.event, answer.campaign
    dropped = {event.shown[0].name, *(name for name, f in event.fields.items() if f.spent)}
    setup = Setup(
        texts={name: text for name, text in answer.setup.texts.items() if name not in dropped},
        people=tuple(map(_without_rolls, answer.people)),
        unsaved=answer.setup.unsaved,
    )
    inputs = (event, setup, campaign.settings, [each.member for each in answer.people])
    ladder = next((each for known, each in _recent if known == inputs), None)
    if not ladder:
        ladder = Ladder(answer, setup)
        _recent[:] = [(inputs, ladder), *_recent][:_MAX_RECENT]
    return ladder


def limit_results(ladder: Ladder, key: str) -> dict[str, str]:
    """Return one person's `safe_to` and `deadly_from`, leaving out any that is unknown."""
    results = {}
    if danger := ladder.danger_limit([key]):
        results["safe_to"] = "any" if danger.value is None else str(danger.last_before or "none")
    if death := ladder.death_limit([key]):
        results["deadly_from"] = str(death.value or "never")
    return results
