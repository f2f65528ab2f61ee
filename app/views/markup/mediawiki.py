"""MediaWiki's wikitext."""

from html import escape

from app.views.markup.block import Markup, is_plain
from rules.tables import Table


def _literal(text: str) -> str:
    """Escape text and wrap it in `<nowiki>` unless it is plain, so that it shows as it is.

    Entities still count inside nowiki, so escaped text shows correctly and cannot close the tag.
    """
    return text if is_plain(text) else f"<nowiki>{escape(text, quote=False)}</nowiki>"


def _link(text: str, address: str) -> str:
    # Even in an address, saving turns ~~~ into a signature, and __TOC__ is taken out.
    inert = address.replace("~", "%7E").replace("__", "%5F%5F")
    return f"[{inert} {_literal(text)}]"


def _table(table: Table) -> str:
    head = " !! ".join(f'scope="col" | {_literal(column)}' for column in table.columns)
    rows = [f"|-\n| {' || '.join(map(_literal, row))}" for row in table.rows]
    return "\n".join(
        ['{| class="wikitable"', f"|+ {_literal(table.title)}", f"! {head}", *rows, "|}"]
    )


MEDIAWIKI = Markup(
    heading=lambda text: f"== {_literal(text)} ==",
    bold=lambda text: f"'''{_literal(text)}'''",
    paragraph=_literal,
    link=_link,
    numbered=lambda items: "\n".join(f"# {_literal(item)}" for item in items),
    table=_table,
)
