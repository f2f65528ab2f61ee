"""python -m e2e.screenshots: retake the pictures for the docs and for a chat's preview."""

from base64 import b64encode
from collections.abc import Callable, Sequence

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from app.games.site import Site
from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting
from e2e.player import PHONE, Player
from e2e.tables import fight
from hard_landing.build import ROOT
from hard_landing.build.pages import PICTURE
from hard_landing.build.site import site_files

Scene = Callable[[Player], object]
GAP = 16
TOAST_MS = 6000
ASHFALL = Site("The Ashfall table", ["nyra"], {"nyra": {"units": "metric"}})
PREVIEW: ViewportSize = {"width": 1200, "height": 630}


def _limits(player: Player) -> None:
    player.go("#/5e/fall?max_hp=24")


def _at_stake(player: Player) -> None:
    player.go("#/5e/fall?height=30&max_hp=24")


def _rolled(player: Player) -> None:
    player.go("#/5e/fall?height=60&max_hp=24&roll=5+2+6+2+1+4&rolled=roll")


def _body(player: Player) -> None:
    player.page.emulate_media(color_scheme="dark")
    player.go("#/nyra/fall?height=30&con=6&str=5&roll=7+4+10&locations=2,6&rolled=roll,locations")


def _party(player: Player) -> Player:
    points = {"Brakka": 44, "Tomas": 35, "Ila": 31, "Wren": 22}
    player.add(*(f"5e/character?name={name}&max_hp={hp}" for name, hp in points.items()))
    player.page.wait_for_timeout(TOAST_MS)
    return player.go("#/5e/fall")


def _ladder(player: Player) -> None:
    _party(player).tap("60 ft", "How far?")


def _roster(player: Player) -> None:
    rolls = {"roll": 19, "2.roll": 24, "3.roll": 17, "4.roll": 27}
    _party(player).tap("60 ft").tick("Party").type(**rolls).tap("Apply")


def _fight(player: Player) -> None:
    fight(player).tap("Maul").tick("Brann").type(roll=12, location_roll=5)
    player.tap("Apply", "Treat Brann").page.wait_for_timeout(TOAST_MS)


def _rules(player: Player) -> None:
    player.go("#/nyra/rules")


def _for_a_wiki(player: Player) -> None:
    player.go("#/nyra/rules").tap("Put this on a wiki", "MediaWiki")


def _calculator(player: Player) -> None:
    player.go("#/nyra/fall?embed=yes").tap("30 ft").type(con=6, str=5)


def _games_page(player: Player) -> None:
    player.page.goto(player.page.url.partition("#")[0] + "nyra/")


def _taken(browser: Browser, address: str, scenes: Sequence[Scene], style: str = "") -> str:
    """Play each scene on a new phone, and return the HTML of their pictures."""
    pictures = ""
    for play in scenes:
        with browser.new_page(viewport=PHONE) as page:
            page.goto(address)
            play(Player(page).ready())
            page.mouse.move(0, 0)
            page.wait_for_timeout(500)
            source = f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"
        pictures += f'<img src="{source}" style="border-radius:14px;border:1px solid #888;{style}">'
    return pictures


def _save_strip(browser: Browser, address: str, name: str, scenes: Sequence[Scene]) -> None:
    pictures, width = _taken(browser, address, scenes), len(scenes) * (PHONE["width"] + 2 + GAP)
    with browser.new_page(viewport={"width": width - GAP, "height": PHONE["height"] + 2}) as page:
        page.set_content(f'<body style="margin: 0; display: flex; gap: {GAP}px">{pictures}')
        page.screenshot(path=ROOT / "docs/pictures" / name, omit_background=True)


def _save_preview(browser: Browser, address: str) -> None:
    """Save the picture for chats. It has no name on it, since every fork shares it."""
    pictures = _taken(browser, address, (_limits, _body, _ladder), "height:590px")
    style = "margin:0;height:630px;display:flex;gap:30px;justify-content:center;align-items:center"
    with browser.new_page(viewport=PREVIEW) as page:
        page.set_content(f'<body style="{style};background:#16181d">{pictures}')
        page.screenshot(path=ROOT / "static" / PICTURE)


def main() -> None:
    strips: dict[str, Sequence[Scene]] = {
        "readme.png": (_limits, _ladder, _body),
        "player.png": (_limits, _at_stake, _rolled),
        "gm.png": (_ladder, _roster, _fight),
        "wiki.png": (_rules, _for_a_wiki, _calculator),
    }
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options(playwright)) as browser,
    ):
        with hosting(built_site()) as host:
            for name, scenes in strips.items():
                _save_strip(browser, host.address, name, scenes)
            _save_preview(browser, host.address)
        with hosting(site_files(ASHFALL, "")) as host:
            _save_strip(browser, host.address, "owner.png", (lambda p: p.tap("9 m"), _games_page))


if __name__ == "__main__":
    main()
