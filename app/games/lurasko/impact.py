"""The fields and outcomes that Lur-Asko's two events share."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from app.forms.fields import Field, Option, Roll, Section, Values
from app.forms.kinds import choice, custom_roll, labels_from_terms, roll, roll_as_text, switch
from app.games.declare import Role, need_for
from app.games.ground import ADJUST, with_adjustment
from app.games.lurasko import sheet
from app.games.lurasko.care import Injuries, verdict_for
from app.games.outcomes import (
    FALLS,
    NO_DAMAGE,
    Chance,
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
    "long": ("a high-rise", "tower"),
    "terminal": ("megatower", "clouds"),
}
"""The game's example of each altitude, shortened for a chip, and what is drawn for scale."""
_PASSED_BY_WORD = dict.fromkeys(("pass", "passed", "success", "yes"), True) | dict.fromkeys(
    ("fail", "failed", "failure", "no"), False
)
"""The words that the GM can type in place of a DEX roll, and whether each means a pass."""


def _read_dex_roll(text: str, dice: Dice, _: Values) -> int | bool:
    """Parse a DEX roll into the die's face, or into a bool for a word like "pass" or "fail".

    It refuses any other text that is not a roll of `dice`.
    """
    if keyword(text) in _PASSED_BY_WORD:
        return _PASSED_BY_WORD[keyword(text)]
    try:
        return read_roll(text, dice)
    except Refusal as refusal:
        raise Refusal(f"{refusal} Or type pass or fail.") from None


def damage_die(values: Values) -> Dice | None:
    """Return the damage die for the chosen altitude, or None if there is no die to roll."""
    altitude = values[ALTITUDE]
    if not altitude or altitude == "engagement" or not may_hurt(values):
        return None
    return ALTITUDES[altitude].die


def may_hurt(values: Values) -> bool:
    """Return False only if the chosen altitude and the GM's call rule out any damage."""
    altitude = values[ALTITUDE]
    return not altitude or impact.can_hurt(altitude, values[ADJUST])


def _altitude_example(values: Values) -> str:
    """Return a short example of the chosen altitude, such as "a house", or "" if none is chosen."""
    altitude = values[ALTITUDE]
    return _ALTITUDE_EXAMPLES[altitude][0] if altitude else ""


def _formula(altitude: Altitude, die: str, values: Values) -> str:
    """Write the damage formula before CON is taken off, such as "(d6 + 4) × WGT".

    `die` is the die's name, or its face once it is rolled. The formula includes the GM's call.
    """
    bonus = ALTITUDES[altitude].bonus
    if altitude == "engagement":
        return f"{values[ADJUST]}"
    if values.rulings[FORMULA] != "brackets":
        formula = f"{die} + {bonus} × WGT"
        is_scaled = not isinstance(values[ADJUST], int)
        return with_adjustment(f"({formula})" if is_scaled else formula, values[ADJUST])
    multiplier = str(int(die) + bonus) if die.isdecimal() else f"({die} + {bonus})"
    return with_adjustment(f"{multiplier} × WGT", values[ADJUST])


def formula_headline(altitude: Altitude, values: Values, terms: str) -> Headline:
    """Return a headline that shows the damage formula, with the die's face once that is rolled.

    `terms` says what comes off the damage. A fall that cannot hurt gets "No damage".
    """
    if not may_hurt(values):
        return NO_DAMAGE
    die = values[DIE] or f"d{ALTITUDES[altitude].die.rolls[-1]}"
    return Headline(_formula(altitude, str(die), values), terms=terms)


def with_drop_and_ruling(scene: Scene, altitude: Altitude, values: Values) -> Scene:
    """Return the scene with the height for its picture, and the ruling behind its formula."""
    ruling = FORMULA if may_hurt(values) and altitude != "engagement" else None
    return scene._replace(
        drop=Drop(_ALTITUDE_EXAMPLES[altitude][1], altitude.capitalize()), ruling=ruling
    )


def missing_stats_outcome(missing: Sequence[Field[Any]], shared: "SharedFall") -> Outcome:
    """Return an outcome that asks for the `missing` fields of someone's sheet.

    Its headline still shows the damage formula.
    """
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
    "DEX roll",
    Roll(lambda _: DEX_DIE, _read_dex_roll, roll_as_text),
    control="text",
    wide=True,
    takes="The d20, or the GM's `pass` or `fail`",
    when=lambda values: values[ABLE] and values[ALTITUDE] is not None and may_hurt(values),
)


def dice_to_roll_text(is_blank_by_die: Mapping[str, bool]) -> str:
    """Write the instruction that names the dice still to roll: "Roll d6, and d20 on DEX".

    If no die is blank, it names them all, for the log.
    """
    blank = [name for name, is_blank in is_blank_by_die.items() if is_blank]
    return f"Roll {', and '.join(blank or is_blank_by_die)}"


def carried_role(noun: str, *more: Section) -> Role:
    """Return the role of a character who is carried in a fall, called `noun`, such as "Rider".

    They make no DEX roll of their own, so they are asked for DEX only if it is in `more`.
    """
    stats = tuple(field for field in sheet.CHARACTER.stats.fields if field is not sheet.DEX)
    sections = (Section("", stats), *sheet.CHARACTER.more, *more)
    return Role(
        noun=noun,
        sheet=sheet.CHARACTER,
        link_prefix="rider_",
        asked=(sheet.WGT, sheet.CON),
        sheet_sections=lambda _: sections,
    )


class SharedFall(NamedTuple):
    """The facts of a fall that a faller, mount or vehicle shares with everyone it carries."""

    altitude: Altitude
    carrier: Values
    """The values of the faller, mount or vehicle, whose dice count for everyone."""
    terms: str
    """What comes off the damage, in words, such as "less 2 × CON"."""
    faller: Faller = Faller(able=False)
    how: str = ""
    """How the DEX roll stands, in words, such as "DEX roll passed"."""
    fall: Fall | None = None
    """The fall's circumstances, or None in a vehicle, where nobody is knocked down."""

    @property
    def to_roll(self) -> Headline:
        """Return the headline that shows the damage formula until the damage is known."""
        return formula_headline(self.altitude, self.carrier, self.terms)

    @property
    def has_odds(self) -> bool:
        """Return whether the odds can be counted before the DEX roll is made.

        They cannot if the roll matters and the faller's DEX is unknown.
        """
        faces = fall.passing_faces(self.faller, self.carrier.rulings)
        return not may_hurt(self.carrier) or faces is not None

    def passing_faces(self, roll: int | bool | None) -> int | None:
        """Count the faces of the d20 that pass the DEX roll, or return None if that is unknown.

        The count is 20 or 0 once `roll` settles the result, and 0 if the fall cannot hurt.
        """
        if not may_hurt(self.carrier):
            return 0
        return fall.passing_faces_given(self.faller, roll, self.carrier.rulings)


def character_outcome(values: Values, shared: SharedFall, first_steps: Iterable[Step]) -> Outcome:
    """Return what the fall does to a character or mount, or ask for the stats that they lack.

    `first_steps` opens their working.
    """
    body = sheet.body(values)
    if not body:
        return missing_stats_outcome(sheet.missing(values), shared)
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
    """Work out what hitting the ground does to one character, mount or vehicle.

    While the damage still depends on a roll, the outcome says what they risk. `first_steps` opens
    the working. `waits` says that they have a further die to roll, which does not affect the
    damage.
    """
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
        # With no DEX known, the odds rest on the GM's pass or fail, so it is never cleared.
        dice = (DIE, DEX_ROLL) if has_odds else (DIE,)
        all_in = damage is not None and not waits
        forecast = odds_given_the_dice(
            partial(_forecast, body, shared), carrier, dice, all_in=all_in
        )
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
        )
    change = injuries.sheet_after_damage(values, damage)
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
        change=change,
        pose="hit" if knocked_down or (shared.fall and values[injuries.down]) else "landed",
        already_said=("No damage", f"{damage:,} damage", f"takes {damage:,} damage"),
        notes=notes,
    )


def _forecast(body: Body, shared: SharedFall, given: Values) -> LazyOdds:
    """Return the odds of a fall for one body, treating any dice in `given` as already rolled.

    Someone whose chance of passing the DEX roll is unknown is taken to fail it.
    """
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
    """Return the odds of a fall's damage and injuries, cached by everything that they depend on.

    `passing_faces` is how many faces of the d20 pass the DEX roll, and `die` is the damage die's
    face if it has been rolled.
    """
    odds = impact.odds(altitude, body, passing_faces, rulings, die, adjust)
    chances, damage_odds = partial(_chances, body, odds, event), partial(_damage_odds, body, odds)
    return LazyOdds(ALTITUDES[altitude].die, once(chances), once(damage_odds))


def _chances(body: Body, odds: impact.Odds, event: Fall | None) -> list[Chance]:
    """List the chance of any injury and, unless `event` is None, of being knocked down.

    The list is empty if the body has no factor to count injuries by.
    """
    if not odds.degrees:
        return []
    label = f"take a {body.degree_name}" if body.kind == "vehicle" else "injured"
    injury = Chance("p_injury", odds.at_least(1), label, grave=True)
    if not event:
        return [injury]
    return [injury, Chance("p_knockdown", fall.knockdown_chance(event, odds), "")]


def _damage_odds(body: Body, odds: impact.Odds) -> Odds:
    """Convert the rules' odds for display, with the chance of each number of degrees of injury.

    The damage that would give the next degree is marked as the danger point.
    """
    by_degrees = [
        Chance(f"p_degrees_{degrees}", share, counted(degrees, body.degree_name))
        for degrees, share in odds.degrees.items()
    ]
    to_next_degree = body.factor - body.damage_before % body.factor if body.factor else None
    return Odds(odds.damage, to_next_degree, f"gives a {body.degree_name}", by_degrees)
