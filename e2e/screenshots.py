"""python -m e2e.screenshots: retake the README's picture from the built site."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting
from e2e.player import Player
from hard_landing.build import ROOT

BODY = "con=6&str=5&con_mod=3"
# For each phone: its colour scheme, its party, a link, and what to tap there.
PHONES = [
    (
        "light",
        [
            f"ath/character?name={name}"
            for name in ("Ada", "Giant&body=large", "Grig&body=tiny", "Bones&body=brittle")
        ],
        "#/ath/fall",
        ("40 ft", "Party"),
    ),
    (
        "dark",
        [f"nyra/character?name=Brann&{BODY}"],
        "#/nyra/fall?height=40&title=The Widow's Stair",
        ("Save it", "Save"),
    ),
    (
        "light",
        [],
        "#/5e/fall?height=100&name=Mira&max_hp=31&monk=5&roll=41&2.name=Grum&2.max_hp=45&2.rage=yes"
        "&2.roll=36&3.name=Tam&3.max_hp=26&3.roll=33&4.name=Wren&4.max_hp=18&4.roll=38",
        ("Apply",),
    ),
]


def main() -> None:
    with sync_playwright() as playwright, hosting(built_site()) as host:
        browser = playwright.chromium.launch(**launch_options(playwright))
        pictures = ""
        for scheme, party, link, taps in PHONES:
            page = browser.new_page(viewport={"width": 380, "height": 680}, service_workers="block")
            page.emulate_media(color_scheme="dark" if scheme == "dark" else "light")
            page.goto(host.address)
            Player(page).ready().add(*party).go(link).tap(*taps)
            page.wait_for_timeout(6000)  # For any toast to go.
            source = f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"
            pictures += f'<img src="{source}" style="border-radius: 14px; border: 1px solid #888">'
        page = browser.new_page(viewport={"width": 1178, "height": 682})
        page.set_content(f'<body style="margin: 0; display: flex; gap: 16px">{pictures}')
        page.screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
