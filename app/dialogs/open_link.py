"""Opening whatever is pasted or picked: a link, a handout's file or an export."""

import re
from functools import partial

from app.campaigns.model import Campaign, SaveFile
from app.dialogs.open_handout import Export, OpenHandoutDialog
from app.formats.html import Node, tag
from app.formats.links import read_link, write_link
from app.forms.wording import quoted
from app.games import GAMES
from app.handouts import model, packing
from app.handouts.pasted import link_in
from app.handouts.plan import Line
from app.panels.context import Context
from app.panels.panel import Dialog
from app.storage import transfer
from app.views.parts import button, file_button
from app.views.shell import party_link
from rules.text import Refusal

PASTED = "pasted"


class OpenLinkDialog(Dialog):
    title = "Open a link"

    def __init__(self, context: Context, refusal: str = "") -> None:
        super().__init__(context)
        self._text = ""
        self._refusal = refusal
        if not refusal:
            context.browser.reveal(f"input-{PASTED}")

    def type(self, name: str, text: str) -> None:
        self._text = text
        self._refusal = ""

    def open_pasted(self, _: str) -> None:
        self.take(self._text.encode(errors="replace"))

    def take(self, content: bytes) -> None:
        """A refusal stays in view, beside what was pasted."""
        try:
            _open(self.context, content)
        except Refusal as refusal:
            self._refusal = f"Nothing was opened. {refusal}"
            self.context.dialog = self

    def view(self) -> Node:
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
            tag("div.field", label, box),
            tag("p.note.refusal", self._refusal, id=f"note-{PASTED}", role="alert"),
            tag("div.buttons", buttons),
        ]


def _open(context: Context, content: bytes) -> None:
    text = transfer.text_of(content)
    # An export has links in its log, so none is looked for in even a scrap of JSON.
    is_json = re.search(r'\w\\?["”]\s*:\s*[\[{\\"“]', text)
    found = re.search(r'"format"\s*:\s*"(hard-landing[\w-]*)"', text)
    if found and found[1] == model.FORMAT:
        handout = packing.from_file(transfer.without_chat(text))
        context.dialog = OpenHandoutDialog(context, handout)
    elif not is_json and (fragment := link_in(text)):
        _open_link(context, fragment)
    elif found or not text or text.startswith("{"):
        _open_export(context, transfer.read_file(content))
    elif is_json or "{" in text:
        raise Refusal("It is not a whole export: its beginning is missing or has been changed.")
    else:
        raise Refusal("It holds no link to Hard Landing, and no export.")


def _open_link(context: Context, fragment: str) -> None:
    link = read_link(fragment)
    if handout := packing.in_link(link):
        context.dialog = OpenHandoutDialog(context, handout)
        return
    if "embed" in link.values:
        # A card has no header, and an installed app has no address bar to leave it by.
        fragment = write_link(link.route, {n: t for n, t in link.values.items() if n != "embed"})
    context.dialog = None
    context.browser.go(fragment)


def _open_export(context: Context, export: SaveFile) -> None:
    """Where there is no campaign to merge it into, it is imported at once."""
    usable = [each for each in export.campaigns if each.game in GAMES and not each.deleted]
    games = {each.game for each in context.campaigns()}
    if not any(each.game in games for each in usable):
        _import_whole(context, export)
        return
    usable.sort(key=lambda each: each.game not in games)
    left_out = [_left_out(export, each) for each in usable]
    extra = Export(partial(_import_whole, context, export), left_out, usable)
    context.dialog = OpenHandoutDialog(context, *map(model.of_campaign, usable), export=extra)


def _left_out(export: SaveFile, campaign: Campaign) -> list[Line]:
    """What Add would leave behind in the file."""
    others = [each.name for each in export.campaigns if each is not campaign]
    unread = [Line("left out", each.what) for each in export.apart]
    return [*unread, *(Line("left out", name, "Another campaign in this file") for name in others)]


def _import_whole(context: Context, export: SaveFile) -> None:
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
