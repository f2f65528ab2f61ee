"""The ladder, the what-ifs and the panels, on a phone."""

import pytest
from playwright.sync_api import expect

from e2e.player import DESKTOP, UNCOVERED
from e2e.tables import party_of_four


def uncovered(player, selector):
    return [each.evaluate(UNCOVERED) for each in player.page.locator(selector).all()]


@pytest.mark.parametrize(
    ("link", "openers"),
    [
        ("ath/fall?height=30", ["onto ground", "More about them"]),
        ("ath/collision?speed=30&ath_dice=2d6", ["Options", "The maths"]),
        ("nyra/fall?height=30&con=6&str=5", ["More about them", "The maths"]),
        ("5e/fall?height=80&max_hp=24", ["onto ground", "Options"]),
    ],
)
def test_the_answer_stays_in_view_above_a_panel_and_closing_it_moves_nothing(visit, link, openers):
    player = visit(f"#/{link}")
    for opener in openers:
        player.control(opener).hover()
        before = player.page.locator("#links").bounding_box()
        player.tap(opener)
        seen = uncovered(
            player, "[data-answer], .stage-bands dd, .stage-chances > :not([hidden]) b"
        )
        assert len(seen) > 2 and all(seen), opener
        player.page.go_back()
        expect(player.page.locator(".fold-panel")).to_have_count(0)
        assert player.page.locator("#links").bounding_box() == before


@pytest.mark.parametrize(
    "link",
    [
        "5e/fall?height=30",
        "pf2e/fall?height=30",
        "nyra/fall?height=30",
        "nyra/crush?weight=300",
        "lurasko/fall?altitude=short",
        "ath/collision?speed=30",
    ],
)
def test_the_what_ifs_are_in_view_above_one_line_of_links(visit, link):
    player = visit(f"#/{link}")
    seen = uncovered(player, "#what-ifs button:not([hidden])")
    assert len(seen) > 1 and all(seen)
    for each in ("#what-ifs", "#links"):
        assert player.page.locator(each).bounding_box()["height"] == 44


def test_a_gm_picks_a_cliff_from_the_ladder(visit):
    player = party_of_four(visit(), "5e").tap("How far?")
    table = player.page.get_by_role("table")
    expect(table.get_by_role("columnheader")).to_have_count(5)
    assert all(uncovered(player, "[data-ladder] td"))
    player.tap_on(table.get_by_role("rowheader").get_by_role("button", name="50 ft"))
    expect(player.field("height")).to_have_value("50")
    player.page.set_viewport_size(DESKTOP)
    player.tap("Close How far")
    expect(player.page.locator("#on-stage [data-ladder]")).to_be_visible()
    player.tick("Party").open_row("Wren")
    expect(player.page.locator(".plot")).to_have_count(1)


def test_the_header_leads_to_every_game_in_view(visit):
    player = party_of_four(visit(), "5e")
    player.tap_on(player.page.locator(".switcher"))
    assert uncovered(player, "#games .card") == [True] * 6


def test_a_ladder_for_seven_fits_across_a_phone(visit):
    player = visit().add(*(f"nyra/character?name=Maximilian+{n}&con=6&str=5" for n in range(7)))
    ladder = player.go("#/nyra/fall").tap("How far?").page.locator("#ladder .wide-table")
    assert ladder.evaluate("(table) => table.scrollWidth <= table.clientWidth")
