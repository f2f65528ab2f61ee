"""An input's time against that of an earlier commit, the two taken in turn."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Playwright

from app.games import GAMES
from bench.report import CPU_SLOWDOWN, report
from bench.typing_speed import ALTITUDES, HEIGHTS, TYPE, percentile_95, sheet_of
from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting
from hard_landing.build import ROOT
from hard_landing.files import Files, read_tree

RELEASE = "a7dc5a0"
"""3.1.0. `AGAINST` in the environment names another commit."""
ROUNDS = 3
FIGURES: dict[str, Callable[[Sequence[float]], float]] = {
    "95th percentile": percentile_95,
    "median": median,
}


def _site_of(commit: str) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        sources = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=sources, cwd=folder, check=True)
        build = [sys.executable, "-m", "hard_landing.build"]
        subprocess.run(build, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return read_tree(Path(folder, "dist"))


def _times(browser: Browser, address: str, game: str, size: int) -> list[float]:
    """One person is a stranger. A party is made through the page, since its format differs."""
    with browser.new_context(
        viewport={"width": 390, "height": 664}, service_workers="block"
    ) as context:
        page = context.new_page()
        for number in range(size if size > 1 else 0):
            page.goto(f"{address}#/party/{game}/character?{sheet_of(game, number)}")
            page.locator("html[data-ready] [data-do=save]").press("Enter")
            page.wait_for_selector("#members")
        page.goto("about:blank")
        page.goto(f"{address}#/{game}/fall{'' if size > 1 else f'?{sheet_of(game, 3)}'}")
        page.wait_for_selector("html[data-ready]", state="attached")
        if size > 1:
            page.locator("[data-do=pick_side]").first.click()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        typed = ["altitude", ALTITUDES] if game == "lurasko" else ["height", HEIGHTS]
        return list(page.evaluate(TYPE, typed))


def run(playwright: Playwright) -> None:
    commit = os.environ.get("AGAINST", RELEASE)
    print(f"Input to painted result, now / at {commit}: medians of {ROUNDS} rounds")
    with (
        hosting(built_site()) as now,
        hosting(_site_of(commit)) as then,
        playwright.chromium.launch(**launch_options(playwright)) as browser,
    ):
        for game, size in product(GAMES, (1, 8)):
            rounds = [
                [_times(browser, host.address, game, size) for host in (now, then)]
                for _ in range(ROUNDS)
            ]
            for name, figure in FIGURES.items():
                ours, theirs = (median(map(figure, each)) for each in zip(*rounds, strict=True))
                what = f"{game}, {'party of 8' if size > 1 else 'the stage'}, {name}"
                report(what, ours / theirs, "×", 1, f"{ours:.0f} / {theirs:.0f} ms")
