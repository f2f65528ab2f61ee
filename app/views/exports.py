"""Results, tables and embeds as text to paste elsewhere."""

import re
from collections.abc import Iterable

import htpy as h

from app.party.format import Part
from app.views.parts import bare_table, html
from rules.tables import Table

EMBED_HEIGHT = 400


def _literal(text: str) -> str:
    """Keep a name from becoming markup, a link or a mention in Discord or a Markdown wiki."""
    escaped = re.sub(r"([\\`*_~|<>\[\]{}#&])", r"\\\1", " ".join(text.split()))
    return re.sub(r"@|:(?=//)", lambda found: f"{found[0]}\u200b", escaped)


def result_text(title: str, parts: Iterable[Part]) -> str:
    lines: list[str] = [_literal(title)]
    rulings: dict[str, None] = {}
    for part in parts:
        if part["summary"]:
            lines.append(
                f"- {_literal(part['name'])}{': ' * bool(part['name'])}{_literal(part['summary'])}"
            )
        rulings |= dict.fromkeys(name for step in part["working"] for name in step[1:])
    if rulings:
        lines.append(f"Rulings, not the game's text: {_literal(', '.join(rulings))}")
    return "\n".join(lines)


def table_markdown(table: Table) -> str:
    rows = [table.columns, ("---",) * len(table.columns), *table.rows]
    grid = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return "\n\n".join(filter(None, (f"**{table.title}**", grid, table.note)))


def table_html(table: Table) -> str:
    return str(html([bare_table(table), table.note and h.p[table.note]])).replace("<tr>", "\n<tr>")


def iframe(address: str, title: str) -> str:
    return str(
        h.iframe(src=address, title=title, width="100%", height=EMBED_HEIGHT, loading="lazy")
    )
