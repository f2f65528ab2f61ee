"""The fields that 5E's events ask for besides the sheet, and the `Character` built from both."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Literal

from app.forms.fields import Field, Roll, Section, Values
from app.forms.kinds import choice, custom_roll, integer, labels_from_terms, one_of, switch
from app.games.fifth import sheet
from app.games.fifth.switches import EDITION, RAGE
from app.games.hit_points.sheet import at_zero
from rules.dice import Dice
from rules.fifth import Character
from rules.fifth.character import D20, CheckWith, Reaction, raging
from rules.fifth.fall import SLOW_FALL_LEVEL
from rules.notation import read_roll

_LANDINGS: Mapping[Literal["ground", "water"], str] = {"ground": "The ground", "water": "Water"}
_REACTIONS: Mapping[Reaction, str] = {
    "slow_fall": "Slow Fall",
    "water": "Hit the water well",
    "none": "None",
}
_CHECKS: tuple[CheckWith, ...] = ("normal", "advantage", "disadvantage")


def has_save(values: Values) -> bool:
    """Return whether this person makes a DEX save: there is a DC, and they are above 0 HP."""
    return values[DC] is not None and not at_zero(values)


def _can_be_hurt(values: Values) -> bool:
    """Return whether this person is not immune to bludgeoning."""
    return "immune" not in values[sheet.BLUDGEONING]


def _lands_hard(values: Values) -> bool:
    """Return whether this person has neither immunity to bludgeoning nor Feather Fall."""
    return _can_be_hurt(values) and not values[FEATHER]


def _has_slow_fall(values: Values) -> bool:
    return values[sheet.MONK] >= SLOW_FALL_LEVEL


def _water_helps(values: Values) -> bool:
    """Return whether they land in water under the 2024 rules, where a check halves the damage."""
    return values[LANDING] == "water" and values[EDITION] == "2024"


def _has_reaction(values: Values) -> bool:
    """Return whether they have a reaction that would help: Slow Fall, or the check for water."""
    usable = _has_slow_fall(values) or _water_helps(values)
    return usable and _lands_hard(values) and not at_zero(values)


def makes_water_check(values: Values) -> bool:
    """Return whether they spend their reaction on the check to hit the water well.

    If they have chosen no reaction, Slow Fall comes first.
    """
    if not (_water_helps(values) and _has_reaction(values)):
        return False
    return values[REACTION] == "water" if values[REACTION] else not _has_slow_fall(values)


def d20_with(advantage: Field[CheckWith]) -> Roll:
    """Return a d20 whose box holds the die that counts, of two if `advantage` calls for them."""

    def throw(_: Dice, values: Values, random: Random) -> str:
        if values[advantage] == "normal":
            return str(D20.throw(random)[0])
        keep = max if values[advantage] == "advantage" else min
        return str(keep(*D20.throw(random), *D20.throw(random)))

    return Roll(lambda _: D20, lambda text, dice, _: read_roll(text, dice), throw)


EDITIONS = Section("", (EDITION,))
LANDING = one_of("landing", "They land on", _LANDINGS)
DC: Field[int | None] = integer("dc", "Save DC", None, 1, placeholder="no save")
SAVE_WITH = one_of("save_with", "The DEX save", labels_from_terms(_CHECKS), when=has_save)
SAVE_ROLL = custom_roll("save_roll", "save", d20_with(SAVE_WITH), when=has_save)
FEATHER: Field[bool] = switch("feather", "Feather Fall", when=_can_be_hurt)
REDUCE = integer("reduce", "Other reduction", 0, 0, when=_lands_hard)
REACTION: Field[Reaction | None] = choice(
    "reaction", "Reaction", _REACTIONS, None, unset="The first usable", when=_has_reaction
)
CHECK_WITH = one_of(
    "check_with", "The water's check", labels_from_terms(_CHECKS), when=makes_water_check
)


# This is cached because people stay the same while a height is being typed.
_cached_character = lru_cache(maxsize=256)(Character)


def character(values: Values) -> Character:
    """Build the rules' `Character` from one person's values, with any resistance from Rage."""
    bludgeoning, piercing = values[sheet.BLUDGEONING], values[sheet.PIERCING]
    return _cached_character(
        bludgeoning=raging(bludgeoning) if values[RAGE] else bludgeoning,
        piercing=raging(piercing) if values[RAGE] else piercing,
        monk=values[sheet.MONK],
        feather=values[FEATHER],
        reduce=values[REDUCE],
        reaction=values[REACTION],
        check=values[sheet.CHECK],
        check_with=values[CHECK_WITH],
        save=values[sheet.SAVE],
        evasion=values[sheet.EVASION],
        at_zero=at_zero(values),
        save_with=values[SAVE_WITH],
    )
