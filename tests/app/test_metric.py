"""A metric table's units hold in all that it shows and shares."""

import pytest

from tests.cards import source
from tests.driver import App
from tests.handouts import prepare


def metric(game):
    return App(f"#/{game}/settings").type("units", "metric")


def copied(app, *taps):
    text = app.tap(*taps, "Copy").browser.asked["copy"]
    return "#" + (source(text) if "iframe" in text else text).partition("#")[2]


def pit():
    return prepare(metric("5e"), "Pit", height=10, place="Mine")


def open_link(card):
    link = next(each for each in card.page.elements if each.get("data-do") == "open_tab")
    return "#" + link["href"].partition("#")[2]


def test_its_card_wakes_in_metres_and_reads_them():
    card = App(copied(pit(), "Pit", "Share", "Embed")).sees("Fall of 10 m")
    assert "Left out" not in card.text and " ft" not in card.text
    card.tap("Change").type("height", 12).shows("dice=4d6").sees("Fall of 12 m")
    App(card.link).sees("Fall of 12 m")
    App(open_link(card)).sees("Fall of 12 m")


def test_so_does_the_card_of_its_place():
    card = App(copied(pit(), "Share Mine")).sees("Fall of 10 m")
    page = App(open_link(card)).sees("Fall of 10 m")
    assert "Left out" not in page.text + card.text
    assert page.tap("Add to my campaign", "Add").campaign.metric
    App(open_link(card)).tap("Pit").sees("Fall of 10 m")
    card.tap("Pit").sees("Fall of 10 m")


def test_its_link_is_metric_for_a_stranger_but_never_changes_a_table():
    link = copied(pit(), "Pit", "Share")
    stranger = App(link).sees("Fall of 10 m")
    stranger.reloaded().sees("Fall of 10 m")
    assert stranger.tap("Crush", "Fall").sees("Fall of 10 m").campaigns == ()
    reader = prepare(App(), "Well", height=20).open(link).sees("Fall of 33.3 ft")
    assert not reader.campaign.metric


@pytest.mark.parametrize(
    ("game", "link", "name", "suggested"),
    [
        ("ath", "collision?braking=1", "braking_rate", "16.1 km/h"),
        ("house", "fall?height=9 m", "step", "3 m"),
    ],
)
def test_a_box_suggests_the_unit_that_it_reads(game, link, name, suggested):
    app = metric(game).open(f"#/{game}/{link}").tap("Options")
    assert app.input(name)["placeholder"] == suggested


def test_a_closed_fold_says_its_measures_in_metres():
    metric("pf2e").open("#/pf2e/fall?height=30&landing=soft&depth=5").sees("Its depth: 1.5 m")


def test_two_heights_are_not_added_up():
    assert "two falls" in App("#/5e/fall?height=20+30").refused["height"]
