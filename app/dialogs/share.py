"""The Share dialog: a link with its QR code, a card, or text for a wiki."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from app.campaigns.settings import with_units
from app.dialogs.link import LinkDialog
from app.dialogs.text import text_box
from app.formats.html import Node, tag
from app.formats.links import read_link, too_long, with_checksum, write_link
from app.forms.fields import Texts
from app.ui.context import Context
from app.views.actions import Action
from app.views.embed import preview
from app.views.markup.dokuwiki import DOKUWIKI
from app.views.markup.html import HTML
from app.views.markup.markdown import MARKDOWN
from app.views.markup.mediawiki import MEDIAWIKI
from app.views.widgets import button, chip
from rules.text import Refusal

LINK, EMBED, TEXT = "Link", "Embed", "Wiki text"


MARKUPS = {"Markdown": MARKDOWN, "HTML": HTML, "MediaWiki": MEDIAWIKI, "DokuWiki": DOKUWIKI}


class ShareOption(NamedTuple):
    """One thing that the Share dialog offers, such as a link to the hazard alone."""

    label: str
    advice: str
    text: Callable[[str], str]
    """Returns the text to share. It is given the markup's name, which only wiki text uses."""


Tabs = Mapping[str, Sequence[ShareOption]]
"""The options on each tab (`LINK`, `EMBED` or `TEXT`). A tab's first option is its default."""


def shareable_url(context: Context, link: str, words: Texts) -> str:
    """Return a fragment as a full URL to share, with the campaign's units and a checksum.

    `words` are added to a link that has parameters, for the page to show before Python has loaded.
    It raises a Refusal if the link is too long.
    """
    route, values, *_ = read_link(with_units(link, context.campaign))
    link = with_checksum(write_link(route, {**values, **words} if values else {}))
    if too_long(link):
        raise Refusal("This is over a link's limit of 8 KB. Share fewer people at once.")
    return context.browser.address + link


class ShareDialog(LinkDialog):
    """Offers something as a link, an embedded card or wiki text, with a tab for each."""

    def __init__(self, context: Context, title: str, tabs: Tabs, remark: str = "") -> None:
        """Open on the first of `tabs`, which must not be empty.

        If there is a link tab, it also loads the QR library.
        """
        super().__init__(context)
        self.title, self._tabs, self._remark = title, tabs, remark
        self._tab, self._markup, self._label = next(iter(tabs)), next(iter(MARKUPS)), ""
        self.actions: dict[str, Callable[[str], None]] = {}
        """Further things to do with what is shared, by their button's label."""
        if LINK in tabs:
            self.load_qr_library()

    @property
    def _option(self) -> ShareOption:
        """Return the chosen option on the current tab, or else that tab's first."""
        options = self._tabs[self._tab]
        return next((each for each in options if each.label == self._label), options[0])

    @property
    def text_to_share(self) -> str:
        """Return the chosen option's link, embed code or wiki text."""
        return self._option.text(self._markup)

    def pick_tab(self, tab: str) -> None:
        self._tab = tab

    def pick_markup(self, markup: str) -> None:
        self._markup = markup

    def pick_option(self, label: str) -> None:
        self._label = label

    def act(self, label: str) -> None:
        """Close the dialog, and run the extra action whose button has this label.

        `label` must be in `actions`.
        """
        self.close()
        self.actions[label]("")

    def view(self) -> Node:
        """Draw the tabs, the picked tab's options, the content to share, and any extra actions."""

        def chips(style: str, labels: Collection[str], do: Action, picked: str) -> Node:
            each = [chip(label, do, label, pressed=label == picked) for label in labels]
            return len(each) > 1 and tag(f"div.chips.{style}", each)

        options = [each.label for each in self._tabs[self._tab]]
        return [
            chips("share-tabs", self._tabs, self.pick_tab, self._tab),
            self._tab == TEXT and chips("share-options", MARKUPS, self.pick_markup, self._markup),
            chips("share-options", options, self.pick_option, self._option.label),
            self._remark and tag("p.note", self._remark),
            self._content(),
            tag("div.links", [button(each, self.act, each, "quiet") for each in self.actions]),
        ]

    def _content(self) -> Node:
        """Draw the text to share and its Copy button, with a link's QR code or a card's preview.

        If the text cannot be made, it draws the reason instead.
        """
        try:
            text = self.text_to_share
        except Refusal as refusal:
            return tag("p", str(refusal))
        box = text_box(text, "Text to share", rows=8 if self._tab == TEXT else 1)
        copy, advice = (
            button("Copy", self.copy, style="primary"),
            tag("p.help", self._option.advice),
        )
        if self._tab == TEXT:
            return [advice, box, tag("div.buttons", copy)]
        line = tag("div.send-link", box, copy, self._tab == LINK and self.share_button())
        shown = tag("div.share-code", self.qr_view()) if self._tab == LINK else preview(text)
        return [line, shown, advice]
