"""The odds against icepool, and against resolving every possible roll."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import d, odds, read_dice
from rules.ath import fall as ath_fall
from rules.ath import harm
from rules.ath.bodies import Character as AthCharacter
from rules.ath.rulings import BAND_WIDTH
from rules.lurasko import fall as lurasko_fall
from rules.lurasko import impact
from rules.lurasko.rulings import DEX
from rules.nyra import crush, fall, strike, wounds
from rules.nyra import odds as nyra_odds
from rules.nyra.body import LOCATIONS, MANGLED, SPECIES, sheet_body
from rules.nyra.character import Character
from rules.nyra.rulings import ARMOR, SAME_LOCATION
from rules.rulings import ROUNDING, Rulings

D6, D10 = range(1, 7), range(1, 11)


def oracle(dice):
    """Ways by sum, from icepool."""
    total = icepool.Die([0])
    for number, sides, sign, keep in dice.groups:
        die = icepool.d(sides)
        kept = (
            (die.highest if keep > 0 else die.lowest)(number, abs(keep)) if keep else number @ die
        )
        total += kept * sign
    return dict(total.items())


def shares(ways):
    total = sum(ways.values())
    return {key: Fraction(count, total) for key, count in ways.items() if count}


@pytest.mark.parametrize(
    "text",
    [
        "d2",
        "3d1",
        "2d6",
        "5d20",
        "60d10",
        "d20+d6",
        "3d8-2d4+d1+d100",
        "2d20kh1",
        "2d20kl1",
        "4d6dl1",
        "20d6kh10",
        "5d1k2",
        "d8+3d4kl2-3d6kh2",
    ],
)
def test_distributions_and_every_tail(text):
    dice = read_dice(text)
    expected = oracle(dice)
    assert odds.spread(dice, [(1, lambda roll: roll)]).ways == expected
    for least in range(dice.rolls[0] - 1, dice.rolls[-1] + 2):
        tail = sum(count for roll, count in expected.items() if roll >= least)
        assert odds.ways_to_reach(dice, least.__le__) == tail


@pytest.mark.parametrize(("sides", "most"), [(10, 5400), (1000, 9000)])
def test_a_thousand_dice_against_inclusion_and_exclusion(sides, most):
    terms = range((most - 1000) // sides + 1)
    at_most = sum((-1) ** k * comb(1000, k) * comb(most - k * sides, 1000) for k in terms)
    assert odds.ways_to_reach(d(sides, 1000), most.__lt__) == sides**1000 - at_most


@pytest.mark.parametrize(
    ("dice", "expected"),
    [(d(10, 1001), (1001, 10010, 5505.5)), (d(1000, 1000), (1000, 10**6, 500500))],
)
def test_past_the_limit_there_is_a_range_and_an_average(dice, expected):
    assert odds.spread(dice, [(1, lambda roll: roll)]) == (*expected, {})


@given(
    st.integers(1, 70),
    st.sampled_from(["2d6+3", "d20", "d8-d4", "2d20kh1"]),
    st.integers(-3, 3),
    st.sampled_from("1235"),
)
def test_ath(feet, text, modifier, width):
    dice, rulings = read_dice(text), Rulings({BAND_WIDTH: width})
    threat = ath_fall.threat(ath_fall.Fall(Fraction(feet)), AthCharacter(ath_mod=modifier), rulings)
    bands, damage = Counter(), Counter()
    for roll, ways in oracle(dice).items():
        outcome = harm.resolve(threat, roll + dice.flat, None, rulings)
        bands[outcome.number or 0] += ways
        damage[outcome.damage] += ways
    found = harm.odds(threat, dice, rulings)
    assert found.bands == tuple(shares(bands).get(band, 0) for band in range(5))
    assert found.damage.ways == damage


@given(
    st.sampled_from(list(impact.ALTITUDES)),
    st.builds(
        impact.Body, st.integers(1, 30), st.integers(0, 20), damage_before=st.integers(0, 30)
    ),
    st.integers(0, 21),
    st.booleans(),
    st.sampled_from(["at-or-under", "under"]),
)
def test_lurasko(altitude, body, dex, able, reading):
    rulings, faller = Rulings({DEX: reading}), lurasko_fall.Faller(dex, able)
    outcomes = [
        impact.resolve(altitude, body, die, lurasko_fall.dex_passed(faller, roll, rulings), rulings)
        for die, roll in product(impact.ALTITUDES[altitude].die.rolls, range(1, 21))
    ]
    found = impact.odds(altitude, body, lurasko_fall.passing_faces(faller, rulings), rulings)
    assert found.degrees == shares(Counter(outcome.degrees for outcome in outcomes))
    assert found.damage.mean == Fraction(sum(each.damage for each in outcomes), len(outcomes))


@st.composite
def characters(draw):
    species, con, strength = (
        draw(st.sampled_from(SPECIES)),
        draw(st.integers(1, 7)),
        draw(st.integers(1, 7)),
    )
    body = sheet_body(species, con, strength, con // 2)
    hurt = tuple(
        wounds.Wound(
            draw(st.integers(0, each.bands.critical + 3 * (not each.vital))),
            draw(st.integers(0, 3)),
        )
        for each in body
    )
    armor = tuple((draw(st.integers(0, 3)),) * 4 for _ in body)
    return Character(body, hurt, strength, climbing=draw(st.integers(0, 11)), armor=armor)


NYRA_RULINGS = st.fixed_dictionaries(
    {
        SAME_LOCATION: st.sampled_from(["twice", "once", "reroll"]),
        ARMOR: st.sampled_from(["none", "bludgeoning"]),
        ROUNDING: st.sampled_from(["down", "up"]),
    }
).map(Rulings)


def assert_matches_brute_force(blow, person, resolve):
    """`resolve` gives an outcome for each equally likely way that the other dice can go."""
    total, events, damage = 0, Counter(), Counter()
    before = wounds.states(person.body, person.wounds)
    for roll, ways in oracle(blow.dice).items():
        for outcome in resolve(roll):
            after = wounds.states(person.body, outcome.wounds)
            total += ways
            damage[outcome.damage] += ways
            events["death"] += ways * ("dead" in after)
            events["death_untreated"] += ways * (
                "dead" in after or any(wound.bleed for wound in outcome.wounds[:2])
            )
            events["mangled"] += ways * any(
                new in MANGLED and old not in MANGLED
                for old, new in zip(before, after, strict=True)
            )
            events["bleed"] += ways * any(
                new.bleed > old.bleed
                for old, new in zip(person.wounds, outcome.wounds, strict=True)
            )
    found = nyra_odds.chances(blow, person.body, person.wounds)
    assert found._asdict() == {event: Fraction(ways, total) for event, ways in events.items()}
    assert shares(nyra_odds.damage_spread(blow).ways) == shares(damage)


@settings(max_examples=25)
@given(characters(), st.sampled_from([5, 10, 20]), st.booleans(), NYRA_RULINGS)
def test_nyra_fall(person, feet, climbable, rulings):
    situation = fall.Fall(Fraction(feet), climbable)

    def resolve(roll):
        for grab, faces in product(D10 if climbable else [None], product(D6, D6)):
            outcome = fall.resolve(situation, person, fall.Rolls(roll, faces, None, grab), rulings)
            # Rolling the second die until it differs leaves the 30 unlike pairs equally likely.
            if faces[0] != faces[1] or rulings[SAME_LOCATION] != "reroll":
                yield outcome

    assert_matches_brute_force(fall.blow(situation, person, rulings), person, resolve)


@given(
    characters(),
    st.sampled_from([5, 20, 90, 300, 900]),
    st.sampled_from([None, "large", "giant"]),
    NYRA_RULINGS,
)
def test_nyra_crush(person, pounds, creature, rulings):
    situation = crush.Crush(Fraction(pounds), creature)
    assert_matches_brute_force(
        crush.blow(situation, person, rulings),
        person,
        lambda roll: [
            crush.resolve(situation, person, check, roll, rulings).outcome for check in D10
        ],
    )


@given(characters(), st.integers(-4, 6), st.booleans(), st.sampled_from([None, *LOCATIONS]))
def test_nyra_strike(person, flat, critical, location):
    situation = strike.Strike(read_dice("2d6+2"), flat, "slashing", critical, location)
    assert_matches_brute_force(
        strike.blow(situation, person),
        person,
        lambda roll: [strike.resolve(situation, person, roll, face, Rulings()) for face in D6],
    )
