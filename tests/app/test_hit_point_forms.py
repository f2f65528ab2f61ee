"""What the forms of 5E, Pathfinder and a table's own rule offer, and what they refuse."""

from urllib.parse import quote, urlencode

import pytest

from app.calculator.evaluate import evaluate
from app.calculator.link_values import read_setup
from app.campaigns.model import Campaign
from app.formats.links import read_query
from app.forms.fields import Values
from app.forms.reading import read_fields
from app.games import load_game
from rules.units import Units
from tests.driver import App


@pytest.mark.parametrize(
    ("link", "field"),
    [
        ("5e/fall?height=30&max_hp=10&hp=11", "hp"),
        ("5e/fall?height=30&max_hp=52/45", "max_hp"),
        ("5e/fall?height=30&max_hp=0", "max_hp"),
        ("5e/fall?height=30&hp=52/45", "hp"),
        ("5e/fall?height=30&max_hp=9&hp=-3", "hp"),
        ("5e/fall?height=30&max_hp=50&hp=45/52", "hp"),
        ("5e/fall?height=30&max_hp=45/52&hp=44", "hp"),
        ("house/fall?height=6 squares", "height"),
        ("5e/fall?height=30&roll=19", "roll"),
        ("5e/fall?height=30&cap=0", "cap"),
        ("house/fall?height=500010&per=2d6", "height"),
        ("house/fall?height=30&per=2d6kh1", "per"),
        ("pf2e/fall?height=30&edge_dc=15&edge_at=30", "edge_at"),
    ],
)
def test_a_field_is_refused(link, field):
    app = App(f"#/{link}")
    assert (list(app.refused), app.results) == ([field], {})


def answer(link):
    route, _, query = link.partition("?")
    game, event_id = route.split("/")
    event, campaign = load_game(game).event(event_id), Campaign(id="c", game=game, name="")
    return evaluate(event, read_setup(event, read_query(query), campaign)[0], campaign)


def ready_made(game, event_id, **settings):
    event = load_game(game).event(event_id)
    reading = read_fields(tuple(event.fields.values()), settings, Values(Units(), {}))
    return event.ready_made(reading.values)


@pytest.mark.parametrize(
    "change", ["per=1d8", "step=5", "free=10", "part=yes", "cumulative=yes", "cap=none"]
)
def test_any_change_to_5es_dice_is_marked(change):
    App(f"#/5e/fall?height=30&{change}").sees("House rule:")


def test_the_books_own_dice_are_not_marked():
    assert "House rule" not in App("#/5e/fall?height=30&per=d6&step=10&free=0&cap=20").text


def test_only_2014_says_that_water_is_hard():
    water = "#/5e/fall?height=30&landing=water&edition="
    assert ["hard as stone" in App(water + year).text for year in ("2014", "2024")] == [True, False]


@pytest.mark.parametrize("game", ["5e", "house"])
def test_each_preset_replaces_the_last(game):
    app = App(f"#/{game}/fall?height=2005&free=5").tap("Options")
    app.tap("Up to 150d6").shows("dice=150d6").tap("Cumulative").shows("dice=20d6")
    app.type("height", "45").shows("dice=10d6").tap("1d6 per 3 m, rounded up").shows("dice=5d6")
    app.tap("1d6 per 10 ft").shows("dice=4d6")


@pytest.mark.parametrize(
    ("route", "title", "typed", "shown"),
    [
        ("5e/fall", "Spiked pit, levels 5–10", {"roll": 3, "spikes_roll": 24}, "damage=27"),
        ("5e/crush", "Collapsing roof, levels 1–4", {"roll": 20, "save_roll": 13}, "damage=10"),
        ("5e/crush", "Rolling stone", {"roll": 100, "save_roll": 14}, "damage=100; prone=yes"),
        ("pf2e/fall", "Hidden pit", {}, "damage=10"),
        ("pf2e/fall", "Drowning pit", {}, "damage=12"),
    ],
)
def test_ready_made_hazards(route, title, typed, shown):
    game, event = route.split("/")
    [hazard] = (each for each in ready_made(game, event) if each["title"] == title)
    texts = {name: text for name, text in hazard.items() if name != "secret"}
    App(f"#/{route}?{urlencode(texts | typed, quote_via=quote)}").shows(shown)


@pytest.mark.parametrize(
    ("game", "settings", "secrets"),
    [
        ("5e", {}, {"DC 15 Investigation to notice it"}),
        ("5e", {"edition": "2014"}, {"DC 15 Perception to notice it"}),
        ("pf2e", {}, {"Stealth DC 18", "Stealth DC 20"}),
    ],
)
def test_a_ready_made_pits_secret_is_how_it_is_noticed(game, settings, secrets):
    assert {pit["secret"] for pit in ready_made(game, "fall", **settings)} == secrets


@pytest.mark.parametrize(
    ("link", "name", "unless"),
    [
        ("5e/fall?height=60&dc=13", "roll", "save_roll=13"),
        ("5e/fall?height=60&dc=13&spikes=1d4", "spikes_roll", "save_roll=13"),
        ("5e/fall?height=60&dc=13&landing=water", "check_roll", "save_roll=13"),
        ("5e/fall?height=60&dc=13", "save_roll", "hp=0/9"),
        ("5e/fall?height=60&spikes=1d4", "spikes_roll", "piercing=immune"),
        ("5e/fall?height=60", "reduce", "feather=yes"),
        ("5e/fall?height=60", "feather", "bludgeoning=immune"),
        ("5e/fall?height=60&landing=water", "reaction", "edition=2014"),
        ("5e/fall?height=60&landing=water", "check_with", "monk=4"),
        ("5e/fall?height=60", "relentless", "kind=monster"),
        ("pf2e/fall?height=60&landing=soft", "dive", "depth=20"),
        ("pf2e/fall?height=60&edge_dc=9", "hand_free", "max_hp=0/9"),
        ("house/fall?height=60&dc=9&check=d20&on_save=none", "roll", "check_roll=9"),
    ],
)
def test_what_cannot_change_the_result_is_not_offered(link, name, unless):
    states = [answer(each).states[name] for each in (link, f"{link}&{unless}")]
    assert [state.hidden for state in states] == [False, True]


@pytest.mark.parametrize(
    ("game", "box"), [("house", "A fall deals 1d8"), ("5e", "House rule: 1d8")]
)
def test_a_rule_with_refused_text_over_it_is_described_as_it_is_stored(game, box):
    app = App(f"#/{game}/rules").enter("per", "1d8").type("per", "0")
    assert "per" in app.sees(f"{box} per full 10 ft").refused
    assert "per" in app.leave("per").sees(f"{box} per full 10 ft").refused
    app.tap("Fall").sees("30 ft 3d8")
