"""What surrounds every screen: navigation, banners and the footer."""

import htpy as h
from htpy import Node

from app.games import GAMES
from app.games.declare import Game
from app.party.store import Problem
from app.views.parts import action, notice

# A die, its pips, and the ground that it cracks.
_LOGO = (
    "M4.6 6.2 14.4 2.1l4.1 9.8-9.8 4.1z"
    "M8.4 6.9a1.2 1.2 0 1 0 .01 0zm3.15.95a1.2 1.2 0 1 0 .01 0zm3.15.95a1.2 1.2 0 1 0 .01 0z"
    "M0 19h6l2.7 2.5L11.5 19H24v4H0zM0 12l5 4.5-4.5.5zm21 2-7 3h7.5z"
)
_SLIDERS = "M3 6h18M3 12h18M3 18h18M8 3v6m8 0v6m-6 0v6"
_NOT_SAVING = {
    "denied": "This browser does not allow storage here.",
    "full": "This browser's storage is full.",
    "diverged": "Another tab saved while this one could not, so this tab keeps its own copy.",
    "damaged": "The saved party is damaged, and has been left untouched.",
    "newer": "The saved party has been left untouched. Update the app to open it.",
}


def _tab(route: str, label: Node, current: bool, **more: h.Attribute) -> Node:
    return h.a(href=f"#{route}", aria_current="page" if current else None, **more)[label]


def _icon(path: str) -> Node:
    return h.svg(viewBox="0 0 24 24", aria_hidden="true")[h.path(d=path)]


def page(route: str, game: Game | None, content: Node) -> Node:
    top = route.split("/")[1]
    titles = {name: event.title for name, event in game.events.items()} if game else {}
    titles |= {"tables": "Tables", "rulings": "Rulings"}
    return h.div(".page", data_game=top if top in GAMES else None)[
        h.header(".top")[
            h.p(".brand")[_icon(_LOGO), h.span["Hard Landing"]],
            h.nav(aria_label="Games")[
                [_tab(f"/{each}", name, each == top) for each, name in GAMES.items()],
                _tab("/party", "Party", top == "party"),
                _tab("/settings", _icon(_SLIDERS), top == "settings", aria_label="Settings"),
            ],
        ],
        game
        and h.nav(".tabs", aria_label=game.name)[
            [
                _tab(f"/{top}/{each}", title, route == f"/{top}/{each}")
                for each, title in titles.items()
            ]
        ],
        h.main[h.div(id="banners", role="status"), content],
        h.footer[
            h.p[
                "Hard Landing is unofficial. ",
                game and [game.credit, " "],
                game
                and [
                    [h.a(href=to, target="_blank", rel="noreferrer")[title], " "]
                    for title, to in game.links.items()
                ],
            ],
            h.div(id="offline"),
        ],
    ]


def storage_banner(problem: Problem, reason: str) -> Node:
    if not problem:
        return None
    kept = problem in ("damaged", "newer")
    return notice(
        f"Not saving. {_NOT_SAVING[problem]} {reason if kept else ''} "
        "Changes last only until this page closes.",
        kept and action("Download what was saved", "download_stored"),
        problem == "damaged" and action("Set it aside and save again", "set_aside"),
        action("Export this party", "export"),
        urgent=True,
    )


def update_banner() -> Node:
    return notice("A new version has been downloaded.", action("Update now", "update"))
