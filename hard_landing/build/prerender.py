"""Screens drawn by the page's own Python, to show before that Python has loaded."""

import json
from collections.abc import Iterable
from random import Random

from app.games import GAMES, load_game
from app.session.session import Session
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


def accents() -> bytes:
    """Each game's colour, as CSS."""
    rules = (
        f'[data-game="{name}"] {{ --accent: {game.accent[0]}; --accent-dark: {game.accent[1]}; }}'
        for name, game in GAMES.items()
    )
    return "\n".join(rules).encode()
