"""Typing, rolling, rulings and sharing on an event's screen."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.answers import percent
from app.games import GAMES, load_game
from app.links import read_link, write_link
from tests.driver import App

WHOLE = {
    "ath/fall": "height=40&ath=2d6+3",
    "ath/collision": "speed=35&ath=d20",
    "ath/crash": "speed=35&number=1",
    "lurasko/fall": "altitude=long&wgt=9&con=5&dex=8&rider_wgt=5&rider_con=4",
    "lurasko/vehicle": "altitude=long&weight=1250&armor=30&rider_wgt=5&rider_con=4",
    "nyra/fall": "height=30&con=6&str=5&climbable=yes",
    "nyra/crush": "weight=80&con=6&str=5",
    "nyra/strike": "dice=2d6&con=6&str=5",
}
AWKWARD = ["", " ", "0", "1", "-1", "3", "20", "10000", "-10000", "1000000", "0.001", "1/3", "2,2"]
AWKWARD += ["yes", "no", "custom", "automount", "creature", "1000d6", "d6-d8", "0/0/0", "\ud800"]


def field_names(route):
    game, event = route.split("/")
    form = load_game(game).events[event].form
    people = [role.prefix(n) + name for role in form.roles for name in role.fields for n in (0, 1)]
    return [*form.fields, *people]


def test_every_event_is_listed_above():
    assert list(WHOLE) == [f"{game}/{event}" for game in GAMES for event in load_game(game).events]


@pytest.mark.parametrize("route", WHOLE)
@given(data=st.data())
def test_any_text_gives_a_result_or_a_message_and_the_link_shows_the_same(route, data):
    app = App(f"#/{route}?{WHOLE[route]}")
    texts = st.sampled_from(AWKWARD) | st.text(max_size=8)
    typed = data.draw(st.dictionaries(st.sampled_from(field_names(route)), texts, max_size=3))
    for name, text in typed.items():
        app.type(name, text)
    results = app.tap("roll").results
    assert bool(app.refused) == ("No answer yet" in app.text)
    assert not (app.refused and results)
    if "\ud800" not in typed.values():
        assert App(app.link).results == results
    app.tap("apply")
    assert app.reloaded().party == app.party


@given(st.dictionaries(st.from_regex(r"[a-z][a-z_.]{0,8}", fullmatch=True), st.text()))
def test_a_link_round_trips(values):
    assert read_link(write_link("/ath/fall", values))[:2] == ("/ath/fall", values)


@pytest.mark.parametrize("route", [route for route in WHOLE if route != "ath/crash"])
def test_a_link_never_rolls_and_roll_does(route):
    app = App(f"#/{route}?{WHOLE[route]}")
    assert "damage" not in app.results
    assert "damage" in app.tap("roll").results


def test_roll_fills_in_around_real_dice_then_rolls_all_again():
    app = App("#/nyra/fall?height=1000&locations=2,5").tap("roll")
    assert app.fields["locations"].text == "2,5"
    assert len({app.tap("roll").fields["locations"].text for _ in range(20)}) > 5


def test_roll_settles_agreeing_locations_when_the_table_rolls_them_again():
    link = "#/nyra/fall?height=10&con=9&str=9&roll=3&locations=4,4&ruling.nyra.same_location=reroll"
    for _ in range(12):
        assert list(App(link).tap("roll").results.values()).count("3 slight") == 2


def test_an_edit_keeps_the_dice():
    app = App("#/lurasko/fall?altitude=medium&wgt=10&con=5&dex=8&die=2&dex_roll=8")
    app.type("dex_roll", "9").type("wgt", "11").shows("damage=56")


def test_an_edit_that_changes_the_dice_clears_that_roll_and_says_so():
    app = App("#/nyra/fall?height=25&roll=14&locations=1,5")
    app.type("height", "2").type("height", "").type("height", "28").shows("damage=14")
    app.type("height", "100").shows("dice=10d10; damage=")
    assert app.fields["roll"].note == "Cleared: 2d10 became 10d10."
    assert read_link(app.link).values == {"height": "100", "locations": "1,5"}


def test_a_refusal_keeps_everything_else():
    app = App("#/ath/fall?height=40&body=large&ath=9").type("height", "forty")
    app.type("height", "40").shows("damage=20")


def test_a_field_says_what_it_understood():
    assert App("#/ath/fall?height=12 m").fields["height"].note == "12 m = 40 ft"


def test_steppers_go_below_zero():
    app = App("#/ath/fall?height=40").tap("lower", "damage_mod").tap("lower", "damage_mod")
    app.shows("rating=9/12/15/18")


def test_a_metric_table_is_offered_metres_and_a_bare_number_is_still_feet():
    app = App("#/settings").type("units", "metric").open("#/ath/fall?height=12")
    assert any(each.get("value") == "height=12%20m" for each in app.page.elements)
    assert app.shows("difficulty=8").fields["height"].suggestion == "12 m"


def test_saved_rulings_go_into_new_links_and_never_into_others():
    app = App("#/ath/rulings").type("ruling.ath.first_row", "13").open("#/ath/fall")
    assert "ruling.ath.first_row=13" in app.type("height", "5").shows("rating=4/7/10/13").link
    app.open("#/ath/fall?height=5").shows("rating=4/7/10/14")
    assert "Not your table's ruling" in app.text


def test_a_links_rulings_are_saved_only_when_asked():
    app = App("#/ath/fall?height=5&ruling.rounding=up")
    assert app.reloaded().saved["settings"]["rulings"] == {}
    assert app.tap("save_rulings").reloaded().saved["settings"]["rulings"] == {"rounding": "up"}


def test_the_app_opens_on_the_event_used_last():
    app = App("#/nyra/crush?weight=9").open("#/party")
    assert App("", app.browser.storage).session.screen.route == "/nyra/crush"


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (1, "100%"),
        ("1e-9", "<0.1%"),
        ("0.9996", ">99.9%"),
        ("1/3", "33.3%"),
        ("2/3", "66.7%"),
    ],
)
def test_only_certainty_shows_as_0_or_100(chance, shown):
    assert percent(Fraction(chance)) == shown


def test_danger_against_height():
    # From 10 ft a d10 kills only by hitting the head twice with 8 or more: 3/10 × 1/36.
    app = App("#/nyra/fall?height=30&con=6&str=5&con_mod=3").tap("fold", "curve")
    assert "10 ft0.8%" in app.text
    assert "200 ft55.6%" in app.text


def test_copied_text_is_short_names_its_rulings_and_keeps_names_as_text():
    app = App("#/ath/fall?height=40&ath=9&name=@everyone *x* <b>").tap("copy_result")
    assert app.browser.asked["copy"].splitlines()[2:] == [
        "- @\u200beveryone \\*x\\* \\<b\\>: damage 14, rating 11/14/17/20",
        "Rulings, not the game's text: ath.four\\_numbers, ath.band\\_width",
    ]


@pytest.mark.parametrize(
    ("tab", "expected"),
    [
        ("link", "/#/nyra/crush?weight=300&name=%22%3E%7C"),
        ("embed:dark", '&amp;embed=yes&amp;theme=dark" title='),
        ("markdown", "| 201–400 lb | 3d20 |"),
        ("html", "<tr><td>201–400 lb</td><td>3d20</td></tr>"),
    ],
)
def test_sharing(tab, expected):
    app = App('#/nyra/crush?weight=300&name=">|').tap("share", tab).tap("copy_shown")
    assert expected in app.browser.asked["copy"]


def test_an_embed_neither_reads_nor_writes_the_party():
    app = App()
    app.add("ath/character?name=Ada")
    before = dict(app.browser.storage.texts)
    assert "Ada" not in app.open("#/ath/collision?speed=30&ath=3&embed=yes").tap("apply").text
    assert app.browser.storage.texts == before
