"""Focus, the caret, the keyboard, and when typing ends."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import UNCOVERED
from e2e.tables import PARTY, party_of_four
from tests.examples import BODY

# A phone's browser that is swiped away may fire this, and never `pagehide`.
HIDE = """() => {
  Object.defineProperty(document, "hidden", {value: true, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""
NO_PAGEHIDE = "addEventListener('pagehide', (event) => event.stopImmediatePropagation(), true)"


def retype(player, name, text):
    player.tap_on(player.field(name)).page.keyboard.press("ControlOrMeta+a")
    player.page.keyboard.type(text)
    return player


def steps(player):
    """As stored, whatever the page shows."""
    stored = "JSON.parse(localStorage['hard-landing.party'] ?? null)"
    return player.page.evaluate(f"{stored}?.campaigns[0].done?.length ?? 0")


ENDINGS = {
    "Tab": lambda player: player.page.keyboard.press("Tab"),
    "Enter": lambda player: player.page.keyboard.press("Enter"),
    "a tap on nothing": lambda player: player.tap_on(player.page.locator("#bar, #head").first),
    "hiding the page": lambda player: player.page.evaluate(HIDE),
    "leaving the screen": lambda player: player.go("#/campaigns"),
}


def test_hp_now_is_one_step_however_its_typing_ends(visit):
    player = visit().add("5e/character?name=Korg&max_hp=55")
    for before, (ending, end) in enumerate(ENDINGS.items(), 1):
        retype(player.go("#/5e/fall").to_party().open_row("Korg"), "care.hp", f"4{before}")
        assert steps(player) == before, ending
        end(player)
        assert steps(player) == before + 1, ending
        player.go("#/5e/party").shows(f"hp=4{before}")
    assert steps(player) == 1 + len(ENDINGS)


def test_a_setting_is_one_step_however_its_typing_ends(visit):
    player = visit()
    for before, (ending, end) in enumerate(ENDINGS.items()):
        retype(player.go("#/house/rules"), "per", f"1d1{before}")
        assert steps(player) == before, ending
        end(player)
        assert steps(player) == before + 1, ending
        player.go("#/house/fall").tap("20 ft").shows(f"dice=2d1{before}")
    assert steps(player) == len(ENDINGS)


@pytest.mark.parametrize("press", ["click", "tap"])
def test_the_tap_that_ends_typing_is_not_lost_when_saving_moves_its_target(visit, press):
    player = party_of_four(visit(), "5e").open_row("Brann")
    button = player.control("Edit Brann")
    retype(player, "care.hp", "15")  # The hurt have more to do in their panel.
    getattr(button, press)()
    expect(player.field("hp")).to_have_value("15")


def test_a_choice_that_ends_typing_is_the_later_step(visit):
    player = retype(visit("#/nyra/rulings"), "ruling.nyra.climbing", "10,20").tap("Hit once")
    expect(player.control("Hit once")).to_be_checked()
    assert steps(player) == 2
    expect(player.tap("Undo").control("Hit once")).not_to_be_checked()
    expect(player.field("ruling.nyra.climbing")).to_have_value("10,20")


def test_what_is_being_typed_survives_a_page_that_is_only_hidden(visit, context):
    context.add_init_script(NO_PAGEHIDE)
    player = visit().add(f"nyra/character?name=Brann&{BODY}")
    for link, name, text in (
        ("#/nyra/fall", "height", "35"),
        ("#/party/nyra/character", "name", "Okke"),
    ):
        player.go(link).field(name).evaluate(
            f"""(box, text) => {{
              box.value = text;
              box.dispatchEvent(new Event("input", {{bubbles: true}}));
              ({HIDE})();
              Storage.prototype.setItem = history.replaceState = () => {{}};
            }}""",
            text,
        )
        expect(player.reload().field(name)).to_have_value(text)


def test_an_input_methods_enter_submits_nothing(visit):
    player = visit(f"#/nyra/fall?height=20&{BODY}")
    for name in ("roll", "title"):
        if name == "title":
            player.tap("Save").type(title="穴")
        box = player.field(name)
        box.focus()
        for mark in ({"keyCode": 229}, {"keyCode": 13, "isComposing": True}):
            box.dispatch_event("keydown", {"key": "Enter", **mark})
            expect(box).to_be_focused()
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 13})
    player.sees("Saved 穴")


def test_a_tick_works_by_keyboard_and_shows_who_is_picked(visit):
    player = party_of_four(visit(), "nyra")

    def picked():
        ticked = [name for name in ("Party", *PARTY) if player.tick_box(name).is_checked()]
        rows = player.page.locator(".row.picked .verdict b").all_inner_texts()
        assert rows == [name for name in ticked if name != "Party"]
        return ticked

    for name, expected in (
        ("Isolde", ["Isolde"]),
        ("Party", ["Party", *PARTY]),
        ("Wren", ["Brann", "Isolde", "Tarek"]),
        ("Wren", ["Party", *PARTY]),
        ("Party", []),
    ):
        player.tick_box(name).press("Space")
        expect(player.tick_box(name)).to_be_focused()
        assert picked() == expected
    player.double_tap(player.page.locator(".heading label", has_text="Party"))
    assert picked() == ["Party", *PARTY]
    player.double_tap(player.tick_box("Brann"))
    assert picked() == ["Isolde", "Tarek", "Wren"]

    player.tap("Strike", "1d6").tick("Brann", "Tarek").tap("Roll", "Apply")
    boxes = player.page.locator(".tick input")
    for name in ("Tarek", "Tarek", "Brann"):
        player.tick(name)
        assert boxes.evaluate_all("all => all.every((box) => box.checked === box.defaultChecked)")
    expect(player.page.locator(".tick input:checked")).to_have_count(1)


def test_a_tick_that_is_refused_stays_empty(visit):
    player = visit().add(*(f"5e/character?name={name}&max_hp=9&count=51" for name in ("A", "B")))
    player.tap("Fall").tick("Party").sees("One event takes at most 100")
    expect(player.page.locator(".tick input:checked")).to_have_count(0)


def keeps_the_caret_in_every_box(player):
    """Types 12, goes back one, and types 3 and a refused x, in each box of the screen."""
    page = player.page
    within = page.locator("dialog[open]" if page.get_by_role("dialog").count() else "main")
    boxes = within.locator("input[type=text]:visible, textarea:visible")
    names = boxes.evaluate_all("all => all.map((box) => box.name)")
    for name in names:
        box = within.locator(f'[name="{name}"]')
        was = box.input_value()
        box.select_text()
        page.keyboard.type("12")
        page.keyboard.press("ArrowLeft")
        page.keyboard.type("x3")
        state = "box => [box === document.activeElement, box.value, box.selectionStart]"
        assert box.evaluate(state) == [True, "1x32", 3], name
        box.fill(was)
    return set(names)


def test_typing_keeps_the_focus_and_the_caret_in_every_box(visit):
    player = party_of_four(visit(), "5e").tap("30 ft").tick("Brann", "Isolde").open_row("Isolde")
    assert {"height", "roll", "2.roll", "amount", "care.hp"} <= keeps_the_caret_in_every_box(player)
    player.open_row("Isolde").type(**{"roll": 18, "2.roll": 3}).tap("Apply")
    assert "2.roll" in keeps_the_caret_in_every_box(player)  # Typing begins the next fall.
    player.to_party().open_row("Brann").type(amount=5).tap("Hurt")
    assert any(name.startswith("turn.") for name in keeps_the_caret_in_every_box(player))
    player.go(f"#/nyra/fall?height=20&{BODY}").tap("Options", "More about them")
    assert {"con", "locations", "name"} <= keeps_the_caret_in_every_box(player)
    player.tap("+ Someone")
    assert {"2.con", "2.roll"} <= keeps_the_caret_in_every_box(player)
    assert {"title", "secret"} <= keeps_the_caret_in_every_box(player.tap("Save"))


def test_a_guests_row_stays_open_while_their_last_number_is_typed(visit):
    player = party_of_four(visit(), "nyra").tap("30 ft", "+ Someone").type(con=6)
    player.field("str").press_sequentially("12")
    expect(player.field("str")).to_be_focused()
    expect(player.page).to_have_url(re.compile("str=12"))


def test_with_the_keyboard_up_the_field_and_the_news_are_both_in_view(visit):
    player = party_of_four(visit(), "nyra").tap("30 ft").tick("Party")
    page = player.page
    player.type(**{"4.roll": 13}).field("4.locations").focus()
    page.set_viewport_size({"width": 390, "height": 350})
    page.keyboard.type("1")
    page.keyboard.press("Enter")
    page.keyboard.type("6")
    page.wait_for_function(f"() => ({UNCOVERED})(document.activeElement)")
    player.has_in_view("Wren dies in 1 turn")
    player.open_row("Isolde")
    for name in ("height", "roll", "amount", "3.locations"):
        was = player.field(name).input_value()
        player.field(name).focus()
        for key in "x1":  # A refusal takes room, and the news changes its height.
            page.keyboard.type(key)
            assert player.field(name).evaluate(UNCOVERED), name
            assert page.locator("#bar .news").evaluate(UNCOVERED), name
        player.field(name).fill(was)


def test_a_note_keeps_what_is_typed_and_its_line_breaks(visit):
    player = visit("#/5e/fall?height=20").tap("Save").type(title="Pit", note="One\nTwo")
    note, keyboard = player.field("note"), player.page.keyboard
    note.evaluate("box => box.setSelectionRange(0, 3)")
    keyboard.press("Backspace")
    keyboard.type("New")
    expect(note).to_have_value("New\nTwo")
    note.fill("x" * 512)
    player.tap("Save").sees("12 characters over")
    keyboard.press("Backspace")
    assert len(note.input_value()) >= 511
    player.type(note="New\nTwo").tap("Save")
    assert player.page.locator(".hazard .help").inner_text() == "New\nTwo"


TRANSLATE_AS_SAFARI = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) node.replaceWith(document.createTextNode(node.data));
}"""


def test_a_page_that_safari_has_translated_follows_the_typing(visit):
    player = visit("#/5e/fall?height=20").type(height=30).type(height=40)
    player.page.evaluate(TRANSLATE_AS_SAFARI)
    player.type(height=50)
    expect(player.page.locator("[data-answer]")).to_contain_text("5d6")
    expect(player.page.locator(".die small")).to_have_text("5d6")


def test_a_dialogs_fields_are_its_own(visit):
    player = visit("#/lurasko/fall?altitude=medium&cause=action").tap("Options", "Save", "Long")
    player.page.keyboard.press("ArrowRight")
    expect(player.page.locator("dialog [name=altitude]:checked")).to_have_value("terminal")
    player.page.keyboard.press("Enter")
    player.tap("Close")
    expect(player.page.locator("main [name=altitude]:checked")).to_have_value("medium")
    expect(player.page.locator("main [name=cause]:checked")).to_have_value("action")
