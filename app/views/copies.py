"""Two copies of one thing, side by side. A tap on either picks it."""

from collections.abc import Mapping

from app.campaigns.versions import Changed
from app.formats.html import Html, Node, aria, tag
from app.views.actions import Action
from app.views.parts import button

WHY: Mapping[Changed, str] = {
    "mine": "Yours is newer.",
    "theirs": "Theirs is newer.",
    "both": "Both copies have changed.",
    "not known": "There is no telling which is newer.",
}


def two_copies(
    heading: str, why: str, values: tuple[Node, Node], pick: Action, key: str, taken: str
) -> Html:
    """`values` are mine and theirs. `pick` is given the word and the key: `mine KEY`."""
    buttons = [
        button(
            [tag("b", word.capitalize()), " ", value],
            pick,
            f"{word} {key}",
            "chip",
            aria_pressed=aria(word == taken),
        )
        for word, value in zip(("mine", "theirs"), values, strict=True)
    ]
    about = tag("p", tag("b", heading), " ", tag("span.help", why))
    return tag("div.copies", about, buttons, role="group", aria_label=heading)
