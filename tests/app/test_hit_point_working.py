"""The working of 5E, Pathfinder and a table's own rule, and the rulings that it names."""

import pytest

from tests.driver import App
from tests.examples import BRIDGE, EDGE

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
        "4d10 deals 37 bludgeoning.",
        "They take half: 18.",
        "Hit points: 6 − 18 stops at 0.",
        "12 is left over at 0, which reaches their maximum of 12: death.",
    ],
    f"{EDGE}&edge_roll=5&cat_fall=trained&resistance=5&max_hp=50&wounded=1": [
        "Grab an Edge: 5 against DC 15 is a critical failure: they fall.",
        "100 ft, less 10 for Cat Fall, counts as 90 ft.",
        "Half of 90 ft is 45 bludgeoning.",
        "The critical failure adds 30 (10 for each full 20 ft to the edge), making 75.",
        "75 − resistance 5 leaves 70.",
        "Hurt by the fall, they land prone.",
        "Hit points: 50 − 70 stops at 0.",
        "They are dying 2: 1 + wounded 1. They die at dying 4.",
    ],
    "house/fall?height=35&free=5&cumulative=yes&roll=21&dc=9&check=d20+3&check_roll=6&reduce=4": [
        "35 ft, less 5 ft, is 3 steps of 10 ft, counting 6 times: 6d6.",
        "The check: 1d20+3 makes 9 against 9, and succeeds.",
        "6d6 deals 21.",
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
