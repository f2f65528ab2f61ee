"""The results that Nyra's events share: the body afterwards, and the odds."""

from functools import partial

from app.answers import Card, Figure, Mark, Odds, chance, flag, number
from app.forms.fields import Row
from app.games.nyra import sheet
from rules.nyra import odds, wounds
from rules.nyra.blow import Blow, Outcome
from rules.nyra.body import LOCATIONS, Body, spoken
from rules.nyra.character import Character
from rules.odds import TooManyDice
from rules.text import counted


def marks(body: Body, hurt: wounds.Wounds) -> tuple[Mark, ...]:
    each = zip(LOCATIONS, hurt, wounds.states(body, hurt), strict=True)
    return tuple(Mark(place, wound.damage, state, wound.bleed) for place, wound, state in each)


def condition(body: Body, hurt: wounds.Wounds) -> Card:
    """A body as it stands: its wounds, its bleeding and how long it has."""
    bleed = wounds.total_bleed(hurt)
    card = Card(body=marks(body, hurt))
    card.figures = [
        Figure("bleed", str(bleed), "Bleeding", f"{bleed} a turn" if bleed else "", "bad"),
        flag("dead", wounds.is_dead(body, hurt), "Dead"),
    ]
    countdowns = wounds.countdowns(body, hurt)
    deaths = [each for each in countdowns if each.becomes == "dead"]
    if deaths:
        left = deaths[0].turns
        card.figures.append(
            Figure("turns_to_death", str(left), "until death", counted(left, "turn"), "bad")
        )
    if countdowns and countdowns[0].becomes != "dead":
        left, place, becomes = countdowns[0]
        text = f"{spoken(place).capitalize()} {becomes} in {counted(left, 'turn')}"
        card.figures.append(Figure("turns_to_limb", str(left), "", text))
    return card


def card(row: Row, person: Character, blow: Blow, outcome: Outcome) -> Card:
    result = Card()
    if person.body and outcome.wounds:
        result = condition(person.body, outcome.wounds)
        result.change = sheet.written(outcome.wounds)
    elif person.body:
        result.body, result.body_is_result = marks(person.body, person.wounds), False
        result.needs = "Roll, or type the dice."
    elif row[sheet.RACE] == "custom":
        result.needs = "Give the four bands from the sheet, and the CON modifier."
    else:
        result.needs = "Give CON and STR for the wounds and the chances."
    if outcome.damage is not None:
        result.figures.insert(0, number("damage", outcome.damage, "Damage", harm=True))
    result.working = outcome.working
    result.odds = partial(_odds, person, blow)
    if person.body:
        try:
            death, mangled, bleed = odds.chances(blow, person.body, person.wounds)
        except TooManyDice:
            result.lines.append("Too many dice for exact chances.")
        else:
            result.chances = [
                chance("p_death", death, "Death"),
                chance("p_mangled", mangled, "Mangled"),
                chance("p_bleed", bleed, "New bleed"),
            ]
    return result


def _odds(person: Character, blow: Blow) -> Odds:
    deadly = odds.deadly_damage(blow, person.body, person.wounds) if person.body else None
    if not deadly:
        return Odds(odds.damage_spread(blow))
    least, where = deadly
    return Odds(odds.damage_spread(blow), least, f"kills in one hit to the {LOCATIONS[where]}")
