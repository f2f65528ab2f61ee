"""Falling rock or a rolling stone: one roll of damage, and a DEX save each."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from rules.checked import one_of
from rules.damage import Damage, Effect, Nothing, Share, spread_of
from rules.dice import Dice
from rules.fifth.character import EDITIONS, Character, Edition, defended, makes_save, save_chance
from rules.odds import Spread

OnSave = Literal["half", "none"]
"""How much of the damage someone takes after a successful save."""


@dataclass(frozen=True)
class Crush:
    """A hazard such as falling rock: its damage, its DEX save, and whether it knocks prone."""

    dice: Dice
    dc: int | None = None
    """The DC of the DEX save, or None if there is no save."""
    on_save: OnSave = "half"
    topples: bool = False
    edition: Edition = "2024"

    def __post_init__(self) -> None:
        one_of(self.on_save, get_args(OnSave), "What a save takes")
        one_of(self.edition, EDITIONS, "The edition")


class Crushed(NamedTuple):
    """The damage taken, and whether they saved and fell prone. Each is None until it is known."""

    damage: int | None
    saved: bool | None
    prone: bool | None


def saves(crush: Crush, character: Character, save_roll: int | None) -> bool | None:
    """Return whether the character makes the hazard's DEX save, or None until it is rolled."""
    return makes_save(crush.dc, character, save_roll)


def evades(crush: Crush, character: Character) -> bool:
    """Return whether the character's Evasion applies to this hazard."""
    helpless = character.at_zero and crush.edition == "2024"
    return character.evasion and crush.dc is not None and crush.on_save == "half" and not helpless


def damage(crush: Crush, character: Character, saved: bool) -> Damage:
    """Return the hazard's dice, with the effects of the save, Evasion and defences."""
    takes, part = "They take", crush.on_save if saved else "all"
    if evades(crush, character):
        takes, part = "With Evasion they take", "none" if saved else "half"
    effects: list[Effect] = []
    if part == "none":
        effects.append(Nothing(f"{takes} none of it."))
    if part == "half":
        effects.append(Share(1, 2, f"{takes} half:"))
    return Damage(crush.dice, (*effects, *defended(character.bludgeoning, "bludgeoning")))


def resolve(crush: Crush, character: Character, roll: int | None, save_roll: int | None) -> Crushed:
    """Return what the hazard does to a character, as far as the rolls decide it."""
    crush.dice.with_flat(roll)  # Refuses a roll that the dice cannot show.
    saved = saves(crush, character, save_roll)
    if saved is None:
        return Crushed(None, None, None if crush.topples else False)
    return Crushed(damage(crush, character, saved).dealt(roll), saved, crush.topples and not saved)


def damage_spread(
    crush: Crush, character: Character, roll: int | None = None, save_roll: int | None = None
) -> Spread:
    """Return the distribution of the hazard's damage over the rolls that are not yet made."""
    made, out_of = save_chance(crush.dc, character, save_roll).as_integer_ratio()
    ways = ((made, True), (out_of - made, False))
    return spread_of(tuple((n, damage(crush, character, saved)) for n, saved in ways if n), roll)
