"""Reading sheets. A sheet means the same on a member, in a link and in an editor."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from app.calculator.member import MAX_MEMBERS, Member
from app.campaigns.model import Campaign
from app.forms import wording
from app.forms.fields import Fields, Texts, Values, with_texts
from app.forms.kinds import SIDE, SIDES, Side
from app.forms.reading import Reading, read_fields, read_text
from app.games import load_game
from app.games.declare import CareAction, Sheet
from app.games.outcomes import Condition, Severity
from rules.rulings import Adjustable, Rulings
from rules.text import Refusal, listed
from rules.units import Units


def read_sheet(sheet: Sheet, texts: Texts, metric: bool = False) -> Reading:
    return _read_sheet(sheet, tuple(texts.items()), metric)


@lru_cache(maxsize=MAX_MEMBERS)
def _read_sheet(sheet: Sheet, texts: tuple[tuple[str, str], ...], metric: bool) -> Reading:
    return read_fields(tuple(sheet.fields.values()), dict(texts), Values(Units(metric), {}))


def edited(sheet: Sheet, before: Texts, typed: Texts) -> dict[str, str]:
    """A sheet after a correction, with whatever follows from it in the fields that it left."""
    was, now = read_sheet(sheet, before), read_sheet(sheet, with_texts(before, typed))
    return with_texts(before, {**sheet.corrected(was.values, now.values), **typed})


def with_wounds(sheet: Sheet, numbers: Texts, wounded: Texts) -> dict[str, str]:
    """One sheet's numbers with another's wounds.

    The wounds start from the sheet that they came with. Its other numbers are then corrected as
    Edit would, which cuts hit points to the new maximum.
    """
    numbers, wounded = (edited(sheet, each, {}) for each in (numbers, wounded))
    names = {*numbers, *wounded} - {field.name for field in sheet.harm}
    typed = {
        name: numbers.get(name, "") for name in names if numbers.get(name) != wounded.get(name)
    }
    return edited(sheet, wounded, dict(sorted(typed.items())))


def with_numbers(sheet: Sheet, texts: Texts, other: Texts) -> dict[str, str]:
    """Return a sheet with another's name and numbers, and its own wounds and switches."""
    own, given = edited(sheet, texts, {}), edited(sheet, other, {})
    numbers = with_texts(own, {field.name: given.get(field.name, "") for field in sheet.own})
    return with_wounds(sheet, numbers, own)


def texts_differ(campaign: Campaign, fields: Fields, one: Member, other: Member) -> bool:
    """Return whether two copies of a member have different values in any of these fields."""
    sheet = sheet_of(campaign, one)
    return any(wording.differences(fields, *(edited(sheet, m.sheet, {}) for m in (one, other))))


def sheet_of(campaign: Campaign, member: Member) -> Sheet:
    sheets = load_game(campaign.game).sheets
    if member.type not in sheets:
        raise Refusal(f"This version knows no “{member.type[:40]}”.")
    return sheets[member.type]


def values_of(campaign: Campaign, member: Member) -> Values:
    """Refuses a member whose sheet is not whole. They stay stored, and can be edited."""
    return _values(sheet_of(campaign, member), member.texts, campaign.metric)


@lru_cache(maxsize=MAX_MEMBERS)
def _values(sheet: Sheet, texts: tuple[tuple[str, str], ...], metric: bool) -> Values:
    return complete_values(sheet, _read_sheet(sheet, texts, metric))


def complete_values(sheet: Sheet, reading: Reading) -> Values:
    for name in reading.refused:
        raise Refusal(f"{sheet.fields[name].label}: {reading.states[name].note}")
    if blank := sheet.missing(reading.values):
        raise Refusal(f"It needs {listed(field.label for field in blank)}.")
    return reading.values


def fault_of(campaign: Campaign, member: Member) -> str:
    try:
        values_of(campaign, member)
    except Refusal as refusal:
        return str(refusal)
    return ""


def readable(campaign: Campaign) -> list[Member]:
    return [member for member in campaign.members if not fault_of(campaign, member)]


def find_readable(campaign: Campaign, member_id: str) -> Member | None:
    member = campaign.by_id.get(member_id)
    return member if member and not fault_of(campaign, member) else None


def condition_of(campaign: Campaign, member: Member) -> Condition:
    return condition(sheet_of(campaign, member), values_of(campaign, member))


@lru_cache(maxsize=MAX_MEMBERS)
def condition(sheet: Sheet, values: Values) -> Condition:
    return sheet.condition(values)


def turn_of(campaign: Campaign, member: Member) -> CareAction | None:
    """What the passing of a turn would do to them, if anything."""
    turn = None if fault_of(campaign, member) else sheet_of(campaign, member).turn
    return turn(values_of(campaign, member)) if turn else None


def living(campaign: Campaign, side: Side | None = None) -> list[Member]:
    return [m for m in campaign.members if side in (None, m.side) and _is_alive(campaign, m)]


def _is_alive(campaign: Campaign, member: Member) -> bool:
    try:
        return condition_of(campaign, member).verdict.severity < Severity.DEAD
    except Refusal:
        return False


def find(campaign: Campaign, member_id: str) -> Member:
    if member_id not in campaign.by_id:
        raise Refusal("They are no longer in this campaign.")
    return campaign.by_id[member_id]


def carriers(campaign: Campaign, member: Member) -> Iterator[str]:
    """The ids of whoever carries a member, of whoever carries that one, and so on."""
    seen = set()
    while member.rides in campaign.by_id and member.rides not in seen:
        seen.add(member.rides)
        yield member.rides
        member = campaign.by_id[member.rides]


def differences(campaign: Campaign, old: Member, new: Member) -> list[wording.Difference]:
    """In all but their wounds."""
    found = list(wording.differences(sheet_of(campaign, new).own, old.sheet, new.sheet))
    if old.side != new.side:
        found.append(wording.Difference(SIDE.label, SIDES[old.side], SIDES[new.side]))
    if old.rides != new.rides:
        by_id = campaign.by_id
        was, now = (by_id[m.rides].name if m.rides in by_id else "nobody" for m in (old, new))
        found.append(wording.Difference("Rides", was, now))
    return found


def units_of(campaign: Campaign, settings: Texts | None = None) -> Units:
    """The campaign's units, by its own rulings or by these. One that cannot be read is left out."""
    game, texts = load_game(campaign.game), campaign.settings if settings is None else settings
    usable = tuple(
        (ruling, texts[name])
        for name, ruling in game.adjustable.items()
        if name in texts and read_text(game.settings[name], texts[name], Units()).value
    )
    return Units(campaign.metric, _rulings(usable))


@lru_cache(maxsize=16)
def _rulings(texts: tuple[tuple[Adjustable[Any], str], ...]) -> Rulings:
    """Equal rulings are one object, which the caches of odds then match without comparing."""
    return Rulings(dict(texts))
