"""Whole links and what they show. Each expected value is worked from the rules in docs/."""

import pytest

from app.games import GAMES, load_game
from rules import Adjustable
from tests.driver import App

BODY = "con=6&str=5&con_mod=3"  # Head 6/12/15, chest 17/29/32, limbs 11/22/25.
MOUNT = "lurasko/fall?altitude=medium&wgt=10&con=5&dex=8"  # Factor 10.
CART = "lurasko/vehicle?altitude=short&weight=1650&armor=20-35&factor=4"

SHOWN = {
    "ath/fall?height=60": "difficulty=18; rating=15/18/21/24; seconds=3; stun=no; damage=",
    "ath/fall?height=29&body=large": "rating=8/11/14/17",
    "ath/fall?height=30&body=Giant, Tree folk": "rating=19/22/25/28",  # 9 + 2 + 8
    "ath/fall?height=30&weight=500&stature=8": "rating=9/12/15/18",
    "ath/fall?height=30&weight=480&armor_weight=21": "rating=11/14/17/20",
    "ath/fall?height=30&stature=8'1\"": "rating=11/14/17/20",
    "ath/fall?height=30&stature=2.42 m": "rating=9/12/15/18",  # 7.94 ft
    "ath/fall?height=30&stature=2.44 m": "rating=11/14/17/20",  # 8.005 ft
    "ath/fall?height=20&ath=2d20kh1": "p_safe=319/400",  # 1 − (9/20)²
    "ath/fall?height=20&ath=2d20kl1&ath_roll=(17, 9)": "damage=7; p_safe=121/400",
    "ath/fall?Height=20&amp;amp;ATH=/r 2W6+3&amp;fbclid=IwAR0x&utm_source=wiki": "p_safe=7/12",
    "ath/fall?height=20&ath=d%25?fbclid=1": "p_safe=91/100",
    "ath/collision?speed=30&size=tank": "rating=14/17/20/23",
    "ath/collision?speed=30&size=a Hummer": "rating=10/13/16/19",
    "ath/collision?speed=30&size=small truck": "rating=8/11/14/17",
    "ath/collision?speed=30&size=Pickup": "rating=10/13/16/19",
    "nyra/fall?height=30&roll=4.7.9": "damage=20",
    "nyra/fall?height=30&con=6&str=5": "p_death=481/2400; p_death_untreated=15143/36000",
    f"nyra/fall?height=5&head_before=7&{BODY}": "p_death=0; p_death_untreated=1",
    "lurasko/fall?altitude=short&weight=150&con=4&die=2&dex_roll=pass": "damage=8",
    "ath/fall?height=3000&body=large": "rating=1193/1196/1199/1202; seconds=15",  # 403 + 2 × 395
    "ath/fall?height=300&body=tiny,brittle": "difficulty=66; rating=29/31/32/34",  # (23 + 36) / 2
    "ath/fall?height=50&body=fluid,structure&ath=15": "rating=3/4/4/5; damage=3; stun=yes",
    "ath/fall?height=50&body=immune&damage_mod=4": "rating=0/0/0/0; damage=0",
    "ath/fall?height=20&body=structure&surface=1/2/3/4&damage_mod=-5": "rating=0/2/4/7",
    "ath/fall?height=20&ath=2d6+3&ath_roll=2,4": "damage=7; p_safe=7/12; p_first=1/3",
    "ath/fall?height=20&ath=9&2.ath=9&2.ath_mod=1": "damage=7; 2.damage=0; 2.difficulty=10",
    "ath/collision?speed=60&size=14": "difficulty=25; rating=26/29/32/35",
    "ath/collision?speed=60&braking=1.5&braking_rate=20": "difficulty=13; rating=6/9/12/15",
    "ath/collision?speed=30&braking=5": "damage=0; hit=no; difficulty=",
    "ath/collision?speed=40&awa=5&sth=12&light=daylight": "rating=8/11/14/17",
    "ath/collision?speed=40&awa=6&sth=12&light=daylight": "rating=2/5/8/11",
    "ath/collision?speed=50&braking=1&awa=20&sth=1": "rating=8/11/14/17",
    "ath/collision?speed=40&size=huge&body=fluid&damage_mod=1": "rating=9/10/12/13; stun=yes",
    "ath/collision?speed=40&body=immune,tiny&ath=16": "rating=8/11/14/17; damage=8",
    "ath/crash?angle=rear&speed=50&size=huge&other_speed=20": "rating=6/9/12/15; other_rating=14/17/20/23",
    "ath/crash?angle=side&speed=30&other_speed=90&other_size=small": "rating=0/3/6/9",
    "ath/crash?angle=rear&speed=30&other_speed=30": "rating=0/0/0/0; hit=no",
    "ath/crash?speed=30&size=huge&other_speed=0&vehicle=struck&protection=4&number=2": "occupant_rating=10/13/16/19; damage=13",
    f"{MOUNT}&die=2&dex_roll=8": "damage=40; degrees=4; knocked_down=yes; stealth=low",
    f"{MOUNT}&die=2&dex_roll=fail&combat=no": "damage=50; knocked_down=no; p_knockdown=0",
    f"{MOUNT}&die=2": "damage=; degrees=; knocked_down=; p_injury=1; least=40; most=50",
    MOUNT: "p_injury=1; least=30; most=90",
    f"{MOUNT}&die=2&able=no&dex_roll=1&factor=30&damage_before=10": "damage=50; degrees=2",
    f"{MOUNT}&deliberate=yes": "stealth=kept",
    f"{MOUNT}&deliberate=yes&cause=other": "stealth=low",
    "lurasko/fall?altitude=long&deliberate=yes": "stealth=low",
    "lurasko/fall?altitude=engagement&wgt=9&con=1": "damage=0; degrees=0; knocked_down=no; p_injury=0",
    "lurasko/fall?altitude=short&wgt=140 lb&con=4&die=2&dex_roll=pass": "damage=8",  # 4 × 6 − 16
    f"{MOUNT}&die=2&dex_roll=8&rider_wgt=5&rider_con=4&2.rider_wgt=6&2.rider_con=3&2.rider_damage_before=2": "rider_damage=14; rider_degrees=3; 2.rider_damage=24; 2.rider_degrees=8",
    f"{MOUNT}&die=2&dex_roll=8&2.wgt=10&2.con=5&2.able=no&2.die=6&rider_wgt=5&rider_con=4&rider_on=2": "damage=40; 2.damage=90; rider_damage=42",
    "lurasko/fall?altitude=short&kind=automount&wgt=30&dex=15&die=1&dex_roll=10&rider_wgt=8&rider_con=3&rider_dex=9": "damage=90; degrees=; rider_damage=18",
    f"{CART}&die=1&overturn_die=2&rider_wgt=6&rider_con=4": "damage=9; degrees=2; overturned=no; rider_damage=10",
    "lurasko/vehicle?altitude=engagement&weight=900&armor=9&overturn_die=1": "damage=0; overturned=yes",
    f"nyra/fall?height=9&{BODY}": "damage=0; head=0 unhurt; bleed=0; p_death=0",
    "nyra/fall?height=40&roll=0,1,2,3": "dice=4d10; damage=16; head=; p_death=",
    f"nyra/fall?height=20&roll=9&{BODY}": "damage=9; head=; bleed=",
    f"nyra/fall?height=20&roll=9&locations=25&chest_before=9&{BODY}": "chest=18 serious; left_leg=9 slight; bleed=1",
    f"nyra/fall?height=20&roll=2&locations=3,4&head_before=8&chest_before=20&chest_bleed=0&{BODY}": "bleed=1",
    f"nyra/fall?height=30&climbing=10&roll=15&locations=1,2&{BODY}": "damage=8",
    f"nyra/fall?height=30&climbable=yes&roll=15&locations=1,2&{BODY}": "damage=",
    f"nyra/fall?height=30&climbable=yes&grab_roll=1&{BODY}": "damage=0",
    f"nyra/fall?height=30&climbable=yes&climbing=20&grab_roll=0&roll=10&{BODY}": "damage=5",
    "nyra/fall?height=10&roll=9&locations=1,3&species=custom&con_mod=1&head_bands=9/10/11&chest_bands=1/2/3&arm_bands=2,4,8&leg_bands=1 2 3": "head=9 slight; left_arm=9 restorable",
    f"nyra/fall?height=10010&{BODY}": "dice=1001d10; p_death=; least=1001; most=10010",
    f"nyra/fall?height=10000&{BODY}": "p_death=5/9",  # 1 − (4/6)²
    f"nyra/crush?weight=5&{BODY}": "damage=0; pinned=no",
    f"nyra/crush?weight=100&roll=7&{BODY}": "damage=; pinned=; p_death=0",
    f"nyra/crush?weight=100&{BODY}": "p_death=3/40",  # ½ × 15/100
    f"nyra/crush?weight=100&str_roll=6&roll=7&{BODY}": "damage=7; pinned=yes; head=7 serious",
    f"nyra/crush?weight=101&str_roll=1&roll=7&{BODY}": "damage=7; pinned=yes",
    f"nyra/crush?weight=70 kg&lift=70 kg&str_roll=5&{BODY}": "damage=0; pinned=no",
    "nyra/crush?weight=30000&roll=50": "dice=5d20+640; damage=690",
    f"nyra/crush?weight=900&by=creature&attacker_size=giant&str_roll=5&{BODY}": "damage=0; delay=1",
    f"nyra/crush?weight=900&by=creature&attacker_size=large&roll=50&{BODY}": "damage=0; p_death=0",
    f"nyra/strike?dice=2d6+2&roll=5&flat=1&critical=yes&armor=-3&location=Right Leg&{BODY}": "damage=10; right_leg=10 slight",
    f"nyra/strike?dice=d6&roll=6&type=cleaving&location_roll=2&chest_armor=1/2/4/0&{BODY}": "damage=2; chest=2 slight",
    f"nyra/strike?dice=d6&roll=6&chest_armor=2&{BODY}": "damage=",
    f"nyra/strike?dice=d4&roll=1&armor=9&location=head&{BODY}": "damage=0; head=0 unhurt",
    f"nyra/strike?dice=1000d1000&location=head&{BODY}": "p_death=1; average=500500",
    "nyra/strike?flat=22&location=head&con=9&str=5": "head=22 critical",
    "nyra/strike?delay=4&size=giant&attacker_size=small": "delay=1; swarm=16",
}
DOUBLE = f"nyra/fall?height=10&roll=7&locations=3,3&second_location=4&{BODY}"
BEAST = f"nyra/crush?weight=20&by=creature&attacker_size=giant&str_roll=9&roll=2&{BODY}"
# By ruling: a link that it bears on, then what the link shows for each setting. '' is no setting.
RULINGS = {
    "rounding": (
        "ath/fall?height=40&body=tiny",
        {"down": "rating=5/7/8/10", "up": "rating=6/7/9/10"},
    ),
    "metres": ("ath/fall?height=3 m", {"simple": "difficulty=8", "exact": "difficulty=6"}),
    "ath.success": (
        "ath/fall?height=20&surface=4&ath=10",
        {"none": "damage=0", "surface": "damage=4"},
    ),
    "ath.four_numbers": (
        "ath/fall?height=40&ath=12&damage_roll=16",
        {"margin": "damage=11", "thresholds": "thresholds=13/16/19/22; damage=2"},
    ),
    "ath.band_width": (
        "ath/fall?height=40&ath=10",
        {"3": "damage=14", "4": "damage=11", "1": "damage=20"},
    ),
    "ath.first_row": ("ath/fall?height=9", {"14": "rating=4/7/10/14", "13": "rating=4/7/10/13"}),
    "ath.difficulty_cap": ("ath/fall?height=2500&body=tiny", {"": "difficulty=406"}),
    "ath.fall_time": ("ath/fall?height=165", {"": "seconds=6"}),
    "ath.order": ("ath/fall?height=30&body=large,structure", {"": "rating=5/7/8/10"}),
    "ath.slow_dodge": ("ath/collision?speed=4", {"": "difficulty=3"}),
    "ath.seen": ("ath/collision?speed=40&awa=9&sth=9", {"": "rating=2/5/8/11"}),
    "ath.braking": ("ath/collision?speed=40&braking=3", {"": "difficulty=5"}),
    "ath.fluid_collision": ("ath/collision?speed=20&body=fluid", {"": "rating=2/3/5/6"}),
    "ath.crash": ("ath/crash?speed=20&other_speed=20", {"": "rating=8/11/14/17"}),
    "lurasko.formula": (
        f"{MOUNT}&die=2&dex_roll=9",
        {"brackets": "damage=50", "plain": "damage=32"},
    ),
    "lurasko.dex": (
        f"{MOUNT}&die=2&dex_roll=8",
        {"at-or-under": "damage=40", "under": "damage=50"},
    ),
    "lurasko.automount": (
        "lurasko/fall?altitude=short&kind=automount&wgt=9&die=1&factor=9",
        {"": "degrees=3"},
    ),
    "lurasko.vehicle_weight": (f"{CART}&die=1&ruling.rounding=up", {"": "damage=10"}),  # 49.5 − 40
    "lurasko.occupants": (f"{CART}&die=2&rider_wgt=6&rider_con=4", {"": "rider_damage=16"}),
    "nyra.same_location": (
        DOUBLE,
        {
            "twice": "left_arm=14 serious",
            "once": "left_arm=7 slight; right_arm=0 unhurt",
            "reroll": "left_arm=7 slight; right_arm=7 slight",
        },
    ),
    "nyra.d6": (DOUBLE, {"left_leg,right_leg,chest,head,left_arm,right_arm": "chest=14 slight"}),
    "nyra.climbing": (f"{DOUBLE}&climbing=5", {"25,50": "damage=6", "50%, 100%": "damage=4"}),
    "nyra.grab": (f"{DOUBLE}&climbable=yes&climbing=4&grab_roll=2", {"": "damage=0"}),
    "nyra.armor": (
        f"{DOUBLE}&left_arm_armor=0/0/0/2",
        {"none": "left_arm=14 serious", "bludgeoning": "left_arm=10 slight"},
    ),
    "nyra.stat_check": (BEAST, {"": "damage=2"}),
    "nyra.crush_rows": ("nyra/crush?weight=25.5", {"": "dice=1d10"}),
    "nyra.pinning": (BEAST, {"objects": "pinned=no", "creatures": "pinned=yes"}),
    "nyra.lift": (f"nyra/crush?weight=100&str_roll=5&{BODY}", {"": "damage=0"}),
    "nyra.bands": (DOUBLE, {"": "left_arm=14 serious"}),
    "nyra.bleed": (DOUBLE, {"": "bleed=1"}),
    # 6 + 6 is twice the maximum, though neither blow alone would kill.
    "one_blow": ("5e/fall?height=10&roll=6&spikes=d6&spikes_roll=6&max_hp=6", {"": "state=dead"}),
    "soaked": ("5e/fall?height=10&roll=4&max_hp=9&hp=0&temp_hp=4", {"": "failures=0"}),
    "5e.order": (  # (20 − 4) / 2
        "5e/fall?height=40&roll=20&reduce=4&landing=water&check_roll=15",
        {"": "damage=8"},
    ),
    "5e.speed": ("5e/fall?height=1001", {"": "rounds=3"}),
    "pf2e.order": (  # (50 − 10) / 2 ft, or 50 / 2 − 10 ft
        "pf2e/fall?height=50&cat_fall=trained&half_distance=yes",
        {"subtract": "damage=10", "halve": "damage=7"},
    ),
    "pf2e.edge": (  # 50 − 20 − 10 ft
        "pf2e/fall?height=90&edge_dc=15&edge_at=50&edge_roll=15&cat_fall=trained",
        {"": "damage=10"},
    ),
    "pf2e.least": ("pf2e/crush?taken=3&save_roll=15", {"": "damage=1"}),
}
REFUSED = {
    "ath/fall?height=1.500 m": "height",
    "ath/fall?height=9&body=tiny,large": "body",
    "ath/fall?height=9&body=tiny&weight=600": "body",
    "ath/fall?height=9&2.body=rubber": "2.body",
    "ath/fall?height=9&surface=1/2": "surface",
    "ath/fall?height=9&ath=d6&ath_roll=7": "ath_roll",
    "ath/fall?height=9&ath_mod=10001": "ath_mod",
    f"ath/fall?height=9&name={'x' * 81}": "name",
    "ath/fall?height=9&ruling.rounding=sideways": "ruling.rounding",
    "lurasko/fall?wgt=6&weight=200": "weight",
    "ath/collision?speed=9&size=enormous": "size",
    "ath/crash?speed=0": "speed",
    "lurasko/fall?altitude=orbit": "altitude",
    "lurasko/fall?wgt=0": "wgt",
    f"{MOUNT}&die=7": "die",
    f"{MOUNT}&combat=maybe": "combat",
    f"{MOUNT}&rider_wgt=5&rider_on=2": "rider_on",
    "nyra/fall?height=20&locations=7,1": "locations",
    "nyra/fall?height=20&locations=7": "locations",
    "nyra/fall?height=20&str=21": "str",
    "nyra/fall?height=20&head_bands=9/5/12": "head_bands",
    "nyra/fall?height=20&locations=2,2&second_location=2&ruling.nyra.same_location=reroll": "second_location",
    "nyra/crush?weight=1000&roll=120": "roll",
}


@pytest.mark.parametrize("link", SHOWN)
def test_a_link_shows_its_results(link):
    assert App(f"#/{link}").shows(SHOWN[link]).texts_of("notice") == []


@pytest.mark.parametrize(("name", "setting"), [(n, s) for n in RULINGS for s in RULINGS[n][1]])
def test_each_setting_of_each_ruling_is_used_and_marked(name, setting):
    link, expected = RULINGS[name]
    app = App(f"#/{link}&ruling.{name}={setting}" if setting else f"#/{link}").shows(
        expected[setting]
    )
    assert name in app.rulings_used


def test_no_ruling_or_choice_is_missing_above():
    everything = [ruling for game in GAMES for ruling in load_game(game).rulings]
    # Restore is no link's to show: test_party.py has it.
    assert {ruling.name for ruling in everything} == {*RULINGS, "nyra.restore"}
    for ruling in filter(lambda each: isinstance(each, Adjustable) and each.choices, everything):
        assert list(RULINGS[ruling.name][1]) == list(ruling.choices)
        App(f"#/{RULINGS[ruling.name][0]}").shows(RULINGS[ruling.name][1][ruling.default])


@pytest.mark.parametrize(
    "link", ["ath/fall?height=40", "ath/collision?speed=30", "nyra/fall?height=30&roll=9"]
)
def test_what_the_text_states_has_no_ruling_mark(link):
    assert App(f"#/{link}").rulings_used == set()


@pytest.mark.parametrize(
    ("speed", "difficulty", "is_ours"), [(5, 3, False), (104, 41, False), (105, 43, True)]
)
def test_a_dodge_is_our_ruling_only_beyond_the_printed_rows(speed, difficulty, is_ours):
    app = App(f"#/ath/collision?speed={speed}").shows(f"difficulty={difficulty}")
    assert ("ath.slow_dodge" in app.rulings_used) == is_ours


@pytest.mark.parametrize("link", REFUSED)
def test_bad_input_is_refused_at_its_field_with_no_result(link):
    app = App(f"#/{link}")
    assert list(app.refused) == [REFUSED[link]]
    assert any(each.get("name") == REFUSED[link] for each in app.page.elements)
    assert app.results == {}


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("#/ath/flight", "ath/flight"),
        ("#/ath/fall?hieght=40", "hieght"),
        ("#/ath/fall?2.height=40", "2.height"),
        ("#/ath/fall?999.body=large", "at most 100 people"),
        ("#/lurasko/vehicle?101.rider_wgt=5", "at most 100 people"),
        ("#/ath/fall?height=9&id=stranger", "is not in this campaign"),
        ("#/ath/fall?height=4&height=5", "“height” twice"),
        ("#/ath/fall?ruling.nonsense=1", "ruling.nonsense"),
        ("#/party?colour=red", "colour"),
        ("#/party/nyra/dragon", "dragon"),
        ("#/ath/fall?name=" + "x" * 8200, "8 KB"),
    ],
)
def test_what_a_link_gets_wrong_is_named(link, said):
    assert said in App(link).text


@pytest.mark.parametrize(
    "route", ["games", "campaigns", "settings", "party", "5e/hazards", "5e/rules"]
)
def test_a_screen_that_takes_no_parameters_names_any_that_it_is_given(route):
    App(f"#/{route}?oops=1").sees("cannot use it: “oops”")
