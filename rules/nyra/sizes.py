"""Size categories."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Size = Literal["tiny", "small", "medium", "large", "giant", "titanic"]


class Category(NamedTuple):
    """A size category: an example of it, and how many of that size can surround a target."""

    like: str
    swarm: int
    """How many of this size can surround one target in melee."""


SIZES: Mapping[Size, Category] = {
    "tiny": Category("Up to a palm", 50),
    "small": Category("Knee to hip high", 16),
    "medium": Category("Most humanoids", 8),
    "large": Category("A Famulus, a great beast", 4),
    "giant": Category("Few fit in one place", 2),
    "titanic": Category("A landscape", 1),
}


def sizes_over(size: Size, other: Size) -> int:
    """Return how many categories larger `size` is than `other`, negative if it is smaller."""
    order = list(SIZES)
    return order.index(size) - order.index(other)
