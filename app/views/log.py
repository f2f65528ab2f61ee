"""Views of what a log entry says: its working, and its news for the bottom bar."""

from collections.abc import Iterable

from app.calculator.member import Member
from app.campaigns import members
from app.campaigns.model import Campaign, EntryPart, LoggedChange
from app.formats.html import Node, tag
from app.games.declare import Game
from app.games.outcomes import Severity
from app.views.shell import Bar
from app.views.widgets import working_view


def parts_view(parts: Iterable[EntryPart], game: Game) -> Node:
    """Draw what an entry says of the scene and of each person, each with its working."""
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
            working_view(part.working, game),
        )
        for part in parts
        if part.sentence or part.working
    ]


def _died_or_recovered(logged: LoggedChange, campaign: Campaign) -> set[str]:
    """Return the ids of the members who died in this change, or who stopped dying."""

    def fate(member: Member | None) -> int:
        """Return the member's severity if they are dying or dead, and 0 otherwise."""
        if not member or members.why_unreadable(campaign, member):
            return 0
        severity = members.condition_of(campaign, member).verdict.severity
        return severity if severity >= Severity.DYING else 0

    changed = (swap for swap in logged.members if fate(swap.before) != fate(swap.after))
    return {swap.after.id for swap in changed if swap.after and fate(swap.after) != Severity.DYING}


def news_of(logged: LoggedChange, campaign: Campaign) -> Bar:
    """Return the bottom bar's report of a logged change, headed by whoever came off worst.

    It is for a turn, or any other change that is about people.
    """
    entry = logged.entry
    worst, *others = entry.worst_first or [EntryPart(says="Nobody is worse")]
    if not worst.says:
        return Bar(entry.title, worst.detail)
    # The bar has room for one more person, and a death or a recovery is newer than a countdown.
    died_or_recovered = _died_or_recovered(logged, campaign)
    others.sort(key=lambda part: part.member not in died_or_recovered)
    below = [
        entry.title if logged.turns > 0 or others else "",
        others[0].headline if others else worst.detail,
    ]
    return Bar(worst.headline, ". ".join(filter(None, below)), severity=worst.gravity)
