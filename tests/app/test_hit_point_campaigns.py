"""Hit points from event to event: Apply, healing, the dying's turns, and what is remembered."""

import pytest

from tests.driver import App


def party(game, *sheets):
    app = App()
    for sheet in sheets:
        app.add(f"{game}/character?max_hp=20&{sheet}")
    return app


def turn(app, *rolls):
    for member, roll in zip(app.members, rolls, strict=False):
        app.type(f"turn.{member.id}", roll)
    return app.tap("Next turn")


def heal(app, amount):
    return app.open_row("Ada").type("amount", amount).tap("Heal")


def corrected(app, query):
    link = f"#/party/{app.campaign.game}/character?id={app.members[0].id}&{query}"
    return app.open(link).tap("Save")


@pytest.mark.parametrize(
    ("game", "typed", "at_zero"),
    [("5e", {"roll": 15}, "dying"), ("pf2e", {}, "dying"), ("house", {"roll": 15}, "down")],
)
def test_two_falls_for_15_run_down_hit_points_and_each_is_undone(game, typed, at_zero):
    app = party(game, "name=Ada&temp_hp=4")
    for after in ("hp=9; temp_hp=0; state=up", f"hp=0; state={at_zero}"):
        app.open(f"#/{game}/fall").type("height", "30")
        for name, roll in typed.items():
            app.type(name, roll)
        app.tap("Apply", "Party").shows(after)
    app = app.reloaded().tap("Undo").shows("hp=9; state=up")
    app.tap("Undo").shows("hp=20; temp_hp=4")


def test_apply_waits_for_a_maximum():
    app = App("#/5e/fall?height=30&roll=9").sees("Would they survive it?")
    assert not app.offers("Apply")
    app.type("max_hp", 20).tap("Apply", "Party").shows("hp=11")


def test_they_are_prone_until_they_stand():
    app = App("#/pf2e/fall?height=10&max_hp=20&name=Ada").tap("Apply", "Party")
    assert app.rows == ["Ada is prone 15/20 HP"]
    assert app.open_row("Ada").tap("Stand up").rows == ["Ada 15/20 HP"]


def test_feather_fall_is_for_one_event_but_rage_and_concentration_last():
    app = App("#/5e/fall?height=30&feather=yes&rage=yes&concentrating=yes&max_hp=20").tap("Apply")
    app.type("height", "20").type("roll", 9).shows("damage=4; concentration_dc=10")


def test_relentless_endurance_works_once_until_a_rest():
    def fall():
        app.open("#/5e/fall").type("height", "40").type("roll", 20)
        return app.tap("Apply", "Party")

    app = party("5e", "name=Ada&relentless=yes")
    fall().shows("hp=1; state=up")
    heal(app, 19)
    fall().shows("hp=0; state=dying").tap("Rest all")
    fall().shows("hp=1; state=up")


@pytest.mark.parametrize(
    ("game", "sheet", "amount", "row"),
    [
        ("5e", "hp=0&successes=1&failures=2", 3, "Ada 3/20 HP"),
        ("5e", "hp=0&stable=yes", 99, "Ada 20/20 HP"),
        ("pf2e", "hp=0&dying=2&wounded=1", 3, "Ada 3/20 HP. Wounded 2"),
        ("pf2e", "hp=0&wounded=1", 3, "Ada 3/20 HP. Wounded 1"),
        ("house", "hp=0&temp_hp=2", 3, "Ada 3/20 HP, 2 temporary"),
    ],
)
def test_healing_is_one_step(game, sheet, amount, row):
    app = party(game, f"name=Ada&{sheet}")
    before = app.members
    assert heal(app, amount).rows == [row]
    assert app.tap("Undo").members == before


@pytest.mark.parametrize(
    "mend",
    [
        lambda app: heal(app, 1),
        lambda app: app.tap("Treat Ada", "Stabilise"),
        lambda app: corrected(app, "hp=1"),
        lambda app: corrected(app, "stable=yes"),
    ],
)
def test_death_saves_are_cleared_however_they_stop_dying(mend):
    app = mend(party("5e", "name=Ada&hp=0&successes=1&failures=2"))
    assert not {"successes", "failures"} & set(app.members[0].sheet)


def test_the_dead_are_not_healed_by_an_amount():
    app = party("5e", "name=Ada&hp=0&failures=3").shows("state=dead").open_row("Ada")
    assert heal(app, 5).shows("state=dead").toast == "Ada is dead."
    app.tap("Heal fully").shows("state=up; hp=20")


@pytest.mark.parametrize(
    ("game", "sheet", "rolls", "after"),
    [
        ("5e", "", [9], "state=dying; failures=1"),
        ("5e", "", [10, 1], "state=dying; failures=2"),
        ("5e", "", [1, 9], "state=dead"),
        ("5e", "", [10, 9, 10, 10], "state=stable; hp=0; failures="),
        ("5e", "", [1, 20], "state=up; hp=1"),
        ("pf2e", "dying=1", [10], "dying=2"),
        ("pf2e", "dying=1", [10, 12, 11], "state=stable; dying="),
        ("pf2e", "dying=1", [1, 12], "state=dead"),
        ("pf2e", "dying=3&wounded=2&diehard=yes", [12], "state=dying; dying=4"),
    ],
)
def test_next_turn_takes_typed_dice(game, sheet, rolls, after):
    app = party(game, f"hp=0&{sheet}")
    for roll in rolls:
        turn(app, roll)
    app.shows(after)


def test_a_typed_die_is_one_members_and_one_turns():
    app = turn(party("5e", "name=Ada&hp=0", "name=Bo&hp=0", "name=Cy&hp=5"), 1, 9)
    app.shows("failures=2; 2.failures=1; 3.hp=5").sees("Rolled 1: 2 failures")
    boxes = [app.input(f"turn.{member.id}") for member in app.members]
    assert [box and box.get("value", "") for box in boxes] == ["", "", None]
    app.tap("Undo").shows("failures=0; 2.failures=0")


def test_a_die_that_a_d20_cannot_show_holds_up_the_whole_turn():
    app = party("pf2e", "name=Ada&hp=0&dying=1", "name=Bo&hp=0&dying=1")
    before = app.campaign
    assert turn(app, 11, 21).campaign == before
    assert app.toast.startswith("Bo: 1d20 shows 1 to 20")


@pytest.mark.parametrize(
    ("game", "by_least_roll"),
    [
        ("5e", {1: "failures=2", 2: "failures=1", 10: "failures=0", 20: "hp=1"}),
        ("pf2e", {1: "dying=3", 2: "dying=2", 11: "state=stable"}),
    ],
)
def test_next_turn_rolls_a_blank_die_and_says_what_it_showed(game, by_least_roll):
    app, rolls = party(game, "hp=0&dying=1" if game == "pf2e" else "hp=0"), set()
    app.session.context.random.seed(1)
    for _ in range(8):
        report = app.tap("Next turn").rows[0]
        rolls.add(roll := int(report.partition("Rolled ")[2].split()[0].rstrip(":")))
        app.shows(by_least_roll[max(least for least in by_least_roll if least <= roll)])
        app.tap("Undo")
    assert len(rolls) > 3


def test_one_members_death_save_alone():
    app = party("5e", "name=Ada&hp=0", "name=Bo&hp=0").tap("Treat Bo")
    app.type(f"turn.{app.members[1].id}", 9).tap("Death save").shows("failures=0; 2.failures=1")


def test_a_tables_own_rule_has_no_turns():
    assert not party("house", "hp=0").shows("state=down").offers("Next turn")


@pytest.mark.parametrize(
    ("game", "settings", "dice"),
    [
        ("5e", {"edition": "2014", "cumulative": "yes", "cap": "9"}, "9d6"),
        ("house", {"per": "1d8", "free": "10", "dc": "12"}, "3d8"),
    ],
)
def test_a_campaign_remembers_its_rule_and_writes_it_into_links(game, settings, dice):
    pairs = [f"{name}={text}" for name, text in settings.items()]
    saved = App()
    saved.add(f"{game}/character?max_hp=9")
    saved.open(f"#/{game}/fall?height=10&{'&'.join(pairs)}").tap("Make them the table's")
    app = App(f"#/{game}/fall", saved.browser.storage).type("height", "40").shows(f"dice={dice}")
    link = app.shared_link()
    assert set(pairs) <= set(link.partition("?")[2].split("&"))
    App(link).shows(f"dice={dice}")
    app.open(f"#/{game}/fall?height=50").shows("dice=5d6").sees("Not as your table has it")


def test_the_ready_made_hazards_are_those_of_the_tables_edition():
    app = App("#/5e/crush").tap("Options").type("edition", "2014")
    app.tap("Hazards", "Ready-made", "Collapsing roof")
    assert {"dice=4d10", "dc=15", "edition=2014"} <= set(app.link.partition("?")[2].split("&"))


def test_the_rules_tab_changes_the_rule_and_writes_it_out():
    app = App("#/house/tables").tap("Cumulative")
    app.sees("50 ft 15d6 60 ft 20d6 A fall deals 1d6 per full 10 ft, each step counting once more")
    app.tap("Fall").type("height", "30").shows("dice=6d6")


def test_a_step_of_the_rule_on_the_rules_tab_is_saved():
    app = App("#/house/rules").type("dc", 10).leave("dc").tap("Raise: DC added each step")
    assert "Check 13 for half" in app.reloaded().open("#/house/fall").type("height", 30).text


def test_someone_stable_or_down_is_one_tap_from_healing():
    stable = party("5e", "name=Ada&hp=0").tap("Treat Ada", "Stabilise").shows("state=stable")
    for app in (stable.reloaded(), party("house", "name=Ada&hp=0").shows("state=down")):
        heal(app, 3).shows("hp=3; state=up")


def test_a_typed_death_save_is_used_once_wherever_it_is_taken():
    app = party("5e", "name=Ada&hp=0")
    box = f"turn.{app.members[0].id}"
    app = app.type(box, 1).reloaded().tap("Treat Ada", "Death save").shows("failures=2")
    assert app.tap("Next turn").value(box) == ""
    heal(app.type(box, 1), 5).tap("Undo")
    assert app.value(box) == ""


def test_nobody_rages_at_0_hit_points():
    App("#/5e/fall?height=60&max_hp=20&hp=0&rage=yes&roll=30").shows("damage=30; state=dead")


@pytest.mark.parametrize("game", ["5e", "pf2e"])
def test_a_foe_starts_as_a_monster_unless_it_changes_sides(game):
    app = App(f"#/{game}/party").tap("+ Add: foes").sees("A monster: it dies")
    app.type("max_hp", 7).type("hp", 0).tap("Save and add another").sees("A monster: it dies")
    app.type("side", "party").type("max_hp", 7).type("hp", 0).tap("Save")
    assert app.shows("state=dead").results["2.state"] != "dead"


def test_a_pathfinder_character_corrected_to_0_is_dying():
    corrected(party("pf2e", "name=Ada&wounded=1"), "hp=0").shows("state=dying; dying=2")


def test_a_change_to_hit_points_is_not_taken_for_their_number():
    assert "not a change" in App("#/5e/fall?max_hp=20&hp=+3").refused["hp"]
