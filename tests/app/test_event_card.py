"""An event's card, once it is awake."""

import pytest

from app.formats.links import write_query
from tests.driver import App
from tests.stair import (
    BRANN_DIES,
    FALL,
    ROOTS,
    STAIR,
    elements,
    with_brann,
)

LINK = f"{FALL}&{write_query({'title': STAIR, 'note': ROOTS})}"
CARD = f"{LINK}&embed=yes"


def test_the_card_has_the_title_a_sentence_the_stats_both_chances_and_the_verdict():
    card = App(CARD).sees("40 ft", "4d10", ROOTS)
    assert [each["text"] for each in elements(card.page, "h1")] == [STAIR]
    assert card.input("height") is None
    card.type("con", 6).type("str", 5).type("climbing", 4).shows(f"p_death={BRANN_DIES}")
    card.sees("die on impact", "without a medic")
    assert [bool(card.offers(each)) for each in ("Roll", "Apply", "Save")] == [True, False, False]
    card.type("grab_roll", "9").type("roll", "16").type("locations", "1,2").shows("dead=yes")


def test_the_cards_form_is_behind_change():
    App(CARD).tap("Change").type("height", "20").shows("dice=2d10")


def test_a_card_reads_and_writes_no_campaign():
    reader = with_brann()
    stored = dict(reader.browser.storage.texts)
    card = reader.other_tab(CARD).type("con", 6).type("str", 5)
    assert "Brann" not in card.tap("Roll").text
    assert reader.browser.storage.texts == stored


def test_a_card_that_cannot_open_a_tab_shows_the_link_to_copy():
    card = App(CARD).tap("Open in Hard Landing", "Copy")
    assert card.browser.asked["copy"] == card.browser.address + LINK


@pytest.mark.parametrize(
    ("link", "stat"),
    [
        ("house/fall?height=30&dc=12", "check"),
        ("pf2e/fall?height=60&edge_dc=20", "edge"),
        ("5e/fall?height=60&landing=water", "check"),
    ],
)
def test_a_card_asks_for_the_stat_that_its_hazard_tests(link, stat):
    assert App(f"#/{link}&title=Pit&embed=yes").input(stat)
    assert not App(f"#/{link.partition('&')[0]}&title=Pit&embed=yes").input(stat)


def test_a_card_leads_nowhere_else_and_a_crashs_takes_an_occupant():
    assert App("#/pf2e/fall?height=40").offers("They land on someone")
    assert not App("#/pf2e/fall?height=40&embed=yes").offers("They land on someone")
    assert App("#/ath/crash?speed=30&embed=yes").tap("+ Occupant").input("protection")
