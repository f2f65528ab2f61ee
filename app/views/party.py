"""The party's screen: its members, the log, and moving it between devices."""

from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

import htpy as h
from htpy import Node
from markupsafe import Markup

from app.forms.fields import Row
from app.games.declare import Offer, Sheet
from app.links import edit_link
from app.party.changes import offer_key
from app.party.format import Entry, sheet_of
from app.party.history import MAX_STEPS
from app.views.answer import card_view
from app.views.event import parts_view
from app.views.fields import note
from app.views.parts import action, html, slot, true_or_false

PASTED = "pasted"


def layout() -> Node:
    return [
        h.div(".toolbar")[h.h1["Party"], slot("party-buttons")],
        slot("notices"),
        h.div(".party")[
            slot("members"),
            h.div[
                h.section(".panel")[h.h2["Log"], slot("log")],
                h.section(".panel")[h.h2["Back up or move"], _transfer(), slot("set-aside")],
            ],
        ],
    ]


def _transfer() -> Node:
    return [
        h.p(".help")[
            "The party is saved in this browser only. An import replaces it, with the rulings "
            "and units; Undo brings them back."
        ],
        h.div(".buttons")[
            action("Export", "export"),
            h.label(".button")[
                "Import a file", h.input(".unseen", type="file", accept=".json,.txt")
            ],
        ],
        h.div(".field.wide", id=f"field-{PASTED}")[
            h.label(for_=f"input-{PASTED}")["Or paste an export"],
            h.textarea(
                id=f"input-{PASTED}", name=PASTED, rows=2, aria_describedby=f"note-{PASTED}"
            ),
            note(PASTED),
        ],
        action("Import the text", "import_pasted"),
    ]


def buttons(*, can_undo: bool, can_redo: bool) -> Node:
    return [
        action("Undo", "undo", disabled=not can_undo),
        action("Redo", "redo", disabled=not can_redo),
        action("Next turn", "next_turn", style="primary"),
    ]


def game_section(game_id: str, name: str, sheets: Mapping[str, Sheet], cards: list[Markup]) -> Node:
    adders = [
        h.a(
            ".button",
            href=edit_link(game_id, sheet_type, addition.values),
            aria_label=f"Add {name} {addition.label}",
        )[f"+ {addition.label.title()}"]
        for sheet_type, sheet in sheets.items()
        for addition in sheet.additions
    ]
    return h.section(".game", data_game=game_id)[
        h.h2[name], h.div(".members")[cards], h.div(".buttons")[adders]
    ]


def die_name(member_id: str) -> str:
    return f"die.{member_id}"


def _offer(offer: Offer, member_id: str) -> Node:
    label = [offer.label, " ", h.small[offer.help]]
    button = action(label, "offer", f"{member_id}:{offer_key(offer)}", "care")
    if not offer.dice:
        return button
    name = die_name(member_id)
    return h.div(".check", id=f"field-{name}")[
        button,
        h.input(
            name=name,
            inputmode="decimal",
            placeholder=f"real {str(offer.dice).removeprefix('1')}",
            aria_label=f"{offer.help}: your own die, or blank to have it rolled",
            aria_describedby=f"note-{name}",
        ),
        note(name),
    ]


@lru_cache(maxsize=256)
def member_view(
    row: Row, game_id: str, sheet_type: str, member_id: str, prefix: str, carrier: str
) -> Markup:
    sheet = sheet_of(game_id, sheet_type)
    name, offers = row.label, sheet.offers(row)
    care = [
        h.div(".care-row")[h.h4[about], [_offer(offer, member_id) for offer in each]]
        for about, each in groupby(offers, lambda offer: offer.about)
    ]
    link = edit_link(game_id, sheet_type, {"id": member_id})
    bleeds = sheet.turn is not None and sheet.turn(row) is not None
    return html(
        h.article(".member-card")[
            h.h3[name, h.small[sheet.describe(row), carrier and f" · carried by {carrier}"]],
            card_view(sheet.state(row), prefix),
            bool(care)
            and h.details(".fold", id=f"care-{member_id}", open=len(care) < 4)[
                h.summary["Treat or free"], care
            ],
            h.div(".buttons")[
                bleeds
                and action(
                    "Bleed once", "next_turn", member_id, "quiet", aria_label=f"Bleed once: {name}"
                ),
                h.a(".quiet", href=link, aria_label=f"Edit {name}")["Edit"],
                action(
                    "Duplicate", "duplicate", member_id, "quiet", aria_label=f"Duplicate {name}"
                ),
                action("Remove", "remove", member_id, "quiet", aria_label=f"Remove {name}"),
            ],
        ]
    )


def _entry(entry: Entry, is_open: bool) -> Node:
    time = h.small[entry["time"][:16].replace("T", " ")]
    opener = action(
        [entry["title"], " ", time], "entry", entry["id"], aria_expanded=true_or_false(is_open)
    )
    return h.li[
        opener, is_open and [parts_view(entry["parts"]), action("Copy", "copy_entry", entry["id"])]
    ]


def log_view(newest_first: Sequence[Entry], opened: Container[str], hidden: int) -> Node:
    return [
        h.ul(".log")[[_entry(entry, entry["id"] in opened) for entry in newest_first]],
        hidden > 0 and action(f"Show {hidden} older", "whole_log"),
        h.p(".help")[
            "" if newest_first else "Nothing has happened yet. ",
            f"The log and undo keep the last {MAX_STEPS} steps.",
        ],
    ]
