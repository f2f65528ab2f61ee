"""Screens drawn by the page's own Python, to show before that Python has loaded."""

import json
import re
from random import Random

from app.campaigns.model import UNITS, Campaign
from app.events import reader
from app.formats.cards import PLACE
from app.formats.html import Html
from app.formats.links import Link, write_link
from app.forms.fields import Texts
from app.games import GAMES, load_game
from app.games.declare import Event
from app.games.site import Site
from app.screens.answer import AnswerScreen
from app.screens.card import card_view, place_view
from app.session.session import Session
from app.views import shell
from app.views.scenery import every_name, scenery
from app.views.stage import stage_before_python
from hard_landing.build.headless import HeadlessBrowser
from hard_landing.files import Files

_FOLLOWS_THE_ANSWER = ("stage-picture", "said", "stage-foot", "bar-buttons")
"""The ids of the elements whose insides a tap on a chip changes."""
_BENEATH_A_FORM, _BENEATH_A_CARD = ("what-ifs", "links", "marks"), ("card-rest",)


def _opened(site: Site, link: str) -> Session:
    """Open a link as a stranger would."""
    browser = HeadlessBrowser()
    browser.site = site
    session = Session(browser, Random(0))
    session.open(link)
    return session


def strangers_campaign(site: Site, game_id: str) -> Campaign:
    """Return the blank campaign that someone new to this site starts with."""
    return _opened(site, f"#/{game_id}").context.campaign


def _as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def _inside(page: str, element_id: str) -> str | None:
    """Return the HTML inside the `div` with this id, or None if the page has none."""
    if not (opening := re.search(rf'<div[^>]* id="{element_id}"[^>]*>', page)):
        return None
    depth = 1
    for each in re.finditer("</?div", page[opening.end() :]):
        depth += -1 if each[0] == "</div" else 1
        if not depth:
            return page[opening.end() :][: each.start()]
    raise ValueError(f"{element_id} is not closed")


def _first_answers(site: Site, link: str) -> dict[str, object]:
    """Draw what changes when a stranger taps each of the first field's chips, by its value."""
    answers: dict[str, object] = {}
    blank = _opened(site, link)
    assert isinstance(blank.screen, AnswerScreen)
    field = blank.screen.event.shown[0]
    for option in (blank.context.campaign.metric and field.metric_options) or field.options:
        session = _opened(site, link)
        session.type(field.name, option.value)
        page = "".join(session.draw())
        classes = re.search(r'class="(stage [^"]*)"', page)
        assert classes
        beneath = _BENEATH_A_CARD if session.context.embedded else _BENEATH_A_FORM
        insides = {each: _inside(page, each) for each in (*_FOLLOWS_THE_ANSWER, *beneath)}
        answers[option.value] = {"classes": classes[1], "insides": insides}
    return answers


def _screen(site: Site, route: str) -> dict[str, object]:
    drawing = _opened(site, f"#{route}").draw()
    return {"head": drawing.head, "main": drawing.main}


def screens(site: Site) -> Files:
    """Return a file for the front door, and for each game one of its forms and one of its rules."""
    files = {"games.screens.json": _as_json({"/games": _screen(site, "/games")})}
    for game_id in GAMES:
        routes = (f"/{game_id}/{event.id}" for event in load_game(game_id).events)
        forms = {r: _screen(site, r) | {"answers": _first_answers(site, f"#{r}")} for r in routes}
        rules = f"/{game_id}/rules"
        files[f"{game_id}.screens.json"] = _as_json(forms)
        files[f"{game_id}.rules.json"] = _as_json({rules: _screen(site, rules)})
    return files


def _calculators(site: Site, game_id: str) -> bytes:
    """Draw each event's calculator card, for each table whose cards are likely to be asked for.

    Those are a table with the usual settings, a metric one, and this site's own.
    """
    tables: list[Texts] = [{}, {UNITS: "metric"}, strangers_campaign(site, game_id).settings]
    drawn: dict[str, dict[str, object]] = {}
    for event in load_game(game_id).events:
        route = f"/{game_id}/{event.id}"
        for settings in tables if event.question else ():
            link = write_link(route, {**settings, "embed": "yes"})
            drawing = _opened(site, link).draw()
            # As static/card.js names a link's settings.
            name = "&".join(sorted(f"{name}={text}" for name, text in settings.items()))
            card = {"main": drawing.main, "bar": drawing.bar, "answers": _first_answers(site, link)}
            drawn.setdefault(route, {})[name] = card
    return _as_json(drawn)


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
        "settings": [UNITS, *load_game(game_id).settings],
        "personal": _personal(event),
        "longNote": card_view.LONG_NOTE,
        "boxes": reader.control_names(usual),  # For a link that Share did not write.
    }


def _stand_ins(game_id: str) -> bytes:
    drawn = {event.id: _event_stand_in(game_id, event) for event in load_game(game_id).events}
    drawn[PLACE] = _stand_in(place_view.card_before_python(), place_view.bar(game_id))
    stand_ins = {f"/{game_id}/{name}": each for name, each in drawn.items()}
    return _as_json(stand_ins)


def cards(site: Site) -> Files:
    """Return each game's calculators, and its other cards without the words that a link gives."""
    files = {f"{game_id}.cards.json": _stand_ins(game_id) for game_id in GAMES}
    return files | {f"{each}.calculators.json": _calculators(site, each) for each in GAMES}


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
