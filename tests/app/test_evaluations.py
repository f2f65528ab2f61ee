"""An input or a tap works the event out once, however many views draw it."""

import pytest

from app.games import load_game
from tests.driver import App


@pytest.fixture
def evaluations(monkeypatch):
    event, calls = load_game("5e").event("fall"), []
    resolve = event.resolve
    monkeypatch.setitem(vars(event), "resolve", lambda cast: calls.append(cast) or resolve(cast))
    return calls


def test_each_input_and_tap_is_one_evaluation(evaluations):
    app = App()
    app.add("5e/character?name=Ada&max_hp=90&count=2")
    moves = {
        "opening": lambda: app.tap("Fall"),
        "an input": lambda: app.type("height", 30),
        "a chip": lambda: app.tap("40 ft"),
        "a tick": lambda: app.tick("Ada 1"),
        "a side": lambda: app.tick("Party"),
        "Roll": lambda: app.tap("Roll"),
        "Apply": lambda: app.tap("Apply"),
        "Undo": lambda: app.tap("Undo"),
        "Redo": lambda: app.tap("Redo"),
        "the next Roll": lambda: app.tap("Roll"),
        "Hurt": lambda: app.open_row("Ada 1").type("amount", 1).tap("Hurt"),
        "a setting": lambda: app.tap("Options").type("edition", "2014"),
    }
    counts = {}
    for name, move in moves.items():
        evaluations.clear()
        move()
        counts[name] = len(evaluations)
    assert counts == dict.fromkeys(moves, 1)


def test_odds_are_worked_out_once_however_many_views_ask():
    app = App("#/nyra/fall?height=30&con=6&str=5")
    forecast = app.session.screen.answer.people[0].outcome.forecast
    assert forecast.chances() is forecast.chances()
