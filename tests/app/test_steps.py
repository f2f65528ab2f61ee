"""Every change to a campaign is a step, and Undo takes back the last one wherever it is tapped."""

import pytest

from tests.driver import App
from tests.examples import BODY, BOULDER
from tests.stair import SAME_LOCATION, STAIR, create, stair

SCREENS = [
    "#/nyra/fall",
    "#/nyra/strike",
    "#/nyra/party",
    "#/nyra/hazards",
    "#/nyra/rules",
    "#/settings",
    "#/party/nyra/character",
]


def name_of(app, button):
    return app.offers(button)[0]["aria-label"]


@pytest.fixture
def struck():
    app = App()
    app.add(f"nyra/character?name=Sela&{BODY}")
    app.add(f"nyra/character?name=Qix&{BODY}&head_before=8")
    app.tap("Strike", "2d6").tick("Sela").type("location", "head").type("roll", 7)
    return app.tap("Apply")


@pytest.mark.parametrize("screen", SCREENS)
def test_undo_and_redo_name_and_take_the_last_step_on_every_screen(struck, screen):
    struck.tap("Treat Qix", "Suture").open(screen)
    assert name_of(struck, "Undo") == "Undo: Suture (Qix)."
    assert struck.tap("Undo").log[-1] == "Strike of 2d6 piercing"
    assert name_of(struck, "Undo") == "Undo: Strike of 2d6 piercing (Sela)."
    assert name_of(struck, "Redo") == "Redo: Suture (Qix)."
    assert struck.tap("Redo").log[-1] == "Suture"


def test_undo_beside_a_treatment_leaves_the_strike_on_screen(struck):
    struck.tap("Treat Qix", "Suture", "Undo").shows("head=7 serious")
    assert not struck.offers("Apply")
    struck.tap("Party").shows("head=7 serious; 2.bleed=1")


def test_two_turns_are_two_undos_and_the_third_gives_the_strike_its_dice_back(struck):
    struck.tap("Next turn", "Next turn", "Undo", "Undo").shows("head=7 serious")
    assert (struck.log[-1], struck.offers("Apply")) == ("Strike of 2d6 piercing", [])
    assert struck.tap("Undo").value("roll") == "7"


def test_undo_takes_no_step_that_its_user_has_not_seen(struck):
    struck.other_tab("#/party").tap("Next turn")
    assert "Another tab" in struck.tap("Undo").toast
    assert (struck.log[-1], name_of(struck, "Undo")) == ("Turn 1", "Undo: Turn 1 (Qix, Sela).")


@pytest.mark.parametrize(
    ("screen", "taps", "name", "text"),
    [
        ("5e/fall", ["Options"], "edition", "2014"),
        ("5e/crush", ["Options"], "edition", "2014"),
        ("house/fall", ["Options"], "dc", "12"),
        ("5e/rules", [], "per", "1d8"),
        ("5e/settings", [], "units", "metric"),
        ("nyra/rulings", [], SAME_LOCATION, "once"),
    ],
)
def test_a_setting_is_saved_at_once_wherever_it_is_made_and_is_one_step(screen, taps, name, text):
    app = App(f"#/{screen}").tap(*taps).enter(name, text)
    restarted = app.other_tab("#/party")
    assert (restarted.campaign.settings, len(restarted.log)) == ({name: text}, 1)
    assert app.tap("Undo").campaign.settings == {}
    assert app.tap("Redo").campaign.settings == {name: text}


def test_a_typed_setting_shows_its_answer_at_once_and_is_saved_when_the_typing_ends():
    app = App("#/house/fall?height=20").tap("Options")
    for text in ("2", "2d", "2d1", "2d10"):
        assert app.type("per", text).campaigns == ()
    assert app.shows("dice=4d10").leave("per").log == ["Damage a step: 1d6 → 2d10"]
    assert app.tap("Undo").shows("dice=2d6").value("per") == ""


def test_a_setting_that_is_still_being_typed_is_saved_before_apply_uses_it():
    app = App("#/house/fall?height=20&max_hp=20").tap("Options").type("per", "4").tap("Apply")
    assert app.tap("Party").shows("hp=12").other_tab("#/party").campaign.settings == {"per": "4"}


def test_a_refused_setting_does_not_lose_another_that_is_typed_after_it():
    app = App("#/house/rules").enter("per", "2d").type("dc", "12").open("#/house/fall")
    assert app.campaign.settings == {"dc": "12"}


@pytest.mark.parametrize(("screen", "taps"), [("fall", ["Options"]), ("rules", [])])
def test_a_preset_that_wipes_a_rule_is_one_step(screen, taps):
    app = App(f"#/house/{screen}").tap(*taps).enter("per", "1d8").tap("Cumulative")
    assert "per" not in app.campaign.settings
    assert app.tap("Undo").campaign.settings == {"per": "1d8"}


def test_nothing_is_built_on_a_setting_or_on_a_hazards_edit():
    app = stair().tap("Hazards", f"Edit {STAIR}").type("height", 20).tap("Save")
    app.open("#/nyra/rulings").type(SAME_LOCATION, "once").open(BOULDER).tap("Apply")
    app.open_entry("Both d6 agree").tap("Undo this")
    app.open_entry(f"Changed {STAIR}").tap("Undo this").shows("head=11 serious")
    assert (app.campaign.settings, app.campaign.hazards[0].texts["height"]) == ({}, "40")


def test_making_renaming_and_switching_campaigns_are_no_steps():
    app = create(App(BOULDER).tap("Apply"), "Ashfall").open("#/campaigns")
    app.tap("Change Ashfall").type("rename", "Embers").tap("Rename")
    assert (app.log, app.offers("Undo")) == ([], [])
    assert app.open("#/campaigns").tap("Nyra Nyra: The Dark Age").log == ["Crushed by 300 lb"]
