"""A player's result goes to the GM, and lands once, on the right member."""

import re

import pytest

from app.events import sending
from app.formats.links import read_link
from app.forms.wording import differences
from app.games import load_game
from tests.driver import App
from tests.games import EVERY_GAME
from tests.stair import create, fragment, shared

WELL = "#/5e/fall?height=40&title=Well"


@pytest.fixture
def gm():
    app = App()
    app.add("5e/character?name=Ada&max_hp=30")
    app.add("5e/character?name=Korg&max_hp=50")
    return app.reloaded()


def rolled(name="Korg", max_hp=50):
    return App(WELL).type("name", name).type("max_hp", max_hp).type("roll", 14)


def has_landed_once(app):
    return app.other_tab("#/5e/party").shows("hp=30; 2.hp=36; 3.hp=")


def test_only_a_titled_event_whose_dice_are_in_is_sent():
    assert not App(f"{WELL}&max_hp=50").offers("Send to the GM")
    assert not App("#/5e/fall?height=40&max_hp=50&roll=14").offers("Send to the GM")
    assert App("#/pf2e/fall?height=40&title=Well&max_hp=50").offers("Send to the GM")


def test_a_player_with_no_character_is_asked_for_a_name_and_sending_saves_nothing():
    player = rolled(name="").tap("Send to the GM")
    assert "name" in player.toast
    assert player.browser.asked["reveal"] == player.input("name")["id"].replace("input", "field")
    assert "name=Korg" in player.type("name", "Korg").sent_link()
    assert player.campaigns == ()


@pytest.mark.parametrize("name", ["Korg", "korg", " KORG "])
def test_it_is_matched_by_name_in_any_case_and_opening_it_changes_nothing(gm, name):
    before = gm.campaigns
    gm.open(rolled(name).sent_link()).sees("Well", "sent this result").shows("damage=14; hp=36")
    assert (gm.campaigns, gm.offers("Roll"), gm.offers("Roll again")) == (before, [], [])
    assert has_landed_once(gm.tap("Apply")).log[-1] == "Well: Fall of 40 ft"
    assert "differed" not in gm.toast


def test_an_id_outranks_a_name_and_finds_its_campaign(gm):
    link = App(f"{WELL}&id={gm.members[1].id}&name=Ada&max_hp=50&roll=14").sent_link()
    create(gm, "Other").open("#/campaigns").tap("New campaign").type("game", "5e")
    gm.type("name", "Third").tap("Create")
    has_landed_once(gm.open(link).tap("Apply"))


def test_a_stranger_waits_for_the_gms_pick(gm):
    gm.open(rolled("Korgy").sent_link()).sees("Pick whom it is for")
    assert not gm.offers("Apply")
    gm.type("to.1", gm.members[0].id).shows("hp=16").type("to.1", gm.members[1].id)
    has_landed_once(gm.reloaded().tap("Apply"))


def test_a_stranger_can_join(gm):
    gm.open(rolled("Cy").sent_link()).type("to.1", sending.NEWCOMER).tap("Apply", "Party")
    assert gm.shows("2.hp=50; 3.hp=36").names == ["Ada", "Korg", "Cy"]


def test_the_players_dice_meet_the_gms_numbers_and_it_says_so(gm):
    gm.open(rolled(max_hp=12).shows("state=dying").sent_link())
    gm.sees("Your sheet counts", "Max HP 12 in the link, 50 here").shows("hp=36")
    assert "Your sheet differed" in gm.tap("Apply").toast
    has_landed_once(gm)


def test_numbers_that_are_only_written_otherwise_do_not_differ(gm):
    assert "Your sheet" not in gm.open(rolled(max_hp="50/50").sent_link()).text


@pytest.mark.parametrize("game_id", EVERY_GAME)
def test_any_field_that_differs_is_said_in_the_words_of_its_box(game_id):
    for sheet in load_game(game_id).sheets.values():
        fields = list(sheet.fields.values())
        for name, field in sheet.fields.items():
            texts = [each.value for each in field.options[-1:]] or [
                "yes",
                "no",
                "7",
                "1/2/3",
                "2d6",
            ]
            said = [each.text for text in texts for each in differences(fields, {name: text}, {})]
            assert said or field.when
            assert not [each for each in said if re.search(r"\w\(|None\b[,)]|[{=]", each)]


def test_it_never_lands_twice(gm):
    link = rolled().sent_link()
    second_tab, opened = gm.other_tab(link), gm.open(link).visit
    gm.tap("Apply")
    assert "Another tab" in second_tab.tap("Apply").toast
    for again in (second_tab, gm.reloaded(), gm.other_tab(link), gm.open(*opened), gm.open(link)):
        assert not again.shows("hp=36").offers("Apply")
    assert not gm.open_row("Korg").type("amount", 1).tap("Hurt").open(link).offers("Apply")


@pytest.mark.parametrize("undo", ["Undo", "Correct this"])
@pytest.mark.parametrize("is_forgotten", [False, True])
def test_once_it_is_undone_it_can_land_once_more(gm, undo, is_forgotten):
    link = rolled().sent_link()
    gm.open(link).tap("Apply", undo).sees("sent this result")
    assert not gm.offers("Roll")
    if is_forgotten:  # A new step leaves nothing to redo.
        gm.other_tab("#/5e/settings").type("units", "metric")
    gm.reloaded().tap("Apply")
    assert not gm.open(link).offers("Apply")
    has_landed_once(gm)


def test_a_die_that_the_gm_corrects_is_still_that_result(gm):
    link = rolled().type("roll", 20).sent_link()
    gm.open(link).type("roll", 14).tap("Apply")
    assert not has_landed_once(gm).open(link).offers("Apply")


def test_saving_its_hazard_leaves_it_that_result(gm):
    link = rolled().sent_link()
    assert not gm.open(link).tap("Save", "Save", "Apply").open(link).offers("Apply")
    has_landed_once(gm)


def test_one_result_keeps_its_id_however_often_it_is_sent_and_another_has_its_own():
    player = rolled()
    link = player.sent_link()
    assert player.sent_link() == player.reloaded().sent_link() == link
    ids = [read_link(each).values["applied"] for each in (link, player.tap("Apply").sent_link())]
    next_one = player.type("roll", 14).sent_link()
    assert ids[0] == ids[1] != read_link(next_one).values["applied"]


def test_a_result_whose_member_is_removed_meanwhile_is_its_senders_again(gm):
    gm.open(rolled().sent_link()).other_tab("#/party").open_row("Korg").tap("Remove Korg")
    gm.hears().sees("Korg sent this result", "Pick whom it is for").shows("hp=36")


def test_an_applied_result_from_elsewhere_offers_no_roll_and_can_be_taken_once(gm):
    link = rolled().tap("Apply").shared_link()
    assert not gm.open(link).offers("Roll")
    gm.tap("Use it here too", "Apply")
    assert not has_landed_once(gm).open(link).offers("Use it here too")


@pytest.mark.parametrize(
    ("link", "result"),
    [
        (f"{WELL}&max_hp=50&roll=14", "damage=14; hp=36"),
        ("#/pf2e/fall?height=40&title=Well&max_hp=50", "damage=20; hp=30"),
    ],
)
def test_share_shares_the_result_with_dice_or_without(link, result):
    App(fragment(shared(App(link)))).shows(result)


def test_retyping_the_same_dice_sends_the_same_result(gm):
    player = rolled()
    gm.open(player.sent_link()).tap("Apply")
    assert not gm.open(player.type("roll", 1).type("roll", 14).sent_link()).offers("Apply")
    has_landed_once(gm)


def test_a_result_with_only_a_name_finds_the_campaign_that_has_it(gm):
    gm.open("#/campaigns").tap("New campaign").type("name", "Friday").type("game", "5e")
    gm.tap("Create").add("5e/character?name=Zed&max_hp=20")
    has_landed_once(gm.open(rolled(name="kORG").sent_link()).tap("Apply"))


def test_undo_remembers_who_sent_a_result_that_was_given_to_another(gm):
    gm.open(rolled().sent_link()).type("to.1", gm.members[0].id).tap("Apply")
    assert not gm.offers("Roll") and not gm.offers("Send to the GM")
    gm.tap("Undo").sees("Korg sent this result", "Max HP 50 in the link, 30 here")


def test_the_gm_is_told_if_their_hazard_is_not_the_links(gm):
    gm.open("#/5e/fall?height=60&title=Well").tap("Save", "Save")
    gm.open(rolled().sent_link()).sees("Height 40 ft in the link, 60 ft here")


def test_a_result_leaves_alone_what_the_gm_had_set_up(gm):
    gm.open("#/5e/fall").type("height", 90).open(rolled().sent_link()).tap("Apply", "Fall")
    assert gm.value("height") == "90"


def test_the_reader_of_a_vehicles_hazard_is_its_occupant_and_its_sender():
    player = App("#/lurasko/vehicle?altitude=medium&weight=2000&armor=0&title=Trap")
    player.type("rider_wgt", 6).type("rider_con", 5).tap("Roll", "Send to the GM")
    assert "name" in player.toast
    App(player.type("rider_name", "Bo").sent_link()).sees("Bo sent this result")


def test_a_changed_hazard_and_rage_are_said_before_the_pick_that_applies_the_result(gm):
    gm.open(WELL).tap("Save", "Save")
    player = App("#/5e/fall?height=20&title=Well&name=Korg&hp=40&max_hp=50&rage=yes")
    gm.open(player.type("roll", 9).sent_link())
    assert "4 damage Rage." in gm.stage
    assert gm.text.index("Height 20 ft in the link") < gm.text.index("What was Korg on before it?")


def test_feather_fall_is_named_before_the_pick(gm):
    gm.open(App(f"{WELL}&name=Korg&hp=40&max_hp=50&feather=yes").sent_link())
    assert "No damage Feather Fall." in gm.sees("What was Korg on before it?").stage
