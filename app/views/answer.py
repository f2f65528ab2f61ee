"""The answer: its figures, for one person or for each of several.

Pieces are cached, since most of them come out the same from one keystroke to the next.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from app.answers import Answer, Card, Figure
from app.links import write_query
from app.views.body import body_view
from app.views.dialogs import picker
from app.views.parts import action, html, true_or_false
from rules.rulings import Ruling, Rulings


@lru_cache(maxsize=1024)
def _figure(figure: Figure, prefix: str) -> Markup:
    attributes = {"data-result": prefix + figure.name, "data-value": figure.value}
    if not figure.text:
        return html(h.span(attributes, hidden=True))
    if not figure.label:
        return html(h.p(attributes, class_=f"badge {figure.tone}")[figure.text])
    style = f"figure {figure.tone}{' long' * (len(figure.text) > 11)}"
    return html(h.p(attributes, class_=style)[h.b[figure.text], " ", h.small[figure.label]])


def figures(each: Iterable[Figure], prefix: str) -> Markup:
    # Joined as plain strings: every piece is Markup already, and Markup.join checks each again.
    return Markup("".join([_figure(figure, prefix) for figure in each]))


def _badges_last(card: Card) -> tuple[list[Figure], list[Figure]]:
    shown = [figure for figure in card.figures if figure.label and figure.text]
    return shown, [figure for figure in card.figures if figure not in shown]


def _lines(*cards: Card) -> Node:
    needs = next((card.needs for card in cards if card.needs), "")
    lines = " ".join(line for card in cards for line in card.lines)
    return [lines and h.p(".lines")[lines], needs and h.p(".needs")[needs]]


def _chances(card: Card, prefix: str) -> Node:
    return (
        bool(card.chances)
        and not card.chances_are_past
        and h.div(".chances")[figures(card.chances, prefix)]
    )


def card_view(card: Card, prefix: str = "", scene: Card | None = None) -> Node:
    scene = scene or Card()
    (own, own_badges), (shared, shared_badges) = _badges_last(card), _badges_last(scene)
    return [
        h.div(".figures")[
            figures(own, prefix),
            figures(shared, ""),
            h.div(".badges")[figures(own_badges, prefix), figures(shared_badges, "")],
        ],
        None if card.body_is_result else _chances(card, prefix),
        body_view(card.body, prefix, card.body_is_result) if card.body else None,
        _chances(card, prefix) if card.body_is_result else None,
        _lines(scene, card),
    ]


@lru_cache(maxsize=256)
def _row_name(label: str, prefix: str, focused: bool) -> Markup:
    return html(action(label, "focus", prefix, "row-name", aria_pressed=true_or_false(focused)))


_ROW = Markup('<li class="row">{}<div class="figures">{}</div>{}</li>')


def _row(card: Card, prefix: str, label: str, focused: bool, echoed: Sequence[Figure]) -> Markup:
    shown, badges = _badges_last(card)
    chances = card.chances
    if card.chances_are_past:
        chances = [] if focused else [each._replace(text="") for each in chances]
    return _ROW.format(
        _row_name(label, prefix, focused),
        figures([*shown, *badges, *chances, *echoed], prefix),
        body_view(card.body, prefix, card.body_is_result) if card.body else "",
    )


def offer_view(ruling: Ruling, rulings: Rulings) -> Node:
    return h.div(".offer.notice")[
        action(["ruling: ", ruling.title.lower()], "ruling", ruling.name, "mark"),
        ruling_choices(ruling, rulings),
    ]


def ruling_choices(ruling: Ruling, rulings: Rulings) -> Node:
    def query(choice: str) -> str:
        return write_query({f"ruling.{ruling.name}": choice})

    labels = {query(choice): label for choice, label in ruling.choices.items()}
    return picker("set", labels, query(rulings[ruling]))


def answer_view(answer: Answer, labels: Mapping[str, str], focus: str, *, echo: bool) -> Node:
    """`echo` exposes the scene's results under each person's prefix too (`2.difficulty`)."""
    if not answer.cards or (len(answer.cards) == 1 and echo):
        prefix, card = next(iter(answer.cards.items()), ("", Card()))
        return h.div(class_=["single", {"pair": not echo}])[card_view(card, prefix, answer.scene)]
    shown, badges = _badges_last(answer.scene)
    hidden = [figure._replace(text="") for figure in answer.scene.figures] if echo else []
    rows = [
        _row(card, prefix, labels[prefix], prefix == focus, hidden if prefix else ())
        for prefix, card in answer.cards.items()
    ]
    return h.div(".several")[
        h.div(".figures")[figures([*shown, *badges], "")],
        h.ul(".rows")[Markup("".join(rows))],
        _lines(answer.scene, answer.cards[focus]),
    ]


def refused_view(messages: Iterable[str]) -> Node:
    return h.div(".refused")[h.h2["No answer yet"], [h.p[message] for message in messages]]
