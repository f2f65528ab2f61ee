"""In a wiki's frame, on another site."""

import json

import pytest
from playwright.sync_api import expect

from e2e.chromium import launch_options
from e2e.player import DESKTOP, UNCOVERED, Player
from e2e.wiki import wiki

FALL = "#/nyra/fall?height=20&con=6&str=5&con_mod=3&ruling.nyra.same_location=once"
STORAGE_DENIED = "() => { try { return !localStorage } catch { return true } }"


def in_frame(context, watch, address):
    watch.addresses.append(address)
    page = context.new_page()
    page.set_viewport_size(DESKTOP)
    page.goto(address)
    return page, Player(page.frames[1]).ready()


def play(page, player):
    assert player.page.evaluate(STORAGE_DENIED)
    entries = page.evaluate("history.length")
    player.type(roll=14, locations="3,3").shows("left_arm=14 serious").has_in_view(
        "bleeds 1 a turn"
    )
    expect(player.page.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport(ratio=1)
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
        page, player = in_frame(watch(context), watch, address)
        expect(player.page.locator("html")).to_have_css("color-scheme", "dark")
        play(page, player)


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


@pytest.mark.parametrize(
    ("link", "stats", "in_view"),
    [
        (
            "nyra/fall?height=40&climbable=yes",
            {"con": 6, "str": 5},
            ("4d10 to two places", "die on impact", "without a medic"),
        ),
        ("5e/fall?height=30&spikes=2d10", {"max_hp": 20}, ("spikes", "die at once", "die unaided")),
        ("5e/crush?dice=4d10&dc=15", {"max_hp": 20}, ("DC 15", "die at once", "die unaided")),
        ("house/fall?height=30&dc=12", {"max_hp": 15, "check": "d20"}, ("check 12", "go down")),
        ("pf2e/fall?height=40&edge_dc=15", {"max_hp": 15}, ("DC 15", "die at once", "die unaided")),
    ],
)
def test_a_hazards_card_fits_400_px(context, host, watch, same_dice, link, stats, in_view):
    source = f"{host.address}#/{link}&title=The Widow's Stair&note={'Damp. ' * 60}&embed=yes"
    with wiki(
        f'<iframe sandbox="allow-scripts" width=360 height=400 src="{source}"></iframe>'
    ) as address:
        _, player = in_frame(context, watch, address)
        player.type(**stats).has_in_view("The Widow's Stair", *in_view)
        assert all(player.field(name).evaluate(UNCOVERED) for name in stats)
        assert player.tap("Roll").page.locator(".row b").first.evaluate(UNCOVERED)
        assert player.control("Roll again").evaluate(UNCOVERED)
        player.tap("Open in Hard Landing").sees("cannot open a tab")
        assert "Widow" in player.page.get_by_role("textbox", name="Text").input_value()
    watch.problems[:] = [each for each in watch.problems if "allow-popups" not in each]


def test_a_card_opens_its_hazard_in_a_tab(context, host, watch):
    with wiki(f'<iframe src="{host.address}{FALL}&title=Pit&embed=yes"></iframe>') as address:
        page, player = in_frame(context, watch, address)
        with page.expect_popup() as opened:
            player.tap("Open in Hard Landing")
        Player(opened.value).ready().sees("Save it").shows("dice=2d10")


def test_share_uses_the_share_sheet_where_there_is_one(context, visit):
    context.add_init_script("navigator.share = async (what) => { window.shared = what }")
    player = visit("#/nyra/fall?height=40&title=Pit").tap("Share", "Share…")
    assert player.page.evaluate("shared.url").endswith("#/nyra/fall?height=40&title=Pit")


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
