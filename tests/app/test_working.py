"""The working, the verdicts and the charts, against figures worked by hand."""

import re

import pytest

from tests.driver import App
from tests.examples import BODY

WORKING = {
    "ath/fall?height=12 m&body=large,structure&surface=1&damage_mod=-2&ath=2d6+3&ath_roll=5&ath_mod=1": """
        Height: 12 m = 40 ft.
        The fall takes 1 round (3 s), with no parachute, wind, flight or magic.
        A fall of 40 ft is difficulty 14.
        The table's rating is 11/14/17/20.
        Large: +2 per 5 ft above 25 ft is +6: 17/20/23/26.
        Special build: halved: 8/10/11/13.
        The surface adds 1/1/1/1: 9/11/12/14.
        The GM's −2: 7/9/10/12.
        2d6+3: the dice show 5, for 8.
        ATH 8 +1 = 9 fails difficulty 14 by 5.
        That takes the second number of 7/9/10/12: 9.""",
    "ath/fall?height=600&body=tiny&ath=124&damage_roll=16&ruling.ath.four_numbers=thresholds": """
        The fall takes 3 rounds (9 s), with no parachute, wind, flight or magic.
        Feet fallen after each round: 164 → 590 → 600.
        A fall of 600 ft is difficulty 126.
        The rating stops rising at 100 ft.
        The table's rating is 23/26/29/32.
        Tiny: halved: 11/13/14/16.
        ATH 124 fails difficulty 126 by 2.
        With the margin added, the thresholds are 13/15/16/18.
        A damage roll of 16 falls short of 1 of them.""",
    "ath/collision?speed=35&size=small&awa=7&sth=10&light=lights&ath=4": """
        Dodging at 35 mph is difficulty 15.
        AWA 7 against STH 10 − 3: the driver brakes.
        The rating at 35 mph is 6/9/12/15.
        Size −6: 0/3/6/9.
        Last-second braking −6: -6/-3/0/3.
        Nothing goes below 0: 0/0/0/3.
        ATH 4 fails difficulty 15 by 11.
        That takes the fourth number of 0/0/0/3: 3.""",
    "ath/collision?speed=60&braking=1.5&braking_rate=20&body=fluid&ath=13": """
        Braking from 60 mph for 1.5 s, at 20 mph a second, leaves 30 mph.
        Dodging at 30 mph is difficulty 13.
        The rating at 30 mph is 6/9/12/15.
        Fluid: halved, and stun only: 3/4/6/7.
        ATH 13 meets difficulty 13: no damage.""",
    "ath/crash?angle=rear&speed=50&size=huge&other_speed=20&vehicle=struck&protection=4&number=2": """
        The striking vehicle faces a closing speed of 50 − 20 = 30 mph, with the other's size.
        The rating at 30 mph is 6/9/12/15.
        The struck vehicle faces a closing speed of 50 − 20 = 30 mph, with the other's size.
        The rating at 30 mph is 6/9/12/15.
        Size +8: 14/17/20/23.
        The struck vehicle faces a closing speed of 50 − 20 = 30 mph, with the other's size.
        The rating at 30 mph is 6/9/12/15.
        Size +8: 14/17/20/23.
        The GM's −4: 10/13/16/19.
        The GM picks the second number: 13.""",
    "lurasko/fall?altitude=medium&wgt=30&con=8&dex=9&die=3&dex_roll=9&rider_wgt=7&rider_con=5&rider_damage_before=6": """
        Stealth is kept only on a deliberate fall from below long range.
        d20 9 on DEX 9 passes.
        (d6 3 + 4) × WGT 30 − 4 × CON 8 = 178 damage.
        Injury factor: CON 8 × AWGT 25 / 5, at least 2, is 40.
        Going from 0 to 178 damage, at 40 each, is 4 degrees.
        d20 9 on DEX 9 passes.
        A rider shares the carrier's die and DEX roll, with their own WGT and CON.
        (d6 3 + 4) × WGT 7 − 4 × CON 5 = 29 damage.
        Injury factor: CON 5 × AWGT 7 / 5, at least 2, is 7.
        Going from 6 to 35 damage, at 7 each, is 5 degrees.""",
    "lurasko/vehicle?altitude=medium&weight=1250&armor=30&factor=10&die=3&overturn_die=1": """
        WGT is 1,250 lb / 100, and CON is the armour's first number, 30. There is no DEX roll.
        (d6 3 + 4) × WGT 12.5 − 2 × CON 30 = 27.5, so 27 damage.
        Going from 0 to 27 damage, at 10 each, is 2 Structural Failures.
        Any fall overturns it half the time. d2 1: it overturns.""",
    f"nyra/fall?height=35&climbable=yes&climbing=7&grab_roll=4&roll=18&locations=1,5&left_leg_before=9&{BODY}": """
        At 1d10 per 10 ft, 35 ft is 3d10.
        Grabbing on is Difficult: d10 4 against half of Climbing, 3, fails.
        The dice show 18.
        Climbing 7 cancels 25%, leaving 14.
        d6 1 and 5: head and left leg.
        Head (bands 6/12/15): 0 + 14 = 14, critical, bleeding 3 a turn.
        Left leg (bands 11/22/25): 9 + 14 = 23, critical, bleeding 3 a turn.""",
    "nyra/crush?weight=1000&str=10&str_roll=10&roll=30": """
        1,000 lb is 5d20+20.
        They can lift 1,250 lb, so a STR check can shift it.
        d10 10 against STR 10 fails.
        They are pinned.
        The dice show 30 + 20 = 50, to every location.""",
    f"nyra/strike?dice=2d6+2&roll=9&flat=1&critical=yes&armor=4&location_roll=1&delay=3&size=large&{BODY}": """
        Dice 9 × 2 for the critical, flat +3: 21 piercing.
        d6 1: head.
        Armour 4 on the head leaves 17.
        Head (bands 6/12/15): 0 + 17 = 17, dead.
        Past Critical on the head or chest is death, which ends all bleeding.
        Delay 3, on a target 1 size larger, is 2.""",
}
AUTOMOUNT = "lurasko/fall?altitude=short&kind=automount&wgt=30&dex=15&die=1&dex_roll=10"
VERDICTS = {
    "ath/fall?height=40": ["Someone needs 14 11/14/17/20 at stake"],
    "ath/fall?height=40&ath=14": ["Someone lands safely ATH 14, met difficulty 14"],
    "ath/collision?speed=35&ath=11": [
        "Someone takes 9 damage ATH 11, missed by 4: the second of 6/9/12/15"
    ],
    "ath/crash?speed=30&number=3": [
        "Occupant takes 12 damage Rides in the striking vehicle. The GM's pick: the third of 6/9/12/15"
    ],
    "lurasko/fall?altitude=short&wgt=6&con=7&dex=9&die=1&dex_roll=2&rider_wgt=9&rider_con=2": [
        "Carrier is unharmed DEX roll passed",
        "Rider takes 6 degrees 19 damage. Knocked down. DEX roll passed. On Carrier",  # Factor 3.
    ],
    f"{AUTOMOUNT}&rider_wgt=8&rider_con=3": [
        "Carrier takes 90 damage",
        "Rider needs DEX, for the automount On Carrier",
    ],
    "lurasko/vehicle?altitude=short&weight=1200&armor=30&die=1&overturn_die=1&2.rider_wgt=5": [
        "Vehicle overturns No damage",
        "Occupant 1 needs WGT and CON In Vehicle",
        "Occupant 2 needs CON In Vehicle",
    ],
    f"nyra/crush?weight=80&str_roll=5&{BODY}": ["Someone catches it No damage"],
    f"nyra/fall?height=30&climbable=yes&grab_roll=1&{BODY}": ["Someone grabs on No damage"],
    f"nyra/fall?height=30&roll=13&locations=1,6&{BODY}": [
        "Someone dies in 1 turn 13 to head and right leg"
    ],
    f"nyra/fall?height=30&roll=29&locations=5,6&{BODY}": ["Someone loses both legs 29 to each leg"],
    f"nyra/fall?height=30&{BODY}&2.con=6": [
        "Someone 1 falls 20% die on impact",
        "Someone 2 falls",
    ],
}


@pytest.mark.parametrize("link", WORKING)
def test_the_working_of_each_event(link):
    lines = [line.strip() for line in WORKING[link].strip().splitlines()]
    assert App(f"#/{link}").tap("The maths").sees(*lines).working == lines


@pytest.mark.parametrize("link", VERDICTS)
def test_each_person_has_a_verdict_in_words(link):
    assert App(f"#/{link}").verdicts == VERDICTS[link]


@pytest.mark.parametrize(
    ("link", "news"),
    [
        ("nyra/fall", "How far do they fall?"),
        (
            "ath/fall?height=40&name=Ada&2.name=Bo",
            "Roll ATH, need 14 Ada needs an ATH roll",
        ),
        (
            f"nyra/fall?height=30&{BODY}&name=Ada&2.con=60&2.str=5",
            "3d10 to two places Ada: 20% die on impact",
        ),
        (
            f"nyra/fall?height=30&roll=3&locations=1,2&{BODY}&2.con=6&2.str=5&2.roll=13&2.locations=1,2",
            "Someone 2 dies in 1 turn Someone 1 is bruised",
        ),
    ],
)
def test_the_bar_has_what_to_roll_and_then_the_worst_news(link, news):
    assert App(f"#/{link}").news == news


def test_a_prompt_names_who_lacks_what_and_leads_to_that_field():
    aboard = "rider_wgt=5&rider_con=4&2.rider_wgt=5&2.rider_con=4&3.rider_wgt=5"
    app = App(f"#/lurasko/vehicle?altitude=short&weight=1200&armor=30&{aboard}").tap("Roll")
    assert "Occupant 3 needs CON" in app.news
    app.tap(app.news)
    assert app.browser.asked["reveal"] == app.input("3.rider_con")["id"].replace("input", "field")
    assert app.type("3.rider_con", "4").offers("Apply")


def test_what_follows_a_fall_stands_under_the_one_whom_it_follows():
    app = App(
        "#/lurasko/fall?altitude=short&wgt=6&con=7&dex=9&die=1&dex_roll=2&rider_wgt=9&rider_con=2"
    )
    assert "No knockdown" not in app.open_row("Rider").text
    app.open_row("Carrier").sees("No knockdown")


def paths(app):
    return {e["class"]: e["d"] for e in app.page.elements if e["tag"] == "path" and "class" in e}


def test_the_damage_chart_is_the_dice_with_the_deadly_totals_marked():
    drawn = paths(App(f"#/nyra/fall?height=20&{BODY}"))
    safe, deadly = (
        re.findall(r"M([\d.]+) 100v-([\d.]+)", drawn[name]) for name in ("safe", "deadly")
    )
    # 2d10 makes 2 to 15 in 1, 2 … 10, 9 … 6 ways, and 16 to 20, which kill, in 5 … 1.
    assert [float(rise) for _, rise in safe] == [*range(10, 101, 10), 90, 80, 70, 60]
    assert [float(rise) for _, rise in deadly] == [50, 40, 30, 20, 10]
    assert float(safe[-1][0]) < float(deadly[0][0])


def test_the_maths_keeps_the_exact_chance():
    app = App("#/5e/fall?height=10&max_hp=6").sees("17% drop to 0 HP")
    assert "1/6" not in app.tap("The maths").text
    app.tap("Exact fractions").sees("1/6 (16.6667%) drop to 0 HP")
