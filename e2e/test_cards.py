"""Cards that Share writes: asleep, waking, and within their height."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from app.formats.cards import card_link
from app.games import GAMES, load_game
from app.views.embed import event_snippet, place_snippet
from e2e.checks import VIOLATIONS
from e2e.player import UNCOVERED, Player
from e2e.wiki import sandboxed, wiki
from hard_landing.build.runtime import NODE_MODULES
from tests.cards import answer, source

NOTE = (
    "The planks are rotten in the middle, and the ropes creak whenever the wind comes howling up "
    "the gorge. Anyone who crosses in heavy armour, or faster than a walk, goes through to the "
    "river far below."
)
WELL = "#/nyra/fall?height=30&title=%3Cb%3EThe%20Well&note=%3Ci%3E%C3%86r%C3%B8%20%F0%9F%95%B3%3F"
ROOF = "#/nyra/crush?weight=300&title=Nave%20roof"
PYTHON = re.compile(r"pyodide|core|\.packed|main\.py")
# For each event: its values, and what the reader types.
HAZARDS = {
    "ath/fall": ("height=40", {"ath": "9+d6"}),
    "ath/collision": ("speed=30", {"ath": "d20"}),
    "ath/crash": ("speed=30", {"protection": 2}),
    "lurasko/fall": ("altitude=medium", {"wgt": 6, "con": 5, "dex": 9}),
    "lurasko/vehicle": ("altitude=medium&weight=2000&armor=0", {"rider_wgt": 6, "rider_con": 5}),
    "nyra/fall": ("height=40&climbable=yes", {"con": 6, "str": 5}),
    "nyra/crush": ("weight=300", {"con": 6, "str": 5}),
    "nyra/strike": ("dice=2d6", {"con": 6, "str": 5}),
    "5e/fall": ("height=30&spikes=2d10&dc=13", {"max_hp": 20}),
    "5e/crush": ("dice=4d10&dc=15", {"max_hp": 20}),
    "pf2e/fall": ("height=40&edge_dc=15", {"max_hp": 15}),
    "pf2e/crush": ("taken=20", {"max_hp": 15}),
    "pf2e/impact": ("dice=4d6&dc=18", {"max_hp": 15}),
    "house/fall": ("height=30&dc=12", {"max_hp": 15, "check": "d20"}),
}


@pytest.fixture
def reading(context, watch):
    @contextmanager
    def page_with(snippet):
        with wiki(sandboxed(snippet)) as address:
            watch.addresses.append(address)
            page = context.new_page()
            page.goto(address)
            yield page, Player(page.frames[1])

    return page_with


@pytest.fixture
def well(host):
    return event_snippet(answer(WELL), host.address)


@pytest.fixture
def abbey(host):
    return place_snippet("The Abbey", [answer(WELL), answer(ROOF)], host.address)


def python_fetched(host):
    return [name for name in host.requested if PYTHON.search(name)]


def test_a_card_shows_its_words_as_text_and_sleeps_through_a_scroll(reading, host, well):
    with reading(f'{well}<div style="height: 200vh"></div>') as (page, card):
        card.has_in_view("<b>The Well", "Fall of 30 ft: 3d10 to two places", "<i>Ærø 🕳?")
        tools = page.context.new_cdp_session(page)
        for kind, *heights in (
            ("touchStart", 300),
            ("touchMove", 250),
            ("touchMove", 200),
            ("touchEnd",),
        ):
            points = [{"x": 200, "y": y} for y in heights]
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_function("scrollY > 0")
        page.mouse.move(100, 100)
        page.wait_for_timeout(1200)  # Past the longest that boot.js holds Python back when awake.
        assert python_fetched(host) == []


def test_the_stats_and_the_roll_that_wake_a_card_are_kept(reading, well):
    with reading(well) as (page, card):
        held = []
        page.route("**/*.wasm", lambda route: held.append(route))
        card.type(con=6, str=5).tap("Roll").sees("Loading the rules")
        held[0].continue_()
        expect(card.ready().control("Roll again")).to_be_visible()
        assert 3 <= int(card.value("damage")) <= 30
        card.shows("p_death=481/2400")


def test_typing_goes_on_as_the_card_wakes(reading, well):
    with reading(well) as (page, card):
        card.field("con").press("1")
        card.ready()
        page.keyboard.type("2")
        expect(card.field("con")).to_have_value("12")


def test_a_sentence_is_not_shown_beside_numbers_edited_by_hand(reading, well):
    with reading(well.replace("height=30", "height=50")) as (_, card):
        card.sees("The Well")
        assert "3d10" not in card.page.locator("body").inner_text()
        card.ready().sees("Fall of 50 ft: 5d10")


def test_a_card_whose_title_and_theme_are_edited_still_sleeps(reading, host, well):
    with reading(well.replace("Well&", "Shaft&amp;theme=dark&")) as (_, card):
        card.sees("The Shaft").sees("3d10")
        assert python_fetched(host) == []


def test_a_place_is_listed_asleep_and_a_key_opens_a_hazard(reading, host, abbey):
    with reading(abbey) as (page, card):
        card.has_in_view("The Abbey", "<b>The Well", "3d10 to two", "Nave roof", "3d20 to every")
        assert python_fetched(host) == []
        card.control("Nave roof").press("Enter")
        card.ready().shows("dice=3d20").type(con=6, str=5)
        card.control("Back to The Abbey").press("Enter")
        expect(card.control("Nave roof")).to_be_focused()
        card.tap("<b>The Well").shows("p_death=481/2400")
        assert page.evaluate("history.length") == 2


def test_open_on_a_sleeping_card_opens_a_tab_and_loads_no_python_in_the_frame(
    context, watch, abbey
):
    with wiki(abbey) as address:
        watch.addresses.append(address)
        page = context.new_page()
        page.goto(address)
        card = Player(page.frames[1])
        with page.expect_popup() as opened:
            card.tap("Open in Hard Landing")
        Player(opened.value).ready().tap("Nave roof").shows("dice=3d20")
        expect(card.page.locator("html[data-asleep]")).to_be_attached()


def test_open_wakes_a_card_that_may_not_open_a_tab_to_show_the_link(reading, watch, well):
    with reading(well) as (_, card):
        card.tap("Open in Hard Landing").ready().sees("cannot open a tab")
        assert "height=30" in card.page.get_by_role("textbox", name="Text").input_value()
    watch.errors[:] = [each for each in watch.errors if "allow-popups" not in each]


def test_a_card_that_fails_to_wake_says_so(reading, host, watch, well):
    del host.files[next(name for name in host.files if name.endswith(".wasm"))]
    with reading(well) as (_, card):
        card.tap("Roll").sees("A file did not arrive")
        assert card.control("Retry").evaluate(UNCOVERED)
    watch.expects_errors = True


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_cards_pass_axe_asleep_and_awake(context, well, abbey, scheme):
    for snippet, tap in ((well, "Roll"), (abbey, "Nave roof")):
        page = context.new_page()
        page.emulate_media(color_scheme=scheme)
        page.goto(source(snippet))
        page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
        card = Player(page).sees("3d10")
        assert page.evaluate(VIOLATIONS) == []
        card.tap(tap).ready().type(con=6, str=5)
        assert page.evaluate(VIOLATIONS) == []


@pytest.mark.parametrize("width", [320, 700])
def test_every_event_has_its_note_stats_chances_and_roll_in_400_px(visit, same_dice, width):
    assert HAZARDS.keys() == {f"{game}/{e.id}" for game in GAMES for e in load_game(game).events}
    card = visit("#/nyra/fall?embed=yes")
    card.page.set_viewport_size({"width": width, "height": 400})
    needed = card.page.locator(
        "h1, [data-answer], .stage input, #card-stats [name], .bad b, #bar button"
    )

    def covered():
        hidden = f"all => all.filter((each) => !({UNCOVERED})(each)).map((e) => e.outerHTML)"
        return needed.evaluate_all(hidden)

    for route, (values, stats) in HAZARDS.items():
        typed = "".join(f"&{name}={text}" for name, text in stats.items())
        card.go(f"#/{route}?{values}{typed}&title=The Widow's Stair&note={NOTE}&embed=yes")
        card.has_in_view(NOTE)
        assert covered() == [], route
        assert card.page.evaluate("document.documentElement.scrollWidth") == width, route
        if route != "ath/crash":  # It has no dice.
            assert card.page.locator(".stage-chances b:not(:empty)").count(), route
            card.tap("Roll").has_in_view(NOTE)
            assert covered() == [], route


def test_a_long_places_last_hazard_has_its_form_and_roll_on_one_screen(reading, host):
    hazards = [*[answer(WELL)] * 11, answer(ROOF)]
    with reading(place_snippet("Abbey", hazards, host.address)) as (_, card):
        card.tap("Nave roof").ready().type(con=6, str=5)
        expect(card.field("con")).to_be_in_viewport(ratio=1)
        expect(card.control("Roll")).to_be_in_viewport(ratio=1)


def test_a_card_has_the_same_boxes_asleep_and_awake(context, host):
    page = context.new_page()
    boxes = page.locator("#card-stats [name], #roll")
    names = "all => all.map((each) => each.name || each.id)"
    snippets = {
        route: event_snippet(answer(f"#/{route}?{values}&title=Pit"), host.address)
        for route, (values, _) in HAZARDS.items()
    }
    asleep = {}
    for route, snippet in snippets.items():
        page.goto("about:blank")
        page.goto(source(snippet))
        Player(page).sees("How would you fare?")
        asleep[route] = boxes.evaluate_all(names)
    assert (asleep["5e/fall"], "roll" in asleep["ath/crash"]) == (["max_hp", "save", "roll"], False)
    page.locator("h1").click()
    card = Player(page).ready()
    for route, snippet in snippets.items():
        card.go("#" + source(snippet).partition("#")[2])
        expect(boxes).to_have_count(len(asleep[route]))
        assert boxes.evaluate_all(names) == asleep[route], route


def test_send_is_in_view_once_the_dice_are_in_and_asks_the_name_beside_it(visit):
    card = visit("#/5e/fall?height=30&title=Pit&embed=yes")
    card.page.set_viewport_size({"width": 320, "height": 400})
    card.type(max_hp=20).tap("Roll")
    assert card.control("Send to the GM").evaluate(UNCOVERED)
    card.tap("Send to the GM")
    expect(card.page.locator("#bar input")).to_be_focused()
    card.page.keyboard.type("Old Korg")
    assert card.page.evaluate("scrollY") == 0
    card.tap("Send to the GM")
    assert "name=Old%20Korg" in card.page.locator("dialog textarea").input_value()


def test_a_snippet_is_tall_enough_for_the_longest_note(context, host):
    note = (f"{NOTE} " * 3)[:499] + "."
    snippet = event_snippet(answer(f"#/5e/fall?height=60&title=Pit&note={note}"), host.address)
    card = Player(context.new_page())
    card.page.goto(source(snippet))
    height = int(re.findall(r' height="(\d+)"', snippet)[0])
    card.page.set_viewport_size({"width": 320, "height": height})
    card.type(max_hp=20).ready().sees("drop to 0 HP").has_in_view(note)


def test_the_answer_and_the_whole_body_stay_in_view_through_change_and_send(visit):
    card = visit(f"{WELL}&name=Bo&con=9&str=5&roll=14&locations=2,5&embed=yes")
    card.page.set_viewport_size({"width": 370, "height": 400})
    shown = card.page.locator("[data-answer], .stage .figure-of-body")
    for taps in ([], ["Change", "onto ground", "Half", "Close What"], ["Send to the GM"]):
        sheet = card.tap(*taps).page.locator("dialog[open], #bar").last.bounding_box()
        boxes = [each.bounding_box() for each in shown.all()]
        assert [0 <= b["y"] <= sheet["y"] + 8 - b["height"] for b in boxes] == [True, True], taps


def test_a_released_snippet_sleeps_on_its_events_plain_picture(context, host):
    values = {"weight": "300", "sentence": "Crushed by 300 lb.", "boxes": "con,str,armor"}
    card = Player(context.new_page())
    card.page.goto(host.address + card_link("/nyra/crush", values, ""))
    card.has_in_view("Crushed by 300 lb.", "Roll")
    expect(card.page.locator(".scene .thing")).to_be_visible()
    assert python_fetched(host) == []
