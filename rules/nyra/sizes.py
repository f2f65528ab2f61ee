"""Size categories."""

from typing import NamedTuple


class Size(NamedTuple):
    like: str
    swarm: int
    """How many of this size can surround one target in melee."""


SIZES = {
    "tiny": Size("Up to a palm", 50),
    "small": Size("Knee to hip high", 16),
    "medium": Size("Most humanoids", 8),
    "large": Size("A Famulus, a great beast", 4),
    "giant": Size("Few fit in one place", 2),
    "titanic": Size("A landscape", 1),
}


def sizes_over(size: str, other: str) -> int:
    order = list(SIZES)
    return order.index(size) - order.index(other)
