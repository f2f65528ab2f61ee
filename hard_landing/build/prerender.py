"""Each screen's HTML, drawn by the page's own Python, to show before that Python has loaded."""

from random import Random

import htpy as h
from markupsafe import Markup

from app.games import GAMES, load_game
from app.screens.base import Keyed
from app.session import Session
from app.views.parts import html, slot
from hard_landing.build.headless import HeadlessBrowser

# The regions that need no answer and no saved party. Python keeps these as it finds them.
FORM_REGIONS = ("shared", "people", "more", "dice", "apply")


def _template(route: str) -> h.Node:
    session = Session(HeadlessBrowser(), Random(0))
    session.open(f"#{route}")
    keyed = {name: each for name, each in session.regions().items() if isinstance(each, Keyed)}
    page = str(html(keyed["screen"].render()))
    for name in keyed.keys() & FORM_REGIONS:
        filled = h.div(id=name, data_key=keyed[name].key)[keyed[name].render()]
        page = page.replace(html(slot(name)), html(filled))
    return h.template(data_route=route)[Markup(page)]


def templates() -> str:
    routes = [
        f"/{game}/{screen}"
        for game in GAMES
        for screen in (*load_game(game).events, "tables", "rulings")
    ]
    return html([_template(route) for route in (*routes, "/party", "/settings")])
