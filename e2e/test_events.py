"""The real forms of every event, in the real Pyodide, on a phone."""

import re

from playwright.sync_api import expect


def test_ath_fall(visit):
    player = (
        visit()
        .tap("ATH rules")
        .type(height="12 m")
        .sees("12 m = 40 ft")
        .shows("difficulty=14; seconds=3")
    )
    player.choose(body="Large, as a giant").tap("More about them", "Brittle, as tree folk")
    player.type(ath=9).shows("rating=29/32/35/38; damage=32").double_tap(
        "Lower: To the damage"
    ).shows("damage=30")
    player.tap("Body by creature", "Ant folk").shows("rating=3/5/6/8").has_in_view("Takes 5 damage")
    expect(player.control("Large, as a giant")).not_to_be_checked()


def test_ath_collision_and_crash(visit):
    player = (
        visit("#/ath/collision")
        .tap("55 mph")
        .choose(size="Bus +8")
        .shows("difficulty=23; rating=18/21/24/27")
    )
    player.tap("Options").type(awa=7, sth=10).tap("Lights on").shows("rating=12/15/18/21")
    player.type(ath="d4").tap("Roll").shows("damage=21")
    player.tap("Crash").type(speed=50, other_speed=20).choose(other_size="18-wheeler +12")
    player.tap("From behind")
    player.shows("rating=18/21/24/27; other_rating=6/9/12/15").sees("our ruling")
    player.tap("+ Occupant").type(protection=8).choose(pick="Lightest").shows("damage=10")


def test_lurasko_fall_and_vehicle(visit):
    player = visit("#/lurasko/fall").tap("Medium").type(wgt=20, con=8, dex=9).tap("+ Rider")
    player.type(rider_weight=170, rider_con=5, die=3, dex_roll=9)
    player.shows("damage=108; degrees=3; rider_damage=29").open_row("Carrier")
    player.tap("Able to act").shows("damage=124")
    expect(player.field("dex_roll")).to_be_hidden()
    player.tap("Vehicle", "Long", "Autocart").type(die=2, overturn_die=1)
    player.shows("damage=60; degrees=6; overturned=yes")  # (2 + 8) × 12 − 60


def test_nyra_fall_crush_and_strike(visit):
    player = visit("#/nyra/fall").tap("20 ft").type(con=6, str=5).shows("p_death=239/3600")
    player.type(roll="9 5", locations="3", **{"locations:2": "3"}).shows("left_arm=28 restorable")
    player.tap("Our ruling: hit twice", "Hit once", "Close").shows("left_arm=14 serious")
    player.tap("100 ft").sees("2d10 became 10d10").shows("damage=").tap("How far?").sees(
        "will die outright"
    )
    player.tap("Close How far")
    player.tap("Crush").type(weight="80 lbs", str_roll=6, roll=12).shows(
        "head=12 serious; pinned=yes"
    )
    player.tap("Options", "A creature").sees("cannot crush")
    player.tap("Strike", "Options").type(dice="3D6", flat=2, armor="0/0/-4/0", roll=9)
    player.choose(type="Cleaving")
    player.choose(location="Left arm").tap("Critical").shows("left_arm=16 serious; bleed=1")


def test_a_ruling_is_marked_explained_and_saved_from_the_working(visit):
    player = (
        visit("#/ath/fall?height=5")
        .tap("The maths", "Ruling: The first row's 14")
        .sees("Our ruling")
    )
    player.tap("13, as the pattern", "Close").shows("rating=4/7/10/13")
    expect(
        player.tap("Rules").sees("4/7/10/13").tap("Our rulings").control("13, as the pattern")
    ).to_be_checked()


def test_a_typed_setting_is_saved_when_it_is_left_and_never_by_halves(visit):
    player = visit("#/nyra/rulings")
    player.field("ruling.nyra.climbing").press_sequentially("25,150")
    player.tap("The rules").sees("50% at rank 10").tap("Our rulings").field(
        "ruling.nyra.climbing"
    ).fill("10,20")
    player.tap("The rules").reload().tap("The rules").sees("20% at rank 10")


def test_a_refusal_is_tied_to_its_field_and_unfolded(visit):
    player = visit("#/ath/fall?height=40&ath=9&surface=spikes").shows("rating=")
    expect(player.field("surface")).to_have_attribute("aria-invalid", "true")
    expect(player.field("surface")).to_have_accessible_description(re.compile("whole number"))
    expect(player.tap("No answer yet").field("surface")).to_be_focused()
    player.type(surface=1).shows("damage=15")
    expect(player.page.locator("[aria-invalid]")).to_have_count(0)


def test_typing_keeps_the_caret_and_adds_no_history(visit):
    player = visit("#/ath/fall?height=10").go("#/nyra/fall?con=6&str=5&oops=1")
    page, entries = player.page, player.page.evaluate("history.length")
    player.field("height").press_sequentially("20")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("34")
    expect(page).to_have_url(re.compile("height=2340"))
    assert page.evaluate("history.length") == entries
    page.go_back()
    player.shows("difficulty=8; dice=")
    page.go_forward()
    player.shows("dice=234d10")


def test_a_metric_table_types_a_number_and_then_a_unit_undisturbed(visit):
    player = visit("#/ath/settings").tap("Metric", "Fall")
    player.field("height").press_sequentially("12")
    player.shows("difficulty=14").page.keyboard.type(" ft")
    expect(player.shows("difficulty=8").field("height")).to_have_value("12 ft")


def test_the_keyboard_keeps_its_place_when_buttons_are_redrawn(visit):
    player = visit("#/nyra/fall?height=20&con=6&str=5")
    player.control("The maths").press("Enter")
    expect(player.control("The maths")).to_have_attribute("aria-expanded", "true")
    expect(player.page.get_by_role("group", name="The maths")).to_be_focused()
    player.page.keyboard.press("Escape")
    expect(player.control("The maths")).to_be_focused()
    player.control("Roll").press("Enter")
    expect(player.control("Roll again")).to_be_focused()


def test_enter_goes_on_to_the_next_die_and_saves_a_short_form(visit):
    player = visit("#/nyra/fall?height=20&con=6&str=5")
    player.field("roll").press_sequentially("14\n3\n4")
    player.shows("left_arm=14 serious; right_arm=14 serious").tap("Save")
    player.field("title").press_sequentially("Pit\n")
    player.sees("Saved Pit")


def test_a_rule_still_being_typed_survives_a_reload(visit):
    player = visit("#/house/rules")
    player.field("per").press_sequentially("2d8")
    player.reload().go("#/house/fall").tap("20 ft").shows("dice=4d8")


def test_the_dice_differ_from_load_to_load_unless_the_browsers_randomness_is_fixed(visit, request):
    def rolls():
        return {
            visit("#/nyra/fall?height=200").tap("Roll").page.locator(".faces").inner_text()
            for _ in range(2)
        }

    assert len(rolls()) == 2
    request.getfixturevalue("same_dice")
    assert len(rolls()) == 1


def test_a_roll_and_the_last_keystroke_survive_a_reload(visit):
    player = visit("#/nyra/fall?height=3000").tap("Roll")
    damage = player.value("damage")
    expect(player.type(con=6).reload().shows(f"damage={damage}").field("con")).to_have_value("6")
    expect(visit().page).to_have_title(re.compile("Fall · Nyra"))


def test_the_largest_inputs_are_answered(visit):
    player = visit("#/nyra/fall?height=1000000&con=6&str=5").tap("Roll").shows("most=1000000")
    player.tap("The maths").sees("Exact odds stop").go(
        "#/nyra/strike?dice=1000d1000&con=6&str=5"
    ).shows("p_death=1/3")


def test_sharing_and_copying(visit, context, host, no_worker):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    player = visit("#/ath/fall?height=40&ath=9")
    assert not any(name.endswith("qr.bundle") for name in host.requested)
    player.tap("Share", "Copy the result").sees("Copied.")
    assert "takes 14 damage" in player.page.evaluate("navigator.clipboard.readText()")
    shared = player.tap("Share").page.get_by_role("textbox", name="Text to share")
    expect(shared).to_have_value(re.compile("&height=40&ath=9&"))
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()


def test_a_dialog_closes_on_its_backdrop_but_not_on_a_click_or_a_drag_inside(visit):
    player = visit("#/ath/fall?height=40").tap("Share").pause()
    dialog, mouse = player.page.get_by_role("dialog"), player.page.mouse
    box = dialog.bounding_box()
    mouse.click(box["x"] + 6, box["y"] + box["height"] / 2)
    mouse.move(box["x"] + 60, box["y"] + 30)
    mouse.down()
    mouse.move(2, 2)
    mouse.up()
    expect(dialog).to_be_visible()
    mouse.click(380, 655)
    expect(dialog).to_be_hidden()
