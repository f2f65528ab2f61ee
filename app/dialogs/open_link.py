"""The dialog that opens whatever is pasted or picked: a link, a handout's file or an export."""

import re
from collections.abc import Sequence
from functools import partial

from app.campaigns.model import Campaign, SaveFile
from app.dialogs.open_handout import Export, OpenHandoutDialog
from app.formats.html import Node, tag
from app.formats.links import read_link, write_link
from app.forms.wording import quoted
from app.games import GAMES
from app.handouts import model, packing
from app.handouts.pasted import links_in
from app.handouts.plan import Line
from app.storage import transfer
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.shell import party_link
from app.views.widgets import button, file_button
from rules.text import Refusal, counted

PASTED = "pasted"
_WAITING = "waiting-links"


class OpenLinkDialog(Dialog):
    """Takes pasted text or a picked file, and opens the link, handout or export in it.

    If a pasted message has several links, they wait here as buttons until each is opened.
    """

    title = "Open a link"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._text = ""
        self._refusal = ""
        if not _waiting_links(context):
            context.browser.reveal(f"input-{PASTED}")

    def type(self, name: str, text: str) -> None:
        """Keep the text in the paste box, and clear the last error message."""
        self._text = text
        self._refusal = ""

    def open_pasted(self, _: str) -> None:
        """Open the link, handout or export that is in the paste box."""
        self.take(self._text.encode(errors="replace"))

    def open_waiting(self, fragment: str) -> None:
        """Open one of a pasted message's links, and take it off the list of those waiting."""
        _set_waiting_links(
            self.context, [each for each in _waiting_links(self.context) if each != fragment]
        )
        _open_link(self.context, fragment)

    def drop_waiting(self, _: str) -> None:
        """Forget all the pasted links that have not been opened yet."""
        _set_waiting_links(self.context, [])

    def _waiting_view(self) -> Node:
        """Draw a button for each pasted link that has not been opened yet, if there are any."""
        if not (links := _waiting_links(self.context)):
            return None
        said = f"{counted(len(links), 'link')} from your message. Any that you leave wait here."
        buttons = [
            button(f"{n}. {_describe_link(e)}", self.open_waiting, e)
            for n, e in enumerate(links, 1)
        ]
        return [tag("p", said), buttons, button("Forget them", self.drop_waiting, style="quiet")]

    def take(self, content: bytes) -> None:
        """Open pasted or picked content. If it is refused, say why beside what was pasted."""
        try:
            _open_content(self.context, content)
        except Refusal as refusal:
            self._refusal = f"Nothing was opened. {refusal}"
            self.context.dialog = self

    def view(self) -> Node:
        """Draw any waiting links, a box to paste into, any refusal, and Open and Pick a file."""
        box = tag(
            "textarea",
            self._text,
            id=f"input-{PASTED}",
            name=PASTED,
            rows=3,
            autocapitalize="off",
            autocorrect="off",
            spellcheck="false",
            aria_describedby=f"note-{PASTED}",
            aria_invalid="true" if self._refusal else None,
        )
        label = tag("label.label", "Paste a link or an export", for_=f"input-{PASTED}")
        buttons = [button("Open", self.open_pasted, style="primary"), file_button("Pick a file")]
        return [
            tag("div.stack", self._waiting_view(), id="waiting-links"),
            tag("div.field", label, box),
            tag("p.note.refusal", self._refusal, id=f"note-{PASTED}", role="alert"),
            tag("div.buttons", buttons),
        ]


def _waiting_links(context: Context) -> list[str]:
    """List the links of a pasted message that have not been opened yet."""
    return context.stores.tab.get(_WAITING).split()


def _set_waiting_links(context: Context, links: Sequence[str]) -> None:
    """Store the links that are still to be opened in the tab's storage, without duplicates."""
    context.stores.tab.set(_WAITING, " ".join(dict.fromkeys(links)))


def _describe_link(fragment: str) -> str:
    """Return a short label for a link, such as "Okke: Fall", without opening it."""
    route, values, *_ = read_link(fragment)
    what = values.get("title") or route.rpartition("/")[2].capitalize()
    return ": ".join(text[:40] for text in (values.get("name"), what) if text)


def _open_content(context: Context, content: bytes) -> None:
    """Work out whether `content` is a handout's file, links or an export, and open it.

    Several links are listed for the user to choose from. Anything else raises a Refusal.
    """
    text = transfer.text_of(content)
    # An export has links in its log, so none is looked for in even a scrap of JSON.
    is_json = re.search(r'\w\\?["”]\s*:\s*[\[{\\"“]', text)
    declared_format = re.search(r'"format"\s*:\s*"(hard-landing[\w-]*)"', text)
    if declared_format and declared_format[1] == model.FORMAT:
        handout = packing.from_file(transfer.without_chat(text))
        context.dialog = OpenHandoutDialog(context, handout)
    elif not is_json and len(links := links_in(text)) > 1:
        _set_waiting_links(context, [*_waiting_links(context), *links])
        context.dialog = OpenLinkDialog(context)
    elif not is_json and links:
        _open_link(context, links[0])
    elif declared_format or not text or text.startswith("{"):
        _open_export(context, transfer.read_file(content))
    elif is_json or "{" in text:
        raise Refusal("It is not a whole export: its beginning is missing or has been changed.")
    else:
        raise Refusal("It holds no link to Hard Landing, and no export.")


def _open_link(context: Context, fragment: str) -> None:
    """Open a link: a handout in its dialog, and anything else as a full page, never embedded."""
    link = read_link(fragment)
    if handout := packing.from_link(link):
        context.dialog = OpenHandoutDialog(context, handout)
        return
    if "embed" in link.values:
        # A card has no header, and an installed app has no address bar to leave it by.
        fragment = write_link(link.route, {n: t for n, t in link.values.items() if n != "embed"})
    context.dialog = None
    context.browser.go(fragment)


def _open_export(context: Context, export: SaveFile) -> None:
    """Open a dialog to merge one of an export's campaigns into one of the user's.

    If the user has no campaign in any of its games, the export is imported whole at once.
    """
    usable = [each for each in export.campaigns if each.game in GAMES and not each.deleted]
    games = {each.game for each in context.campaigns()}
    if not any(each.game in games for each in usable):
        _import_whole(context, export)
        return
    usable.sort(key=lambda each: each.game not in games)
    left_out = [_left_out(export, each) for each in usable]
    extra = Export(partial(_import_whole, context, export), left_out, usable)
    context.dialog = OpenHandoutDialog(context, *map(model.campaign_handout, usable), export=extra)


def _left_out(export: SaveFile, campaign: Campaign) -> list[Line]:
    """List what adding only `campaign` would leave in the file: unread data, other campaigns."""
    others = [each.name for each in export.campaigns if each is not campaign]
    unread = [Line("left out", each.what) for each in export.apart]
    return [*unread, *(Line("left out", name, "Another campaign in this file") for name in others)]


def _import_whole(context: Context, export: SaveFile) -> None:
    """Add all of an export's campaigns beside the existing ones, and go to the first.

    It goes to the list of campaigns if it cannot open any of them, or one is of an unknown game.
    """
    added: list[Campaign] = []

    def add(save_file: SaveFile) -> SaveFile:
        changed = transfer.import_into(save_file, export)
        added.extend(changed.campaigns[len(save_file.campaigns) :])
        return changed

    context.change_save_file(add)
    known = [each for each in added if each.game in GAMES]
    names = (f"{each.name} (deleted)" if each.deleted else each.name for each in known)
    first = next((each for each in known if not each.deleted), None)
    context.dialog = None
    context.toast = f"Imported {quoted(names)}." if known else "It is kept, but cannot be opened."
    if first:
        context.use(first)
    # The list of campaigns is where one that is deleted, or of an unknown game, is shown.
    context.browser.go(party_link(first.game) if first and known == added else "#/campaigns")
