"""The notice about saved data that this version cannot read."""

from app.campaigns.model import Campaign, SaveFile
from app.formats.html import Node
from app.storage import unread
from app.views.actions import Do
from app.views.widgets import button, notice
from rules.text import shortened

MAX_NAMED = 5


def unread_notice(save_file: SaveFile, campaign: Campaign | None) -> Node:
    """Draw a notice that names any saved data this version cannot read, with a button for it."""
    named = "; ".join(shortened(unread.names(save_file, campaign), MAX_NAMED))
    return bool(named) and notice(
        f"This version could not read all that is saved. It is kept: {named}.",
        button("Download or delete it", Do.SHOW_UNREAD, campaign.id if campaign else ""),
    )
