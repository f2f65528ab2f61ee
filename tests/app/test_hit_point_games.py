"""Whole links of 5E, Pathfinder and a table's own rule. Each expected value is worked by hand."""

from fractions import Fraction
from itertools import product
from urllib.parse import quote, urlencode

import pytest

from app.campaigns.model import Campaign
from app.events.address import read_setup
from app.events.evaluate import evaluate
from app.formats.links import read_query
from app.forms.fields import Values
from app.forms.reading import read_fields
from app.games import load_game
from rules.units import Units
from tests.driver import App

EDGE = "pf2e/fall?height=100&edge_dc=15&edge_at=60"
BRIDGE = "5e/fall?height=60&dc=13&save=2"
UNAIDED = [0, *(Fraction(ways, 5143) for ways in (1586, 3054, 4234))]
"""Pathfinder's chance of dying with no help, by dying value."""

SHOWN = {
    "5e/fall?height=200&roll=120&monk=12&rage=yes": "dice=20d6; damage=30; prone=yes; hp=; p_down=",
    "5e/fall?height=20&roll=7&bludgeoning=resistant,vulnerable": "damage=6",
    "5e/fall?height=50&roll=28&reduce=5&bludgeoning=resistant,vulnerable": "damage=22",
    "5e/fall?height=30&roll=18&hp=6&max_hp=12": "hp=0; state=dead; failures=",
    "5e/fall?height=30&roll=17&hp=6&max_hp=12": "hp=0; state=dying; failures=0",
    "5e/fall?height=50&roll=30&max_hp=9&temp_hp=30&concentrating=yes": (
        "damage=30; hp=9; temp_hp=0; prone=yes; concentration_dc=15"
    ),
    "5e/fall?height=200&max_hp=35": "damage=; state=; p_death=53411325221701/101559956668416",
    "5e/fall?height=200&roll=80&max_hp=81&concentrating=yes": "concentration_dc=30",
    "5e/fall?height=200&roll=80&max_hp=81&concentrating=yes&edition=2014": "concentration_dc=40",
    "5e/fall?height=200&roll=80&max_hp=80&concentrating=yes": "concentration_dc=",
    "5e/fall?height=200&feather=yes&concentrating=yes": "damage=0; prone=no; concentration_dc=",
    "5e/fall?height=10&roll=1&max_hp=3": "p_down=2/3; p_death=1/6; p_death_untreated=17717/48000",
    "5e/fall?height=20&roll=7&spikes=2d8&spikes_roll=9&rage=yes": "damage=7",  # 3 + 4
    "5e/fall?height=20&roll=12&spikes=2d8&spikes_roll=12&max_hp=12": "damage=24; state=dead",
    "5e/fall?height=30&roll=13&landing=water&check=2&check_roll=13": "damage=6",
    "5e/fall?height=10&landing=water&check_with=advantage&max_hp=4": "p_down=49/200",  # 0.7² / 2
    "5e/fall?height=30&roll=9&monk=9&max_hp=20&hp=0": "damage=9; state=dying; failures=1",
    "5e/fall?height=30&roll=9&max_hp=9&kind=monster": "state=dead",
    "5e/fall?height=5&max_hp=9&hp=0&stable=yes": "state=stable; p_down=1; p_death_untreated=0",
    "5e/fall?height=300&cap=none": "dice=30d6",
    f"{BRIDGE}&save_roll=11&spikes=2d8&max_hp=30": "caught=yes; damage=0; prone=no; hp=30",
    f"{BRIDGE}&save_roll=11&roll=20&concentrating=yes": "damage=0; concentration_dc=",
    f"{BRIDGE}&save_roll=10&roll=20&evasion=yes": "caught=no; damage=20; prone=yes",
    f"{BRIDGE}&roll=20": "caught=; damage=; prone=",
    f"{BRIDGE}&save_roll=20&roll=7&max_hp=30&hp=0": "caught=no; damage=7; failures=1",
    "5e/fall?height=10&dc=11&max_hp=4": "p_down=1/4; least=0; average=7/4; most=6",
    "5e/fall?height=500&save_roll=20": "rounds=; caught=",
    "5e/fall?height=501": "rounds=2; dice=20d6",
    "5e/fall?height=1000": "rounds=2",
    "5e/fall?height=1001": "rounds=3",
    "5e/fall?height=20&roll=9&max_hp=9&concentrating=yes": "concentration=ends; concentration_dc=",
    "5e/fall?height=20&roll=9&max_hp=4&concentrating=yes": "concentration=ends; state=dead",
    "5e/fall?height=20&roll=9&max_hp=9": "concentration=",
    "5e/fall?height=20&roll=9&hp=0&concentrating=yes": "concentration=ends; concentration_dc=",
    "5e/fall?height=20&roll=9&max_hp=9&concentrating=yes&relentless=yes": (
        "hp=1; concentration=; concentration_dc=10"
    ),
    "5e/fall?height=20&feather=yes&spikes=9&max_hp=9": "state=dying; prone=yes",
    "5e/fall?height=20&feather=yes&spikes=9&max_hp=10": "state=up; prone=no",
    # Only a 1 fails, twice; two of them come before three of 2–19 or any 20.
    "5e/fall?height=10&per=9&max_hp=9&dying_bonus=8": "p_death_untreated=523/40000",
    "5e/fall?height=6 squares&roll=3&max_hp=52/52": "dice=3d6; hp=49; state=up",
    "5e/fall?height=10&roll=3&max_hp=45 (7d8+14)&hp=45-7&temp_hp=1 hp": "hp=36",
    "5e/fall?height=10&roll=3&max_hp=0/52": "state=dying; failures=1",
    "5e/crush?dice=4d10&roll=22&max_hp=20&concentrating=yes": "prone=yes; concentration=ends",
    "5e/crush?dice=4d10&max_hp=20&on_save=sideways": "prone=; most=40",
    "5e/crush?dice=4d10&dc=15&roll=23&save_roll=14&2.save=1&2.save_roll=14&topples=yes": (
        "damage=23; prone=yes; 2.damage=11; 2.prone=no"
    ),
    "5e/crush?dice=4d10&roll=23&evasion=yes&concentrating=yes": "damage=23; concentration_dc=11",
    "5e/crush?dice=1d10&dc=11&on_save=none&max_hp=5": "p_down=3/10; p_death=1/20",
    "pf2e/fall?height=15&cat_fall=trained": "damage=0; prone=no; rounds=1",
    "pf2e/fall?height=8&dive=yes": "damage=4; prone=yes",
    "pf2e/fall?height=30&landing=soft&2.dive=yes": "damage=5; 2.damage=0",
    "pf2e/fall?height=2001&max_hp=375": "damage=750; rounds=3; state=dead; p_death=1",
    "pf2e/fall?height=30&max_hp=15&wounded=1": "dying=2; p_death=0; p_death_untreated=3054/5143",
    "pf2e/fall?height=50&cat_fall=trained&half_distance=yes&ruling.pf2e.order=halve": "damage=7",
    f"{EDGE}&max_hp=30": "damage=; caught=; p_down=7/10; p_death=1/4",
    f"{EDGE}&edge=3&edge_roll=12": "damage=20; caught=yes; prone=no",
    f"{EDGE}&edge_roll=5": "damage=80; caught=no; prone=yes",
    f"{EDGE}&max_hp=30&hp=0": "damage=50; caught=no; dying=1",
    "pf2e/crush?taken=20&save_roll=20&2.save_roll=15&3.save_roll=14&4.save_roll=5": (
        "damage=0; 2.damage=5; 3.damage=10; 4.damage=20"
    ),
    "pf2e/crush?taken=20&save_roll=5&max_hp=20": "state=dying; dying=2; prone=yes",
    "pf2e/crush?taken=20&save_roll=5&max_hp=21": "state=up; prone=no",
    f"{EDGE}&save=3&edge_roll=12": "caught=yes",
    f"{EDGE}&save=3&edge=0&edge_roll=12": "caught=no",
    f"{EDGE}&edge_roll=15&max_hp=20": "caught=yes; state=dying; prone=no",
    "pf2e/fall?height=30&landing=soft&dive=yes&max_hp=20&hp=0": "damage=5; dying=1",
    "pf2e/fall?height=50&max_hp=20&dying_bonus=1": "p_death_untreated=5/21",
    "pf2e/fall?height=30&edge_at=40&depth=bottomless": "damage=15; caught=",
    "pf2e/fall?height=6 squares&landing=soft&depth=1 square": "damage=12",
    "house/fall?height=10&roll=5&dc=12&check=+3&check_roll=9": "damage=2",
    "house/fall?height=35&per=1d6+1&part=yes&roll=14&reduce=3&max_hp=15": (
        "dice=4d6+4; damage=15; hp=0; state=down; p_death="
    ),
    "house/fall?height=7 m&step=3 m&per=5&max_hp=9&temp_hp=2": "damage=10; hp=1; state=up",
    "house/fall?height=10&dc=9&dc_step=2&check=d20&on_save=none&max_hp=4": "p_down=1/4",
    "house/fall?height=30&dc=12&under=yes&check=3d6&check_roll=12&roll=13": "damage=6",
}


@pytest.mark.parametrize("link", SHOWN)
def test_a_link_shows(link):
    App(f"#/{link}").shows(SHOWN[link])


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


def degree(roll, modifier):
    """Against DC 15, from 0 for a critical failure."""
    total = roll + modifier
    plain = 3 if total >= 25 else 2 if total >= 15 else 1 if total > 5 else 0
    return min(3, plain + 1) if roll == 20 else max(0, plain - 1) if roll == 1 else plain


def chances(blows, max_hp, hp, wounded):
    """For Pathfinder, from each face's damage and the extra dying that it gives."""
    down = dead = unaided = Fraction(0)
    for damage, extra in blows:
        dying = 1 + wounded + extra if damage and damage >= hp else 0
        dies = damage >= 2 * max_hp or dying >= 4
        down, dead, unaided = down + (damage >= hp), dead + dies, unaided + (dies or UNAIDED[dying])
    return f"p_down={down / 20}; p_death={dead / 20}; p_death_untreated={unaided / 20}"


@pytest.mark.parametrize(("hp", "wounded", "bonus"), list(product((0, 18, 30), (0, 2), (0, 9))))
def test_pathfinders_odds_over_every_face(hp, wounded, bonus):
    sheet, faces = f"max_hp=30&hp={hp}&wounded={wounded}&edge={bonus}&save={bonus}", range(1, 21)
    saves = [degree(roll, bonus if hp else bonus - 4) for roll in faces]
    crushes = [((40, 20, 10, 0)[save], save == 0) for save in saves]
    App(f"#/pf2e/crush?taken=40&{sheet}").shows(chances(crushes, 30, hp, wounded))
    falls = [((80, 50, 20, 15)[degree(roll, bonus)] if hp else 50, 0) for roll in faces]
    App(f"#/{EDGE}&{sheet}").shows(chances(falls, 30, hp, wounded))


@pytest.mark.parametrize(
    ("link", "row"),
    [
        ("5e/fall?height=30&spikes=2d8", "Faller falls"),
        ("5e/fall?height=30&dc=13&save=2", "Faller saves on 11+"),
        ("5e/fall?height=30&dc=13&save_roll=12", "Faller falls Failed the save"),
        ("5e/fall?height=30&dc=13&save_roll=13", "Faller hangs on Made the save"),
        ("5e/crush?dice=4d10&dc=15&save_roll=15", "Victim is hit Saved"),
        (f"{EDGE}&save=4", "Faller grabs at +4"),
        ("5e/fall?height=30&landing=water&roll=9", "Faller falls DC 15 to halve it"),
        ("5e/crush?dice=4d10&dc=15&save=13", "Victim saves on 2+"),
        ("5e/crush?dice=4d10&dc=15&save=14", "Victim saves on any roll"),
        ("5e/crush?dice=4d10&dc=20", "Victim saves on 20+"),
        ("5e/crush?dice=4d10&dc=21", "Victim fails on any roll"),
        ("house/fall?height=30&per=2&dc=12&check=d20+3", "Faller checks with 1d20+3"),
        ("house/fall?height=30&dc=12", "Faller needs dice for the check"),
        (
            f"{EDGE}&edge_roll=15&hand_free=no",
            "Faller takes 50 damage Prone. No hand free for the edge",
        ),
    ],
)
def test_a_row_says_what_is_still_to_roll_or_why(link, row):
    assert App(f"#/{link}").rows == [row]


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


def test_roll_keeps_the_better_or_worse_of_two_dice_for_the_water():
    def rolled(check_with, seed):
        link = f"#/5e/fall?height=10&landing=water&check_with={check_with}"
        return int(App(link, seed=seed).tap("Roll").value("check_roll"))

    each = [[rolled(way, n) for way in ("disadvantage", "normal", "advantage")] for n in range(5)]
    assert all(worse <= plain <= better for worse, plain, better in each)
    assert any(worse < better for worse, _, better in each)


def test_the_gm_is_asked_only_when_the_catch_knocks_them_out():
    caught = f"#/{EDGE}&edge_roll=15&max_hp="
    assert ["GM's call" in App(caught + hp).text for hp in ("20", "21")] == [True, False]


@pytest.mark.parametrize("game", ["5e", "house"])
def test_each_preset_replaces_the_last(game):
    app = App(f"#/{game}/fall?height=2005").tap("Options")
    app.tap("Up to 150d6").shows("dice=150d6").tap("Cumulative").shows("dice=20d6")
    app.type("height", "45").shows("dice=10d6").tap("1d6 per 3 m begun").shows("dice=5d6")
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


def test_being_knocked_out_ends_rage_and_concentration():
    fall = "#/5e/fall?height=30&roll=18&rage=yes&concentrating=yes&max_hp="
    assert App(fall + "9").rows[0].endswith("Concentration ends. Rage ends")
    assert "ends" not in App(fall + "10").rows[0]


def test_a_pathfinder_fall_carries_the_damage_taken_to_a_crush():
    app = App("#/pf2e/fall?height=50&resistance=5").tap("They land on someone")
    assert app.link.startswith("#/pf2e/crush?taken=20")
    app.type("save_roll", 14).shows("damage=10")


@pytest.mark.parametrize("link", ["pf2e/fall?height=5", f"{EDGE}&edge_roll=15"])
def test_nobody_is_landed_on_by_someone_unhurt_or_caught(link):
    assert not App(f"#/{link}").offers("They land on someone")


@pytest.mark.parametrize(
    ("link", "rows"),
    [
        # 2d6 reach 6 in 26 ways of 36, and 12 in 1; the other 25 die 3239 times in 8000.
        ("5e/fall?height=30&roll=3&max_hp=6", ["10 ft 0% 6.7% 16.7%", "20 ft 2.8% 30.9% 72.2%"]),
        ("pf2e/fall?height=10&max_hp=20", ["30 ft 0% 0% 0%", "40 ft 0% 30.8% 100%", "80 ft 100%"]),
        ("house/fall?height=30&max_hp=6", ["Go down 10 ft 16.7% 20 ft 72.2%"]),
    ],
)
def test_how_far_can_i_fall(link, rows):
    App(f"#/{link}").tap("How far can I fall?").sees(*rows)


WORKING = {
    "5e/fall?height=250&roll=120&monk=12&rage=yes&max_hp=40&temp_hp=4&concentrating=yes": [
        "250 ft is 25 steps of 10 ft, capped at 20: 20d6.",
        "20d6 deals 120 bludgeoning.",
        "Slow Fall takes off 60 (5 × level 12), leaving 60.",
        "Resistant to bludgeoning: halved to 30.",
        "Hurt by the fall, they land prone.",
        "Temporary hit points take 4 of 30.",
        "Hit points: 40 − 26 = 14.",
        "Concentration is DC 15: half of 30, but at least 10 and at most 30.",
    ],
    "5e/fall?height=30&per=2&max_hp=20&hp=0&failures=2": [
        "30 ft is 3 steps of 10 ft: 6 damage.",
        "The fall deals 6 bludgeoning.",
        "Hurt by the fall, they land prone.",
        "Damage at 0 hit points is a failed death save, making 3: death.",
    ],
    "5e/fall?height=30&feather=yes&max_hp=20&hp=0": [
        "30 ft is 3 steps of 10 ft: 3d6.",
        "Feather Fall: the fall does no damage.",
        "Unconscious, they are prone.",
    ],
    f"{BRIDGE}&save_roll=11": [
        "60 ft is 6 steps of 10 ft: 6d6.",
        "DEX save, 11 + 2 = 13 against DC 13: made.",
        "They do not fall.",
    ],
    "5e/crush?dice=4d10&dc=15&roll=37&save=2&save_roll=13&max_hp=12&hp=6": [
        "DEX save, 13 + 2 = 15 against DC 15: made.",
        "4d10 deals 37 bludgeoning. They take half: 18.",
        "Hit points: 6 − 18 stops at 0.",
        "12 is left over at 0, which reaches their maximum of 12: death.",
    ],
    f"{EDGE}&edge_roll=5&cat_fall=trained&resistance=5&max_hp=50&wounded=1": [
        "Grab an Edge: 5 against DC 15 is a critical failure: they fall.",
        "100 ft, less 10 for Cat Fall, counts as 90 ft.",
        "Half of 90 ft is 45 bludgeoning.",
        "The critical failure adds 10 for each full 20 ft to the edge: 30.",
        "75 − resistance 5 leaves 70.",
        "Hurt by the fall, they land prone.",
        "Hit points: 50 − 70 stops at 0.",
        "They are dying 2: 1 + wounded 1. They die at dying 4.",
    ],
    "house/fall?height=35&free=5&cumulative=yes&roll=21&dc=9&check=d20+3&check_roll=6&reduce=4": [
        "35 ft, less 5 ft, is 3 steps of 10 ft, counting 6 times: 6d6.",
        "6d6 deals 21.",
        "The check: 1d20+3 makes 9 against 9, and succeeds.",
        "They take half: 10.",
        "Less 4: 6.",
    ],
}


@pytest.mark.parametrize("link", WORKING)
def test_the_working(link):
    assert App(f"#/{link}").working == WORKING[link]


@pytest.mark.parametrize(
    ("link", "rulings"),
    [
        ("5e/fall?height=30&roll=9&max_hp=20&temp_hp=9", set()),
        ("5e/fall?height=30&roll=9&max_hp=20&temp_hp=9&hp=0", {"soaked"}),
        ("house/fall?height=30&roll=9&max_hp=20&temp_hp=9&hp=0", set()),
        ("5e/fall?height=800", {"5e.speed"}),
        ("5e/fall?height=30&roll=9&spikes=4", {"one_blow"}),
        ("5e/fall?height=30&feather=yes&spikes=4", {"5e.order"}),
        ("5e/fall?height=30&roll=9&landing=water&check_roll=15&reduce=1", {"5e.order"}),
        ("pf2e/fall?height=50&cat_fall=trained", set()),
        ("pf2e/fall?height=50&cat_fall=trained&half_distance=yes", {"pf2e.order"}),
        (f"{EDGE}&edge_roll=15", {"pf2e.edge"}),
        ("pf2e/crush?taken=3&save_roll=15", {"pf2e.least"}),
        ("pf2e/crush?taken=4&save_roll=15", set()),
        ("house/fall?height=30&roll=9&dc=9&check=d20&check_roll=9", {"rounding"}),
    ],
)
def test_a_result_names_only_the_rulings_that_bore_on_it(link, rulings):
    assert App(f"#/{link}").rulings_used == rulings
