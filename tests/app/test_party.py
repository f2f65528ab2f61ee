"""Applying results, turns, treatment, and undo."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.party import history
from tests.driver import App

BODY = "con=6&str=5&con_mod=3"  # Head 6/12/15, chest 17/29/32, limbs 11/22/25.
BOULDER = f"#/nyra/crush?weight=300&roll=11&{BODY}"


def test_apply_adds_a_stranger_and_cannot_happen_twice():
    app = App(BOULDER).tap("apply")
    assert "Logged: Crushed by 300 lb" in app.text
    assert "roll=" not in app.link
    for again in (app.tap("apply"), app.reloaded().tap("apply")):
        again.open("#/party").shows(
            "head=11 serious; chest=11 slight; bleed=1; pinned=yes; 2.head="
        )


def test_a_result_with_no_dice_cannot_be_applied_twice_either():
    app = App(f"#/nyra/strike?flat=4&location=chest&{BODY}").tap("apply").tap("apply")
    app.reloaded().tap("apply").shows("chest=4 slight")


def test_half_a_result_is_not_applied():
    app = App(f"#/nyra/fall?height=20&roll=9&{BODY}").tap("apply")
    assert (app.party, app.toast) == ([], "Roll, or type the dice.")


def test_undoing_apply_brings_back_the_dice_and_redo_spends_them_again():
    app = App(BOULDER).tap("apply").tap("undo").shows("damage=11; head=11 serious")
    assert app.party == []
    app.tap("redo").tap("apply").open("#/party").shows("head=11 serious; 2.head=")


def test_the_next_event_and_its_odds_start_from_the_wounds():
    app = App(BOULDER).tap("apply")
    app.open("#/nyra/strike?dice=d6&location=head").tap("member", app.party[0]["id"])
    app.shows("p_death=1/3").type("roll", "2").shows("head=13 critical; bleed=3")


def test_a_link_carries_a_members_numbers_but_never_overwrites_them():
    app = App(BOULDER).tap("apply").tap("roll").type("roll", "3")
    link = app.link
    App(link).shows("head=14 critical")
    app.open(link.replace("con=6", "con=60").replace("head_before=11", "head_before=0"))
    assert "as in your party now" in app.text
    app.shows("head=14 critical").tap("apply")
    assert [member["sheet"]["con"] for member in app.party] == ["6"]


def test_what_is_shown_for_a_member_is_what_apply_would_write():
    app = App(BOULDER).tap("apply").type("roll", "3").type("con", "60").shows("head=14 critical")
    app.tap("apply").shows("head=14 critical")


def test_a_links_own_numbers_can_be_seen_instead():
    app = App(BOULDER).tap("apply").type("roll", "3")
    app.open(app.link.replace("con=6", "con=60")).tap("link_numbers").shows("head=14 slight")


def test_an_id_used_twice_or_in_another_game_stands_for_nobody():
    app = App()
    ada = app.add("ath/character?name=Ada")
    app.open(f"#/ath/fall?height=40&id={ada}&ath=9&2.id={ada}&2.name=Twin&2.ath=13").tap("apply")
    app.open(f"{BOULDER}&id={ada}&name=Other").tap("apply")
    app.open("#/party").shows("total_damage=14; 2.total_damage=11; 3.head=11 serious")


def test_ath_records_damage_and_stun_apart():
    app = App("#/ath/fall?height=40&ath=9&2.body=fluid&2.ath=9").tap("apply")
    app.type("ath", "1").type("2.ath", "14").tap("apply").open("#/party")
    app.shows("total_damage=34; total_stun=0; 2.total_damage=0; 2.total_stun=7")


def test_lurasko_runs_up_damage_and_degrees():
    app = App("#/lurasko/fall?altitude=short&wgt=6&con=7&dex=9&die=1&dex_roll=15").tap("apply")
    app.shows("total_damage=4; total_degrees=0").type("die", "1").type("dex_roll", "15")
    app.shows("degrees=1").tap("apply").shows("total_damage=8; total_degrees=1")


@pytest.fixture
def stable():
    app = App()
    ids = {
        name: app.add(f"lurasko/character?kind=mount&name={name}&wgt=20&con=8&dex=9")
        for name in "AB"
    }
    ids["rider"] = app.add(f"lurasko/character?wgt=7&con=5&dex=9&rides={ids['B']}")
    ids["child"] = app.add(f"lurasko/character?wgt=2&con=3&dex=9&rides={ids['rider']}")
    return app.open("#/lurasko/fall?altitude=medium"), ids


def test_only_those_who_ride_together_share_dice(stable):
    app, ids = stable
    app.tap("everyone")
    for name, text in {"die": "1", "dex_roll": "20", "2.die": "6", "2.dex_roll": "20"}.items():
        app.type(name, text)
    app.shows("damage=84; 2.damage=184; rider_damage=60; 2.rider_damage=14; 3.damage=")
    app.tap("member", ids["A"]).shows("damage=184; rider_damage=60; 2.damage=")
    app.tap("member", ids["B"]).shows("damage=; rider_damage=")


def test_a_mount_takes_up_a_rider_who_was_picked_first(stable):
    app, ids = stable
    app.tap("member", ids["rider"]).tap("member", ids["B"]).type("die", "6").type("dex_roll", "20")
    app.shows("damage=184; rider_damage=60; 2.rider_damage=14; 2.damage=")


def test_removing_a_mount_dismounts_its_rider_and_undo_remounts(stable):
    app, ids = stable
    before = app.party
    assert app.open("#/party").tap("remove", ids["B"]).party[1]["rides"] == ""
    assert app.tap("undo").party == before


def test_nobody_is_offered_a_ride_on_whom_they_carry(stable):
    app, ids = stable
    app.open(f"#/party/lurasko/character?id={ids['B']}")
    assert [e["value"] for e in app.page.elements if e.get("name") == "rides"] == ["", ids["A"]]


def test_a_turn_undone_and_played_again_bleeds_once():
    app = App(BOULDER).tap("apply").open("#/party").shows("turns_to_death=3")
    app.tap("next_turn").reloaded().tap("undo").tap("next_turn").shows(
        "head=12 serious; turns_to_death=2"
    )


def test_one_characters_turn_leaves_the_others():
    app = App(BOULDER).tap("apply").open(BOULDER).tap("apply").open("#/party")
    app.tap("next_turn", app.party[1]["id"]).shows("head=11 serious; 2.head=12 serious")
    app.tap("next_turn").shows("head=12 serious; 2.head=13 critical")
    app.tap("undo").shows("head=11 serious; 2.head=12 serious")


def test_undoing_an_overkill_brings_back_the_bleed():
    app = App(BOULDER).tap("apply").type("roll", "60").tap("apply").shows("head=71 dead; bleed=0")
    app.open("#/party").tap("undo").shows("head=11 serious; bleed=1")


def test_treatment_and_getting_free():
    app = App()
    hurt = app.add(f"nyra/character?{BODY}&head_before=8&left_arm_before=27&pinned_by=90")
    app.open("#/party").tap("offer", f"{hurt}:Head:Suture").shows("head=8 serious; bleed=3")
    app.tap("offer", f"{hurt}:Left arm:Restore").shows("left_arm=25 critical; bleed=0")
    assert history.log(app.saved)[-1]["parts"][0]["working"][0][1:] == ["nyra.restore"]
    assert app.tap("offer", f"{hurt}:Left arm:Restore").toast == "That no longer applies."
    for die, pinned in (("11", "yes"), ("6", "yes"), ("5", "no")):
        app.type(f"die.{hurt}", die).tap("offer", f"{hurt}:Pinned:Get free").shows(
            f"pinned={pinned}"
        )


def test_nobody_pushes_off_more_than_they_can_lift():
    assert "Get free" not in App(BOULDER).tap("apply").open("#/party").text


def test_a_sheet_that_lacks_a_stat_is_not_saved():
    app = App("#/party/nyra/character?con=6").tap("save")
    assert (app.party, list(app.refused)) == ([], ["str"])


def test_the_log_and_undo_keep_200_steps():
    app = App()
    app.add(f"nyra/character?{BODY}&left_arm_before=30")
    for _ in range(205):
        app.tap("next_turn")
    assert len(history.log(app.saved)) == 200
    for _ in range(205):
        app.tap("undo")
    assert "last 200 steps" in app.open("#/party").shows("left_arm=45 unsalvageable").text


def test_a_party_too_large_for_a_link_still_survives_a_reload():
    app = App()
    for n in range(80):
        app.add(f"nyra/character?{BODY}&name=A rather long name, number {n}")
    app.open("#/nyra/fall?height=20").tap("everyone").tap("roll")
    assert app.reloaded().results["80.damage"] == app.results["80.damage"]
    assert App(app.link).results == {}
    assert "8 KB" in app.tap("share", "link").text


@given(
    st.lists(
        st.tuples(st.sampled_from(["hit", "turn", "copy", "remove", "import"]), st.integers(0, 9)),
        max_size=8,
    )
)
def test_undo_and_redo_retrace_every_state(moves):
    app, states = App(), [[]]
    backup = App(BOULDER).tap("apply").tap("export").browser.asked["download"]
    for move, n in moves:
        someone = app.party[n % len(app.party)]["id"] if app.party else ""
        if move == "hit":
            app.open(BOULDER + f"&id={someone}" * (n % 2)).tap("apply")
        elif move == "import":
            app.open("#/party").type("pasted", backup).tap("import_pasted")
        else:
            action = {"turn": "next_turn", "copy": "duplicate"}.get(move, move)
            app.open("#/party").tap(action, someone)
        if len(app.saved["done"]) == len(states):
            states.append(app.party)
    app = app.open("#/party").reloaded()
    assert [app.tap("undo").party for _ in states[1:]] == states[-2::-1]
    assert [app.tap("redo").party for _ in states[1:]] == states[1:]
