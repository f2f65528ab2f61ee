"""A note or a secret keeps its line breaks, wherever it goes."""

from app.formats.html import tag
from app.formats.links import read_link
from tests.cards import source
from tests.driver import App
from tests.handouts import edit, link_to, prepare, saved

TYPED = "\n One  more \r\nTwo\n\n\n\nThree\n"
KEPT = "One more\nTwo\n\nThree"


def copied(app, tab):
    return app.tap("Pit", "Share", tab, "Copy").browser.asked["copy"]


def pit():
    return prepare(App(), "Pit", height=20, note=TYPED, secret=TYPED)


def test_save_keeps_them():
    texts = saved(pit())["Pit"]
    assert (texts["note"], texts["secret"]) == (KEPT, KEPT)


def test_a_card_and_a_block_keep_them():
    assert read_link(source(copied(pit(), "Embed")).partition("#")[2]).values["note"] == KEPT
    assert "<p>One more</p>\n\n<p>Two</p>\n\n<p>Three</p>" in copied(pit(), "HTML")


def test_a_handout_brings_them_even_if_nothing_else_has_changed():
    gm = prepare(App(), "Pit", height=20, note="One Two")
    phone = App(link_to(gm, "place ")).tap("Add")
    phone.open(link_to(edit(gm, "Pit", note="One\nTwo"), "place ")).tap("Theirs", "Add")
    assert saved(phone)["Pit"]["note"] == "One\nTwo"


def test_a_note_that_is_too_long_says_by_how_much():
    app = App("#/5e/hazards").tap("New place").type("note", "x" * 512)
    assert app.refused["note"] == "That is 12 characters over the limit of 500."


def test_a_box_has_a_line_break_for_the_parser_to_drop():
    assert tag("textarea", "\nTwo") == "<textarea>\n\nTwo</textarea>"
