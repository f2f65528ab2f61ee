"""What the games say in a row and in the bar, and which boxes they offer."""

import pytest

from tests.driver import App

# CON 6 and STR 5: the head's bands end at 6, 12 and 15, a limb's at 11, 22 and 25.
# A limb is lost past 25 + 3.
BRANN = "nyra/character?name=Brann&con=6&str=5"
BAR_LINE = 24


def party(sheet):
    app = App()
    app.add(sheet)
    return app.open(f"#/{sheet.partition('/')[0]}/party")


def hurt(app, amount, where, do="Hurt"):
    return app.open_row("Brann").type("amount", amount).type("care.location", where).tap(do)


def call(link):
    return App(link).session.screen.answer.scene.instruction


def test_a_wound_that_does_not_bleed_names_its_band():
    assert hurt(party(BRANN), 5, "head").rows == ["Brann Head 5, slight"]
    stopped = hurt(party(BRANN), 9, "head").tap("Stop the bleeding")
    assert stopped.rows == ["Brann Head 9/15, serious"]


def test_a_lost_limb_is_named_once_and_through_every_turn():
    app = hurt(party(BRANN), 24, "left_leg")
    assert "Brann mangles left leg" in app.tap("Next turn").rows[0]
    assert app.tap("Next turn").rows[0].startswith("Brann loses left leg")
    for row in (app.tap("Next turn").rows[0], app.reloaded().rows[0]):
        assert row.endswith("/25, lost") and row.count("leg") == 1


def test_a_turn_tells_of_a_lost_limb_that_is_not_the_worst_wound():
    app = hurt(hurt(party(BRANN), 40, "left_leg"), 7, "head")
    assert "Left leg lost" in app.tap("Next turn").rows[0]


def test_a_limb_that_is_mangled_and_going_is_named_once():
    # 27 and 3 a turn passes 28 in one turn.
    app = hurt(hurt(party(BRANN), 27, "right_arm"), 7, "head")
    assert app.rows[0].endswith("Right arm mangled, lost in 1 turn")


def test_healing_one_wound_says_its_amount_once():
    app = hurt(hurt(party(BRANN), 5, "head"), 5, "head", "Heal")
    assert app.campaign.done[-1].entry.parts[0].sentence == "Brann heals 5 on head: Unhurt"


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("#/nyra/crush?weight=5000&con=1&str=1", "100% die on impact"),
        ("#/5e/fall?height=200&max_hp=5", "100% die at once"),
    ],
)
def test_certain_death_is_the_only_chance_shown(link, said):
    app = App(link).shows("p_death=1; p_death_untreated=1").sees(said)
    assert not any(each in app.text for each in ("medic", "mangle", "unaided", "drop to 0 HP"))


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        ("lurasko/fall?altitude=short", "Roll d2, and d20 on DEX"),
        ("lurasko/fall?altitude=short&dex=15&dex_roll=20", "Roll d2"),
        ("lurasko/fall?altitude=short&able=no", "Roll d2"),
        ("lurasko/fall?altitude=short&dex=15&die=1", "Roll d20 on DEX"),
        ("lurasko/fall?altitude=short&dex_roll=20&2.dex=9", "Roll d2, and d20 on DEX"),
        ("lurasko/vehicle?altitude=medium&die=3", "Roll d2 to overturn"),
        ("lurasko/vehicle?altitude=medium&overturn_die=1", "Roll d6"),
        ("nyra/fall?height=40&climbable=yes", "Grab on, or take 4d10"),
        ("nyra/fall?height=40&climbable=yes&grab_roll=10", "4d10 to two places"),
    ],
)
def test_a_call_asks_only_for_the_blank_dice(link, asked):
    assert call(f"#/{link}") == asked


@pytest.mark.parametrize(
    "link",
    [
        "5e/fall?height=60",
        "5e/fall?height=60&spikes=2d10",
        "5e/fall?height=60&spikes=2d10&dc=13",
        "pf2e/fall?height=60&edge_dc=15",
        "house/fall?height=60&dc=13",
        "nyra/fall?height=60&climbable=yes",
        "lurasko/vehicle?altitude=medium",
        "ath/crash?speed=40",
    ],
)
def test_a_call_fits_one_line_of_the_bar(link):
    assert 0 < len(call(f"#/{link}")) <= BAR_LINE


def test_a_hazard_card_says_in_full_what_the_bar_shortens():
    app = App("#/5e/fall?title=Pit&height=60&dc=13&spikes=2d10&max_hp=30")
    app.sees("Fall of 60 ft: 6d6; 2d10 from spikes; DEX save DC 13 to avoid it.")
    assert call(app.link) == "6d6 + 2d10, DEX DC 13"


@pytest.mark.parametrize(
    ("link", "undoing", "boxes"),
    [
        ("nyra/crush?weight=120&con=6&str=9&str_roll=2", ("str_roll", 10), ["roll"]),
        (
            "nyra/fall?height=40&climbable=yes&climbing=8&grab_roll=1",
            ("grab_roll", 10),
            ["roll", "locations"],
        ),
        ("ath/collision?speed=45&braking=5&ath_dice=2d6", ("braking", 1), ["ath", "ath_roll"]),
    ],
)
def test_dice_that_cannot_change_the_result_are_not_offered(link, undoing, boxes):
    app = App(f"#/{link}").shows("damage=0")
    assert not any(map(app.input, boxes))
    assert all(map(app.type(*undoing).input, boxes))


def test_light_is_asked_once_the_driver_has_rolled():
    app = App("#/ath/collision?speed=40").tap("Options")
    assert not app.input("light") and "Sustained braking" not in app.text
    assert app.type("awa", 12).input("light")


def test_an_ath_row_leads_with_the_total():
    app = App("#/ath/collision?speed=40&ath_dice=2d6%2B3&ath_roll=9")
    assert app.verdicts[0].startswith("Someone takes 11 damage ATH 12 (9+3), missed by 5")


@pytest.mark.parametrize(
    ("sheet", "event"),
    [
        ("ath/character?name=Ann&damage_before=12", "#/ath/crash?speed=40"),
        (
            "lurasko/character?name=Ann&wgt=6&con=5&damage_before=12",
            "#/lurasko/fall?altitude=short",
        ),
    ],
)
def test_earlier_damage_is_not_taken_for_this_blow(sheet, event):
    assert "12 damage so far" in party(sheet).open(event).rows[0]


def test_the_pick_of_a_crash_ends_on_apply():
    app = party("ath/character?name=Ann").open("#/ath/crash?speed=40").type("pick", 2)
    app.tick("Ann").tap("Apply").type("speed", 50).sees("How bad is it?")
    assert not app.offers("Apply")


def test_the_pick_of_a_crash_is_no_part_of_a_hazard():
    app = App("#/ath/crash?title=Truck&speed=40&pick=2").tap("Save").tap("Save")
    assert app.campaign.hazards[0].texts == {"title": "Truck", "speed": "40"}


@pytest.mark.parametrize(
    ("link", "die"),
    [
        ("5e/fall?height=600&dc=10&max_hp=9", "save_roll"),
        ("pf2e/fall?height=600&edge_dc=10&max_hp=9", "edge_roll"),
    ],
)
def test_someone_who_never_falls_is_not_told_how_long_it_takes(link, die):
    app = App(f"#/{link}").sees("2 rounds").type(die, 19)
    assert "2 rounds" not in app.text and not app.texts_of("figure")[1:]
    app.type(die, 2).sees("2 rounds")


@pytest.mark.parametrize("max_hp", [90, 20])
def test_concentration_is_said_once(max_hp):
    app = App(f"#/5e/fall?height=60&roll=30&max_hp={max_hp}&concentrating=yes").tap("Apply")
    assert app.stage.count("Concentrat") == 1


def test_a_strike_first_asks_for_its_weapon():
    assert App("#/nyra/strike").news == "Which weapon?"


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("5e/crush?dice=4d10 (22)&roll=30", "damage=30"),
        ("5e/crush?dice=2d6%2B3 (10) bludgeoning&roll=12", "damage=15"),
        ("pf2e/crush?taken=10%2B10&save_roll=10", "damage=10"),
        ("pf2e/fall?height=40&resistance=physical 5", "damage=15"),
        ("pf2e/fall?height=40&weakness=all damage 5", "damage=25"),
    ],
)
def test_a_stat_block_is_read_as_it_is_written(link, shown):
    App(f"#/{link}").shows(shown)


@pytest.mark.parametrize(
    ("route", "name", "text", "why"),
    [
        ("5e/crush", "dice", "4d10 (30)", "30 is not the average of 4d10"),
        ("house/fall", "cap", "20d6", "a number of times"),
        ("house/fall", "per", "1d6 per 10 ft", "Length of a step"),
        ("house/fall", "per", "1d6/10'", "Length of a step"),
        ("5e/fall", "height", "three levels", "no set length"),
        ("5e/fall", "height", "three squares", "Type it like 40"),
        ("5e/fall", "max_hp", "-3/52", "stop at 0"),
        ("5e/fall", "max_hp", "DC 15", "another stat"),
        ("5e/fall", "temp_hp", "level 7", "another stat"),
    ],
)
def test_a_refusal_names_its_cause(route, name, text, why):
    link = f"#/{route}?{name}={text}"
    assert why in App(link).refused[name]


@pytest.mark.parametrize("text", ["abc", "45/52"])
def test_a_refused_amount_says_all_that_it_takes(text):
    app = party(BRANN).open_row("Brann").type("amount", text)
    assert "a number, a sum or dice" in app.refused["amount"]
