"""A handout's link: its length, and what is refused."""

import base64
import json
import zlib
from dataclasses import replace
from random import Random

import pytest

from app.campaigns.model import Campaign, Hazard
from app.formats.links import read_link
from app.handouts import model, packing
from rules.text import Refusal
from tests.driver import App
from tests.dungeon import TWELVE
from tests.handouts import ABBEY, abbey, edit, handing_out, link_to, saved

PLACE = f"place {ABBEY}"


def packed(content):
    """As docs/handouts.md describes it."""
    return "#/5e/handout?data=" + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip(
        "="
    )


def noisy(count):
    """A campaign whose notes are 500 random letters each, which hardly compress."""
    random = Random(count)
    notes = ("".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=500)) for _ in range(count))
    hazards = [
        Hazard(f"h{n}", "fall", {"title": f"Pit {n}", "place": ABBEY, "height": "10", "note": note})
        for n, note in enumerate(notes)
    ]
    handout = model.hazards_handout(Campaign("", "5e"), ABBEY, hazards)
    return App("#/games").import_file(packing.to_file(handout)).tap("Add")


def has_code(app):
    return any(each.get("aria-label") == "QR code" for each in app.page.elements)


def test_twelve_hazards_fit_a_chat_message_and_a_qr_code():
    assert [len(each.texts["note"]) >= 100 for each in TWELVE.hazards] == [True] * 12
    laptop = handing_out(App(packing.to_link(TWELVE)).tap("Add"), PLACE)
    assert (has_code(laptop), "will not fit" in laptop.text) == (True, False)
    assert len(laptop.tap("Copy").browser.asked["copy"]) <= 2000
    assert saved(App(link_to(laptop, PLACE)).tap("Add")) == saved(laptop)


@pytest.mark.parametrize(
    ("count", "said", "code"),
    [
        (5, "will not fit a 2,000-character chat message.", True),
        (30, "will not fit a 2,000-character chat message, or a QR code.", False),
        (200, "too much for a link", False),
    ],
)
def test_a_longer_one_says_where_it_will_not_fit_and_offers_the_file(count, said, code):
    laptop = handing_out(noisy(count), PLACE).sees(said)
    assert has_code(laptop) == code
    file = laptop.tap("Save as a file").browser.asked["download"]
    assert saved(App("#/games").import_file(file).tap("Add")) == saved(laptop)


def test_its_link_may_be_longer_than_an_events():
    link = link_to(noisy(30), PLACE)
    assert (len(link) > 8 * 1024, len(saved(App(link).tap("Add")))) == (True, 30)


def test_a_link_cut_anywhere_is_said_to_be_cut():
    link = link_to(abbey(), PLACE)
    for end in range(len("#/5e/handout"), len(link)):
        with pytest.raises(Refusal, match="cut short"):
            packing.from_link(read_link(link[:end]))


def test_a_link_with_any_letter_changed_is_refused_or_means_the_same():
    link = link_to(abbey(), PLACE)
    whole = packing.from_link(read_link(link))
    causes = set()
    for at in range(link.index("=") + 1, len(link)):
        changed = link[:at] + ("A" if link[at] != "A" else "B") + link[at + 1 :]
        try:
            assert packing.from_link(read_link(changed)) == whole
        except Refusal as refusal:
            causes.add(str(refusal).split()[3].strip(":"))
    assert {"damaged"} <= causes <= {"damaged", "cut"}


def file_with(**changed):
    return json.dumps(json.loads(packing.to_file(TWELVE)) | changed).encode()


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (packed(b" " * 40_000_000), "unpacks to over the limit of 1,024 KB"),
        ("#/5e/handout?data=" + "A" * 70_000, "limit of 64 KB"),
        ("#/5e/handout?data=<b>é</b>", "damaged"),
        (packed(b"[" * 5000), "nested more than"),
        (packed(b"[1]"), "should be an object"),
        (packed(file_with(version=2)), "newer Hard Landing"),
        (packed(file_with(game="nyrx")), "no game “nyrx”"),
        (packed(file_with(settings={"edition": 2014})), "settings should be text"),
        (packed(file_with(hazards=[{"id": "a", "event": "fall", "texts": {}}] * 2)), "an id"),
        (packed(file_with(hazards=[{"id": "a", "event": "fall", "texts": {}}] * 201)), "most 200"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_link_is_refused_with_its_cause(link, said):
    assert App(link).sees("This link does not open", said).campaigns == ()


@pytest.mark.parametrize("ending", [".", ")", "&utm_source=chat", "?fbclid=x", "%0A"])
def test_what_a_chat_adds_is_ignored(ending):
    assert packing.from_link(read_link(packing.to_link(TWELVE) + ending)) == TWELVE


def test_any_text_comes_through():
    texts = {"title": "Ærø 🕳 &embed=yes", "note": 'Яма 50% #1 \\ "', "height": "10"}
    handout = replace(TWELVE, hazards=(Hazard("a", "fall", texts),))
    assert list(saved(App(packing.to_link(handout)).tap("Add")).values()) == [texts]


def test_twelve_hazards_still_fit_after_a_week_of_edits_on_two_devices():
    laptop = App(packing.to_link(TWELVE)).tap("Add")
    both, random = [laptop, App(link_to(laptop, "campaign")).tap("Add")], Random(7)
    for _ in range(14):
        for hazard in random.sample(TWELVE.hazards, 5):
            edit(both[0], hazard.title, height=random.randint(121, 199))
        both[1].open(link_to(both[0], PLACE)).tap("All theirs", "Add")
        both.reverse()
    assert saved(both[0]) == saved(both[1])
    assert len(handing_out(laptop, PLACE).tap("Copy").browser.asked["copy"]) <= 2000
