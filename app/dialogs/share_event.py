"""The ways to share an event."""

from collections.abc import Callable
from functools import partial

from app.context import Context
from app.dialogs.share import ShareDialog, Way, in_full, link_ways
from app.events.address import is_member_id
from app.events.answer import Answer
from app.links import write_link
from app.views import exports
from rules.tables import Table

_THEMES = {"": "Embed", "light": "Light", "dark": "Dark"}


def share_event(context: Context, answer: Answer, link: str, title: str) -> ShareDialog:
    def embed(theme: str) -> str:
        values = {name: text for name, text in answer.values.items() if not is_member_id(name)}
        values |= {"embed": "yes", "theme": theme} if theme else {"embed": "yes"}
        return exports.iframe(
            in_full(context, write_link(answer.route, values)), f"Hard Landing: {title}"
        )

    def tables(write: Callable[[Table], str]) -> str:
        return "\n\n".join(write(each(answer.shared.row.units)) for each in answer.event.tables)

    ways = link_ways(
        context, link, "It carries the numbers, dice and rulings, so everyone sees one answer."
    )
    advice = "Paste this into a wiki page. It takes the reader's theme, unless you pick one."
    for theme, label in _THEMES.items():
        ways[f"embed {theme}".strip()] = Way(
            label, advice, partial(embed, theme), variant_of="embed" if theme else ""
        )
    advice = "For wikis that allow no frames."
    ways["html"] = Way("Table as HTML", advice, partial(tables, exports.table_html))
    ways["markdown"] = Way("Table as Markdown", advice, partial(tables, exports.table_markdown))
    return ShareDialog(context, "Share", ways)
