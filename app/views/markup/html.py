"""HTML with no classes or styles, so that it takes on the wiki's own."""

from app.formats.html import tag
from app.views.markup.block import Markup
from app.views.widgets import bare_table

HTML = Markup(
    heading=lambda text: tag("h2", text),
    bold=lambda text: tag("p", tag("strong", text)),
    paragraph=lambda text: tag("p", text),
    link=lambda text, address: tag("p", tag("a", text, href=address)),
    numbered=lambda items: tag("ol", [["\n", tag("li", item)] for item in items]),
    table=lambda table: bare_table(table).replace("<tr>", "\n<tr>"),
)
