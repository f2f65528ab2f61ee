"""A change travels to the copy that has not changed. Where both have, the receiver picks."""

import json

import pytest

from app.storage.store import KEY
from tests.driver import App
from tests.handouts import (
    ABBEY,
    SECRET,
    abbey,
    changes,
    edit,
    export_of,
    link_to,
    member_link,
    new_campaign,
    prepare,
    saved,
    set_rules,
    taken,
    type_in,
    with_members,
)

ILSA = "5e/character?name=Ilsa&max_hp=27"
PIT = "#/5e/fall?height=30&title=Pit"
PLACE = f"place {ABBEY}"


@pytest.fixture
def gm():
    return with_members(ILSA, "5e/character?name=Brak&max_hp=45")


@pytest.fixture
def ilsa(gm):
    return App(link_to(gm, "party")).tap("Ilsa")


def hurt(app, amount, name="Ilsa"):
    return app.open("#/party").open_row(name).type("amount", amount).tap("Hurt")


def hp(app, number=0):
    sheet = app.members[number].sheet
    return int(sheet.get("hp", sheet["max_hp"]))


def falls(app, roll=12):
    return app.open(PIT).type("roll", roll).sent_link()


def change_sheet(app, **texts):
    member = app.members[0]
    app.open(f"#/party/{app.campaign.game}/{member.type}?id={member.id}")
    return type_in(app, **texts).tap("Save")


def other_device(app):
    return link_to(app, "campaign")


def test_a_result_lands_on_the_senders_wounds_if_only_they_changed_them(gm, ilsa):
    gm.open(falls(hurt(ilsa, 20))).sees("Only theirs have changed").shows("hp=0; state=dying")
    assert hp(gm.tap("Apply")) == 0


def test_a_result_lands_on_the_gms_wounds_if_only_the_gm_changed_them(gm, ilsa):
    hurt(gm, 5).open(falls(ilsa)).sees("Only yours have changed")
    assert hp(gm.tap("Apply")) == 27 - 5 - 12


@pytest.mark.parametrize(("pick", "left"), [("Mine", 27 - 5 - 12), ("Theirs", 0)])
def test_where_both_changed_them_the_gm_picks(gm, ilsa, pick, left):
    hurt(gm, 5).open(falls(hurt(ilsa, 20))).sees("Both copies have changed")
    assert (gm.offers("Apply"), gm.results.get("hp")) == ([], None)
    assert hp(gm.tap(pick).reloaded().tap("Apply")) == left


def test_after_a_result_the_two_agree_and_the_next_needs_no_pick(gm, ilsa):
    gm.open(falls(ilsa, 4)).tap("Apply")
    assert hp(gm.open(falls(hurt(ilsa, 3), 5)).tap("Apply")) == 27 - 4 - 3 - 5
    ilsa.open(link_to(gm, "party"))
    assert changes(ilsa) == {"The same": "Ilsa, Brak"}


def test_once_theirs_is_picked_their_next_result_needs_no_pick(gm, ilsa):
    hurt(gm, 5).open(falls(hurt(ilsa, 2), 4)).tap("Theirs", "Apply")
    assert hp(gm.open(falls(hurt(ilsa, 3), 5)).tap("Apply")) == 27 - 2 - 4 - 3 - 5


def test_undoing_a_result_puts_back_who_had_changed(gm, ilsa):
    link = falls(hurt(ilsa, 20))
    assert hp(gm.open(link).tap("Apply", "Undo")) == 27
    gm.open(link).sees("Only theirs have changed")


def test_the_gms_wounds_reach_the_player(gm, ilsa):
    ilsa.open(link_to(hurt(gm, 40, "Brak"), f"member {gm.members[1].id}")).sees("Theirs is newer")
    assert "The same" not in changes(ilsa)
    assert hp(ilsa.tap("Add"), 1) == 5


def test_a_stale_handout_takes_nothing_back(gm, ilsa):
    stale = member_link(hurt(gm, 5))
    ilsa.open(member_link(hurt(gm, 5))).tap("Add").open(stale).sees("Yours is newer")
    assert hp(ilsa.tap("Show mine")) == 17


def test_keeping_mine_by_a_tap_settles_it_and_the_default_does_not(gm, ilsa):
    link = member_link(hurt(gm, 5))
    hurt(ilsa, 20).open(link).tap("Show mine")
    gm.open(member_link(ilsa)).sees("Both copies have changed").tap("Close")
    ilsa.open(link).tap("Mine", "Add")
    assert hp(gm.open(member_link(ilsa)).sees("Theirs is newer").tap("Add")) == 7


def test_a_shared_roll_shows_what_its_sender_saw(gm, ilsa):
    link = hurt(gm, 20).open(f"{PIT}&id={gm.members[0].id}").type("roll", 12).shared_link()
    assert not ilsa.open(link).shows("hp=0; state=dying").offers("Apply")
    assert hp(ilsa.tap("Use the party's numbers", "Apply")) == 15


def test_sending_applies_it_to_the_players_own_character_once(ilsa):
    link = falls(ilsa)
    assert (hp(ilsa), ilsa.sent_link(), hp(ilsa)) == (15, link, 15)


@pytest.mark.parametrize("way", ["Correct this", "Undo", "Undo, and the hazard again"])
def test_a_correction_replaces_the_first_result(gm, ilsa, way):
    first = falls(ilsa)
    gm.open(first).tap("Apply")
    ilsa.tap(way.partition(",")[0])
    second = falls(ilsa, 7) if "," in way else ilsa.type("roll", 7).tap("Apply").sent_link()
    assert not gm.open(second).sees("A correction").offers("Apply")
    assert hp(gm.tap("Replace")) == hp(ilsa) == 20
    assert not gm.open(second).offers("Replace")
    assert hp(gm.tap("Undo")) == 15


def test_a_correction_does_not_ask_again_whose_wounds_were_right(gm, ilsa):
    hurt(gm, 5).open(falls(hurt(ilsa, 20))).tap("Theirs", "Apply")
    gm.open(ilsa.tap("Correct this").type("roll", 5).sent_link())
    assert hp(gm.tap("Replace")) == 27 - 20 - 5


def test_a_correction_takes_no_later_wound_away_without_a_pick(gm, ilsa):
    gm.open(falls(ilsa)).tap("Apply")
    hurt(gm, 4).open(ilsa.tap("Correct this").type("roll", 7).sent_link())
    assert not gm.sees("11/27 HP Then: Stays so").offers("Replace")
    assert hp(gm.tap("Theirs", "Replace")) == 20


def test_a_correction_that_came_with_a_later_result_is_not_taken_again(gm, ilsa):
    gm.open(falls(ilsa)).tap("Apply")
    corrected = ilsa.tap("Correct this").type("roll", 7).sent_link()
    gm.open(falls(ilsa, 5)).tap("Apply").open(corrected).sees("has taken this result already")
    assert (gm.offers("Replace"), hp(gm)) == ([], 27 - 7 - 5)


def test_corrections_have_an_order(gm, ilsa):
    first = falls(ilsa)
    gm.open(first).tap("Apply").open(ilsa.tap("Correct this").type("roll", 7).sent_link())
    gm.tap("Replace")
    assert (
        not App(other_device(gm)).tap("Add").open(first).sees("taken a correction").offers("Apply")
    )
    assert hp(gm.open(ilsa.tap("Correct this").type("roll", 12).sent_link()).tap("Replace")) == 15


def test_a_correction_is_known_after_other_steps(gm, ilsa):
    gm.open(falls(ilsa)).tap("Apply")
    assert hp(gm.open(falls(hurt(ilsa.tap("Undo"), 3, "Brak"), 7)).tap("Replace")) == 20


def test_a_cards_second_result_can_be_a_second_blow_and_its_next_readers_always_is(gm):
    card = App(f"{PIT}&embed=yes&name=Ilsa&max_hp=27&roll=5")
    gm.open(card.sent_link()).tap("Apply").open(card.type("roll", 4).sent_link())
    assert hp(gm.tap("It is a second blow", "Apply")) == 27 - 5 - 4
    gm.open(card.tap("More about").type("name", "Brak").sent_link()).tap("Apply")
    assert (hp(gm), hp(gm, 1)) == (18, 41)


def test_undo_this_on_a_handout_is_no_change_of_the_players(gm, ilsa):
    hurt(ilsa.open(link_to(hurt(gm, 10), "party")).tap("Ilsa"), 1, "Brak")
    assert hp(ilsa.open_entry("Added the party").tap("Undo this")) == 27
    gm.open(member_link(ilsa)).sees("Yours is newer")


def test_another_tables_place_does_not_change_the_rules_unasked(gm):
    other = set_rules(prepare(App(), "Well", height=10), edition="2014")
    assert gm.open(link_to(other, "place ")).tap("Add").campaign.settings == {}


def test_a_correction_without_the_first_entry_is_a_pick(gm, ilsa):
    phone = App(other_device(gm.open(falls(ilsa)).tap("Apply"))).tap("Add")
    phone.open(ilsa.tap("Correct this").type("roll", 7).sent_link()).sees("It corrects a result")
    assert not phone.offers("Apply")
    assert hp(phone.tap("Theirs", "Apply")) == 20


def test_a_result_lands_once_across_devices_and_with_no_log(gm, ilsa):
    link = falls(ilsa)
    gm.open(link).tap("Apply")
    stored = json.loads(gm.browser.storage.get(KEY))
    del stored["campaigns"][0]["done"]
    gm.browser.storage.set(KEY, json.dumps(stored))
    for app in (App(link_to(gm.hears(), "party")).tap("Add, as none of them"), gm):
        assert not app.open(link).sees("has taken this result already").offers("Apply")


@pytest.mark.parametrize("who", [0, 1])
def test_a_match_by_name_outlasts_a_rename_on_either_side(who):
    both = gm, player = [with_members("5e/character?name=Kett&max_hp=30") for _ in range(2)]
    gm.open(member_link(player)).tap("Show mine")
    link = member_link(change_sheet(both[who], name="Kett the Bold"))
    assert both[1 - who].open(link).tap("Add").names == ["Kett the Bold"]


@pytest.mark.parametrize("who", [0, 1])
def test_so_does_a_hazards(who):
    both = laptop, phone = [prepare(App(), "Pit", height=10) for _ in range(2)]
    phone.open(link_to(laptop, "place ")).tap("Show mine")
    link = link_to(edit(both[who], "Pit", title="Well"), "place ")
    assert list(saved(both[1 - who].open(link).tap("Add"))) == ["Well"]


def test_someone_offered_as_new_can_be_picked_as_a_member(gm):
    player = with_members("5e/character?name=Ilse&max_hp=27")
    gm.open(member_link(player)).type(f"same.{player.members[0].id}", gm.members[0].id).tap("Add")
    assert (gm.names, hp(gm.open(falls(player)).tap("Apply"))) == (["Ilse", "Brak"], 15)


def test_changes_to_two_hazards_cross_and_neither_erases_the_other():
    laptop = abbey()
    phone = edit(App(other_device(laptop)).tap("Add"), "Crypt pit", note="Bones.")
    phone.open(link_to(edit(laptop, "Rope bridge", height=60), PLACE)).tap("Add")
    laptop.open(link_to(phone, PLACE)).tap("Add")
    assert saved(phone) == saved(laptop)
    assert (saved(phone)["Crypt pit"]["note"], saved(phone)["Rope bridge"]["height"]) == (
        "Bones.",
        "60",
    )


def test_a_cleared_secret_travels():
    laptop = abbey()
    phone = App(other_device(laptop)).tap("Add")
    phone.open(link_to(edit(laptop, "Rope bridge", secret=""), PLACE, own_device="yes"))
    assert "secret" not in saved(phone.sees(SECRET).tap("Add"))["Rope bridge"]


@pytest.mark.parametrize("way", ["party", "export"])
def test_another_tables_party_makes_a_new_campaign(ilsa, way):
    other = with_members("5e/character?name=Ilsa&max_hp=99", app=new_campaign(App(), "Friday"))
    first = ilsa.campaign
    set_rules(other, edition="2014")
    if way == "party":
        ilsa.open(link_to(other, "party")).tap("Ilsa")
    else:
        ilsa.open("#/campaigns").import_file(export_of(other)).tap("Add")
    assert (ilsa.campaigns[0], ilsa.campaign.name, hp(ilsa)) == (first, "Friday", 99)
    assert ilsa.session.context.own_in(first) == first.members[0].id


def test_undo_puts_back_who_they_are(gm, ilsa):
    ilsa.open(link_to(gm, "party")).tap("Brak", "Undo")
    assert ilsa.session.context.own_character == gm.members[0].id


def test_one_handout_in_two_tabs_makes_one_campaign(gm):
    link = link_to(gm, "party")
    one = App(link)
    two = one.other_tab(link)
    one.tap("Ilsa")
    assert "Another tab" in two.tap("Ilsa").toast
    assert [len(each.members) for each in two.tap("Ilsa").campaigns] == [2]


def test_closing_a_handout_leaves_you_where_you_were(gm):
    app = with_members("nyra/character?con=6&str=5").open("#/nyra/fall?height=30")
    app.open(link_to(gm, "party")).tap("Close").shows("dice=3d10")


def test_my_other_device_gets_all_but_the_log_and_is_asked_nothing():
    laptop = with_members(ILSA, "5e/character?name=Ogre&max_hp=59&side=foes", app=abbey())
    set_rules(hurt(laptop, 5), edition="2014").open("#/campaigns")
    link = laptop.tap("Change", "To my other device", "Copy").browser.asked["copy"]
    phone = App("#" + link.partition("#")[2])
    assert "who are you" not in phone.text
    ours, theirs = laptop.campaign, phone.tap("Add").campaign
    assert (theirs.members, theirs.hazards) == (ours.members, ours.hazards)
    assert (theirs.settings, len(theirs.done)) == (ours.settings, 1)


def test_a_copys_id_is_never_exported_and_an_import_counts_under_its_own(gm):
    export = export_of(gm)
    assert "copy" not in json.loads(export)["campaigns"][0]
    phone = hurt(App("#/games").import_file(export), 3)
    assert taken(hurt(gm, 5).open(member_link(phone)).sees("Both copies have changed")) == []


def test_an_export_names_what_add_leaves_behind(gm):
    laptop = with_members("nyra/character?con=6&str=5", "ath/character?name=Ada", ILSA)
    export = json.loads(export_of(laptop))
    export["campaigns"][2]["members"].append({"id": "x", "type": "character", "sheet": 7})
    gm.open("#/campaigns").import_file(json.dumps(export)).type("into", gm.campaign.id)
    left_out = changes(gm)["Left out"]
    assert [word in left_out for word in ("Nyra", "ATH", "ember", "log of 1 entry")] == [True] * 4
