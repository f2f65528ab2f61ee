"""The ways to share an event."""

from collections.abc import Callable
from functools import partial

from app.context import Context
from app.dialogs.share import ShareDialog, Way, in_full, link_ways
from app.events import hazards
from app.events.address import is_member_id
from app.events.answer import Answer
from app.forms.kinds import NOTE, TITLE
from app.games import GAMES
from app.links import write_link
from app.views import exports
from app.views.setup import sentence
from rules.tables import Table

_THEMES = {"": "Embed", "light": "Light", "dark": "Dark"}
_ONE_ANSWER = "It carries the numbers, dice and rulings, so everyone sees one answer."
_OWN_CHARACTER = "It opens on the reader's own character, with their odds."
_NO_FRAMES = "For wikis that allow no frames."


def share_event(context: Context, answer: Answer, link: str) -> ShareDialog:
    """`link` is for the screen as it stands. A hazard can also go without its people and dice."""
    alone, title = hazards.answer_for(hazards.of(answer), answer.campaign), answer.shared.row[TITLE]
    ways = link_ways(context, link, _ONE_ANSWER)
    if title:
        own = link_ways(context, alone.link, _OWN_CHARACTER)
        if link == alone.link:
            ways = own
        elif _has_a_result(answer):
            ways |= {
                f"hazard {name}": way._replace(
                    label=f"Hazard's {way.label.replace('Link', 'link')}"
                )
                for name, way in own.items()
            }
        else:
            ways = own | {"people": ways["link"]._replace(label="Link with these people")}
    return ShareDialog(
        context,
        f"Share {title}".strip(),
        ways | _embeds(context, alone if title else answer) | _pasted(context, alone),
    )


def _has_a_result(answer: Answer) -> bool:
    has_dice = any(owner.dice for owner in (answer.setup, *answer.setup.people))
    return has_dice or any(not each.is_member and each.id for each in answer.setup.people)


def _embeds(context: Context, answer: Answer) -> dict[str, Way]:
    def snippet(theme: str) -> str:
        values = {name: text for name, text in answer.values.items() if not is_member_id(name)}
        values |= {"embed": "yes", "theme": theme} if theme else {"embed": "yes"}
        title = f"{answer.title or answer.event.title} · {GAMES[answer.campaign.game].name}"
        return exports.iframe(in_full(context, write_link(answer.route, values)), title)

    advice = "Paste this into a wiki page. It takes the reader's theme, unless you pick one."
    return {
        f"embed {theme}".strip(): Way(
            label, advice, partial(snippet, theme), variant_of="embed" if theme else ""
        )
        for theme, label in _THEMES.items()
    }


def _pasted(context: Context, answer: Answer) -> dict[str, Way]:
    row = answer.shared.row

    def block(write: Callable[[exports.Block], str]) -> str:
        lines = [
            sentence(answer),
            *answer.scene.notes,
            *_stakes(answer),
            row[NOTE],
        ]
        title = row[TITLE] or answer.scene.title
        return write(exports.Block(title, list(filter(None, lines)), in_full(context, answer.link)))

    def tables(write: Callable[[Table], str]) -> str:
        return "\n\n".join(write(each(row)) for each in answer.event.tables)

    ways = {
        "markdown": Way("Markdown", _NO_FRAMES, partial(block, exports.block_markdown)),
        "html": Way("HTML", _NO_FRAMES, partial(block, exports.block_html)),
    }
    return (ways if answer.scene.title else {}) | {
        "table html": Way("Table as HTML", _NO_FRAMES, partial(tables, exports.table_html)),
        "table markdown": Way(
            "Table as Markdown", _NO_FRAMES, partial(tables, exports.table_markdown)
        ),
    }


def _stakes(answer: Answer) -> list[str]:
    """What someone with a blank sheet stands to take, and the rulings behind it."""
    details = [
        f"For an ordinary person: {each.outcome.verdict.detail}."
        for each in answer.people
        if each.outcome and each.outcome.verdict.detail
    ]
    changed = answer.shared.row.rulings.changed
    rulings = [f"Our ruling, {r.title}: {r.label(answer.shared.row.rulings[r])}." for r in changed]
    return details + rulings
