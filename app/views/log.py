"""Entries: the log's rows, their working, and the report of a turn."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from app.campaigns import changes, members
from app.campaigns.model import Campaign, Entry, LogStep, Member, Part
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
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class LogAction(StrEnum):
    COPY_ENTRY = auto()
    MORE_LOG = auto()


def _when(time: str) -> Node:
    if not (found := re.match(r"[0-9]{4}-(0[1-9]|1[0-2])-([0-9]{2})T([0-9:]{5})", time)):
        return None
    month, day, hour = found.groups()
    return tag("time", f"{int(day)} {_MONTHS[int(month) - 1]}", " ", tag("small", hour))


def _who_and_what(entry: Entry) -> str:
    parts = entry.worst_first or list(entry.parts[:1])
    if len(parts) == 1:
        return parts[0].sentence
    said = [part.headline if part.says else part.name for part in parts]
    return "; ".join(shortened(said, _MOST_IN_A_ROW))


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


def _undone_for(entry: Entry, campaign: Campaign) -> str:
    """Of an entry that still stands, what has gone back with an older one."""
    marks = campaign.overridden.get(entry.id, ())
    names = [member.name for member in campaign.members if member.id in marks] if marks else []
    return f"Undone for {changes.few(names)}" if names else "Undone in part" if marks else ""


def _entry_view(entry: Entry, campaign: Campaign, view_state: ViewState, *, stands: bool) -> Html:
    fold = f"entry-{entry.id}"
    is_open = view_state.folds.get(fold, False)
    mark = _undone_for(entry, campaign) if stands else "Taken back"
    title = tag("b", entry.title) if stands else tag("s", tag("b", entry.title))
    head = [
        tag("span", title, mark and tag("i", mark), tag("small", _who_and_what(entry))),
        _when(entry.time),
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
                button("Copy", LogAction.COPY_ENTRY, entry.id),
                stands and button("Undo this", Do.UNDO_ENTRY, entry.id),
            ),
        ),
    )


def log_view(campaign: Campaign, view_state: ViewState, length: int) -> Html:
    newest_first: Sequence[LogStep] = campaign.done[::-1]
    standing = {step.entry.id for step in campaign.standing}
    older = len(newest_first) - length
    return tag(
        "section.panel",
        tag("div.heading", tag("h2", "Log")),
        tag(
            "ul.log",
            [
                _entry_view(step.entry, campaign, view_state, stands=step.entry.id in standing)
                for step in newest_first[:length]
            ],
        ),
        older > 0 and button(f"Show older ({older:,})", LogAction.MORE_LOG),
        not newest_first and tag("p.help", "Nothing has happened yet."),
        campaign.forgotten > 0
        and tag("p.help", f"Deleted to make room: {counted(campaign.forgotten, 'older step')}."),
        id="log",
    )


def _settled(step: LogStep, campaign: Campaign) -> set[str]:
    """The ids of those who died in this step, or who stopped dying."""

    def fate(member: Member | None) -> int:
        if not member or members.fault_of(campaign, member):
            return 0
        severity = members.condition_of(campaign, member).verdict.severity
        return severity if severity >= Severity.DYING else 0

    changed = (swap for swap in step.members if fate(swap.before) != fate(swap.after))
    return {swap.after.id for swap in changed if swap.after and fate(swap.after) != Severity.DYING}


def news_of(step: LogStep, campaign: Campaign) -> Bar:
    """For the bar, after a turn or any other step that is about people: the worst of it."""
    entry = step.entry
    worst, *others = entry.worst_first or [Part(says="Nobody is worse")]
    if not worst.says:
        return Bar(entry.title, worst.detail)
    # There is room for one more, and a death or a recovery is newer than a countdown.
    settled = _settled(step, campaign)
    others.sort(key=lambda part: part.member not in settled)
    below = [
        entry.title if step.turns > 0 or others else "",
        others[0].headline if others else worst.detail,
    ]
    return Bar(worst.headline, ". ".join(filter(None, below)), severity=worst.gravity)
