"""Screens drawn by the page's own Python, to show before that Python has loaded."""

from random import Random

from app.games import GAMES, load_game
from app.html import Html, html, tag
from app.session import Session
from hard_landing.build.headless import HeadlessBrowser


def _template(route: str) -> Html:
    session = Session(HeadlessBrowser(), Random(0))
    session.open(f"#{route}")
    regions = [
        tag("div", content, data_region=name) for name, content in session.draw()._asdict().items()
    ]
    game_id = session.context.game_id if session.screen.in_game else ""
    return tag("template", regions, data_route=route, data_game=game_id)


def templates() -> str:
    routes = [
        f"/{game_id}/{screen}"
        for game_id in GAMES
        for screen in (*(event.id for event in load_game(game_id).events), "rules")
    ]
    return html(map(_template, ("/games", *routes)))


def accents() -> bytes:
    """Each game's colour, as CSS."""
    rules = (
        f'[data-game="{name}"] {{ --accent: {game.accent[0]}; --accent-dark: {game.accent[1]}; }}'
        for name, game in GAMES.items()
    )
    return "\n".join(rules).encode()
