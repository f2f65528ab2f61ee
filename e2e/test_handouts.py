"""Handouts between two browsers, counting the taps after the scan."""

import pytest
from playwright.sync_api import expect

from app.calculator.member import Member
from app.campaigns.model import Campaign
from app.handouts import model, packing
from e2e.checks import OVERFLOWING, SMALL, VIOLATIONS
from e2e.player import DESKTOP, PHONE, Player
from hard_landing.build.runtime import NODE_MODULES
from tests.dungeon import TWELVE

ABBEY = "The Sunken Abbey"
SECRET = "The abbot cut the rope"


@pytest.fixture
def laptop(browser, host, watch):
    with browser.new_context(viewport=DESKTOP) as context:
        page = watch(context).new_page()
        page.goto(f"{host.address}#/5e/hazards")
        yield Player(page).ready()


def handed_out(gm):
    """The link of the open dialog, once its QR code is there."""
    expect(gm.page.get_by_role("img", name="QR code")).to_be_visible()
    address = gm.page.get_by_role("textbox", name="Link").input_value()
    gm.tap("Close")
    return "#" + address.partition("#")[2]


def test_a_dungeon_prepared_on_a_laptop_joins_the_phones_campaign(laptop, visit):
    laptop.tap("New hazard").type(title="Rope bridge", place=ABBEY, height=40, secret=SECRET)
    laptop.tap("Save", f"New hazard in {ABBEY}").type(title="Crypt pit", height=20).tap("Save")
    laptop.sees(SECRET).tap(f"Hand out {ABBEY}", "For my other device")
    backdrop = "dialog => getComputedStyle(dialog, '::backdrop').backgroundColor"
    assert laptop.page.locator("dialog").evaluate(backdrop) == "rgb(22, 24, 29)"  # Opaque.
    phone = visit().add("5e/character?name=Korg&max_hp=55")
    phone.go(handed_out(laptop)).tap("Add").sees(SECRET)

    laptop.tap("Edit Rope bridge").type(height=60).tap("Save", f"New hazard in {ABBEY}")
    laptop.type(title="Bell tower", height=50).tap("Save", f"Hand out {ABBEY}")
    phone = visit(handed_out(laptop))
    changes = ["Bell tower", "Crypt pit"]
    expect(phone.page.get_by_role("definition")).to_contain_text(changes)
    expect(phone.page.get_by_role("term")).to_have_text(["New", "The same"])
    expect(phone.control("Theirs")).to_have_attribute("aria-pressed", "false")
    phone.tap("Theirs", "Add").has_in_view("Bell tower").sees("Fall of 60 ft").sees(SECRET)
    assert phone.taps == 2
    phone.reload().to_party().sees("Korg")


def test_a_player_joins_the_table(laptop, visit):
    laptop.add(
        "nyra/character?name=Brann&con=9&str=7",
        "nyra/character?name=Isolde&con=6&str=5&left_leg_before=12",
        "nyra/character?name=Bandit&con=5&str=5&side=foes",
    )
    player = visit(handed_out(laptop.tap("Hand out"))).sees("who are you?")
    player.tap("Isolde").has_in_view("Isolde")
    assert player.taps == 1
    expect(player.page.get_by_text("Bandit")).to_have_count(0)
    player.go("#/nyra/fall?height=30&title=The%20Goat%20Path")
    picked = player.page.locator("[data-member]").filter(has=player.page.locator(":checked"))
    expect(picked).to_contain_text(["Isolde"])
    expect(picked).to_have_count(1)


def test_a_pasted_handout_waits_for_its_game_and_its_code_fills_a_phone(visit):
    phone = visit("#/games").tap("Open a link")
    phone.type(pasted=f"Tonight: https://example.org/{packing.to_link(TWELVE)}").tap("Open", "Add")
    code = phone.tap(f"Hand out {ABBEY}").page.get_by_role("img", name="QR code")
    expect(code).to_be_in_viewport(ratio=1)
    assert code.bounding_box()["width"] >= 370
    expect(phone.control("Copy")).to_be_in_viewport(ratio=1)


def test_a_note_is_typed_in_a_box_that_shows_it_all_and_outlasts_a_reload(visit):
    note = " ".join(hazard.texts["note"] for hazard in TWELVE.hazards)[:499]
    phone = visit("#/5e/hazards").tap("New hazard").type(note=note[:-10])
    phone.field("note").press_sequentially(note[-10:])
    box = phone.reload().tap("New hazard").field("note")
    expect(box).to_have_value(note)
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight")
    expect(phone.control("Save")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("size", "scheme", "text"),
    [({"width": 320, "height": 568}, "dark", "100%"), (PHONE, "light", "200%")],
    ids=["narrow and dark", "large text"],
)
def test_the_tab_and_its_dialogs_fit_and_pass_axe(visit, size, scheme, text):
    phone = visit("#/5e/hazards").add("5e/character?name=Korg&max_hp=55&hp=12")
    page = phone.page
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.evaluate("size => document.documentElement.style.fontSize = size", text)
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    checks = (OVERFLOWING, SMALL, VIOLATIONS) if text == "100%" else (OVERFLOWING,)
    korg = Member("k", "character", {"name": "Korg", "max_hp": "60"})
    party = model.party_handout(Campaign("", "5e", "Tuesday", {"edition": "2014"}, members=(korg,)))
    steps = [
        lambda: phone.go(packing.to_link(party)),
        lambda: phone.go(packing.to_link(TWELVE)),
        lambda: phone.tap("Add", "Ready-made"),
        lambda: phone.tap("Edit Crypt pit").type(secret=SECRET),
        lambda: phone.tap("Save", f"Hand out {ABBEY}"),
        lambda: phone.tap("Close", "Open a link").type(pasted="hello").tap("Open"),
    ]
    for step in steps:
        step()
        assert [problem for check in checks for problem in page.evaluate(check)] == []
