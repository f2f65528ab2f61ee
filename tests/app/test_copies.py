"""Where two copies differ, the user picks. The app never does."""

import json

import pytest

from app.storage.store import KEY
from tests.driver import App
from tests.examples import BODY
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
    pasting,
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


def asked(app):
    """The heading of each question."""
    return [e["aria-label"] for e in app.page.elements if e.get("class") == "copies"]


def test_a_result_on_the_gms_own_numbers_is_ready_to_apply(gm, ilsa):
    assert asked(gm.open(falls(ilsa, 4))) == []
    assert hp(gm.tap("Apply").open(falls(ilsa, 5)).tap("Apply")) == 27 - 4 - 5
    assert changes(ilsa.open(link_to(gm, "party"))) == {"The same": "Ilsa, Brak"}


@pytest.mark.parametrize(("pick", "left"), [("Mine", 27 - 2), ("Theirs", 27 - 18 - 2)])
def test_after_the_gm_undoes_a_result_the_next_one_asks_and_the_pick_applies_it(
    gm, ilsa, pick, left
):
    gm.open(falls(ilsa, 18)).tap("Apply", "Undo")
    gm.open(ilsa.open("#/5e/fall?height=10&title=Step").type("roll", 2).sent_link())
    assert (asked(gm), taken(gm)) == (["What was Ilsa on before it?"], [])
    assert (gm.offers("Apply"), gm.results.get("hp")) == ([], None)
    gm.sees("Mine HP now: full · Prone: no 27/27 HP → 25/27 HP")
    gm.sees("Theirs HP now: 9 · Prone: yes 9/27 HP, prone → 7/27 HP")
    assert hp(gm.reloaded().tap(pick)) == left


def test_a_lesser_wound_that_a_pick_would_erase_is_listed_in_the_choices():
    gm = with_members(f"nyra/character?name=Ilsa&{BODY}&left_arm_before=10")
    player = App(link_to(gm, "party")).tap("Add")
    sent = player.open("#/nyra/fall?height=10&title=Ditch").tap("Roll").sent_link()
    gm.open("#/nyra/strike?dice=1d6").tick("Ilsa").type("location", "chest").type("roll", 2)
    gm.tap("Apply").open(sent).sees("Mine Chest: 2", "Theirs Chest: 0")


@pytest.mark.parametrize("pick", ["Mine", "Theirs", "Already counted"])
def test_the_log_says_which_of_the_gms_numbers_a_pick_replaced(gm, ilsa, pick):
    hurt(gm, 5).open(falls(ilsa)).tap(pick).open_entry("Pit")
    said = "First, Ilsa took the player's numbers. HP now: 22 → full."
    assert (said in gm.text) == ("player's numbers" in gm.text) == (pick == "Theirs")


@pytest.mark.parametrize("way_back", ["Undo", "Correct this"])
def test_a_mistaken_pick_is_asked_again_from_the_players_link(gm, ilsa, way_back):
    link = falls(ilsa)
    hurt(gm, 5).open(link).tap("Mine", "Party").open(link).tap(way_back)
    assert hp(gm.tap("Theirs")) == 27 - 12


@pytest.mark.parametrize(
    ("sheet", "typed", "said"),
    [
        (
            "lurasko/character?wgt=7&con=5&damage_before=25",
            "degrees_before",
            "Degrees so far",
        ),
        (f"nyra/character?{BODY}&left_arm_before=14", "left_arm_bleed", "Left arm bleed"),
    ],
)
def test_a_blank_bleed_or_count_of_degrees_is_listed_as_by_damage(sheet, typed, said):
    ours = with_members(f"{sheet}&name=Wren&{typed}=0")
    ours.open(member_link(with_members(f"{sheet}&name=Wren")))
    ours.sees(f"{said}: 0", f"{said}: by damage")


def test_a_blow_that_the_gm_noted_by_hand_is_already_counted(gm, ilsa):
    link = falls(ilsa)
    hurt(gm, 12).open(link).sees("After “Hurt for 12", "Already counted Stays on 15/27 HP")
    assert hp(gm.tap("Already counted")) == 15
    assert (
        gm.campaign.done[-1].entry.parts[1].sentence
        == "Ilsa stays as they are: 12 damage, already counted"
    )
    assert "left" not in gm.stage
    for app in (gm, App(other_device(gm)).tap("Add")):
        assert not (app.open(link).offers("Apply") or app.offers("Mine"))


@pytest.mark.parametrize(("pick", "row"), [("Theirs", "22/32 HP"), ("Mine", "17/27 HP")])
def test_a_new_level_arrives_with_a_result(gm, ilsa, pick, row):
    gm.open(falls(change_sheet(ilsa, max_hp=32), 10))
    assert asked(gm) == ["Which is Ilsa's sheet?"]
    assert row in gm.sees("Max HP: 27", "Max HP: 32").tap(pick).rows[0]


def test_with_two_questions_apply_waits_for_both(gm, ilsa):
    hurt(gm, 5).open(falls(change_sheet(ilsa, max_hp=32), 10))
    assert not gm.tap("Mine").offers("Apply")
    assert "12/32 HP" in gm.press(gm.offers("Theirs")[1]).tap("Apply").rows[0]
    assert (hp(gm.tap("Undo")), gm.members[0].sheet["max_hp"]) == (22, "27")


def test_someone_typed_into_a_card_has_no_sheet_to_offer(gm):
    gm.open(App(f"{PIT}&embed=yes&name=Ilsa&max_hp=40&roll=5").sent_link())
    assert (asked(gm), hp(gm.sees("Your sheet counts").tap("Apply"))) == ([], 22)


def test_a_correction_is_one_more_result_whose_numbers_differ(gm, ilsa):
    gm.open(falls(ilsa)).tap("Apply").open(ilsa.tap("Correct this").type("roll", 7).sent_link())
    assert hp(gm.tap("Theirs")) == hp(ilsa) == 20
    assert hp(gm.tap("Undo")) == 15


def test_a_cards_second_fall_lands_on_mine(gm):
    card = App(f"{PIT}&embed=yes&name=Ilsa&max_hp=27&roll=5")
    gm.open(card.sent_link()).tap("Apply").open(card.type("roll", 4).sent_link())
    assert hp(gm.tap("Mine")) == 27 - 5 - 4


def test_a_handout_chooses_nothing_and_add_waits_for_every_pick(gm, ilsa):
    ilsa.open(link_to(hurt(hurt(gm, 40, "Brak"), 5), "campaign")).sees("Made ")
    assert (asked(ilsa), taken(ilsa)) == (["Ilsa's wounds", "Brak's wounds"], [])
    assert not ilsa.tap("Mine").offers("Add")
    ilsa.tap("All theirs", "Add")
    assert (hp(ilsa), hp(ilsa, 1)) == (27, 5)


def test_wounds_are_shown_on_their_own_sheet_and_all_theirs_spares_the_players_own(gm, ilsa):
    ilsa.open(link_to(hurt(change_sheet(gm, max_hp=60), 5), "party")).sees(
        "Mine 27/27 HP", "55/60 HP"
    )
    assert [text[:12] for text in taken(ilsa.tap("All theirs"))] == ["Theirs 55/60"]
    assert not ilsa.offers("Ilsa")


def test_a_new_foe_with_a_made_up_name_is_not_the_last_one():
    foe = "5e/character?max_hp=7&side=foes&kind=monster"
    laptop = hurt(with_members(ILSA, foe), 9, "Foe 1")
    phone = App(other_device(laptop)).tap("Add")
    with_members(foe, app=laptop.tap("Clear the foes"))
    assert asked(phone.open(other_device(laptop))) == []
    assert phone.tap("Add").rows[1:] == ["Foe 1 is dead 0/7 HP", "Foe 2 7/7 HP"]
    assert laptop.open(other_device(phone)).tap("Mine", "Add").rows[1] == "Foe 1 7/7 HP"


def test_two_players_characters_with_made_up_names_are_two(gm):
    for max_hp in (10, 20):
        gm.open(member_link(with_members(f"5e/character?max_hp={max_hp}"))).tap("Add")
    assert gm.rows[2:] == ["Character 1 10/10 HP", "Character 2 20/20 HP"]
    assert not gm.open(falls(with_members("5e/character?max_hp=10"))).offers("Apply")


def test_a_namesake_who_differs_can_be_kept_as_well_and_is_never_picked_with_the_rest(gm):
    other = hurt(with_members("5e/character?name=Ilsa&max_hp=50"), 3)
    assert not gm.open(member_link(other)).offers("All theirs")
    assert gm.tap("Keep both", "Add").rows[::2] == ["Ilsa 27/27 HP", "Ilsa 2 47/50 HP"]
    assert asked(gm.open(member_link(other))) == []


def test_an_older_campaign_does_not_unhide_a_pit_unasked():
    laptop = abbey()
    older = other_device(App(other_device(laptop)).tap("Add"))
    edit(laptop, "Crypt pit", hidden="yes").open(older).sees("After “Changed Crypt pit”")
    assert (asked(laptop), laptop.offers("Add")) == (["Crypt pit"], [])
    assert saved(laptop.tap("Mine", "Add"))["Crypt pit"]["hidden"] == "yes"


def test_a_handout_without_secrets_leaves_the_secret_and_hidden_alone():
    laptop = edit(abbey(), "Rope bridge", hidden="yes")
    player = App(link_to(laptop, f"hazard {laptop.campaign.hazards[0].id}")).tap("Add")
    assert "Hidden" not in player.text
    laptop.open(link_to(edit(player, "Rope bridge", height=60), PLACE)).tap("Theirs", "Add")
    bridge = saved(laptop)["Rope bridge"]
    assert (bridge["height"], bridge["secret"], bridge["hidden"]) == ("60", SECRET, "yes")


def test_a_players_character_never_offers_their_rules(gm):
    player = set_rules(with_members("5e/character?name=Kett&max_hp=30"), edition="2014")
    assert asked(gm.open(member_link(player))) == []
    assert gm.tap("Add").campaign.settings == {}
    assert App(member_link(player)).tap("Add").campaign.settings == {"edition": "2014"}


def test_an_old_card_asks_about_the_hazard_and_offers_only_the_rules_that_it_had():
    laptop = set_rules(abbey(), edition="2014")
    card = f"#/5e/place?title={ABBEY}&1.event=fall&1.title=Rope bridge&1.height=30&1.edition=2014"
    laptop.open("#/5e/settings").type("units", "metric").open(card).tap("Add to my campaign")
    assert (asked(laptop), taken(laptop)) == (["Rope bridge"], [])
    assert "Edition" not in laptop.text


def test_a_campaign_goes_to_the_one_that_prepared_its_dungeon_with_its_count_of_turns():
    laptop, phone = abbey(), with_members(ILSA)
    phone.open(link_to(laptop, PLACE, own_device="yes")).tap("Add", "Party", "Next turn")
    laptop.open(other_device(phone)).sees("The count of turns").tap("Theirs", "Add")
    assert [(c.turn, len(c.members), len(c.hazards)) for c in laptop.campaigns] == [(1, 1, 2)]


def test_but_not_if_another_tables_party_is_there():
    laptop, phone = with_members("5e/character?name=Bo&max_hp=9", app=abbey()), with_members(ILSA)
    phone.open(link_to(laptop, PLACE)).tap("Add")
    assert len(laptop.open(other_device(phone)).tap("Add").campaigns) == 2


def test_a_stranger_who_opens_the_tables_rules_has_nothing_to_pick(gm):
    stranger = App(link_to(set_rules(gm, edition="2014"), "rules"))
    assert asked(stranger) == []
    assert stranger.tap("Add").campaign.settings == {"edition": "2014"}


def test_a_party_of_one_is_offered_their_own_handout_first():
    app = with_members(ILSA).sees("Hand out Ilsa For your GM", "Hand out the party For a player")
    assert app.offers("Hand out")[0]["value"].startswith("member")


def test_over_a_roster_send_is_in_share_unless_this_device_plays_someone(gm, ilsa):
    def rolled(app):
        return app.open(f"{PIT}&roll=4&id={gm.members[0].id}&2.id={gm.members[1].id}&2.roll=5")

    assert rolled(ilsa).offers("Send to the GM") and not rolled(gm).offers("Send to the GM")
    assert gm.tap("Share").offers("Send to the GM")


def test_a_message_with_two_results_offers_each(gm, ilsa):
    brak = App(link_to(gm, "party")).tap("Brak")
    message = f"Ouch https://x.example/{falls(ilsa)}\nme too https://x.example/{falls(brak, 5)}"
    pasting(gm.open("#/campaigns"), message).sees("2 links").tap("1. Ilsa: Pit", "Apply")
    gm.open("#/campaigns").tap("Open a link", "1. Brak: Pit", "Apply")
    assert (hp(gm), hp(gm, 1)) == (15, 40)


def test_a_shared_roll_shows_what_its_sender_saw(gm, ilsa):
    link = hurt(gm, 20).open(f"{PIT}&id={gm.members[0].id}").type("roll", 12).shared_link()
    assert not ilsa.open(link).shows("hp=0; state=dying").offers("Apply")
    assert hp(ilsa.tap("Use the party's numbers", "Apply")) == 15


def test_sending_applies_it_to_the_players_own_character_once(ilsa):
    link = falls(ilsa)
    assert (hp(ilsa), ilsa.sent_link(), hp(ilsa)) == (15, link, 15)


def test_another_tables_place_asks_about_its_rules(gm):
    other = set_rules(prepare(App(), "Well", height=10), edition="2014")
    assert gm.open(link_to(other, "place ")).tap("Mine", "Add").campaign.settings == {}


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
    assert both[1 - who].open(link).tap("Theirs", "Add").names == ["Kett the Bold"]


@pytest.mark.parametrize("who", [0, 1])
def test_so_does_a_hazards(who):
    both = laptop, phone = [prepare(App(), "Pit", height=10) for _ in range(2)]
    phone.open(link_to(laptop, "place ")).tap("Show mine")
    link = link_to(edit(both[who], "Pit", title="Well"), "place ")
    assert list(saved(both[1 - who].open(link).tap("Theirs", "Add"))) == ["Well"]


def test_someone_offered_as_new_can_be_picked_as_a_member(gm):
    player = with_members("5e/character?name=Ilse&max_hp=27")
    gm.open(member_link(player)).type(f"same.{player.members[0].id}", gm.members[0].id).tap(
        "Theirs", "Add"
    )
    assert (gm.names, hp(gm.open(falls(player)).tap("Apply"))) == (["Ilse", "Brak"], 15)


def test_changes_to_two_hazards_cross_and_neither_erases_the_other():
    laptop = abbey()
    phone = edit(App(other_device(laptop)).tap("Add"), "Crypt pit", note="Bones.")
    phone.open(link_to(edit(laptop, "Rope bridge", height=60), PLACE)).tap(
        "Theirs", "All mine", "Add"
    )
    laptop.open(link_to(phone, PLACE)).tap("Theirs", "Add")
    assert saved(phone) == saved(laptop)
    assert (saved(phone)["Crypt pit"]["note"], saved(phone)["Rope bridge"]["height"]) == (
        "Bones.",
        "60",
    )


def test_a_cleared_secret_travels():
    laptop = abbey()
    phone = App(other_device(laptop)).tap("Add")
    phone.open(link_to(edit(laptop, "Rope bridge", secret=""), PLACE, own_device="yes"))
    assert "secret" not in saved(phone.sees(SECRET).tap("Theirs", "Add"))["Rope bridge"]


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


def test_an_export_names_what_add_leaves_behind(gm):
    laptop = with_members("nyra/character?con=6&str=5", "ath/character?name=Ada", ILSA)
    export = json.loads(export_of(laptop))
    export["campaigns"][2]["members"].append({"id": "x", "type": "character", "sheet": 7})
    gm.open("#/campaigns").import_file(json.dumps(export)).type("into", gm.campaign.id)
    left_out = changes(gm)["Left out"]
    assert [word in left_out for word in ("Nyra", "ATH", "ember", "log of 1 entry")] == [True] * 4
