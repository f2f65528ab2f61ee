"""Expected values are the game's printed tables, or its formulas worked by arithmetic."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.nyra import checks, crush, fall, sizes, strike, treatment, wounds
from rules.nyra.body import LOCATIONS, PARTS, Bands, Location, sheet_body, species_bands
from rules.nyra.character import Character
from rules.nyra.wounds import UNHURT, Wound
from rules.rulings import DEFAULTS

ARM = Location(Bands(11, 22, 25), vital=False, con_mod=3)
PRINTED_CRUSH = """
    1 5 0, 6 25 1d6, 26 50 1d10, 51 100 2d10, 101 200 2d20, 201 400 3d20, 401 800 5d20,
    801 1600 5d20+20, 1601 3200 5d20+40, 3201 6000 5d20+80, 6001 12000 5d20+160,
    12001 24000 5d20+320, 24001 48000 5d20+640
"""


def human(con=6, strength=5, con_mod=3):
    return sheet_body("human", con, strength, con_mod)


@pytest.mark.parametrize(("least", "most", "dice"), [r.split() for r in PRINTED_CRUSH.split(",")])
def test_each_crush_row_from_end_to_end(least, most, dice):
    for pounds in (Fraction(least) - Fraction(9, 10), Fraction(least), Fraction(most)):
        assert str(crush.dice(pounds)) == dice


@pytest.mark.parametrize(("feet", "dice"), [(9, "0"), (10, "1d10"), (19, "1d10"), (3000, "300d10")])
def test_a_die_per_full_ten_feet(feet, dice):
    assert str(fall.dice(Fraction(feet))) == dice


@pytest.mark.parametrize(
    ("species", "bands"),
    [  # CON 6, STR 5, modifier 3: head, chest, arm, leg.
        ("human", [(6, 12, 15), (17, 29, 32), (11, 22, 25), (11, 22, 25)]),
        ("utwesh", [(12, 18, 21), (17, 29, 32), (11, 22, 25), (9, 20, 23)]),
        ("qesis", [(6, 12, 19), (17, 29, 35), (11, 22, 28), (11, 22, 28)]),
    ],
)
def test_species(species, bands):
    assert [species_bands(species, part, 6, 5, 3) for part in PARTS] == bands


@pytest.mark.parametrize(
    ("damages", "state", "bleed"),
    [
        ((0,), "unhurt", 0),
        ((1, 11), "slight", 0),
        ((12, 22), "serious", 1),
        ((23, 25), "critical", 3),
        ((26, 28), "restorable", 3),
        ((29, 999), "unsalvageable", 3),
    ],
)
def test_each_band_from_end_to_end(damages, state, bleed):
    for damage in damages:
        assert (ARM.state(damage), wounds.hurt(ARM.bands, Wound(), damage).bleed) == (state, bleed)


def test_only_head_and_chest_kill():
    assert [each.state(33) == "dead" for each in human()] == [True, True, *[False] * 4]
    assert [human()[0].state(damage) for damage in (15, 16)] == ["critical", "dead"]


def test_bleeding_enters_the_next_band_and_death_ends_it():
    state, heads = (Wound(11, 1), Wound(), Wound(12, 1), *UNHURT[3:]), []
    for _ in range(4):
        state, _ = wounds.next_turn(human(), state)
        heads.append(state[0])
    assert heads == [(12, 1), (13, 3), (16, 0), (16, 0)]
    assert state[2] == (15, 0)


def test_after_treatment_only_a_new_band_bleeds():
    assert wounds.hurt(ARM.bands, Wound(15, 0), 7) == (22, 0)
    assert wounds.hurt(ARM.bands, Wound(15, 0), 8) == (23, 2)


@pytest.mark.parametrize(
    ("wound", "offered", "after"),
    [
        (Wound(), [], []),
        (Wound(3), ["Bandage"], [0]),
        (Wound(14, 1), ["Suture", "Tourniquet"], [14, 9]),
        (Wound(24, 3), ["Suture", "Mend"], [24, 22]),
        (Wound(28, 3), ["Suture", "Restore"], [28, 25]),
        (Wound(29, 3), ["Suture"], [29]),
    ],
)
def test_treatments(wound, offered, after):
    assert treatment.offered(ARM, wound) == offered
    assert [treatment.treat(name, ARM, wound)[0] for name in offered] == [(n, 0) for n in after]


@given(st.integers(0, 7), st.integers(0, 25), st.integers(1, 3), st.integers(0, 5))
def test_turns_left_match_playing_the_turns(con, damage, bleed, where):
    body = human(con)
    state = tuple(Wound(damage, bleed) if i == where else Wound() for i in range(6))
    for turns, place, becomes in wounds.countdowns(body, state):
        ends = ("restorable", "unsalvageable") if becomes == "mangled" else (becomes,)
        assert place == LOCATIONS[where]
        for _ in range(turns):
            assert wounds.states(body, state)[where] not in ends
            state, _ = wounds.next_turn(body, state)
        assert wounds.states(body, state)[where] in ends


def test_one_always_succeeds_and_ten_always_fails():
    assert [checks.succeeding_faces(rating) for rating in (0, 1, 5, 9, 20)] == [1, 1, 5, 9, 9]


def test_lift_table():
    assert [Character(strength=n).lift for n in range(1, 21)] == [
        *(0, 10, 25, 40, 100, 200, 400, 500, 750, 1250, 2500, 6000),
        *(10_000, 20_000, 40_000, 80_000, 160_000, 320_000, 640_000, 1_280_000),
    ]


def test_swarms_and_delay():
    assert [size.swarm for size in sizes.SIZES.values()] == [50, 16, 8, 4, 2, 1]
    assert [strike.delay_taken(2, size, "medium") for size in sizes.SIZES] == [2, 2, 2, 1, 0, 0]


@given(st.lists(st.integers(1, 10), min_size=2, max_size=30), st.integers(0, 12))
def test_a_greater_height_never_hurts_less(faces, climbing):
    def damage(dice):
        rolls, person = fall.Rolls(sum(faces[:dice]), (1, 2)), Character(climbing=climbing)
        return fall.resolve(fall.Fall(Fraction(10 * dice)), person, rolls, DEFAULTS).damage

    each = [damage(dice) for dice in range(1, len(faces) + 1)]
    assert each == sorted(each)
