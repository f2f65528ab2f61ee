"""The numbered steps of 5E, Pathfinder and a table's own rule."""

import pytest

from app.forms.fields import Values
from app.games import load_game
from app.games.rule_book import chapters, step_in_words
from rules.pf2e.rulings import ORDER
from rules.rulings import DEFAULTS, METRES, ROUNDING, Rulings
from rules.units import Units


def book(
    game_id: str, *, metric: bool = False, rulings: Rulings = DEFAULTS, **settings: str
) -> dict[str, str]:
    """Return each chapter's steps as one text, by its title, with these settings typed in."""
    game = load_game(game_id)
    typed = {game.settings[name]: text for name, text in settings.items()}
    values = Values(Units(metric, rulings), {f: f.read(text, rulings) for f, text in typed.items()})
    return {c.title: " ".join(map(step_in_words, c.steps)) for c in chapters(game, values)}


@pytest.mark.parametrize(
    ("game_id", "title", "phrases"),
    [
        ("5e", "Falling", ("1d6 per full 10 ft, at most 20", "level 4", "5 ×", "DC 15", "600 ft")),
        ("5e", "Taking damage", ("at least 10 and at most 30",)),
        ("5e", "At 0 hit points", ("10 or more", "3 successes", "3 failures")),
        ("5e", "Pits and spikes", ("DC 15 Investigation",)),
        ("pf2e", "Falling", ("up to 1,500 ft", "25 ft if expert", "20 ft, or 30 ft", "than 5 ft")),
        ("pf2e", "Being landed on", ("DC 15 Reflex", "a failure takes only half")),
        ("pf2e", "Checks and saves", ("10 or more above", "−4")),
        ("pf2e", "At 0 hit points", ("dying 4, or at 5", "against 10 plus", "lower it by 4")),
        ("house", "Falling", ("steps of 10 ft. Only full steps", "Roll 1d6")),
    ],
)
def test_the_steps_have_the_games_figures(
    game_id: str, title: str, phrases: tuple[str, ...]
) -> None:
    text = book(game_id)[title]
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_5e_follows_the_edition() -> None:
    old = book("5e", edition="2014")
    assert "Water does not soften" in old["Falling"]
    assert "DC 15" not in old["Falling"]
    assert "works even at 0" in old["Crushing"]
    assert "does not work at 0" in book("5e")["Crushing"]
    assert "at most 30" not in old["Taking damage"]
    assert "DC 15 Perception" in old["Pits and spikes"]


def test_5e_says_when_the_dice_are_a_house_rule() -> None:
    assert "house rule" not in book("5e")["Falling"]
    assert "house rule, roll 1d6 per full 10 ft, at most 150" in book("5e", cap="150")["Falling"]


def test_5e_marks_the_speed_of_a_fall_as_our_ruling() -> None:
    assert book("5e")["Falling"].endswith("(Our ruling: The speed of a fall.)")


def test_pathfinder_follows_the_order_that_the_table_ruled() -> None:
    assert "subtract before you halve" in book("pf2e")["Falling"]
    assert "halve before you subtract" in book("pf2e", rulings=Rulings({ORDER: "halve"}))["Falling"]


@pytest.mark.parametrize(
    ("game_id", "simple", "exact"),
    [
        ("5e", "per full 3 m", "per full 3.05 m"),
        ("pf2e", "up to 450 m", "up to 457.2 m"),
        ("house", "steps of 3 m", "steps of 3.05 m"),
    ],
)
def test_a_metric_table_reads_metres(game_id: str, simple: str, exact: str) -> None:
    text = book(game_id, metric=True)["Falling"]
    assert simple in text
    assert "(Our ruling: Metres.)" in text
    assert exact in book(game_id, metric=True, rulings=Rulings({METRES: "exact"}))["Falling"]
    assert "Metres" not in book(game_id)["Falling"]


def test_a_house_rule_has_a_step_for_each_field_that_it_uses() -> None:
    text = book("house", per="5", step="20", free="5", part="yes", cumulative="yes", cap="12")
    for phrase in ("first 5 ft", "of 20 ft", "step begun", "Deal 5", "3, 6 and 10", "most 12"):
        assert phrase in text["Falling"]
    assert "check" not in text["Falling"]


def test_a_house_rules_check_follows_its_fields_and_the_rounding() -> None:
    halved = book("house", rulings=Rulings({ROUNDING: "up"}), dc="10", dc_step="2")["Falling"]
    assert "at or over 10, plus 2 for each step" in halved
    assert "Round the half up. (Our ruling: Rounding.)" in halved
    avoided = book("house", dc="14", dc_step="-1", under="yes", on_save="none")["Falling"]
    assert "at or under 14, minus 1 for each step" in avoided
    assert "avoids all" in avoided
    assert "Round" not in avoided
