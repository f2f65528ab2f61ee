"""Being crushed by an object or a larger creature, and getting free."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.checked import Amount, keep_exact, one_of
from rules.dice import Dice, d
from rules.nyra.blow import Blow, Outcome, explain_impact_armor, impact_armor, land, unharmed
from rules.nyra.body import LOCATIONS
from rules.nyra.character import Character
from rules.nyra.checks import succeeding_faces, succeeds
from rules.nyra.rulings import CRUSH_ROWS, LIFT, PINNING, STAT_CHECK
from rules.nyra.sizes import SIZES, Size, sizes_over
from rules.rulings import DEFAULTS, Rulings
from rules.text import show
from rules.working import Working

# By the greatest weight of the row, in pounds.
ROWS = {
    5: Dice(),
    25: d(6),
    50: d(10),
    100: d(10, 2),
    200: d(20, 2),
    400: d(20, 3),
    800: d(20, 5),
    1_600: d(20, 5, 20),
    3_200: d(20, 5, 40),
    6_000: d(20, 5, 80),
    12_000: d(20, 5, 160),
}
SIZES_TO_CRUSH = 2
"""How many sizes larger a creature must be to crush someone."""
CREATURE_DELAY = 1
"""The delay that goes with the STR check against a crushing creature."""
EVERYWHERE = tuple(range(len(LOCATIONS)))
"""The hits of a blow that lands once on every location."""


@dataclass(frozen=True)
class Crush:
    """An object or a creature that comes down on someone, and its weight."""

    pounds: Amount
    creature_size: Size | None = None
    """The size of the creature, or None for an object."""

    def __post_init__(self) -> None:
        keep_exact(self, "pounds")
        if self.creature_size is not None:
            one_of(self.creature_size, SIZES, "The creature's size")


class Crushed(NamedTuple):
    """The outcome of being crushed, and whether they are pinned: None until their STR check."""

    outcome: Outcome
    pinned: bool | None


def dice(pounds: Amount) -> Dice:
    """Return the damage dice for a weight. Past the table, the bonus doubles as the weight does."""
    for top, row in ROWS.items():
        if pounds <= top:
            return row
    while pounds > top:
        top, row = 2 * top, row._replace(flat=2 * row.flat)
    return row


def too_small(crush: Crush, character: Character) -> bool:
    """Return whether the weight is a creature that is too small to crush this character."""
    size = crush.creature_size
    return size is not None and sizes_over(size, character.size) < SIZES_TO_CRUSH


def threatens(crush: Crush, character: Character) -> bool:
    """Return whether the weight is heavy enough, and large enough, to hurt this character."""
    return dice(crush.pounds).number > 0 and not too_small(crush, character)


def can_lift(character: Character, pounds: Amount) -> bool:
    """Return whether the character is known to be able to lift this weight."""
    return character.lift is not None and pounds <= character.lift


def is_too_heavy(character: Character, pounds: Amount) -> bool:
    """Return whether the weight is known to be more than the character can lift.

    If their lift is not known, both this and `can_lift` are false.
    """
    return character.lift is not None and pounds > character.lift


def has_check(crush: Crush, character: Character) -> bool:
    """Return whether a STR check can avoid the damage. With no STR known, there is none to make."""
    return (
        character.strength is not None
        and threatens(crush, character)
        and (crush.creature_size is not None or can_lift(character, crush.pounds))
    )


def blow(
    crush: Crush,
    character: Character,
    rulings: Rulings = DEFAULTS,
    *,
    str_roll: int | None = None,
    roll: int | None = None,
) -> Blow:
    """Describe the crushing as a `Blow` on every location, with any rolls that are made."""
    rolled = dice(crush.pounds) if threatens(crush, character) else Dice()
    return Blow(
        rolled,
        lambda roll: roll + rolled.flat,
        impact_armor(character, rulings),
        {EVERYWHERE: 1},
        succeeding_faces(character.strength or 0, str_roll) if has_check(crush, character) else 0,
        roll if rolled.number else None,
    )


def resolve(
    crush: Crush,
    character: Character,
    str_roll: int | None,
    roll: int | None,
    rulings: Rulings = DEFAULTS,
) -> Crushed:
    """Return the damage, wounds and pinning from being crushed, as far as the rolls decide them."""
    working, impact = Working(), blow(crush, character, rulings)
    if too_small(crush, character):
        working.add("The creature is not two sizes larger, so it cannot crush them.")
        return Crushed(unharmed(character, working), False)
    working.add(
        f"{show(crush.pounds)} lb is {impact.dice if impact.dice.number else 'no damage'}.",
        (crush.pounds > max(ROWS) or crush.pounds % 1 > 0 or not impact.dice.number) and CRUSH_ROWS,
    )
    if not impact.dice.number:
        return Crushed(unharmed(character, working), False)
    if crush.creature_size:
        working.add(f"Two sizes larger or more, it forces a STR check for {CREATURE_DELAY} delay.")
    else:
        _explain_lift(character, crush.pounds, working)
    if has_check(crush, character):
        if str_roll is None:
            return Crushed(Outcome(None, None, working), None)
        if _str_check(character, str_roll, "No damage.", working):
            return Crushed(unharmed(character, working, avoided=True), False)
    pinned = not crush.creature_size or rulings[PINNING] == "creatures"
    working.add(
        f"They are {'' if pinned else 'not '}pinned.", bool(crush.creature_size) and PINNING
    )
    if roll is None:
        return Crushed(Outcome(None, None, working), pinned)
    total = impact.before_armor(roll)
    bonus = f" + {impact.dice.flat:,} = {total:,}" if impact.dice.flat else ""
    working.add(f"The dice show {roll}{bonus}, to every location.", CRUSH_ROWS, damage=total)
    explain_impact_armor(character, rulings, working)
    return Crushed(land(impact, character, roll, EVERYWHERE, working), pinned)


def weight_pinning(before: Amount | None, crush: Crush) -> Amount:
    """Return the weight to push off after another lands, which is the heaviest of them."""
    return max(before or 0, crush.pounds)


def can_try_to_get_free(character: Character, pounds: Amount) -> bool:
    """Return whether a pinned character has a known STR and can lift the weight."""
    return character.strength is not None and can_lift(character, pounds)


def get_free(character: Character, pounds: Amount, str_roll: int) -> tuple[bool, Working]:
    """Return whether a STR check frees a pinned character, and the working."""
    working = Working()
    _explain_lift(character, pounds, working)
    freed = can_lift(character, pounds) and _str_check(character, str_roll, "Free.", working)
    return freed, working


def _explain_lift(character: Character, pounds: Amount, working: Working) -> None:
    if character.lift is None or character.strength is None:
        working.add("With no STR given, there is no check to catch it.")
        return
    verdict = "a STR check can shift it" if can_lift(character, pounds) else "it is too heavy"
    working.add(
        f"They can lift {show(character.lift)} lb, so {verdict}.",
        character.sheet_lift is None and LIFT,
    )


def _str_check(character: Character, roll: int, on_success: str, working: Working) -> bool:
    passed = succeeds(roll, character.strength or 0)
    result = f"succeeds. {on_success}" if passed else "fails."
    working.add(f"d10 {roll} against STR {character.strength} {result}", STAT_CHECK)
    return passed
