"""Whom a strike hits, and what it keeps of the last one."""

import pytest

from tests.driver import App
from tests.examples import BODY

PARTY = ["Brann", "Tarek", "Wren"]


def fight():
    app = App()
    for name in PARTY:
        app.add(f"nyra/character?name={name}&{BODY}")
    app.add(f"nyra/character?name=Bandit&side=foes&{BODY}")
    for title, weapon in (("Knife", "dice=1d4"), ("Longbow", "dice=1d8&flat=2&delay=3")):
        app.open(f"#/nyra/strike?{weapon}").tap("Save").type("title", title).tap("Save")
    return app


def hit(app):
    return [part.name for part in app.campaign.done[-1].entry.parts if part.name]


def after_a_side():
    app = fight().tap("Knife", "More").tick("Party").tap("Roll", "Apply")
    assert hit(app) == PARTY
    return app


@pytest.mark.parametrize("first", [("Knife",), ()])
def test_after_a_side_the_next_tap_picks_one_target(first):
    assert hit(after_a_side().tap(*first).tick("Tarek").tap("Roll", "Apply")) == ["Tarek"]


def test_a_side_is_not_struck_again_unasked():
    app = after_a_side()
    assert not app.offers("Roll")
    assert app.type("2.roll", 3).ticked == ["Tarek"]


def test_before_apply_a_tap_spares_one_of_a_side():
    app = fight().tap("Knife", "More").tick("Party", "Tarek").tap("Roll", "Apply")
    assert hit(app) == ["Brann", "Wren"]


@pytest.mark.parametrize("first", [(), ("Bandit",), ("Tarek",)])
def test_where_and_critical_hold_for_a_side_that_is_ticked_after_them(first):
    app = fight().tap("Knife").tick(*first).type("location", "chest").type("critical", "yes")
    app.tap("More").tick("Party")
    for prefix in ("", "2.", "3."):
        app.type(f"{prefix}roll", 3).shows(f"{prefix}chest=6 slight")
    app.tick("Bandit").tick(*PARTY).type("roll", 4).shows("chest=8 slight")


def test_where_passes_to_someone_typed_in():
    app = fight().tap("Knife").tick("Tarek").type("location", "head").tap("More actions", "+ Foe")
    app.type("con", 6).type("str", 5).type("roll", 3).shows("head=3 slight")


@pytest.mark.parametrize("between", [(), ("Roll", "Apply")])
def test_nothing_of_a_weapon_outlives_it(between):
    app = fight().tap("Longbow").tick("Tarek").tap(*between, "More", "1d6").type("roll", 4)
    app.shows("damage=4; delay=")
    assert "Longbow" not in app.link


def test_what_was_typed_for_no_saved_weapon_stays_when_the_dice_change():
    App("#/nyra/strike?dice=1d8&flat=2").tap("1d6").type("roll", 4).shows("damage=6")


def test_a_weapon_that_is_removed_takes_its_numbers_along():
    app = fight().tap("Longbow").tick("Tarek").tap("Hazards", "Edit Longbow", "Remove", "Strike")
    app.tap("More", "1d6").type("roll", 4).shows("damage=4; delay=")


def test_one_hazards_vehicle_does_not_fall_in_the_next():
    app = App()
    for title, more in (("Ravine", "long"), ("Cart", "short&weight=1200&armor=30")):
        app.open(f"#/lurasko/vehicle?altitude={more}").tap("Save").type("title", title).tap("Save")
    assert "weight" not in app.tap("Hazards", "Ravine").link
