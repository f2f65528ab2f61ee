"""Before Python is ready, and when it cannot be."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import Player


def test_what_is_typed_and_tapped_while_loading_is_kept_and_answered(context, host):
    page, held = context.new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(f"{host.address}#/ath/fall?height=20&ath=9", wait_until="domcontentloaded")
    player = Player(page)
    expect(player.field("height")).to_have_value("20")
    expect(page.get_by_role("table", name="Falls")).to_be_visible()
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
    player.tap("40 ft", "Large").type(ath="d2").tap("Roll")
    player.unfold("Spikes").field("surface").press_sequentially("1")
    player.shows("rating=")
    held[0].continue_()
    player.ready().shows("rating=18/21/24/27; damage=27")
    page.keyboard.type("0")
    player.shows("rating=27/30/33/36")


@pytest.mark.parametrize(
    "file",
    [".wasm", "app.bundle.packed", "stdlib.zip.packed", "/core.js", "asm.mjs", "boot.js", ".toml"],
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


def test_a_game_is_imported_only_when_opened(visit):
    games = """async () => {
      const boot = await import(document.querySelector('script[type=module]').src);
      const modules = (await boot.loadPyodide()).runPython('import sys; " ".join(sys.modules)');
      return ['ath', 'lurasko', 'nyra'].filter((game) => modules.includes(`rules.${game}`));
    }"""
    player = visit("#/nyra/fall")
    assert player.page.evaluate(games) == ["nyra"]
    assert player.go("#/ath/fall").page.evaluate(games) == ["ath", "nyra"]
