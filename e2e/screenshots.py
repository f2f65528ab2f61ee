"""python -m e2e.screenshots: retake the README's picture from the built site."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting
from e2e.player import PHONE, Player
from e2e.tables import fight
from hard_landing.build import ROOT

GAP = 16


def _hay_cart(player: Player) -> None:
    player.go("#/5e/fall?height=40&adjust=half&onto=a hay cart&max_hp=12&roll=5+2+6+2&rolled=roll")


def _body(player: Player) -> None:
    player.page.emulate_media(color_scheme="dark")
    player.go("#/nyra/fall?height=30&con=6&str=5&roll=7+4+10&locations=2,6&rolled=roll,locations")


def _fight(player: Player) -> None:
    fight(player).tap("Maul").tick("Brann").type(roll=12, location_roll=5)
    player.tap("Apply", "Treat Brann")


def main() -> None:
    scenes = (_hay_cart, _body, _fight)
    with sync_playwright() as playwright, hosting(built_site()) as host:
        browser = playwright.chromium.launch(**launch_options(playwright))
        pictures = ""
        for play in scenes:
            page = browser.new_page(viewport=PHONE)
            page.goto(host.address)
            play(Player(page).ready())
            page.wait_for_timeout(6000)  # For any toast to go.
            source = f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"
            pictures += f'<img src="{source}" style="border-radius: 14px; border: 1px solid #888">'
        width = len(scenes) * (PHONE["width"] + 2 + GAP) - GAP
        page = browser.new_page(viewport={"width": width, "height": PHONE["height"] + 2})
        page.set_content(f'<body style="margin: 0; display: flex; gap: {GAP}px">{pictures}')
        page.screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
