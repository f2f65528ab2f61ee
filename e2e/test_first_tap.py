"""The first tap, which needs no Python, on the app, on a calculator and on a game's page."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES, load_game
from app.views.embed import card_address
from e2e.checks import OVERFLOWING, VIOLATIONS
from e2e.player import PHONE, UNCOVERED, Player
from hard_landing.build.runtime import NODE_MODULES
from tests.cards import answer

CALCULATORS = [f"{game}/{e.id}" for game in GAMES for e in load_game(game).events if e.question]
PLACES = """() => [...document.querySelectorAll('.stage, .stage *, .numbers input, #links > *')]
  .filter((each) => each.checkVisibility())
  .map((each) => [each.textContent, ...Object.values(each.getBoundingClientRect().toJSON())])"""


@pytest.fixture
def without_python(context, host, no_worker):
    """Open a link with Python held back. Give the player, and a function that lets it in."""

    def open_link(link, size=PHONE):
        page, held = context.new_page(), []
        page.set_viewport_size(size)
        page.route("**/*.wasm", lambda route: held.append(route))
        page.goto(host.address + link)

        def let_in():
            expect(page.locator("html:not([data-asleep])")).to_be_attached()
            while not held:
                page.wait_for_timeout(20)
            held[0].continue_()
            return Player(page).ready()

        return Player(page), let_in

    return open_link


def tap_a_chip(player, route):
    game, event = route.split("/")
    player.tap(load_game(game).event(event).shown[0].options[2].label)
    expect(player.page.locator("[data-answer]")).not_to_be_empty()
    player.page.evaluate("async () => { await document.fonts.ready }")
    return player.page.evaluate(PLACES)


@pytest.mark.parametrize("route", ["5e/fall", "ath/collision", "lurasko/fall", "pf2e/fall"])
def test_a_chip_answers_at_once_and_python_moves_nothing(without_python, route):
    player, let_in = without_python(f"#/{route}")
    before = tap_a_chip(player, route)
    assert let_in().page.evaluate(PLACES) == before


@pytest.mark.parametrize("route", CALCULATORS)
def test_a_sleeping_calculator_answers_and_has_all_that_matters_in_view(without_python, route):
    player, let_in = without_python(
        card_address(answer(f"#/{route}")), {"width": 370, "height": 480}
    )
    expect(player.page.locator("html[data-asleep] #fields")).to_be_visible()
    before = tap_a_chip(player, route)
    assert let_in().page.evaluate(PLACES) == before
    needed = player.page.locator(
        "#fields > .field :is(.chip, .option), [data-answer], #card-stats [name], #roll"
    )
    seen = [each.evaluate(UNCOVERED) for each in needed.all()]
    assert len(seen) > 6 and all(seen)


def test_the_builds_answer_is_not_shown_once_anything_else_is_typed(without_python):
    player, let_in = without_python("#/pf2e/fall")
    player.tap("30 ft").has_in_view("15").type(max_hp=20).has_in_view("Working it out")
    player.tap("40 ft").has_in_view("Working it out")
    let_in().shows("damage=20; hp=0")


def test_nor_where_a_campaign_is_stored(visit, without_python):
    visit().add("5e/character?max_hp=9").page.close()
    without_python("#/5e/fall")[0].tap("30 ft").has_in_view("Working it out")


def test_nor_on_a_card_with_settings_of_its_own(without_python):
    player, let_in = without_python(card_address(answer("#/5e/fall?per=1d8")))
    player.tap("30 ft").has_in_view("Working it out")
    let_in().has_in_view("3d8")


@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_is_linked_from_the_front_door_and_passes_axe(visit, game):
    page = visit("#/games").tap(f"Rules of {GAMES[game].name}").page
    expect(page.locator(".game-page .chapter li").first).to_be_visible()
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    page.evaluate("document.querySelectorAll('iframe').forEach((each) => each.hidden = true)")
    assert page.evaluate(VIOLATIONS) + page.evaluate(OVERFLOWING) == []
    page.get_by_role("link", name="Open the app").click()
    Player(page).ready().sees("How far?")


def test_a_games_page_opens_offline_with_its_calculator(context, host):
    page = context.new_page()
    page.goto(host.address + "#/5e/fall")
    Player(page).ready().sees("Ready to work offline")
    host.files = {}
    context.set_offline(True)
    page.goto(host.address + "nyra")
    assert page.url.endswith("/nyra/")
    card = page.locator("iframe").first
    card.scroll_into_view_if_needed()
    card.content_frame.get_by_role("button", name="30 ft").click()
    card.content_frame.locator("[name=con]").fill("6")
    card.content_frame.locator("[name=str]").fill("5")
    expect(card.content_frame.get_by_text("die on impact")).to_be_visible(timeout=30_000)
