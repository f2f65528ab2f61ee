"""A Nyra character between events: bleeding, treatment and getting free."""

from fractions import Fraction
from functools import partial

from app.answers import Card, flag
from app.forms.fields import Form, Preset, Row, Section
from app.forms.kinds import NAME
from app.games.declare import Change, Offer, Sheet
from app.games.nyra import results, sheet
from rules.dice import d
from rules.nyra import crush, treatment, wounds
from rules.nyra.body import LOCATIONS, Body, spoken
from rules.nyra.character import Character
from rules.nyra.checks import CHECK_SIDES
from rules.text import show


def _saved(row: Row) -> tuple[Character, Body]:
    person = sheet.character(row)
    assert person.body, "a saved member has every field that a body needs"
    return person, person.body


def _describe(row: Row) -> str:
    stats = {"CON": row[sheet.CON], "STR": row[sheet.STR], "Climbing": row[sheet.CLIMBING] or None}
    given = [f"{name} {value}" for name, value in stats.items() if value is not None]
    return " · ".join([row[sheet.RACE].title(), *given])


def _state(row: Row) -> Card:
    (person, body), weight = _saved(row), row[sheet.PINNED_BY]
    card = results.condition(body, person.wounds)
    under = f"Pinned under {show(weight.amount)} lb" if weight else ""
    card.figures.append(flag("pinned", bool(weight), under))
    if weight and not crush.can_lift(person, weight.amount):
        card.lines.append("It is too heavy for them to push off.")
    return card


def _turn(row: Row) -> Change | None:
    person, body = _saved(row)
    if not wounds.total_bleed(person.wounds):
        return None
    after, working = wounds.next_turn(body, person.wounds)
    return Change(sheet.written(after), results.condition(body, after).summary(), working)


def _treat(row: Row, where: int, name: str, _: int) -> Change:
    person, body = _saved(row)
    wound, working = treatment.treat(name, body[where], person.wounds[where])
    after = (*person.wounds[:where], wound, *person.wounds[where + 1 :])
    state = body[where].state(wound.damage)
    return Change(
        sheet.written(after), f"{spoken(LOCATIONS[where])} {wound.damage} {state}", working
    )


def _get_free(person: Character, pounds: Fraction, roll: int) -> Change:
    freed, working = crush.get_free(person, pounds, roll)
    if freed:
        return Change({sheet.PINNED_BY.name: ""}, f"d10 {roll}, free", working)
    return Change({}, f"d10 {roll}, still pinned", working)


def _offers(row: Row) -> list[Offer]:
    (person, body), weight = _saved(row), row[sheet.PINNED_BY]
    offers = []
    if not wounds.is_dead(body, person.wounds):
        offers = [
            Offer(
                spoken(place).capitalize(),
                name,
                treatment.TREATMENTS[name].needs,
                partial(_treat, row, where, name),
            )
            for where, place in enumerate(LOCATIONS)
            for name in treatment.offered(body[where], person.wounds[where])
        ]
        if weight and person.strength and crush.can_lift(person, weight.amount):
            check = partial(_get_free, person, weight.amount)
            offers.append(Offer("Pinned", "Get free", "A STR check", check, d(CHECK_SIDES)))
    if weight:
        lifted = Change({sheet.PINNED_BY.name: ""}, "free", ())
        offers.append(Offer("Pinned", "Lift it off", "The GM's call", lambda _: lifted))
    return offers


SHEET = Sheet(
    Form(
        (
            Section((NAME,)),
            sheet.STATS,
            Section((sheet.CLIMBING, sheet.LIFT, sheet.SIZE)),
            sheet.WOUNDS,
            sheet.WORN,
            sheet.OWN_BANDS,
        )
    ),
    (Preset("character", {}),),
    _describe,
    _state,
    sheet.missing,
    _offers,
    _turn,
)
