"""The numbered steps of the ATH rules, Lur-Asko and Nyra. Figures are from each game's own text."""

from typing import Any

import pytest

from app.forms.fields import Values
from app.games import load_game, rule_book
from rules.ath import rulings as ath
from rules.lurasko import rulings as lurasko
from rules.nyra import rulings as nyra
from rules.rulings import ROUNDING, Adjustable, Rulings
from rules.units import Units
from rules.working import Step


def chapters(
    game_id: str, settings: dict[Adjustable[Any], str] | None = None, *, metric: bool = False
) -> dict[str, list[Step]]:
    """Return each chapter's steps by its title."""
    values = Values(Units(metric, Rulings(settings)), {})
    book = rule_book.chapters(load_game(game_id), values)
    return {chapter.title: list(chapter.steps) for chapter in book}


def saying(book: dict[str, list[Step]], words: str) -> list[Step]:
    """List the steps that contain these words."""
    return [step for steps in book.values() for step in steps if words in step.text]


@pytest.mark.parametrize("game_id", ["ath", "lurasko", "nyra"])
def test_every_chapter_is_a_few_whole_sentences(game_id: str) -> None:
    for title, steps in chapters(game_id).items():
        assert title
        assert 4 <= len(steps) <= 9
        for step in steps:
            assert step.text[0].isupper()
            assert step.text.endswith(".")
            assert set(step.rulings) <= set(load_game(game_id).rulings)


@pytest.mark.parametrize(
    ("game_id", "title", "phrases"),
    [
        ("ath", "Falling", ["3 seconds", "164 ft", "2,000 ft", "spikes", "parachute"]),
        (
            "ath",
            "Being hit by a vehicle",
            [
                "10 mph each second",
                "each 5 mph adds 2",
                "each 10 mph adds 2",
                "takes 6 off the rating",
                "take 3 off the STH",
                "6 in full daylight",
            ],
        ),
        (
            "ath",
            "Bodies in a fall",
            [
                "over 500 lb",
                "over 8 ft",
                "large body adds 2 to the rating for each 5 ft of the fall above 25 ft",
                "brittle body adds 2 to the rating for each 5 ft of the fall above 10 ft",
                "at most 100 ft",
                "only stun",
            ],
        ),
        ("lurasko", "Falling", ["d20 on DEX", "4 × CON if it passed", "2 × CON if not"]),
        ("lurasko", "Falling in a vehicle", ["each 100 lb", "50%", "Structural Failures"]),
        ("lurasko", "Weight and injury", ["25 lb", "up to 20", "to 50", "/ 5", "Mobility"]),
        ("lurasko", "Timing, knockdown and stealth", ["below long range", "Low Stealth"]),
        ("nyra", "Falling", ["1d10 for each full 10 ft", "two d6", "rank 5 ", "rank 10"]),
        ("nyra", "Crushing", ["1 delay", "2 sizes smaller", "5 lb or less", "12,000 lb"]),
        ("nyra", "Strikes", ["piercing, slashing, cleaving or bludgeoning", "1 less delay"]),
        ("nyra", "Wounds and bleeding", ["bleeds 1 a turn", "bleeds 2 more", "head or chest"]),
        ("nyra", "Treating wounds", ["Medical and a Suture", "Restore"]),
    ],
)
def test_the_games_figures_are_in_the_steps(game_id: str, title: str, phrases: list[str]) -> None:
    text = " ".join(step.text for step in chapters(game_id)[title])
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize(
    ("game_id", "ruling", "setting", "before", "after"),
    [
        ("ath", ath.SUCCESS, "surface", "and does no damage", "Only a surface"),
        ("ath", ath.FOUR_NUMBERS, "thresholds", "miss by 4–6", "four thresholds"),
        ("ath", ath.BAND_WIDTH, "5", "10 or more", "11–15 and the fourth for 16 or more"),
        ("ath", ath.BAND_WIDTH, "1", "miss by 1–3", "miss by 1, the second"),
        ("ath", ROUNDING, "up", "rounding down", "rounding up"),
        ("lurasko", lurasko.FORMULA, "plain", "multiply the sum", "and add the die"),
        ("lurasko", lurasko.DEX, "under", "at or under", "is under their DEX"),
        ("lurasko", ROUNDING, "up", "the damage down", "the damage up"),
        ("nyra", nyra.SAME_LOCATION, "once", "damage twice", "only once"),
        ("nyra", nyra.SAME_LOCATION, "reroll", "damage twice", "the second again"),
        ("nyra", nyra.CLIMBING, "10,30", "25% at rank 5", "10% at rank 5 and 30% at rank 10"),
        ("nyra", nyra.ARMOR, "bludgeoning", "does not reduce", "bludgeoning armour"),
        ("nyra", nyra.PINNING, "creatures", "does not pin", "pins them too"),
        ("nyra", nyra.D6, "chest,head,left arm,right arm,left leg,right leg", "1 head", "1 chest"),
    ],
)
def test_a_step_follows_its_ruling_and_names_it(
    game_id: str, ruling: Adjustable[Any], setting: str, before: str, after: str
) -> None:
    usual, changed = chapters(game_id), chapters(game_id, {ruling: setting})
    assert not saying(usual, after)
    assert not saying(changed, before)
    for steps in (saying(usual, before), saying(changed, after)):
        assert steps
        assert all(ruling in step.rulings for step in steps)


def test_every_step_of_a_crash_is_marked_as_ours() -> None:
    assert all(ath.CRASH in step.rulings for step in chapters("ath")["Crashing"])


@pytest.mark.parametrize(
    ("game_id", "words"),
    [("ath", "600 m"), ("ath", "km/h"), ("ath", "226 kg"), ("lurasko", "45 kg"), ("nyra", "3 m")],
)
def test_a_metric_table_reads_metric(game_id: str, words: str) -> None:
    assert saying(chapters(game_id, metric=True), f"{words})")
    assert not saying(chapters(game_id), f"{words})")
