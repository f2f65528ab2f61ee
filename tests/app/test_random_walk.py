"""A seeded walk through whatever the page offers, holding to what must always be true."""

from dataclasses import replace
from random import Random

import pytest
from app.events.states import Applied

from app.campaigns import history
from app.games import GAMES, load_game
from app.screens.event.screen import EventScreen
from tests.driver import App, Page

LEAST_STEPS, MOST_STEPS = 150, 1000  # It goes on until something has been applied.
ORDINARY = ["1", "2", "3", "5", "6", "9", "14", "30", "2,5", "2d6+1"]
AWKWARD = [
    "",
    " ",
    "0",
    "-1",
    "10000",
    "0.001",
    "1/3",
    "12 m",
    "pass",
    "d6-d8",
    "<b>&amp;",
    "0/0/0",
]
# These need a browser, or leave the walk with nothing to do.
AVOIDED = ("destroy", "download", "update")


def in_reach(app):
    page = Page(app.session.draw().dialog) if app.session.context.dialog else app.page
    return [each for each in page.elements if each["tag"] in ("input", "select") and "name" in each]


def type_something(app, random):
    if not (fields := in_reach(app)):
        return
    wanting = [
        e for e in fields if "aria-invalid" in e or (e.get("type") == "text" and not e["value"])
    ]
    field = random.choice(wanting if wanting and random.random() < 0.6 else fields)
    if field.get("type") in ("radio", "checkbox"):
        app.type(field["name"], field["value"])
    elif field["tag"] == "select":
        app.type(field["name"], app.session._panel.find(field["name"]).field.options[-1].value)
    else:
        app.type(field["name"], random.choice(ORDINARY if random.random() < 0.85 else AWKWARD))
        if field["name"] in app.refused and random.random() < 0.8:
            app.type(field["name"], "")
        app.leave(field["name"])


def step(app, random, game_id, visited):
    urgent = app.offers("Apply") or app.offers("Roll") or app.offers("Save")
    move = random.random()
    if urgent and move < 0.35:
        app.press(urgent[0])
    elif move < 0.62:
        type_something(app, random)
    elif move < 0.9:
        app.press(random.choice([e for e in app.controls() if e.get("data-do") not in AVOIDED]))
    elif move < 0.93:
        return App(app.link, app.browser.storage, app.browser.tab_storage, random.random())
    elif move < 0.96:
        app.open(random.choice(visited))
    else:
        app.open(f"#/{game_id}/{random.choice(load_game(game_id).events).id}")
    return app


def state_of(campaign):
    return replace(campaign, done=(), undone=())


def answer_shown(app):
    """Opening a row adds its fuller odds, so those are left out."""
    answer = app.session.screen.state.answer
    outcomes = [each.outcome for each in answer.people]
    return answer.scene.results, [each and (each.verdict, each.results) for each in outcomes]


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_a_random_walk(game_id, seed):
    random, app = Random(seed), App(f"#/{game_id}", seed=seed)
    visited, applied = [app.link], {}
    for taken in range(MOST_STEPS):
        if taken >= LEAST_STEPS and applied:
            break
        screen, before = app.session.screen, app.campaign
        shown = answer_shown(app) if isinstance(screen, EventScreen) else None
        app = step(app, random, game_id, visited)
        visited.append(app.link)

        assert App("", app.browser.storage).campaigns == app.campaigns
        ids = [each["id"] for each in app.page.elements if "id" in each]
        assert len(ids) == len(set(ids))

        after = app.campaign
        if after.id == before.id and after.done[:-1] == before.done != after.done:
            undone = history.undo(after, after.done[-1].entry.id)
            assert (state_of(undone), history.redo(undone)) == (state_of(before), after)
            if (
                after.done[-1].entry.link
                and not after.undone
                and screen is app.session.screen
                and shown
            ):
                applied.setdefault(after.done[-1].entry.id, shown)

        if isinstance(app.session.screen, EventScreen) and not app.session.context.dialog:
            state = app.session.screen.state
            if not any(each.is_gone for each in state.answer.people):
                assert answer_shown(App(app.shared_link())) == answer_shown(app)
            if isinstance(state, Applied) and state.entry.id in applied:
                assert answer_shown(app) == applied[state.entry.id]
    assert applied, "the walk never applied anything"
