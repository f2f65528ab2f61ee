"""What the release before format 4 stored and sent, and format 4 as it was first written.

In the first, Korg has 40 of 50 HP and sends a fall for 12. In the second he was matched by name,
and has taken such a fall from 50.
"""

import json

import pytest

from app.storage import format
from app.storage.store import KEY
from tests.driver import App
from tests.examples import fixture
from tests.handouts import changes, saved
from tests.stored import holding

EARLIER = json.loads(fixture("sent-by-3.0.json"))
LAST = json.loads(fixture("sent-by-3.1.json"))
RETIRED = ("versions", "copy", "counter", "rules")
VERSION_4 = fixture("campaigns-v4.json")
ITS_RESULT = (
    "#/5e/fall?checksum=94f672f0&sent=yes&applied=qrhhhqj984970fe&title=Pit&height=30"
    "&name=Korg&max_hp=50&id=t8ngpah&roll=12&wounds_are=qzh86%3A3"
)


def test_earlier_handouts_open():
    player = App(EARLIER["party"]).tap("Korg").shows("hp=40").open(EARLIER["place"]).tap("Add")
    assert (list(saved(player)), len(player.campaigns)) == (["Rope bridge", "Crypt pit"], 1)
    assert changes(App(EARLIER["party"], holding(EARLIER["stored"]))) == {"The same": "Korg"}


def test_an_earlier_result_lands_once():
    gm = App(EARLIER["result"], holding(EARLIER["stored"])).tap("Apply")
    assert not gm.open(EARLIER["result"]).offers("Apply")
    gm.open("#/party").shows("hp=28")


def test_an_earlier_result_on_other_wounds_is_a_pick():
    gm = App("#/party", holding(EARLIER["stored"])).open_row("Korg").type("amount", 5).tap("Hurt")
    assert not gm.open(EARLIER["result"]).offers("Apply")
    gm.tap("Mine").open("#/party").shows("hp=23")


def without_versions(data):
    if isinstance(data, list):
        return list(map(without_versions, data))
    if not isinstance(data, dict):
        return data
    return {key: without_versions(item) for key, item in data.items() if key not in RETIRED}


@pytest.mark.parametrize("stored", [VERSION_4, LAST["stored"], LAST["export"]])
def test_format_4_is_written_again_whole_but_for_its_versions(stored):
    assert json.loads(format.dump(format.load(stored))) == without_versions(json.loads(stored))


def test_the_handouts_of_the_last_release_with_versions_open():
    player = App(LAST["party"]).tap("Korg").open(LAST["place"]).tap("Add")
    assert (list(saved(player)), player.campaign.settings) == (["Rope bridge"], {"edition": "2014"})
    assert "versions" not in player.browser.storage.get(KEY)
    for name in ("place", "place with secrets"):
        assert list(changes(App(LAST[name], holding(LAST["stored"])))) == ["The same"]
    assert saved(App(LAST["campaign"]).tap("Add"))["Crypt pit"]["hidden"] == "yes"


def test_its_result_lands_once_and_its_correction_asks_with_no_notice():
    gm = App(LAST["result"], holding(LAST["stored"]))
    assert not gm.offers("Apply")
    assert not gm.open(LAST["correction"]).texts_of("notice")
    gm.tap("Theirs").open("#/party").shows("hp=48")


def test_a_document_one_format_newer_is_left_untouched():
    newer = json.dumps({**json.loads(VERSION_4), "version": format.VERSION + 1})
    app = App("#/5e/fall?height=10&roll=3&max_hp=9", holding(newer)).tap("Apply")
    assert app.sees("from a newer Hard Landing").browser.storage.get(KEY) == newer


def test_format_4_opens():
    app = App("#/party", holding(VERSION_4)).shows("hp=38")
    assert not (
        app.campaign.apart or app.members[0].unknown or app.open(ITS_RESULT).offers("Apply")
    )
    assert saved(app)["Crypt pit"]["hidden"] == "yes"
