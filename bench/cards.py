"""What a wiki page of cards downloads while nobody touches them."""

from playwright.sync_api import Playwright

from app.views.embed import event_snippet
from bench.report import report
from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting
from e2e.wiki import sandboxed, wiki
from hard_landing.serve import compressed
from tests.cards import answer

LIMIT_MB = 0.5
# One of each game, so that they share as few files as they can.
HAZARDS = (
    "#/ath/fall?height=40&title=Cliff",
    "#/lurasko/fall?altitude=medium&title=Ledge",
    "#/nyra/crush?weight=300&title=Boulder",
    "#/5e/fall?height=20&spikes=2d10&title=Pit",
    "#/pf2e/fall?height=40&edge_dc=15&title=Trapdoor",
    "#/house/fall?height=30&title=Well",
)
SETTLE_MS = 3_000


def run(playwright: Playwright) -> None:
    print(f"Cards: {len(HAZARDS)} on one page, scrolled past and not touched")
    with (
        hosting(built_site()) as host,
        playwright.chromium.launch(**launch_options(playwright)) as browser,
    ):
        plain = "".join(event_snippet(answer(link), host.address) for link in HAZARDS)
        for name, frames in (("Downloaded", plain), ("Downloaded, sandboxed", sandboxed(plain))):
            with (
                wiki(frames) as address,
                browser.new_page(viewport={"width": 390, "height": 664}) as page,
            ):
                host.requested.clear()
                page.goto(address)
                for frame in page.locator("iframe").all():
                    frame.scroll_into_view_if_needed()
                    frame.content_frame.locator("[data-says=sentence]:not(:empty)").wait_for()
                page.wait_for_timeout(SETTLE_MS)
                sent = sum(len(compressed(host.files[each])) for each in host.requested)
                report(name, sent / 1e6, " MB", LIMIT_MB)
