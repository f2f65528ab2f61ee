"""The chart of damage. Its bars are worked out first, and then drawn as SVG paths."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from app.formats.html import Html, Node, tag
from app.games.outcomes import Odds

WIDTH, HEIGHT = 300, 100
MAX_BARS = 60


class Column(NamedTuple):
    """One bar of the damage chart, which covers a range of damage from `least_damage` up."""

    least_damage: int
    ways: int
    """How many of the possible rolls fall in its range."""
    deadly: bool


def columns(odds: Odds) -> list[Column]:
    """Group the possible damage into the chart's bars, from the least damage to the most.

    The bars are cut at the danger threshold, so none is only partly deadly.
    """
    least, most, _, ways = odds.damage
    damage_per_bar = (most - least) // MAX_BARS + 1
    deadly_from = most + 1 if odds.danger_from is None else odds.danger_from
    counts: Counter[int] = Counter()
    for damage, count in ways.items():
        counts[(damage - deadly_from) // damage_per_bar] += count
    return [
        Column(deadly_from + at * damage_per_bar, counts[at], at >= 0)
        for at in range(min(counts), max(counts) + 1)
    ]


def _plot(label: str, paths: Node) -> Html:
    """Wrap paths in an SVG that stretches to fit, with `label` for screen readers."""
    box = f"0 0 {WIDTH} {HEIGHT}"
    return tag(
        "svg.plot", paths, viewBox=box, preserveAspectRatio="none", role="img", aria_label=label
    )


@cache
def _bar_outlines(count: int) -> list[tuple[str, str]]:
    """List the SVG path of each of `count` bars, as the text before and after its height."""
    pitch = WIDTH / count
    return [
        (f"M{(at + 0.07) * pitch:.1f} {HEIGHT}v-", f"h{0.86 * pitch:.1f}V{HEIGHT}z")
        for at in range(count)
    ]


def damage_chart(odds: Odds) -> Html:
    """Draw a bar chart of how likely each amount of damage is, with deadly amounts marked."""
    bars, (least, most, _, _) = columns(odds), odds.damage
    tallest, paths = max(bar.ways for bar in bars), {"safe": "", "deadly": ""}
    for bar, (left, right) in zip(bars, _bar_outlines(len(bars)), strict=True):
        if bar.ways:
            rise = HEIGHT * bar.ways // tallest or 1
            paths["deadly" if bar.deadly else "safe"] += f"{left}{rise}{right}"
    label = f"How likely each amount of damage is, from {least:,} to {most:,}"
    return _plot(label, [tag("path", classes=style, d=d) for style, d in paths.items()])
