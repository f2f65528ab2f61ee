"""Markdown, for wikis and for chats."""

import re
from collections.abc import Iterable, Sequence

from app.views.markup.block import Markup
from rules.tables import Table

_MARKUP = re.compile(r"[\\`*_~|\[\]{}]|<[^\d\s]|&#?\w+;|@|://|www\.", re.IGNORECASE)
_STARTS_A_BLOCK = re.compile(r"#|>|[-+=]+$|-#$|\d+[.)]$")


def literal(text: str) -> str:
    """Keep a name from becoming markup, a link or a mention, and still readable as plain text.

    A word that Markdown would act on is set as code, where backslashes would clutter it.
    """
    words = text.split()
    for at, word in enumerate(words):
        if _MARKUP.search(word) or (at == 0 and _STARTS_A_BLOCK.match(word)):
            inert = word.replace("`", "'").replace("@", "@\u200b")
            words[at] = f"`{inert}`"
    return " ".join(words)


def grid(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Write a Markdown table from cells that are Markdown already."""
    lines = [columns, ("---",) * len(columns), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _bold(text: str) -> str:
    return f"**{literal(text)}**"


def _cells(row: Sequence[str]) -> list[str]:
    """Escape each of a row's cells for use in a Markdown table."""
    return [literal(cell).replace("|", r"\|") for cell in row]


def _table(table: Table) -> str:
    return f"{_bold(table.title)}\n\n{grid(_cells(table.columns), map(_cells, table.rows))}"


MARKDOWN = Markup(
    # Without the closing hashes, one that ends the text would be taken for them.
    heading=lambda text: f"## {literal(text)} ##",
    bold=_bold,
    paragraph=literal,
    link=lambda text, address: f"[{literal(text)}]({address})",
    numbered=lambda items: "\n".join(f"{n}. {literal(item)}" for n, item in enumerate(items, 1)),
    table=_table,
)
