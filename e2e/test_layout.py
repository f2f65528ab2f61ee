"""Every screen passes axe-core, fits its width, and keeps what matters in view."""

import pytest

from app.games import GAMES, load_game
from e2e.player import DESKTOP, PHONE, UNCOVERED
from hard_landing.build.runtime import NODE_MODULES

pytestmark = pytest.mark.usefixtures("same_dice")

BODY = "con=6&str=5"
NAMES = ("Brann", "Ysolde", "Okke", "Pell")
# A link, then what to tap there.
SCREENS = [
    ("#/games",),
    (
        "#/ath/fall?height=3000&body=large&ath=2d6&ath_roll=5&oops=1",
        "Show the maths",
        "How far can I fall?",
    ),
    ("#/ath/collision?speed=fast&body=rubber&ruling.rounding=up", "Options"),
    ("#/ath/crash?speed=40&2.number=2", "Pick: Struck size"),
    (
        "#/lurasko/fall?altitude=long&wgt=9&con=5&dex=8&rider_wgt=5&rider_con=4",
        "Roll",
        "Apply",
        "Character 2",
    ),
    ("#/lurasko/vehicle?altitude=long&weight=1250&armor=30&factor=9", "Share"),
    (f"#/nyra/fall?height=20&{BODY}&roll=14&locations=3,3", "Name and more", "Both d6 agree"),
    (
        f"#/nyra/crush?weight=90&{BODY}&roll=12&str_roll=9&name=Bartholomew Featherstonehaugh",
        "Apply",
        "Next turn",
    ),
    (f"#/nyra/strike?dice=2d6&{BODY}&embed=yes",),
    ("#/nyra/fall?height=20", "Clear"),
    ("#/nyra/party", "Crushed by 90 lb", "Bartholomew"),
    ("#/party", "Treat Bartholomew"),
    ("#/party/nyra/character", "Wounds so far", "Save"),
    ("#/party/lurasko/character",),
    ("#/nyra/fall?height=40&climbable=yes&title=The Widow's Stair&note=Roots", "Save it"),
    ("#/nyra/fall?height=40&climbable=yes&title=The Widow's Stair&note=Roots", "Share"),
    ("#/5e/fall?height=60&max_hp=20&roll=25", "Ready-made hazards…", "Apply", "Next turn"),
    ("#/5e/party", "Character 1"),
    ("#/party/5e/character",),
    ("#/pf2e/fall?height=60&edge_dc=18&max_hp=40", "Name and more", "How far can I fall?"),
    ("#/house/rules", "Share this rule", "Markdown"),
    ("#/campaigns", "New campaign", "Change Nyra"),
    ("#/settings",),
    ("#/nowhere",),
    *(
        (f"#/{game}/{event.id}", event.folded_title)
        for game in GAMES
        for event in load_game(game).events
    ),
    *((f"#/{game}/{page}",) for game in GAMES for page in ("tables", "rulings", "hazards")),
]
VIOLATIONS = """async () => (await axe.run({preload: false})).violations
  .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
# A ruling's mark is small, with a larger target drawn around it.
SMALL = """() => [...document.querySelectorAll('button, header a, .quiet, input, select')]
  .filter((each) => each.checkVisibility() && !each.matches('.mark, [type=file]'))
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => `small: ${each.outerHTML}`)"""
OVERFLOWING = """() => [...document.querySelectorAll('html, body *')]
  .filter((each) => each.checkVisibility() && !each.closest('.unseen, .event-title'))
  .filter((each) => !each.closest('.wide-table, svg'))
  .filter((each) => !each.matches('input, textarea, select, .switcher b'))
  .filter((each) => {
    const scrolls = /auto|scroll/.test(getComputedStyle(each).overflowY) && !each.matches('dialog');
    return each.getBoundingClientRect().right > innerWidth + 1
      || (each.clientWidth && each.scrollWidth > each.clientWidth + 1)
      || (scrolls && each.scrollHeight > each.clientHeight);
  })
  .map((each) => `overflows: ${each.outerHTML.slice(0, 160)}`).slice(-2)"""


@pytest.mark.parametrize(
    ("size", "scheme", "text"),
    [
        ({"width": 320, "height": 568}, "dark", "100%"),
        (PHONE, "light", "200%"),
        (DESKTOP, "light", "100%"),
    ],
    ids=["320 px", "large text", "desktop"],
)
def test_every_screen(visit, size, scheme, text):
    player = visit()
    page = player.page
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.evaluate("size => document.documentElement.style.fontSize = size", text)
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    checks = (OVERFLOWING, SMALL, VIOLATIONS) if text == "100%" else (OVERFLOWING,)
    found = {}
    for link, *taps in SCREENS:
        player.go(link).tap(*taps)
        if problems := [problem for check in checks for problem in page.evaluate(check)]:
            found[link] = problems
    assert not found, "\n".join(f"{link}: {problem}" for link in found for problem in found[link])


@pytest.fixture
def four(visit):
    player = visit().add(*(f"nyra/character?name={name}&{BODY}" for name in NAMES))
    return player.go("#/nyra/fall").tap("30 ft", "Party")


def test_a_fall_for_four_shows_the_height_every_verdict_and_all_the_dice(four):
    for taps in ([], ["Roll"], ["Apply"]):
        watched = four.tap(*taps).page.locator("[name=height], #people .words, #people .die").all()
        assert [each.evaluate(UNCOVERED) for each in watched] == [True] * (1 + 4 + 8)
        assert four.page.evaluate("scrollY") == 0


def test_picking_the_party_brings_its_rows_into_view_under_a_tall_form(visit):
    player = visit().add(*(f"ath/character?name={name}" for name in NAMES))
    player.go("#/ath/collision").tap("35 mph", "Big pickup", "Party")
    player.has_in_view(*(f"{name} needs 15" for name in NAMES))


def test_with_the_keyboard_up_the_field_and_the_news_are_both_in_view(four):
    four.type(**{"4.roll": 13}).field("4.locations").focus()
    four.page.set_viewport_size({"width": 390, "height": 350})
    four.page.keyboard.type("16")
    four.page.wait_for_function(f"() => ({UNCOVERED})(document.activeElement)")
    four.has_in_view("Pell dies in 1 turn")
    assert four.page.locator("#bar .news").evaluate(UNCOVERED)
    four.field("height").focus()
    assert four.field("height").evaluate(UNCOVERED)


def test_a_toast_covers_no_control(four):
    four.tap("Roll", "Apply", "Undo").sees("Undone: Fall of 30 ft")
    controls = four.page.locator("#bar button, #people input").all()
    assert [each.evaluate(UNCOVERED) for each in controls] == [True] * (2 + 8)


def test_the_maths_comes_into_view_when_it_is_opened(visit):
    player = visit(f"#/nyra/fall?height=30&{BODY}&roll=14&locations=1,5").tap("Show the maths")
    assert player.page.locator("#maths li").first.evaluate(UNCOVERED)
