"""Draws an event's roster: every member with a checkbox, then anyone who was typed in."""

from app.calculator.member import Member
from app.events import participants, seating
from app.formats.html import Html, Node, aria, tag
from app.forms.kinds import SIDE, SIDES, Side
from app.games import load_game
from app.screens.event.page import (
    EventPage,
    members_beside_stage,
    members_listed,
)
from app.screens.roster.forms import next_turn_button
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
        is_first and has_turns(page) and next_turn_button(page.roster),
    )


def _members_with_rows(page: EventPage) -> list[Member]:
    """List the members who get a row. Under a stage that shows a member, only they do."""
    answer, each = page.answer, page.staged_person
    if not page.is_solo:
        return members_listed(answer, page.next_blow)
    if each and each.person.id in answer.campaign.by_id:
        return [answer.campaign.by_id[each.person.id]] if page.is_a_member(each) else []
    return members_beside_stage(answer, page.next_blow)


def roster_view(page: EventPage) -> Html:
    """Draw the list of everyone who is or could be in the event, grouped by side."""
    by_side: dict[Side, list[Html]] = {side: [] for side in SIDES}
    if members := _members_with_rows(page):
        from app.screens.event.rows_view import rows_by_side

        for side, row in rows_by_side(page, members):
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
