"""From input to painted result, and memory, on a slow phone."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random
from statistics import quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page, Playwright

from app.campaigns import hazards
from app.campaigns.model import Hazard
from app.games import GAMES
from app.session.session import Session
from app.storage.store import KEY
from bench.report import CPU_SLOWDOWN, report
from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting
from hard_landing.build.headless import HeadlessBrowser

HEIGHTS = [str(feet) for feet in Random(1).choices(range(10, 201), k=80)]
TALL_HEIGHTS = [str(feet) for feet in range(2900, 3100, 10)]
ALTITUDES = ["short", "medium", "long", "terminal"] * 15
HARDER = (("5e", "height=200&spikes=13d8"), ("pf2e", "height=200&edge_dc=15"))
WEAPONS = ("2d6+3", "2d8+5", "1d10", "1d6", "2d6")
ROLLS = 2_000
LONG_LOG = 400
TYPE = """async ([name, texts]) => {
  const times = [];
  for (const text of texts) {
    await new Promise((done) => setTimeout(done, 30));
    const radio = document.querySelector(`[name=${name}][value="${text}"]`);
    const field = document.querySelector(`[name=${name}]`);
    const start = performance.now();
    if (radio) radio.click();
    else Object.assign(field, {value: text}).dispatchEvent(new Event('input', {bubbles: true}));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
    if (!document.querySelector('[data-result^=p_]')) throw new Error('No odds are shown');
  }
  return times;
}"""
BLOWS = """async (blows) => {
  const times = [];
  const all = (action) => document.querySelectorAll(`[data-do=${action}]:enabled`);
  for (let blow = 0; blow < blows; blow++) {
    for (const action of ['use_hazard', 'pick', 'roll']) {
      await new Promise((done) => setTimeout(done, 30));
      const start = performance.now();
      all(action)[blow % all(action).length].click();
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      times.push(performance.now() - start);
    }
  }
  if (document.querySelectorAll('[data-member]').length !== 7) throw new Error('Rows are missing');
  return times;
}"""
OPEN = """(link) => new Promise((done) => {
  const start = performance.now();
  addEventListener('hashchange', () => setTimeout(() => done(performance.now() - start)));
  location.hash = link;
})"""
ROLL = """async (times) => {
  for (let i = 0; i < times; i++) {
    document.querySelector('[data-do=roll_again], [data-do=roll]').click();
    if (i % 20 === 0) await new Promise((done) => setTimeout(done));
  }
}"""
PYTHON_OBJECTS = """async () => {
  const boot = await import(document.querySelector('script[type=module]').src);
  const pyodide = await boot.loadPyodide();
  return pyodide.runPython('import gc; gc.unfreeze(); gc.collect(); len(gc.get_objects())');
}"""


class Memory(NamedTuple):
    python_objects: int
    javascript_bytes: int
    elements: int


def percentile_95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def sheet_of(game: str, n: int) -> str:
    """No two members are alike, so that no cache does one's work for another."""
    return {
        "ath": f"body={('', 'large', 'brittle', 'tiny')[n % 4]}&ath_dice=2d6+{n}",
        "lurasko": f"wgt={4 + n}&con={4 + n % 5}&dex={6 + n % 7}",
        "nyra": f"con={5 + n % 9}&str={3 + n // 9 + n % 2}&climbing={n % 11}",
    }.get(game, f"max_hp={20 + 7 * n}&temp_hp={n % 3}")


def saved_fight() -> str:
    """Four against three in Nyra, all wounded, with five weapons."""
    browser = HeadlessBrowser()
    session = Session(browser, Random(0))
    for n in range(7):
        side = "party" if n < 4 else "foes"
        session.open(
            f"#/party/nyra/character?{sheet_of('nyra', n)}&left_leg_before={7 + n}&side={side}"
        )
        session.act("save", "")
    for number, dice in enumerate(WEAPONS, 1):
        weapon = Hazard("", "strike", {"title": f"Weapon {number}", "dice": dice})
        session.context.change(partial(hazards.save, hazard=weapon))
    return browser.storage.get(KEY) or ""


def saved_party(game: str, size: int, log_steps: int = 0) -> str:
    browser = HeadlessBrowser()
    session = Session(browser, Random(0))
    for n in range(size):
        session.open(f"#/party/{game}/character?{sheet_of(game, n)}")
        session.act("save", "")
    for _ in range(log_steps):
        session.open("#/nyra/strike?dice=1d1-1")
        session.act("pick_side", "party")
        session.act("roll", "")
        session.act("apply", "")
    return browser.storage.get(KEY) or ""


@contextmanager
def falling(
    browser: Browser, address: str, game: str, saved: str, place: str = ""
) -> Iterator[tuple[Page, CDPSession]]:
    with browser.new_context(
        viewport={"width": 390, "height": 664}, service_workers="block"
    ) as context:
        page = context.new_page()
        page.goto(f"{address}licences.txt")
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, saved])
        page.goto(f"{address}#/{game}/fall{place and f'?{place}'}")
        page.wait_for_selector("html[data-ready]", state="attached")
        page.locator(".tick input").first.check()  # The party's, or its only member's.
        yield page, context.new_cdp_session(page)


def _memory(page: Page, tools: CDPSession) -> Memory:
    objects = page.evaluate(PYTHON_OBJECTS)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
    return Memory(objects, heap, tools.send("Memory.getDOMCounters")["nodes"])


def run(playwright: Playwright) -> None:
    print(f"Input to painted result: 95th percentile at {CPU_SLOWDOWN}× CPU throttling, with odds")
    with (
        hosting(built_site()) as host,
        playwright.chromium.launch(**launch_options(playwright)) as browser,
    ):

        def measure(
            game: str, size: int, texts: list[str], log_steps: int = 0, place: str = ""
        ) -> tuple[float, Memory]:
            saved = saved_party(game, size, log_steps)
            with falling(browser, host.address, game, saved, place) as (page, tools):
                tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
                times = page.evaluate(TYPE, ["altitude" if game == "lurasko" else "height", texts])
                return percentile_95(times), _memory(page, tools)

        for game, place in (*((game, "") for game in GAMES), *HARDER):
            texts = ALTITUDES if game == "lurasko" else HEIGHTS
            (one, _), (eight, _) = (measure(game, size, texts, place=place) for size in (1, 8))
            what = ", ".join(filter(None, (game, place, "party of 8")))
            report(what, eight, " ms", 100, f"{eight / one:.1f}× a party of 1")
        (one, _), (eight, few) = measure("nyra", 1, HEIGHTS), measure("nyra", 8, HEIGHTS)
        tall, _ = measure("nyra", 8, TALL_HEIGHTS)
        report(
            "nyra, party of 8, about 3,000 ft", tall, " ms", 500, f"{tall / one:.1f}× a party of 1"
        )
        fight = _fight(browser, host.address)
        report(
            "nyra, the taps of a fight of 7", fight, " ms", 100, f"{fight / one:.1f}× a party of 1"
        )
        logged, _ = measure("nyra", 8, HEIGHTS, LONG_LOG)
        report("nyra, full log / short log", logged / eight, "×")
        eighty, many = measure("nyra", 80, HEIGHTS)
        report("nyra, party of 80 / party of 8: time", eighty / eight, "×", 10)
        for name, small, large in zip(Memory._fields, few, many, strict=True):
            report(f"nyra, party of 80 / party of 8: {name}", large / small, "×", 10)
        _crowd(browser, host.address)
        _leaks(browser, host.address)


def _fight(browser: Browser, address: str) -> float:
    """A weapon, a target and Roll, with the whole roster on screen."""
    with falling(browser, address, "nyra", saved_fight()) as (page, tools):
        page.evaluate(OPEN, "#/nyra/strike")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        return percentile_95(page.evaluate(BLOWS, 27))


def _crowd(browser: Browser, address: str) -> None:
    """Opening a link and typing in it, unthrottled, when everyone has huge dice of their own."""

    def cost(dice: Callable[[int], str]) -> float:
        crowd = "&".join(f"{number}.ath={dice(number)}" for number in range(1, 101))
        with browser.new_context(service_workers="block") as context:
            page = context.new_page()
            page.goto(f"{address}#/ath/fall")
            page.wait_for_selector("html[data-ready]", state="attached")
            opening = page.evaluate(OPEN, f"#/ath/fall?height=40&{crowd}")
            return float(opening + sum(page.evaluate(TYPE, ["height", HEIGHTS[:5]])))

    huge, small = cost(lambda number: f"{1001 - number}d40-9999"), cost(lambda _: "2d6")
    report("100 people with about 1000d40 / with 2d6", huge / small, "×", 2)


def _leaks(browser: Browser, address: str) -> None:
    print(f"Memory after {ROLLS:,} more rolls / after the first {ROLLS:,}, which fill the caches")
    with falling(browser, address, "nyra", saved_party("nyra", 1)) as (page, tools):
        page.fill("[name=height]", "40")
        readings = []
        for _ in range(2):
            page.evaluate(ROLL, ROLLS)
            readings.append(_memory(page, tools))
        for name, before, after in zip(Memory._fields, *readings, strict=True):
            report(name, after / before, "×", more=f"{after - before:+,}")
