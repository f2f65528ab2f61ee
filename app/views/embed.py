"""The snippets that put a card on a wiki: one event, or a whole place."""

import re
from collections.abc import Sequence
from zlib import crc32

from app.calculator.link_values import is_member_id_parameter
from app.campaigns.model import UNITS
from app.events import reader
from app.events.campaign_answer import CampaignAnswer
from app.formats.cards import (
    BOXES,
    PLACE,
    SCENE,
    SENTENCE,
    UNNAMED_PLACE,
    Listed,
    card_link,
    write_place,
)
from app.formats.html import Html, tag, unescape
from app.formats.links import MAX_LINK_BYTES, Link, too_long
from app.forms import kinds
from app.games import GAMES
from app.views.fields import count_lines
from app.views.sentence import sentence
from app.views.stage import words_for_a_link
from rules.text import Refusal

CARD_HEIGHT = 400
CALCULATOR_HEIGHT = 480
# The heights in static/css/8-cards.css of a place's title and bar, and of each hazard's row.
_AROUND_THE_LIST = 120
_ROW_HEIGHT = 96
# An opened hazard's form and Roll must share a phone's screen. Half a row shows that it scrolls.
_TALLEST_LIST = 504
# How a hazard's note wraps in an iframe that is 320 px wide.
_LETTERS_A_LINE = 44
_LINE_HEIGHT = 16
_LINES_THAT_FIT = 2


def card_address(answer: CampaignAnswer, theme: str = "") -> str:
    """Return the fragment of this event's card, with all that it shows while it is asleep."""
    values = _public_parameters(answer)
    first = reader.first_answer(answer.event, Link(answer.route, values), answer.campaign.game)
    words = words_for_a_link(first, reader.readers_answer(first)) | {SENTENCE: sentence(answer)}
    boxes = {BOXES: ",".join(reader.control_names(first))}
    return card_link(answer.route, values | words | boxes | _units_parameter(answer), theme)


def event_snippet(answer: CampaignAnswer, app_address: str, theme: str = "") -> str:
    """Return the `<iframe>` HTML that embeds this event as a card in a wiki.

    `theme` is light or dark, or blank to follow the reader's.
    """
    link = card_address(answer, theme)
    title = f"{answer.title or answer.event.title} · {GAMES[answer.campaign.game].name}"
    return _iframe_snippet(
        app_address, link, title, _card_height(answer), "Put fewer people in it."
    )


def place_snippet(
    name: str, hazards: Sequence[CampaignAnswer], app_address: str, theme: str = ""
) -> str:
    """Return the `<iframe>` HTML that embeds all of a place's hazards as one card.

    Each hazard is given as its answer with nobody in it.
    """
    if not hazards:
        raise Refusal("This place has no hazards yet.")
    game_id = hazards[0].campaign.game
    name = name or UNNAMED_PLACE
    listed = write_place([_listed_hazard(each) for each in hazards])
    link = card_link(
        f"/{game_id}/{PLACE}",
        {kinds.TITLE.name: name, **listed, **_units_parameter(hazards[0])},
        theme,
    )
    list_height = min(_AROUND_THE_LIST + _ROW_HEIGHT * len(hazards), _TALLEST_LIST)
    height = max(list_height, *map(_card_height, hazards))
    advice = "Split the place in two, or give each hazard a card of its own."
    return _iframe_snippet(app_address, link, f"{name} · {GAMES[game_id].name}", height, advice)


def _units_parameter(answer: CampaignAnswer) -> dict[str, str]:
    """Return the link parameter that asks for metric units, if the campaign uses them."""
    return {UNITS: "metric"} if answer.campaign.metric else {}


def _card_height(answer: CampaignAnswer) -> int:
    """Return the height in pixels of this event's card, with room for its note."""
    lines = count_lines(answer.shared.values[kinds.NOTE], _LETTERS_A_LINE)
    usual = CALCULATOR_HEIGHT if reader.is_a_calculator(answer) else CARD_HEIGHT
    return usual + _LINE_HEIGHT * max(0, lines - _LINES_THAT_FIT)


def _public_parameters(answer: CampaignAnswer) -> dict[str, str]:
    """Return the event's link parameters, without member ids or what only the GM may see."""
    return {
        name: text
        for name, text in answer.parameters.items()
        if not is_member_id_parameter(name) and name not in kinds.GMS_OWN
    }


def _listed_hazard(answer: CampaignAnswer) -> Listed:
    """Return what a place's card holds of one hazard: its event, values, summary and picture."""
    words = words_for_a_link(answer, None)
    return Listed(
        answer.event.id, _public_parameters(answer) | {n: words[n] for n in (SENTENCE, SCENE)}
    )


def _iframe_snippet(app_address: str, link: str, title: str, height: int, if_too_long: str) -> str:
    """Return the HTML of an iframe that shows `link`, escaped so that wikis leave it alone.

    A link that is too long raises Refusal, which gives `if_too_long` as advice.
    """
    if too_long(link):
        raise Refusal(f"This card is over the limit of {MAX_LINK_BYTES // 1024} KB. {if_too_long}")
    iframe = tag(
        "iframe",
        src=app_address + link.replace("~", "%7E"),
        title=title,
        width="100%",
        height=height,
        frameborder="0",
        style="border:0;border-radius:14px",
        loading="lazy",
        allow="clipboard-write",
    )
    # MediaWiki turns ~~~ into a signature when it saves a page, and its widgets act on braces.
    return iframe.replace("~~", "&#126;&#126;").replace("{", "&#123;")


def preview(snippet: str) -> Html:
    """Draw a live preview of the card that this snippet embeds.

    Each address gets a new iframe, since changing an iframe's address would add to Back's history.
    """
    address, height = re.findall(r' (?:src|height)="([^"]*)"', snippet)
    own_id = f"preview-{crc32(address.encode()):x}"
    return tag("iframe.preview", src=unescape(address), height=height, title="The card", id=own_id)
