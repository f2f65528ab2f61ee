"""Several campaigns, each with its own members, rulings and history."""

import pytest

from app.games import GAMES
from app.games.site import Site
from tests.driver import App
from tests.examples import BODY, BOULDER


def create(app, name, game="nyra"):
    return (
        app.open("#/campaigns")
        .tap("New campaign")
        .type("name", name)
        .type("game", game)
        .tap("Create")
    )


def test_a_first_visit_lists_the_games_and_a_later_one_opens_the_event_used_last():
    app = (
        App()
        .sees(*(GAMES[each].name for each in Site().games))
        .tap("Nyra: The Dark Age", "Crush", "Party")
    )
    assert app.other_tab("").session.screen.route == "/nyra/crush"
    assert app.campaigns == ()


def test_each_campaign_has_its_own_members_rulings_units_and_undo():
    app = App(BOULDER).tap("Apply").open("#/nyra/rulings").type("ruling.nyra.same_location", "once")
    create(app, "Ashfall").open("#/settings").type("units", "metric").add(
        f"nyra/character?name=Okke&{BODY}"
    )
    assert (app.names, app.campaign.settings, app.tap("Undo").names) == (
        ["Okke"],
        {"units": "metric"},
        [],
    )
    app.open("#/campaigns").tap("Nyra Nyra: The Dark Age")
    assert (app.names, app.campaign.settings) == (["Brann"], {"ruling.nyra.same_location": "once"})
    assert app.other_tab("#/party").names == ["Brann"]


def test_a_link_opens_in_the_campaign_that_holds_its_members():
    app = App(BOULDER).tap("Apply").type("roll", "3")
    link = app.link
    assert create(app, "Ashfall").open("#/nyra/fall?height=20").campaign.name == "Ashfall"
    assert app.open(link).campaign.name == "Nyra"


def test_two_tabs_keep_to_their_own_campaigns():
    one = App(BOULDER).tap("Apply")
    create(one.other_tab(""), "Ashfall")
    assert (
        one.hears().tap("Next turn", "Party").reloaded().shows("head=12 serious").campaign.name
        == "Nyra"
    )


def test_rename_and_delete_with_a_way_back():
    app = (
        App(BOULDER)
        .tap("Apply")
        .open("#/campaigns")
        .tap("Change Nyra")
        .type("rename", "Ashfall")
        .tap("Rename")
    )
    whole = app.campaign
    assert app.tap("Change Ashfall", "Delete").reloaded().open("#/party").members == ()
    assert app.tap("Restore Ashfall").campaign == whole
    assert app.tap("Change Ashfall", "Delete", "More: Ashfall", "Delete for good").campaigns == ()


def test_saved_rulings_go_into_new_links_and_never_into_others():
    app = App("#/ath/rulings").type("ruling.ath.first_row", "13").tap("Fall")
    assert "ruling.ath.first_row=13" in app.type("height", "5").shows("rating=4/7/10/13").link
    app.sees("The first row's 14: 13, as the pattern")
    app.open("#/ath/fall?height=5").shows("rating=4/7/10/14").sees("Not as your table has it")
    app.tap("Use the table's").shows("rating=4/7/10/13")


def test_a_ruling_that_is_changed_beside_the_answer_is_saved_at_once():
    app = App(f"#/nyra/fall?height=10&roll=7&locations=3,3&{BODY}").tap("Our ruling: hit twice")
    app.type("ruling.nyra.same_location", "once").shows("left_arm=7 slight")
    assert app.reloaded().campaign.settings == {"ruling.nyra.same_location": "once"}


def test_no_part_of_a_refused_setting_is_saved():
    app, name = App("#/nyra/rulings"), "ruling.nyra.climbing"
    for text in ("25", "25,1", "25,15", "25,150"):
        app.type(name, text)
    assert (list(app.leave(name).refused), app.campaigns) == ([name], ())
    assert app.type(name, "30%, 60%").leave(name).campaign.settings == {name: "30,60"}


def test_a_refused_setting_leaves_the_saved_one():
    name = "ruling.ath.band_width"
    app = App("#/ath/rulings").enter(name, "5").tap("Fall", "40 ft").type("ath", 9)
    app.tap("Width of a margin band: 5").enter(name, "0")
    assert (app.toast.startswith("Not saved"), app.campaign.settings) == (True, {name: "5"})


@pytest.mark.parametrize(
    ("game", "setting", "text", "printed"),
    [
        ("ath", "ath.first_row", "13", "Under 10 ft 6 4/7/10/13"),
        ("lurasko", "lurasko.formula", "plain", "d6 + 4 × WGT − 2 × CON"),
        ("nyra", "nyra.climbing", "10,20", "cancels 10% at rank 5 and 20% at rank 10"),
    ],
)
def test_tables_follow_the_tables_rulings(game, setting, text, printed):
    app = App(f"#/{game}/rulings").type(f"ruling.{setting}", text).leave(f"ruling.{setting}")
    app.open(f"#/{game}/tables").sees(printed).tap("Put this on a wiki", "HTML")
    assert printed.rpartition(" 6 ")[2] in app.text


def test_the_species_table_is_the_games():
    App("#/nyra/tables").sees(
        "Head CON, 2×CON 2×CON, 3×CON", "Leg CON+STR, 2×CON+2×STR CON+STR−2, 2×CON+2×STR−2"
    )


def test_the_list_of_campaigns_has_no_undo_or_redo():
    app = App("#/5e/rules").enter("per", "1d8").enter("cap", 5).tap("Undo")
    assert app.offers("Undo") and app.offers("Redo")
    assert not app.open("#/campaigns").offers("Undo") and not app.offers("Redo")


def test_import_it_whole_does_not_promise_undo():
    theirs = App("#/5e/fall?height=20&roll=7&max_hp=9").tap("Apply").open("#/campaigns")
    export = theirs.tap("Export", "Download").browser.asked["download"]
    app = App("#/5e/rules").enter("per", "1d8").open("#/campaigns").import_file(export)
    assert app.offers("Import it whole, beside yours") and "Undo" not in app.text


def test_a_campaign_deleted_for_good_leaves_no_draft_to_the_next():
    app = App("#/5e/fall?height=20&roll=7&max_hp=9").tap("Apply").type("height", 70)
    app.tap("Hazards", "New hazard").type("secret", "The abbot did it").tap("Close")
    other = app.other_tab("#/5e/crush").type("dice", "9d9")
    app.open("#/campaigns").tap("Change 5E", "Delete", "More: 5E", "Delete for good")
    assert app.open("#/5e/fall").value("height") == ""
    assert "abbot" not in app.tap("Hazards", "New hazard").text
    assert other.hears().open("#/5e/crush").value("dice") == ""
