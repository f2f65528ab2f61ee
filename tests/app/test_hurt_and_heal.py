"""Hurt, Heal and HP now in an open row, and the other ways in which a sheet stays true."""

import re

import pytest

from tests.driver import App
from tests.examples import BODY


def party(game, *sheets):
    app = App()
    for sheet in sheets:
        app.add(f"{game}/character?{sheet}")
    return app


def by_amount(app, name, amount, button="Hurt"):
    return app.open_row(name).type("amount", amount).tap(button)


@pytest.mark.parametrize(
    ("game", "sheet", "asked", "after"),
    [
        ("5e", "max_hp=20&temp_hp=4&bludgeoning=resistant", {}, "hp=15; temp_hp=0"),
        ("5e", "max_hp=20&hp=0", {"care.critical": "yes"}, "failures=2"),
        ("pf2e", "max_hp=20&hp=5&wounded=1", {}, "hp=0; dying=2"),
        ("house", "max_hp=20&reduce=3", {}, "hp=11"),
        ("lurasko", "wgt=6&con=5&factor=4", {}, "total_damage=9; total_degrees=2"),
        ("ath", "body=fluid", {}, "total_stun=9; total_damage=0"),
        ("nyra", f"{BODY}&head_armor=4", {"care.location": "head"}, "head=9 serious; bleed=1"),
    ],
)
def test_hurt_is_final_goes_by_the_games_rules_and_is_one_step(game, sheet, asked, after):
    app = party(game, f"name=Ada&{sheet}").open_row("Ada")
    before = app.members
    for name, text in asked.items():
        app.type(name, text)
    assert by_amount(app, "Ada", 9).shows(after).log[1:] == ["Hurt for 9, by the GM's hand"]
    assert app.value("amount") == ""
    assert app.tap("Undo").members == before


def test_a_critical_hit_is_for_one_blow():
    app = party("5e", "name=Ada&max_hp=20&hp=0").open_row("Ada").type("care.critical", "yes")
    by_amount(app, "Ada", 1)
    assert "checked" not in app.input("care.critical")


def test_in_nyra_hurt_needs_a_location_and_keeps_the_amount():
    app = by_amount(party("nyra", f"name=Ada&{BODY}"), "Ada", 9)
    assert (app.toast, app.value("amount"), len(app.log)) == ("Pick where they are hurt.", "9", 1)


@pytest.mark.parametrize("amount", ["", "lots", "0", "-3", "12/4", "10001"])
@pytest.mark.parametrize("button", ["Hurt", "Heal"])
def test_an_amount_that_is_none_changes_nothing_and_says_so(amount, button):
    app = by_amount(party("5e", "name=Ada&max_hp=20&hp=9"), "Ada", amount, button)
    assert app.toast
    assert (len(app.log), app.value("amount")) == (1, amount)


def test_an_amount_can_be_a_sum():
    by_amount(party("5e", "name=Ada&max_hp=20"), "Ada", "3+4+1").shows("hp=12")


def test_dice_for_an_amount_are_rolled_with_their_faces_shown():
    app, totals = party("5e", "name=Ada&max_hp=20&hp=1"), set()
    for _ in range(8):
        faces = re.search(r"2d4\+2 rolled (\d)\+(\d)", by_amount(app, "Ada", "2d4+2", "Heal").news)
        totals.add(total := int(faces[1]) + int(faces[2]) + 2)
        app.shows(f"hp={1 + total}").tap("Undo")
    assert len(totals) > 1
    assert totals <= set(range(4, 11))


@pytest.mark.parametrize(
    ("game", "sheet"), [("5e", "max_hp=20&hp=0"), ("ath", ""), ("lurasko", "wgt=6&con=5")]
)
def test_dice_that_roll_below_1_neither_hurt_nor_heal(game, sheet):
    app = party(game, f"name=Ada&{sheet}")
    before = app.results
    app.session.context.random.seed(1)
    assert by_amount(app, "Ada", "1d1000-999").results == before


def test_a_sword_leaves_a_fall_that_is_half_set_up_and_its_result_follows():
    app = party("5e", "name=Ada&max_hp=20", "name=Bo&max_hp=20").tap("Fall", "30 ft").tick("Ada")
    by_amount(app.type("roll", 12), "Bo", 9)
    assert app.news.startswith("Bo takes 9 damage")
    assert (app.ticked, app.value("height"), app.value("roll")) == (["Ada"], "30", "12")
    by_amount(app, "Ada", 9).shows("hp=0; state=dying")


def test_a_heal_says_how_much_it_really_healed():
    app = by_amount(party("5e", "name=Ada&max_hp=20&hp=17"), "Ada", 9, "Heal")
    assert app.news.startswith("Ada heals 3")
    assert by_amount(app, "Ada", 9, "Heal").toast == "Ada has nothing to heal."


def test_heal_all_is_one_step_for_the_living_of_the_party():
    sheets = ("hp=3", "hp=19", "hp=0&failures=3", "hp=3&side=foes")
    app = party("5e", *(f"max_hp=20&{each}" for each in sheets))
    before = app.members
    app.tap("Heal all").type("amount", 5).tap("Heal").shows("hp=8; 2.hp=20; 3.state=dead; 4.hp=3")
    assert [part.says for part in app.campaign.done[-1].entry.parts] == ["heals 5", "heals 1"]
    assert app.tap("Undo").members == before


def test_in_nyra_heal_all_comes_off_each_wound():
    app = party("nyra", f"{BODY}&head_before=5&chest_before=2", f"{BODY}&left_leg_before=9")
    app.tap("Heal all").type("amount", 3).tap("Heal")
    app.shows("head=2 slight; chest=0 unhurt; 2.left_leg=6 slight")


def test_heal_all_leaves_a_machine():
    app = party("lurasko", "wgt=6&con=5&damage_before=5")
    app.add("lurasko/vehicle?weight=1200&armor=30&damage_before=5")
    app.tap("Heal all").type("amount", 3).tap("Heal").shows("total_damage=2; 2.total_damage=5")


@pytest.mark.parametrize(
    ("game", "sheet", "harm"),
    [
        ("ath", "", "damage_before=4"),
        ("lurasko", "wgt=6&con=5", "damage_before=40"),
        ("nyra", BODY, "head_before=9&pinned_by=90"),
        ("pf2e", "max_hp=20&wounded=2&temp_hp=3", "hp=4"),
    ],
)
def test_heal_fully_is_offered_while_there_is_something_to_heal(game, sheet, harm):
    app = party(game, f"name=Ada&{sheet}&{harm}").open_row("Ada").tap("Heal fully")
    assert app.results == party(game, f"name=Ada&{sheet}").results
    assert "Heal fully" not in [each["text"] for each in app.controls()]


@pytest.mark.parametrize("screen", ["Party", "Fall"])
@pytest.mark.parametrize(("keys", "hp"), [(["1", "12"], 12), (["20", "20-", "20-7"], 13)])
def test_hp_now_is_one_step_made_when_the_typing_ends(screen, keys, hp):
    app = party("5e", "name=Ada&max_hp=20&hp=0&failures=2").tap(screen).open_row("Ada")
    for text in keys:
        assert len(app.type("care.hp", text).log) == 1
    assert len(app.leave("care.hp").log) == 2
    app.tap("Party").shows(f"hp={hp}; state=up").tap("Undo").shows("hp=0; failures=2")


def test_the_log_says_hp_now_as_numbers_even_from_full():
    app = party("5e", "name=Ada&max_hp=20").open_row("Ada").enter("care.hp", "20-7")
    assert app.campaign.done[-1].entry.parts[0].detail == "HP now 20 → 13"


def test_hp_now_is_saved_by_a_tap_that_leaves_it_without_saying_so():
    app = party("5e", "name=Ada&max_hp=20", "name=Bo&max_hp=20").open_row("Ada")
    app.type("care.hp", 7).open_row("Bo").shows("hp=7; 2.hp=20")


@pytest.mark.parametrize(("text", "is_refused"), [("", False), ("9", False), ("21", True)])
def test_hp_now_that_is_blank_the_same_or_refused_is_no_step(text, is_refused):
    app = party("5e", "name=Ada&max_hp=20&hp=9").open_row("Ada").enter("care.hp", text)
    assert (len(app.shows("hp=9").log), "care.hp" in app.refused) == (1, is_refused)


def test_next_turn_passes_over_whoever_has_had_theirs_for_that_turn_only():
    app = party("5e", "name=Ada&max_hp=20&hp=0", "name=Bo&max_hp=20&hp=0")
    ada, bo = (f"turn.{member.id}" for member in app.members)
    app.open_row("Ada").type(ada, 5).tap("Death save")
    app = app.reloaded()
    app.type(bo, 5).tap("Next turn").shows("failures=1; 2.failures=1")
    assert [part.name for part in app.campaign.done[-1].entry.parts] == ["Bo"]
    app.type(ada, 5).type(bo, 5).tap("Next turn").shows("failures=2; 2.failures=2")
    app.tap("Undo", "Undo").type(bo, 5).tap("Next turn").shows("failures=1; 2.failures=1")


def test_someone_who_has_bled_alone_does_not_bleed_again_that_turn():
    app = party("nyra", f"name=Ada&{BODY}&head_before=8").tap("Treat Ada", "Bleed once")
    app.tap("Next turn").shows("head=9 serious").tap("Next turn").shows("head=10 serious")


@pytest.mark.parametrize("link", ["5e/fall?height=20&roll=10", "pf2e/fall?height=20"])
def test_a_foe_typed_into_an_event_is_a_monster_there_and_in_the_next(link):
    app = App(f"#/{link}")
    app.type("max_hp", 8).shows("state=dying").tap("More about them")
    app.type("side", "foes").shows("state=dead").type("side", "party").shows("state=dying")
    app.type("side", "foes").open(f"#/{link.partition('/')[0]}/crush").sees("Side: Foes")
    app.tap("Fall", "Apply", "Party").shows("state=dead")


def test_lowering_max_hp_in_the_editor_lowers_hp_now_but_no_half_typed_number_does():
    app = party("5e", "name=Ada&max_hp=45&hp=30").open_row("Ada").tap("Edit Ada")
    assert app.type("max_hp", 5).type("max_hp", 50).value("hp") == "30"
    assert app.type("max_hp", 2).type("max_hp", 20).tap("Save").rows == ["Ada 20/20 HP"]


def test_lowering_a_guests_max_hp_lowers_hp_now_but_no_half_typed_number_does():
    app = App("#/5e/fall?height=10&roll=1&max_hp=45&hp=30")
    app.type("max_hp", 5).type("max_hp", 50).shows("hp=29")
    assert not app.type("max_hp", 2).type("max_hp", 20).shows("hp=19").refused


@pytest.mark.parametrize("goes_back", [True, False], ids=["by Back", "by the tab"])
@pytest.mark.parametrize("faller_first", [True, False])
def test_when_they_land_on_someone_both_are_hurt_once_each(goes_back, faller_first):
    app = party("pf2e", "name=Ezren&max_hp=40", "name=Valeros&max_hp=40")
    app.tap("Fall", "40 ft").tick("Ezren").open_row("Ezren")
    fall = (app.tap("Apply") if faller_first else app).visit
    app.tap("They land on someone").tick("Valeros").type("save_roll", 10).tap("Apply")
    assert (app.open(*fall) if goes_back else app.tap("Fall")).ticked == ["Ezren"]
    assert bool(app.offers("Apply")) != faller_first
    # Half of 40 ft, and on a failed save half of that.
    (app if faller_first else app.tap("Apply")).tap("Party").shows("hp=20; 2.hp=30")


def test_emptying_temp_hp_clears_it():
    app = party("5e", "name=Ada&max_hp=20&temp_hp=5").open_row("Ada").enter("care.temp_hp", "")
    app.shows("hp=20; temp_hp=0")
