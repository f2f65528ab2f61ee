"""Whole links of 5E, Pathfinder and a table's own rule. Each expected value is worked by hand."""

from fractions import Fraction
from itertools import product

import pytest

from tests.driver import App
from tests.examples import BRIDGE, EDGE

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
        ("5e/fall?height=30&spikes=2d8", "Someone falls"),
        ("5e/fall?height=30&dc=13&save=2", "Someone saves on 11+"),
        ("5e/fall?height=30&dc=13&save_roll=12", "Someone falls Failed the DEX save"),
        ("5e/fall?height=30&dc=13&save_roll=13", "Someone does not fall Made the DEX save"),
        ("5e/crush?dice=4d10&dc=15&save_roll=15", "Someone is hit Made the DEX save"),
        (f"{EDGE}&save=4", "Someone grabs at +4"),
        ("5e/fall?height=30&landing=water&roll=9", "Someone falls DC 15 to halve it"),
        ("5e/crush?dice=4d10&dc=15&save=13", "Someone saves on 2+"),
        ("5e/crush?dice=4d10&dc=15&save=14", "Someone saves on any roll"),
        ("5e/crush?dice=4d10&dc=20", "Someone saves on 20+"),
        ("5e/crush?dice=4d10&dc=21", "Someone fails on any roll"),
        ("house/fall?height=30&per=2&dc=12&check=d20+3", "Someone checks with 1d20+3"),
        ("house/fall?height=30&dc=12", "Someone needs dice for the check"),
        (
            f"{EDGE}&edge_roll=15&hand_free=no",
            "Someone takes 50 damage Prone. No hand free for the edge",
        ),
    ],
)
def test_a_row_says_what_is_still_to_roll_or_why(link, row):
    assert App(f"#/{link}").verdicts == [row]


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


def test_being_knocked_out_ends_rage_and_concentration():
    fall = "#/5e/fall?height=30&roll=18&rage=yes&concentrating=yes&max_hp="
    assert App(fall + "9").verdicts[0].endswith("Concentration ends. Rage ends")
    assert "ends" not in App(fall + "10").verdicts[0]


def test_a_pathfinder_fall_carries_the_damage_taken_to_a_crush():
    app = App("#/pf2e/fall?height=50&resistance=5").tap("They land on someone")
    assert app.link.startswith("#/pf2e/crush?taken=20")
    app.type("save_roll", 14).shows("damage=10")


@pytest.mark.parametrize("link", ["pf2e/fall?height=5", f"{EDGE}&edge_roll=15"])
def test_nobody_is_landed_on_by_someone_unhurt_or_caught(link):
    assert not App(f"#/{link}").offers("They land on someone")
