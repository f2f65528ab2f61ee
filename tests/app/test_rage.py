"""Rage and concentration are a member's own state, and a link holds its own for one blow."""

import pytest

from tests.app.test_hurt_and_heal import by_amount, party
from tests.driver import App
from tests.handouts import link_to


def raging():
    app = party("5e", "name=Ada&max_hp=60", "name=Bo&max_hp=60").tap("Fall", "30 ft").tick("Ada")
    return app.open_row("Ada").type("rage", "yes").type("concentrating", "yes")


def test_they_last_through_every_event_and_the_row_says_so():
    app = raging()
    assert "Rage" in app.rows[0]
    app.type("roll", 10).tap("Apply").type("roll", 12).shows("damage=6; concentration_dc=10")
    assert app.rows[0].startswith("Ada takes 6 damage Concentration DC 10. 49/60 HP")
    app.tap("Apply", "Crush", "4d10").type("roll", 30).shows("damage=15")
    assert app.tap("Party").rows[0].endswith("Rage. Concentration")


def test_each_switch_is_a_step_on_the_party_screen_too():
    app = party("5e", "name=Ada&max_hp=60").open_row("Ada").type("care.rage", "yes")
    assert (app.log[-1], app.members[0].sheet["rage"]) == ("Ada's Rage begins", "yes")
    assert "rage" not in app.tap("Undo").members[0].sheet


@pytest.mark.parametrize(("edition", "dc"), [("2024", 30), ("2014", 35)])
def test_hurt_gives_the_concentration_dc(edition, dc):
    app = party("5e", "name=Ada&max_hp=99&concentrating=yes").tap("Rules").type("edition", edition)
    assert f"Concentration DC {dc}" in by_amount(app.tap("Party"), "Ada", 70).news


def test_a_rest_ends_both_and_clearing_the_foes_ends_rage():
    app = raging()
    app.add("5e/character?max_hp=5&side=foes")
    assert app.tap("Clear the foes").rows[0] == "Ada 60/60 HP. Concentration"
    assert app.tap("Undo", "Rest all").rows[0] == "Ada 60/60 HP"


@pytest.mark.parametrize(("player_rages", "damage"), [("yes", 5), ("no", 10)])
def test_a_players_result_keeps_its_own_rage_and_the_copies_do_not_differ(player_rages, damage):
    gm = party("5e", "name=Ada&max_hp=60", "name=Bo&max_hp=60")
    player = App(link_to(gm, "party")).tap("Ada").open("#/5e/fall?title=Pit&height=30")
    sent = player.open_row("Ada").type("rage", player_rages).type("roll", 10).sent_link()
    gm.open_row("Ada").type("care.rage", "no" if player_rages == "yes" else "yes")
    was = gm.members[0].sheet.get("rage")
    assert gm.open(sent).shows(f"damage={damage}").tap("Apply").members[0].sheet.get("rage") == was
    assert not gm.open(link_to(player, "party")).offers("Theirs")


def test_an_old_entry_is_corrected_with_the_rage_that_it_had():
    app = raging().type("roll", 10).tap("Apply").type("rage", "no")
    app.open_entry("Fall of 30 ft").tap("Open", "Correct this").shows("damage=5")


@pytest.mark.parametrize(
    ("save_with", "p_down"),
    # They save on 10 or more, and 4d6 makes 18 or more in 206 ways of 1,296.
    [("normal", "103/1440"), ("advantage", "103/3200"), ("disadvantage", "3193/28800")],
)
def test_a_save_with_advantage(save_with, p_down):
    app = App(f"#/5e/fall?height=40&dc=15&save=5&save_with={save_with}&max_hp=18")
    app.shows(f"p_down={p_down}")
