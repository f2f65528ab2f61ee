"""A chapter of a game's rules, as the Rules tab and the game's own page on the site draw it."""

from collections.abc import Callable

from app.formats.html import Html, Node, tag
from app.games.rule_book import Chapter
from rules.rulings import Ruling


def steps_view(chapter: Chapter, mark: Callable[[Ruling], Node]) -> Html:
    """Draw a chapter's title and numbered steps. `mark` draws each ruling that a step rests on."""
    items = [tag("li", step.text, map(mark, step.rulings)) for step in chapter.steps]
    return tag("section.panel.chapter", tag("h2", chapter.title), tag("ol.steps", items))
