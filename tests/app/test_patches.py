"""Patches, held against Python's own XML parser."""

import re
from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import canonicalize

import pytest

from app.formats.html import tag
from app.formats.patches import CHECKED, REMOVE, TEXT, VALUE, Drawn
from tests.driver import App
from tests.games import EVERY_GAME


def test_words_and_attributes_are_patched_by_their_elements_place():
    def row(says, severity):
        return tag("li", tag("b", "Ann"), tag("em", says), classes=severity, title=says)

    patches = Drawn(row("falls", "safe")).patches_to(row('"dies" <&>', "grave"))
    assert patches == [
        (0, "class", "grave"),
        (0, "title", '"dies" <&>'),
        (2, TEXT, '"dies" <&>'),
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (tag("p", "a"), tag("p", "a", tag("b"))),
        (tag("p", "a"), tag("b", "a")),
        (tag("p", "a", tag("b")), tag("p", "b", tag("b"))),
        (tag("p", tag("b"), "a"), tag("p", tag("b"), "b")),
        (tag("input", id="a"), tag("input", id="b")),
        (tag("textarea", "a"), tag("textarea", "b")),
    ],
)
def test_another_shape_is_not_patched(old, new):
    assert Drawn(old).patches_to(new) is None


def test_an_attribute_comes_and_goes():
    enabled, disabled = tag("button"), tag("button", disabled=True)
    assert Drawn(enabled).patches_to(disabled) == [(0, "disabled", "")]
    assert Drawn(disabled).patches_to(enabled) == [(0, REMOVE, "disabled")]


def test_an_input_is_given_its_new_value_as_well_as_the_attribute():
    before, after = (tag("input", type="x", name="n", value=value) for value in "12")
    assert Drawn(before).patches_to(after) == [(0, "value", "2"), (0, VALUE, "2")]


def test_a_tick_is_set_and_cleared():
    off, on = (tag("input", type="radio", checked=checked) for checked in (False, True))
    assert Drawn(off).patches_to(on) == [(0, "checked", ""), (0, CHECKED, "yes")]
    assert Drawn(on).patches_to(off) == [(0, REMOVE, "checked"), (0, CHECKED, "")]


@pytest.mark.parametrize("game_id", EVERY_GAME)
def test_patching_one_answer_gives_the_next(game_id):
    random, people = Random(0), "name=A%26B&2.name=%3Ci%3E&con=6&str=5&wgt=6&dex=9&max_hp=30"
    app, patched = App(f"#/{game_id}/fall?{people}"), 0
    altitudes = ["short", "medium", "long"]
    for _ in range(20):
        old = app.session.draw().main
        if game_id == "lurasko":
            app.type("altitude", random.choice(altitudes))
        else:
            app.type("height", random.randrange(10, 200))
        new = app.session.draw().main
        if (patches := Drawn(old).patches_to(new)) is None:
            continue
        page = ElementTree.fromstring(as_xml(old))
        elements = list(page.iter())[1:]
        for place, attribute, value in patches:
            if attribute == TEXT:
                elements[place].text = value or None
            elif attribute == REMOVE:
                del elements[place].attrib[value]
            elif attribute not in (CHECKED, VALUE):
                elements[place].set(attribute, value)
        assert canonicalize(ElementTree.tostring(page)) == canonicalize(as_xml(new))
        patched += bool(patches)
    assert patched >= 10


def as_xml(html):
    def well_formed(found):
        name, attributes = found.groups()
        pairs = re.findall(r'([\w-]+)(?:="([^"]*)")?', attributes)
        written = "".join(f' {attribute}="{value}"' for attribute, value in pairs)
        return f"<{name}{written}{'/' if name == 'input' else ''}>"

    return "<page>" + re.sub(r"<(\w+)([^>]*)>", well_formed, html) + "</page>"
