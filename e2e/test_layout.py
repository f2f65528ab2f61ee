"""Every screen passes axe-core, fits its width, and keeps what matters in view."""

import pytest

from app.games import GAMES, load_game
from e2e.checks import OVERFLOWING, SMALL, TINY, VIOLATIONS
from e2e.player import DESKTOP, PHONE, UNCOVERED
from e2e.tables import PARTY, fight, party_of_four
from hard_landing.build.runtime import NODE_MODULES

pytestmark = pytest.mark.usefixtures("same_dice")

BODY = "con=6&str=5"
STAIR = "#/nyra/fall?height=40&climbable=yes&title=The Widow's Stair&note=Roots"
FIRST_DIE = ".die:has([name$=roll])"
LONG_NAME = "Bartholomew Featherstonehaugh"


def screens(player):
    """Walks through every screen and state, stopping at each."""
    go = player.go
    yield go("#/games")
    yield go("#/ath/fall?height=3000&body=large&ath=2d6&ath_roll=5&oops=1").tap("How far?")
    yield go("#/ath/collision?speed=fast&body=rubber&ruling.rounding=up").tap("Options")
    yield go("#/5e/fall?max_hp=24")
    yield player.tap("30 ft", "The maths", "Exact fractions")
    yield go("#/5e/fall?height=9 m&max_hp=24").tap("onto ground")
    yield go(f"#/nyra/crush?{BODY}&head_armor=2")
    yield go("#/pf2e/fall?max_hp=9&2.max_hp=30&3.max_hp=200&embed=yes").tap("How far?")
    yield go("#/ath/crash?speed=40&2.number=2")
    go("#/lurasko/fall?altitude=long&wgt=9&con=5&dex=8&rider_wgt=5&rider_con=4")
    yield player.tap("Roll", "Apply").open_row("Character 2")
    yield go("#/lurasko/vehicle?altitude=long&weight=1250&armor=30&factor=9").tap("Share")
    yield go(f"#/nyra/fall?height=20&{BODY}&roll=14&locations=3,3").tap("More about them")
    yield player.tap("Our ruling: hit twice")
    go(f"#/nyra/crush?weight=90&{BODY}&roll=12&str_roll=9&name={LONG_NAME}")
    yield player.tap("Apply", "Next turn")
    yield go(f"#/nyra/strike?dice=2d6&{BODY}&embed=yes")
    yield go("#/nyra/fall?height=20").tap("Options", "Clear")
    yield go("#/nyra/party").tap("Crushed by 90 lb", "Heal all")
    yield player.tap("Undo this")
    yield go("#/party").tap(f"Treat {LONG_NAME}")
    yield player.tap(f"Hand out {LONG_NAME}")
    yield go("#/party/nyra/character").tap("Wounds so far", "Save")
    yield go("#/party/lurasko/character")
    yield go(STAIR).tap("Save").type(secret="The third step is loose", place="The Abbey")
    yield player.tap("Save")
    yield player.tap("Change", "Options")
    yield player.tap("Close Options", "Share")
    yield player.tap("Wiki text")
    yield go("#/ath/fall?height=30").tap("Roll…")
    yield fight(player).tap("Maul").tick("Isolde").tap("Roll")
    yield player.open_row("Isolde").tap("Their maths")
    yield player.tap("More")
    go("#/5e/fall?height=60&dc=13&landing=water&spikes=2d8&max_hp=20&name=Pip&title=The Well")
    yield player.type(save_roll=2).tap("Roll")
    link = player.tap("Send to the GM").page.get_by_role("textbox", name="Link").input_value()
    yield player
    yield go("#/5e/party").add("5e/character?name=Pip&max_hp=9").go(link[link.index("#") :])
    yield go("#/5e/fall?height=60&max_hp=20&roll=25&name=Tam").tap("Apply", "Next turn")
    yield player.tap("+ Someone")
    yield player.tick("Pip").open_row("Pip").tap("More for this blow")
    yield go("#/5e/party").open_row("Tam")
    yield go("#/5e/hazards").tap("Ready-made")
    yield go("#/party/5e/character")
    yield go("#/pf2e/fall?height=60&edge_dc=18&max_hp=40").tap("More about them")
    yield go("#/house/rules").tap("Put this on a wiki")
    yield player.tap("Embed")
    yield go("#/campaigns").tap("New campaign", "Change Nyra")
    yield player.tap("Open a link")
    yield go("#/settings")
    yield go("#/nowhere")
    for game in GAMES:
        for event in load_game(game).events:
            go(f"#/{game}/{event.id}?{event.shown[0].name}=")
            options = player.page.get_by_role("button", name="Options")
            yield player.tap_on(options) if options.count() else player
        for page in ("tables", "rulings", "hazards"):
            yield go(f"#/{game}/{page}")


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
    checks = (OVERFLOWING, SMALL, TINY, VIOLATIONS) if text == "100%" else (OVERFLOWING,)
    found = {}
    for number, _ in enumerate(screens(player), 1):
        page.mouse.move(0, 0)
        for problem in (each for check in checks for each in page.evaluate(check)):
            found.setdefault(problem, f"Screen {number}, {page.url.partition('#')[2][:40]}")
    assert not found, "\n".join(f"{where}: {problem}" for problem, where in found.items())


@pytest.fixture
def four(visit):
    return party_of_four(visit(), "nyra").tap("30 ft").tick("Party")


def test_a_fall_for_four_shows_the_height_every_verdict_and_all_the_dice(four):
    # After Apply, Treat takes the room of two spent dice.
    for taps, dice, count in (([], ".die", 12), (["Roll"], ".die", 12), (["Apply"], FIRST_DIE, 4)):
        watched = four.tap(*taps).page.locator(f"[name=height], #people :is(.words, {dice})").all()
        assert [each.evaluate(UNCOVERED) for each in watched] == [True] * (1 + 4 + count)
        assert four.page.evaluate("scrollY") == 0


def test_a_collision_shows_its_form_and_four_rows(visit):
    player = party_of_four(visit(), "ath").tap("Collision", "35 mph").tick("Party")
    player.choose(size="Big pickup +4")
    player.has_in_view(*(f"{name} needs 15" for name in PARTY))
    assert [player.row(name).evaluate(UNCOVERED) for name in PARTY] == [True] * 4
    assert player.page.evaluate("scrollY") == 0


def test_a_toast_covers_no_control(four):
    four.tap("Roll", "Apply", "Undo").sees("Undone: Fall of 30 ft")
    controls = four.page.locator("#bar button, #people .die input").all()
    assert [each.evaluate(UNCOVERED) for each in controls] == [True] * (2 + 12)


def test_the_maths_comes_into_view_when_it_is_opened(visit):
    player = visit(f"#/nyra/fall?height=30&{BODY}&roll=14&locations=1,5").tap("The maths")
    assert player.page.locator("#maths li").first.evaluate(UNCOVERED)


def test_what_a_tap_opens_at_the_foot_of_the_window_comes_into_view(visit):
    player = fight(visit()).open_row("Bandit 3").has_in_view("Hurt", "Heal").tap("Close Bandit 3")
    more = player.control("More actions")
    more.evaluate("button => button.scrollIntoView({block: 'end'})")
    player.tap_on(more).has_in_view("+ Foe")


@pytest.mark.parametrize("width", [360, 375, 390])
def test_the_links_under_the_rows_keep_to_one_line(visit, width):
    player = party_of_four(visit(), "5e").tap("20 ft").tick("Party")
    player.page.set_viewport_size({"width": width, "height": 664})
    for label in ("Roll", "Apply"):
        player.tap(label).has_in_view("The maths")
        assert player.page.locator("#links").bounding_box()["height"] == 44
