"""What the app rolled goes together, and what was typed stays."""

from itertools import count

import pytest

from tests.driver import App
from tests.examples import BODY

FALL = f"#/nyra/fall?height=30&{BODY}"


def faces(app):
    return app.value("locations"), app.value("locations:2")


def test_a_new_height_sets_aside_the_locations_with_the_damage():
    app = App(f"{FALL}&roll=4+5+6&locations=3,5&rolled=roll,locations").tap("100 ft")
    assert app.results == App(f"#/nyra/fall?height=100&{BODY}").results
    assert faces(app) == ("", "") and "locations" not in app.link
    assert faces(app.tap("30 ft")) == ("3", "5")
    assert faces(app.tap("100 ft").type("roll", 50)) == ("", "")


def test_a_face_that_was_typed_outlasts_a_new_height():
    app = App(FALL).type("locations", 3).tap("Roll", "100 ft")
    assert faces(app) == ("3", "")


def test_new_dice_for_everyone_set_aside_each_ones_rolled_save():
    app = App("#/5e/crush?dice=4d10&dc=15&max_hp=30&2.max_hp=30&2.save_roll=7").tap("Roll", "10d10")
    assert (app.value("save_roll"), app.value("2.save_roll")) == ("", "7")


@pytest.mark.parametrize("typed_first", [True, False])
def test_roll_again_rolls_the_other_location(typed_first):
    app = App(FALL, seed=1)
    if typed_first:
        app.type("locations", 3).tap("Roll")
    else:
        app.tap("Roll").type("locations", "").type("locations", 3)
    pairs = {faces(app.tap("Roll again")) for _ in range(40)}
    assert pairs == {("3", str(face)) for face in range(1, 7)}


def test_a_roll_that_comes_out_the_same_says_so():
    app = App("#/5e/fall?height=10", seed=1).tap("Roll")
    for rolls in count(2):
        before = app.value("roll")
        is_same = app.tap("Roll again").value("roll") == before
        assert ("came out the same" in app.toast, app.session.context.throws) == (is_same, rolls)
        if is_same:
            break
