"""The top of an event's screen: its hazards, its fields, and who is in it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from app.campaigns.model import Hazard
from app.events import casting, hazards
from app.events.answer import Answer
from app.events.states import Applied, State, form_of
from app.formats.html import Html, Node, tag
from app.forms.kinds import NOTE, SIDES, TITLE
from app.games import load_game
from app.views import fields
from app.views.actions import Do
from app.views.fields import Form, ViewState
from app.views.parts import button, chip, opener, ruling_mark
from app.views.sentence import sentence

OPTIONS, PICKING, READY_MADE, CHANGING = "options", "picking", "ready-made", "changing"
MAX_SEATS_OFFERED = 3
MAX_UNFOLDED = 2


def setup_view(state: State, view_state: ViewState, *, embedded: bool) -> Html:
    answer = form_of(state)
    event, form = answer.event, Form(view_state, answer.shared.values, answer.states)
    game, is_open = load_game(answer.campaign.game), view_state.folds.get(OPTIONS, False)
    first, *others = event.shown
    seats = (
        [] if isinstance(state, Applied) else list(islice(_likely_seats(answer), MAX_SEATS_OFFERED))
    )
    folded = [field for section in event.folded for field in section.fields]
    summary = not is_open and fields.what_is_set(form, folded)
    return tag(
        "div.setup",
        tag("div.stack", not embedded and _hazards(answer, view_state), id="hazards"),
        fields.field_view(form, first, opener(event.folded_title, OPTIONS, is_open=is_open)),
        tag("div.stack", bool(others) and fields.fields_view(form, others), id="others"),
        tag(
            "div.stack",
            summary and tag("p.help", summary),
            is_open
            and tag(
                "div.panel",
                [fields.section_view(form, section) for section in event.folded],
                tag("p.section-title", "Our rulings, which a table can change"),
                tag(
                    "div.marks",
                    [
                        ruling_mark(r, r.label(form.values.rulings[r]))
                        for r in game.adjustable.values()
                    ],
                ),
            ),
            id=OPTIONS,
        ),
        tag(
            "div.stack",
            _picker(answer, view_state),
            bool(seats) and tag("div.chips.seats", seats),
            id="picker",
        ),
        id="setup",
    )


def _picker(answer: Answer, view_state: ViewState) -> Node:
    event, campaign = answer.event, answer.campaign
    eligible = casting.eligible(event, campaign)
    present = {each.id for each in answer.setup.people if each.id}
    by_side = {side: {m.id for m in eligible if m.side == side} for side in SIDES}
    groups: dict[str, tuple[str, set[str]]] = {
        side: (SIDES[side], ids) for side, ids in by_side.items() if ids and len(eligible) > 1
    }
    has_room = not present or any(each.is_blank for each in answer.setup.people)
    is_open = not groups or event.one_at_a_time or view_state.folds.get(PICKING, has_room)
    if len(groups) > 1 and is_open and not event.one_at_a_time:
        groups[""] = ("Everyone", {member.id for member in eligible})
    sides = [
        chip(label, Do.PICK_SIDE, side, pressed=ids == present)
        for side, (label, ids) in groups.items()
    ]
    names = is_open and [chip(m.name, Do.PICK, m.id, pressed=m.id in present) for m in eligible]
    if event.one_at_a_time:
        lines: Node = tag("div.chips.names", names, sides)
    else:
        toggle = opener("Pick…", PICKING, is_open=is_open, style="chip")
        lines = [
            bool(sides) and tag("div.chips.sides", sides, toggle),
            is_open and tag("div.chips.names", names),
        ]
    return bool(eligible) and tag("div.picker", lines, role="group", aria_label="Who")


def _likely_seats(answer: Answer) -> Iterator[Html]:
    if not answer.event.carried:
        return
    afoot = [each for each in answer.people if not each.person.rides]
    mounts = [each for each in afoot if each.role.sheet.carries(each.sheet.values)]
    for each in afoot:
        if not each.role.sheet.carries(each.sheet.values):
            for mount in mounts:
                yield button(
                    f"Seat {each.label} on {mount.label}",
                    Do.SEAT,
                    f"{each.person.key} {mount.person.key}",
                    "chip",
                )


def heading(answer: Answer, title: str, full_app: str) -> Html:
    """It shows only in an embed, where `full_app` is the address of the same event outside it."""
    link = full_app and tag(
        "a.pill", "Open ↗", href=full_app, data_do=Do.OPEN_TAB, aria_label="Open in Hard Landing"
    )
    own = answer.shared.values[TITLE] or (full_app and answer.scene.title)
    return tag("div.event-title", tag("h1", own or title), link, id="event-title")


def card_view(state: State, view_state: ViewState) -> Html:
    """For an embed: one sentence, with the form behind it."""
    answer = form_of(state)
    is_open = (
        view_state.folds.get(CHANGING, False) or answer.shared.refused or not answer.scene.title
    )
    line = tag(
        "div.card-line",
        tag("p", answer.scene.title and sentence(answer)),
        opener("Change", CHANGING, is_open=bool(is_open)),
    )
    return tag(
        "div.stack", line, bool(is_open) and setup_view(state, view_state, embedded=True), id="card"
    )


def _hazards(answer: Answer, view_state: ViewState) -> Node:
    event, campaign, title = answer.event, answer.campaign, answer.shared.values[TITLE]
    saved, ready, own = (
        hazards.saved(event, campaign),
        hazards.ready_made(event, campaign, answer.setup.texts),
        hazards.of(answer).texts,
    )

    def chips(each: Sequence[Hazard]) -> list[Html]:
        return [
            chip(hazard.title, Do.USE_HAZARD, hazard.id, pressed=hazard.texts == own)
            for hazard in each
        ]

    folds, unfolded = len(ready) > MAX_UNFOLDED, view_state.folds.get(READY_MADE, False)
    is_saved, note = any(hazard.texts == own for hazard in saved), answer.shared.values[NOTE]
    named = (
        title
        and not is_saved
        and tag(
            "div.hazard",
            tag("p", tag("b", title), " ", note),
            all(hazard.texts != own for hazard in ready)
            and button("Save it", Do.NAME_HAZARD, style="quiet"),
            button("×", Do.UNTITLE, style="quiet", aria_label=f"Drop the title {title}"),
        )
    )
    return [
        bool(saved or ready)
        and tag(
            "div.chips.names.hazards",
            chips(saved),
            folds and opener("Ready-made hazards…", READY_MADE, is_open=unfolded, style="chip"),
            (unfolded or not folds) and chips(ready),
        ),
        named or (is_saved and note and tag("p.scene-notes", note)),
    ]
