"""Markdown for a chat and for the docs."""

from collections.abc import Sequence

from app.campaigns.model import EntryPart
from app.games.declare import Game
from app.views.blocks import table_note
from app.views.markup.markdown import grid, literal
from rules.tables import Table


def result_text(title: str, parts: Sequence[EntryPart], game: Game) -> str:
    """Write an event's result as Markdown for a chat: the scene, each person and rulings used."""
    scene = [literal(part.sentence) for part in parts if not part.name and part.sentence]
    people = [f"- {literal(part.sentence)}" for part in parts if part.name]
    used = {name for part in parts for step in part.working for name in step[1:]}
    titles = "; ".join(ruling.title for ruling in game.rulings if ruling.name in used)
    rulings = titles and f"Our rulings, not the game's text: {titles}."
    return "\n\n".join(filter(None, (literal(title), *scene, "\n".join(people), rulings)))


def table_markdown(table: Table) -> str:
    """Write a table as Markdown, with its title and note.

    Nothing is escaped, since the docs' own tables hold Markdown.
    """
    pieces = (f"**{table.title}**", grid(table.columns, table.rows), table_note(table))
    return "\n\n".join(filter(None, pieces))
