"""Links as mail and chat programs hand them over."""

from urllib.parse import quote

import pytest

from app.formats.links import read_link, write_link
from app.handouts.pasted import links_in
from tests.driver import App

VALUES = {"height": "50", "name": "Tom & Jerry=2", "left_arm_before": "3", "dice": "2d6+3"}
FRAGMENT = write_link("/nyra/fall", VALUES)
ADDRESS = f"https://example.org/hard-landing/{FRAGMENT}"


def escaped(text, safe=""):
    return quote(text, safe=safe)


@pytest.mark.parametrize(
    "fragment",
    [
        f"#{escaped(FRAGMENT[1:])}",
        f"#{escaped(FRAGMENT[1:], '/')}",
        f"#{escaped(FRAGMENT[1:], '/?')}",
        f"#{escaped(escaped(FRAGMENT[1:]))}",
        f"#{escaped(FRAGMENT[1:])}&fbclid=abc",
    ],
)
def test_a_link_escaped_whole_is_that_link(fragment):
    assert read_link(fragment)[:2] == ("/nyra/fall", VALUES)


def test_a_link_escaped_whole_opens():
    App("#%2Fnyra%2Ffall%3Fheight%3D50").shows("dice=5d10")


@pytest.mark.parametrize(
    "message",
    [
        ADDRESS,
        FRAGMENT,
        f"`{ADDRESS}`",
        f"```\n{ADDRESS}\n```",
        f"Hi all, trap #2:\r\n{ADDRESS}\r\nSee you!",
        f"Here ({ADDRESS}).",
        f"**{ADDRESS}**",
        f"“{ADDRESS}”",
        f"[the pit]({ADDRESS})",
        f"[{ADDRESS}]({ADDRESS})",
        f"<{ADDRESS}|the pit>",
        f"<{ADDRESS[:50]}\r\n {ADDRESS[50:]}>",
        ADDRESS.replace("_", r"\_"),
        ADDRESS.replace("&", "&amp;"),
        escaped(ADDRESS),
        f"https://mail.example/?url={escaped(ADDRESS)}&data=05",
    ],
)
def test_the_link_in_a_message_is_found(message):
    assert read_link(*links_in(message))[:2] == ("/nyra/fall", VALUES)


@pytest.mark.parametrize("message", ["", "See trap #2", "https://example.org/#top"])
def test_a_message_with_no_link_gives_nothing(message):
    assert links_in(message) == []
