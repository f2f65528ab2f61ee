"""The limits in words: on a stage that has no height yet, and above the ladder."""

from collections.abc import Sequence
from typing import NamedTuple

from app.calculator.ladder import Ladder, Limit, Value
from app.formats.html import Html, Node, tag
from app.games.outcomes import NO_OUTCOME, Headline, Outcome, percent
from app.views import odds
from app.views.stage import Limits
from rules.text import listed, shortened
from rules.units import Units


class Wording(NamedTuple):
    """The words for a ladder's values, in the game's unit or in metric."""

    ladder: Ladder
    metric: bool

    @property
    def noun(self) -> str:
        """Return what the ladder varies, such as "height"."""
        return self.ladder.field.label.lower()

    def value(self, value: Value | None) -> str:
        """Write a value with its unit. A metric one is rounded down, which is the safe side."""
        quantity = self.ladder.field.quantity
        if not (quantity and isinstance(value, int)):
            return str(value).capitalize()
        return Units(self.metric, self.ladder.units.rulings).edge(value, quantity, up_to=True)

    def safe_range(self, danger: Limit) -> str:
        """Write how far it is safe: "below 40 ft", or "up to 25 lb" if 25½ lb is not."""
        if self.ladder.is_safe_until(danger):
            return f"below {self.value(danger.value)}"
        return f"up to {self.value(danger.last_before)}"


def _outcome_at(ladder: Ladder, value: Value | None, key: str) -> Outcome:
    """Return one person's outcome at this value of the ladder, or `NO_OUTCOME` for None."""
    return NO_OUTCOME if value is None else ladder.cell(value, key).outcome


def _is_never_safe(ladder: Ladder, danger: Limit, key: str) -> bool:
    """Return whether the danger comes with the first damage, as in Nyra, whose 1d10 can bleed."""
    if danger.value is None or danger.last_before is None:
        return danger.value is not None
    forecast = _outcome_at(ladder, danger.last_before, key).forecast
    spread = odds.odds_of(forecast) if forecast else None
    return spread is not None and not spread.damage.most and ladder.death_limit([key]) is not None


def _line(style: str, lead: str, rest: str) -> Html:
    """Draw one line about a limit, with `lead` in bold."""
    return tag("p.limit", tag("b", lead), " ", rest, classes=style)


def _deadly_line(words: Wording, death: Limit, who: str) -> Html:
    """Draw from what value these people die outright, and how often."""
    assert death.value is not None
    is_certain = all(words.ladder.cell(death.value, key).death == 1 for key in death.keys)
    start = f"From {words.value(death.value)}" if death.last_before else f"At any {words.noun}"
    said = "will die outright." if is_certain else "will die outright at least 1 time in 20."
    return _line("deadly", start, f"{who} {said}")


def limits_on_stage(ladder: Ladder, key: str, *, metric: bool) -> Limits | None:
    """Return what the stage says of how far one person can fall, or None if it is unknown.

    `key` must be in `ladder.people`.
    """
    words, danger, death = (
        Wording(ladder, metric),
        ladder.danger_limit([key]),
        ladder.death_limit([key]),
    )
    if not danger:
        return None
    fear, first_risk = ladder.people[key].role.sheet.danger, _outcome_at(ladder, danger.value, key)
    if danger.value is None:
        said = Limits(fear.safe, Headline(f"at any {words.noun}"))
        return said._replace(bands=[("safe", "")])
    lines: list[Node] = []
    can = "will" if ladder.cell(danger.value, key).danger == 1 else "can"
    start, risk = f"From {words.value(danger.value)}", f"they {can} {fear.risk}."
    if ladder.is_down(key):
        risk = "they stay down, as they are now."
    if _is_never_safe(ladder, danger, key):
        said = Limits(
            "", Headline(f"No safe {words.noun}", "once it hurts" if danger.last_before else "")
        )
        chances = (first_risk.forecast and odds.chances_of(first_risk.forecast)) or ()
        for chance in chances:
            if (
                chance.name == "p_death_untreated"
                and chance.value
                and chance.label
                and danger.last_before
            ):
                risk += f" At {words.value(danger.value)}, {percent(chance.value)} {chance.label}."
    else:
        said = Limits(fear.safe, Headline(words.safe_range(danger)))
    is_deadly_at_once = death is not None and death.value == danger.value
    lines.append(_line("risky", start if danger.last_before else f"At any {words.noun}", risk))
    bands = [("safe", ""), ("risky", words.value(danger.value))][not danger.last_before :]
    if death and death.value is not None:
        value = words.value(death.value)
        lines.append(_deadly_line(words, death, "they"))
        bands = [*(bands[:-1] if is_deadly_at_once else bands), ("deadly", value)]
    elif death and death.last_before:
        how_often = " as often as 1 time in 20" if ladder.cell(death.last_before, key).death else ""
        lines.append(tag("p", f"No {words.noun} kills them outright{how_often}."))
    return said._replace(lines=lines, bands=bands, outcome=first_risk)


def limits_for_all(ladder: Ladder, *, metric: bool) -> Node:
    """Draw a line for each limit of everyone on the ladder, which names who reaches it first."""
    words, everyone = Wording(ladder, metric), list(ladder.people)
    counted = ladder.counted(everyone)
    down = [key for key in counted if ladder.is_down(key)]

    def names(keys: Sequence[str]) -> str:
        return listed(shortened([ladder.people[key].label for key in keys], 2))

    def who(keys: Sequence[str]) -> str:
        return names(keys) if len(everyone) > 1 else "they"

    lines: list[Node] = []
    if down:
        lines.append(_line("risky", "Down already:", f"{names(down)}."))
    standing = [key for key in everyone if key not in down]
    if danger := ladder.danger_limit(standing):
        risk = ladder.people[(danger.keys or standing)[0]].role.sheet.danger.risk
        nobody = "nobody else" if down else "nobody"
        is_safe = f"{nobody} can {risk}."
        if len(everyone) == 1 or len(counted) < len(everyone):
            is_safe = f"{who([key for key in counted if key not in down])} cannot {risk}."
        if danger.value is None:
            lines.append(_line("safe", f"At any {words.noun}", is_safe))
        elif danger.last_before is None:
            lines.append(_line("risky", f"At any {words.noun}", f"{who(danger.keys)} can {risk}."))
        else:
            safe_range = words.safe_range(danger)
            lines.append(_line("safe", safe_range[0].upper() + safe_range[1:], is_safe))
    if (death := ladder.death_limit(everyone)) and death.value is not None:
        lines.append(_deadly_line(words, death, who(death.keys)))
    return lines
