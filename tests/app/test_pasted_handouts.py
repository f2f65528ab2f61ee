"""Handouts as a chat or a mail leaves them, and what one says when it is opened again."""

import textwrap

import pytest

from app.handouts import packing
from tests.driver import App
from tests.dungeon import TWELVE
from tests.handouts import abbey, link_to, pasting

ADDRESS = f"https://example.org/hard-landing/{packing.to_link(TWELVE)}"
FILE = packing.to_file(TWELVE)


def pasted(text):
    return pasting(App("#/games"), text)


def folded(text, width, joint="\r\n"):
    return joint.join(textwrap.wrap(text, width, break_on_hyphens=False))


@pytest.mark.parametrize(
    "message",
    [
        f"see https://example.com/a#/b and {ADDRESS}",
        f"see https://example.com/#/settings and {ADDRESS}",
        f"{ADDRESS}\nIt's 50% done",
        f"{folded(ADDRESS, 76)}\nThanks!\nIt's the abbey",
        folded(ADDRESS, 40),
        "> " + folded(ADDRESS, 72, "\n> "),
        f"Hi {{GM}}\n{FILE}\nBye {{all}}",
    ],
    ids=range(7),
)
def test_a_handout_is_found_whole_in_a_message(message):
    assert len(pasted(message).tap("Add").campaign.hazards) == 12


def test_our_event_is_preferred_to_another_sites_link():
    pasted("https://example.com/#/b or https://example.org/#/nyra/fall?height=50").shows(
        "dice=5d10"
    )


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("see https://example.com/a#/b", "no link to Hard Landing"),
        (folded(ADDRESS[:900], 76), "cut short"),
        (FILE[:256], "cut short"),
        (f"```\n{FILE[: FILE.index('}') + 1]}\n```", "cut short"),
        (f"{FILE}\n{FILE}", "one at a time"),
    ],
    ids=range(5),
)
def test_what_cannot_be_opened_stays_with_its_cause(message, said):
    assert said in pasted(message).refused["pasted"]


def test_the_party_opened_again_marks_who_you_are_and_says_when_that_ends():
    gm = App()
    gm.add("5e/character?name=Korg&max_hp=55")
    gm.add("5e/character?name=Mei&max_hp=38")
    link = link_to(gm, "party")
    player = App(link).tap("Korg").open(link).sees("Korg (you)")
    assert "Mei (you)" not in player.text
    assert "You are no longer Korg." in player.tap("Add, as none of them").toast
    assert "(you)" not in player.open(link).text


def test_with_nothing_new_there_is_no_add_unless_it_makes_a_campaign():
    gm = abbey()
    link = link_to(gm, "rules")
    assert not gm.open(link).sees("Nothing here is new").offers("Add")
    assert len(App(link).tap("Add").campaigns) == 1


def test_rules_that_differ_are_shown_and_not_called_the_same():
    gm = abbey().open("#/5e/settings").type("units", "metric")
    player = abbey().open(link_to(gm, "rules"))
    dialog = player.session.draw().dialog
    assert "Units: Metric" in dialog
    assert "The same" not in dialog
