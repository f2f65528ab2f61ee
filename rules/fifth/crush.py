"""Falling rock or a rolling stone: one roll of damage, and a DEX save each."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple, get_args

from rules.checked import one_of
from rules.dice import Dice
from rules.fifth.character import D20, EDITIONS, Character, Edition, defended, makes_save
from rules.odds import Spread, faces, spread

OnSave = Literal["half", "none"]
Share = Literal["all", "half", "none"]


@dataclass(frozen=True)
class Crush:
    dice: Dice
    dc: int | None = None
    """None where there is no save."""
    on_save: OnSave = "half"
    topples: bool = False
    edition: Edition = "2024"

    def __post_init__(self) -> None:
        one_of(self.on_save, get_args(OnSave), "What a save takes")
        one_of(self.edition, EDITIONS, "The edition")


class Crushed(NamedTuple):
    damage: int | None
    saved: bool | None
    prone: bool | None


def saves(crush: Crush, character: Character, save_roll: int | None) -> bool | None:
    return makes_save(crush.dc, character, save_roll)


def evades(crush: Crush, character: Character) -> bool:
    helpless = character.at_zero and crush.edition == "2024"
    return character.evasion and crush.dc is not None and crush.on_save == "half" and not helpless


def share(crush: Crush, character: Character, saved: bool) -> Share:
    if evades(crush, character):
        return "none" if saved else "half"
    return crush.on_save if saved else "all"


def taken(total: int, part: Share) -> int:
    return max(0, {"all": total, "half": total // 2, "none": 0}[part])


def _damage(crush: Crush, character: Character, part: Share, roll: int) -> int:
    return defended(taken(roll + crush.dice.flat, part), character.bludgeoning)


def resolve(crush: Crush, character: Character, roll: int | None, save_roll: int | None) -> Crushed:
    saved, total = saves(crush, character, save_roll), crush.dice.with_flat(roll)
    if saved is None:
        return Crushed(None, None, None if crush.topples else False)
    part, prone = share(crush, character, saved), crush.topples and not saved
    if part == "none" or "immune" in character.bludgeoning:
        return Crushed(0, saved, prone)
    return Crushed(
        None if total is None else _damage(crush, character, part, roll or 0), saved, prone
    )


def damage_spread(
    crush: Crush, character: Character, roll: int | None = None, save_roll: int | None = None
) -> Spread:
    """Over the dice that are not given."""
    ways = Counter(bool(saves(crush, character, face)) for face in faces(D20, save_roll))
    branches = [
        (count, partial(_damage, crush, character, share(crush, character, saved)))
        for saved, count in ways.items()
    ]
    return spread(crush.dice, branches, roll)
