"""Draws a place's list of hazards, as a card or as a page of the full app."""

from collections.abc import Sequence

from app.events.campaign_answer import CampaignAnswer
from app.formats.cards import SCENE, SENTENCE, UNNAMED_PLACE
from app.formats.html import Html, Node, tag
from app.forms.kinds import NOTE, TITLE
from app.screens.card.card_view import signature, title_bar
from app.views.actions import Do
from app.views.scenery import scenery
from app.views.shell import Bar
from app.views.stage import words_for_a_link
from app.views.widgets import button


def _row_content(picture: Node, title: str, said: str, note: str) -> Node:
    """Draw the inside of a hazard's row: its picture, title, description and note."""
    words = [
        tag("b", title, data_says="title"),
        " ",
        tag("small", said, data_says="sentence"),
        " ",
        tag("i", note, data_says="note"),
    ]
    return [tag("span.stage-picture", picture), tag("span", words)]


def _row_content_for(answer: CampaignAnswer) -> Node:
    """Draw a hazard's row from its answer: its picture, title, description and note."""
    values, words = answer.shared.values, words_for_a_link(answer, None)
    title = values[TITLE] or answer.event.title
    return _row_content(scenery(words[SCENE]), title, words[SENTENCE], values[NOTE])


def _card_layout(name: str, full_app_link: str, rows: Node) -> Html:
    """Wrap the hazards' rows in a card, under a title bar with the place's name."""
    return tag(
        "div.wiki-card", title_bar(name, full_app_link), tag("ul.card-list", rows), id="card"
    )


def card(name: str, hazards: Sequence[CampaignAnswer], full_app_link: str) -> Html:
    """Draw a place's card, with a button that opens each hazard."""
    rows = [
        tag(
            "li", button(_row_content_for(each), Do.OPEN_LISTED, str(number), id=f"hazard-{number}")
        )
        for number, each in enumerate(hazards, 1)
    ]
    return _card_layout(name, full_app_link, rows)


def card_before_python() -> Html:
    """Draw the place card that is shown until Python has loaded.

    It has one template row, which static/card.js copies for each hazard.
    """
    row = tag("li", button(_row_content(None, "Hazard", "", ""), Do.OPEN_LISTED))
    return _card_layout(UNNAMED_PLACE, "#", tag("template", row))


def bar(game_id: str) -> Bar:
    """Return the bottom bar for a place's card, which invites a tap on a hazard."""
    return Bar("Tap a hazard for your odds", signature(game_id))


def page(
    name: str, hazards: Sequence[CampaignAnswer], links: Sequence[str], handout_link: str
) -> Html:
    """Draw a place's page in the full app: a link to each hazard, and "Add to my campaign"."""
    rows = [
        tag("li", tag("a", _row_content_for(each), href=link))
        for each, link in zip(hazards, links, strict=True)
    ]
    return tag(
        "div.narrow.stack",
        tag("h1", name),
        tag("ul.card-list", rows),
        tag("div.buttons", tag("a.button", "Add to my campaign", href=handout_link)),
    )
