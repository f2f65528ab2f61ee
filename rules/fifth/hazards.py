"""The traps that each edition's rules describe."""

from collections.abc import Iterator, Mapping

from rules.dice import d
from rules.fifth.character import Edition
from rules.fifth.crush import Crush
from rules.fifth.fall import Fall

TIERS = ("1–4", "5–10", "11–16", "17–20")
PIT_FEET = (10, 30, 60, 120)
SPIKE_D8S = (2, 3, 8, 13)
ROOFS = ((13, 2), (15, 4), (17, 10), (19, 18))
"""Each tier's DC, and its d10s."""
NOTICE_DC = 15
NOTICE_SKILLS: Mapping[Edition, str] = {"2024": "Investigation", "2014": "Perception"}
"""How a hidden or spiked pit is noticed."""


def pits(edition: Edition) -> Iterator[tuple[str, Fall]]:
    if edition == "2014":
        yield from ((f"Hidden pit, {feet} ft", Fall(feet)) for feet in (10, 20))
        yield from ((f"Spiked pit, {feet} ft", Fall(feet, spikes=d(10, 2))) for feet in (10, 20))
        return
    for tier, feet in zip(TIERS, PIT_FEET, strict=True):
        yield f"Hidden pit, levels {tier}", Fall(feet)
    for tier, feet, spikes in zip(TIERS, PIT_FEET, SPIKE_D8S, strict=True):
        yield f"Spiked pit, levels {tier}", Fall(feet, spikes=d(8, spikes))


def rocks(edition: Edition) -> Iterator[tuple[str, Crush]]:
    if edition == "2014":
        yield "Collapsing roof", Crush(d(10, 4), 15)
    else:
        for tier, (dc, dice) in zip(TIERS, ROOFS, strict=True):
            yield f"Collapsing roof, levels {tier}", Crush(d(10, dice), dc)
    yield "Rolling stone", Crush(d(10, 10), 15, "none", topples=True)
