"""How long the limits and the ladder take to appear, on a slow phone."""

from statistics import median

from playwright.sync_api import Browser, Playwright

from app.games import GAMES
from bench.report import CPU_SLOWDOWN, report
from bench.typing_speed import falling, percentile_95, saved_party, sheet_of
from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting

RUNS = 5
# The box that is typed in for each game, and values of which no two are alike.
NUMBERS = {
    "ath": ("ath", [f"2d6+{bonus}" for bonus in range(30)]),
    "lurasko": ("wgt", [str(wgt) for wgt in range(1, 31)]),
    "nyra": ("con", [str(con) for con in range(1, 31)]),
}
HIT_POINTS = ("max_hp", [str(points) for points in range(5, 155, 5)])
TYPE = """async ([name, texts]) => {
  const times = [];
  for (const text of texts) {
    await new Promise((done) => setTimeout(done, 30));
    const field = document.querySelector(`[name=${name}]`);
    const start = performance.now();
    Object.assign(field, {value: text}).dispatchEvent(new Event('input', {bubbles: true}));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
    if (!document.querySelector('.limit-bands')) throw new Error('No limits are shown');
  }
  return times;
}"""
OPEN = """async () => {
  const start = performance.now();
  document.getElementById('opener-ladder').click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (!document.querySelector('[data-ladder] td')) throw new Error('No ladder is shown');
  return performance.now() - start;
}"""


def _typing_their_numbers(browser: Browser, address: str, game: str) -> float:
    with browser.new_context(
        viewport={"width": 390, "height": 664}, service_workers="block"
    ) as context:
        page = context.new_page()
        page.goto(f"{address}#/{game}/fall?{sheet_of(game, 3)}")
        page.wait_for_selector("html[data-ready]", state="attached")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        return percentile_95(page.evaluate(TYPE, list(NUMBERS.get(game, HIT_POINTS))))


def _opening(browser: Browser, address: str, game: str, saved: str) -> float:
    """Time the first opening in a new page, when nothing has been worked out yet."""
    place = "altitude=short" if game == "lurasko" else "height=30"
    with falling(browser, address, game, saved, place) as (page, tools):
        tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        return float(page.evaluate(OPEN))


def run(playwright: Playwright) -> None:
    print(f"The limits and the ladder, at {CPU_SLOWDOWN}× CPU throttling")
    with (
        hosting(built_site()) as host,
        playwright.chromium.launch(**launch_options(playwright)) as browser,
    ):
        for game in GAMES:
            typing = _typing_their_numbers(browser, host.address, game)
            report(f"{game}, typing their numbers, 95th percentile", typing, " ms", 100)
            few, many = (saved_party(game, size) for size in (8, 80))
            eight = median(_opening(browser, host.address, game, few) for _ in range(RUNS))
            report(f"{game}, opening the ladder for 8", eight, " ms", 300)
            eighty = _opening(browser, host.address, game, many)
            report(f"{game}, for 80 / for 8", eighty / eight, "×", 10, f"{eighty:.0f} ms")
