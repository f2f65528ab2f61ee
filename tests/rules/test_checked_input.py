"""The package, as a stranger would call it."""

from fractions import Fraction
from importlib import import_module

import pytest

import rules
from app.games import GAMES
from rules import Refusal, Rulings, ath, d, lurasko, nyra, odds

BRANN = nyra.Character(nyra.sheet_body("human", 6, 5, 3), strength=5)


@pytest.mark.parametrize("name", ["", *(f".{game.package}" for game in GAMES.values())])
def test_every_export_exists(name):
    package = import_module(f"rules{name}")
    assert package.__all__
    assert [each for each in package.__all__ if not hasattr(package, each)] == []


def test_a_float_is_the_decimal_that_it_prints_as():
    assert ath.fall.threat(ath.Fall(12.5), ath.Character()).rating == (5, 8, 11, 14)
    assert nyra.Fall(0.1).feet == Fraction(1, 10)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: ath.Fall(-5), "feet"),
        (lambda: ath.Fall("40"), "feet"),
        (lambda: ath.Fall(float("nan")), "feet"),
        (lambda: ath.Character(frozenset({"Large"})), "'Large'"),
        (lambda: ath.Character(frozenset({"tiny"}), pounds=600), "both tiny and large"),
        (lambda: ath.Collision(30, light="dusk"), "dusk"),
        (lambda: ath.Crash("sideways", 30), "sideways"),
        (lambda: ath.crash.damage(ath.Crash("side", 30), ath.Seat(), 5), "at most 4"),
        (lambda: lurasko.Fall("orbit"), "orbit"),
        (lambda: lurasko.Body(0), "wgt"),
        (lambda: lurasko.impact.resolve("medium", lurasko.Body(6), 99, False), "1 to 6"),
        (lambda: lurasko.fall.dex_passed(lurasko.Faller(9), 21), "1 to 20"),
        (lambda: nyra.sheet_body("Utwesh", 6, 5, 3), "'Utwesh'"),
        (lambda: nyra.Character(strength=21), "at most 20"),
        (lambda: nyra.fall.resolve(nyra.Fall(20), BRANN, nyra.fall.Rolls(21, (1, 2))), "2 to 20"),
        (lambda: nyra.fall.resolve(nyra.Fall(20), BRANN, nyra.fall.Rolls(9, (1, 99))), "1 to 6"),
        (lambda: nyra.crush.resolve(nyra.Crush(80), BRANN, 11, 9), "1 to 10"),
        (lambda: nyra.Strike(d(6), location="Head"), "'Head'"),
        (lambda: nyra.treatment.treat("Mend", BRANN.body[0], nyra.Wound(1)), "does not treat"),
        (lambda: Rulings({lurasko.rulings.FORMULA: "bracket"}), "brackets or plain"),
        (lambda: Rulings({"rounding": "up"}), "not a ruling"),
        (lambda: d(0), "no such dice"),
    ],
)
def test_what_the_rules_cannot_use_is_refused_by_name(call, said):
    with pytest.raises(Refusal, match=said):
        call()


def test_a_cached_result_cannot_be_changed():
    found = lurasko.impact.odds("short", lurasko.Body(6, 5), 9, rules.DEFAULTS)
    for mapping in (found.degrees, found.damage.ways, odds.spread(d(6), [(1, int)]).ways):
        with pytest.raises(TypeError):
            mapping[0] = 1
