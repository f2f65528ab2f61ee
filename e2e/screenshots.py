"""python -m e2e.screenshots: retake the README's picture from the built site."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting
from e2e.player import PHONE, Player
from e2e.tables import fight
from hard_landing.build import ROOT

GAP = 16


def _fall(player: Player) -> None:
    sheets = ("Ada", "Giant&body=large", "Grig&body=tiny", "Bones&body=brittle")
    player.add(*(f"ath/character?name={sheet}&ath_dice=3d6" for sheet in sheets))
    player.go("#/ath/fall").tap("40 ft").tick("Party")


def _fight(player: Player) -> None:
    player.page.emulate_media(color_scheme="dark")
    fight(player)
    for weapon, target, roll, location in (("Maul", "Isolde", 9, 5), ("Axe", "Bandit 2", 8, 3)):
        player.tap(weapon).tick(target).type(roll=roll, location_roll=location).tap("Apply")


def _hazard(player: Player) -> None:
    sheets = ("Mira&max_hp=31&monk=5", "Grum&max_hp=45", "Tam&max_hp=26", "Wren&max_hp=18")
    player.add(*(f"5e/character?name={sheet}" for sheet in sheets))
    player.save("#/5e/fall?height=80&note=The planks are rotten in the middle.", "Rope bridge")
    player.tick("Party")


def main() -> None:
    scenes = (_fall, _fight, _hazard)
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
