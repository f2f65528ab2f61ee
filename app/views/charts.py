"""The odds as pictures. Each series is one SVG path, to keep redrawing cheap."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

import htpy as h
from htpy import Node

from app.answers import Card, Curve, Figure, Odds, number, percent
from app.views.answer import figures
from rules.odds import MAX_EXACT_DICE

WIDTH, HEIGHT = 300, 100
MAX_BARS = 60


def _bars(odds: Odds) -> Node:
    least, most, _, ways = odds.damage
    width = (most - least) // MAX_BARS + 1
    danger = most + 1 if odds.danger_from is None else odds.danger_from
    # Bars are counted from where the danger starts, so that none is partly dangerous.
    bars: Counter[int] = Counter()
    for damage, count in ways.items():
        bars[(damage - danger) // width] += count
    first, tallest = min(bars), max(bars.values())
    pitch = WIDTH / (max(bars) - first + 1)
    paths = {"safe": "", "deadly": ""}
    for bar, count in bars.items():
        rise = max(1, HEIGHT * count / tallest)
        paths["deadly" if bar >= 0 else "safe"] += (
            f"M{(bar - first + 0.07) * pitch:.1f} {HEIGHT}v-{rise:.1f}h{0.86 * pitch:.1f}V{HEIGHT}z"
        )
    label = f"How likely each amount of damage is, from {least:,} to {most:,}"
    return [
        _plot(label, [h.path(class_=style, d=d) for style, d in paths.items() if d]),
        h.p(".axis", aria_hidden="true")[
            h.span[f"{least:,}"], h.span["damage"], h.span[f"{most:,}"]
        ],
        danger <= most and h.p(".key.deadly")[f"{danger:,} or more {odds.danger}"],
    ]


def _plot(label: str, paths: Node) -> Node:
    box = f"0 0 {WIDTH} {HEIGHT}"
    return h.svg(".plot", viewBox=box, preserveAspectRatio="none", role="img", aria_label=label)[
        paths
    ]


def odds_view(card: Card, prefix: str, whose: str) -> Node:
    if not card.odds:
        return None
    odds = card.odds()
    chances = [*(card.chances if card.chances_are_past else ()), *odds.chances]
    least, most, mean, ways = odds.damage
    average = f"{float(mean):,.1f}".removesuffix(".0")
    summary = [
        number("least", least, "Least"),
        Figure("average", str(mean), "Average", average),
        number("most", most, "Most"),
    ]
    too_many = (
        f"Exact odds stop at {MAX_EXACT_DICE:,} dice, or sooner for very large ones. This is the "
        "range, and the damage of an average roll."
    )
    return h.section(".panel")[
        h.h2["Odds before the roll", whose and h.small[whose]],
        h.div(".spread")[figures(summary, prefix)],
        _bars(odds) if len(ways) > 1 else None,
        not ways and h.p(".help")[too_many],
        h.div(".chances")[figures(chances, prefix)] if chances else None,
    ]


def _line(values: Sequence[Fraction], top: Fraction) -> str:
    step = WIDTH / (len(values) - 1)
    points = (f"{i * step:.1f} {HEIGHT * float(1 - v / top):.1f}" for i, v in enumerate(values))
    return "M" + "L".join(points)


def curve_view(curve: Curve) -> Node:
    show = percent if curve.of_chances else str
    top = Fraction(1) if curve.of_chances else max(1 + max(v) for v in curve.series.values())
    styles = dict(zip(curve.series, ("deadly", "safe"), strict=False))
    grid = h.path(".grid", d="".join(f"M0 {y}H{WIDTH}" for y in (0, HEIGHT / 2, HEIGHT)))
    lines = [h.path(class_=f"line {styles[s]}", d=_line(v, top)) for s, v in curve.series.items()]
    few = len(curve.heights) <= 5
    ticks = curve.heights if few else (curve.heights[0], curve.heights[-1])
    rows = [
        h.tr[h.td[height], [h.td[show(values[index])] for values in curve.series.values()]]
        for index, height in enumerate(curve.heights)
        if few or index < 4 or index % 2
    ]
    return [
        h.p(".axis", aria_hidden="true")[show(top)],
        _plot("Danger against height. The table below has the figures.", [grid, lines]),
        h.p(".axis", aria_hidden="true")[[h.span[tick] for tick in ticks]],
        [h.p(class_=f"key {style}")[label] for label, style in styles.items()],
        curve.note and h.p(".help")[curve.note],
        h.table[
            h.thead[h.tr[[h.th(scope="col")[title] for title in ("From", *curve.series)]]],
            h.tbody[rows],
        ],
    ]
