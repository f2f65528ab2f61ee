"""Start-up on a slow phone, against a stock PyScript page in the same run."""

import tempfile
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright

from app.formats.links import with_checksum, write_link
from app.views.stage import words_for_a_link
from bench.report import CPU_SLOWDOWN, report
from bench.stock import stock_site
from e2e.chromium import launch_options
from e2e.hosting import Host, built_site, hosting
from hard_landing.serve import compressed
from tests.cards import answer

RUNS = 5
FALL = answer("#/nyra/fall?height=40&con=6&str=5&con_mod=3&roll=14&locations=1,5")
LINK = with_checksum(
    write_link(FALL.route, FALL.parameters | words_for_a_link(FALL, FALL.people[0]))
)
BYTES_A_SECOND = 9_000_000 // 8
NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
# Each moment is taken just after the frame that shows it.
WATCH = """
window.moments = {};
const seen = new Set();
new MutationObserver(() => {
  const stage = '.stage:has(svg) [data-says=sentence]:not(:empty)';
  const signs = {stage, ready: '[data-ready] [data-result]'};
  for (const [name, selector] of Object.entries(signs)) {
    if (seen.has(name) || !document.querySelector(selector)) continue;
    seen.add(name);
    requestAnimationFrame(() => setTimeout(() => moments[name] = performance.now() / 1000));
  }
}).observe(document, {subtree: true, childList: true, attributes: true});
"""
TAP_AT_ONCE = """
const steps = ['a[href="#/nyra"]', '.chip[value="height=40"]', '[data-answer]'];
new MutationObserver(() => {
  const found = steps.length && document.querySelector(steps[0]);
  if (!found) return;
  const isLast = steps.shift() && !steps.length;
  const act = () => (isLast ? (window.answered = performance.now() / 1000) : found.click());
  requestAnimationFrame(() => setTimeout(act));
}).observe(document, {subtree: true, childList: true});
"""
FIRST_PAINT = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime / 1000"


class Visit(NamedTuple):
    seconds: float
    stage_seconds: float
    megabytes: float


def _visit(playwright: Playwright, host: Host, profile: str) -> Visit:
    """In a new browser process each time, so that a cached visit has only the disk to go on."""
    with playwright.chromium.launch_persistent_context(
        profile, viewport={"width": 390, "height": 844}, **launch_options(playwright)
    ) as browser:
        page = browser.new_page()
        page.add_init_script(WATCH)
        tools = browser.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", NETWORK)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        host.requested.clear()
        page.goto(host.address + LINK, wait_until="commit")
        page.wait_for_function("() => window.moments?.ready", polling=250, timeout=90_000)
        moments = page.evaluate("moments")
        # Each site registers its service worker only after the first result.
        names = [*host.requested, "sw.js"]
        before_result = [name for name in names[: names.index("sw.js")] if name in host.files]
        sent = sum(len(compressed(host.files[name])) for name in before_result)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.wait_for_timeout(1000)
        return Visit(moments["ready"], moments.get("stage", 0), sent / 1e6)


def _slow_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 664})
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return page


def _first_answer(playwright: Playwright, host: Host) -> float:
    """Time a stranger who opens the site, and taps a game and a chip the moment that they can."""
    with playwright.chromium.launch(**launch_options(playwright)) as browser:
        page = _slow_page(browser)
        page.add_init_script(TAP_AT_ONCE)
        page.goto(host.address, wait_until="commit")
        return float(page.wait_for_function("() => window.answered", polling=500).json_value())


def _games_page(playwright: Playwright, host: Host) -> tuple[float, float]:
    """Return the seconds until a game's page is painted, and its megabytes with every card."""
    with playwright.chromium.launch(**launch_options(playwright)) as browser:
        page = _slow_page(browser)
        host.requested.clear()
        page.goto(f"{host.address}nyra/")
        seconds = page.wait_for_function(FIRST_PAINT).json_value()
        for card in page.locator("iframe").all():
            card.scroll_into_view_if_needed()
            card.content_frame.locator(".chip").first.wait_for()
        page.wait_for_timeout(1000)
        return seconds, sum(len(compressed(host.files[name])) for name in host.requested) / 1e6


def run(playwright: Playwright) -> None:
    print(f"Start-up: {CPU_SLOWDOWN}× CPU throttling, 9 Mbit/s, 60 ms; medians of {RUNS}")
    visits: dict[tuple[str, str], list[Visit]] = {}
    with hosting(built_site()) as ours, hosting(stock_site()) as stock:
        for content in (*ours.files.values(), *stock.files.values()):
            compressed(content)  # So that no visit waits for the server to do it.
        for _ in range(RUNS):
            for name, host in (("ours", ours), ("stock", stock)):
                with tempfile.TemporaryDirectory() as profile:
                    for kind in ("first", "cached"):
                        visits.setdefault((name, kind), []).append(
                            _visit(playwright, host, profile)
                        )
        first_answer = median(_first_answer(playwright, ours) for _ in range(RUNS))
        page_runs = [_games_page(playwright, ours) for _ in range(RUNS)]
    medians = {key: Visit(*map(median, zip(*each, strict=True))) for key, each in visits.items()}
    for what, kind, measure, unit, limit in (
        ("First visit", "first", 0, "s", 0.55),
        ("Cached visit", "cached", 0, "s", 0.33),
        ("Bytes before the first result", "first", 2, "MB", 0.79),
    ):
        our, their = medians["ours", kind][measure], medians["stock", kind][measure]
        report(f"{what}, ours / stock", our / their, "×", limit, f"{our:.2f} / {their:.2f} {unit}")
    page_seconds, page_megabytes = map(median, zip(*page_runs, strict=True))
    their = medians["stock", "first"].seconds
    for what, our, limit in (
        ("A link's picture and sentence", medians["ours", "first"].stage_seconds, 0.1),
        ("A stranger's first answer", first_answer, 0.1),
        ("A game's page", page_seconds, 0.05),
    ):
        report(f"{what} / stock", our / their, "×", limit, f"{our:.2f} / {their:.2f} s")
    report("A game's page, with its cards asleep", page_megabytes, " MB", 0.1)
