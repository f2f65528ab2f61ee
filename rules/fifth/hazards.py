"""The traps that each edition's rules describe."""

from collections.abc import Iterator, Mapping

from rules.dice import d
from rules.fifth.character import Edition
from rules.fifth.crush import Crush
from rules.fifth.fall import Fall

TIERS = ("1–4", "5–10", "11–16", "17–20")
"""The ranges of character levels for which the 2024 rules scale a trap."""
PIT_FEET = (10, 30, 60, 120)
"""The depth of a pit in each tier."""
SPIKE_D8S = (2, 3, 8, 13)
"""The number of d8 that a pit's spikes deal in each tier."""
ROOFS = ((13, 2), (15, 4), (17, 10), (19, 18))
"""The save DC and the number of d10 for a collapsing roof in each tier."""
NOTICE_DC = 15
"""The DC to notice a hidden or spiked pit."""
NOTICE_SKILLS: Mapping[Edition, str] = {"2024": "Investigation", "2014": "Perception"}
"""The skill that notices a hidden or spiked pit in each edition."""


def pits(edition: Edition) -> Iterator[tuple[str, Fall]]:
    """Yield the name and the fall of each pit trap in an edition."""
    if edition == "2014":
        yield from ((f"Hidden pit, {feet} ft", Fall(feet)) for feet in (10, 20))
        yield from ((f"Spiked pit, {feet} ft", Fall(feet, spikes=d(10, 2))) for feet in (10, 20))
        return
    for tier, feet in zip(TIERS, PIT_FEET, strict=True):
        yield f"Hidden pit, levels {tier}", Fall(feet)
    for tier, feet, spikes in zip(TIERS, PIT_FEET, SPIKE_D8S, strict=True):
        yield f"Spiked pit, levels {tier}", Fall(feet, spikes=d(8, spikes))


def rocks(edition: Edition) -> Iterator[tuple[str, Crush]]:
    """Yield the name and the hazard of each collapsing roof and rolling stone in an edition."""
    if edition == "2014":
        yield "Collapsing roof", Crush(d(10, 4), 15)
    else:
        for tier, (dc, dice) in zip(TIERS, ROOFS, strict=True):
            yield f"Collapsing roof, levels {tier}", Crush(d(10, dice), dc)
    yield "Rolling stone", Crush(d(10, 10), 15, "none", topples=True)
