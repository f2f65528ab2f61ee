"""Draws an event's roster: every member with a checkbox, then anyone who was typed in."""

from collections.abc import Iterator

from app.calculator.budget import keys_within_budget
from app.calculator.member import Member
from app.events import participants, recorded, seating
from app.formats.html import Html, Node, aria, tag
from app.forms.kinds import NAME, SIDE, SIDES, Side
from app.games import load_game
from app.games.outcomes import Verdict
from app.screens.event import open_row_view, person_view
from app.screens.event.page import (
    EventPage,
    members_beside_stage,
    members_listed,
    opened_keys,
    people_shown,
)
from app.screens.roster import row_view
from app.views import rows
from app.views.widgets import button


def has_headings(page: EventPage) -> bool:
    """Return whether the rows are grouped under headings for the party and the foes."""
    return not (page.answer.event.one_at_a_time or page.is_solo or page.phase.is_players_result)


def has_turns(page: EventPage) -> bool:
    """Return whether to offer Next turn: the game counts turns, and the campaign has members."""
    campaign = page.answer.campaign
    return load_game(campaign.game).has_turns and bool(campaign.members)


def add_button(page: EventPage, side: Side = "party") -> Html:
    """Draw the button that adds a blank person on this side to the event."""
    event = page.answer.event
    is_a_person = event.needs_someone and seating.riders_can_go_on_foot(event)
    label = f"+ {'Someone' if is_a_person else event.role.noun}"
    named = f"{label}: {side}" if side == "foes" else None
    return button(label, page.screen.add_person, side, "quiet", aria_label=named)


def _is_side_picked(page: EventPage, side: Side) -> bool | None:
    """Return whether all of a side is in the event, or None if it has nobody to pick."""
    blow = page.next_blow
    return participants.has_all_of(blow.event, blow.setup, blow.campaign, side)


def side_buttons(page: EventPage) -> Node:
    """Draw a button for each side that puts all of it in the event, or takes it out.

    They are for an event with no headings, whose checkboxes would otherwise do this.
    """
    return [
        button(label, page.screen.pick_side, side, "chip", aria_pressed=aria(picked))
        for side, label in SIDES.items()
        if (picked := _is_side_picked(page, side)) is not None
    ]


def _heading(page: EventPage, side: Side, *, is_first: bool) -> Html:
    """Draw a side's heading, with a checkbox for the whole side and a button to add someone.

    The first heading also has Next turn.
    """
    picked = _is_side_picked(page, side)
    tick = rows.tick(
        SIDES[side], page.screen.pick_side, side, checked=bool(picked), disabled=picked is None
    )
    return tag(
        "div.heading",
        tag("h2", tag("label", tick, SIDES[side])),
        add_button(page, side),
        is_first and has_turns(page) and row_view.next_turn_button(page.roster),
    )


def _unticked_row(page: EventPage, member: Member, tick: Node) -> Html:
    """Draw the row of someone who is listed, but is not in the event."""
    if member.id in page.answer.campaign.by_id:
        return row_view.member_row(page.roster, member, back=page.answer.event.id, tick=tick)
    name, is_open = _name_or_someone(member), page.roster.open_row == member.id
    body = is_open and tag("div.links", open_row_view.remove_button(page, member.id, name))
    verdict = Verdict("", "Not in this event")
    return rows.row(member.id, name, verdict, None, is_open=is_open, tick=tick, body=body)


def _name_or_someone(member: Member) -> str:
    return member.name if NAME.name in member.sheet else "Someone"


def _members_with_rows(page: EventPage) -> list[Member]:
    """List the members who get a row. Under a stage that shows a member, only they do."""
    answer, each = page.answer, page.staged_person
    if not page.is_solo:
        return members_listed(answer, page.next_blow)
    if each and each.person.id in answer.campaign.by_id:
        return [answer.campaign.by_id[each.person.id]] if page.is_a_member(each) else []
    return members_beside_stage(answer, page.next_blow)


def _rows(page: EventPage) -> Iterator[tuple[Side, Html]]:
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
    for member in _members_with_rows(page):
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


def roster_view(page: EventPage) -> Html:
    """Draw the list of everyone who is or could be in the event, grouped by side."""
    by_side: dict[Side, list[Html]] = {side: [] for side in SIDES}
    for side, row in _rows(page):
        by_side[side].append(row)
    shown = [side for side, each in by_side.items() if each] or [SIDE.default]
    headings = has_headings(page)
    lists = [
        tag(
            "section.side",
            headings and _heading(page, side, is_first=side == shown[0]),
            tag("ul.rows", by_side[side], id=f"rows-{side}", aria_label=SIDES[side]),
            id=f"side-{side}",
        )
        for side in shown
    ]
    return tag("div", lists, classes="" if headings or page.is_solo else "joined", id="people")
