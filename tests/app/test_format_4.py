"""What the release before format 4 stored and sent, and format 4 as it was first written.

In the first, Korg has 40 of 50 HP and sends a fall for 12. In the second he was matched by name,
and has taken such a fall from 50.
"""

import json

from app.storage import format
from tests.driver import App
from tests.examples import fixture
from tests.handouts import changes, saved
from tests.stored import holding

EARLIER = json.loads(fixture("sent-by-3.0.json"))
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
    gm.tap("Mine", "Apply").open("#/party").shows("hp=23")


def test_format_4_is_read_and_written_again():
    assert json.loads(format.dump(format.load(VERSION_4))) == json.loads(VERSION_4)
    app = App("#/party", holding(VERSION_4)).shows("hp=38")
    assert not (
        app.campaign.apart or app.members[0].unknown or app.open(ITS_RESULT).offers("Apply")
    )
    assert saved(app)["Crypt pit"]["hidden"] == "yes"
