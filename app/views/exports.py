"""Results, tables and embeds as text to paste elsewhere."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.campaigns.model import Part
from app.formats.html import html, tag
from app.games.declare import Game
from app.views.parts import bare_table
from rules.tables import Table

_LINK_TEXT = "Roll it in Hard Landing"

_MARKUP = re.compile(r"[\\`*_~|\[\]{}]|<[^\d\s]|&#?\w+;|@|://|www\.", re.IGNORECASE)
_STARTS_A_BLOCK = re.compile(r"#+$|>|[-+=]+$|-#$|\d+[.)]$")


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


def result_text(title: str, parts: Sequence[Part], game: Game) -> str:
    scene = [literal(part.sentence) for part in parts if not part.name and part.sentence]
    people = [f"- {literal(part.sentence)}" for part in parts if part.name]
    used = {name for part in parts for step in part.working for name in step[1:]}
    titles = "; ".join(ruling.title for ruling in game.rulings if ruling.name in used)
    rulings = titles and f"Our rulings, not the game's text: {titles}."
    return "\n\n".join(filter(None, (literal(title), *scene, "\n".join(people), rulings)))


class Block(NamedTuple):
    """A hazard as a few lines, for a wiki that allows no frames."""

    title: str
    lines: Sequence[str]
    address: str


def block_markdown(block: Block) -> str:
    link = f"[{_LINK_TEXT}]({block.address})"
    return "\n\n".join([f"**{literal(block.title)}**", *map(literal, block.lines), link])


def block_html(block: Block) -> str:
    lines = [tag("strong", block.title), *block.lines, tag("a", _LINK_TEXT, href=block.address)]
    return "\n".join(tag("p", line) for line in lines)


def _table_note(table: Table) -> str:
    titles = "; ".join(ruling.title for ruling in table.rulings)
    return f"{table.note} Shaped by our rulings: {titles}.".strip() if titles else table.note


def table_markdown(table: Table) -> str:
    rows = [table.columns, ("---",) * len(table.columns), *table.rows]
    grid = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return "\n\n".join(filter(None, (f"**{table.title}**", grid, _table_note(table))))


def table_html(table: Table) -> str:
    note = _table_note(table)
    return html(bare_table(table), note and tag("p", note)).replace("<tr>", "\n<tr>")
