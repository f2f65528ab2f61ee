"""The ATH (athletics) roll and the harm that follows from it, shared by falls and collisions.

A threat has a difficulty and a damage rating of four numbers, such as 4/7/10/14. By default, the
margin by which the roll fails picks one of the four. A table can rule instead that they are
thresholds, against which a separate damage roll is made.
"""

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
    Mark,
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


class SuccessWording(NamedTuple):
    """The wording that an event uses for a successful ATH roll."""

    succeeds: str
    """The words that follow a name, such as "lands safely"."""
    chance: str
    """The words that follow a percentage, such as "land safely"."""


def by_thresholds(values: Values) -> bool:
    """Return whether the table treats a rating's four numbers as thresholds to roll against."""
    return values.rulings[FOUR_NUMBERS] == "thresholds"


class AthRoll:
    """The form fields for one person's ATH roll in an event.

    `typed` takes their total or their dice, `rolled` takes what those dice show, and `damage` takes
    the roll against thresholds. The fields are offered only while `matters` returns True.
    """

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
        """Return the number typed in the ATH box, or None if the box is blank or holds dice."""
        given = values[self.typed]
        return given.flat if given and not given.number else None

    def dice(self, values: Values) -> Dice | None:
        """Return the person's ATH dice: those typed for this roll, or else those on their sheet."""
        given = values[self.typed]
        return given if given and given.number else values[OWN_DICE]

    def total(self, values: Values) -> int | None:
        """Return the ATH total as typed, or else from their rolled dice, or None if unknown."""
        typed = self._typed_total(values)
        dice = self.dice(values)
        return dice.with_flat(values[self.rolled]) if dice and typed is None else typed


def with_damage_roll_instruction(scene: Scene, ath: AthRoll, outcomes: Iterable[Outcome]) -> Scene:
    """Change the scene's instruction to "Roll for damage" once only damage rolls are missing.

    That happens when every ATH roll is in and the table rolls against thresholds. Otherwise the
    scene is returned as it is.
    """
    needs = [each.need for each in outcomes if each.change is None]
    if needs and all(need and need.field is ath.damage for need in needs):
        return scene._replace(
            instruction="Roll for damage", summary=f"{scene.title}: {scene.instruction}"
        )
    return scene


def modifiers(example: str) -> Section:
    """Return the form section for the GM's roll and damage modifiers, with `example` as help."""
    return Section("The GM's modifiers", (ATH_MOD, DAMAGE_MOD), help=example)


def outcome(
    values: Values,
    ath: AthRoll,
    threat: Threat,
    before_the_roll: Iterable[Step],
    words: SuccessWording,
    *,
    still_needs: Need | None = None,
) -> Outcome:
    """Work out what a fall or a collision does to one person, given the rolls made so far.

    `before_the_roll` holds the steps of the working that lead up to the ATH roll. `still_needs` is
    a further roll that can change the rating, so no damage is final until it is made.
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
    tally, rating = tally_for(person, taken), written(threat.rating)
    results: Results = {
        "rating": rating,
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
        already_said=_already_said(verdict, threat, taken),
        bands=partial(_bands, threat, tally, values.rulings) if taken == Harm(None) else None,
        forecast=forecast,
        marks=[Mark(f"Our reading of {rating}", FOUR_NUMBERS)] if taken.damage != 0 else (),
    )


def _already_said(verdict: Verdict, threat: Threat, taken: Harm) -> tuple[str, ...]:
    """Return the verdict's phrases that the stage says anyway: the roll needed, or the damage.

    The result is for `Outcome.already_said`, which keeps such phrases from being shown twice.
    """
    if taken.margin is None and not threat.harmless:
        return verdict.says, verdict.lead
    return (verdict.says,) if taken.damage else ()


def headline_for_damage(damage: int, tally: Tally) -> Headline:
    """Return the headline for harm taken, such as "7 stun", or "No damage" for 0."""
    return Headline(*sheet.harm_in_words(damage, tally).split(" ", 1)) if damage else NO_DAMAGE


def _headline(threat: Threat, taken: Harm, tally: Tally) -> Headline:
    """Return the headline: the damage, or else the thresholds, or else the ATH total needed."""
    if taken.damage is not None:
        return headline_for_damage(taken.damage, tally)
    if taken.thresholds:
        return Headline(written(taken.thresholds), "to roll against")
    return headline_before_rolling(threat.difficulty - threat.ath_mod)


def headline_before_rolling(total_needed: int) -> Headline:
    """Return the headline that says what the ATH roll must reach, such as "Need 9 on ATH"."""
    return Headline(f"Need {total_needed}", "on ATH")


def _bands(threat: Threat, tally: Tally, rulings: Rulings) -> list[Band]:
    """List the ranges of ATH totals, from best to worst, each with the harm that it would cost."""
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


def _verdict(
    threat: Threat, taken: Harm, tally: Tally, words: SuccessWording, roll_text: str
) -> Verdict:
    """Return the verdict on a person's ATH roll: what they need, or how it went and what they take.

    `roll_text` is their roll in words, such as "ATH 9 (6+3)".
    """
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
        # A row with three dice boxes has little room, so the thresholds come first.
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
    """Return the verdict for known damage, such as "takes 7 damage", with its severity.

    The game's text gives no hit points, so the severity follows `number`, which says which of the
    rating's four numbers was taken, from 1. With thresholds it is None, and the levels of damage
    set the severity.
    """
    by_number = (Severity.HURT, Severity.HURT, Severity.SERIOUS, Severity.GRAVE)
    severity = by_number[(number or damage) - 1] if damage else Severity.SAFE
    says = f"takes {sheet.harm_in_words(damage, tally)}" if damage else UNHARMED
    return Verdict(says, detail, severity, damage)


def _forecast(
    ath: AthRoll, threat: Threat, dice: Dice, words: SuccessWording, values: Values
) -> LazyOdds:
    """Return a person's odds of making the ATH roll and of each damage, to be counted on demand.

    With thresholds, only the chance of making the roll is given.
    """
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
        return Odds(
            exact_odds().damage, threat.rating[-1] or None, "is the worst of the four", numbers
        )

    # Where the surface hurts whatever they roll, a success is not safe.
    succeeding = "make the roll" if any(threat.on_success or ()) else words.chance
    return LazyOdds(
        dice,
        lambda: [Chance("p_safe", exact_odds().bands[0], succeeding)],
        None if by_thresholds(values) else odds,
    )
