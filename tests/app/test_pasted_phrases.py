"""Phrases that people paste from a book, or type in their own language."""

import pytest

from app.forms.reading import read_text
from app.games import load_game
from rules import Units
from tests.driver import App
from tests.games import EVERY_GAME


@pytest.mark.parametrize(
    "height",
    [
        *("9 mètres", "9 metri", "9 metros", "9 Meter", "9 метров", "9 м", "9 metrów"),
        *("3 storeys", "3 floors", "3 stories", "a 3-story fall", "3 storeys high"),
    ],
)
def test_thirty_feet(height):
    App("#/5e/fall").type("height", height).shows("dice=3d6")


def test_the_field_says_how_high_a_storey_was_taken_to_be():
    App("#/5e/fall").type("height", "2 floors").sees("= 20 ft, taking a storey as 10 ft")


@pytest.mark.parametrize(
    ("spikes", "dice"),
    [
        ("2к6", "2d6"),
        ("2К6+1", "2d6+1"),
        ("11 (2d10) piercing damage from the spikes", "2d10"),
        ("takes 11 (2d10) piercing damage from the spikes.", "2d10"),
        ("7 (2d6) piercing damage from the spikes plus 2 (1d4) piercing damage", "2d6+1d4"),
    ],
)
def test_dice(spikes, dice):
    assert App("#/5e/fall?height=5").tap("onto").type("spikes", spikes).answer == f"{dice} damage"


def test_a_second_type_of_damage_in_a_traps_phrase_is_not_passed_over():
    phrase = "11 (2d10) piercing damage from the spikes plus 22 (4d10) poison damage"
    assert (
        "poison" in App("#/5e/fall?height=5").tap("onto").type("spikes", phrase).refused["spikes"]
    )


def test_a_stat_blocks_hit_points_are_no_weakness_and_the_box_shows_what_it_read():
    app = App("#/pf2e/fall?height=10&max_hp=20").type("weakness", "HP 60; Weaknesses cold iron 5")
    app.shows("damage=5; hp=15").sees("Read as 0.")
    app.type("weakness", "HP 60; Weaknesses bludgeoning 5").shows("damage=10").sees("Read as 5.")


@pytest.mark.parametrize("game_id", EVERY_GAME)
def test_no_box_that_takes_a_negative_number_opens_the_number_pad(game_id):
    """An iPhone's pad has digits and a point, and no minus."""
    game = load_game(game_id)
    roles = [role for event in game.events for role in event.roles]
    owners = [event.fields for event in game.events] + [role.fields for role in roles]
    with_the_pad = [f for fields in owners for f in fields.values() if f.control == "number"]
    assert with_the_pad
    assert [f.name for f in with_the_pad if read_text(f, "-1", Units()).value is not None] == []


@pytest.mark.parametrize("display", ["", "&embed=yes"])
def test_a_save_of_minus_one_can_be_typed_on_the_stage_and_on_a_card(display):
    app = App(f"#/5e/fall?height=30&dc=12{display}")
    assert "inputmode" not in app.input("save")
    assert "Saves on 13+" in app.type("save", "-1").stage
