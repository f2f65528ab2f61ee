"""The roster in an event: every member with a tick, then whoever is typed in by hand."""

from collections.abc import Iterator

from app.campaigns.model import Member
from app.events import casting, recorded, seating
from app.events.budget import within_budget
from app.events.setup import Person
from app.formats.html import Html, Node, aria, tag
from app.forms.kinds import NAME, SIDE, SIDES, Side
from app.games import load_game
from app.games.outcomes import Verdict
from app.screens.event import open_row_view, person_view
from app.screens.event.frame import Frame, guest_row, opened_keys, people_shown, row_of
from app.screens.roster import row_view
from app.views import rows
from app.views.parts import button


def is_alone(frame: Frame) -> bool:
    """With no campaign, one person is simply shown open."""
    answer = frame.answer
    return not (answer.campaign.members or frame.model.setup.benched) and len(answer.people) == 1


def has_headings(frame: Frame) -> bool:
    return not (frame.answer.event.one_at_a_time or is_alone(frame) or frame.model.is_a_players)


def has_turns(frame: Frame) -> bool:
    campaign = frame.answer.campaign
    return load_game(campaign.game).has_turns and bool(campaign.members)


def adder(frame: Frame, side: Side = "party") -> Html:
    event = frame.answer.event
    is_a_person = event.needs_someone and seating.riders_can_lead(event)
    label = f"+ {'Someone' if is_a_person else event.role.noun}"
    named = f"{label}: {side}" if side == "foes" else None
    return button(label, frame.screen.add_person, side, "quiet", aria_label=named)


def _is_picked(frame: Frame, side: Side) -> bool | None:
    blow = frame.next_blow
    return casting.has_all_of(blow.event, blow.setup, blow.campaign, side)


def sides(frame: Frame) -> Node:
    """For an event with no headings."""
    return [
        button(label, frame.screen.pick_side, side, "chip", aria_pressed=aria(picked))
        for side, label in SIDES.items()
        if (picked := _is_picked(frame, side)) is not None
    ]


def _heading(frame: Frame, side: Side, *, is_first: bool) -> Html:
    picked = _is_picked(frame, side)
    tick = rows.tick(
        SIDES[side], frame.screen.pick_side, side, checked=bool(picked), disabled=picked is None
    )
    return tag(
        "div.heading",
        tag("h2", tag("label", tick, SIDES[side])),
        adder(frame, side),
        is_first and has_turns(frame) and row_view.next_turn_button(frame.roster),
    )


def _benched_row(frame: Frame, guest: Person) -> Html:
    key, name = guest_row(guest.key), (guest.sheet or {}).get(NAME.name, "").strip() or "Someone"
    is_open = frame.roster.open_row == key
    return rows.row(
        key,
        name,
        Verdict("", "Not in this event"),
        None,
        is_open=is_open,
        tick=rows.tick(name, frame.screen.pick_guest, guest.key, checked=False),
        body=is_open and tag("div.links", open_row_view.remove_button(frame, guest.key, name)),
    )


def _rows(frame: Frame) -> Iterator[tuple[Side, Html]]:
    answer, campaign, roster = frame.answer, frame.answer.campaign, frame.roster
    people = {row_of(each, campaign): each for each in people_shown(answer)}
    afforded = within_budget(answer.people, opened_keys(answer, roster.open_row))
    changed = recorded.changed_since(campaign, answer.entry) if answer.entry else set()
    able = {member.id for member in casting.eligible(answer.event, campaign)}
    types = {role.sheet.type for role in answer.event.roles}
    has_ticks = not (frame.model.is_a_players or is_alone(frame))

    def in_event(key: str, tick: Node) -> Html:
        each = people[key]
        return person_view.person_row(
            frame,
            each,
            tick=has_ticks and tick,
            can_close=not is_alone(frame),
            has_odds=each.person.key in afforded,
            is_outdated=each.person.id in changed,
        )

    def of_member(member: Member) -> Html:
        is_in = member.id in people
        disabled = not is_in and member.id not in able
        why = "cannot be in this event" if member.type not in types else "cannot be picked"
        label = f"{member.name} {why}" if disabled else member.name
        tick = rows.tick(label, frame.screen.pick, member.id, checked=is_in, disabled=disabled)
        if is_in:
            return in_event(member.id, tick)
        return row_view.member_row(roster, member, back=answer.event.id, tick=tick)

    for member in campaign.members:
        if has_ticks or member.id in people:
            yield member.side, of_member(member)
    guests: dict[str, tuple[Person, Side, Html]] = {}
    for key, each in people.items():
        if key not in campaign.by_id:
            tick = rows.tick(each.label, frame.screen.pick_guest, each.person.key, checked=True)
            guests[each.person.key] = (each.person, each.side, in_event(key, tick))
    for guest in frame.model.setup.benched:
        if not guest.is_member and guest.key not in guests:
            guests[guest.key] = (guest, guest.side, _benched_row(frame, guest))
    # Those who will join come first, since Apply puts them straight after the members.
    for _, side, row in sorted(guests.values(), key=lambda g: (g[0].is_kept_out, int(g[0].key))):
        yield side, row


def roster_view(frame: Frame) -> Html:
    by_side: dict[Side, list[Html]] = {side: [] for side in SIDES}
    for side, row in _rows(frame):
        by_side[side].append(row)
    shown = [side for side, each in by_side.items() if each] or [SIDE.default]
    headings = has_headings(frame)
    lists = [
        tag(
            "section.side",
            headings and _heading(frame, side, is_first=side == shown[0]),
            tag("ul.rows", by_side[side], id=f"rows-{side}", aria_label=SIDES[side]),
            id=f"side-{side}",
        )
        for side in shown
    ]
    return tag("div", lists, classes="" if headings else "joined", id="people")
