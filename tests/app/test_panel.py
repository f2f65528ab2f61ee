"""An open person's panel, and what their row must always say."""

import pytest

from tests.examples import BODY
from tests.handouts import with_members


@pytest.fixture
def fight():
    app = with_members(f"nyra/character?name=Bandit&{BODY}&count=3").open("#/nyra/strike?dice=2d8")
    return app.tick("Bandit 3").type("roll", 15).type("location_roll", 5).tap("Apply")


def test_whoever_was_just_hit_has_treat_which_leads_with_treatments_and_closes_when_done(fight):
    text = fight.tap("Treat Bandit 3").text
    assert text.index("Suture") < text.index("Hurt Heal")
    assert not fight.tap("Suture").offers("Close Bandit 3")


def test_a_tap_on_the_name_leads_with_the_amount_and_stays_open(fight):
    text = fight.open_row("Bandit 3").text
    assert text.index("Hurt Heal") < text.index("Suture")
    assert not fight.tap("Suture", "Close Bandit 3").input("amount")


def test_a_running_total_comes_after_what_is_needed_now():
    app = with_members("ath/character?name=Ada&ath_dice=3d6&damage_before=52&count=2")
    row = app.open("#/ath/fall?height=30").tick("Party").rows[0]
    assert row.index("land safely") < row.index("9/12/15/18") < row.index("52 damage so far")


@pytest.mark.parametrize(
    ("sheet", "event", "word"),
    [
        (
            f"nyra/character?{BODY}&left_leg_before=14&pinned_by=900",
            "nyra/strike?dice=1d6",
            "pinned",
        ),
        ("5e/character?max_hp=90&lying=yes", "5e/crush?dice=2d10", "prone"),
        (
            "lurasko/vehicle?weight=2000&armor=5&overturned=yes",
            "lurasko/vehicle?altitude=short",
            "overturned",
        ),
    ],
)
def test_how_they_lie_is_never_dropped_from_a_row(sheet, event, word):
    app = with_members(f"{sheet}&name=Ada&count=2").open(f"#/{event}").tick("Ada 1")
    rows = [app.rows[0], app.tap("Roll").rows[0], app.tap("Apply").rows[0]]
    assert [word in row.lower() for row in rows] == [True] * 3
