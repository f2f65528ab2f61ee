"""Looking up a campaign's members, and reading their sheets by its game."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from app.calculator import sheets
from app.calculator.member import MAX_MEMBERS, Member
from app.campaigns.model import Campaign
from app.forms import wording
from app.forms.fields import Field, Values
from app.forms.kinds import SIDE, SIDES, Side
from app.games import load_game
from app.games.declare import CareAction, Sheet
from app.games.outcomes import Condition, Severity
from rules.text import Refusal


def differing_fields(
    campaign: Campaign, fields: Iterable[Field[Any]], one: Member, other: Member
) -> list[wording.Difference]:
    """List the `fields` whose values differ between two copies of a member, with both values."""
    return sheets.differences(sheet_of(campaign, one), fields, one.sheet, other.sheet)


def sheet_of(campaign: Campaign, member: Member) -> Sheet:
    """Return the game's declaration of this member's type of sheet. Refuse an unknown type."""
    by_type = load_game(campaign.game).sheets
    if member.type not in by_type:
        raise Refusal(f"This version knows no “{member.type[:40]}”.")
    return by_type[member.type]


def values_of(campaign: Campaign, member: Member) -> Values:
    """Read a member's sheet into values, and refuse if it is incomplete or invalid.

    Such a member stays stored, and can be edited.
    """
    return _cached_values(sheet_of(campaign, member), member.texts, campaign.metric)


@lru_cache(maxsize=MAX_MEMBERS)
def _cached_values(sheet: Sheet, texts: tuple[tuple[str, str], ...], metric: bool) -> Values:
    """Read a sheet's texts into values, and refuse if it is incomplete or invalid."""
    return sheets.complete_values(sheet, sheets.read_sheet_items(sheet, texts, metric))


def why_unreadable(campaign: Campaign, member: Member) -> str:
    """Return why a member's sheet cannot be read, or "" if it can."""
    try:
        values_of(campaign, member)
    except Refusal as refusal:
        return str(refusal)
    return ""


def readable_members(campaign: Campaign) -> list[Member]:
    """List the members whose sheets are complete and valid."""
    return [member for member in campaign.members if not why_unreadable(campaign, member)]


def find_readable(campaign: Campaign, member_id: str) -> Member | None:
    """Return the member with this id, or None if they are gone or their sheet is unreadable."""
    member = campaign.by_id.get(member_id)
    return member if member and not why_unreadable(campaign, member) else None


def condition_of(campaign: Campaign, member: Member) -> Condition:
    """Return a member's present state of health. Refuse if their sheet cannot be read."""
    return condition(sheet_of(campaign, member), values_of(campaign, member))


@lru_cache(maxsize=MAX_MEMBERS)
def condition(sheet: Sheet, values: Values) -> Condition:
    """Return the state of health that a sheet's values describe."""
    return sheet.condition(values)


def turn_action_of(campaign: Campaign, member: Member) -> CareAction | None:
    """Return what the passing of a turn would do to a member, such as bleeding, or None."""
    turn = None if why_unreadable(campaign, member) else sheet_of(campaign, member).turn
    return turn(values_of(campaign, member)) if turn else None


def living_members(campaign: Campaign, side: Side | None = None) -> list[Member]:
    """List the members who are alive and have a readable sheet, on one side or on both."""
    return [m for m in campaign.members if side in (None, m.side) and _is_alive(campaign, m)]


def _is_alive(campaign: Campaign, member: Member) -> bool:
    """Return whether a member is alive. One whose sheet cannot be read counts as not alive."""
    try:
        return condition_of(campaign, member).verdict.severity < Severity.DEAD
    except Refusal:
        return False


def find(campaign: Campaign, member_id: str) -> Member:
    """Return the member with this id, and refuse if there is none."""
    if member_id not in campaign.by_id:
        raise Refusal("They are no longer in this campaign.")
    return campaign.by_id[member_id]


def carrier_ids(campaign: Campaign, member: Member) -> Iterator[str]:
    """Yield the id of whoever carries a member, then of whoever carries that one, and so on."""
    seen = set()
    while member.rides in campaign.by_id and member.rides not in seen:
        seen.add(member.rides)
        yield member.rides
        member = campaign.by_id[member.rides]


def differences(campaign: Campaign, old: Member, new: Member) -> list[wording.Difference]:
    """List how two copies of a member differ in name, stats, side and carrier, but not wounds."""
    found = list(wording.differences(sheet_of(campaign, new).name_and_stats, old.sheet, new.sheet))
    if old.side != new.side:
        found.append(wording.Difference(SIDE.label, SIDES[old.side], SIDES[new.side]))
    if old.rides != new.rides:
        by_id = campaign.by_id
        was, now = (by_id[m.rides].name if m.rides in by_id else "nobody" for m in (old, new))
        found.append(wording.Difference("Rides", was, now))
    return found
