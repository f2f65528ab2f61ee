"""Nyra's two location dice have a box each, and one text in a link."""

from itertools import product

import pytest

from tests.app.test_odds_follow_the_dice import FRAIL, NYRA, counted, outcomes, told
from tests.driver import App
from tests.examples import BODY

FALL = f"#/nyra/fall?height=20&roll=10&{BODY}"
SECOND = "locations:2"


def test_each_box_takes_one_face():
    app = App(FALL).type("locations", 5)
    assert not app.refused and app.input("locations")["placeholder"] == "d6"
    app.shows("damage=10; left_leg=").type(SECOND, 6)
    app.shows("left_leg=10 slight; right_leg=10 slight; dead=no")
    assert "locations=5,6" in app.link


@pytest.mark.parametrize("box", ["locations", SECOND])
@pytest.mark.parametrize("other", ["", "1"])
def test_their_sum_is_never_taken_for_two_faces(box, other):
    app = App(FALL).type({"locations": SECOND, SECOND: "locations"}[box], other).type(box, 11)
    assert "not added up" in app.refused[box]
    assert not app.results and not app.offers("Apply")
    again = app.reloaded()
    assert again.value(box) == "11" and again.refused


def test_both_faces_typed_in_the_first_box_fill_both():
    app = App(FALL).type("locations", "2,").type("locations", "2,5")
    assert app.shows("chest=10 slight; left_leg=10 slight").value(SECOND) == "5"


@pytest.mark.parametrize("text", ["25", "2,5", "2 5"])
def test_a_link_gives_both_faces_as_one_value(text):
    app = App(f"{FALL}&locations={text}").shows("chest=10 slight; left_leg=10 slight")
    assert (app.value("locations"), app.value(SECOND)) == ("2", "5")
    app.type("locations", 3).shows("left_arm=10 slight; left_leg=10 slight; chest=0 unhurt")


@pytest.mark.parametrize("text", ["5", "7,1", "1,2,3", "_,_"])
def test_a_link_with_anything_else_is_refused(text):
    assert "locations" in App(f"{FALL}&locations={text}").refused


def test_a_face_that_was_typed_outlasts_roll_and_roll_again():
    app = App(f"#/nyra/fall?height=20&{BODY}").type(SECOND, 4).tap("Roll")
    for _ in range(5):
        assert app.offers("Apply") and app.value(SECOND) == "4"
        app.tap("Roll again")


@pytest.mark.parametrize("choice", ["twice", "once", "reroll"])
@pytest.mark.parametrize("half", ["1,_", "_,1", "_,5"])
def test_the_odds_take_one_face_as_given(choice, half):
    link = f"nyra/fall?height=10&roll=4&{FRAIL}&ruling.nyra.same_location={choice}"
    played = []
    for face, step in product(range(1, 7), range(5)):
        pair = half.replace("_", str(face))
        again = (face + step) % 6 + 1  # Each of the five other faces.
        played.append(outcomes(link, locations=pair, second_location=again)[0])
    assert told(outcomes(link, locations=half)[0]) == counted(played, NYRA)
