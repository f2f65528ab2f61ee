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
    app.open_row("Ezren").type("amount", 3).tap("Heal")
    assert "23/30 HP" in app.rows[0]
    assert not app.offers("Apply") and not app.reloaded().offers("Apply")
    assert app.tap("Undo").verdicts[0].startswith("Ezren takes 10 damage")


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


def test_coming_back_to_the_tab_after_a_turn_does_not_drop_anyone_again():
    app = App("#/pf2e/fall?height=60&name=Korg&max_hp=55&2.name=Pip&2.max_hp=20").tap("Apply")
    rows = app.tap("Next turn", "Party", "Fall").rows
    assert rows[0] == "Korg takes 30 damage 25/55 HP. Prone"
    assert not app.offers("Apply")
    assert app.tap("60 ft").rows[0].startswith("Korg is dying")


def test_someone_left_dying_has_no_save_to_type_for_the_next_fall():
    fall = "#/5e/fall?height=60&dc=13&name=Pip&max_hp=20&save_roll=2&roll=25"
    app = App(fall).tap("Apply")
    assert ["disabled" in app.input(name) for name in ("save_roll", "roll")] == [True, False]
    app.type(f"turn.{app.members[0].id}", 15).tap("Next turn")
    assert (bool(app.input("save_roll")), bool(app.input("roll"))) == (False, True)


@pytest.mark.parametrize(("edge", "can_roll"), [("", False), ("&edge_dc=30&edge_roll=5", True)])
def test_roll_is_offered_after_apply_only_if_the_next_blow_has_dice(edge, can_roll):
    app = App(f"#/pf2e/fall?height=20&max_hp=90{edge}").tap("Apply")
    assert bool(app.offers("Roll")) == can_roll


@pytest.mark.parametrize("taps", [["Apply"], ["Apply", "Next turn"]])
def test_armour_for_the_next_blow_can_be_typed_in_the_last_targets_row(fight, taps):
    fight.type("roll", 12).tap(*taps).open_row("Brann").sees("For the next blow Armour there")
    assert "next blow" not in fight.type("armor", 4).type("roll", 9).shows("damage=5").text


def test_someone_pinned_is_offered_their_freedom_before_their_bandages():
    app = App(f"#/nyra/crush?weight=300&roll=3&{BODY}").tap("Apply", "Party", "Treat")
    assert app.text.index("Lift it off By the GM's hand") < app.text.index("Bandage")
