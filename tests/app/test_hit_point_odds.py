"""The hit-point games' odds with some dice in, against their rules played out face by face."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import prod

import pytest

from tests.app.test_odds_follow_the_dice import outcomes, told

D2 = dict.fromkeys(range(1, 3), 1)
D4 = dict.fromkeys(range(1, 5), 1)
D6 = dict.fromkeys(range(1, 7), 1)
D20 = dict.fromkeys(range(1, 21), 1)
TWO_D4 = Counter(map(sum, product(D4, D4)))
BEST_OF_TWO_D20 = Counter(map(max, product(D20, D20)))


def fate(down, dead=False, unaided=0):
    return {"p_down": down, "p_death": dead, "p_death_untreated": 1 if dead else down * unaided}


def fifth(damage, hp, max_hp):
    return damage, fate(damage >= hp, damage - hp >= max_hp, Fraction(3239, 8000))


def pathfinder(damage, hp, max_hp, dying=1):
    unaided = Fraction((1586, 3054)[dying - 1], 5143)
    return damage, fate(damage >= hp, damage >= 2 * max_hp, unaided)


def degree(roll, modifier):
    """Against DC 15, from 0 for a critical failure."""
    total = roll + modifier
    plain = 3 if total >= 25 else 2 if total >= 15 else 1 if total > 5 else 0
    return min(3, plain + 1) if roll == 20 else max(0, plain - 1) if roll == 1 else plain


def spiked_pit(save_roll, roll, spikes_roll):
    return fifth(0 if save_roll + 2 >= 13 else roll + spikes_roll + 1, 4, 5)


def into_water(save_roll, check_roll, roll):
    damage = roll + 3
    return fifth(0 if save_roll >= 18 else damage // 2 if check_roll + 1 >= 15 else damage, 2, 3)


def spiked_pool(check_roll, roll, spikes_roll):
    damage = (roll - 1) // 2 if check_roll >= 15 else roll - 1
    return fifth(damage // 2 + spikes_roll // 2, 2, 2)


def evaded(roll, save_roll):
    return fifth(0 if save_roll + 3 >= 15 else roll // 2, 2, 2)


def roof(roll, save_roll):
    return fifth((roll + 2) // 2 if save_roll >= 12 else roll + 2, 4, 5)


def ledge(edge_roll):
    return pathfinder((80, 50, 20, 15)[degree(edge_roll, 6)], 18, 30)


def landed_on(save_roll):
    save = degree(save_roll, 2)
    return pathfinder((40, 20, 10, 0)[save], 18, 30, 2 if save == 0 else 1)


def halved_under(check_roll, roll):
    damage = max(0, (roll // 2 if check_roll + 1 <= 5 else roll) - 1)
    return damage, {"p_down": damage >= 3}


def avoided_over(check_roll, roll):
    damage = 0 if check_roll + 3 >= 12 else roll
    return damage, {"p_down": damage >= 4}


CASES = {
    "5e/fall?height=10&dc=13&save=2&spikes=1d4+1&max_hp=4/5": (
        spiked_pit,
        {"save_roll": D20, "roll": D6, "spikes_roll": D4},
    ),
    "5e/fall?height=10&per=d2+3&dc=18&landing=water&check=1&check_with=advantage&hp=2/3": (
        into_water,
        {"save_roll": D20, "check_roll": BEST_OF_TWO_D20, "roll": D2},
    ),
    "5e/fall?height=10&landing=water&spikes=1d4&reduce=1&rage=yes&max_hp=2": (
        spiked_pool,
        {"check_roll": D20, "roll": D6, "spikes_roll": D4},
    ),
    "5e/crush?dice=2d4&dc=15&save=3&evasion=yes&max_hp=2": (
        evaded,
        {"roll": TWO_D4, "save_roll": D20},
    ),
    "5e/crush?dice=2d4+2&dc=12&hp=4/5": (roof, {"roll": TWO_D4, "save_roll": D20}),
    "pf2e/fall?height=100&edge_dc=15&edge_at=60&save=6&hp=18/30": (ledge, {"edge_roll": D20}),
    "pf2e/crush?taken=40&save=2&hp=18/30": (landed_on, {"save_roll": D20}),
    "house/fall?height=20&per=d4&dc=5&under=yes&check=2d4+1&reduce=1&max_hp=3": (
        halved_under,
        {"check_roll": TWO_D4, "roll": TWO_D4},
    ),
    "house/fall?height=10&dc=12&on_save=none&check=+3&max_hp=4": (
        avoided_over,
        {"check_roll": D20, "roll": D6},
    ),
}


def throws(dice, names):
    return [
        dict(zip(names, faces, strict=True)) for faces in product(*(dice[name] for name in names))
    ]


def played_out(play, dice, given):
    blank = [name for name in dice if name not in given]
    everything = prod(sum(dice[name].values()) for name in blank)
    chart, chances = Counter(), Counter()
    for throw in throws(dice, blank):
        share = Fraction(prod(dice[name][face] for name, face in throw.items()), everything)
        damage, fates = play(**given, **throw)
        chart[damage] += share
        chances.update({name: share * value for name, value in fates.items()})
    average = sum(damage * share for damage, share in chart.items())
    return {"least": min(chart), "most": max(chart), "average": average, "chart": chart, **chances}


@pytest.mark.parametrize("link", CASES)
def test_odds_count_only_the_dice_still_blank(link):
    play, dice = CASES[link]
    before_any = played_out(play, dice, {})
    for size in range(len(dice) + 1):
        for names in combinations(dice, size):
            for given in throws(dice, names):
                [outcome] = outcomes(link, **given)
                expected = played_out(play, dice, given)
                if outcome.change is None:
                    assert size < len(dice)
                    assert told(outcome) == expected, given
                else:
                    assert expected["chart"] == {outcome.results["damage"]: 1}, given
                    assert told(outcome) == before_any, given
                assert outcome.forecast.is_past == (outcome.change is not None)
