"""Dice: reading an expression, reading what real dice showed, and rolling."""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

from rules.text import MAX_STAT, Refusal, fold, read_integer

MAX_DICE = 1_000
MAX_SIDES = 1_000


class Dice(NamedTuple):
    """A *roll* of these is the sum of the faces alone: `flat` is added by whoever uses it."""

    groups: tuple[tuple[int, int], ...] = ()
    """(how many, sides). A negative count is subtracted."""
    flat: int = 0

    def __str__(self) -> str:
        text = "".join(f"{count:+}d{sides}" for count, sides in self.groups)
        return (text + (f"{self.flat:+}" if self.flat or not text else "")).removeprefix("+")

    @property
    def number(self) -> int:
        return sum(abs(count) for count, _ in self.groups)

    @property
    def rolls(self) -> range:
        """Every sum that the faces can show."""
        least = most = 0
        for count, sides in self.groups:
            least += count if count > 0 else count * sides
            most += count * sides if count > 0 else count
        return range(least, most + 1)

    def without_flat(self) -> "Dice":
        return Dice(self.groups)

    def roll(self, random: Random) -> int:
        return sum(
            sum(random.choices(range(1, sides + 1), k=abs(count))) * (1 if count > 0 else -1)
            for count, sides in self.groups
        )


def d(sides: int, count: int = 1, flat: int = 0) -> Dice:
    return Dice(((count, sides),) if count else (), flat)


def read_dice(text: str) -> Dice:
    """Read `2d6+3`, `d20+5+d6` or a plain number."""
    text = fold(text)
    if "d" not in text and not re.search(r"\d ?[+-]|[a-z]", text):
        return Dice(flat=read_integer(text))
    text = re.sub(r" ?([d+-]) ?", r"\1", re.sub(r"(?<=\d),(?=\d{3}\b|\d{3}d)", "", text))
    term = r"(?:[0-9]{0,9}d[0-9]{1,9}|[0-9]{1,9})"
    if not re.fullmatch(rf"[+-]?{term}(?:[+-]{term})*", text):
        raise Refusal("Type dice like 2d6+3 or d20, or a whole number.")
    counts: Counter[tuple[int, int]] = Counter()
    flat = 0
    for minus, count, sides in re.findall(r"(-?)(?=[0-9d])([0-9]*)(?:d([0-9]+))?", text):
        sign = -1 if minus else 1
        if sides:
            counts[sign, int(sides)] += int(count or 1)
        else:
            flat += sign * int(count)
    if counts.total() > MAX_DICE or not all(
        count and 1 <= sides <= MAX_SIDES for (_, sides), count in counts.items()
    ):
        raise Refusal(f"Use 1 to {MAX_DICE:,} dice, of 1 to {MAX_SIDES:,} sides.")
    if abs(flat) > MAX_STAT:
        raise Refusal(f"Add or take off at most {MAX_STAT:,}.")
    return Dice(tuple((sign * count, sides) for (sign, sides), count in counts.items()), flat)


def read_faces(text: str, dice: Dice) -> tuple[int, ...] | None:
    """One face for each die, in order, or None if the text is not that."""
    parts = re.split(r"[ ,;+/&]+", fold(text).strip(" ,;+"))
    if len(parts) != dice.number or not all(re.fullmatch("0|[1-9][0-9]{0,3}", p) for p in parts):
        return None
    each = [(count, sides) for count, sides in dice.groups for _ in range(abs(count))]
    faces = []
    for part, (count, sides) in zip(parts, each, strict=True):
        face = 10 if part == "0" and sides == 10 else int(part)
        if not 1 <= face <= sides:
            return None
        faces.append(face if count > 0 else -face)
    return tuple(faces)


def read_roll(text: str, dice: Dice) -> int:
    """The sum that real dice showed, typed as that sum or as their faces."""
    faces, rolls = read_faces(text, dice), dice.rolls
    try:
        total = read_integer(text, rolls[0], rolls[-1])
    except Refusal:
        total = None
    if faces and total is not None and total != sum(faces):
        raise Refusal(f"That could be {total}, or two dice making {sum(faces)}. Type one of those.")
    if faces:
        return sum(faces)
    if total is None:
        hint = f": type their sum, or all {dice.number:,} faces" if dice.number > 1 else ""
        raise Refusal(f"{dice.without_flat()} shows {rolls[0]:,} to {rolls[-1]:,}{hint}.")
    return total
