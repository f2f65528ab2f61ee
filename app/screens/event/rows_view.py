"""Draws the rows of an event's roster, ticked or not."""

from collections.abc import Iterator

from app.calculator.budget import keys_within_budget
from app.calculator.member import Member
from app.events import participants, recorded
from app.formats.html import Html, Node, tag
from app.forms.kinds import NAME, Side
from app.games.outcomes import Verdict
from app.screens.event import open_row_view, person_view
from app.screens.event.page import (
    EventPage,
    opened_keys,
    people_shown,
)
from app.screens.roster import row_view
from app.views import rows


def _unticked_row(page: EventPage, member: Member, tick: Node) -> Html:
    """Draw the row of someone who is listed, but is not in the event."""
    if member.id in page.answer.campaign.by_id:
        return row_view.member_row(page.roster, member, event_id=page.answer.event.id, tick=tick)
    name, is_open = _name_or_someone(member), page.roster.open_row == member.id
    body = is_open and tag("div.links", open_row_view.remove_button(page, member.id, name))
    verdict = Verdict("", "Not in this event")
    return rows.row(member.id, name, verdict, None, is_open=is_open, tick=tick, body=body)


def _name_or_someone(member: Member) -> str:
    """Return the member's name, or "Someone" if their sheet has no name."""
    return member.name if NAME.name in member.sheet else "Someone"


def rows_by_side(page: EventPage, members: list[Member]) -> Iterator[tuple[Side, Html]]:
    """Draw each row of the roster, and yield it with the side that it belongs to."""
    answer, campaign, roster = page.answer, page.answer.campaign, page.roster
    people = {each.person.id: each for each in people_shown(answer)}
    afforded = keys_within_budget(answer.people, opened_keys(answer, roster.open_row))
    changed = recorded.changed_since(campaign, answer.entry) if answer.entry else set()
    pickable_ids = {
        m.id for m in participants.pickable_members(answer.event, page.next_blow.setup, campaign)
    }
    types = {role.sheet.type for role in answer.event.roles}
    has_ticks = not page.phase.is_players_result
    for member in members:
        if each := people.get(member.id):
            tick = rows.tick(each.label, page.screen.pick, member.id, checked=True)
            row = person_view.person_row(
                page,
                each,
                tick=has_ticks and tick,
                has_odds=each.person.key in afforded,
                is_outdated=member.id in changed,
            )
            yield member.side, row
        elif has_ticks:
            disabled = member.id not in pickable_ids
            why = "cannot be in this event" if member.type not in types else "cannot be picked"
            label = f"{_name_or_someone(member)} {why}" if disabled else _name_or_someone(member)
            tick = rows.tick(label, page.screen.pick, member.id, checked=False, disabled=disabled)
            yield member.side, _unticked_row(page, member, tick)
