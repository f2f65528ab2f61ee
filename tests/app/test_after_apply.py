"""What is on an event's screen between one blow and the next."""

import pytest

from tests.driver import App
from tests.examples import BODY


@pytest.fixture
def fight():
    app = App()
    app.add(f"nyra/character?name=Brann&{BODY}")
    app.add(f"nyra/character?name=Orc&side=foes&{BODY}")
    return app.open("#/nyra/strike").tap("2d10").tick("Brann").type("location", "left_leg")


def test_a_fall_with_no_dice_stays_applied_whatever_follows():
    app = App("#/pf2e/fall?height=20&name=Ezren&max_hp=30").tap("Apply")
    app.type("amount", 3).tap("Heal")
    assert "23/30 HP" in app.rows[0]
    assert not app.offers("Apply") and not app.reloaded().offers("Apply")
    assert app.tap("Undo").rows[0].startswith("Ezren takes 10 damage")


def test_a_turn_after_a_blow_shows_the_target_as_they_are_with_treat(fight):
    # A leg's Serious band starts past CON + STR, which is 11, and bleeds 1 a turn.
    fight.type("roll", 12).tap("Apply", "Next turn")
    assert "Left leg 13/25" in fight.rows[0]
    assert fight.offers("Treat Brann") and fight.offers("Roll") and not fight.offers("Apply")


def test_the_same_four_taps_strike_the_same_target_again(fight):
    fight.type("roll", 2).tap("Apply", "1d6").tick("Brann").tap("Roll", "Apply")
    assert [step.entry.parts[1].name for step in fight.campaign.done[-2:]] == ["Brann", "Brann"]


def test_whoever_has_just_died_is_not_the_next_target(fight):
    fight.type("location", "head").type("roll", 16).tap("Apply").type("location", "chest")
    assert fight.ticked == []
    assert "location=chest" in fight.tick("Orc").link


def test_someone_added_under_the_foes_is_a_foe_and_a_monster():
    app = App()
    app.add("5e/character?name=Ada&max_hp=30")
    app.add("5e/character?name=Orc&max_hp=9&side=foes")
    app.open("#/5e/fall?height=60").tap("+ Someone: foes").type("max_hp", 11).type("roll", 15)
    assert app.shows("state=dead").tap("Apply").members[-1].side == "foes"


def test_an_occupant_who_is_ticked_is_in_the_partys_only_vehicle():
    app = App()
    app.add("lurasko/character?name=Ada&wgt=6&con=5&dex=9")
    app.add("lurasko/vehicle?name=Cart&weight=1200&armor=30")
    assert app.open("#/lurasko/vehicle?altitude=medium").tick("Ada").ticked == ["Ada", "Cart"]
    assert "In Cart" in app.rows[0]


def test_a_card_says_what_its_hazard_has_become_since_it_was_applied():
    app = App("#/5e/fall?height=20&title=Pit&max_hp=30&roll=5").tap("Save", "Save", "Apply")
    editor = app.other_tab("#/5e/hazards").tap("Edit Pit").type("height", 50).tap("Save")
    assert editor.campaign.hazards[0].texts["height"] == "50"
    assert "Fall of 50 ft" in app.hears().texts_of("hazard")[0]
