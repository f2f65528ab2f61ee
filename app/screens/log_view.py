"""Draws the campaign's log, on the Party screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.campaigns import changes
from app.campaigns.model import Campaign, Entry, LoggedChange
from app.formats.html import Html, Node, html, tag
from app.formats.links import APPLIED, read_link, write_link
from app.forms.wording import day_and_hour
from app.games import load_game
from app.views.actions import Do
from app.views.log import parts_view
from app.views.widgets import button, fold_button
from rules.text import counted, shortened

if TYPE_CHECKING:
    from app.screens.party import PartyScreen

_MAX_PEOPLE_IN_SUMMARY = 3


def _time_view(time: str) -> Node:
    """Draw an entry's time as a day and an hour, or nothing if it has no day."""
    day, hour = day_and_hour(time)
    return day and tag("time", day, " ", tag("small", hour))


def _who_and_what(entry: Entry) -> str:
    """Summarise in one line what happened to the people in a log entry, worst first."""
    parts = entry.worst_first or list(entry.parts[:1])
    if len(parts) == 1:
        return parts[0].sentence
    phrases = [part.headline if part.says else part.sentence for part in parts]
    return "; ".join(shortened(phrases, _MAX_PEOPLE_IN_SUMMARY))


def _partial_undo_label(entry: Entry, campaign: Campaign) -> str:
    """Return a label such as "Undone for Ann" if only some of an entry is undone, or else "".

    That happens when undoing an older entry also takes back some of this one's effects.
    """
    marks = campaign.overridden.get(entry.id, ())
    names = [part.name for part in entry.parts if part.member in marks]
    if names:
        return f"Undone for {changes.brief_list(names)}"
    return "Undone in part" if marks else ""


def _entry_view(screen: "PartyScreen", entry: Entry, *, stands: bool) -> Html:
    """Draw one log entry, with its details and buttons if it is open.

    `stands` is False for an entry that has been taken back, whose title is struck through.
    """
    campaign = screen.context.campaign
    fold = f"entry-{entry.id}"
    is_open = screen.folds.get(fold, False)
    mark = _partial_undo_label(entry, campaign) if stands else "Taken back"
    title = tag("b", entry.title) if stands else tag("s", tag("b", entry.title))
    head = html(
        tag("span", title, mark and tag("i", mark), tag("small", _who_and_what(entry))),
        _time_view(entry.time),
    )
    if not is_open:
        return tag("li", fold_button(head, fold, is_open=False, style="entry"))
    route = read_link(entry.link).route
    return tag(
        "li",
        fold_button(head, fold, is_open=True, style="entry"),
        tag(
            "div.stack",
            parts_view(entry.parts, load_game(campaign.game)),
            tag(
                "div.buttons",
                entry.link and tag("a.button", "Open", href=write_link(route, {APPLIED: entry.id})),
                button("Copy", screen.copy_entry, entry.id),
                stands and button("Undo this", Do.UNDO_ENTRY, entry.id),
            ),
        ),
    )


def log_view(screen: "PartyScreen") -> Html:
    """Draw the campaign's log, newest entry first."""
    campaign, length = screen.context.campaign, screen.log_length
    newest_first: Sequence[LoggedChange] = campaign.done[::-1]
    standing = {logged.entry.id for logged in campaign.standing}
    older = len(newest_first) - length
    return tag(
        "section.panel",
        tag("div.heading", tag("h2", "Log")),
        tag(
            "ul.log",
            [
                _entry_view(screen, logged.entry, stands=logged.entry.id in standing)
                for logged in newest_first[:length]
            ],
        ),
        older > 0 and button(f"Show older ({older:,})", screen.more_log),
        not newest_first and tag("p.help", "Nothing has happened yet."),
        campaign.forgotten > 0
        and tag("p.help", f"Deleted to make room: {counted(campaign.forgotten, 'older step')}."),
        id="log",
    )
