"""The ATH roll and its result, shared by falls and collisions."""

from app.answers import Card, Odds, chance, flag, number, word
from app.forms.fields import Field, Row, Section
from app.forms.kinds import integer, roll
from app.games.ath.sheet import ATH_MOD, DAMAGE_MOD, OWN_DICE, recorded
from rules.ath import harm
from rules.ath.rating import written
from rules.ath.rulings import FOUR_NUMBERS
from rules.dice import Dice, read_dice
from rules.odds import TooManyDice
from rules.working import Step


def typed_total(row: Row) -> int | None:
    given = row[ATH]
    return given.flat if given and not given.number else None


def ath_dice(row: Row) -> Dice | None:
    given = row[ATH]
    return given if given and given.number else row[OWN_DICE]


def by_thresholds(row: Row) -> bool:
    return row.rulings[FOUR_NUMBERS] == "thresholds"


ATH: Field[Dice | None] = Field(
    "ath",
    "ATH",
    lambda text, _: read_dice(text),
    None,
    placeholder="total or dice",
    wide=True,
    spent=lambda row: typed_total(row) is not None,
)
ATH_ROLL = roll(
    "ath_roll", "Dice", ath_dice, when=lambda row: typed_total(row) is None, starts_hidden=True
)
DAMAGE_ROLL = integer(
    "damage_roll",
    "Damage roll",
    None,
    control="text",
    when=by_thresholds,
    starts_hidden=True,
    spent=lambda _: True,
)
TRAY = (ATH, ATH_ROLL, DAMAGE_ROLL)


def modifiers(example: str) -> Section:
    return Section((ATH_MOD, DAMAGE_MOD), "The GM's modifiers", help=example)


def card(row: Row, threat: harm.Threat, success: str) -> Card:
    """`success` names meeting the difficulty: a safe landing or a dodge."""
    result = Card(working=list(threat.working))
    total, dice, rolled = typed_total(row), ath_dice(row), row[ATH_ROLL]
    if total is None and dice and rolled is not None:
        total = rolled + dice.flat
        result.working.append(Step(f"{dice}: the dice show {rolled}, for {total}."))
    outcome = harm.resolve(threat, total, row[DAMAGE_ROLL], row.rulings)
    result.working += outcome.working
    if outcome.damage is not None:
        label = "Stun" if threat.stun else "Damage"
        label += " levels" if outcome.thresholds else ""
        result.figures.append(number("damage", outcome.damage, label, harm=True))
        result.change = recorded(row, outcome.damage)
        if dice and not row.in_party:
            result.change[OWN_DICE.name] = str(dice)
    elif outcome.thresholds:
        result.needs = "Type their damage roll."
    else:
        result.needs = (
            "Roll, or type the dice." if dice else "Type their ATH total, or dice like 2d6+3."
        )
    if outcome.thresholds:
        result.figures.append(word("thresholds", written(outcome.thresholds), "Thresholds"))
    result.figures.append(word("rating", written(threat.rating), "Rating"))
    result.figures.append(flag("stun", threat.stun, "Stun only"))
    if outcome.band is not None:
        result.figures.append(flag("failed", outcome.band > 0, "", success))
    if dice and threat.difficulty:
        _add_odds(result, row, threat, dice, success)
    return result


def _add_odds(result: Card, row: Row, threat: harm.Threat, dice: Dice, success: str) -> None:
    try:
        odds = harm.odds(threat, dice, row.rulings)
    except TooManyDice:
        result.lines.append("These dice are too large for exact odds.")
        return
    result.chances.append(chance("p_safe", odds.bands[0], success))
    if not by_thresholds(row):
        each = zip(harm.ORDINALS, threat.rating, odds.bands[1:], strict=True)
        numbers = [chance(f"p_{which}", share, f"Takes {n:,}") for which, n, share in each]
        worst = threat.rating[-1] or None
        result.odds = lambda: Odds(odds.damage, worst, "is the fourth number", numbers)
