"""Undo and Redo reach someone who was kept out of the campaign, however late they come."""

import pytest

from tests.driver import App

GUARD = "#/5e/fall?height=20&roll=7&name=Guard&max_hp=30&joins=no"


def hp_before_the_fall(app):
    """A fall of 10 ft that rolls 1 leaves them one fewer."""
    return int(app.type("height", 10).type("roll", 1).results["hp"]) + 1


def test_undo_and_redo_after_the_next_event_has_begun():
    app = App(GUARD).tap("Apply")
    assert hp_before_the_fall(app) == 23
    assert hp_before_the_fall(app.tap("Undo")) == 30
    assert hp_before_the_fall(app.tap("Redo")) == 23


@pytest.mark.parametrize("begins_another", [False, True])
def test_each_undo_takes_back_one_blow(begins_another):
    app = App(GUARD).tap("Apply").type("roll", 5).tap("Apply")
    if begins_another:
        assert hp_before_the_fall(app) == 18
    assert hp_before_the_fall(app.tap("Undo")) == 23
    assert hp_before_the_fall(app.tap("Undo")) == 30
    assert hp_before_the_fall(app.tap("Redo")) == 23


def test_undo_on_another_screen_and_a_later_step():
    app = App(GUARD).tap("Apply").type("height", 10)
    app.open("#/5e/party").tap("Undo").open("#/party/5e/character?name=Ada&max_hp=9").tap("Save")
    assert hp_before_the_fall(app.tap("Fall")) == 30


def test_undo_reaches_a_guest_who_has_gone_on_to_another_event():
    app = App(GUARD).tap("Apply").type("height", 10).open("#/5e/party").tap("Undo", "Crush")
    app.type("dice", "4").shows("hp=26")


def test_undo_reaches_each_of_two_and_one_who_is_unticked():
    app = App(f"{GUARD}&2.name=Cook&2.max_hp=20&2.roll=4&2.joins=no").tap("Apply").tick("Cook")
    app.tap("Undo").tick("Cook").type("roll", 2).type("2.roll", 3).shows("hp=28; 2.hp=17")


def test_a_correction_by_hand_outlasts_steps_that_are_not_theirs():
    app = App(GUARD).tap("Apply").type("height", 10).type("hp", 12)
    app.open("#/party/5e/character?name=Ada&max_hp=9").tap("Save", "Fall", "Undo")
    assert hp_before_the_fall(app) == 12


def test_apply_and_undo_keep_the_order_of_one_who_stays_out_and_one_who_joins():
    app = App(f"{GUARD}&2.name=Cook&2.max_hp=20&2.roll=4")
    before = app.ticked
    assert [app.tap(each).ticked for each in ("Apply", "Undo")] == [before, before]
