"""The stage on a phone, a person's panel, and paper."""

import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES, load_game
from e2e.player import UNCOVERED, Player
from e2e.tables import fight, party_of_four
from hard_landing.build.runtime import NODE_MODULES
from tests.driver import App

pytestmark = pytest.mark.usefixtures("same_dice")


def test_a_stranger_sees_it_all_with_no_scrolling_and_the_stage_keeps_its_size(visit):
    player = visit()
    page = player.page
    needed = page.locator(".stage-picture, [data-answer], .stage input, .numbers [name], #roll")
    for game in GAMES:
        for event in load_game(game).events:
            size = player.go(f"#/{game}/{event.id}").page.locator(".stage").bounding_box()
            player.tap(event.shown[0].options[2].label)
            for roll in (False, True):
                if roll and page.locator("#roll").count():
                    player.tap(*(["Roll", "2d6"] if game == "ath" else []), "Roll")
                seen = [each.evaluate(UNCOVERED) for each in needed.all()]
                assert len(seen) > 1 and all(seen), (game, event.id)
                assert page.locator(".stage").bounding_box() == size, (game, event.id)
            player.tap("Options", "Clear")


def test_a_shared_link_shows_its_stage_before_python(context, host, no_worker):
    link = App("#/5e/fall?height=40&roll=15&adjust=half").shared_link() + "&fbclid=x"
    page, held = context.new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(host.address + link)
    player = Player(page).has_in_view("Fall of 40 ft: 4d6 ÷ 2")
    answer, picture = page.locator("[data-answer]"), page.locator(".stage-picture svg")
    before = answer.inner_text(), picture.inner_html(), page.locator(".stage").bounding_box()
    assert before[0] == "7 damage"
    held[0].continue_()
    player.ready()
    assert (answer.inner_text(), picture.inner_html()) == before[:2]
    assert page.locator(".stage").bounding_box() == pytest.approx(before[2], abs=8)


def test_embed_shows_the_card_itself(visit):
    page = visit("#/5e/fall?height=40&title=Pit").tap("Share", "Embed").page
    expect(page.frame_locator("dialog iframe").locator("[data-answer]")).to_have_text("4d6 damage")
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    check = "async () => (await axe.run({preload: false, iframes: false})).violations"
    assert page.evaluate(check) == []


def test_escape_and_back_close_a_panel_and_lose_nothing(visit):
    player = party_of_four(visit(), "5e").go("#/5e/hazards").go("#/5e/fall").tap("20 ft")
    page, panel = player.page, player.page.locator("[data-member] .row-body")
    player.open_row("Brann").tap("40 ft")
    page.go_back()
    expect(panel).to_have_count(0)
    expect(player.shows("dice=4d6").page).to_have_url(re.compile("height=40"))
    player.open_row("Tarek").field("amount").press("Escape")
    expect(panel).to_have_count(0)
    expect(player.row("Tarek").locator("button.who")).to_be_focused()
    page.go_back()
    expect(page).to_have_url(re.compile("hazards"))


def test_enter_saves_the_member_editor(visit):
    player = visit("#/party/5e/character").type(name="Ada", max_hp=9)
    player.field("max_hp").press("Enter")
    player.open_row("Ada").control("Edit Ada").press("Enter")
    player.field("max_hp").press("Enter")
    expect(player.row("Ada").locator("button.who")).to_be_focused()


INKS = """() => [...new Set([...document.querySelectorAll('body *')]
  .filter((each) => each.checkVisibility() && [...each.childNodes].some((n) => n.data?.trim()))
  .map((each) => getComputedStyle(each).color))]"""


def test_paper_is_black_on_white_with_no_controls(visit):
    player = party_of_four(visit(), "5e").save("#/5e/fall?height=20", "Pit")
    page = player.go("#/5e/hazards").tap("Edit Pit").type(secret="A lever").tap("Save").page
    page.emulate_media(media="print", color_scheme="dark")
    for route, said in (("rules", "Pits, 2024"), ("hazards", "The GM's sheet"), ("party", "20 HP")):
        player.go(f"#/5e/{route}").sees(said)
        assert page.evaluate(INKS) == ["rgb(0, 0, 0)"]
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
        controls = page.locator("nav, input, select, button:not(.who, .mark)")
        expect(controls.filter(visible=True)).to_have_count(0)


SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll("main *")]
  .filter((each) => each.checkVisibility() && [...each.childNodes].some((n) => n.data?.trim()))
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def test_paper_is_readable_and_has_nothing_of_the_screen(visit):
    player = fight(visit()).to_party().tap("Heal all")
    player.page.emulate_media(media="print")
    player.sees("The GM's sheet")
    expect(player.page.locator("input, .for-all, .status").filter(visible=True)).to_have_count(0)
    assert player.go("#/nyra/rules").page.evaluate(SMALLEST_TYPE) >= 12  # Which is 9 pt.


def test_a_picked_chip_differs_from_the_others_in_forced_colours(visit):
    player = visit("#/5e/fall?height=30")
    player.page.emulate_media(forced_colors="active")
    fill = "chip => getComputedStyle(chip).backgroundColor"
    assert player.control("30 ft").evaluate(fill) != player.control("40 ft").evaluate(fill)


def test_a_dialog_ends_above_an_iphones_keyboard(visit):
    player = visit("#/5e/fall?height=30").tap("Save")
    player.page.evaluate("document.documentElement.style.setProperty('--keyboard', '300px')")
    box = player.control("Save").bounding_box()
    assert box["y"] + box["height"] <= 664 - 300


def test_a_dialog_opens_at_its_top_wherever_the_last_one_was_left(visit):
    player = party_of_four(visit(), "5e").tick("Party").tap("100 ft", "Roll", "Apply", "Next turn")
    player.page.set_viewport_size({"width": 390, "height": 400})
    dialog = player.tap("Correct this").page.locator("dialog")
    assert dialog.evaluate("dialog => { dialog.scrollTop = 60; return dialog.scrollTop }") > 0
    player.tap("Close", "Correct this")
    assert dialog.evaluate("dialog => dialog.scrollTop") == 0


def test_every_roll_is_announced_even_if_it_is_the_same(visit):
    player = visit("#/house/fall?height=10&per=1d1").tap("Roll", "Roll again", "Roll again")
    expect(player.sees("came out the same").page.locator("#spoken")).to_contain_text("Roll 3.")


FIRST_SENTENCES_ARE_WHOLE = """(rows) => rows.filter((words) => {
  const text = words.querySelector("small").firstChild, range = new Range();
  range.setStart(text, 0);
  range.setEnd(text, text.data.split(". ")[0].length);
  return range.getBoundingClientRect().bottom > words.getBoundingClientRect().bottom + 2;
}).map((words) => words.textContent)"""


@pytest.mark.parametrize(("game", "heights"), [("nyra", (20, 20, 30)), ("5e", (10, 20, 100))])
def test_the_part_of_a_row_that_decides_something_is_never_cut(visit, game, heights):
    player = party_of_four(visit(), game).tick("Party")
    if game == "5e":
        player.open_row("Brann").tap("Rage", "Concentration", "Close Brann")
    for height in heights:
        for tap in (f"{height} ft", "Roll", "Apply"):
            rows = player.tap(tap).page.locator(".words:has(small:not(:empty))")
            assert rows.evaluate_all(FIRST_SENTENCES_ARE_WHOLE) == []
