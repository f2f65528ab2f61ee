"""Looking up a campaign's members, and reading their sheets by its game."""

from collections.abc import Iterator
from functools import lru_cache

from app.calculator.member import MAX_MEMBERS, Member
from app.calculator.sheets import after_edit, complete_values, read_sheet_items
from app.campaigns.model import Campaign
from app.forms import wording
from app.forms.fields import Fields, Values
from app.forms.kinds import SIDE, SIDES, Side
from app.games import load_game
from app.games.declare import CareAction, Sheet
from app.games.outcomes import Condition, Severity
from rules.text import Refusal


def texts_differ(campaign: Campaign, fields: Fields, one: Member, other: Member) -> bool:
    """Return whether two copies of a member have different values in any of these fields."""
    sheet = sheet_of(campaign, one)
    return any(wording.differences(fields, *(after_edit(sheet, m.sheet, {}) for m in (one, other))))


def sheet_of(campaign: Campaign, member: Member) -> Sheet:
    sheets = load_game(campaign.game).sheets
    if member.type not in sheets:
        raise Refusal(f"This version knows no “{member.type[:40]}”.")
    return sheets[member.type]


def values_of(campaign: Campaign, member: Member) -> Values:
    """Refuses a member whose sheet is not whole. They stay stored, and can be edited."""
    return _cached_values(sheet_of(campaign, member), member.texts, campaign.metric)


@lru_cache(maxsize=MAX_MEMBERS)
def _cached_values(sheet: Sheet, texts: tuple[tuple[str, str], ...], metric: bool) -> Values:
    return complete_values(sheet, read_sheet_items(sheet, texts, metric))


def fault_of(campaign: Campaign, member: Member) -> str:
    try:
        values_of(campaign, member)
    except Refusal as refusal:
        return str(refusal)
    return ""


def readable_members(campaign: Campaign) -> list[Member]:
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


def living_members(campaign: Campaign, side: Side | None = None) -> list[Member]:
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


def carrier_ids(campaign: Campaign, member: Member) -> Iterator[str]:
    """The ids of whoever carries a member, of whoever carries that one, and so on."""
    seen = set()
    while member.rides in campaign.by_id and member.rides not in seen:
        seen.add(member.rides)
        yield member.rides
        member = campaign.by_id[member.rides]


def differences(campaign: Campaign, old: Member, new: Member) -> list[wording.Difference]:
    """In all but their wounds."""
    found = list(wording.differences(sheet_of(campaign, new).name_and_stats, old.sheet, new.sheet))
    if old.side != new.side:
        found.append(wording.Difference(SIDE.label, SIDES[old.side], SIDES[new.side]))
    if old.rides != new.rides:
        by_id = campaign.by_id
        was, now = (by_id[m.rides].name if m.rides in by_id else "nobody" for m in (old, new))
        found.append(wording.Difference("Rides", was, now))
    return found
