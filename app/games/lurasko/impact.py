"""The fields and results that Lur-Asko's two events share."""

from fractions import Fraction
from functools import partial

from app.answers import Card, Curve, Odds, chance, number, word
from app.forms.fields import Option, Role, Row, Section
from app.forms.kinds import ID, ON, carrier_of, choice, roll
from app.forms.reading import Reading
from app.games.lurasko import sheet
from rules.dice import d
from rules.lurasko import impact
from rules.lurasko.impact import ALTITUDES, Body, Impact
from rules.rulings import Rulings
from rules.text import counted

ALTITUDE = choice(
    "altitude",
    "Altitude",
    (Option(name, name.title(), altitude.like) for name, altitude in ALTITUDES.items()),
)


def damage_sides(row: Row) -> int:
    return ALTITUDES[row[ALTITUDE]].sides if row[ALTITUDE] else 0


DIE = roll("die", "Fall", lambda row: d(damage_sides(row)) if damage_sides(row) else None)


def carried_role(noun: str) -> Role:
    sections = (sheet.STATS, Section((ON, ID)), sheet.RECORD)
    return Role(noun, "character", sections, stem="rider_", least=0)


def carried_by(carrier: Row, reading: Reading, role: Role) -> dict[Row, Body | None]:
    rows = reading.people[role]
    return {row: sheet.body(row) for row in rows if carrier_of(row) == carrier.index}


def card(row: Row, body: Body, outcome: Impact, passing_faces: int | None) -> Card:
    """`passing_faces` is None when the odds of the DEX roll are not known."""
    result = Card(working=outcome.working)
    if outcome.damage is None:
        result.needs = "Roll, or type the dice."
    else:
        result.figures.append(number("damage", outcome.damage, "Damage", harm=True))
        result.change = {sheet.DAMAGE_BEFORE.name: str(body.damage_before + outcome.damage)}
    if result.change and outcome.degrees is not None:
        label = "Structural Failures" if body.kind == "vehicle" else "Degrees"
        result.figures.append(number("degrees", outcome.degrees, label, harm=True))
        if body.factor:
            total = sheet.degrees_before(row, body) + outcome.degrees
            result.change[sheet.DEGREES_BEFORE.name] = str(total)
    elif result.change:
        result.lines.append(f"Give its factor to count {body.degree_name}s.")
    if passing_faces is not None:
        odds = impact.odds(row[ALTITUDE], body, passing_faces, row.rulings)
        result.odds = partial(_odds, body, odds)
        if outcome.damage is None:
            span = f"{odds.damage.least:,}–{odds.damage.most:,}"
            result.figures.append(word("damage_range", span, "Possible damage"))
        if odds.injury is not None:
            label = "Failure" if body.kind == "vehicle" else "Injury"
            result.chances.append(chance("p_injury", odds.injury, label))
            result.curve = partial(_curve, body, passing_faces, row.rulings)
    return result


def _odds(body: Body, odds: impact.Odds) -> Odds:
    each = [
        chance(f"p_degrees_{degrees}", share, counted(degrees, body.degree_name))
        for degrees, share in odds.degrees.items()
    ]
    to_next = body.factor - body.damage_before % body.factor if body.factor else None
    return Odds(odds.damage, to_next, f"gives a {body.degree_name}", each)


def _curve(body: Body, passing_faces: int, rulings: Rulings) -> Curve:
    by_altitude = [impact.odds(name, body, passing_faces, rulings).degrees for name in ALTITUDES]

    def at_least(least: int) -> list[Fraction]:
        return [
            sum((share for degrees, share in each.items() if degrees >= least), Fraction(0))
            for each in by_altitude
        ]

    name = f"{body.degree_name}s"
    return Curve(list(ALTITUDES), {f"3+ {name}": at_least(3), f"1+ {name}": at_least(1)})
