"""The real forms of every event, in the real Pyodide, on a phone."""

import re

from playwright.sync_api import expect


def test_ath_fall(visit):
    player = visit().type(height="12 m").sees("12 m = 40 ft").shows("difficulty=14; seconds=3")
    player.tap("Large", "Brittle").type(ath=9).shows("rating=29/32/35/38; damage=32")
    player.unfold("The GM's modifiers").tap("Lower: To the damage").shows("damage=31")
    player.unfold("Body by creature").tap("Ant folk").shows("rating=4/6/7/9")
    expect(player.page.get_by_role("checkbox", name="Large")).not_to_be_checked()
    player.has_in_view("damage")


def test_ath_collision(visit):
    player = (
        visit("#/ath/collision").tap("55 mph", "Bus").shows("difficulty=23; rating=18/21/24/27")
    )
    player.unfold("Last-second").type(awa=7, sth=10).tap("Lights on").shows("rating=12/15/18/21")
    player.type(ath="d4").tap("Roll").shows("damage=21")


def test_ath_crash(visit):
    player = visit("#/ath/crash").type(speed=50, other_speed=20, other_size="gigantic")
    player.tap("From behind").shows("rating=18/21/24/27; other_rating=6/9/12/15").sees("our ruling")
    player.tap("+ Occupant").type(protection=8, number=1).shows("damage=10")


def test_lurasko_fall(visit):
    player = visit("#/lurasko/fall").tap("Medium", "+ Rider")
    player.type(wgt=20, con=8, dex=9, rider_wgt="170 lb", rider_con=5, die=3, dex_roll=9)
    player.shows("damage=108; degrees=3; rider_damage=29").tap("Able to act").shows("damage=124")
    expect(player.field("dex_roll")).to_be_hidden()


def test_lurasko_vehicle(visit):
    player = visit("#/lurasko/vehicle").tap("Long", "Autocart").type(die=2, overturn_die=1)
    player.shows("damage=60; degrees=6; overturned=yes")  # (2 + 8) × 12 − 60


def test_nyra_fall(visit):
    player = visit("#/nyra/fall").tap("20 ft").type(con=6, str=5).shows("p_death=239/3600")
    player.type(roll="9 5", locations="33").shows("left_arm=28 restorable")
    player.tap("Hit once").shows("left_arm=14 serious")
    player.tap("100 ft").sees("Cleared: 2d10 became 10d10").shows("damage=")
    player.tap("How far can I fall?").sees("55.6%")


def test_nyra_crush(visit):
    player = visit("#/nyra/crush").type(weight="80 lbs", con=6, str=5, str_roll=6, roll=12)
    player.shows("head=12 serious; pinned=yes").tap("A creature").sees("cannot crush")


def test_nyra_strike(visit):
    player = visit("#/nyra/strike").type(dice="3D6", flat=2, con=6, str=5, armor=-4, roll=9)
    player.tap("Cleaving", "Left arm", "Critical hit").shows("left_arm=16 serious; bleed=1")


def test_a_ruling_is_marked_explained_and_changed_from_the_working(visit):
    player = visit("#/ath/fall?height=5").tap("Working", "ruling ath.first_row").sees("Our ruling")
    player.page.get_by_role("dialog").get_by_role("button", name="13, as the pattern").click()
    player.tap("Close").shows("rating=4/7/10/13").tap("Save for the table")
    player.tap("Rulings")
    expect(player.page.get_by_role("radio", name="13, as the pattern")).to_be_checked()


def test_a_refusal_is_tied_to_its_field_and_unfolded(visit):
    player = visit("#/ath/fall?height=40&ath=9&surface=spikes").shows("rating=")
    expect(player.field("surface")).to_have_attribute("aria-invalid", "true")
    expect(player.field("surface")).to_have_accessible_description(re.compile("whole number"))
    player.type(surface=1).shows("damage=15")
    expect(player.page.locator("[aria-invalid]")).to_have_count(0)


def test_typing_keeps_the_caret_and_adds_no_history(visit):
    player = visit("#/ath/fall?height=10").go("#/nyra/fall?con=6&str=5")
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


def test_the_keyboard_keeps_its_place_when_buttons_are_redrawn(visit):
    page = visit("#/ath/fall?height=40").page
    page.get_by_role("button", name="Working").press("Enter")
    expect(page.get_by_role("button", name="Working", expanded=True)).to_be_focused()


def test_a_roll_survives_a_reload_and_the_app_reopens_on_its_event(visit):
    player = visit("#/nyra/fall?height=3000").tap("Roll")
    damage = player.value("damage")
    player.reload().shows(f"damage={damage}")
    expect(visit().page).to_have_title(re.compile("Fall · Nyra"))


def test_the_largest_inputs_are_answered(visit):
    player = visit("#/nyra/fall?height=1000000&con=6&str=5").tap("Roll").shows("most=1000000")
    player.sees("Exact odds stop").go("#/nyra/strike?dice=1000d1000&con=6&str=5").shows(
        "p_death=1/3"
    )


def test_sharing_and_copying(visit, context, host):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    context.add_init_script(
        "delete Navigator.prototype.serviceWorker"
    )  # It would fetch everything.
    player = visit("#/ath/fall?height=40&ath=9").tap("Copy").sees("Copied.")
    assert "damage 14" in player.page.evaluate("navigator.clipboard.readText()")
    player.tap("Share")
    expect(player.page.get_by_role("textbox", name="Text to share")).to_have_value(player.page.url)
    assert not any(name.endswith("qr.bundle") for name in host.requested)
    player.tap("QR code")
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
