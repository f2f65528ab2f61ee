"""Back, Forward and a reload show what was there."""

import re

from playwright.sync_api import expect

from tests.examples import BODY


def members(player):
    return player.page.locator("#members .verdict b")


def test_back_and_forward_across_two_campaigns_show_each_ones_party(visit):
    player = visit().add(f"nyra/character?name=Brann&{BODY}")
    page = player.to_party().page  # A link to the very same address wipes the entry's state.
    first = page.evaluate("navigation.currentEntry.index")
    player.go("#/campaigns").tap("New campaign").type(name="Tuesday").choose(
        game="Nyra: The Dark Age"
    )
    player.tap("Create").add(f"nyra/character?name=Okke&{BODY}")
    between = page.evaluate("navigation.currentEntry.index") - first
    address = page.url

    # The two entries have one address, so a jump between them fires no `hashchange`.
    for jump, name in ((-between, "Brann"), (between, "Okke")):
        page.evaluate("jump => history.go(jump)", jump)
        expect(members(player)).to_have_text([name])
        assert page.url == address
    for step, name in ((page.go_back, "Brann"), (page.go_forward, "Okke")):
        for _ in range(between):
            step()
            player.settled()
        expect(members(player)).to_have_text([name])
        expect(members(player.reload())).to_have_text([name])


def test_the_last_keystroke_before_back_is_there_after_forward(visit):
    player = visit("#/nyra/crush").tap("Fall", "20 ft")
    player.field("height").evaluate(
        """(box) => {
          box.value = 50;
          box.dispatchEvent(new Event("input", {bubbles: true}));
          history.back();
        }"""
    )
    expect(player.field("weight")).to_be_visible()
    player.page.go_forward()
    player.shows("dice=5d10")


def test_back_from_the_first_game_picked_is_the_front_door(visit):
    player = visit().tap("Nyra", "20 ft")
    player.page.go_back()
    expect(player.page.get_by_role("heading", name="Hard Landing")).to_be_visible()
    player.page.go_forward()
    player.shows("dice=2d10")


def test_the_tabs_own_address_follows_the_table_and_a_pasted_one_keeps_its_settings(visit):
    player = visit("#/house/rules").type(per="1d8").tap("Fall", "20 ft").shows("dice=2d8")
    page = player.page
    expect(page).to_have_url(re.compile("per=1d8"))
    link = "#" + page.url.partition("#")[2]
    player.tap("Rules").type(per="1d4").page.keyboard.press("Enter")
    page.go_back()
    player.shows("dice=2d4").reload().shows("dice=2d4")
    expect(page.get_by_text("Not as your table has it")).to_have_count(0)

    player.go(link).shows("dice=2d8").has_in_view("Not as your table has it")
    player.reload().shows("dice=2d8").has_in_view("Not as your table has it")
    visit(link).shows("dice=2d8").tap("Use the table's").shows("dice=2d4")
