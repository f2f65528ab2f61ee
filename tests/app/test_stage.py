"""The stage: what a stranger, a party of one and a player see."""

import re

import pytest

from app.formats.links import read_link
from app.views.scenery import every_name, scenery
from tests.driver import App
from tests.games import EVERY_EVENT
from tests.handouts import link_to, with_members

GONE = (
    r"Faller|Victim|dice, or|Structure|Another\b|go down|Most times it counts|A step begun"
    r"|or under(?! to)|takes 0 |has \w+ \w+ mangled|[a-z]_[a-z]|[Cc]ampaign|needs (hit|CON|WGT)"
)


@pytest.mark.parametrize(
    ("link", "answer"),
    [
        ("5e/fall?height=40", "4d6 damage"),
        ("5e/fall?height=40&roll=15&adjust=half", "7 damage"),
        ("5e/fall?height=30&spikes=2d10", "3d6 + 2d10 damage"),
        ("5e/fall?height=5", "No damage"),
        ("pf2e/fall?height=30", "15 damage"),
        ("pf2e/fall?height=30&edge_dc=15&cat_fall=trained", "10 damage if they fall"),
        ("ath/crash?speed=30&protection=3", "3/6/9/12 for them, in the striking vehicle"),
        ("lurasko/fall?altitude=medium&die=3&wgt=6&con=5&dex=9", "22 to 32 damage"),
        ("5e/crush?dice=4d10&dc=15&roll=22", "11 to 22 damage"),
        ("5e/fall?height=40&dc=12&bludgeoning=immune", "No damage"),
        ("pf2e/crush?taken=20", "DC 15 Reflex save"),
        ("nyra/fall?height=30&roll=21&locations=2,6", "21 to each"),
        ("ath/fall?height=30", "Need 12 on ATH"),
        ("ath/fall?height=30&ath_mod=2", "Need 10 on ATH"),
        ("ath/fall?height=30&ath=8", "12 damage"),
        ("ath/crash?speed=30&pick=2", "9 for both"),
        ("lurasko/fall?altitude=medium", "(d6 + 4) × WGT"),
        ("lurasko/fall?altitude=medium&die=3", "7 × WGT"),
        ("lurasko/fall?altitude=medium&die=3&ruling.lurasko.formula=plain", "3 + 4 × WGT"),
        ("lurasko/fall?altitude=medium&die=3&wgt=6&con=5&able=no", "32 damage"),
    ],
)
def test_the_answer(link, answer):
    assert App(f"#/{link}").answer == answer


@pytest.mark.parametrize(
    ("game", "event"), EVERY_EVENT, ids=[f"{g}/{e.id}" for g, e in EVERY_EVENT]
)
def test_a_stranger_gets_an_answer_in_two_taps_with_no_complaint(game, event):
    app = App(f"#/{game}/{event.id}").type(event.shown[0].name, event.shown[0].options[2].value)
    assert app.answer and not re.search(GONE, app.text)
    if app.offers("Roll…"):
        app.tap("Roll…", "2d6")
    if app.offers("Roll"):
        assert app.tap("Roll").offers("Roll again")
    assert not re.search(GONE, app.text)
    assert read_link(app.link).values and scene_of(app) in every_name()


def scene_of(app):
    return re.search(r"scene=([\w-]+)", app.shared_link())[1]


@pytest.mark.parametrize(
    ("values", "scene"),
    [
        ("height=10", "fall-person-ground"),
        ("height=40&landing=water", "fall-house-water"),
        ("height=100&spikes=2d6&adjust=half", "fall-tower-spikes"),
        ("height=900&adjust=half&roll=70", "fall-clouds-soft-hit"),
        ("height=40&onto=deep water and spikes", "fall-house-ground"),
    ],
)
def test_a_falls_picture_comes_from_its_fields(values, scene):
    app = App(f"#/5e/fall?{values}")
    assert (scene_of(app), scenery(scene) in app.session.draw().main) == (scene, True)


def test_ath_shows_what_each_roll_would_cost_as_our_reading():
    app = App("#/ath/fall?height=30")
    app.sees("12 or more unhurt 9 to 11 9 damage 6 to 8 12 damage 3 to 5 15 damage 2 or less 18")
    app.tap("Our reading of 9/12/15/18").sees("The game leaves this open")


@pytest.mark.parametrize("is_a_member", [False, True])
def test_aths_roll_asks_for_their_dice_once(is_a_member):
    app = with_members(*["ath/character?name=Ada"] * is_a_member).open("#/ath/fall").tap("100 ft")
    assert "Type their dice" in app.tap("Roll…", "Roll").toast
    app.tap("2d6", "Roll", "Roll again", "Apply")
    assert app.members[0].sheet["ath_dice"] == "2d6"
    assert app.tap("Roll").offers("Apply")


def test_a_death_that_hangs_on_the_maximum_says_so():
    app = App("#/5e/fall?height=40&roll=15").type("max_hp", 5)
    assert "Dies" in app.stage and "Outright, at a maximum of 5 HP" in app.stage
    assert "Dying" in app.type("max_hp", "5/12").stage
    assert "maximum" not in App("#/5e/fall?height=40&roll=15&max_hp=5&kind=monster").stage


def test_the_readmes_example():
    # 4d6 makes 20 or more in 70 ways of 1,296.
    app = App("#/games").tap("5E", "40 ft").type("max_hp", 20).sees("5% drop to 0 HP")
    assert app.answer == "4d6 damage"
    assert "6 of 20 left" in app.type("roll", 14).stage


def test_a_tap_on_apply_leads_to_what_it_lacks():
    app = App("#/5e/fall?height=40&roll=15")
    app.press(next(each for each in app.page.elements if each.get("id") == "apply"))
    assert app.browser.asked["reveal"] == app.input("max_hp")["id"].replace("input", "field")


def test_a_party_of_one_stays_on_the_stage_with_their_wounds_and_an_undo():
    app = App("#/5e/fall?height=40&roll=7&max_hp=12").sees(
        "5 of 12 left", "Apply keeps their wounds"
    )
    app.tap("Apply", "20 ft")
    assert (app.answer, app.rows) == ("2d6 damage", ["Character 1 is prone 5/12 HP"])
    assert not app.offers("Next turn")
    assert app.type("roll", 6).tap("Apply").offers("Next turn")
    assert app.tap("Undo these wounds").rows == ["Character 1 is prone 5/12 HP"]


def test_undoing_the_first_wounds_leaves_a_strangers_numbers():
    app = App("#/5e/fall?height=40&roll=7&max_hp=12").tap("Apply", "20 ft", "Undo these wounds")
    assert (app.value("max_hp"), app.members) == ("12", ())
    assert app.tap("Redo").type("roll", 2).tap("Apply").rows == ["Character 1 is prone 3/12 HP"]


def test_their_numbers_go_with_them_to_the_next_tab():
    assert App("#/5e/fall").type("max_hp", 12).tap("Crush").value("max_hp") == "12"


def test_a_members_sheet_is_said_beside_the_answer_that_it_changes():
    app = with_members("5e/character?max_hp=12&bludgeoning=resistant").tap("Fall", "20 ft")
    assert app.sees("Resistant to bludgeoning").type("roll", 8).answer == "4 damage"


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("5e/crush?dice=4d10&dc=15&roll=21", "Still to roll: “save”."),
        ("house/fall?height=30&max_hp=10&dc=12", "Needs dice for the check."),
    ],
)
def test_it_says_what_the_answer_still_waits_for(link, said):
    assert said in App(f"#/{link}").stage


def test_pathfinder_says_a_members_resistance_and_a_fumble_that_hurt():
    app = with_members("pf2e/character?max_hp=90&resistance=5").tap("Fall", "30 ft")
    assert app.sees("Resistance 5").answer == "10 damage"
    link = "#/pf2e/fall?height=60&edge_dc=15&edge_roll=1&edge_at="
    assert ["Fumbled" in App(link + feet).stage for feet in ("0", "40")] == [False, True]


def test_a_player_is_on_the_stage_on_their_own_device():
    gm = with_members("5e/character?name=Ada&max_hp=9", "5e/character?name=Bo&max_hp=9")
    player = App(link_to(gm, "party")).tap("Bo").open("#/5e/fall?height=30&title=Pit")
    assert (player.answer, player.rows) == ("3d6 damage", ["Bo 9/9 HP"])
    assert len(player.tap("Show everyone").rows) == 2


def test_a_desktops_stage_is_the_open_persons_or_the_one_most_at_risk():
    app = with_members("5e/character?name=Ada&max_hp=40", "5e/character?name=Bo&max_hp=9")
    app.browser.is_wide = True
    app.open("#/5e/fall?height=30").tick("Party")
    assert (app.stage.split()[0], app.open_row("Ada").stage.split()[0]) == ("Bo", "Ada")


def test_5es_house_rule_is_in_options_only_if_a_link_brought_its_own():
    assert not App("#/5e/fall?height=30").tap("Options").input("per")
    assert App("#/5e/fall?height=30&per=1d8").tap("Options").enter("per", "1d6").input("per")
    assert App("#/5e/fall?height=30&per=1d8&embed=yes").tap("Change", "Options").input("per")


def test_a_card_with_no_dice_offers_no_roll():
    links = ("pf2e/fall?height=30", "pf2e/fall?height=30&edge_dc=15", "ath/crash?speed=30")
    drawn = ["".join(App(f"#/{link}&embed=yes").session.draw()) for link in links]
    assert ['id="roll"' in each for each in drawn] == [False, True, False]


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("collision?speed=25&braking=3", "It stops short."),
        ("fall?height=40&body=immune", "Immune."),
    ],
)
def test_an_ath_event_that_cannot_hurt_says_why(link, why):
    assert f"No damage {why}" in App(f"#/ath/{link}").stage
