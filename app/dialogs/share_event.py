"""The ways to share an event."""

from collections.abc import Callable
from functools import partial

from app.campaigns.model import Hazard, Part
from app.dialogs.share import ShareDialog, ShareOption, in_full, link_option, link_tabs
from app.events import hazards
from app.events.address import is_member_id
from app.events.answer import Answer
from app.formats.links import write_link
from app.forms.kinds import NOTE, TITLE
from app.games import GAMES, load_game
from app.games.declare import Event
from app.session.context import Context
from app.views import embed, exports
from app.views.sentence import sentence
from rules.tables import Table

_THEMES = {"": "Reader's theme", "light": "Light", "dark": "Dark"}
_ONE_ANSWER = "It carries the numbers, dice and rulings, so everyone sees one answer."
_OWN_CHARACTER = "It opens on the reader's own character, with their odds."
_NO_FRAMES = "For wikis that allow no frames."


def share_event(context: Context, answer: Answer, link: str) -> ShareDialog:
    """`link` is for the screen as it stands. A hazard can also go without its people and dice."""
    alone, title = (
        hazards.answer_for(hazards.of(answer), answer.campaign),
        answer.shared.values[TITLE],
    )
    whole = link_option(context, link, _ONE_ANSWER, "With these people")
    own = link_option(context, alone.link, _OWN_CHARACTER, "The hazard alone")
    if not title:
        links = [whole]
    elif link == alone.link:
        links = [own]
    else:
        links = [whole, own] if _has_a_result(answer) else [own, whole]
    tabs = link_tabs(*links) | {"Embed": _embeds(context, alone if title else answer)}
    return ShareDialog(context, f"Share {title}".strip(), tabs | _pasted(context, alone))


def share_settings(context: Context, event: Event) -> ShareDialog:
    """A table's own rule, as a link to a blank event that follows it, and as its tables."""
    answer = hazards.answer_for(Hazard("", event.id, {}), context.campaign)
    # With no values at all, a link would open whatever its reader had there.
    first = next(iter(load_game(answer.campaign.game).settings.values()))
    address = write_link(answer.route, answer.parameters or {first.name: str(first.default)})
    link = link_option(context, address, "It opens with this rule, and offers to save it.")
    return ShareDialog(context, "Share this rule", link_tabs(link) | _pasted(context, answer))


def _has_a_result(answer: Answer) -> bool:
    has_dice = any(owner.dice for owner in (answer.setup, *answer.setup.people))
    return has_dice or any(not each.is_member and each.id for each in answer.setup.people)


def _embeds(context: Context, answer: Answer) -> list[ShareOption]:
    def snippet(theme: str) -> str:
        values = {name: text for name, text in answer.parameters.items() if not is_member_id(name)}
        values |= {"embed": "yes", "theme": theme} if theme else {"embed": "yes"}
        title = f"{answer.title or answer.event.title} · {GAMES[answer.campaign.game].name}"
        return embed.iframe(in_full(context, write_link(answer.route, values)), title)

    advice = "Paste this into a wiki page."
    return [ShareOption(label, advice, partial(snippet, theme)) for theme, label in _THEMES.items()]


def _pasted(context: Context, answer: Answer) -> dict[str, list[ShareOption]]:
    values = answer.shared.values

    def block(write: Callable[[exports.Block], str]) -> str:
        lines = [
            sentence(answer),
            *answer.scene.notes,
            *_stakes(answer),
            values[NOTE],
        ]
        title = values[TITLE] or answer.scene.title
        return write(exports.Block(title, list(filter(None, lines)), in_full(context, answer.link)))

    def tables(write: Callable[[Table], str]) -> str:
        return "\n\n".join(write(each(values)) for each in answer.event.tables)

    def ways(
        as_block: Callable[[exports.Block], str], as_table: Callable[[Table], str]
    ) -> list[ShareOption]:
        own = ShareOption(
            f"This {answer.event.title.lower()}", _NO_FRAMES, partial(block, as_block)
        )
        generic = ShareOption("The game's tables", _NO_FRAMES, partial(tables, as_table))
        return [own, generic] if answer.scene.title else [generic]

    return {
        "Markdown": ways(exports.block_markdown, exports.table_markdown),
        "HTML": ways(exports.block_html, exports.table_html),
    }


def _stakes(answer: Answer) -> list[str]:
    """What someone with a blank sheet stands to take, and the rulings behind it."""
    details = [
        f"{Part.of('An ordinary person', each.outcome.verdict).sentence}."
        for each in answer.people
        if each.outcome and each.outcome.verdict.detail
    ]
    changed = answer.shared.values.rulings.changed
    rulings = [
        f"Our ruling, {r.title}: {r.label(answer.shared.values.rulings[r])}." for r in changed
    ]
    return details + rulings
