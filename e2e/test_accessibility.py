"""Every screen passes axe-core, fits its width, and has targets that a thumb can hit."""

import pytest

from e2e.player import DESKTOP
from hard_landing.build.runtime import NODE_MODULES

BODY = "con=6&str=5"
# A link, then what to tap there.
SCREENS = [
    ("#/ath/fall",),
    (
        "#/ath/fall?height=3000&body=large&ath=2d6&ath_roll=5&oops=1",
        "Working",
        "How far can I fall?",
    ),
    ("#/ath/collision?speed=fast&body=rubber&ruling.rounding=up",),
    ("#/ath/crash?speed=40&2.number=2",),
    ("#/lurasko/fall?altitude=long&wgt=9&con=5&dex=8&rider_wgt=5&rider_con=4", "Roll", "Apply"),
    ("#/lurasko/vehicle?altitude=long&weight=1250&armor=30&factor=9", "Share"),
    (f"#/nyra/fall?height=20&{BODY}&roll=14&locations=3,3", "ruling: both d6 agree"),
    (f"#/nyra/crush?weight=90&{BODY}&roll=12&str_roll=9", "Apply"),
    (f"#/nyra/strike?dice=2d6&{BODY}&embed=yes",),
    ("#/party",),
    ("#/party/nyra/character", "Save"),
    ("#/party/lurasko/character",),
    ("#/party/lurasko/vehicle",),
    ("#/party/ath/character",),
    *(
        (f"#/{game}/{page}",)
        for game in ("ath", "lurasko", "nyra")
        for page in ("tables", "rulings")
    ),
    ("#/settings",),
    ("#/nowhere",),
]
GRAVE = """async () => (await axe.run({preload: false})).violations
  .filter(({impact}) => impact === 'serious' || impact === 'critical')
  .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
# A ruling's mark is small, with a larger target drawn around it.
SMALL = """() => [...document.querySelectorAll('button, nav a, summary, input')]
  .filter((each) => each.checkVisibility() && !each.matches('.mark, [type=file]'))
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


@pytest.mark.parametrize(
    ("size", "scheme"), [({"width": 320, "height": 640}, "dark"), (DESKTOP, "light")], ids=str
)
def test_every_screen(visit, size, scheme):
    player = visit()
    page = player.page
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = {}
    for link, *taps in SCREENS:
        player.go(link).tap(*taps)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        page.evaluate("scrollTo(0, 0)")
        too_wide = page.evaluate("document.documentElement.scrollWidth") > size["width"]
        if problems := page.evaluate(GRAVE) + page.evaluate(SMALL) + ["too wide"] * too_wide:
            found[link] = problems
    assert found == {}
