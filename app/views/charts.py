"""The odds as pictures. The bars and points are worked out first, then drawn as SVG paths."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from app.formats.html import Html, Node, tag
from app.games.outcomes import Curve, Odds, percent

WIDTH, HEIGHT = 300, 100
MAX_BARS = 60
_LINE_STYLES = ("deadly", "grave", "safe")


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


def _line_path(values: Sequence[Fraction], top: Fraction) -> str:
    """Return the SVG path of a line through evenly spaced values, on an axis from 0 to `top`."""
    spacing = WIDTH / (len(values) - 1)
    return "M" + "L".join(
        f"{at * spacing:.1f} {HEIGHT * float(1 - value / top):.1f}"
        for at, value in enumerate(values)
    )


def _axis_top(curve: Curve) -> Fraction:
    """Return the top of the vertical axis: 1 for chances, or the next multiple of 10 above all."""
    most = max(max(values) for values in curve.series.values())
    return Fraction(1) if curve.of_chances else Fraction(10 * (most // 10 + 1))


def curve_view(curve: Curve) -> Html:
    """Draw a line chart of danger against the height of a fall, with a legend and a table."""
    show = percent if curve.of_chances else str
    top, last = _axis_top(curve), len(curve.heights) - 1
    line_styles = _LINE_STYLES if len(curve.series) > 2 else _LINE_STYLES[::2]
    styles = dict(zip(curve.series, line_styles, strict=False))
    ticks = range(last + 1) if last < 5 else sorted({0, *range(4, last + 1, 5)})
    grid = "".join(f"M0 {y}H{WIDTH}" for y in (0, HEIGHT // 2)) + "".join(
        f"M{WIDTH * at / last:.1f} 0V{HEIGHT}" for at in ticks
    )
    on_chart = 0 <= curve.here <= last
    paths = [
        tag("path.grid", d=grid),
        on_chart and tag("path.here", d=f"M{WIDTH * curve.here / last:.1f} 0V{HEIGHT}"),
        [
            tag("path.line", classes=styles[name], d=_line_path(values, top))
            for name, values in curve.series.items()
        ],
    ]
    anchors = {0: "start", last: "end"}
    labels = [
        tag(
            "text",
            curve.heights[at],
            x=f"{100 * at / last:.1f}%",
            y="2.1em" if last < 5 and at % 2 else "1em",  # Names are wider than heights.
            text_anchor=anchors.get(at, "middle"),
        )
        for at in ticks
    ]
    rows = [
        tag(
            "tr",
            tag("td", height),
            [tag("td", show(values[at])) for values in curve.series.values()],
        )
        for at, height in enumerate(curve.heights)
        if last < 5 or at < 6 or at % 2
    ]
    head = tag(
        "thead", tag("tr", [tag("th", title, scope="col") for title in ("From", *curve.series)])
    )
    return tag(
        "div.stack",
        tag(
            "div.curve",
            tag(
                "p.scale",
                [tag("span", show(top * half / 2)) for half in (2, 1, 0)],
                aria_hidden="true",
            ),
            _plot("Danger against height. The table below has the figures.", paths),
            tag("svg.ticks", labels, aria_hidden="true"),
        ),
        tag(
            "p.keys",
            [tag("span.key", label, classes=style) for label, style in styles.items()],
            tag(
                "span.key.here",
                f"This fall: {curve.here_label}",
                not on_chart and ", off the chart",
            ),
        ),
        curve.note and tag("p.help", curve.note),
        tag(
            "div.wide-table",
            tag("table", head, tag("tbody", rows)),
            tabindex="0",
            role="group",
            aria_label="Danger by height",
        ),
    )
