"""Before Python is ready, and when it cannot be."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from e2e.player import Player


@contextmanager
def while_loading(context, address):
    page, held = context.new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(address, wait_until="domcontentloaded")
    yield Player(page)
    held[0].continue_()
    Player(page).ready()


def test_a_first_visit_says_what_this_is_and_lists_the_games_before_python(context, host):
    with while_loading(context, host.address) as player:
        player.has_in_view("Someone falls", *(game.example for game in GAMES.values()))
        player.tap("Nyra: The Dark Age").has_in_view("3d10").tap("30 ft")
    player.shows("dice=3d10")


def test_what_is_typed_while_loading_is_kept_through_other_tabs_and_answered(context, host):
    with while_loading(context, f"{host.address}#/ath/fall?height=20&ath=9") as player:
        expect(player.field("height")).to_have_value("20")
        assert player.page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
        player.tap("Large", "Rules").sees("4/7/10/14").page.go_back()
        player.tap("Collision").type(speed=35).tap("Fall").field("height").fill("4")
        player.shows("rating=")
    player.page.keyboard.type("0")
    player.shows("rating=17/20/23/26; damage=20").tap("Collision").shows("difficulty=15")


def test_a_control_that_cannot_answer_yet_looks_so_and_changes_nothing(context, host):
    with while_loading(context, f"{host.address}#/nyra/fall?height=20&con=6&str=5") as player:
        expect(player.control("+ Someone")).to_have_css("opacity", "0.4")
        player.control("+ Someone").click(force=True)
        expect(player.page.get_by_role("button", name="Apply")).to_have_count(0)
    player.shows("dice=2d10; 2.dice=")


@pytest.mark.parametrize(
    "file",
    [
        ".wasm",
        "app.bundle.packed",
        "stdlib.zip.packed",
        "/core.js",
        "asm.mjs",
        "boot.js",
        "esm.js",
        ".toml",
    ],
)
def test_a_failure_to_load_says_so_and_retry_keeps_what_was_typed(context, host, watch, file):
    name = next(name for name in host.files if name.endswith(file))
    content, page = host.files.pop(name), context.new_page()
    page.goto(f"{host.address}#/ath/fall")
    player = Player(page).sees("could not load").type(height=40)
    host.files[name] = content
    player.tap("Retry").ready().shows("difficulty=14")
    watch.problems.clear()  # The browser rightly logged the missing file.


def test_the_policy_allows_no_inline_code_no_eval_and_no_other_site(visit, site, watch):
    source = site["index.html"].decode()
    assert not re.search(r"<script(?![^>]* src=)|<style| style=|'unsafe-", source)
    elsewhere = watch.addresses[0].replace("127.0.0.1", "localhost")
    blocked = visit().page.evaluate(
        """elsewhere => new Promise((done) => {
          const seen = [];
          addEventListener('securitypolicyviolation', ({effectiveDirective}) => {
            if (new Set([...seen, effectiveDirective]).size === 2) done(true);
            seen.push(effectiveDirective);
          });
          document.body.append(Object.assign(document.createElement('script'), {text: '1'}));
          fetch(elsewhere).catch(() => {});
          setTimeout(done, 5000, false);
        })""",
        elsewhere,
    )
    assert blocked
    watch.problems.clear()  # The browser rightly logged both refusals.


def test_a_game_is_imported_only_when_it_or_a_campaign_of_it_is_opened(visit):
    def loaded():
        modules = player.page.evaluate(
            """async () => {
              const boot = await import(document.querySelector('script[type=module]').src);
              return (await boot.loadPyodide()).runPython('import sys; " ".join(sys.modules)');
            }"""
        ).split()
        return [name for name, game in GAMES.items() if f"rules.{game.package}" in modules]

    player = visit().add("lurasko/character?wgt=6&con=5").go("#/nyra/fall").reload()
    assert player.go("#/campaigns").sees("1 member") and loaded() == ["nyra"]
    assert player.go("#/ath/fall") and loaded() == ["ath", "nyra"]
