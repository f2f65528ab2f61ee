"""DokuWiki's syntax."""

from app.views.markup.block import Markup, is_plain
from rules.tables import Table


def _literal(text: str) -> str:
    """Wrap text in `<nowiki>` unless it is plain, so that DokuWiki shows it as it is.

    DokuWiki reads no entities, so a closing tag in the text is split between two nowikis.
    """
    unclosed = text.replace("</nowiki>", "</</nowiki><nowiki>nowiki>")
    return text if is_plain(text) else f"<nowiki>{unclosed}</nowiki>"


def _bold(text: str) -> str:
    return f"**{_literal(text)}**"


def _table(table: Table) -> str:
    head = f"^ {' ^ '.join(map(_literal, table.columns))} ^"
    rows = [f"| {' | '.join(map(_literal, row))} |" for row in table.rows]
    return "\n".join([_bold(table.title), "", head, *rows])


DOKUWIKI = Markup(
    # A heading's text is never read as markup, so a nowiki there would show.
    heading=lambda text: f"===== {text} =====",
    bold=_bold,
    paragraph=_literal,
    link=lambda text, address: f"[[{address}|{text}]]",
    numbered=lambda items: "\n".join(f"  - {_literal(item)}" for item in items),
    table=_table,
)
