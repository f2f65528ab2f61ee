"""Screens drawn by the page's own Python, to show before that Python has loaded."""

import json
from collections.abc import Iterable
from random import Random

from app.events import reader
from app.formats.cards import PLACE
from app.formats.html import Html
from app.formats.links import Link
from app.games import GAMES, load_game
from app.games.declare import Event
from app.screens.card import card_view, place_view
from app.session.session import Session
from app.views import shell
from app.views.scenery import every_name, scenery
from app.views.stage import stage_before_python
from hard_landing.build.headless import HeadlessBrowser
from hard_landing.files import Files


def _drawn(routes: Iterable[str]) -> bytes:
    screens = {}
    for route in routes:
        session = Session(HeadlessBrowser(), Random(0))
        session.open(f"#{route}")
        drawing = session.draw()
        screens[route] = {"head": drawing.head, "main": drawing.main}
    return json.dumps(screens, ensure_ascii=False).encode()


def screens() -> Files:
    """A file for the front door and one for each game, named by the first part of their routes."""
    return {"games.screens.json": _drawn(["/games"])} | {
        f"{game_id}.screens.json": _drawn(
            f"/{game_id}/{screen}"
            for screen in (*(event.id for event in load_game(game_id).events), "rules")
        )
        for game_id in GAMES
    }


def _personal(event: Event) -> list[str]:
    """The names that put a reader or a die in a link to this event."""
    role = reader.readers_role(event)
    return [
        *(role.link_prefix + name for name in role.fields),
        *(field.name for field in event.dice),
    ]


def _stand_in(main: Html, bar: shell.Bar) -> dict[str, object]:
    return {"main": shell.page(None, main, None), "bar": shell.bar_view(bar, ""), "personal": []}


def _event_stand_in(game_id: str, event: Event) -> dict[str, object]:
    first = event.shown[0]
    blank, usual = (
        reader.first_answer(event, Link("", values), game_id)
        for values in ({}, {first.name: first.options[-1].value})
    )
    return _stand_in(card_view.card_before_python(blank), card_view.bar_before_python(game_id)) | {
        "personal": _personal(event),
        "longNote": card_view.LONG_NOTE,
        "boxes": reader.control_names(usual),  # For a link that Share did not write.
    }


def _stand_ins(game_id: str) -> bytes:
    drawn = {event.id: _event_stand_in(game_id, event) for event in load_game(game_id).events}
    drawn[PLACE] = _stand_in(place_view.card_before_python(), place_view.bar(game_id))
    stand_ins = {f"/{game_id}/{name}": each for name, each in drawn.items()}
    return json.dumps(stand_ins, ensure_ascii=False).encode()


def cards() -> Files:
    """For each game, its cards without their words, which static/card.js takes from the link."""
    return {f"{game_id}.cards.json": _stand_ins(game_id) for game_id in GAMES}


def stages() -> Files:
    """The stage with no words, every picture, and the name of each event's plain one."""
    plain = {f"/{each}/{e.id}": e.picture for each in GAMES for e in load_game(each).events}
    scenes = {name: scenery(name) for name in every_name()}
    return {
        "stage.json": json.dumps(
            {"stage": stage_before_python(), "scenes": scenes, "plain": plain}
        ).encode()
    }


def accents() -> bytes:
    """Each game's colour, as CSS."""
    rules = (
        f'[data-game="{name}"] {{ --accent: {game.accent[0]}; --accent-dark: {game.accent[1]}; }}'
        for name, game in GAMES.items()
    )
    return "\n".join(rules).encode()
