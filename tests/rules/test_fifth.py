"""Expected values are the game's rules worked by arithmetic."""

import pytest

from rules import Refusal, d
from rules.fifth import Character, Crush, Fall, Vitals, crush, fall, hazards, vitals
from rules.fifth.character import raging
from rules.hit_points import Pool

RESISTANT, VULNERABLE, IMMUNE = ({word} for word in ("resistant", "vulnerable", "immune"))


def person(bludgeoning=(), piercing=(), **features):
    return Character(frozenset(bludgeoning), frozenset(piercing), **features)


def life(hp, temp_hp=0, max_hp=12, **more):
    return Vitals(Pool(max_hp, hp, temp_hp), **more)


@pytest.mark.parametrize(
    ("feet", "dice"),
    [(9.9, "0"), (10, "1d6"), (19.9, "1d6"), (199, "19d6"), (200, "20d6"), (10_000, "20d6")],
)
def test_a_die_per_full_ten_feet_up_to_twenty(feet, dice):
    assert str(Fall(feet).dice) == dice


@pytest.mark.parametrize(
    ("feet", "roll", "who", "damage"),
    [
        (200, 120, person(raging(frozenset()), monk=12), 30),  # (120 − 60) / 2
        (20, 7, person(RESISTANT | VULNERABLE), 6),
        (50, 28, person(RESISTANT | VULNERABLE, reduce=5), 22),
        (20, 7, person(RESISTANT), 3),
        (20, 7, person(VULNERABLE), 14),
        (10, 1, person(RESISTANT), 0),
        (20, None, person(IMMUNE | VULNERABLE), 0),
        (20, None, person(feather=True), 0),
        (20, 7, person(reduce=6), 1),
        (20, 7, person(reduce=8), 0),
        (50, 21, person(monk=3), 21),
        (50, 21, person(monk=4), 1),
        (50, 19, person(monk=4), 0),
        (50, 21, person(monk=4, reaction="none"), 21),
        (50, 21, person(monk=4, reaction="water"), 21),
        (50, 21, person(monk=4, at_zero=True), 21),
    ],
)
def test_what_softens_a_fall_and_any_damage_left_knocks_prone(feet, roll, who, damage):
    landing = fall.resolve(Fall(feet), who, fall.Rolls(roll))
    assert (landing.damage, landing.prone) == (damage, damage > 0)


@pytest.mark.parametrize(
    ("edition", "who", "check", "damage"),
    [
        ("2024", person(check=3), 11, 27),
        ("2024", person(check=3), 12, 13),
        ("2024", person(check=14), 1, 13),
        ("2024", person(check=-6), 20, 27),
        ("2024", person(reduce=7), 15, 10),  # (27 − 7) / 2, not 13 − 7.
        ("2024", person(RESISTANT), 15, 6),
        ("2024", person(monk=4), 15, 7),
        ("2024", person(monk=4, reaction="water"), 15, 13),
        ("2024", person(at_zero=True), 15, 27),
        ("2024", person(), None, None),
        ("2014", person(), 20, 27),
    ],
)
def test_water_halves_27_on_a_check_of_15_as_the_one_reaction(edition, who, check, damage):
    into_water = Fall(50, water=True, edition=edition)
    assert fall.resolve(into_water, who, fall.Rolls(27, check)).damage == damage


@pytest.mark.parametrize(
    ("who", "damage", "prone"),
    [
        (person(), 16, True),
        (person(RESISTANT), 12, True),
        (person(piercing=RESISTANT), 11, True),
        (person(piercing=IMMUNE), 7, True),
        (person(feather=True), 9, False),
        (person(IMMUNE), 9, False),
        (person(reduce=30), 9, False),
        (person(monk=20), 9, False),
    ],
)
def test_only_piercing_changes_9_from_spikes_after_a_fall_for_7(who, damage, prone):
    landing = fall.resolve(Fall(20, spikes=d(8, 2)), who, fall.Rolls(7, spikes=9))
    assert (landing.damage, landing.prone) == (damage, prone)


@pytest.mark.parametrize(
    ("rock", "who", "failed", "saved"),
    [
        ({}, person(), 23, 11),
        ({}, person(evasion=True), 11, 0),
        ({}, person(RESISTANT), 11, 5),
        ({}, person(VULNERABLE), 46, 22),
        ({}, person(IMMUNE), 0, 0),
        ({"on_save": "none"}, person(), 23, 0),
        ({"on_save": "none"}, person(evasion=True), 23, 0),
        ({}, person(evasion=True, at_zero=True), 23, 23),
        ({"edition": "2014"}, person(evasion=True, at_zero=True), 11, 11),
        ({"dc": None}, person(evasion=True), 23, 23),
    ],
)
def test_a_crush_for_23_on_saves_of_14_and_15(rock, who, failed, saved):
    event = Crush(d(10, 4), **{"dc": 15, **rock})
    assert [crush.resolve(event, who, 23, roll).damage for roll in (14, 15)] == [failed, saved]


@pytest.mark.parametrize(("topples", "prone"), [(True, [True, False]), (False, [False, False])])
def test_a_failed_save_knocks_prone_only_where_the_crush_topples(topples, prone):
    event = Crush(d(10, 4), 15, topples=topples)
    assert [crush.resolve(event, person(save=3), 23, roll).prone for roll in (11, 12)] == prone


@pytest.mark.parametrize(
    ("before", "damage", "after"),
    [  # Of 12 hit points. After: hit points, temporary ones, state, failures.
        (life(6), 5, (1, 0, "up", 0)),
        (life(6), 6, (0, 0, "dying", 0)),
        (life(6), 17, (0, 0, "dying", 0)),
        (life(6), 18, (0, 0, "dead", 0)),
        (life(6, 4), 3, (6, 1, "up", 0)),
        (life(6, 4), 21, (0, 0, "dying", 0)),
        (life(6, 4), 22, (0, 0, "dead", 0)),
        (life(6, monster=True), 5, (1, 0, "up", 0)),
        (life(6, monster=True, relentless=True), 6, (0, 0, "dead", 0)),
        (life(6, relentless=True), 17, (1, 0, "up", 0)),
        (life(6, relentless=True), 18, (0, 0, "dead", 0)),
        (life(0, relentless=True), 1, (0, 0, "dying", 1)),
        (life(0), 0, (0, 0, "dying", 0)),
        (life(0), 11, (0, 0, "dying", 1)),
        (life(0), 12, (0, 0, "dead", 0)),
        (life(0, failures=2), 1, (0, 0, "dead", 3)),
        (life(0, stable=True), 1, (0, 0, "dying", 1)),
        (life(0, 15, stable=True), 15, (0, 0, "stable", 0)),
        (life(0, 15, stable=True), 26, (0, 0, "dying", 1)),
        (life(0, 15, stable=True), 27, (0, 0, "dead", 0)),
    ],
)
def test_a_blow(before, damage, after):
    hurt = before.hurt(damage)
    assert (hurt.pool.hp, hurt.pool.temp_hp, hurt.state, hurt.failures) == after


def test_relentless_endurance_is_spent_only_when_it_is_needed():
    orc = life(6, relentless=True)
    assert [orc.hurt(damage).relentless for damage in (5, 6)] == [True, False]
    assert orc.hurt(6).hurt(1).state == "dying"


@pytest.mark.parametrize(
    ("rolls", "after"),
    [  # After: state, hit points, successes, failures.
        ([1], ("dying", 0, 0, 2)),
        ([2, 9], ("dying", 0, 0, 2)),
        ([10, 19], ("dying", 0, 2, 0)),
        ([9, 9, 9], ("dead", 0, 0, 3)),
        ([9, 9, 1], ("dead", 0, 0, 3)),
        ([1, 10, 10, 10], ("stable", 0, 0, 0)),
        ([1, 10, 20], ("up", 1, 0, 0)),
    ],
)
def test_death_saves(rolls, after):
    now = life(0)
    for roll in rolls:
        now = now.death_save(roll)
    assert (now.state, now.pool.hp, now.successes, now.failures) == after


@pytest.mark.parametrize("before", [life(5), life(0, stable=True), life(0, failures=3)])
@pytest.mark.parametrize("roll", [1, 10, 20])
def test_a_death_save_changes_only_the_dying(before, roll):
    assert before.death_save(roll) == before


def test_healing_and_stabilising_clear_both_counts():
    dying = life(0, successes=2, failures=2)
    assert (dying.healed(3), dying.healed(99)) == (life(3), life(12))
    assert dying.stabilised() == life(0, stable=True)


def test_the_dead_stay_dead():
    for dead in (life(0, failures=3), life(6).hurt(18), life(0, monster=True)):
        assert dead.healed(5) == dead.stabilised() == dead


@pytest.mark.parametrize(
    ("damage", "in_2024", "in_2014"),
    [(1, 10, 10), (21, 10, 10), (22, 11, 11), (30, 15, 15), (61, 30, 30), (62, 30, 31)],
)
def test_concentration(damage, in_2024, in_2014):
    assert vitals.concentration_dc(damage, "2024") == in_2024
    assert vitals.concentration_dc(damage, "2014") == in_2014


def test_ready_made_hazards():
    def pits(edition):
        return [(pit.feet, str(pit.spikes or "")) for _, pit in hazards.pits(edition)]

    def rocks(edition):
        return [(r.dc, str(r.dice), r.on_save, r.topples) for _, r in hazards.rocks(edition)]

    stone = (15, "10d10", "none", True)
    roofs = ((13, "2d10"), (15, "4d10"), (17, "10d10"), (19, "18d10"))
    assert pits("2014") == [(10, ""), (20, ""), (10, "2d10"), (20, "2d10")]
    assert pits("2024")[:4] == [(10, ""), (30, ""), (60, ""), (120, "")]
    assert pits("2024")[4:] == [(10, "2d8"), (30, "3d8"), (60, "8d8"), (120, "13d8")]
    assert rocks("2014") == [(15, "4d10", "half", False), stone]
    assert rocks("2024") == [*((*roof, "half", False) for roof in roofs), stone]


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: Fall(10, edition="2008"),
        lambda: person(["tough"]),
        lambda: life(13),
        lambda: life(6).hurt(-1),
        lambda: life(0).death_save(21),
        lambda: fall.resolve(Fall(20), person(), fall.Rolls(13)),
    ],
)
def test_what_the_rules_cannot_use_is_refused(misuse):
    with pytest.raises(Refusal):
        misuse()
