"""Entries: the log's rows, their working, and the report of a turn."""

import re
from collections.abc import Iterable, Sequence

from app.campaigns.model import Campaign, Entry, LogStep, Part
from app.formats.html import Html, Node, tag
from app.formats.links import APPLIED, read_link, write_link
from app.games import load_game
from app.games.declare import Game
from app.games.outcomes import Severity
from app.views.actions import Do
from app.views.fields import ViewState
from app.views.parts import button, opener, steps
from app.views.shell import Bar
from rules.text import counted, shortened

_MOST_IN_A_ROW = 3
NOBODY_WORSE = "Nobody is worse"


def _who_and_what(entry: Entry) -> str:
    parts = entry.worst_first
    if len(parts) == 1:
        return parts[0].sentence
    said = [part.headline if part.says else part.name for part in parts]
    return "; ".join(shortened(said, _MOST_IN_A_ROW))


def summary(entry: Entry) -> str:
    """For a toast: what was done, and to whom."""
    names = [part.name for part in entry.worst_first]
    if any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", entry.title) for name in names):
        return f"{entry.title}."
    who = ", ".join(shortened(names, _MOST_IN_A_ROW))
    return f"{entry.title} ({who})." if who else f"{entry.title}."


def parts_view(parts: Iterable[Part], game: Game) -> Node:
    return [
        tag(
            "div.part",
            part.sentence
            and tag(
                "p",
                tag("b", part.headline),
                " " if part.headline else "",
                tag("span.help", part.detail),
            ),
            steps(part.working, game),
        )
        for part in parts
        if part.sentence or part.working
    ]


def _entry_view(entry: Entry, campaign: Campaign, view_state: ViewState) -> Html:
    fold = f"entry-{entry.id}"
    is_open = view_state.folds.get(fold, False)
    head = [
        tag("span", tag("b", entry.title), tag("small", _who_and_what(entry))),
        tag("time", entry.time[5:16].replace("T", " ")),
    ]
    if not is_open:
        return tag("li", opener(head, fold, is_open=False, style="entry"))
    route = read_link(entry.link).route
    return tag(
        "li",
        opener(head, fold, is_open=True, style="entry"),
        tag(
            "div.stack",
            parts_view(entry.parts, load_game(campaign.game)),
            tag(
                "div.buttons",
                entry.link and tag("a.button", "Open", href=write_link(route, {APPLIED: entry.id})),
                button("Copy", Do.COPY_ENTRY, entry.id),
                button("Undo this", Do.UNDO, entry.id),
            ),
        ),
    )


def log_view(campaign: Campaign, view_state: ViewState, length: int) -> Html:
    newest_first: Sequence[LogStep] = campaign.done[::-1]
    older = len(newest_first) - length
    redo = campaign.undone[-1].entry if campaign.undone else None
    return tag(
        "section.panel",
        tag(
            "div.heading",
            tag("h2", "Log"),
            button("Redo", Do.REDO, style="quiet", title=redo.title) if redo else None,
        ),
        tag(
            "ul.log",
            [_entry_view(step.entry, campaign, view_state) for step in newest_first[:length]],
        ),
        older > 0 and button(f"Show older ({older:,})", Do.MORE_LOG),
        not newest_first and tag("p.help", "Nothing has happened yet."),
        campaign.forgotten > 0
        and tag("p.help", f"{counted(campaign.forgotten, 'older step')} gave way to make room."),
        id="log",
    )


def report_view(entry: Entry) -> Html:
    """What a turn did, worst first."""
    worst, *others = entry.worst_first or [Part(says=NOBODY_WORSE)]
    return tag(
        "div.report",
        tag("small", entry.title),
        tag("p", tag("b", f"{worst.headline}."), " ", worst.detail and f"{worst.detail}."),
        [tag("p", f"{part.sentence}.") for part in others],
        classes="bad" if worst.gravity >= Severity.SERIOUS else "",
    )


def report_news(entry: Entry) -> Bar:
    worst = next(iter(entry.worst_first), Part(says=NOBODY_WORSE))
    return Bar(worst.headline, entry.title, severity=worst.gravity)
