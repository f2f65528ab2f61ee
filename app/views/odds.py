"""A person's odds: a line for a closed row, and figures with a chart for an open one."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from operator import add

from app.formats.html import Html, Node, tag
from app.games.outcomes import Chance, LazyOdds, Odds, percent
from app.views import charts
from rules.odds import MAX_EXACT_DICE, TooManyDice

MAX_LARGE = 3
"""How many chances are shown in large type. The rest are shown small."""
_LONGEST_FRACTION = 10**15
TOO_LARGE = "These dice are too large for exact chances."


def chances_of(forecast: LazyOdds) -> Sequence[Chance] | None:
    """Work out the forecast's chances, or return None if there are too many dice."""
    try:
        return forecast.chances()
    except TooManyDice:
        return None


def chances_text(chances: Sequence[Chance] | None, most: int = 2) -> str:
    """Write the first `most` labelled chances that are not 0, as in "12% die on impact"."""
    return ", ".join(
        [
            f"{percent(each.value)} {each.label}"
            for each in chances or ()
            if each.label and each.value
        ][:most]
    )


def with_death_first(chances: Sequence[Chance]) -> list[Chance]:
    """List the chances in their own order, but with that of dying at once moved to the front."""
    return sorted(chances, key=lambda each: each.name != "p_death")


def chances_in_brief(forecast: LazyOdds) -> str:
    """Write the first chance that is not 0, after the chance of dying at once if there is one."""
    chances = chances_of(forecast) or ()
    death = [each for each in chances if each.name == "p_death"]
    return ", ".join(dict.fromkeys(filter(None, (chances_text(death), chances_text(chances, 1)))))


def chance_of_danger(chances: Sequence[Chance]) -> Fraction:
    """Return the sum of the chances that are marked as grave."""
    grave = [chance.value for chance in chances if chance.grave]
    return reduce(add, grave) if grave else Fraction(0)


def odds_of(forecast: LazyOdds) -> Odds | None:
    """Work out the forecast's spread of damage, or return None if it has none or too many dice."""
    try:
        return forecast.odds() if forecast.odds else None
    except TooManyDice:
        return None


def _figures(chances: Sequence[Chance], style: str) -> Node:
    """Draw each labelled chance that is not 0 as a percentage with its label."""
    figures = [
        tag(
            "p.figure",
            tag("b", percent(each.value)),
            " ",
            tag("small", each.label),
            classes="bad" if each.grave else "",
        )
        for each in chances
        if each.label and each.value
    ]
    return bool(figures) and tag("div.figures", figures, classes=style)


def odds_view(forecast: LazyOdds, *, has_chart: bool) -> Html:
    """Draw a person's full odds: their chances as percentages, and the spread of the damage."""
    chances, odds = chances_of(forecast), odds_of(forecast)
    possible = [each for each in chances or () if each.label and each.value]
    return tag(
        "div.odds",
        chances is None and tag("p.help", TOO_LARGE),
        _figures(possible[:MAX_LARGE], ""),
        _figures(possible[MAX_LARGE:], "small"),
        odds and (_damage_spread(odds) if has_chart else _figures(odds.chances, "small")),
    )


def axis(odds: Odds) -> Html:
    """Draw the line under a damage chart that gives the least, average and most damage."""
    least, most, mean, _ = odds.damage
    average = f"{float(mean):,.1f}".removesuffix(".0")
    ends = (f"least {least:,}", f"average {average}", f"most {most:,}")
    return tag("p.axis", [tag("span", text) for text in ends])


def _damage_spread(odds: Odds) -> Node:
    """Draw the damage chart with its axis, legend and chances, unless the damage is fixed."""
    least, most, _, ways = odds.damage
    if least == most:
        return None
    shows_danger = odds.danger_from is not None and odds.danger_from <= most and bool(ways)
    return [
        charts.damage_chart(odds)
        if ways
        else tag(
            "p.help",
            f"Exact odds stop at {MAX_EXACT_DICE:,} dice, or sooner for very large "
            "ones. This is the range, and the damage of an average roll.",
        ),
        axis(odds),
        shows_danger and tag("p.key.deadly", f"{odds.danger_from:,} or more {odds.danger}"),
        _figures(odds.chances, "small"),
    ]


def _exact_chance_text(chance: Chance) -> str:
    """Write a chance as in "1/8 (12.5%) die", leaving out a fraction that is too long or whole."""
    share = f"{100 * float(chance.value):.6g}%"
    is_short = 1 < chance.value.denominator < _LONGEST_FRACTION
    return f"{chance.value} ({share}) {chance.label}" if is_short else f"{share} {chance.label}"


def exact_view(forecast: LazyOdds | None) -> Node:
    """Draw a sentence that gives each chance as an exact fraction and a percentage.

    It goes with the working. A fraction too long to read is given only as a percentage, to six
    figures.
    """
    chances = (chances_of(forecast) if forecast else None) or ()
    said = "; ".join(_exact_chance_text(each) for each in chances if each.label and each.value)
    return said and tag("p.help", f"Exactly: {said}.")
