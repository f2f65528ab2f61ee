"""The fields and outcomes that Lur-Asko's two events share."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from app.forms.fields import Field, Option, Roll, Values
from app.forms.kinds import choice, custom_roll, labels_from_terms, roll, roll_as_text, switch
from app.games.declare import Role, need_for
from app.games.ground import ADJUST, with_the_call
from app.games.lurasko import sheet
from app.games.lurasko.care import Injuries, verdict_for
from app.games.outcomes import (
    FALLS,
    NO_DAMAGE,
    Chance,
    Curve,
    Drop,
    Headline,
    LazyOdds,
    LazySteps,
    Odds,
    Outcome,
    Scale,
    Scene,
    Verdict,
    damage_headline,
    odds_given_the_dice,
    once,
    range_headline,
)
from rules.adjustment import Adjustment
from rules.dice import Dice
from rules.lurasko import Body, Fall, Faller, fall, impact, working
from rules.lurasko.impact import ALTITUDES, DEX_DIE, Altitude
from rules.lurasko.rulings import FORMULA
from rules.notation import read_roll
from rules.rulings import Rulings
from rules.text import Refusal, counted, keyword
from rules.working import Step

_ALTITUDE_EXAMPLES: Mapping[Altitude, tuple[str, Scale]] = {
    "engagement": ("arm's reach", "person"),
    "short": ("a house", "house"),
    "medium": ("a tall roof", "tower"),
    "long": ("the tallest", "tower"),
    "terminal": ("megatower", "clouds"),
}
"""The game's example of each altitude, cut to fit a chip, and what it is drawn beside."""
_PASSED_BY_WORD = dict.fromkeys(("pass", "passed", "success", "yes"), True) | dict.fromkeys(
    ("fail", "failed", "failure", "no"), False
)


def _read_dex_roll(text: str, dice: Dice, _: Values) -> int | bool:
    if keyword(text) in _PASSED_BY_WORD:
        return _PASSED_BY_WORD[keyword(text)]
    try:
        return read_roll(text, dice)
    except Refusal as refusal:
        raise Refusal(f"{refusal} Or type pass or fail.") from None


def damage_die(values: Values) -> Dice | None:
    altitude = values[ALTITUDE]
    if not altitude or altitude == "engagement" or not may_hurt(values):
        return None
    return ALTITUDES[altitude].die


def may_hurt(values: Values) -> bool:
    altitude = values[ALTITUDE]
    return not altitude or impact.can_hurt(altitude, values[ADJUST])


def _altitude_example(values: Values) -> str:
    altitude = values[ALTITUDE]
    return _ALTITUDE_EXAMPLES[altitude][0] if altitude else ""


def _formula(altitude: Altitude, die: str, values: Values) -> str:
    """All that comes before CON."""
    bonus = ALTITUDES[altitude].bonus
    if altitude == "engagement":
        return f"{values[ADJUST]}"
    if values.rulings[FORMULA] != "brackets":
        formula = f"{die} + {bonus} × WGT"
        is_scaled = not isinstance(values[ADJUST], int)
        return with_the_call(f"({formula})" if is_scaled else formula, values[ADJUST])
    multiplier = str(int(die) + bonus) if die.isdecimal() else f"({die} + {bonus})"
    return with_the_call(f"{multiplier} × WGT", values[ADJUST])


def formula_headline(altitude: Altitude, values: Values, terms: str) -> Headline:
    """Return the sum that gives the damage, with the die's face once that is rolled."""
    if not may_hurt(values):
        return NO_DAMAGE
    die = values[DIE] or f"d{ALTITUDES[altitude].die.rolls[-1]}"
    return Headline(_formula(altitude, str(die), values), terms=terms)


def with_the_drop(scene: Scene, altitude: Altitude, values: Values) -> Scene:
    """Add the picture's height, and the ruling that the formula rests on."""
    ruling = FORMULA if may_hurt(values) and altitude != "engagement" else None
    return scene._replace(
        drop=Drop(_ALTITUDE_EXAMPLES[altitude][1], altitude.capitalize()), ruling=ruling
    )


def without_numbers(missing: Sequence[Field[Any]], shared: "SharedFall") -> Outcome:
    """Return the outcome for someone whose sheet is not whole. It still gives the sum to come."""
    need = need_for(missing)
    return Outcome(Verdict(need.says), shared.to_roll, need=need)


ALTITUDE: Field[Altitude | None] = choice(
    "altitude",
    "Altitude",
    labels_from_terms(ALTITUDES),
    None,
    options=tuple(Option(name, name.capitalize(), ALTITUDES[name].like) for name in ALTITUDES),
    preview=_altitude_example,
)
ABLE = switch("able", "Able to act", default=True, when=may_hurt)
DIE = roll("die", "", damage_die)
DEX_ROLL: Field[int | bool | None] = custom_roll(
    "dex_roll",
    "DEX",
    Roll(lambda _: DEX_DIE, _read_dex_roll, roll_as_text),
    control="text",
    takes="The d20, or the GM's `pass` or `fail`",
    when=lambda values: values[ABLE] and values[ALTITUDE] is not None and may_hurt(values),
)


def dice_to_roll_text(is_blank_by_die: Mapping[str, bool]) -> str:
    """`dice` says of each whether it is blank. With none blank, all are named, for the log."""
    blank = [name for name, is_blank in is_blank_by_die.items() if is_blank]
    return f"Roll {', and '.join(blank or is_blank_by_die)}"


def carried_role(noun: str) -> Role:
    return Role(noun=noun, sheet=sheet.CHARACTER, link_prefix="rider_")


class SharedFall(NamedTuple):
    """What a carrier shares with all whom it carries."""

    altitude: Altitude
    carrier: Values
    """They hold the dice."""
    terms: str
    """What comes off the damage, in words."""
    faller: Faller = Faller(able=False)
    how: str = ""
    """The DEX roll, in words."""
    fall: Fall | None = None
    """None in a vehicle, where nobody is knocked down."""

    @property
    def to_roll(self) -> Headline:
        return formula_headline(self.altitude, self.carrier, self.terms)

    @property
    def has_odds(self) -> bool:
        """Whether the DEX roll's are known before it is made."""
        faces = fall.passing_faces(self.faller, self.carrier.rulings)
        return not may_hurt(self.carrier) or faces is not None

    def passing_faces(self, roll: int | bool | None) -> int | None:
        """None when the odds of the DEX roll are not known."""
        if not may_hurt(self.carrier):
            return 0
        return fall.passing_faces_given(self.faller, roll, self.carrier.rulings)


def character_outcome(values: Values, shared: SharedFall, first_steps: Iterable[Step]) -> Outcome:
    body = sheet.body(values)
    if not body:
        return without_numbers(sheet.missing(values), shared)
    return outcome(values, body, sheet.INJURIES, shared, first_steps)


def outcome(
    values: Values,
    body: Body,
    injuries: Injuries,
    shared: SharedFall,
    first_steps: Iterable[Step],
    *,
    waits: bool = False,
) -> Outcome:
    """`waits` is whether they have a further die to come, which does not bear on the damage."""
    carrier = shared.carrier
    passed = fall.dex_passed(shared.faller, carrier[DEX_ROLL], values.rulings)
    impact_args = (shared.altitude, body, carrier[DIE], passed, values.rulings, values[ADJUST])
    damage, degrees = impact.resolve(*impact_args)
    knocked_down = fall.knocked_down(shared.fall, degrees) if shared.fall else None
    results: dict[str, int | str | None] = {
        "damage": damage,
        "degrees": degrees,
        "knocked_down": knocked_down,
    }
    steps = LazySteps(lambda: [*first_steps, *working.of_impact(*impact_args)])
    has_odds = shared.has_odds
    forecast = None
    if has_odds or passed is not None:
        # With no DEX, the GM's word is all that the odds have to go on.
        dice = (DIE, DEX_ROLL) if has_odds else (DIE,)
        all_in = damage is not None and not waits
        forecast = odds_given_the_dice(
            partial(_forecast, body, shared), carrier, dice, all_in=all_in
        )
    curve = partial(_curve, body, shared) if body.factor and has_odds else None
    if damage is None:
        says, headline = FALLS, shared.to_roll
        if forecast and forecast.odds:
            least, most, *_ = forecast.odds().damage
            results["damage_range"] = span = f"{least:,}–{most:,}"
            says = f"risks {span} damage"
            if carrier[DIE] or not damage_die(carrier):
                headline = range_headline(forecast.odds().damage)
        verdict = Verdict(says, shared.how)
        return Outcome(
            verdict,
            headline,
            results,
            working=steps,
            forecast=forecast,
            curve=curve,
        )
    change = injuries.after(values, damage)
    notes = fall.aftermath(shared.fall, degrees) if shared.fall else []
    if degrees is None:
        notes.append(f"Give its factor to count {body.degree_name}s.")
    verdict = verdict_for(body, damage, degrees)
    if knocked_down:
        change[injuries.down.name], verdict = "yes", verdict.with_detail("Knocked down")
    return Outcome(
        verdict.with_detail(shared.how),
        damage_headline(damage),
        results,
        working=steps,
        forecast=forecast,
        curve=curve,
        change=change,
        pose="hit" if knocked_down or (shared.fall and values[injuries.down]) else "landed",
        already_said=("No damage", f"{damage:,} damage", f"takes {damage:,} damage"),
        notes=notes,
    )


def _forecast(body: Body, shared: SharedFall, given: Values) -> LazyOdds:
    faces = shared.passing_faces(given[DEX_ROLL]) or 0
    return _cached_forecast(
        shared.altitude, body, faces, given.rulings, given[DIE], given[ADJUST], shared.fall
    )


@lru_cache(maxsize=512)
def _cached_forecast(
    altitude: Altitude,
    body: Body,
    passing_faces: int,
    rulings: Rulings,
    die: int | None,
    adjust: Adjustment,
    event: Fall | None,
) -> LazyOdds:
    odds = impact.odds(altitude, body, passing_faces, rulings, die, adjust)
    chances, damage_odds = partial(_chances, body, odds, event), partial(_damage_odds, body, odds)
    return LazyOdds(ALTITUDES[altitude].die, once(chances), once(damage_odds))


def _chances(body: Body, odds: impact.Odds, event: Fall | None) -> list[Chance]:
    if not odds.degrees:
        return []
    label = f"take a {body.degree_name}" if body.kind == "vehicle" else "injured"
    injury = Chance("p_injury", odds.at_least(1), label, grave=True)
    if not event:
        return [injury]
    return [injury, Chance("p_knockdown", fall.knockdown_chance(event, odds), "")]


def _damage_odds(body: Body, odds: impact.Odds) -> Odds:
    by_degrees = [
        Chance(f"p_degrees_{degrees}", share, counted(degrees, body.degree_name))
        for degrees, share in odds.degrees.items()
    ]
    to_next_degree = body.factor - body.damage_before % body.factor if body.factor else None
    return Odds(odds.damage, to_next_degree, f"gives a {body.degree_name}", by_degrees)


def _curve(body: Body, shared: SharedFall) -> Curve:
    rulings = shared.carrier.rulings
    faces = fall.passing_faces(shared.faller, rulings) or 0
    by_altitude = [
        impact.odds(name, body, faces, rulings, None, shared.carrier[ADJUST]) for name in ALTITUDES
    ]
    series = {
        f"{least}+ {body.degree_name}s": [odds.at_least(least) for odds in by_altitude]
        for least in (3, 1)
    }
    return Curve(list(ALTITUDES), series, list(ALTITUDES).index(shared.altitude), shared.altitude)
