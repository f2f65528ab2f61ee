"""In a wiki's frame, on another site."""

import json

import pytest
from playwright.sync_api import expect

from e2e.chromium import launch_options
from e2e.player import DESKTOP, Player
from e2e.wiki import wiki

FALL = "#/nyra/fall?height=20&con=6&str=5&con_mod=3&ruling.nyra.same_location=once"
STORAGE_DENIED = "() => { try { return !localStorage } catch { return true } }"


def on_wiki(context, watch, address):
    watch.addresses.append(address)
    page = context.new_page()
    page.set_viewport_size(DESKTOP)
    page.goto(address)
    return page, Player(page.frames[1])


def in_frame(context, watch, address):
    page, player = on_wiki(context, watch, address)
    return page, player.ready()


def play(page, player):
    assert player.page.evaluate(STORAGE_DENIED)
    entries = page.evaluate("history.length")
    player.type(roll=14, locations="3,3").shows("left_arm=14 serious").has_in_view(
        "bleeds 1 a turn"
    )
    expect(player.control("Roll")).to_be_in_viewport(ratio=1)
    expect(player.page.get_by_role("button", name="Apply")).to_have_count(0)
    assert "embed" not in player.page.get_by_role(
        "link", name="Open in Hard Landing"
    ).get_attribute("href")
    assert page.evaluate("history.length") == entries


def test_the_shared_snippet_works_with_third_party_storage_blocked(
    playwright, visit, watch, tmp_path
):
    sharing = visit(FALL).tap("Share", "Embed", "Dark")
    snippet = sharing.page.get_by_role("textbox", name="Text to share").input_value()
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(
        json.dumps({"profile": {"cookie_controls_mode": 1}})
    )
    with (
        wiki(snippet) as address,
        playwright.chromium.launch_persistent_context(
            tmp_path, **launch_options(playwright)
        ) as context,
    ):
        page, player = on_wiki(watch(context), watch, address)
        expect(player.page.locator("html")).to_have_css("color-scheme", "dark")
        player.sees("2d10 to two places").page.get_by_role("heading").click()
        play(page, player.ready())


@pytest.mark.parametrize("width", [340, 700])
def test_an_embed_works_in_a_bare_sandbox(context, host, watch, width):
    source = f"{host.address}{FALL}&embed=yes"
    with wiki(
        f'<iframe sandbox="allow-scripts" width={width} height=400 src="{source}"></iframe>'
    ) as address:
        page, player = in_frame(context, watch, address)
        play(page, player)
        player.tap("Copy").sees("clipboard is blocked")
        assert "14 to left arm" in player.page.get_by_role("textbox", name="Text").input_value()


def test_a_card_opens_its_hazard_in_a_tab(context, host, watch):
    with wiki(f'<iframe src="{host.address}{FALL}&title=Pit&embed=yes"></iframe>') as address:
        page, player = in_frame(context, watch, address)
        with page.expect_popup() as opened:
            player.tap("Open in Hard Landing")
        Player(opened.value).ready().sees("Pit").shows("dice=2d10")


def test_share_uses_the_share_sheet_where_there_is_one(context, visit):
    context.add_init_script("navigator.canShare = () => true")
    context.add_init_script("navigator.share = async (what) => { window.shared = what }")
    player = visit("#/nyra/fall?height=40&title=Pit").tap("Share", "Share…")
    assert "&title=Pit&height=40" in player.page.evaluate("shared.url")


def test_share_is_not_offered_in_a_frame_that_may_not_share(context, visit):
    context.add_init_script("navigator.canShare = () => false; navigator.share = async () => {}")
    player = visit("#/nyra/fall?height=40&title=Pit").tap("Share")
    expect(player.control("Copy")).to_be_visible()
    expect(player.page.get_by_role("button", name="Share…")).to_have_count(0)


def test_the_full_app_in_a_sandbox_works_from_memory_and_pushes_no_history(context, host, watch):
    frame = (
        f'<iframe sandbox="allow-scripts" width=370 height=800 src="{host.address}{FALL}"></iframe>'
    )
    with wiki(frame) as address:
        page, player = in_frame(context, watch, address)
        entries = page.evaluate("history.length")
        player.type(roll=14, locations="3,4").tap("Apply").to_party().tap("Next turn")
        player.shows("left_arm=15 serious").sees("Not saving")
        assert page.evaluate("history.length") == entries
