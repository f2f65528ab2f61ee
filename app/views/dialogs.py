"""What opens over a screen: a ruling, or text to take away."""

from collections.abc import Callable, Mapping

import htpy as h
from htpy import Node

from app.views.parts import action, true_or_false
from rules.rulings import Ruling


def dialog(title: str, *content: Node) -> Node:
    return [h.header[h.h2(id="dialog-title")[title], action("Close", "close")], content]


def ruling_text(ruling: Ruling) -> Node:
    return [
        h.p[h.b["The game leaves this open. "], ruling.gap],
        h.p[h.b["Our ruling. "], ruling.decision],
    ]


def text_to_take(text: str, label: str, *buttons: Node) -> Node:
    """Always shown as text too, since a frame may block the clipboard and downloads."""
    return [
        h.textarea(id="text-to-take", readonly=True, rows=5, aria_label=label)[text],
        h.div(".buttons")[action("Copy", "copy_shown", style="primary"), buttons],
    ]


def picker(do: str, labels: Mapping[str, str], picked: str) -> Node:
    return h.div(".chips")[
        [
            action(label, do, value, "chip", aria_pressed=true_or_false(value == picked))
            for value, label in labels.items()
        ]
    ]


def qr_view(size: int, is_dark: Callable[[int, int], bool]) -> Node:
    squares = (f"M{x} {y}h1v1h-1z" for y in range(size) for x in range(size) if is_dark(x, y))
    # A reader needs a blank margin of four modules.
    box = f"-4 -4 {size + 8} {size + 8}"
    return h.svg(".qr", viewBox=box, role="img", aria_label="QR code")[h.path(d="".join(squares))]
