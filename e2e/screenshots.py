"""python -m e2e.screenshots: retake the README's picture from the built site."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting
from e2e.player import Player
from hard_landing.build import ROOT

# A link and a colour scheme for each phone.
PHONES = [
    ("#/ath/fall?height=40&name=Ada&2.name=Giant&2.body=large&3.name=Grig&3.body=tiny", "light"),
    ("#/nyra/fall?height=30&con=6&str=5&con_mod=3&roll=14&locations=1,5", "dark"),
    (
        "#/lurasko/vehicle?altitude=medium&weight=1200&armor=30&factor=10&die=4&overturn_die=1",
        "light",
    ),
]


def main() -> None:
    with sync_playwright() as playwright, hosting(built_site()) as host:
        browser = playwright.chromium.launch(**launch_options(playwright))
        pictures = ""
        for link, scheme in PHONES:
            page = browser.new_page(viewport={"width": 380, "height": 680}, service_workers="block")
            page.emulate_media(color_scheme="dark" if scheme == "dark" else "light")
            page.goto(host.address + link)
            Player(page).ready()
            source = f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"
            pictures += f'<img src="{source}" style="border-radius: 14px; border: 1px solid #888">'
        page = browser.new_page(viewport={"width": 1178, "height": 682})
        page.set_content(f'<body style="margin: 0; display: flex; gap: 16px">{pictures}')
        page.screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
