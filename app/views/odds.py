"""A person's odds: a line for a closed row, and figures with a chart for an open one."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from operator import add

from app.formats.html import Html, Node, tag
from app.games.outcomes import Chance, LazyOdds, Odds, Outcome, percent
from app.views import charts
from rules.odds import MAX_EXACT_DICE, TooManyDice

MAX_LARGE = 3
_LONGEST_FRACTION = 10**15
TOO_LARGE = "These dice are too large for exact chances."


def chances_of(forecast: LazyOdds) -> Sequence[Chance] | None:
    try:
        return forecast.chances()
    except TooManyDice:
        return None


def chances_text(chances: Sequence[Chance] | None, most: int = 2) -> str:
    return ", ".join(
        [
            f"{percent(each.value)} {each.label}"
            for each in chances or ()
            if each.label and each.value
        ][:most]
    )


def chances_in_brief(forecast: LazyOdds) -> str:
    """Say the first chance that is not 0, after that of dying at once if there is one."""
    chances = chances_of(forecast) or ()
    death = [each for each in chances if each.name == "p_death"]
    return ", ".join(dict.fromkeys(filter(None, (chances_text(death), chances_text(chances, 1)))))


def chance_of_danger(chances: Sequence[Chance]) -> Fraction:
    grave = [chance.value for chance in chances if chance.grave]
    return reduce(add, grave) if grave else Fraction(0)


def odds_of(forecast: LazyOdds) -> Odds | None:
    try:
        return forecast.odds() if forecast.odds else None
    except TooManyDice:
        return None


def _figures(chances: Sequence[Chance], style: str) -> Node:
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


def odds_view(forecast: LazyOdds) -> Html:
    chances, odds = chances_of(forecast), odds_of(forecast)
    possible = [each for each in chances or () if each.label and each.value]
    return tag(
        "div.odds",
        chances is None and tag("p.help", TOO_LARGE),
        _figures(possible[:MAX_LARGE], ""),
        _figures(possible[MAX_LARGE:], "small"),
        odds and _damage_spread(odds),
    )


def axis(odds: Odds) -> Html:
    least, most, mean, _ = odds.damage
    average = f"{float(mean):,.1f}".removesuffix(".0")
    ends = (f"least {least:,}", f"average {average}", f"most {most:,}")
    return tag("p.axis", [tag("span", text) for text in ends])


def _damage_spread(odds: Odds) -> Node:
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
    share = f"{100 * float(chance.value):.6g}%"
    is_short = 1 < chance.value.denominator < _LONGEST_FRACTION
    return f"{chance.value} ({share}) {chance.label}" if is_short else f"{share} {chance.label}"


def exact_view(forecast: LazyOdds | None) -> Node:
    """For the maths. A fraction too long to read is given to six figures."""
    chances = (chances_of(forecast) if forecast else None) or ()
    said = "; ".join(_exact_chance_text(each) for each in chances if each.label and each.value)
    when = " before the roll" if forecast and forecast.is_past else ""
    return said and tag("p.help", f"The exact odds{when}: {said}.")


def curve_of(outcome: Outcome) -> Node:
    try:
        return outcome.curve and charts.curve_view(outcome.curve())
    except TooManyDice:
        return tag("p.help", TOO_LARGE)
