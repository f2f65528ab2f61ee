"""How each markup is spelled. In e2e/wikis the real programs render it."""

import pytest

from app.views.markup.block import Bold, Heading, Link, write
from app.views.markup.dokuwiki import DOKUWIKI
from app.views.markup.html import HTML
from app.views.markup.markdown import MARKDOWN
from app.views.markup.mediawiki import MEDIAWIKI
from rules.tables import Table

BLOCK = [
    Heading("Crypt"),
    Bold("Pit"),
    "",
    "Fall of\n 20 ft: 2d6+1.",
    Link("Roll", "https://example.org/#/a?b=1&c=2"),
    Table("Falls", ("From", "Damage"), (("10 ft", "1d6"),)),
]
IN_MARKDOWN = """## Crypt ##

**Pit**

Fall of 20 ft: 2d6+1.

[Roll](https://example.org/#/a?b=1&c=2)

**Falls**

| From | Damage |
| --- | --- |
| 10 ft | 1d6 |"""
IN_MEDIAWIKI = """== Crypt ==

'''Pit'''

Fall of 20 ft: 2d6+1.

[https://example.org/#/a?b=1&c=2 Roll]

{| class="wikitable"
|+ Falls
! scope="col" | From !! scope="col" | Damage
|-
| 10 ft || 1d6
|}"""
IN_DOKUWIKI = """===== Crypt =====

**Pit**

Fall of 20 ft: 2d6+1.

[[https://example.org/#/a?b=1&c=2|Roll]]

**Falls**

^ From ^ Damage ^
| 10 ft | 1d6 |"""


@pytest.mark.parametrize(
    ("markup", "expected"),
    [(MARKDOWN, IN_MARKDOWN), (MEDIAWIKI, IN_MEDIAWIKI), (DOKUWIKI, IN_DOKUWIKI)],
)
def test_plain_words_and_dice_are_written_as_they_are(markup, expected):
    assert write(BLOCK, markup) == expected


@pytest.mark.parametrize("markup", [MEDIAWIKI, DOKUWIKI])
@pytest.mark.parametrize(
    "text", ["{{x}}", "~~~~", "* a", "a|b", ":-)", "LOL", "ISBN 0306406152", "2x4", "www.a.org"]
)
def test_anything_else_is_set_apart(markup, text):
    assert write([text], markup) == f"<nowiki>{text}</nowiki>"


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (MEDIAWIKI, "<nowiki>&lt;/nowiki&gt;&amp;lt;</nowiki>"),
        (DOKUWIKI, "<nowiki></</nowiki><nowiki>nowiki>&lt;</nowiki>"),
        (HTML, "<p>&lt;/nowiki&gt;&amp;lt;</p>"),
        (MARKDOWN, "`</nowiki>&lt;`"),
    ],
)
def test_text_cannot_close_what_holds_it(markup, expected):
    assert write(["</nowiki>&lt;"], markup) == expected


def test_mediawiki_finds_no_signature_or_magic_word_in_an_address():
    link = Link("Roll", "https://example.org/#/a?title=~~~__TOC__")
    assert write([link], MEDIAWIKI) == (
        "[https://example.org/#/a?title=%7E%7E%7E%5F%5FTOC%5F%5F Roll]"
    )
