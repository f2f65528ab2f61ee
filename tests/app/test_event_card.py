"""An event's card, once it is awake."""

import pytest

from app.formats.links import write_query
from tests.driver import App, Page
from tests.stair import (
    BRANN_DIES,
    FALL,
    ROOTS,
    SAME_LOCATION,
    STAIR,
    elements,
    fragment,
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


def test_a_card_leads_nowhere_else_and_a_crashs_has_an_occupant():
    assert App("#/pf2e/fall?height=40").offers("They land on someone")
    assert not App("#/pf2e/fall?height=40&embed=yes").offers("They land on someone")
    assert App("#/ath/crash?speed=30&embed=yes").input("protection")


def test_a_tap_on_the_question_in_the_bar_shows_the_field_that_answers_it():
    card = App("#/ath/crash?speed=30&title=Cart&embed=yes")
    card.press(next(each for each in card.controls() if each["data-do"] == "lead_to"))
    card.type("pick", "2").shows("damage=9")


def test_a_card_with_no_values_is_a_form_that_stays_open():
    App("#/nyra/fall?embed=yes").type("height", "4").type("height", "40").shows("dice=4d10")


def test_a_refused_value_is_shown_and_stays_in_view_while_it_is_put_right():
    card = App("#/nyra/fall?height=lots&con=6&str=5&con_mod=x&embed=yes")
    assert card.refused.keys() == {"height", "con_mod"}
    card.type("con_mod", "1").type("con_mod", "3").type("height", "20").shows("dice=2d10")


def test_a_card_of_several_people_has_each_ones_result():
    people = "max_hp=20&roll=9&2.name=Bo&2.max_hp=8&2.roll=9"
    App(f"#/5e/fall?height=30&{people}&embed=yes").shows("hp=11; 2.hp=0").sees("Bo 9 damage Dying")


def test_a_ruling_changed_in_a_card_changes_its_result():
    link = "#/nyra/fall?height=20&con=6&str=5&con_mod=3&roll=7&locations=3,3"
    card = App(f"{link}&{SAME_LOCATION}=once&embed=yes").shows("left_arm=7 slight")
    card.press(next(each for each in card.controls() if each["data-do"] == "ruling"))
    card.type(SAME_LOCATION, "").shows("left_arm=14 serious")


def test_a_reader_sends_their_roll_to_the_gm_under_their_name():
    card = App(CARD).type("con", 6).type("str", 5)
    assert not card.offers("Send to the GM")
    card.type("grab_roll", "9").type("roll", "9").type("locations", "3,4").tap("Send to the GM")
    bar = Page(card.session.draw().bar)
    assert [each["aria-label"] for each in elements(bar, "input")] == ["Your name"]
    assert [each["text"] for each in elements(bar, "button")] == ["Send to the GM"]
    card.tap("More about")
    assert [each.get("name") for each in card.page.elements].count("name") == 1
    sent = card.type("name", "brann").tap("Send to the GM", "Copy").browser.asked["copy"]
    assert "embed" not in sent
    gm = with_brann().open(fragment(sent)).tap("Apply")
    assert gm.names == ["Brann"]
    gm.open("#/nyra/party").shows("left_arm=9 slight")
