"""What is damaged on its way is mended or refused, and never becomes something else."""

import pytest

from app.formats.links import read_link
from app.handouts.pasted import links_in
from tests.driver import App
from tests.examples import BOULDER
from tests.handouts import ABBEY, abbey, link_to, pasting, saved

SITE = "https://example.org/hard-landing/"
PIT = "#/5e/fall?height=30&title=Deep pit&note=Mind it.&name=Ilsa&max_hp=27&roll=12"
CUT = "This link was cut short or edited"


def links():
    return {"sent": App(PIT).sent_link(), "shared": App(PIT).shared_link()}


def test_the_checksum_comes_first_with_sent_and_applied():
    names = [pair.partition("=")[0] for pair in links()["sent"].partition("?")[2].split("&")]
    assert names[:3] == ["checksum", "sent", "applied"]


@pytest.mark.parametrize("kind", ["sent", "shared"])
def test_a_link_folded_at_any_place_is_that_whole_link(kind):
    link = links()[kind]
    address = SITE + link
    for at in range(1, len(address)):
        for message in ("Look:\n{}\n{}\nthanks", "> {}\r\n> {} is mine.\r\n"):
            assert links_in(message.format(address[:at], address[at:])) == [link]


def test_a_link_with_no_checksum_is_unfolded_too_and_takes_no_signature():
    link = "#/5e/fall?height=30&landing=water&max_hp=27"
    for at in range(1, len(link)):
        assert links_in(f"{SITE}{link[:at]}\n{link[at:]}\nIlsa\n") == [link]


@pytest.mark.parametrize("kind", ["sent", "shared"])
def test_a_link_cut_at_any_place_gives_no_other_answer_without_saying_so(kind):
    link = links()[kind]
    for at in range(2, len(link)):
        app = App(link[:at])
        is_refused = "does not open" in app.text
        assert is_refused or CUT in app.text or "dice" not in app.results
        assert kind == "shared" or not app.offers("Apply")


def test_an_edited_shared_link_opens_and_a_tracker_is_no_edit():
    link = links()["shared"]
    App(link.replace("height=30", "height=40")).shows("dice=4d6").sees(CUT)
    assert CUT not in App(f"{link}&utm_source=chat").text


def test_a_result_too_long_for_a_link_says_so_before_it_is_sent():
    crowd = "".join(f"&{n}.name={'я' * 30}{n}&{n}.max_hp=9&{n}.roll=3" for n in range(2, 50))
    app = App(PIT + crowd).tap("Send to the GM")
    assert ("over a link's limit" in app.toast, app.offers("Close")) == (True, [])


@pytest.mark.parametrize(
    "message",
    [
        f"{SITE}%23/5e/fall?height=20&spikes=2d10",
        "https://scan.example/?url=https%3A%2F%2Fexample.org%2F%2523%2F5e%2Ffall%3Fheight%3D20"
        "%26spikes%3D2d10&data=05",
    ],
)
def test_a_link_through_a_mail_scanner(message):
    assert read_link(*links_in(message))[:2] == ("/5e/fall", {"height": "20", "spikes": "2d10"})


@pytest.mark.parametrize("name", ["max\\_hp", "max%5C_hp"])
def test_a_link_opened_from_markdown(name):
    App(f"#/5e/fall?height=20&roll=7&{name}=30").shows("hp=23")


@pytest.mark.parametrize("after", ["\U0001f3b2", "\u200b", "%F0%9F%8E%B2", "%E2%80%8B", "\nIlsa"])
def test_a_handout_with_something_after_it(after):
    link = link_to(abbey(), f"place {ABBEY}") + after
    for app in (App(link), pasting(App("#/games"), SITE + link)):
        assert len(saved(app.tap("Add"))) == 2


def test_a_handout_that_is_cut_short_says_to_read_more():
    App(link_to(abbey(), f"place {ABBEY}")[:-20]).sees("cut short", "“Read more”")


def test_an_export_that_lacks_its_beginning_opens_no_link_from_its_log():
    export = App(BOULDER).tap("Apply").open("#/campaigns").tap("Export", "Copy")
    text = export.browser.asked["copy"]
    for lost in range(1, text.index('"parts"'), 4):
        app = pasting(App("#/games"), text[lost:])
        assert (app.refused["pasted"][:18], app.campaigns) == ("Nothing was opened", ())


def test_applied_does_not_linger_over_the_next_players_result():
    gm = App(links()["sent"]).tap("Apply")
    assert gm.toast.startswith("Applied.")
    assert gm.open(App(PIT.replace("Ilsa", "Brak")).sent_link()).toast == ""
