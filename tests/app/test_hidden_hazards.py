"""A hidden hazard is left out of all that its place gives to players."""

import pytest

from tests.driver import App
from tests.handouts import ABBEY, abbey, edit, handing_out, link_to, saved

PLACE = f"place {ABBEY}"


@pytest.fixture
def gm():
    return edit(abbey(), "Crypt pit", hidden="yes")


def test_its_places_handout_leaves_it_out_and_says_so(gm):
    handing_out(gm, PLACE).sees("1 hidden hazard").tap("Close")
    assert list(saved(App(link_to(gm, PLACE)).tap("Add"))) == ["Rope bridge"]
    phone = App(link_to(gm, PLACE, own_device="yes")).tap("Add")
    assert saved(phone)["Crypt pit"]["hidden"] == "yes"


def test_so_do_its_places_card_and_blocks(gm):
    gm.tap("Share").sees("1 hidden hazard")
    for tab in ("Embed", "Markdown", "HTML", "MediaWiki", "DokuWiki"):
        copied = gm.tap(tab, "Copy").browser.asked.pop("copy")
        assert ("Rope" in copied, "Crypt" in copied) == (True, False)


def test_its_own_link_and_handout_still_share_it(gm):
    link = link_to(gm, f"hazard {gm.campaign.hazards[1].id}")
    assert list(saved(App(link).tap("Add"))) == ["Crypt pit"]
    App(gm.tap("Crypt pit").shared_link()).sees("Crypt pit").shows("dice=2d6")


def test_a_place_with_nothing_else_says_so(gm):
    edit(gm, "Rope bridge", hidden="yes")
    assert not handing_out(gm, PLACE).sees("All of its hazards are hidden").offers("Copy")


@pytest.mark.parametrize(
    ("game", "title"), [("5e", "Hidden pit"), ("5e", "Spiked pit"), ("pf2e", "Hidden pit")]
)
def test_the_ready_made_pits_are_hidden(game, title):
    app = App(f"#/{game}/hazards").tap("Ready-made", f"Save {title}", "Save")
    assert [texts["hidden"] for texts in saved(app).values()] == ["yes"]
