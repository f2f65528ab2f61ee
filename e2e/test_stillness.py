"""Nothing moves under the thumb, and a double tap does one thing."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from e2e.player import DESKTOP
from e2e.tables import FIGHTERS, PARTY, WEAPONS, fight, party_of_four
from tests.examples import BODY

pytestmark = pytest.mark.usefixtures("same_dice")

PLACES = """async () => {
  await document.fonts.ready;
  const watched = '.row-head, .tick, .turn, .bar-buttons button, .undo, .redo';
  return [...document.querySelectorAll(watched)].map((each) => {
    const {x, y, width, height} = each.getBoundingClientRect();
    return `${each.classList[0]} at ${x},${y} is ${width} by ${height}`;
  });
}"""


class Still:
    """Takes a player's steps, and fails at the first that moves a row or a button."""

    def __init__(self, player):
        self.player = player
        self.places = player.page.evaluate(PLACES)
        assert len(self.places) > len(PARTY)

    def after(self, step, *labels):
        for label in labels:
            places = step(label).page.evaluate(PLACES)
            moved = [pair for pair in zip(self.places, places, strict=True) if pair[0] != pair[1]]
            assert not moved, f"After {label}: {moved[0]}"
        return self

    def tap(self, *labels):
        return self.after(self.player.tap, *labels)

    def tick(self, *names):
        return self.after(self.player.tick, *names)


def test_no_row_moves_through_a_long_fight(visit):
    player = fight(visit())
    still, blows = Still(player), 0
    for target, weapon in zip(FIGHTERS * 2, [*WEAPONS] * 3, strict=False):
        if "is dead" not in player.row(target).inner_text():
            still.tap(weapon).tick(target).tap("Roll", "Apply", "Next turn")
            blows += 1
    assert blows > len(FIGHTERS)
    player.sees("Treat")
    still.tap("Undo", "Undo", "Redo", "Redo")


@pytest.mark.parametrize("game", GAMES)
def test_no_row_moves_through_a_fall(visit, game):
    player = party_of_four(visit(), game)
    low, high = ("Short", "Medium") if game == "lurasko" else ("10 ft", "40 ft")
    still = Still(player.tap(low)).tap(high)
    still.tick("Isolde", "Party", "Wren", "Wren")
    if game != "pf2e":  # Its fall has no dice.
        still.tap("Roll")
    still.tap("Apply")
    player.sees("Applied: ")
    if game in ("nyra", "5e", "pf2e"):
        still.tap("Next turn", "Undo")
    still.tap("Undo", "Redo")


def test_on_a_desktop_opening_a_row_moves_no_row(visit):
    player = party_of_four(visit(), "nyra")
    player.page.set_viewport_size(DESKTOP)
    player.tap("30 ft").tick("Brann", "Tarek")
    Still(player).after(player.open_row, *PARTY, "Wren")
    Still(player.to_party()).after(player.open_row, *PARTY, "Wren")


def test_no_row_moves_through_three_rounds_with_the_low_rows_treated(visit):
    player = fight(visit())
    still = Still(player)
    for _ in range(3):
        for target, where in zip(FIGHTERS[3:], (5, 6, 5, 6), strict=True):
            still.tap("Maul").tick(target)
            player.type(roll=9, location_roll=where)
            still.tap("Apply", f"Treat {target}")
            player.has_in_view("Maul", "Next turn", "Stop the bleeding")
            still.tap("Heal fully")
            expect(player.page.locator(".row-body")).to_have_count(0)
            expect(player.row(target).locator("button.who")).to_be_focused()
        still.tap("Next turn")
    assert player.page.evaluate("scrollY") == 0


@pytest.mark.parametrize("apart", [100, 360, 590])
def test_two_taps_at_one_spot_do_one_thing(visit, apart):
    player = visit().add(
        f"nyra/character?name=Ada&{BODY}&chest_before=18",
        f"nyra/character?name=Bo&{BODY}",
    )
    page = player.go("#/nyra/strike").page

    def twice(target):
        return player.double_tap(target, apart)

    twice("1d6")
    expect(player.control("1d6")).to_have_attribute("aria-pressed", "true")
    twice(player.tick_box("Bo"))
    expect(player.tick_box("Bo")).to_be_checked()
    twice("Critical")
    expect(player.control("Critical")).to_be_checked()
    twice("Roll")
    expect(player.control("Apply")).to_be_enabled()
    twice("Apply").sees("Applied: Strike of 1d6")
    twice("Next turn").tap("Next turn")
    twice("Undo").sees("Undone: Turn 2")
    twice("Treat Ada")
    expect(player.row("Ada").locator(".row-body")).to_be_visible()
    player.tap("Close Ada")

    twice("Save")  # The second lands on the dialog that the first opened, or on its backdrop.
    player.type(title="Knife")
    twice("Save").sees("Saved Knife")  # The second lands on the screen beneath.
    expect(page.get_by_role("dialog")).to_be_hidden()
    player.to_party()
    twice("Heal all")
    expect(player.field("amount")).to_be_focused()
    assert player.log()[2:] == ["Strike of 1d6 piercing", "Turn 1", "Saved Knife"]


def test_the_second_tap_on_a_dialogs_button_spares_the_button_beneath(visit):
    player = party_of_four(visit(), "nyra").tap("30 ft").tick("Party").tap("Roll", "Save")
    save = player.type(title="Pit").control("Save").bounding_box()
    apply = player.page.locator("#bar [data-do=apply]").bounding_box()
    x, y = save["x"] + save["width"] / 2, save["y"] + save["height"] / 2
    assert 0 < x - apply["x"] < apply["width"]
    assert 0 < y - apply["y"] < apply["height"]
    player.double_tap("Save", 590).sees("Saved Pit")
    assert player.to_party().log()[len(PARTY) :] == ["Saved Pit"]


def test_no_row_moves_while_a_roll_is_typed_or_has_to_be_made_anew(visit):
    player = fight(visit()).tap("Maul").tick("Isolde")
    still = Still(player.tap_on(player.field("roll")))

    def press(key):
        player.page.keyboard.press(key)
        return player

    still.after(press, "1")  # 2d8 cannot show it.
    expect(player.row("Isolde").locator(".words")).to_contain_text("2 to 16")
    still.after(press, "2").tap("Knife")
    player.has_in_view("Roll anew: 2d8 became 1d6")


def test_hp_now_stays_where_it_is_while_a_sum_is_half_typed(visit):
    player = party_of_four(visit(), "5e").open_row("Brann")
    box = player.field("care.hp")
    before = box.bounding_box()
    player.type(**{"care.hp": "20-"})
    expect(box).to_have_attribute("aria-invalid", "true")
    assert box.bounding_box() == before


def test_no_row_moves_when_roll_closes_someone_who_was_typed_in(visit):
    player = party_of_four(visit(), "house").tap("40 ft").tick("Brann").tap("+ Someone")
    player.type(**{"2.name": "Guard", "2.max_hp": 11})
    Still(player).tap("Roll", "Apply")
    expect(player.page.locator(".row-body")).to_have_count(0)


def test_a_page_that_a_tap_has_emptied_is_not_left_blank(visit):
    crowd = "&".join(f"{number}.max_hp=9" for number in range(1, 30))
    visit(f"#/house/fall?height=20&{crowd}").tap("Options", "Clear").has_in_view("Put back")


def test_no_row_moves_at_a_turn_on_a_narrow_phone(visit):
    player = fight(visit())
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.tap("Maul").tick("Isolde").type(roll=9, location_roll=5).tap("Apply")
    Still(player).tap("Next turn")
    player.has_in_view("Left leg 15/25")  # 9 + 5, and a turn's bleeding.


def test_a_players_row_stays_where_it_is_when_the_gm_applies_it(visit, visit_elsewhere):
    sender = visit_elsewhere("#/5e/fall?height=20&title=Pit&name=Wren&max_hp=20&roll=7")
    link = sender.tap("Send to the GM").page.get_by_role("textbox", name="Link").input_value()
    gm = party_of_four(visit(), "5e").go(link[link.index("#") :]).has_in_view("Apply it to")
    before = gm.row("Wren").bounding_box()
    assert gm.tap("Apply").sees("Applied: Pit").row("Wren").bounding_box() == before
