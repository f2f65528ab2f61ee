"""A value lasts as long as its owner: the table, a member, the event, or one blow."""

import pytest

from app.formats.links import read_link
from app.games import GAMES
from app.games.site import Site
from tests.driver import App
from tests.examples import BODY, BOULDER
from tests.stair import create

OWN_SETTINGS = "Not as your table has it"


def with_a_house_rule():
    return App("#/5e/rules").enter("per", "1d8")


def test_a_parachute_is_for_one_fall():
    app = App("#/ath/fall?height=40&ath=9&ath_mod=5&damage_mod=-8").shows("damage=0").tap("Apply")
    app.type("ath", 9).shows("damage=14")


def test_being_unable_to_act_is_for_one_fall():
    app = App("#/lurasko/fall?altitude=short&wgt=6&con=5&dex=9&able=no&die=1")
    assert not app.input("dex_roll")
    assert app.tap("Apply", "Party", "Rest all", "Fall").input("dex_roll")


@pytest.mark.parametrize(
    ("link", "lasting"),
    [
        (
            "5e/fall?height=30&spikes=2d8&dc=13&landing=water&max_hp=90&rage=yes&reduce=2"
            "&concentrating=yes&check_with=advantage&save_roll=1",
            {"height", "spikes", "dc", "landing", "max_hp", "hp", "lying", "rage", "concentrating"},
        ),
        (
            "ath/collision?speed=40&size=huge&awa=6&sth=12&light=daylight&ath_dice=2d6&ath_mod=1",
            {"speed", "size", "light", "ath_dice", "damage_before"},
        ),
        (
            f"nyra/strike?dice=1d4&type=slashing&{BODY}&critical=yes&armor=1&location=chest",
            {"dice", "type", "con", "str", "con_mod", "chest_before"},
        ),
    ],
)
def test_apply_leaves_the_event_and_the_member_and_nothing_of_the_blow(link, lasting):
    app = App(f"#/{link}", seed=1).tap("Roll", "Apply").tick("Character 1", "Character 1")
    assert set(read_link(app.link).values) - {"id", "name"} == lasting


def test_who_is_picked_outlasts_apply_and_a_reload():
    app = App(f"{BOULDER}&2.name=Okke&2.con=9&2.str=5&2.roll=3").tap("Apply").reloaded()
    assert app.tap("Rules", "Crush", "200 lb").ticked == ["Brann", "Okke"]


def test_a_guest_can_be_left_out_of_the_campaign():
    guard = "2.name=Guard&2.con=9&2.str=5&2.roll=4"
    app = App(f"{BOULDER}&{guard}").open_row("Guard").type("2.joins", "no").tap("Apply")
    assert (app.names, app.toast) == (["Brann"], "Applied. Brann joined the party.")
    assert [part.name for part in app.campaign.done[-1].entry.parts] == ["", "Brann", "Guard"]
    app.shows("2.head=4 slight").type("roll", 3).type("2.roll", 3).shows("2.head=3 slight")
    assert app.tap("Apply").names == ["Brann"]
    assert app.tap("Undo", "Apply").names == ["Brann"]


def test_a_guest_who_is_left_out_stays_out_in_another_event():
    app = App(f"#/nyra/crush?weight=300&name=Guard&{BODY}").type("joins", "no").tap("Fall", "10 ft")
    assert (app.tap("Roll", "Apply").log, app.members) == (["Fall of 10 ft"], ())


def test_a_guest_from_someone_elses_campaign_who_is_left_out_stays_in_the_event():
    app = App(f"{BOULDER}&id=far&joins=no").tap("Apply").type("roll", 3)
    assert app.shows("head=3 slight").members == ()


def test_an_untick_keeps_what_was_typed_until_apply():
    app = App(f"{BOULDER}&2.name=Okke&2.con=9&2.str=5&2.roll=3").tap("Apply")
    app.type("roll", 3).type("2.roll", 4).tick("Okke", "Okke").shows("2.damage=4")
    app.tick("Okke").tap("Apply").tick("Okke").shows("2.dice=3d20; 2.damage=")


@pytest.mark.parametrize("taps", [["Apply"], ["Apply", "Undo"], ["Apply", "Undo", "Redo"]])
def test_a_guest_who_is_unticked_keeps_their_row_and_sheet_through_apply(taps):
    guests = "2.name=Okke&2.con=9&2.str=5&3.name=Pell&3.con=7&3.str=5&3.roll=3&3.joins=no"
    app = App(f"{BOULDER}&{guests}").tick("Okke").tap(*taps)
    assert app.tick("Okke").ticked == ["Brann", "Okke", "Pell"]
    assert app.open_row("Okke").value("3.con") == "9"


def test_a_links_settings_hold_for_its_event_and_the_screen_says_so_above_the_rows():
    app = with_a_house_rule().open("#/5e/fall?height=20&edition=2014").shows("dice=2d6")
    app.sees("Edition: 2014 (yours: 2024)", "Damage a step: 1d6 (yours: 1d8)")
    assert app.text.index(OWN_SETTINGS) < app.text.index("Someone")
    app.type("max_hp", 20).tap("Roll", "Apply")
    assert app.campaign.settings == {"per": "1d8"}
    assert OWN_SETTINGS not in app.tap("Use the table's").shows("dice=2d8").text


def test_a_links_settings_can_be_made_the_tables_in_one_step():
    app = with_a_house_rule().open("#/5e/fall?height=20&edition=2014").tap("Make them the table's")
    assert (app.campaign.settings, OWN_SETTINGS in app.text) == ({"edition": "2014"}, False)
    assert app.tap("Undo").campaign.settings == {"per": "1d8"}


def test_while_a_links_settings_are_shown_an_edit_changes_only_that_event():
    app = with_a_house_rule().open("#/5e/fall?height=20&edition=2014").tap("Options")
    app.enter("per", "1d4").shows("dice=2d4")
    assert app.campaign.settings == {"per": "1d8"}


def test_an_address_that_this_tab_wrote_follows_the_table_and_a_pasted_one_does_not():
    app = with_a_house_rule().tap("Fall", "20 ft")
    visit = app.visit
    app.tap("Rules").enter("per", "1d10")
    for same_tab in (app.open(*visit), app.reloaded()):
        assert OWN_SETTINGS not in same_tab.shows("dice=2d10").text
    app.open(visit[0]).shows("dice=2d8").sees(OWN_SETTINGS)


def test_an_open_event_follows_a_setting_that_another_tab_changes():
    app = with_a_house_rule().tap("Fall", "20 ft")
    app.other_tab("#/5e/rules").enter("per", "1d10")
    assert OWN_SETTINGS not in app.hears().shows("dice=2d10").text


def test_back_from_the_first_game_shows_the_front_door():
    app = App()
    front = app.visit
    app.tap("Nyra: The Dark Age").open(*front).sees(*(GAMES[each].name for each in Site().games))


@pytest.mark.parametrize("screen", ["Party", "Hazards", "Fall", "Rules"])
def test_back_and_forward_across_campaigns_show_each_its_own(screen):
    app = App(BOULDER).tap("Apply", screen)
    first = app.visit
    create(app, "Ashfall").add(f"nyra/character?name=Okke&{BODY}")
    second = app.tap(screen).visit
    assert app.open(*first).names == ["Brann"]
    assert app.open(*second).names == ["Okke"]


def test_a_crashs_row_always_says_where_they_sit():
    app = App()
    app.add("ath/character?name=Ada")
    app.add("ath/character?name=Bo")
    app.tap("Crash").tick("Ada").open_row("Ada").type("vehicle", "struck").open_row("Bo")
    assert "the struck vehicle" in app.rows[0]
    # At 30 mph it is 6/9/12/15, and the bus that strikes adds 8 for the other vehicle.
    app.type("speed", 30).type("size", "huge").type("pick", 1).shows("damage=14")
    assert app.rows[0].count("truck") == 1
    assert "the struck vehicle" in app.tap("Apply").rows[0]
    assert "the striking vehicle" in app.type("pick", 1).shows("damage=6").rows[0]
