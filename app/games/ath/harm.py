"""The ATH roll and its outcome, shared by falls and collisions."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from app.forms.fields import Fields, Section, Values
from app.forms.kinds import dice_field, integer, roll
from app.games.ath import sheet
from app.games.ath.sheet import ATH_MOD, DAMAGE_MOD, OWN_DICE
from app.games.outcomes import (
    NO_DAMAGE,
    UNHARMED,
    Band,
    Chance,
    Headline,
    LazyOdds,
    LazySteps,
    Need,
    Odds,
    Outcome,
    Results,
    Scene,
    Severity,
    Verdict,
    odds_given_the_dice,
    once,
)
from rules.ath import Harm, Threat, harm, working
from rules.ath.rating import written
from rules.ath.record import Tally, tally_for
from rules.ath.rulings import BAND_WIDTH, FOUR_NUMBERS
from rules.dice import Dice
from rules.rulings import Rulings
from rules.text import show, signed
from rules.working import Step


class Words(NamedTuple):
    """What an event calls meeting its difficulty."""

    succeeds: str
    chance: str


def by_thresholds(values: Values) -> bool:
    return values.rulings[FOUR_NUMBERS] == "thresholds"


class AthRoll:
    """The boxes for an event's ATH roll, which are offered only while it `matters`."""

    def __init__(self, matters: Callable[[Values], bool] = lambda _: True) -> None:
        self.typed = dice_field(
            "ath",
            "ATH total",
            takes="Their total, or their dice",
            wide=True,
            implied=self.total,
            when=matters,
        )
        self.rolled = roll(
            "ath_roll",
            "",
            self.dice,
            when=lambda values: self._typed_total(values) is None and matters(values),
        )
        self.damage = integer(
            "damage_roll",
            "damage",
            None,
            control="text",
            when=lambda values: by_thresholds(values) and matters(values),
        )
        # Boxes line up from the right, so the one that only some rows have comes first.
        self.fields: Fields = (self.rolled, self.typed, self.damage)
        self.own_dice = (OWN_DICE, self.typed)

    def _typed_total(self, values: Values) -> int | None:
        given = values[self.typed]
        return given.flat if given and not given.number else None

    def dice(self, values: Values) -> Dice | None:
        given = values[self.typed]
        return given if given and given.number else values[OWN_DICE]

    def total(self, values: Values) -> int | None:
        """As typed, or else from the roll of their dice."""
        typed = self._typed_total(values)
        dice = self.dice(values)
        return dice.with_flat(values[self.rolled]) if dice and typed is None else typed


def following_the_rolls(scene: Scene, ath: AthRoll, outcomes: Iterable[Outcome]) -> Scene:
    """Once every ATH roll is in, only rolls against thresholds can be left to call for."""
    needs = [each.need for each in outcomes if each.change is None]
    if needs and all(need and need.field is ath.damage for need in needs):
        return scene._replace(
            instruction="Roll for damage", summary=f"{scene.title}: {scene.instruction}"
        )
    return scene


def modifiers(example: str) -> Section:
    return Section("The GM's modifiers", (ATH_MOD, DAMAGE_MOD), help=example)


def outcome(
    values: Values,
    ath: AthRoll,
    threat: Threat,
    before_the_roll: Iterable[Step],
    words: Words,
    *,
    still_needs: Need | None = None,
) -> Outcome:
    """Work out what a threat does to someone.

    `still_needs` is a further roll that can change the rating, so that no damage is final yet.
    """
    steps = []
    person = sheet.character(values)
    total = ath.total(values)
    dice = ath.dice(values)
    rolled = values[ath.rolled]
    if dice and rolled is not None:
        steps.append(Step(f"{dice}: the dice show {rolled}, for {total}."))
    taken = harm.resolve(threat, total, values[ath.damage], values.rulings)
    if taken.damage == 0:
        still_needs = None
    elif still_needs:
        taken = Harm(None, taken.margin)
    tally = tally_for(person, taken)
    results: Results = {
        "rating": written(threat.rating),
        "stun": person.takes_stun,
        "damage": taken.damage,
        "failed": None if taken.margin is None else taken.margin > 0,
        "thresholds": written(taken.thresholds) if taken.thresholds else None,
    }
    change = need = None
    if taken.damage is not None:
        change = dict(sheet.sheet_after_harm(values, taken.damage, tally))
        if dice and not values[OWN_DICE]:
            change[OWN_DICE.name] = str(dice)
    elif still_needs:
        need = still_needs
    elif taken.thresholds:
        need = Need("needs a damage roll", ath.damage)
    elif not dice:
        need = Need("needs an ATH roll", ath.typed)
    roll_text = f"ATH {total}"
    if dice and dice.flat and rolled is not None:
        roll_text += f" ({rolled}{signed(dice.flat)})"
    if threat.ath_mod:
        roll_text += f" {signed(threat.ath_mod)}"
    verdict = _verdict(threat, taken, tally, words, roll_text)
    headline = _headline(threat, taken, tally)
    if still_needs and taken.margin is not None:
        verdict = Verdict(still_needs.says, f"{roll_text}, missed by {taken.margin}")
        headline = Headline(f"Roll {still_needs.field.label}", "to know the damage")
    already_said = (
        (verdict.says, verdict.lead) if taken.margin is None else _already_said(verdict, taken)
    )
    forecast = None
    if dice and threat.difficulty:
        all_in = taken.damage is not None
        forecast = odds_given_the_dice(
            partial(_forecast, ath, threat, dice, words),
            values,
            (ath.typed, ath.rolled),
            all_in=all_in,
        )
    return Outcome(
        verdict,
        headline,
        results,
        change,
        need,
        LazySteps(
            lambda: [
                *before_the_roll,
                *steps,
                *working.of_harm(threat, total, values[ath.damage], taken),
            ]
        ),
        pose="" if taken.damage is None else "hit" if taken.damage else "landed",
        already_said=already_said,
        bands=partial(_bands, threat, tally, values.rulings) if taken == Harm(None) else None,
        forecast=forecast,
        decisive_ruling=FOUR_NUMBERS if taken.damage != 0 else None,
        ruling_subject=written(threat.rating),
    )


def _already_said(verdict: Verdict, taken: Harm) -> tuple[str, ...]:
    return (verdict.says,) if taken.damage else ()


def headline_for_damage(damage: int, tally: Tally) -> Headline:
    return Headline(*sheet.harm_in_words(damage, tally).split(" ", 1)) if damage else NO_DAMAGE


def _headline(threat: Threat, taken: Harm, tally: Tally) -> Headline:
    if taken.damage is not None:
        return headline_for_damage(taken.damage, tally)
    if taken.thresholds:
        return Headline(written(taken.thresholds), "to roll against")
    return headline_before_rolling(threat.difficulty - threat.ath_mod)


def headline_before_rolling(total_needed: int) -> Headline:
    return Headline(f"Need {total_needed}", "on ATH")


def _bands(threat: Threat, tally: Tally, rulings: Rulings) -> list[Band]:
    need, width = threat.difficulty - threat.ath_mod, rulings[BAND_WIDTH]
    if rulings[FOUR_NUMBERS] == "thresholds":
        at_best = "a damage roll" if threat.on_success else "unhurt"
        return [
            Band(f"{show(need)} or more", at_best),
            Band(f"{show(need - 1)} or less", "a damage roll"),
        ]
    tops = [need - 1 - index * width for index in range(4)]
    spans = (f"{show(top - width + 1)} to {show(top)}" if width > 1 else show(top) for top in tops)
    rolls = [f"{show(need)} or more", *list(spans)[:3], f"{show(tops[3])} or less"]
    costs = (harm.damage_in_band(threat, band) for band in range(5))
    return [
        Band(totals, sheet.harm_in_words(cost, tally) if cost else "unhurt")
        for totals, cost in zip(rolls, costs, strict=True)
    ]


def _verdict(threat: Threat, taken: Harm, tally: Tally, words: Words, roll_text: str) -> Verdict:
    rating = written(threat.rating)
    if threat.harmless:
        causes = {"immune": "Immune", "table": "It stops short"}
        why = causes.get(threat.stages[-1].cause, "")
        return Verdict(UNHARMED, why, Severity.SAFE).with_detail(
            "" if taken.margin is None else roll_text
        )
    if taken.margin is None:
        stake = f"{rating} at stake" if tally == "damage" else f"{rating} {tally} at stake"
        return Verdict(f"needs {threat.difficulty - threat.ath_mod}", stake)
    roll_result = (
        f"{roll_text}, missed by {taken.margin}" if taken.margin else f"{roll_text}, made it"
    )
    if taken.thresholds:
        # Beside three boxes a row has room for little else.
        detail = f"Thresholds {written(taken.thresholds)}. {roll_result}"
    elif taken.number and taken.margin:
        detail = f"{roll_result}: the {harm.ORDINALS[taken.number - 1]} of {rating}"
    elif taken.number:
        detail = f"{roll_result}, but the surface hurts: its first number"
    else:
        return Verdict(
            words.succeeds, f"{roll_text}, met difficulty {threat.difficulty}", Severity.SAFE
        )
    if taken.damage is None:
        return Verdict("rolls for damage", detail)
    return verdict_for(taken.damage, tally, taken.number, detail)


def verdict_for(damage: int, tally: Tally, number: int | None, detail: str) -> Verdict:
    """The text gives no hit points, so the news is as bad as the number that was taken."""
    by_number = (Severity.HURT, Severity.HURT, Severity.SERIOUS, Severity.GRAVE)
    severity = by_number[(number or damage) - 1] if damage else Severity.SAFE
    says = f"takes {sheet.harm_in_words(damage, tally)}" if damage else UNHARMED
    return Verdict(says, detail, severity, damage)


def _forecast(ath: AthRoll, threat: Threat, dice: Dice, words: Words, values: Values) -> LazyOdds:
    # A typed total need not be one that their dice can show, so it is counted as a plain number.
    total = ath.total(values)
    dice_left = dice if total is None else Dice(flat=total)
    exact_odds = once(lambda: harm.odds(threat, dice_left, values.rulings))

    def odds() -> Odds:
        by_number = zip(harm.ORDINALS, threat.rating, exact_odds().bands[1:], strict=True)
        numbers = [
            Chance(f"p_{ordinal}", share, f"take {damage:,}")
            for ordinal, damage, share in by_number
        ]
        return Odds(exact_odds().damage, threat.rating[-1] or None, "is the fourth number", numbers)

    # Where the surface hurts whatever they roll, a success is not safe.
    succeeding = "make the roll" if any(threat.on_success or ()) else words.chance
    return LazyOdds(
        dice,
        lambda: [Chance("p_safe", exact_odds().bands[0], succeeding)],
        None if by_thresholds(values) else odds,
    )
