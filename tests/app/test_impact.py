"""Pathfinder's Impact, and Evasion."""

import pytest

from tests.driver import App
from tests.handouts import prepare

# With Reflex +5 against DC 15, a d20 of 20 is a critical success, 10 a success and 9 a failure.
HIT = "#/pf2e/impact?dice=2d6&roll=10&dc=15&save=5"
FACES = (20, 10, 9, 1)


@pytest.mark.parametrize(
    ("more", "damages"),
    [
        ("", (0, 5, 10, 20)),
        ("&on_save=none", (0, 0, 10, 10)),
        ("&evasion=yes", (0, 0, 10, 20)),
        ("&weakness=3&resistance=6", (0, 2, 7, 17)),
        ("&max_hp=50&hp=0", (0, 10, 10, 20)),  # At −4, the 10 fails.
    ],
)
def test_each_degree(more, damages):
    for face, damage in zip(FACES, damages, strict=True):
        App(f"{HIT}{more}&save_roll={face}").shows(f"damage={damage}")


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        (f"{HIT}&topples=yes&save_roll=9", "prone=yes"),
        (f"{HIT}&topples=yes&save_roll=10", "prone=no"),
        (f"{HIT}&save_roll=1", "prone=no"),
        (f"{HIT}&save_roll=9&max_hp=10", "dying=1; prone=yes"),
        (f"{HIT}&save_roll=1&max_hp=15", "dying=2"),
        (f"{HIT}&save_roll=1&max_hp=10&on_save=none", "dying=2"),
        (f"{HIT}&save_roll=1&max_hp=15&hp=0&dying=1", "dying=3"),
        (f"{HIT}&save_roll=1&max_hp=10", "state=dead"),
        ("#/pf2e/impact?dice=1d4&roll=1&dc=10&save_roll=10", "damage=1"),
        ("#/pf2e/impact?dice=2d6+5&roll=7&topples=yes", "damage=12; prone=yes"),
        # 1 face of 20 takes 20, and 8 take 10.
        (f"{HIT}&max_hp=10", "p_down=9/20; p_death=1/20; average=15/2"),
        ("#/pf2e/crush?taken=20&save_roll=15&evasion=yes", "damage=0"),
        ("#/pf2e/crush?taken=20&save_roll=14&evasion=yes", "damage=10"),
    ],
)
def test_what_follows(link, shown):
    App(link).shows(shown)


def test_evasion_is_named_where_it_counts():
    app = App(f"{HIT}&evasion=yes&save_roll=10").sees("Reflex: critical success, with Evasion")
    assert "is a success, which Evasion makes critical" in app.working[0]


def test_a_saved_trap_is_rolled_once_for_the_party():
    app = prepare(App(), "Deadfall", "pf2e", event="impact", dice="2d6", dc=15)
    for name in ("Ada", "Bo"):
        app.add(f"pf2e/character?name={name}&max_hp=30")
    app.tap("Hazards", "Deadfall").tick("Party").type("roll", 9)
    app.type("save_roll", 15).type("2.save_roll", 2).tap("Apply", "Party").shows("hp=26; 2.hp=12")
