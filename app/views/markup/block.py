"""Blocks, which say what a wiki page shows, and markups, which say how a wiki spells that."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.tables import Table


class Heading(NamedTuple):
    text: str


class Bold(NamedTuple):
    text: str


class Link(NamedTuple):
    text: str
    address: str


class Numbered(NamedTuple):
    items: Sequence[str]


Piece = Heading | Bold | Link | Numbered | Table | str
Block = Sequence[Piece]
"""A passage for a wiki, in which a string is a paragraph. All its text is plain, never markup."""


class Markup(NamedTuple):
    """The functions that write each kind of piece in one wiki's syntax.

    Each takes plain text, and must keep it from being read as markup.
    """

    heading: Callable[[str], str]
    bold: Callable[[str], str]
    paragraph: Callable[[str], str]
    link: Callable[[str, str], str]
    numbered: Callable[[Sequence[str]], str]
    table: Callable[[Table], str]
    """Writes a table's title, columns and rows. The block holds its note as a separate paragraph.
    """


def write(block: Block, markup: Markup) -> str:
    """Write a block in this markup, with a blank line between pieces. Empty pieces are skipped."""
    written = []
    for piece in filter(None, block):
        match piece:
            case Heading(text):
                written.append(markup.heading(one_line(text)))
            case Bold(text):
                written.append(markup.bold(one_line(text)))
            case Link(text, address):
                written.append(markup.link(text, address))
            case Numbered(items):
                written.append(markup.numbered([one_line(item) for item in items]))
            case Table():
                written.append(markup.table(piece))
            case str():
                written.append(markup.paragraph(one_line(piece)))
    return "\n\n".join(written)


def one_line(text: str) -> str:
    """Collapse each run of white space, line breaks included, to one space."""
    return " ".join(text.split())


# A capital inside a word is left out, since wikis act on ISBN, FIXME and CamelCase.
_WORD = r"[^\W\d_][^\W\d_A-Z]*"
_NUMBER = r"[+−]?\d+(?:[d+−–.,/]\d+)*[%+]?"
_PLAIN = re.compile(rf"(?:{_WORD}|{_NUMBER})[,.:;]?")


def is_plain(text: str) -> bool:
    """Return whether the text has only words, numbers and dice, and so needs no escaping.

    Such text is easier to edit on the wiki if it is left unescaped.
    """
    return all(_PLAIN.fullmatch(word) for word in text.split())
