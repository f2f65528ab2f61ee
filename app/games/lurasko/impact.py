"""The fields and outcomes that Lur-Asko's two events share."""

from functools import partial
from typing import NamedTuple

from app.forms.fields import Field, Option, Values
from app.forms.kinds import choice, roll, titled
from app.games.declare import Role, lacking
from app.games.lurasko import sheet
from app.games.lurasko.care import Injuries, severity
from app.games.outcomes import Chance, Curve, Figure, Forecast, Odds, Outcome, Verdict
from rules.dice import Dice
from rules.lurasko import Body, Fall, fall, impact, working
from rules.lurasko.impact import ALTITUDES, Altitude
from rules.rulings import Rulings
from rules.text import counted
from rules.working import Steps


def damage_die(values: Values) -> Dice | None:
    altitude = values[ALTITUDE]
    return ALTITUDES[altitude].die if altitude and altitude != "engagement" else None


def _die_and_bonus(values: Values) -> str:
    die, altitude = damage_die(values), values[ALTITUDE]
    return f"d{die.rolls[-1]}+{ALTITUDES[altitude].bonus}" if die and altitude else "no harm"


def _like(values: Values) -> str:
    altitude = values[ALTITUDE]
    return ALTITUDES[altitude].like if altitude else ""


ALTITUDE: Field[Altitude | None] = choice(
    "altitude",
    "Altitude",
    titled(ALTITUDES),
    None,
    options=tuple(Option(name, name.title(), band.like) for name, band in ALTITUDES.items()),
    preview=_die_and_bonus,
    note=_like,
)
DIE = roll("die", "", damage_die)


def carried_role(noun: str) -> Role:
    return Role(noun=noun, sheet=sheet.CHARACTER, stem="rider_")


class Landing(NamedTuple):
    """What a carrier shares with all whom it carries."""

    altitude: Altitude
    die: int | None
    dex_passed: bool | None = False
    passing_faces: int | None = 0
    """None when the odds of the DEX roll are not known."""
    how: str = ""
    """The DEX roll, in words."""
    fall: Fall | None = None
    """None in a vehicle, where nobody is knocked down."""


def of_character(values: Values, landing: Landing, before: Steps) -> Outcome:
    body = sheet.body(values)
    if not body:
        return lacking(sheet.missing(values))
    return outcome(values, body, sheet.INJURIES, landing, before)


def outcome(
    values: Values, body: Body, injuries: Injuries, landing: Landing, before: Steps
) -> Outcome:
    rolls = (landing.altitude, body, landing.die, landing.dex_passed, values.rulings)
    damage, degrees = impact.resolve(*rolls)
    down = fall.knocked_down(landing.fall, degrees) if landing.fall else None
    results = {"damage": damage, "degrees": degrees, "knocked_down": down}
    result = Outcome(
        Verdict("waits for the dice"), results, working=[*before, *working.of_impact(*rolls)]
    )
    if landing.passing_faces is not None:
        odds = impact.odds(landing.altitude, body, landing.passing_faces, values.rulings)
        forecast = Forecast(
            ALTITUDES[landing.altitude].die,
            partial(_chances, body, odds, landing.fall),
            partial(_odds, body, odds),
        )
        span = f"{odds.damage.least:,}–{odds.damage.most:,}"
        result = result._replace(
            verdict=Verdict(f"risks {span} damage"),
            results={**results, "damage_range": span if damage is None else None},
            forecast=forecast,
            curve=partial(_curve, body, landing, values.rulings) if body.factor else None,
        )
    if damage is None:
        return result._replace(verdict=result.verdict.adding(landing.how))
    change, figures = injuries.after(values, damage), [Figure("damage", f"{damage:,}", "damage")]
    notes = fall.aftermath(landing.fall, degrees) if landing.fall else []
    if degrees is None:
        notes.append(f"Give its factor to count {body.degree_name}s.")
    else:
        figures.append(Figure("degrees", *counted(degrees, body.degree_name).split(" ", 1)))
    says = f"takes {counted(degrees, body.degree_name)}" if degrees else "is not injured"
    if degrees is None or not damage:
        says = f"takes {damage:,} damage" if damage else "is unharmed"
    verdict = Verdict(
        says,
        f"{damage:,} damage" if damage and degrees is not None else "",
        severity(damage, degrees),
        degrees or damage,
    )
    if down:
        change[injuries.down.name], verdict = "yes", verdict.adding("Knocked down")
    return result._replace(
        verdict=verdict.adding(landing.how), change=change, figures=figures, notes=notes
    )


def _chances(body: Body, odds: impact.Odds, event: Fall | None) -> list[Chance]:
    if not odds.degrees:
        return []
    label = f"take a {body.degree_name}" if body.kind == "vehicle" else "injured"
    if not event:
        return [Chance("p_injury", odds.at_least(1), label, grave=True)]
    label = "injured and knocked down" if event.combat else label
    return [
        Chance("p_injury", odds.at_least(1), label, grave=True),
        Chance("p_knockdown", fall.knockdown_chance(event, odds), ""),
    ]


def _odds(body: Body, odds: impact.Odds) -> Odds:
    each = [
        Chance(f"p_degrees_{degrees}", share, counted(degrees, body.degree_name))
        for degrees, share in odds.degrees.items()
    ]
    to_next = body.factor - body.damage_before % body.factor if body.factor else None
    return Odds(odds.damage, to_next, f"gives a {body.degree_name}", each)


def _curve(body: Body, landing: Landing, rulings: Rulings) -> Curve:
    each = [impact.odds(name, body, landing.passing_faces or 0, rulings) for name in ALTITUDES]
    series = {
        f"{least}+ {body.degree_name}s": [odds.at_least(least) for odds in each] for least in (3, 1)
    }
    return Curve(list(ALTITUDES), series, list(ALTITUDES).index(landing.altitude), landing.altitude)
