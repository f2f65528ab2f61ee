"""What Share offers for an event, a hazard, a place and a game's tables."""

from collections.abc import Callable, Mapping
from functools import partial

from app.campaigns.hazards import in_place, is_hidden, left_out
from app.campaigns.model import Hazard
from app.dialogs.share import ShareDialog, ShareOption, Tabs, in_full, link_option, link_tabs
from app.events import hazards
from app.events.answer import Answer
from app.formats.cards import UNNAMED_PLACE
from app.forms.kinds import TITLE
from app.games import load_game
from app.games.outcomes import Severity
from app.panels.context import Context
from app.panels.panel import Dialog
from app.views.blocks import hazard_block, tables_block
from app.views.embed import event_snippet, place_snippet
from app.views.markup.block import Block, Heading, Markup, write
from app.views.markup.dokuwiki import DOKUWIKI
from app.views.markup.html import HTML
from app.views.markup.markdown import MARKDOWN
from app.views.markup.mediawiki import MEDIAWIKI
from rules.text import Refusal

_MARKUPS = {"Markdown": MARKDOWN, "HTML": HTML, "MediaWiki": MEDIAWIKI, "DokuWiki": DOKUWIKI}
_THEMES = {"": "Reader's theme", "light": "Light", "dark": "Dark"}
_TABLES = "The game's tables"
_ONE_ANSWER = "It carries the numbers, dice and rulings, so everyone sees one answer."
_OWN_CHARACTER = "It opens on the reader's own character, with their odds."
_CARD = "A live card. Paste it into a wiki that allows frames."
_NO_FRAMES = "Paste it into the page's source. It needs no frame."


def share_event(context: Context, answer: Answer, link: str) -> Dialog:
    """`link` is for the screen as it stands. A hazard can also go without its people and dice."""
    alone = hazards.answer_for(hazards.of(answer), answer.campaign)
    title = answer.shared.values[TITLE]
    whole = link_option(context, link, _ONE_ANSWER, "With these people")
    own = link_option(context, alone.link, _OWN_CHARACTER, "The hazard alone")
    if not title:
        links = [whole]
    elif link == alone.link:
        links = [own]
    else:
        links = [whole, own] if _has_a_result(answer) else [own, whole]
    card = partial(event_snippet, alone if title else answer, context.browser.address)
    return ShareDialog(
        context,
        f"Share {title}".strip(),
        {**link_tabs(*links), **_embed_tab(card)},
        _markup_tabs(_event_blocks(context, alone)),
    )


def share_hazard(context: Context, hazard: Hazard) -> Dialog:
    answer = hazards.answer_for(hazard, context.campaign)
    return share_event(context, answer, answer.link)


def share_place(context: Context, place_name: str) -> Dialog:
    """A place for a wiki. Its link for another device is a handout."""
    campaign = context.campaign
    title = place_name or UNNAMED_PLACE
    every = in_place(campaign, place_name)
    answers = [hazards.answer_for(each, campaign) for each in every if not is_hidden(each)]
    if not answers:
        raise Refusal(f"All of {title}'s hazards are hidden. Share one from its editor.")

    def block() -> Block:
        blocks = (hazard_block(each, in_full(context, each.link)) for each in answers)
        return [Heading(title), *(piece for each in blocks for piece in each)]

    card = partial(place_snippet, title, answers, context.browser.address)
    tabs = (_embed_tab(card), _markup_tabs({title: block}))
    return ShareDialog(context, f"Share {title}", *tabs, remark=left_out(every))


def share_tables(context: Context) -> Dialog:
    """All of the game's tables and any house rule, as this campaign has them."""
    game = load_game(context.game_id)
    blank = hazards.answer_for(Hazard("", game.events[0].id, {}), context.campaign)
    house_rules = [section.table for section in game.remembered if section.table]
    tables = [table(blank.shared.values) for table in (*game.tables, *house_rules)]
    tabs = _markup_tabs({_TABLES: lambda: tables_block(tables)})
    return ShareDialog(context, "Share the tables", tabs)


def _has_a_result(answer: Answer) -> bool:
    """Some dice are in, or someone's outcome needs none."""
    has_dice = any(owner.dice for owner in (answer.setup, *answer.setup.people))
    verdicts = (each.outcome.verdict for each in answer.people if each.outcome)
    return has_dice or any(each.severity is not Severity.WAITING for each in verdicts)


def _event_blocks(context: Context, alone: Answer) -> dict[str, Callable[[], Block]]:
    def hazard() -> Block:
        return hazard_block(alone, in_full(context, alone.link))

    def tables() -> Block:
        return tables_block(table(alone.shared.values) for table in alone.event.tables)

    if not alone.scene.title:
        return {_TABLES: tables}
    return {f"This {alone.event.title.lower()}": hazard, _TABLES: tables}


def _embed_tab(snippet: Callable[[str], str]) -> Tabs:
    """`snippet` is given the theme."""
    themes = _THEMES.items()
    return {"Embed": [ShareOption(label, _CARD, partial(snippet, each)) for each, label in themes]}


def _markup_tabs(blocks: Mapping[str, Callable[[], Block]]) -> Tabs:
    """A tab for each markup, with these blocks by their labels."""

    def option(label: str, markup: Markup) -> ShareOption:
        return ShareOption(label, _NO_FRAMES, lambda: write(blocks[label](), markup))

    return {tab: [option(label, markup) for label in blocks] for tab, markup in _MARKUPS.items()}
