"""Dice, and what their faces add up to."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from rules.text import Refusal


class Group(NamedTuple):
    """Dice of one size."""

    number: int
    sides: int
    sign: int = 1
    """The sign of the group's total: 1 for dice that are added, and −1 for those subtracted."""
    keep: int = 0
    """How many count: the highest if above 0, the lowest if below, and all if 0."""

    def __str__(self) -> str:
        kept = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{'+' if self.sign > 0 else '-'}{self.number}d{self.sides}{kept}"

    @property
    def counted(self) -> int:
        """Return how many of the dice count toward the total."""
        return abs(self.keep) or self.number

    def total(self, faces: Sequence[int]) -> int:
        """Return the sum of the faces that are kept, negated if the group is subtracted."""
        kept = sorted(faces, reverse=self.keep > 0)[: self.counted] if self.keep else faces
        return self.sign * sum(kept)


class _Pool(NamedTuple):
    text: str
    number: int
    rolls: range


@lru_cache(maxsize=512)
def _pool(groups: tuple[Group, ...]) -> _Pool:
    """Return the notation, the number of dice and the possible totals of some groups.

    It is cached, since one answer asks for it hundreds of times.
    """
    least = most = 0
    for group in groups:
        ends = group.sign * group.counted, group.sign * group.counted * group.sides
        least, most = least + min(ends), most + max(ends)
    number = sum(group.number for group in groups)
    return _Pool("".join(map(str, groups)), number, range(least, most + 1))


class Dice(NamedTuple):
    """A dice expression such as 2d6+3: groups of dice and a flat bonus.

    A *roll* of these is the total of the faces alone: `flat` is added by whoever uses it.
    """

    groups: tuple[Group, ...] = ()
    flat: int = 0

    def __str__(self) -> str:
        text = _pool(self.groups).text
        return (text + (f"{self.flat:+}" if self.flat or not text else "")).removeprefix("+")

    @property
    def number(self) -> int:
        """Return how many dice are thrown."""
        return _pool(self.groups).number

    @property
    def rolls(self) -> range:
        """Return every total that the faces can show, without the flat bonus."""
        return _pool(self.groups).rolls

    def without_flat(self) -> "Dice":
        """Return the same dice with no flat bonus."""
        return Dice(self.groups)

    def check(self, roll: int | None) -> None:
        """Refuse a roll that these dice cannot show. None is a roll not yet made.

        >>> d(6).check(99)
        Traceback (most recent call last):
        rules.text.Refusal: 1d6 shows 1 to 6, not 99.
        """
        if roll is not None and not (isinstance(roll, int) and roll in self.rolls):
            least, most = self.rolls[0], self.rolls[-1]
            raise Refusal(f"{self.without_flat()} shows {least:,} to {most:,}, not {roll!r}.")

    def with_flat(self, roll: int | None) -> int | None:
        """Return the roll plus the flat bonus, or None if the roll is not yet made.

        With no dice to throw, the flat bonus is returned whatever the roll.
        """
        if not self.groups:
            return self.flat
        self.check(roll)
        return None if roll is None else roll + self.flat

    def throw(self, random: Random) -> tuple[int, ...]:
        """Throw the dice with the given generator, and return each die's face in order."""
        faces: list[int] = []
        for group in self.groups:
            faces += random.choices(range(1, group.sides + 1), k=group.number)
        return tuple(faces)

    def by_group(self, faces: Sequence[int]) -> Iterator[tuple[Group, Sequence[int]]]:
        """Yield each group of dice with the faces that belong to it."""
        start = 0
        for group in self.groups:
            yield group, faces[start : start + group.number]
            start += group.number

    def total(self, faces: Sequence[int]) -> int:
        """Return the roll that these faces make, without the flat bonus."""
        return sum(group.total(own) for group, own in self.by_group(faces))

    def written(self, faces: Sequence[int]) -> str:
        """Write the faces as a sum, with brackets round any group that keeps only some."""
        text = ""
        for group, own in self.by_group(faces):
            sign = "+" if group.sign > 0 else "−"
            shown = [str(face) for face in own]
            text += sign + (f"({', '.join(shown)})" if group.keep else sign.join(shown))
        return text.removeprefix("+")


def d(sides: int, count: int = 1, flat: int = 0) -> Dice:
    """Return `count` dice of one size, plus a flat bonus: `d(10, 3)` is 3d10."""
    if sides < 1 or count < 0:
        raise Refusal(f"There are no such dice as {count}d{sides}.")
    return Dice((Group(count, sides),) if count else (), flat)
