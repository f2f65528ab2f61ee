"""How far they can fall: the limits, the ladder, and what the stage says of them."""

from fractions import Fraction

import pytest

from app.calculator.evaluate import evaluate
from app.calculator.link_values import read_setup
from app.campaigns.model import Campaign
from app.formats.links import read_link
from app.games import load_game
from tests.driver import App
from tests.examples import BODY

FIRST_DANGER = {
    "5e": ("p_down",),
    "pf2e": ("p_down",),
    "house": ("p_down",),
    "example": ("p_down",),
    "nyra": ("p_bleed", "p_death"),
    "lurasko": ("p_injury",),
}
ALTITUDES = ("engagement", "short", "medium", "long", "terminal")


def chances_at(link, value):
    """Return the chances of the first danger and of death, with this value typed as any other."""
    route, values, *_ = read_link(f"#/{link}")
    _, game_id, event_id = route.split("/")
    event, campaign = load_game(game_id).event(event_id), Campaign("c", game_id)
    setup = read_setup(event, {**values, event.shown[0].name: str(value)}, campaign)[0]
    forecast = evaluate(event, setup, campaign).people[0].outcome.forecast
    if not forecast:
        return 0, None  # The vehicle has stopped short.
    chances = {each.name: each.value for each in forecast.chances()}
    if game_id == "ath":
        return forecast.odds().damage.most if forecast.odds else 1 - chances["p_safe"], None
    return sum(chances[name] for name in FIRST_DANGER[game_id]), chances.get("p_death")


@pytest.mark.parametrize(
    ("link", "values"),
    [
        ("5e/fall?max_hp=24", range(1, 220)),
        ("5e/fall?max_hp=31&hp=7&temp_hp=3&rage=yes&monk=4", range(1, 220)),
        ("5e/fall?max_hp=20&spikes=2d10&dc=12&landing=water", range(1, 220)),
        ("5e/fall?max_hp=9&adjust=double&relentless=yes", range(1, 220)),
        ("5e/fall?max_hp=9&kind=monster&step=7&part=yes", range(1, 220)),
        ("5e/fall?max_hp=70&bludgeoning=resistant", range(1, 220)),
        ("5e/fall?max_hp=12&hp=0", range(1, 220)),
        ("pf2e/fall?max_hp=30&cat_fall=trained", range(1, 200)),
        ("pf2e/fall?max_hp=17&landing=soft&depth=7&weakness=3", range(1, 200)),
        ("pf2e/fall?max_hp=28&edge_dc=18&edge_at=33", range(34, 200)),
        ("house/fall?max_hp=14&free=13&dc=10&dc_step=1&check=d20&reduce=2", range(1, 120)),
        ("house/fall?max_hp=14&step=3 m&ruling.metres=exact&cumulative=yes", range(1, 120)),
        ("example/fall?max_hp=20&padding=3&adjust=half", range(1, 120)),
        (f"nyra/fall?{BODY}&climbing=10&climbable=yes", range(1, 120)),
        (f"nyra/fall?{BODY}&head_before=4&adjust=quarter", range(1, 220)),
        (f"nyra/fall?{BODY}&adjust=+20", range(1, 40)),
        (f"nyra/crush?{BODY}", range(1, 220)),
        (f"nyra/crush?{BODY}&by=creature&attacker_size=giant&chest_armor=9", range(1, 220)),
        ("ath/fall?ath_dice=2d6+11", range(1, 80)),
        ("ath/fall?ath_dice=2d6&adjust=-20", range(1, 80)),
        ("ath/fall?ath_dice=d6+12&ruling.ath.four_numbers=thresholds", range(1, 80)),
        ("ath/collision?ath_dice=d6+9&braking=2&size=bus", range(1, 80)),
        ("lurasko/fall?wgt=2&con=9&dex=8", ALTITUDES),
        ("lurasko/fall?wgt=6&con=5&able=no&adjust=quarter", ALTITUDES),
        ("lurasko/vehicle?weight=1250&armor=30&factor=9", ALTITUDES),
    ],
)
def test_the_limits_are_those_found_by_trying_every_value(link, values):
    tried = {value: chances_at(link, value) for value in values}
    risky = next((at for at, value in enumerate(values) if tried[value][0]), None)
    expected = {"safe_to": "any" if risky is None else str(values[risky - 1]) if risky else "none"}
    if tried[values[-1]][1] is not None:
        deadly = (value for value in values if tried[value][1] >= Fraction(1, 20))
        expected["deadly_from"] = str(next(deadly, "never"))
    assert limits(App(f"#/{link}")) == expected


def limits(app):
    return {name: text for name, text in app.results.items() if name in ("safe_to", "deadly_from")}


def rungs(app):
    """Return the text of each row of the ladder, with its heading first."""
    assert any("data-ladder" in each for each in app.page.elements)
    return [each["text"] for each in app.page.elements if each["tag"] == "tr"]


def party(game, *sheets):
    app = App()
    for name, sheet in zip(("Ada", "Bo", "Cy"), sheets, strict=False):
        app.add(f"{game}/character?name={name}&{sheet}")
    return app.open(f"#/{game}/fall")


@pytest.mark.parametrize(
    ("link", "said"),
    [
        # 3d6 deals 18 at most, and 4d6 deals 24. 11d6 first reaches 48 one time in 20.
        ("5e/fall?max_hp=24", "They stay conscious below 40 ft From 40 ft they can drop to 0 HP. "),
        ("5e/fall?max_hp=24", "From 110 ft they will die outright at least 1 time in 20."),
        ("5e/fall?max_hp=24&units=metric", "below 12 m From 12 m they can drop to 0 HP. From 33 m"),
        ("5e/fall?max_hp=24&feather=yes", "They stay conscious at any height"),
        ("5e/fall?max_hp=100", "No height kills them outright."),
        # With steps rounded up, 30½ ft is four steps.
        ("house/fall?max_hp=24&part=yes", "They stay on their feet up to 30 ft"),
        # There are no dice: 40 ft deals 20, and 80 ft twice that.
        ("pf2e/fall?max_hp=20", "From 40 ft they will drop to 0 HP. From 80 ft they will die"),
        ("pf2e/fall?max_hp=20", "From 80 ft they will die outright."),
        (
            f"nyra/fall?{BODY}",
            "No safe height once it hurts From 10 ft they can start a new bleed or die. At 10 ft,",
        ),
        (f"nyra/fall?{BODY}", "die without a medic."),
        # 26 lb is 11.8 kg, which is rounded down.
        (f"nyra/crush?{BODY}&units=metric", "up to 11 kg From 11 kg"),
        ("lurasko/fall?wgt=2&con=9&dex=8", "They escape injury up to Medium From Long"),
    ],
)
def test_the_stage_gives_the_limits(link, said):
    assert said in App(f"#/{link}").stage


@pytest.mark.parametrize(
    "link",
    [
        "5e/fall",
        "5e/fall?max_hp=9&dead=yes",
        "5e/fall?max_hp=9&height=30",
        "ath/fall?ath=9",
        "house/fall?max_hp=9&dc=20&dc_step=-1&check=d20",
        "house/fall?max_hp=9&dc=5&dc_step=1&under=yes&check=d20",
    ],
)
def test_there_are_no_limits(link):
    assert limits(App(f"#/{link}")) == {}


def test_the_limits_do_not_flash_up_while_a_height_is_typed_anew():
    app = App("#/5e/fall?max_hp=24&height=30").type("height", "")
    assert "How far do they fall?" in app.stage
    assert app.leave("height").answer == "below 40 ft"


@pytest.mark.parametrize(
    ("link", "rows"),
    [
        # 1d6 reaches 6 once in 6. 2d6 reach 6 in 26 ways of 36, and 12 in 1.
        ("5e/fall?height=30&roll=3&max_hp=6", ["10 ft 1d6 17%", "20 ft 2d6 72% 3% die"]),
        ("5e/fall?height=50&max_hp=6&adjust=double", ["10 ft 1d6 67% 17% die"]),
        # 1d6 reaches 4 half the time, and both of two d20 miss 15 in 0.7² of throws.
        ("5e/fall?height=5&landing=water&check_with=advantage&max_hp=4", ["10 ft 1d6 25%"]),
        ("5e/fall?height=30&dc=11&max_hp=6&save_roll=1", ["10 ft 1d6 8%"]),
        ("5e/fall?max_hp=6&units=metric", ["3 m 1d6 17%"]),
        ("5e/fall?height=30", ["20 ft 2d6 2–12 damage"]),
        (
            "pf2e/fall?max_hp=20",
            ["30 ft 15 dmg 0%", "40 ft 20 dmg 100%", "80 ft 40 dmg 100% 100% die"],
        ),
        # 2d6+3 fails difficulty 6 on a 2, and difficulty 10 on 6 or less.
        ("ath/fall?height=20&ath=2d6+3&ath_roll=2", ["5 ft need 6 3%", "20 ft need 10 42%"]),
        ("ath/fall?height=20&ath=9", ["30 ft need 12 9/12/15/18 need 12"]),
        ("ath/collision?speed=20&awa=12&sth=3", ["30 mph need 13 6/9/12/15 need 13"]),
        # Factor 6: from short range a failed DEX roll gives 8 or 14, and a passed one 0 or 4.
        ("lurasko/fall?altitude=long&wgt=6&con=5&dex=9&dex_roll=pass", ["Short a house 55%"]),
    ],
)
def test_a_rung_starts_from_no_roll(link, rows):
    app = App(f"#/{link}")
    assert set(rows) <= set(rungs(app.tap("How")))


def test_with_nobody_ticked_it_shows_the_party_as_they_are_now_and_a_rung_sets_the_height():
    app = party("5e", "max_hp=44", "max_hp=22&hp=6", "max_hp=9&side=foes").tap("How far?")
    assert rungs(app)[0] == "Height Ada 44/44 HP Bo 6/22 HP"
    assert "10 ft 1d6 0% 17%" in rungs(app)
    app.sees("Below 10 ft nobody can drop to 0 HP.")
    rung = [each for each in app.offers("20 ft") if each["data-do"] == "set"][-1]
    assert app.press(rung).value("height") == "20"
    assert rungs(app.tick("Cy").tap("Close How far can they fall?", "How far?"))[0].endswith(
        "9/9 HP"
    )


def test_the_rungs_span_the_weakest_and_the_toughest():
    rows = rungs(party("pf2e", "max_hp=8", "max_hp=140").tap("How far?"))
    assert rows[1] == "10 ft 5 dmg 0% 0%"
    assert rows[-1] == "300 ft 150 dmg 100% 100% die 100%"


def test_it_names_the_gms_call_and_whoever_is_down_already():
    app = party("5e", "max_hp=44", "max_hp=9&hp=0").tap("onto ground", "Half", "How far?")
    # Half of 15d6 is the first that can reach 44.
    app.sees("Down already: Bo.", "Below 150 ft nobody else can drop to 0 HP.")
    app.sees(
        "Fall damage halved by the GM's call. The chance to drop to 0 HP, and to die outright:"
    )


def test_someone_who_is_down_has_no_chance_of_dropping():
    app = party("5e", "max_hp=20&hp=0").tap("How far?").sees("Down already: Ada.")
    # At 0 HP, 20 damage kills. 4d6 gives 20 or more in 70 of its 1,296 rolls.
    app.sees("30 ft 3d6 Down 40 ft 4d6 Down 5% die")


def test_the_bar_names_whoever_has_the_greatest_of_the_chance_that_it_gives():
    app = party("nyra", "con=6&str=5&chest_before=17", "con=3&str=5").tap("20 ft").tick("Party")
    deaths = {"Ada": Fraction(app.results["p_death"]), "Bo": Fraction(app.results["2.p_death"])}
    assert f"{max(deaths, key=deaths.get)}: " in app.news


def test_a_hundred_people():
    people = "&".join(f"{n}.max_hp={n + 10}" for n in range(1, 101))
    app = App(f"#/5e/fall?height=30&{people}").tap("How far?")
    assert rungs(app)[0].count("HP") == 100
    app.shows("safe_to=19").sees("Below 20 ft nobody")


def test_a_desktop_shows_it_where_there_is_no_stage():
    app = party("5e", "max_hp=44", "max_hp=22")
    app.browser.is_wide = True
    assert rungs(app.tap("30 ft"))
    assert app.tick("Party").answer == "3d6 damage"
    assert "data-ladder" not in "".join(app.session.draw())


def test_a_card_has_it():
    app = App("#/5e/fall?height=10&title=Pit&embed=yes").type("max_hp", 6).tap("How far?")
    assert "20 ft 2d6 72% 3% die" in rungs(app.shows("safe_to=9"))


def test_the_caption_says_that_the_second_figure_is_of_dying_outright():
    App(f"#/nyra/fall?{BODY}").tap("How far?").sees(
        "to start a new bleed or die, and to die outright:"
    )
    App("#/house/fall?max_hp=24").tap("How far?").sees("The chance to drop to 0 HP:")


def test_the_safe_limit_names_whom_it_holds_for_if_someone_has_no_numbers():
    app = App("#/5e/fall?name=Ada&max_hp=24&2.name=Bo").tap("How far?")
    app.sees("Below 40 ft Ada cannot drop to 0 HP.")


def test_the_dead_have_no_chances():
    app = App("#/5e/fall?max_hp=500&2.max_hp=9&2.hp=0&2.dead=yes").tap("How far?")
    assert {each["text"] for each in app.page.elements if each["tag"] == "td"} == {"0%", "Dead"}
