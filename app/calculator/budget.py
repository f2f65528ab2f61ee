"""One budget for a screen's odds, so that a crowd with huge dice cannot freeze the page."""

from collections.abc import Container, Sequence

from app.calculator.answer import PersonAnswer
from rules.dice import Dice
from rules.odds import effort

BUDGET = 10_000


def keys_within_budget(people: Sequence[PersonAnswer], opened: Container[str]) -> set[str]:
    """Return the keys of the people whose odds can be worked out now without freezing the page.

    The rest wait until their key is in `opened`. The same dice are paid for once, however many
    people roll them, and the first dice are always afforded.
    """
    paid: set[Dice] = set()
    spent, keys = 0, set()
    for each in people:
        if not each.outcome or not each.outcome.forecast:
            continue
        dice = each.outcome.forecast.dice.without_flat()
        if dice not in paid and (not paid or spent + effort(dice) <= BUDGET):
            paid.add(dice)
            spent += effort(dice)
        if dice in paid or each.person.key in opened:
            keys.add(each.person.key)
    return keys
