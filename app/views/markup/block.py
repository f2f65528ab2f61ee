"""A block says what to show. A markup says how its wiki spells that."""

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


Block = Sequence[Heading | Bold | Link | Table | str]
"""A string is a paragraph. All of it is plain text, and none of it is markup."""


class Markup(NamedTuple):
    """Each function takes plain text, and must keep it from being read as markup."""

    heading: Callable[[str], str]
    bold: Callable[[str], str]
    paragraph: Callable[[str], str]
    link: Callable[[str, str], str]
    table: Callable[[Table], str]
    """Its title, columns and rows. Its note is a paragraph of the block."""


def write(block: Block, markup: Markup) -> str:
    written = []
    for piece in filter(None, block):
        match piece:
            case Heading(text):
                written.append(markup.heading(one_line(text)))
            case Bold(text):
                written.append(markup.bold(one_line(text)))
            case Link(text, address):
                written.append(markup.link(text, address))
            case Table():
                written.append(markup.table(piece))
            case str():
                written.append(markup.paragraph(one_line(piece)))
    return "\n\n".join(written)


def one_line(text: str) -> str:
    return " ".join(text.split())


# A capital inside a word is left out, since wikis act on ISBN, FIXME and CamelCase.
_WORD = r"[^\W\d_][^\W\d_A-Z]*"
_NUMBER = r"[+−]?\d+(?:[d+−–.,/]\d+)*[%+]?"
_PLAIN = re.compile(rf"(?:{_WORD}|{_NUMBER})[,.:;]?")


def is_plain(text: str) -> bool:
    """Only words, numbers and dice, which need no escaping and are easier to edit without it."""
    return all(_PLAIN.fullmatch(word) for word in text.split())
