"""Expected values are the game's rules worked by arithmetic, or by icepool."""

from fractions import Fraction

import icepool
import pytest

from rules import Refusal, Rulings
from rules.hit_points import Pool
from rules.pf2e import Character, Fall, Vitals, checks, crush, fall
from rules.pf2e.rulings import ORDER


def life(hp, temp_hp=0, **more):
    return Vitals(Pool(20, hp, temp_hp), **more)


@pytest.mark.parametrize(
    ("event", "features", "damage"),
    [
        (Fall(5), {}, 0),
        (Fall(5.5), {}, 2),
        (Fall(8), {"dive": True}, 4),
        (Fall(15), {}, 7),
        (Fall(1499), {}, 749),
        (Fall(1500), {}, 750),
        (Fall(9000), {}, 750),
        (Fall(9000), {"cat_fall": "master"}, 725),
        (Fall(15), {"cat_fall": "trained"}, 0),
        (Fall(16), {"cat_fall": "trained"}, 3),
        (Fall(31), {"cat_fall": "expert"}, 3),
        (Fall(56), {"cat_fall": "master"}, 3),
        (Fall(9000), {"cat_fall": "legendary", "weakness": 5}, 0),
        (Fall(9000), {"gentle": True, "weakness": 5}, 0),
        (Fall(30, soft=True), {}, 5),
        (Fall(30, soft=True), {"dive": True}, 0),
        (Fall(60, soft=True, depth=0), {}, 30),
        (Fall(60, soft=True, depth=18), {}, 21),
        (Fall(60, soft=True, depth=22), {}, 20),
        (Fall(60, soft=True, depth=28), {"dive": True}, 16),
        (Fall(60, soft=True, depth=32), {"dive": True}, 15),
        (Fall(60, soft=True), {"cat_fall": "trained"}, 15),
        (Fall(10), {"half_distance": True}, 0),
        (Fall(11), {"half_distance": True}, 2),  # 5.5 ft is over 5.
        (Fall(5), {"weakness": 5}, 0),
        (Fall(10), {"weakness": 5, "resistance": 9}, 1),
        (Fall(10), {"weakness": 5, "resistance": 11}, 0),
    ],
)
def test_half_the_distance_and_any_damage_knocks_prone(event, features, damage):
    landing = fall.resolve(event, Character(**features))
    assert (landing.damage, landing.prone) == (damage, damage > 0)


@pytest.mark.parametrize(
    ("order", "feet", "damage"),
    [("subtract", 50, 10), ("halve", 50, 7), ("subtract", 9000, 372), ("halve", 9000, 370)],
)
def test_the_order_of_cat_fall_and_halving(order, feet, damage):
    goblin = Character("trained", half_distance=True)
    assert fall.resolve(Fall(feet), goblin, None, Rulings({ORDER: order})).damage == damage


def test_rounds_count_the_whole_height():
    heights = (1, 500, 501, 2000, 2001, 3500, 3501)
    assert [fall.rounds(Fall(feet)) for feet in heights] == [1, 1, 2, 2, 3, 3, 4]


def test_the_ready_made_pits():
    each = {name: fall.resolve(pit, Character()).damage for name, pit in fall.PITS.items()}
    assert each == {"Hidden pit": 10, "Drowning pit": 12}


@pytest.mark.parametrize(
    ("roll", "totals", "degree"),
    [  # Against DC 20.
        (10, (-5, 10), "critical failure"),
        (10, (11, 19), "failure"),
        (10, (20, 29), "success"),
        (10, (30, 45), "critical success"),
        (20, (-5, 10), "failure"),
        (20, (11, 19), "success"),
        (20, (20, 45), "critical success"),
        (1, (-5, 19), "critical failure"),
        (1, (20, 29), "failure"),
        (1, (30, 45), "success"),
    ],
)
def test_each_degree_from_end_to_end(roll, totals, degree):
    assert [checks.degree(roll, total - roll, 20) for total in totals] == [degree, degree]


@pytest.mark.parametrize(
    ("edge_at", "roll", "features", "damage", "caught"),
    [  # From 100 ft, at +10 against DC 18.
        (60, 18, {}, 15, True),
        (60, 17, {}, 20, True),
        (60, 8, {}, 20, True),
        (60, 7, {}, 50, False),
        (60, 1, {}, 80, False),
        (59, 1, {}, 70, False),
        (20, 1, {}, 60, False),
        (19, 1, {}, 50, False),
        (0, 8, {}, 0, True),
        (25, 8, {}, 0, True),
        (26, 8, {}, 3, True),
        (60, 17, {"hand_free": False}, 50, False),
        (60, 18, {"hand_free": False}, 15, True),
        (60, 18, {"at_zero": True}, 50, False),
        (60, 1, {"at_zero": True}, 50, False),
        (60, 8, {"cat_fall": "trained"}, 15, True),
        (60, 8, {"half_distance": True}, 10, True),
        (60, 1, {"cat_fall": "master"}, 55, False),  # 25, and 30 for the whole 60 ft.
        (60, 1, {"weakness": 2, "resistance": 5}, 77, False),
    ],
)
def test_grab_an_edge(edge_at, roll, features, damage, caught):
    event = Fall(100, edge_dc=18, edge_at=edge_at)
    landing = fall.resolve(event, Character(edge=10, **features), roll)
    assert (landing.damage, landing.caught, landing.prone) == (damage, caught, not caught)


def test_water_below_does_not_soften_a_catch():
    event = Fall(100, soft=True, edge_dc=10, edge_at=60)
    assert [fall.resolve(event, Character(), roll).damage for roll in (10, 9)] == [20, 40]


def test_the_edge_comes_before_the_ground():
    assert Fall(30, edge_dc=15, edge_at=29).edge_at == 29
    with pytest.raises(Refusal):
        Fall(30, edge_dc=15, edge_at=30)


@pytest.mark.parametrize(
    ("taken", "features", "damages"),
    [
        (20, {}, [0, 5, 10, 20]),
        (7, {}, [0, 1, 3, 7]),
        (1, {}, [0, 1, 1, 1]),
        (0, {"weakness": 3}, [0, 0, 0, 0]),
        (20, {"weakness": 3}, [0, 8, 13, 23]),
        (20, {"resistance": 6}, [0, 0, 4, 14]),
    ],
)
def test_being_landed_on_from_critical_success_down(taken, features, damages):
    who = Character(**features)
    assert [crush.resolve(taken, who, roll).damage for roll in (20, 15, 14, 5)] == damages


def test_the_unconscious_save_at_minus_four():
    who = Character(save=2, at_zero=True)
    assert [crush.resolve(20, who, roll).damage for roll in (17, 16)] == [5, 10]


@pytest.mark.parametrize(
    ("before", "damage", "state", "dying"),
    [  # Of 20 hit points.
        (life(6), 5, "up", 0),
        (life(6), 6, "dying", 1),
        (life(6), 39, "dying", 1),
        (life(20), 40, "dead", 0),
        (life(20, 50), 39, "up", 0),
        (life(20, 50), 40, "dead", 0),
        (life(6, wounded=2), 6, "dying", 3),
        (life(6, wounded=3), 6, "dead", 4),
        (life(6, wounded=3, diehard=True), 6, "dying", 4),
        (life(6, wounded=4, diehard=True), 6, "dead", 5),
        (life(6, doomed=2), 6, "dying", 1),
        (life(6, doomed=3), 6, "dead", 1),
        (life(0, wounded=1), 0, "stable", 0),
        (life(0, wounded=1), 1, "dying", 2),
        (life(0, dying=2, wounded=1), 1, "dying", 3),
        (life(0, 5, dying=2), 5, "dying", 2),
        (life(0, 5, dying=2), 6, "dying", 3),
        (life(0, 50, dying=2), 50, "dying", 2),
    ],
)
def test_a_blow(before, damage, state, dying):
    after = before.hurt(damage)
    assert (after.state, after.dying) == (state, dying)


def test_a_monster_dies_at_zero():
    assert [life(6, monster=True).hurt(damage).state for damage in (5, 6)] == ["up", "dead"]


def test_a_critically_failed_save_adds_one_only_at_zero():
    befores = (life(7), life(6), life(6, wounded=1), life(0), life(0, dying=1, wounded=1))
    assert [each.hurt(6, fumbled=True).dying for each in befores] == [0, 2, 3, 2, 3]


@pytest.mark.parametrize(
    ("before", "roll", "after"),
    [  # After: state, dying, wounded.
        (life(0, dying=1), 1, ("dying", 3, 0)),
        (life(0, dying=1), 2, ("dying", 2, 0)),
        (life(0, dying=1), 10, ("dying", 2, 0)),
        (life(0, dying=1), 11, ("stable", 0, 1)),
        (life(0, dying=1, wounded=1), 20, ("stable", 0, 2)),
        (life(0, dying=2), 2, ("dead", 4, 0)),
        (life(0, dying=2), 3, ("dying", 3, 0)),
        (life(0, dying=3), 12, ("dead", 4, 0)),
        (life(0, dying=3), 13, ("dying", 2, 0)),
        (life(0, dying=3), 20, ("dying", 1, 0)),
        (life(0, dying=3, wounded=2, diehard=True), 12, ("dying", 4, 2)),
    ],
)
def test_recovery_checks(before, roll, after):
    now = before.recovery_check(roll)
    assert (now.state, now.dying, now.wounded) == after


@pytest.mark.parametrize("before", [life(5), life(0), life(0, dying=4)])
@pytest.mark.parametrize("roll", [1, 20])
def test_a_recovery_check_changes_only_the_dying(before, roll):
    assert before.recovery_check(roll) == before


def test_only_those_who_stop_dying_gain_wounded():
    assert life(0, dying=2, wounded=1).healed(5) == life(5, wounded=2)
    assert life(0, wounded=1).healed(5) == life(5, wounded=1)
    assert life(19).healed(5) == life(20)


def test_the_dead_stay_dead():
    for dead in (life(0, dying=4), life(6).hurt(40), life(0, monster=True)):
        assert dead.healed(5) == dead.stabilised() == dead


def test_dying_unaided():
    assert [life(0, dying=n).death_unaided for n in (1, 2, 3)] == [
        Fraction(ways, 5143) for ways in (1586, 3054, 4234)
    ]


@pytest.mark.parametrize(("diehard", "doomed"), [(True, 0), (True, 1), (False, 1), (False, 2)])
def test_dying_unaided_with_diehard_or_doomed(diehard, doomed):
    dead_at = 4 + diehard - doomed

    def turn(dying, roll):
        if dying in (0, dead_at):
            return dying
        change = 2 if roll <= dying else 1 if roll < 10 + dying else -2 if roll == 20 else -1
        return min(dead_at, max(0, dying + change))

    for dying in range(1, dead_at):
        end = icepool.map(turn, dying, icepool.d20, repeat="inf")
        unaided = life(0, dying=dying, diehard=diehard, doomed=doomed).death_unaided
        assert unaided == end.probability(dead_at)
