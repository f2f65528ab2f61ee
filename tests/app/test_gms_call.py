"""What a fall lands on, and the GM's call on its damage. Each figure is worked beside its link."""

import pytest

from app.forms.wording import in_words
from app.games import GAMES, load_game
from app.games.ground import ADJUST, ONTO
from rules import Refusal, read_adjustment
from tests.cards import source
from tests.driver import App
from tests.examples import BODY, EDGE
from tests.games import EVERY_GAME, SAMPLES
from tests.handouts import link_to, prepare

LUR = "lurasko/fall?wgt=6&con=5&dex=12"
CART = "lurasko/vehicle?weight=1250&armor=30&overturn_die=2&rider_wgt=6&rider_con=5"
UP = "ruling.rounding=up"
WORKED = {
    # 40 ft is difficulty 14 and 11/14/17/20. Halved, that is 5/7/8/10.
    "ath/fall?height=40&adjust=half&damage_mod=-1&ath=9": "rating=4/6/7/9; damage=6",
    f"ath/fall?height=40&adjust=quarter&{UP}": "rating=3/4/5/5",
    "ath/fall?height=40&adjust=double&surface=2&body=fluid": "rating=14/18/20/24",
    "ath/fall?height=40&adjust=-15&damage_mod=1": "rating=1/1/3/6",
    "ath/fall?height=40&adjust=+5&body=immune": "rating=0/0/0/0; damage=0",
    "ath/fall?height=40&adjust=+5&body=immune&surface=2": "rating=7/7/7/7",
    "ath/fall?height=40&adjust=+5&ath=14": "damage=0",
    "ath/fall?height=40&adjust=+5&ath=14&surface=2&ruling.ath.success=surface": "damage=2",
    "ath/fall?height=40&adjust=none&ath=1&damage_mod=3": "damage=0",
    "ath/fall?height=40&adjust=none&ath=1&ruling.ath.four_numbers=thresholds": "damage=0",
    # (3 + 4) × 6 is 42, or by the other formula 27. Twice CON is 10.
    f"{LUR}&altitude=medium&die=3&dex_roll=20&adjust=half": "damage=11",
    f"{LUR}&altitude=medium&die=3&dex_roll=20&adjust=half&ruling.lurasko.formula=plain": "damage=3",
    f"{LUR}&altitude=medium&dex_roll=20&adjust=double": "damage_range=50–110",
    f"{LUR}&altitude=engagement&dex_roll=20&adjust=+25": "damage=15; knocked_down=yes",
    f"{LUR}&altitude=engagement&dex_roll=1&adjust=+25": "damage=5",
    f"{LUR}&altitude=terminal&adjust=none": "damage=0; p_injury=0",
    # 7 × 12.5 is 87.5, which is doubled before it is rounded. Twice the armour is 60.
    f"{CART}&altitude=medium&die=3&adjust=double": "damage=115; rider_damage=74",
    # Climbing 5 cancels a quarter: 21 − 5 is 16, less 4.
    f"nyra/fall?height=30&{BODY}&roll=21&locations=2,6&climbing=5&adjust=-5": "damage=12",
    f"nyra/fall?height=30&{BODY}&roll=21&locations=2,6&adjust=half&{UP}": "dice=3d10; damage=11",
    f"nyra/fall?height=5&{BODY}&locations=3,4&adjust=+4": "dice=0; left_arm=4 slight",
    f"nyra/fall?height=5&{BODY}&climbable=yes&grab_roll=1&adjust=+4": "damage=0",
    f"nyra/fall?height=90&{BODY}&adjust=none": "dice=9d10; damage=0; p_death=0",
    "5e/fall?height=40&roll=15&adjust=half&max_hp=12": "dice=4d6; damage=7; hp=5; prone=yes",
    "5e/fall?height=20&adjust=+5&bludgeoning=resistant": "least=3; most=8",
    "5e/fall?height=40&roll=24&adjust=double&monk=4": "damage=28",
    "5e/fall?height=20&spikes=2d10&spikes_roll=11&adjust=none": "damage=11; prone=no",
    "5e/fall?height=20&roll=9&spikes=4&adjust=half": "damage=8",
    "5e/fall?height=5&adjust=+5": "dice=0; damage=5; prone=yes",
    "5e/fall?height=20&adjust=+5&feather=yes": "damage=0",
    "5e/fall?height=20&adjust=+5&dc=10&save_roll=10": "damage=0; caught=yes",
    "pf2e/fall?height=40&adjust=double&resistance=5": "damage=35",
    "pf2e/fall?height=6&adjust=quarter": "damage=1",
    "pf2e/fall?height=5&adjust=+5&weakness=2": "damage=7",
    "pf2e/fall?height=40&adjust=+5&cat_fall=legendary": "damage=0",
    "pf2e/fall?height=40&adjust=+5&gentle=yes": "damage=0",
    # A critical failure at 60 ft adds 30. Caught there, they take half of 40 ft.
    f"{EDGE}&edge_roll=5&adjust=half": "damage=55",
    f"{EDGE}&edge_roll=5&adjust=none": "damage=30",
    f"{EDGE}&edge_roll=15&adjust=double": "damage=20; caught=yes",
    "house/fall?height=30&roll=10&adjust=quarter&reduce=1": "damage=1",
    f"house/fall?height=30&roll=10&adjust=quarter&{UP}": "damage=3",
    "house/fall?height=5&adjust=+9&dc=10&check=d20&check_roll=10": "damage=4",
    "house/fall?height=30&adjust=none&dc=10": "damage=0",
}


@pytest.mark.parametrize("link", WORKED)
def test_where_it_comes_in_each_games_order(link):
    App(f"#/{link}").shows(WORKED[link])


@pytest.mark.parametrize(
    ("texts", "value"),
    [
        (("half", " Half damage", "halved", "½", "1/2", "x0.5", "÷2", "50%"), "half"),
        (("quarter", "a quarter", "¼", "/4"), "quarter"),
        (("double", "x2", "×2", "2x", "* 2", "X 2"), "double"),
        (("none", "No damage", "x0"), "none"),
        (("+5", "+ 5", "+5 damage"), 5),
        (("-5", "−5", "–5"), -5),
    ],
)
def test_how_it_is_typed(texts, value):
    assert {read_adjustment(text) for text in texts} == {value}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("5", r"\+5 or -5"), ("0", "none"), ("x3", "double"), ("+1d6", "sign"), ("+10001", "10,000")],
)
def test_what_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_adjustment(text)


def test_every_fall_takes_it():
    events = [each for game in GAMES for each in load_game(game).events]
    assert [each.id for each in events if "adjust" in each.fields] == [
        each.id for each in events if each.id in ("fall", "vehicle")
    ]


@pytest.mark.parametrize("game", EVERY_GAME)
def test_one_tap_halves_it_and_the_answer_and_the_log_say_whose_call_it_is(game):
    sheet, event = SAMPLES[game]
    app = App(f"#/{game}/{event}&{sheet}").tap("onto ground", "Half").type("onto", "hay")
    app.tap("onto hay").sees("GM's call: half")
    assert "Fall damage halved by the GM's call" in app.verdicts[0]
    assert any("GM's call, not by the game's rules" in step for step in app.working)
    assert app.tap("Apply").log[-1].endswith(" onto hay")
    assert "adjust" not in app.tap("onto hay", "No call").link


def test_a_call_is_named_only_by_what_was_typed():
    assert App("#/5e/fall?height=40").tap("onto ground", "Half", "Double").value("onto") == ""
    app = App("#/5e/fall?height=40").tap("onto ground").type("onto", "down the stairs")
    assert app.tap("Half").value("onto") == "down the stairs"
    assert app.session.screen.answer.title == "Fall of 40 ft down the stairs"


@pytest.mark.parametrize(
    ("link", "opener", "said"),
    [
        ("5e/fall?height=20&landing=water&spikes=2d8", "onto water and spikes", "Spikes: 2d8"),
        ("5e/fall?height=20&landing=water&onto=the moat", "onto the moat", "Into water"),
        ("pf2e/fall?height=20&landing=soft", "onto water or snow", "Into water"),
        ("ath/fall?height=20&surface=4", "onto a surface", "rating: 4"),
        ("nyra/fall?height=20&adjust=none", "onto ground", "GM's call: none"),
    ],
)
def test_closed_it_says_what_is_set(link, opener, said):
    assert App(f"#/{link}").sees(said).offers(opener)


def test_a_refused_call_unfolds():
    assert "more or less" in App("#/5e/fall?height=40&adjust=5").refused["adjust"]


@pytest.mark.parametrize(
    "link",
    [
        "5e/fall?height=20&dc=10&save_roll=10",
        "5e/fall?height=20&feather=yes",
        "ath/fall?height=20&ath=20",
        f"nyra/fall?height=20&{BODY}&climbable=yes&grab_roll=1",
        f"{EDGE}&edge_roll=15",
    ],
)
def test_it_is_not_said_of_those_whom_it_does_not_touch(link):
    assert "GM's call" not in App(f"#/{link}&adjust=+5").verdicts[0]


@pytest.mark.parametrize(
    "link",
    [f"{LUR}&altitude=long", "nyra/fall?height=30", "5e/fall?height=30", "house/fall?height=30"],
)
def test_no_damage_asks_for_no_dice(link):
    assert not App(f"#/{link}&adjust=none").texts_of("die")


def test_a_hazard_keeps_it_and_so_do_its_handout_card_and_block():
    gm = prepare(App(), "Loft", height=40, adjust="half", onto="a hay cart")
    said = "Fall of 40 ft onto a hay cart: 4d6 ÷ 2. Fall damage halved by the GM's call."
    App(link_to(gm.sees(said), "place ")).tap("Add", "Loft").type("roll", 15).shows("damage=7")
    snippet = gm.tap("Loft", "Share", "Embed", "Copy").browser.asked["copy"]
    App("#" + source(snippet).partition("#")[2]).sees(said).type("roll", 15).shows("damage=7")
    assert said in gm.tap("Markdown", "Copy").browser.asked["copy"]
    assert "adjust" not in gm.tap("Close", "Leave Loft").link


def test_a_name_that_only_begins_like_a_preposition_keeps_its_onto():
    assert "onto Under-keep floor" in App("#/5e/fall?height=20&onto=Under-keep floor").text


def test_no_height_is_called_harmless_where_spikes_still_hurt():
    assert "no harm" not in App("#/5e/fall?height=20&adjust=none&spikes=2d10").text


def test_a_blank_call_is_not_said_as_its_placeholder():
    assert [in_words(field, "") for field in (ADJUST, ONTO)] == ["none", "none"]
