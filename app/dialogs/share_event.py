"""What Share offers for an event, a hazard, a place and a game's rules."""

from collections.abc import Callable, Mapping
from functools import partial

from app.campaigns.hazards import hidden_note, in_place, is_hidden
from app.campaigns.model import Hazard
from app.dialogs.share import (
    EMBED,
    LINK,
    MARKUPS,
    TEXT,
    ShareDialog,
    ShareOption,
    Tabs,
    shareable_url,
)
from app.events import hazards
from app.events.campaign_answer import CampaignAnswer
from app.formats.cards import UNNAMED_PLACE
from app.forms.kinds import TITLE
from app.games import load_game
from app.games.outcomes import Severity
from app.games.rule_book import chapters
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.blocks import credit_block, hazard_block, rules_block, tables_block
from app.views.embed import event_snippet, place_snippet
from app.views.markup.block import Block, Heading, write
from app.views.stage import words_for_a_link
from rules.text import Refusal

_THEMES = {"": "Reader's theme", "light": "Light", "dark": "Dark"}
_TABLES = "The game's tables"
_ONE_ANSWER = "It carries the numbers, dice and rulings, so everyone sees one answer."
_OWN_CHARACTER = "It opens on the reader's own character, with their odds."
_CARD = "A live card. Paste it into a wiki that allows frames."
_CALCULATOR = "A calculator for your readers. Paste it into a wiki that allows frames."
_NO_FRAMES = "Paste it into the page's source. It needs no frame."


def share_event(context: Context, answer: CampaignAnswer, link: str) -> ShareDialog:
    """Return the Share dialog for an event, with its link, its card and its wiki text.

    `link` is for the screen as it stands. A hazard can also be shared without its people and dice.
    """
    alone = hazards.answer_for(hazards.hazard_from(answer), answer.campaign)
    title = answer.shared.values[TITLE]
    words = words_for_a_link(answer, answer.people[0] if len(answer.people) == 1 else None)
    with_people = ShareOption(
        "With these people", _ONE_ANSWER, lambda _: shareable_url(context, link, words)
    )
    hazard_only = ShareOption(
        "The hazard alone", _OWN_CHARACTER, lambda _: _hazard_address(context, alone)
    )
    if not title:
        links = [with_people]
    elif link == alone.link:
        links = [hazard_only]
    else:
        links = [with_people, hazard_only] if _has_a_result(answer) else [hazard_only, with_people]
    card = partial(event_snippet, alone if title else answer, context.browser.address)
    tabs = {LINK: links, **_embed_tab(card), **_text_tab(context, _event_blocks(context, alone))}
    return ShareDialog(context, f"Share {title}".strip(), tabs)


def _hazard_address(context: Context, alone: CampaignAnswer) -> str:
    """Return the full URL of a hazard on its own, with no people or dice."""
    return shareable_url(context, alone.link, words_for_a_link(alone, None))


def share_hazard(context: Context, hazard: Hazard) -> Dialog:
    """Return the Share dialog for a hazard, with nobody in it."""
    answer = hazards.answer_for(hazard, context.campaign)
    return share_event(context, answer, answer.link)


def share_place(context: Context, place_name: str) -> Dialog:
    """Return the Share dialog for a place's hazards, as a card or as wiki text.

    Hidden hazards are left out, and it raises a Refusal if all are hidden. There is no Link tab,
    since a place goes to another device as a handout.
    """
    campaign = context.campaign
    title = place_name or UNNAMED_PLACE
    every = in_place(campaign, place_name)
    answers = [hazards.answer_for(each, campaign) for each in every if not is_hidden(each)]
    if not answers:
        raise Refusal(f"All of {title}'s hazards are hidden. Share one from its editor.")

    def block() -> Block:
        blocks = (hazard_block(each, _hazard_address(context, each)) for each in answers)
        return [Heading(title), *(piece for each in blocks for piece in each)]

    card = partial(place_snippet, title, answers, context.browser.address)
    tabs = {**_embed_tab(card), **_text_tab(context, {title: block})}
    return ShareDialog(context, f"Share {title}", tabs, hidden_note(every))


def share_rules(context: Context) -> Dialog:
    """Return the dialog that puts a game's rules on a wiki: a whole page, and calculator cards.

    Both follow this campaign's settings.
    """
    game = load_game(context.game_id)
    blanks = [hazards.answer_for(Hazard("", each.id, {}), context.campaign) for each in game.events]
    first = blanks[0]

    def page() -> Block:
        return rules_block(first, shareable_url(context, first.link, {}))

    def tables() -> Block:
        book = chapters(game, first.shared.values)
        return tables_block(table for chapter in book for table in chapter.tables)

    def calculator(blank: CampaignAnswer) -> ShareOption:
        snippet = partial(event_snippet, blank, context.browser.address)
        return ShareOption(blank.event.title, _CALCULATOR, lambda _: snippet())

    cards = [calculator(blank) for blank in blanks if blank.event.question]
    tabs = {**_text_tab(context, {"The whole page": page, _TABLES: tables}), EMBED: cards}
    return ShareDialog(context, "Put this on a wiki", tabs)


def _has_a_result(answer: CampaignAnswer) -> bool:
    """Return whether any dice have been entered, or someone's outcome needs none."""
    has_dice = any(owner.dice for owner in (answer.setup, *answer.setup.people))
    verdicts = (each.outcome.verdict for each in answer.people if each.outcome)
    return has_dice or any(each.severity is not Severity.WAITING for each in verdicts)


def _event_blocks(context: Context, alone: CampaignAnswer) -> dict[str, Callable[[], Block]]:
    """Return the functions that build an event's wiki text, by label: the hazard, its tables.

    The hazard is left out until enough is filled in for its scene to have a title.
    """

    def hazard() -> Block:
        return hazard_block(alone, _hazard_address(context, alone))

    def tables() -> Block:
        return tables_block(table(alone.shared.values) for table in alone.event.tables)

    if not alone.scene.title:
        return {_TABLES: tables}
    return {f"This {alone.event.title.lower()}": hazard, _TABLES: tables}


def _embed_tab(snippet: Callable[[str], str]) -> Tabs:
    """Return the Embed tab, with an option for each theme.

    `snippet` is given the theme, and returns the embed code.
    """

    def option(theme: str, label: str) -> ShareOption:
        return ShareOption(label, _CARD, lambda _: snippet(theme))

    return {EMBED: [option(*each) for each in _THEMES.items()]}


def _text_tab(context: Context, blocks: Mapping[str, Callable[[], Block]]) -> Tabs:
    """Return the Wiki text tab, with an option that writes each block and its game's credit."""

    def option(label: str) -> ShareOption:
        def text(markup: str) -> str:
            return write([*blocks[label](), *credit_block(context.game_id)], MARKUPS[markup])

        return ShareOption(label, _NO_FRAMES, text)

    return {TEXT: [option(label) for label in blocks]}
