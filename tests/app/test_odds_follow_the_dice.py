"""Odds with some dice in, against every way that the others can land, played out one by one."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from app.calculator.evaluate import evaluate
from app.calculator.link_values import read_setup
from app.campaigns.model import Campaign
from app.formats.links import read_query
from app.games import load_game
from tests.driver import App

D6 = range(1, 7)
D10 = range(1, 11)
D20 = range(1, 21)
PAIRS = [f"{first},{second}" for first, second in product(D6, D6)]


def outcomes(link, **dice):
    route, _, query = link.partition("?")
    game, event_id = route.split("/")
    event, campaign = load_game(game).event(event_id), Campaign(id="c", game=game, name="")
    texts = {**read_query(query), **{name: str(face) for name, face in dice.items()}}
    answer = evaluate(event, read_setup(event, texts, campaign)[0], campaign)
    assert not answer.refusals
    return [each.outcome for each in answer.people]


def told(outcome):
    forecast = outcome.forecast
    odds = forecast.odds()
    least, most, mean, ways = odds.damage
    chart = {damage: Fraction(count, sum(ways.values())) for damage, count in ways.items()}
    chances = {each.name: each.value for each in (*forecast.chances(), *odds.chances)}
    return {"least": least, "most": most, "average": mean, "chart": chart, **chances}


def counted(played, facts):
    """`played` are whole outcomes that are all equally likely."""
    damages = [each.results["damage"] for each in played]
    chart = {damage: Fraction(n, len(played)) for damage, n in Counter(damages).items()}
    chances = {
        name: Fraction(sum(bool(holds(each.results)) for each in played), len(played))
        for name, holds in facts.items()
    }
    average = Fraction(sum(damages), len(played))
    ends = {"least": min(damages), "most": max(damages)}
    return {**ends, "average": average, "chart": chart, **chances}


def check_every_subset(link, dice, facts, *, person=0):
    throws = [dict(zip(dice, faces, strict=True)) for faces in product(*dice.values())]
    played = [(throw, outcomes(link, **throw)[person]) for throw in throws]
    before_any = counted([outcome for _, outcome in played], facts)
    for size in range(len(dice) + 1):
        for names in combinations(dice, size):
            groups = {}
            for throw, outcome in played:
                groups.setdefault(tuple(throw[name] for name in names), []).append(outcome)
            for faces, rest in groups.items():
                given = dict(zip(names, faces, strict=True))
                outcome = rest[0] if size == len(dice) else outcomes(link, **given)[person]
                is_whole = outcome.change is not None
                expected = before_any if is_whole else counted(rest, facts)
                assert {name: told(outcome)[name] for name in expected} == expected, given
                assert outcome.forecast.is_past == is_whole
                if span := outcome.results.get("damage_range"):
                    assert span == f"{expected['least']}–{expected['most']}"
                    assert outcome.verdict.says == f"risks {span} damage"


def is_in(states, *places):
    return lambda results: any(results[place].split()[1] in states for place in places)


# Each of these bodies starts with no bleed and no mangled limb.
NYRA = {
    "p_death": lambda results: results["dead"],
    "p_death_untreated": lambda results: results["dead"] or results["turns_to_death"],
    "p_mangled": is_in(
        ("restorable", "unsalvageable"), "left_arm", "right_arm", "left_leg", "right_leg"
    ),
    "p_bleed": lambda results: results["bleed"],
}
FRAIL = "con=2&str=2&left_leg_before=3"
BACKWARDS = "ruling.nyra.d6=right_leg,left_leg,right_arm,left_arm,chest,head"
LURASKO = {
    "p_injury": lambda results: results["degrees"],
    "p_knockdown": lambda results: results["knocked_down"],
}


def test_a_nyra_fall_with_a_grab():
    link = f"nyra/fall?height=10&climbable=yes&climbing=6&{FRAIL}&{BACKWARDS}"
    check_every_subset(link, {"grab_roll": D10, "roll": D10, "locations": PAIRS}, NYRA)


def test_a_nyra_fall_onto_armour_that_hits_a_location_once():
    rulings = "ruling.nyra.same_location=once&ruling.nyra.armor=bludgeoning"
    link = f"nyra/fall?height=10&{FRAIL}&head_armor=3&left_arm_armor=1&{rulings}"
    check_every_subset(link, {"roll": D10, "locations": PAIRS}, NYRA)


@pytest.mark.parametrize("roll", [{}, {"roll": 7}, {"roll": 4}])
@pytest.mark.parametrize("face", [1, 6])
def test_a_second_location_die_that_is_still_to_come(roll, face):
    link = f"nyra/fall?height=10&{FRAIL}&ruling.nyra.same_location=reroll&{BACKWARDS}"
    link += f"&locations={face},{face}"
    others = [each for each in D6 if each != face]
    for seconds in (others, *([[each] for each in others] if not roll else [])):
        played = [
            outcomes(link, roll=each, second_location=second)[0]
            for each, second in product(roll.values() or D10, seconds)
        ]
        given = {"second_location": seconds[0]} if len(seconds) == 1 else {}
        assert told(outcomes(link, **roll, **given)[0]) == counted(played, NYRA)


@pytest.mark.parametrize("by", ["str=5", "str=3&by=creature&attacker_size=giant"])
def test_a_nyra_crush(by):
    check_every_subset(f"nyra/crush?weight=50&con=2&{by}", {"str_roll": D10, "roll": D10}, NYRA)


@pytest.mark.parametrize("more", ["critical=yes&head_armor=4", f"flat=-3&{BACKWARDS}"])
def test_a_nyra_strike(more):
    link = f"nyra/strike?dice=1d10%2B1&{FRAIL}&{more}"
    check_every_subset(link, {"roll": D10, "location_roll": D6}, NYRA)


@pytest.mark.parametrize("person", [0, 1])
@pytest.mark.parametrize("kind", ["mount", "automount"])
def test_a_lurasko_fall_with_a_rider(person, kind):
    mount = f"kind={kind}&wgt=8&con=9&dex=14&factor=30"
    link = f"lurasko/fall?altitude=medium&{mount}&rider_wgt=4&rider_con=8&rider_dex=6"
    check_every_subset(link, {"die": D6, "dex_roll": D20}, LURASKO, person=person)


@pytest.mark.parametrize("person", [0, 1])
def test_a_lurasko_vehicle_with_an_occupant(person):
    link = "lurasko/vehicle?altitude=medium&weight=1200&armor=34&factor=10&rider_wgt=4&rider_con=9"
    facts = {"p_injury": LURASKO["p_injury"]}
    check_every_subset(link, {"die": D6, "overturn_die": (1, 2)}, facts, person=person)


@pytest.mark.parametrize("dex", ["&dex=15", ""])
def test_the_gms_word_on_a_dex_roll_is_given(dex):
    link = f"#/lurasko/fall?altitude=short&wgt=6&con=5{dex}&dex_roll="
    # (d2 + 2) × 6 is 18 or 24, less 10 or 20. The factor is 6.
    App(f"{link}fail").shows("damage_range=8–14; least=8; most=14; p_injury=1")
    App(f"{link}pass").shows("damage_range=0–4; least=0; most=4; p_injury=0")


def test_an_ath_roll_is_given_while_the_sth_is_to_come():
    link = "ath/collision?speed=30&awa=9&ath_dice=1d20%2B2"
    # The dodge is 13, and the rating 6/9/12/15.
    by_roll = {1: 15, 4: 12, 7: 9, 10: 6}
    for roll, damage in by_roll.items():
        for given in ({"ath_roll": roll}, {"ath": roll + 2}):
            odds = told(outcomes(link, **given)[0])
            assert (odds["chart"], odds["p_safe"]) == ({damage: 1}, 0)
            assert told(outcomes(link, sth=20, **given)[0])["p_safe"] == Fraction(1, 2)
    # A dodge leaves nothing to roll, so these are the odds from before it.
    assert told(outcomes(link, ath=40)[0])["p_safe"] == Fraction(1, 2)


def test_an_ath_roll_is_given_while_the_damage_roll_is_to_come():
    link = "#/ath/fall?height=10&ath=2d6&ruling.ath.four_numbers=thresholds"
    App(link).shows("p_safe=5/12")  # 15 of 36 rolls reach 8.
    App(f"{link}&damage_roll=3").shows("p_safe=5/12")
    App(f"{link}&ath_roll=7").shows("p_safe=0")
    App(f"{link}&ath_roll=7&damage_roll=3").shows("p_safe=5/12")


def test_a_roll_that_is_in_has_exact_odds_however_many_dice_it_took():
    # 20 of the 36 pairs of d6 hit the head or chest.
    App("#/nyra/fall?height=20000&con=6&str=5&roll=9000").shows("p_death=5/9; least=9000")
