"""Handing out part of a campaign, and adding it to another."""

import json

import pytest

from app.campaigns import history
from tests.driver import App
from tests.handouts import (
    ABBEY,
    SECRET,
    abbey,
    changes,
    edit,
    export_of,
    handing_out,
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

PLACE = f"place {ABBEY}"
KORG = "5e/character?name=Korg&max_hp=50"


def test_opening_changes_nothing_and_add_is_one_step():
    phone = with_members(KORG)
    before = phone.campaigns
    phone.open(link_to(abbey(), PLACE))
    assert (changes(phone), phone.campaigns) == ({"New": "Rope bridge, Crypt pit"}, before)
    phone.tap("Add").sees(ABBEY, "Rotten planks.")
    assert (phone.link, phone.names, len(phone.campaigns)) == ("#/5e/hazards", ["Korg"], 1)
    assert phone.log == ["Added Korg", f"Added {ABBEY}"]
    assert history.undo(phone.campaign).hazards == ()


def test_closing_it_adds_nothing():
    phone = App(link_to(abbey(), PLACE)).tap("Close")
    assert (phone.campaigns, phone.link) == ((), "#/5e/hazards")


def test_with_no_campaign_it_makes_one_named_and_ruled_as_the_senders():
    laptop = prepare(set_rules(new_campaign(App(), "Tuesday"), edition="2014"), "Pit", height=10)
    phone = App(link_to(laptop, "place ")).sees("Into a new campaign, Tuesday")
    assert [(c.name, c.settings) for c in phone.tap("Add").campaigns] == [
        ("Tuesday", {"edition": "2014"})
    ]


def test_opening_it_again_updates_and_never_doubles_or_deletes():
    laptop = abbey()
    phone = prepare(App(link_to(laptop, PLACE)).tap("Add"), "Well", place=ABBEY, height=30)
    prepare(edit(laptop, "Rope bridge", height=60), "Bell tower", place=ABBEY, height=50)
    link = link_to(laptop, PLACE)
    assert changes(phone.open(link)) == {"New": "Bell tower", "The same": "Crypt pit"}
    assert taken(phone.sees("Mine Height: 40 ft", "Theirs Height: 60 ft")) == []
    steps = len(phone.tap("Theirs", "Add").log)
    phone.open(link).sees("Nothing here is new").tap("Show mine")
    assert list(saved(phone)) == ["Rope bridge", "Crypt pit", "Well", "Bell tower"]
    assert (saved(phone)["Rope bridge"]["height"], len(phone.log)) == ("60", steps)


def test_a_hazard_typed_on_both_devices_is_one_but_another_places_is_not():
    phone = prepare(App(), "CRYPT PIT", place=ABBEY, height=10)
    prepare(phone, "Rope bridge", place="Goat Pass", height=90).open(link_to(abbey(), PLACE)).tap(
        "Theirs", "Add"
    )
    heights = [(each.title, each.texts["height"]) for each in phone.campaign.hazards]
    assert heights == [("Crypt pit", "20"), ("Rope bridge", "90"), ("Rope bridge", "40")]


def test_a_rename_onto_a_title_that_is_only_here_is_numbered():
    laptop = abbey()
    phone = prepare(App(link_to(laptop, PLACE)).tap("Add"), "Well", place=ABBEY, height=30)
    link = link_to(edit(laptop, "Crypt pit", title="Well"), PLACE)
    assert list(saved(phone.open(link).tap("Theirs", "Add"))) == ["Rope bridge", "Well 2", "Well"]
    phone.open(link).sees("Nothing here is new")


def test_it_goes_into_the_campaign_that_has_its_hazards_or_else_the_last_used():
    link = link_to(abbey(), PLACE)
    phone = new_campaign(with_members(KORG), "Tuesday")
    assert phone.open(link).tap("Add").campaign.name == "Tuesday"
    assert new_campaign(phone, "Friday").open(link).tap("Show mine").campaign.name == "Tuesday"
    phone.open(link).type("into", "new campaign").tap("Add")
    counts = {each.name: len(each.hazards) for each in phone.campaigns}
    assert counts == {"5E": 0, "Tuesday": 2, "Friday": 0, "5E 2": 2}


def test_a_secret_leaves_only_for_my_other_device():
    laptop = abbey()
    assert "secret" not in saved(App(link_to(laptop, PLACE)).tap("Add"))["Rope bridge"]
    assert "abbot" not in handing_out(laptop, PLACE).tap("Save as a file").browser.asked["download"]
    assert "abbot" not in laptop.type("own_device", "yes").session.draw().dialog
    assert SECRET in laptop.tap("Save as a file").browser.asked["download"]
    phone = App(link_to(laptop, PLACE, own_device="yes")).tap("Add")
    assert saved(phone)["Rope bridge"]["secret"] == SECRET


def test_a_handout_without_secrets_erases_none_and_the_log_quotes_none():
    laptop = abbey()
    phone = App(link_to(laptop, PLACE, own_device="yes")).tap("Add")
    edit(laptop, "Rope bridge", height=60, secret="It was the cook")
    phone.open(link_to(laptop, PLACE)).tap("Theirs", "Add")
    assert saved(phone)["Rope bridge"]["secret"] == SECRET
    phone.open(link_to(laptop, PLACE, own_device="yes")).sees(SECRET, "It was the cook")
    phone.tap("Theirs", "Add")
    assert saved(phone)["Rope bridge"]["secret"] == "It was the cook"
    assert [part.detail for part in phone.campaign.done[-1].entry.parts] == ["Secret"]


def test_the_receivers_wounds_stay_unless_they_choose_the_handouts():
    link = member_link(with_members("5e/character?name=Korg&max_hp=60&hp=55"))
    gm = with_members(f"{KORG}&hp=12&temp_hp=4").open(link)
    gm.sees("Your Korg", "HP now: 12 Temp HP: 4", "HP now: 55 Temp HP: 0")
    gm.tap("Theirs").press(gm.offers("Mine")[1]).tap("Add")
    assert gm.members[0].sheet == {"name": "Korg", "max_hp": "60", "hp": "12", "temp_hp": "4"}
    gm.open(link).tap("Theirs", "Add")
    assert [each.sheet for each in gm.members] == [{"name": "Korg", "max_hp": "60", "hp": "55"}]


@pytest.mark.parametrize(
    ("ours", "theirs", "merged"),
    [
        ("max_hp=50&hp=0&dead=yes", "max_hp=60", {"max_hp": "60", "hp": "0", "dead": "yes"}),
        ("max_hp=50&hp=45", "max_hp=30", {"max_hp": "30"}),
        ("max_hp=12/50", "max_hp=60/60", {"max_hp": "60", "hp": "12"}),
        ("max_hp=50", "max_hp=5/60", {"max_hp": "60"}),
    ],
    ids=["the dead stay dead", "a lower maximum", "ours in one box", "theirs in one box"],
)
def test_new_numbers_meet_old_wounds(ours, theirs, merged):
    link = member_link(with_members(f"5e/character?name=Korg&{theirs}"))
    gm = with_members(f"5e/character?name=Korg&{ours}").open(link).tap("Theirs")
    gm.press(gm.offers("Mine")[1]).tap("Add")
    assert gm.members[0].sheet == {"name": "Korg", **merged}


def test_new_numbers_that_would_raise_the_dead_say_so():
    # A Nyra head holds twice CON and half again: 15 at CON 6, and 22 at CON 9.
    link = member_link(with_members("nyra/character?name=Brann&con=9&str=5"))
    gm = with_members("nyra/character?name=Brann&con=6&str=5&head_before=18").open(link)
    assert not gm.sees("Mine Is dead. Head 18/15 CON: 6", "Head 18/22").offers("Add")
    assert gm.tap("Theirs").press(gm.offers("Mine")[1]).tap("Add").members[0].sheet["con"] == "9"


def test_a_namesake_can_be_someone_else():
    player = with_members("5e/character?name=korg&max_hp=9")
    link = member_link(player)
    gm = (
        with_members(KORG).open(link).type(f"same.{player.members[0].id}", "someone new").tap("Add")
    )
    assert gm.names == ["Korg", "korg 2"]
    assert changes(gm.open(link)) == {"The same": "korg 2"}


def test_a_foe_is_not_taken_for_a_players_namesake():
    gm = with_members(f"{KORG}&side=foes").open(member_link(with_members(KORG))).tap("Add")
    assert [(each.name, each.side) for each in gm.members] == [
        ("Korg", "foes"),
        ("Korg 2", "party"),
    ]


def test_the_party_has_no_foes_brings_the_rulings_and_asks_who_you_are():
    gm = set_rules(new_campaign(App(), "Tuesday"), edition="2014")
    with_members(
        KORG,
        "5e/character?name=Mei&max_hp=38",
        "5e/character?name=Ogre&max_hp=59&side=foes",
        app=gm,
    )
    player = new_campaign(App(), "Mine").open(link_to(gm, "party"))
    player.sees("Tuesday: who are you?")
    assert "Ogre" not in player.text
    player.tap("Mei")
    assert (player.names, player.campaign.settings) == (["Korg", "Mei"], {"edition": "2014"})
    assert (player.session.context.own_character, len(player.log)) == (gm.members[1].id, 1)


def test_a_player_who_made_their_own_character_is_that_one():
    player = with_members(KORG)
    own_id = player.members[0].id
    player.open(link_to(with_members(KORG), "party")).type("into", "5e").tap("Korg")
    assert (player.names, player.session.context.own_character) == (["Korg"], own_id)


def test_riders_keep_their_seats_and_nobody_is_a_horse():
    body = "wgt=6&con=5&dex=15"
    horse = f"lurasko/character?name=Dobbin&kind=mount&{body}"
    gm = with_members(horse)
    gm.add(f"lurasko/character?name=Ana&{body}&rides={gm.members[0].id}")
    player = with_members(horse).open(link_to(gm, "party")).type("into", "lurasko")
    assert not player.offers("Dobbin")
    dobbin, ana = player.tap("Ana").members
    assert ana.rides == dobbin.id != gm.members[0].id
    assert (
        player.open(link_to(gm, f"member {ana.id}")).tap("Show mine").members[1].rides == dobbin.id
    )


def test_a_place_leaves_the_tables_rules_unless_they_are_taken():
    link = link_to(abbey(), PLACE)
    phone = set_rules(with_members(KORG), edition="2014")
    assert phone.open(link).sees("Theirs Edition: 2024").tap("Mine", "Add").campaign.settings == {
        "edition": "2014"
    }
    assert phone.open(link).tap("Theirs", "Add").campaign.settings == {}


def test_the_rules_are_one_step():
    link = link_to(set_rules(App("#/house/rules"), per="1d8", cap="12"), "rules")
    phone = set_rules(App("#/house/rules"), dc="15").open(link).tap("Theirs", "Add")
    assert phone.campaign.settings == {"per": "1d8", "cap": "12"}
    assert history.undo(phone.campaign).settings == {"dc": "15"}


def test_a_released_link_to_a_sent_character_is_a_handout():
    gm = App("#/party/5e/character?id=k7&name=Korg&max_hp=50&hp=20&side=foes&sent=yes").tap("Add")
    gm.open("#/party/5e/character?id=k7&name=Korg&max_hp=60&side=foes&sent=yes").tap("Theirs")
    gm.tap("All mine", "Add")
    sheet = {"name": "Korg", "max_hp": "60", "hp": "20"}
    assert [(each.id, each.side, each.sheet) for each in gm.members] == [("k7", "foes", sheet)]


def test_what_cannot_be_read_is_left_out_by_name():
    file = json.loads(handing_out(abbey(), PLACE).tap("Save as a file").browser.asked["download"])
    file["hazards"][0]["texts"]["height"] = "deep"
    file["members"] = [{"id": "a", "type": "dragon", "sheet": {"name": "Smaug"}}]
    phone = App("#/games").import_file(json.dumps(file))
    assert (
        "Smaug: This version knows no “dragon”. Rope bridge: Height:" in changes(phone)["Left out"]
    )
    assert (list(saved(phone.tap("Add"))), phone.names) == (["Crypt pit"], [])


@pytest.mark.parametrize("screen", ["#/games", "#/campaigns", "#/nyra/hazards"])
def test_open_a_link_takes_a_handout_from_a_chat(screen):
    message = f"Here you go!\n`https://example.org/{link_to(abbey(), PLACE)}`."
    assert list(saved(pasting(App(screen), message).tap("Add"))) == ["Rope bridge", "Crypt pit"]


def test_open_a_link_takes_any_other_link_and_never_becomes_a_card():
    app = pasting(App("#/games"), "https://example.org/#/nyra/fall?height=40&embed=yes")
    assert not app.shows("dice=4d10").session.context.embedded


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "It is empty"),
        ("see you on Tuesday", "no link to Hard Landing"),
        ('{"format": "hard-landing", "link": "#/nyra/fall', "cut short"),
        ('{"format": "hard-landing-handout", "vers', "cut short"),
        ("#/5e/handout?data=eNpNjz0Pg", "cut short"),
    ],
)
def test_what_does_not_open_says_why_and_stays_in_the_box(text, said):
    app = pasting(App("#/games"), text)
    assert (said in app.refused["pasted"], app.input("pasted")["text"]) == (True, text)


def test_an_export_is_merged_or_imported_whole():
    export = export_of(abbey())
    phone = set_rules(with_members(KORG), edition="2014").open("#/campaigns")
    phone.import_file(export).type("into", "5e").tap("Mine", "Add")
    assert (phone.names, phone.campaign.settings) == (["Korg"], {"edition": "2014"})
    assert (saved(phone)["Rope bridge"]["secret"], len(phone.campaigns)) == (SECRET, 1)
    pasting(phone, export).tap("Import it whole, beside yours")
    assert [each.name for each in phone.campaigns] == ["5E", "5E 2"]


def test_an_export_of_several_campaigns_asks_which():
    export = export_of(prepare(new_campaign(abbey(), "Friday"), "Ledge", height=120))
    phone = with_members(KORG).open("#/campaigns").import_file(export)
    assert list(saved(type_in(phone, **{"from": "1"}).tap("Add"))) == ["Ledge"]


def test_an_export_with_nothing_to_merge_into_is_imported_at_once():
    assert App("#/games").import_file(export_of(abbey())).log == abbey().log


def test_an_export_of_an_unknown_game_leads_to_where_it_can_be_removed():
    app = App("#/games").import_file(export_of(abbey()).replace('"game":"5e"', '"game":"nyrx"'))
    assert (app.toast, app.link) == ("It is kept, but cannot be opened.", "#/campaigns")
    assert app.offers("Download or delete it")


def test_an_iphones_safari_with_no_campaign_offers_the_link_to_copy():
    link = link_to(abbey(), PLACE)
    phone = App()
    assert not phone.open(link).offers("Copy link")
    phone.browser.in_iphone_tab = True
    assert phone.open(link).tap("Copy link").browser.asked["copy"].endswith(link)
    assert not phone.tap("Add").open(link).offers("Copy link")


def test_a_card_takes_no_handout():
    App(f"{link_to(abbey(), PLACE)}&embed=yes").sees("cannot take a handout")
