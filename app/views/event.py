"""The frame of an event's screen, and the panels around its answer."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from app.games.declare import Event, Game
from app.party.format import Entry, Part
from app.views.parts import action, reference_table, slot, steps, true_or_false


def layout(game: Game, event: Event) -> Node:
    rolls = any(field.roll for role in event.form.roles for field in role.tray)
    return h.form(".event", autocomplete="off", novalidate=True)[
        h.header(".event-title")[h.h1[f"{game.name}: {event.title}"], slot("escape")],
        slot("notices"),
        h.div(".results")[
            h.section(".answer", aria_label="Answer")[
                h.div(".answer-scroll", tabindex="0")[slot("answer")], slot("answer-buttons")
            ],
            h.section(".tray", aria_label="Dice")[
                slot("dice"),
                rolls and action("Roll", "roll", style="primary"),
                slot("apply"),
            ],
            h.div(".details")[slot("offer"), slot("working"), slot("odds"), slot("curve")],
        ],
        h.div(".inputs")[slot("who"), slot("shared"), slot("people"), slot("more")],
        h.section(".event-tables", aria_label="Tables")[[reference_table(t) for t in event.tables]],
    ]


def answer_buttons(*, has_results: bool, working_open: bool, has_odds: bool) -> Node:
    return [
        has_results
        and action("Working", "fold", "working", aria_expanded=true_or_false(working_open)),
        has_odds and action("Odds", "reveal", "odds"),
        has_results and action("Copy", "copy_result"),
        action("Share", "share", "link", "full-app"),
    ]


def parts_view(parts: Sequence[Part]) -> Node:
    return [
        [
            part["name"] and h.h3[part["name"], h.small[part["summary"]]],
            steps(part["working"]) if part["working"] else None,
        ]
        for part in parts
    ]


def working_view(parts: Sequence[Part]) -> Node:
    return h.section(".panel")[h.h2["Working"], parts_view(parts)]


def curve_panel(content: Node) -> Node:
    opener = action(
        "How far can I fall?", "fold", "curve", aria_expanded=true_or_false(bool(content))
    )
    return h.section(".panel.opens")[h.h2[opener], content]


def applied_view(entry: Entry, *, has_turns: bool) -> Node:
    """The latest log entry, above the state that it left."""
    summaries = "; ".join(f"{p['name']}: {p['summary']}" for p in entry["parts"] if p["name"])
    return h.div(".applied")[
        h.p[h.b["Logged: ", entry["title"]], " ", h.span[summaries]],
        action("Undo", "undo"),
        has_turns and action("Next turn", "next_turn", style="primary"),
    ]
