"""Sharing: a link or its QR code, and for an event, an embed or its tables."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from app.actions import Do, Handlers
from app.context import Context
from app.dialogs.text import copy, text_to_take
from app.html import Html, Node, tag
from app.links import too_long
from app.panel import Dialog
from app.views.parts import button, chip
from rules.text import Refusal


class Way(NamedTuple):
    """One way to share."""

    label: str
    advice: str
    text: Callable[[], str]
    as_qr: bool = False
    variant_of: str = ""
    is_link: bool = False


def in_full(context: Context, link: str) -> str:
    if too_long(link):
        raise Refusal("This is over a link's limit of 8 KB. Share fewer people at once.")
    return context.browser.address + link


def link_ways(context: Context, link: str, advice: str) -> dict[str, Way]:
    way = Way("Link", advice, lambda: in_full(context, link), is_link=True)
    return {"link": way, "qr": way._replace(label="QR code", as_qr=True)}


class ShareDialog(Dialog):
    def __init__(self, context: Context, title: str, ways: Mapping[str, Way]) -> None:
        super().__init__(context)
        self.title, self._ways, self._picked = title, ways, next(iter(ways))
        self._qr_loaded: bool | None = None

    def actions(self) -> Handlers:
        return {
            Do.SHARE: self._pick,
            Do.SHARE_SHEET: lambda _: self.context.browser.share(
                "Hard Landing", self._ways[self._picked].text()
            ),
            Do.COPY: lambda _: copy(self.context, self._ways[self._picked].text()),
        }

    def _pick(self, name: str) -> None:
        self._picked = name
        if self._ways[name].as_qr and not self._qr_loaded:
            self.context.browser.load_qr_library(self._loaded)

    def _loaded(self, success: bool) -> None:
        self._qr_loaded = success

    def view(self) -> Node:
        way = self._ways[self._picked]
        family = way.variant_of or self._picked
        tabs = [
            chip(w.label, Do.SHARE, n, pressed=n == family)
            for n, w in self._ways.items()
            if not w.variant_of
        ]
        variants = [
            chip(w.label, Do.SHARE, n, pressed=w is way)
            for n, w in self._ways.items()
            if w.variant_of == family
        ]
        return [
            tag("div.chips", tabs),
            bool(variants) and tag("div.chips", variants),
            self._content(way),
        ]

    def _content(self, way: Way) -> Node:
        try:
            text = way.text()
        except Refusal as refusal:
            return tag("p", str(refusal))
        if not way.as_qr:
            sheet = (
                way.is_link
                and self.context.browser.has_share_sheet
                and button("Share…", Do.SHARE_SHEET, style="primary")
            )
            return [tag("p.help", way.advice), text_to_take(text, "Text to share", sheet)]
        if not self._qr_loaded:
            failed = "The QR library did not load. Try again with a connection."
            return tag("p", "Loading…" if self._qr_loaded is None else failed)
        return [tag("p.help", way.advice), _qr(text)]


def _qr(address: str) -> Html:
    import qrcodegen  # Downloaded only when a QR code is first asked for.

    try:
        code = qrcodegen.QrCode.encode_text(address, qrcodegen.QrCode.Ecc.LOW)
    except qrcodegen.DataTooLongError:
        return tag("p", "This link is too long for a QR code. Share it as a link.")
    size = code.get_size()
    squares = (
        f"M{x} {y}h1v1h-1z" for y in range(size) for x in range(size) if code.get_module(x, y)
    )
    box = f"-4 -4 {size + 8} {size + 8}"  # A reader needs a blank margin of four modules.
    return tag(
        "svg.qr", tag("path", d="".join(squares)), viewBox=box, role="img", aria_label="QR code"
    )
