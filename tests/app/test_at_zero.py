"""However someone reaches 0 hit points or leaves it, the same things follow. Only Edit corrects."""

import pytest

from tests.app.test_hurt_and_heal import by_amount, party
from tests.examples import BODY

CHECKS = {"5e": "Death save", "pf2e": "Recovery check"}


def turn_boxes(app):
    return [e["name"] for e in app.page.elements if e.get("name", "").startswith("turn.")]


@pytest.mark.parametrize(("game", "after"), [("5e", "failures=1"), ("pf2e", "dying=3")])
def test_a_turn_taken_alone_ends_when_they_stop_dying(game, after):
    app = by_amount(party(game, "name=Ada&max_hp=20"), "Ada", 20)
    app.type(*turn_boxes(app), 12).tap(CHECKS[game])
    by_amount(by_amount(app, "Ada", 5, "Heal"), "Ada", 5)
    # In Pathfinder they are wounded by now, so they start at dying 2.
    app.type(*turn_boxes(app), 5).tap("Next turn").shows(after)


def test_a_turn_taken_alone_ends_when_they_stop_bleeding():
    app = party("nyra", f"name=Ada&{BODY}&head_before=8").tap("Treat Ada", "Bleed once", "Suture")
    by_amount(app.open_row("Ada").type("care.location", "left_arm"), "Ada", 12)
    app.tap("Next turn").shows("left_arm=13 serious")


@pytest.mark.parametrize("game", CHECKS)
def test_no_die_is_offered_for_a_turn_that_they_have_had(game):
    app = by_amount(party(game, "name=Ada&max_hp=20&diehard=yes"), "Ada", 20)
    assert not turn_boxes(app.type(*turn_boxes(app), 9).tap(CHECKS[game]))
    assert turn_boxes(app.sees("Has had this turn").tap("Next turn"))


def dropped(app, how):
    """Ada has 20 hit points."""
    if how == "Hurt":
        return by_amount(app, "Ada", 20)
    if how == "HP now":
        return app.open_row("Ada").enter("care.hp", 0)
    crush = {"5e": "crush?dice=20&rage=no", "pf2e": "impact?dice=20"}[app.campaign.game]
    return app.open(f"#/{app.campaign.game}/{crush}&id={app.members[0].id}").tap("Apply", "Party")


def raised(app, how, hp=8):
    if how == "Heal":
        return by_amount(app, "Ada", hp, "Heal")
    return app.open_row("Ada").enter("care.hp", hp)


@pytest.mark.parametrize("up", ["Heal", "HP now"])
@pytest.mark.parametrize("down", ["Hurt", "HP now", "an event"])
@pytest.mark.parametrize(("game", "more"), [("5e", {}), ("pf2e", {"wounded": "1"})])
def test_they_are_prone_and_wounded_however_they_drop_and_rise(game, more, down, up):
    app = dropped(party(game, "name=Ada&max_hp=20"), down).shows("state=dying")
    sheet = {"name": "Ada", "max_hp": "20", "hp": "8", "lying": "yes", **more}
    assert raised(app, up).members[0].sheet == sheet


def test_hp_now_does_not_raise_the_dead_but_edit_does():
    app = dropped(party("5e", "name=Ada&max_hp=20&kind=monster"), "HP now").shows("state=dead")
    assert "do not heal" in raised(app, "HP now").shows("state=dead").toast
    assert app.value("care.hp") == "0"
    app.tap("Edit Ada").type("hp", 8).tap("Save").shows("state=up")


def test_edit_corrects_the_number_and_no_more():
    app = party("pf2e", "name=Ada&max_hp=20")
    for hp in (0, 8):
        app.open_row("Ada").tap("Edit Ada").type("hp", hp).tap("Save")
    assert app.members[0].sheet == {"name": "Ada", "max_hp": "20", "hp": "8"}


@pytest.mark.parametrize("text", ["t10", "T 10", "+t10", "10t", "temp 10", "10 THP", "5+t10"])
def test_temporary_hit_points_are_no_amount(text):
    app = by_amount(dropped(party("5e", "name=Ada&max_hp=20"), "Hurt"), "Ada", text, "Heal")
    assert "temporary hit points" in app.shows("hp=0; state=dying").refused["amount"]


def test_swedish_dice_are_still_dice():
    app = by_amount(party("5e", "name=Ada&max_hp=20&hp=1"), "Ada", "2T6", "Heal")
    assert 3 <= int(app.results["hp"]) <= 13 and "2d6 rolled" in app.news


def test_temp_hp_is_set_beside_hp_now_and_wakes_nobody():
    app = dropped(party("5e", "name=Ada&max_hp=20"), "Hurt").sees("Hurt's amount is final")
    app.enter("care.temp_hp", 10).shows("temp_hp=10; hp=0; state=dying")
    app.tap("Undo").shows("temp_hp=0")


def raging():
    """Ada is ticked in a fall of 10 damage, with Rage and Concentration."""
    app = party("5e", "name=Ada&max_hp=20", "name=Bo&max_hp=20").tap("Fall").tick("Ada")
    app.type("height", 20).type("roll", 10).open_row("Ada")
    app.type("rage", "yes").type("concentrating", "yes")
    return app.shows(RAGING)


RAGING = "damage=5; concentration_dc=10"
CALM = "damage=10; concentration_dc="


@pytest.mark.parametrize("where", ["Fall", "Party"])
@pytest.mark.parametrize("down", ["Hurt", "HP now"])
def test_rage_and_concentration_end_at_zero(down, where):
    app = raised(dropped(raging().tap(where), down), "Heal", 20).tap("Fall").shows(CALM)
    assert "rage" not in app.link
    app.reloaded().shows(CALM)
    app.open_row("Ada").type("rage", "yes").shows("damage=5; concentration_dc=")


def test_they_end_in_another_event_and_stay_ended_after_back():
    app = raging()
    visit = app.visit
    raised(dropped(app, "an event"), "HP now", 20).open(*visit).shows(CALM)


def test_they_end_for_someone_who_is_not_ticked_just_then():
    raised(dropped(raging().tick("Ada"), "Hurt"), "Heal", 20).tick("Ada").shows(CALM)


def test_undoing_the_knockout_brings_them_back():
    app = dropped(raging(), "Hurt").tap("Undo").shows(RAGING)
    raised(app.tap("Redo"), "Heal", 20).shows(CALM)


def test_neither_a_correction_nor_a_lesser_blow_nor_anothers_knockout_ends_them():
    app = by_amount(by_amount(raging(), "Bo", 20), "Ada", 1)
    for hp in (0, 20):
        app.open_row("Ada").tap("Edit Ada").type("hp", hp).tap("Save")
    app.shows(RAGING)


def test_a_party_of_one_can_go_on_after_a_death_save():
    app = party("5e", "name=Ada&max_hp=20&hp=0").tap("Fall", "Treat Ada")
    app.type(*turn_boxes(app), 5).tap("Death save").type("care.die", 5).tap("Death save")
    assert "2 failed" in app.rows[0]
    assert turn_boxes(app.tap("Next turn"))
