"""A game's rules as chapters to read, which the Rules tab, wikis, the site and the docs share."""

from collections.abc import Sequence
from typing import NamedTuple

from app.forms.fields import Values
from app.games.declare import Event, Game
from rules.tables import Table
from rules.working import Step


class Chapter(NamedTuple):
    title: str
    steps: Sequence[Step]
    tables: Sequence[Table] = ()
    event: Event | None = None


def chapters(game: Game, values: Values) -> list[Chapter]:
    """Return a chapter for each event, and then those of the rules that events share.

    `values` has the table's units and settings. Each table is given once: with the first event that
    uses it, or else with the last chapter.
    """
    unplaced = {table.title: table for table in (draw(values) for draw in game.tables)}
    placed: set[str] = set()
    book = []
    for event in game.events:
        tables = [table for draw in event.tables if (table := draw(values)).title not in placed]
        placed.update(table.title for table in tables)
        book.append(Chapter(event.rules.title, list(event.rules.steps(values)), tables, event))
    book += [Chapter(rules.title, list(rules.steps(values))) for rules in game.more_rules]
    rest = [table for title, table in unplaced.items() if title not in placed]
    return [*book[:-1], book[-1]._replace(tables=[*book[-1].tables, *rest])]


def step_in_words(step: Step) -> str:
    """Return a step's text, followed by the titles of our rulings that it rests on."""
    titles = "; ".join(ruling.title for ruling in step.rulings)
    plural = "s" * (len(step.rulings) > 1)
    return f"{step.text} (Our ruling{plural}: {titles}.)" if titles else step.text
