"""Who is in an event: one person is one row, and nobody joins, returns or vanishes silently."""

import pytest

from tests.driver import App
from tests.examples import BODY, BOULDER


def in_event(app):
    return [each.label for each in app.session.screen.answer.people]


def heading(app, side):
    return next(
        each for each in app.controls() if each.get("value") == side and each["tag"] == "input"
    )


def seat_on(app, carrier):
    return next(each for each in app.offers(carrier) if each["data-do"] == "seat")


@pytest.fixture
def table():
    app = App()
    for sheet in (
        "name=Brann",
        "name=Okke",
        "name=Pell&head_before=99",
        "name=Goblin&side=foes&count=2",
    ):
        app.add(f"nyra/character?{BODY}&{sheet}")
    return app


@pytest.fixture
def stable():
    app = App()
    mounts = [
        app.add(f"lurasko/character?kind=mount&name={n}&wgt=20&con=8&dex=9") for n in ("Ash", "Bay")
    ]
    sela = app.add(f"lurasko/character?name=Sela&wgt=7&con=5&dex=9&rides={mounts[1]}")
    app.add(f"lurasko/character?name=Child&wgt=2&con=3&dex=9&rides={sela}")
    app.add("lurasko/character?name=Tam&wgt=6&con=5&dex=9")
    return app.open("#/lurasko/fall").type("altitude", "medium")


def test_tick_the_party_the_foes_or_anyone_by_name_and_never_the_dead(table):
    assert table.tap("Fall").tick("Party").ticked == ["Brann", "Okke"]
    assert table.tick("Foes", "Party").ticked == ["Goblin 1", "Goblin 2"]
    assert table.tick("Okke", "Goblin 1").ticked == ["Okke", "Goblin 2"]
    assert not table.offers("Pell cannot be picked")


def test_those_picked_last_fill_an_event_that_has_nobody_and_no_other(table):
    table.tap("Fall").tick("Party")
    assert table.tap("Crush").ticked == ["Brann", "Okke"]
    assert table.tick("Foes", "Party").tap("Fall").ticked == ["Brann", "Okke"]
    assert table.tap("Crush").ticked == ["Goblin 1", "Goblin 2"]


def test_someone_typed_in_by_hand_carries_too():
    App("#/nyra/fall").type("con", "6").type("str", "5").tap("Crush", "300 lb").shows(
        "p_death=1509/1600"
    )


def test_a_sole_member_starts_picked_except_in_someone_elses_link():
    app = App()
    app.add(f"nyra/character?name=Brann&{BODY}")
    assert in_event(app.tap("Fall")) == ["Brann"]
    assert in_event(app.open("#/nyra/fall?height=20")) == ["Someone"]


def test_in_a_strike_the_next_target_replaces_the_last(table):
    table.tap("Strike", "1d6", "Goblin 1", "Roll", "Apply", "Okke")
    assert (in_event(table), table.value("roll"), table.value("dice")) == (["Okke"], "", "1d6")


def test_what_was_typed_outlives_other_tabs_an_editor_and_a_reload(table):
    table.tap("Fall", "30 ft", "Brann").type("roll", "4,7,2").tap("Crush", "Okke", "Rules")
    table.open("#/party").reloaded().tap("Fall").shows("dice=3d10; damage=13")
    table.tap("Fall").open_row("Brann").tap("Edit Brann").type("con", "9").tap("Save")
    table.type("locations", "1,2").reloaded().shows("head=13 serious")
    assert "not the link's" not in table.text
    assert table.tap("Clear").shows("dice=").value("height") == ""


def test_an_event_too_long_for_a_link_survives_a_reload():
    app = App("#/nyra/fall?height=20")
    for number in range(2, 101):
        app.session.act("add_person", "")
        app.session.type(
            f"{number}.name", f"A guard with a rather long name, who stands at post {number}"
        )
        app.session.type(f"{number}.roll", "7")
    assert app.link == "#/nyra/fall"
    app.type("height", "20").reloaded().shows("100.damage=7").tap("Share").sees("8 KB")
    assert app.tap("+ Someone").toast == "One event takes at most 100 people."


def test_a_link_carries_a_members_numbers_but_never_overwrites_or_doubles_them():
    app = App(BOULDER).tap("Apply").type("roll", "3")
    link = app.link
    App(link).shows("head=14 critical")
    app.open(link.replace("con=6", "con=60")).sees("CON 60 in the link, 6 here")
    assert not app.shows("head=14 slight").offers("Apply")
    app.tap("Use the party's numbers").shows("head=14 critical").tap("Apply")
    assert [(member.name, member.sheet["con"]) for member in app.members] == [("Brann", "6")]


def test_a_member_removed_in_another_tab_leaves_the_event_and_does_not_come_back(table):
    table.tap("Fall", "10 ft").tick("Party").tap("Roll")
    table.other_tab("#/party").open_row("Okke").tap("Remove Okke")
    assert in_event(table.reloaded()) == in_event(table.hears()) == ["Brann"]
    assert "Okke" not in table.tap("Apply").names


def test_an_id_used_twice_stands_for_one_person():
    app = App()
    ada = app.add("ath/character?name=Ada")
    app.open(f"#/ath/fall?height=40&id={ada}&ath=9&2.id={ada}&2.name=Ada&2.ath=13").tap(
        "Apply", "Party"
    )
    assert app.shows("total_damage=14; 2.total_damage=11").names == ["Ada", "Ada 2"]


def test_a_mount_brings_its_riders_and_only_those_who_ride_together_share_dice(stable):
    assert in_event(stable.tap("Ash", "Bay")) == ["Ash", "Bay", "Sela", "Child"]
    for name, text in {"die": "1", "dex_roll": "20", "2.die": "6", "2.dex_roll": "20"}.items():
        stable.type(name, text)
    for app in (stable, App(stable.link)):
        app.shows("damage=84; 2.damage=184; rider_damage=60; 2.rider_damage=14; 3.damage=")


def test_a_mount_takes_up_a_rider_who_was_picked_first(stable):
    stable.tap("Sela", "Bay").type("die", "6").type("dex_roll", "20")
    stable.shows("damage=184; rider_damage=60; 2.rider_damage=14; 2.damage=")


def test_anyone_can_ride_any_carrier_in_this_event(stable):
    stable.tick("Ash", "Tam").open_row("Tam")
    stable.press(seat_on(stable, "Ash")).type("die", "6").type("dex_roll", "20")
    stable.shows("damage=184; rider_damage=50")
    stable.open_row("Tam").tap("Nobody").shows("rider_damage=; 2.stealth=low")
    assert stable.members[-1].rides == ""


def test_a_member_takes_the_place_of_a_blank_rider(stable):
    assert in_event(stable.tap("Ash", "More actions", "+ Rider", "Tam", "Roll")) == ["Ash", "Tam"]
    assert stable.offers("Apply")


def test_unticking_a_carrier_keeps_those_whom_it_carried(stable):
    assert in_event(stable.tick("Bay", "Bay")) == ["Sela", "Child"]
    stable.add("lurasko/vehicle?name=Cart&weight=1200&armor=30")
    assert in_event(stable.tap("Vehicle")) == ["Cart"]
    assert in_event(stable.tick("Sela", "Cart")) == ["Vehicle", "Sela", "Child"]


def test_a_prompt_about_a_members_sheet_leads_to_their_editor_and_back():
    app = App()
    app.add("lurasko/character?name=Sela&wgt=7&con=5")
    app.tap("Fall").type("altitude", "short").type("die", "2").type("dex_roll", "3")
    assert "Sela needs DEX" in app.news
    assert app.tap(app.news).browser.asked["reveal"] == "field-dex"
    app.type("dex", "9").tap("Save").shows("damage=8")


def test_101_occupants_are_refused_in_words():
    app = App()
    app.add("lurasko/character?wgt=7&con=5&count=101")
    assert app.tap("Vehicle").tick("Party").toast == "One event takes at most 100 people."


def test_removing_a_mount_dismounts_its_rider_and_undo_remounts(stable):
    before = stable.members
    assert stable.open("#/party").open_row("Bay").tap("Remove Bay").members[1].rides == ""
    assert stable.sees("Sela no longer rides Bay").tap("Undo").members == before


def test_nobody_is_offered_a_ride_on_whom_they_carry(stable):
    ash, bay, _, _, tam = (member.id for member in stable.members)
    stable.open(f"#/party/lurasko/character?id={bay}")
    assert [e["value"] for e in stable.page.elements if e.get("name") == "rides"] == ["", ash, tam]


@pytest.mark.parametrize(
    "taps",
    [
        ("+ Rider", "Tam", "Ash"),
        ("Ash", "Tam", "+ Rider", "Tam", "Tam"),
        ("Tam", "Ash", "+ Rider", "Tam", "Tam"),
    ],
)
def test_a_riders_place_is_filled_whatever_the_order_of_the_taps(stable, taps):
    assert in_event(stable.tap("More actions", *taps)) == ["Ash", "Tam"]
    assert stable.type("die", 3).type("dex_roll", 9).shows("rider_damage=22").offers("Apply")


def test_occupants_move_to_the_other_vehicle_when_theirs_is_taken_out(stable):
    for name in ("Cart", "Van"):
        stable.add(f"lurasko/vehicle?name={name}&weight=1200&armor=30")
    stable.open("#/lurasko/vehicle?altitude=long").tap("Cart", "Tam", "Van", "Cart")
    assert in_event(stable) == ["Van", "Tam"]


def test_a_headings_tick_takes_in_those_who_were_typed_in(table):
    app = table.open("#/nyra/fall?height=20").tap("+ Someone: foes").type("name", "Guard")
    assert app.tick("Foes").ticked == ["Goblin 1", "Goblin 2", "Guard"]
    assert app.tick("Foes").ticked == []
    assert app.tick("Foes").ticked == ["Goblin 1", "Goblin 2", "Guard"]
    assert "checked" not in heading(app.tick("Guard"), "foes")


def test_with_no_campaign_the_heading_is_ticked_with_those_under_it():
    app = App("#/nyra/fall?height=20&name=Ada&2.name=Bo")
    assert "checked" in heading(app, "party")
    assert app.tick("Ada", "Party").ticked == ["Ada", "Bo"]


@pytest.mark.parametrize(("adder", "side"), [("+ Someone", "party"), ("+ Foe", "foes")])
def test_someone_typed_into_a_strike_is_its_one_target(table, adder, side):
    app = table.open("#/nyra/strike?dice=1d6").tick("Brann").tap("More actions", adder)
    assert app.type("name", "Guard").ticked == ["Guard"]
    assert app.type("con", 6).type("str", 5).tap("Roll", "Apply").members[-1].side == side
