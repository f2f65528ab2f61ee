"""However someone reaches 0 hit points or leaves it, the same things follow. Only Edit corrects."""

import pytest

from tests.app.test_hurt_and_heal import by_amount, party
from tests.examples import BODY

CHECKS = {"5e": "Death save", "pf2e": "Recovery check"}


def turn_boxes(app):
    return [e["name"] for e in app.page.elements if e.get("name", "").startswith("turn.")]


@pytest.mark.parametrize(("game", "after"), [("5e", "failures=1"), ("pf2e", "dying=3")])
def test_a_turn_taken_alone_ends_when_they_stop_dying(game, after):
    app = by_amount(party(game, "name=Ada&max_hp=20"), "Ada", 20)
    app.type(*turn_boxes(app), 12).tap(CHECKS[game])
    by_amount(by_amount(app, "Ada", 5, "Heal"), "Ada", 5)
    # In Pathfinder they are wounded by now, so they start at dying 2.
    app.type(*turn_boxes(app), 5).tap("Next turn").shows(after)


def test_a_turn_taken_alone_ends_when_they_stop_bleeding():
    app = party("nyra", f"name=Ada&{BODY}&head_before=8").tap("Treat Ada", "Bleed once", "Suture")
    by_amount(app.type("care.location", "left_arm"), "Ada", 12)
    app.tap("Next turn").shows("left_arm=13 serious")


@pytest.mark.parametrize("game", CHECKS)
def test_no_die_is_offered_for_a_turn_that_they_have_had(game):
    app = by_amount(party(game, "name=Ada&max_hp=20&diehard=yes"), "Ada", 20)
    assert not turn_boxes(app.type(*turn_boxes(app), 9).tap(CHECKS[game]))
    assert turn_boxes(app.sees("Has had this turn").tap("Next turn"))
