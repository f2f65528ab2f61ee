"""The log is what happened: an applied result is read from its entry."""

import json

import pytest

from app.storage.store import KEY
from rules.pf2e import fall as pathfinder
from tests.driver import App
from tests.examples import BODY, BOULDER
from tests.stair import SAME_LOCATION
from tests.stored import VERSION_1, VERSION_2, holding

FORMATS = {
    1: VERSION_1,
    2: VERSION_2,
    4: App(BOULDER).tap("Apply").browser.storage.get(KEY),
}
DEATH = f"#/nyra/fall?height=10&roll=8&locations=1,1&{BODY}&name=Brann"


def reopened(text):
    return App("#/nyra/party", holding(text)).tap("Crushed by 300 lb", "Open")


def copied(app):
    return app.tap("Copy the result").browser.asked["copy"]


@pytest.mark.parametrize("version", FORMATS)
def test_an_entry_whose_verdict_still_holds_shows_all_its_results(version):
    assert json.loads(FORMATS[version])["version"] == version
    app = reopened(FORMATS[version]).shows("damage=11; head=11 serious; pinned=yes")
    assert not app.offers("Apply")


@pytest.mark.parametrize("version", FORMATS)
def test_an_entry_that_no_longer_works_out_says_what_it_said(version):
    """Other dice in its link stand for any change of rule: worked out again, it would be 47."""
    assert "roll=11" in FORMATS[version]
    as_it_was = reopened(FORMATS[version])
    app = reopened(FORMATS[version].replace("roll=11", "roll=47"))
    assert (app.rows, copied(app)) == (as_it_was.rows, copied(as_it_was))
    assert "47" not in "".join((*app.results.values(), app.open_row("Brann").tap("The maths").text))
    app.shows("damage=11; head=11 serious" if version == 4 else "damage=; head=")


def test_a_change_in_the_code_rewrites_nothing(monkeypatch):
    app = App("#/pf2e/fall?height=30&max_hp=20&name=Ezren").tap("Apply")
    entry, before = app.link, (app.rows, copied(app), app.news)
    monkeypatch.setattr(pathfinder, "MAX_FEET", 20)
    App("#/pf2e/fall?height=30").shows("damage=10")
    for again in (app.reloaded(), app.other_tab(entry)):
        assert (again.shows("damage=15; hp=5").rows, copied(again), again.news) == before


def test_a_change_of_ruling_rewrites_nothing():
    app = App(DEATH).tap("Apply")
    entry = app.visit
    app.open("#/nyra/rulings").type(SAME_LOCATION, "once")
    for again in (app.open(*entry), app.other_tab(entry[0])):
        again.shows("head=16 dead")


def test_an_applied_link_with_no_entry_here_is_worked_out_from_the_link():
    reader = App(App(BOULDER).tap("Apply").link).shows("damage=11").sees("is not in your log")
    assert not (reader.offers("Roll") or reader.offers("Apply") or reader.campaigns)


def test_correct_this_undoes_it_and_keeps_its_dice():
    app = App(BOULDER).tap("Apply", "Correct this")
    assert (app.log, app.value("roll")) == ([], "11")
    app.type("roll", 5).tap("Apply", "Party").shows("head=5 slight; 2.head=")


def test_the_ruling_behind_an_applied_death_is_changed_by_correcting_it():
    app = App(DEATH).tap("Apply", "Our ruling: hit twice")
    assert not app.input(SAME_LOCATION)
    app.tap("Correct this").type(SAME_LOCATION, "once").tap("Close").shows("head=8 serious")
    app.tap("Apply", "Party").shows("head=8 serious; dead=no")
    assert app.campaign.settings == {SAME_LOCATION: "once"}


def test_correcting_after_a_change_of_ruling_shows_the_old_result_and_offers_the_tables():
    app = App(DEATH).tap("Apply").open("#/nyra/rulings").type(SAME_LOCATION, "once")
    app.open_entry("Fall of 10 ft").tap("Open", "Correct this").shows("head=16 dead")
    app.tap("Use the table's").shows("head=8 serious")
