"""What surrounds every screen: the header, the bar at the bottom, the footer and dialogs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.campaigns.model import Campaign, LoggedChange
from app.formats.html import Html, Node, html, tag
from app.games import GAMES, load_game
from app.games.outcomes import Severity
from app.games.site import Site
from app.views.actions import Do
from app.views.widgets import button

FRONT_DOOR = "/games"
"""The route of the screen that lists the games."""
CAMPAIGNS = "/campaigns"
PITCH = "Someone falls, is run over or is crushed. Get the roll, the wounds and the odds."
# A die, its pips, and the ground that it cracks.
LOGO = tag(
    "svg.logo",
    tag(
        "path",
        d="M4.6 6.2 14.4 2.1l4.1 9.8-9.8 4.1z"
        "M8.4 6.9a1.2 1.2 0 1 0 .01 0zm3.15.95a1.2 1.2 0 1 0 .01 0zm3.15.95a1.2 1.2 0 1 0 .01 0z"
        "M0 19h6l2.7 2.5L11.5 19H24v4H0zM0 12l5 4.5-4.5.5zm21 2-7 3h7.5z",
    ),
    viewBox="0 0 24 24",
    aria_hidden="true",
)


_ARROW = tag(
    "svg",
    tag("path", d="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"),
    viewBox="0 0 24 24",
    aria_hidden="true",
)


class Bar(NamedTuple):
    """What the bar pinned at the bottom of the page shows: the worst news, and what to do next."""

    headline: str = ""
    below: str = ""
    buttons: Node = None
    severity: int = Severity.WAITING
    leads_to: str = ""
    """The name of the field that a tap on the news goes to."""


def party_link(game_id: str) -> str:
    """Return the link to a game's Party screen."""
    return f"#/{game_id}/party"


def _nav_link(route: str, label: Node, current_route: str, style: str = "") -> Html:
    """Draw a link to a route, marked as the current page if it is `current_route`."""
    return tag(
        "a",
        label,
        classes=style,
        href=f"#{route}",
        aria_current="page" if route == current_route else None,
    )


def _last_summary(changes: Sequence[LoggedChange]) -> str:
    """Return the summary of the last of these changes, or '' if there are none."""
    return changes[-1].entry.summary if changes else ""


def _history_button(do: Do, summary: str) -> Html:
    """Draw the Undo or Redo button for the change with this summary, disabled if that is blank."""
    name = f"{do.title()}: {summary or f'nothing to {do}'}"
    return button(_ARROW, do, style=do, disabled=not summary, aria_label=name, title=name, id=do)


def header(campaign: Campaign | None, route: str, site: Site, *, has_campaigns: bool) -> Html:
    """Draw the page's header: the site's name, or a campaign's name, Undo, Redo and tabs."""
    if route == FRONT_DOOR:
        return tag("div.hero", tag("h1", LOGO, site.title), tag("p", PITCH))
    if not campaign:
        return tag(
            "div.top", _nav_link(FRONT_DOOR, [LOGO, tag("b", site.title)], route, "switcher")
        )
    party_size = sum(member.side == "party" for member in campaign.members)
    summaries = _last_summary(campaign.done), _last_summary(campaign.undone)
    return _campaign_header(
        campaign.game,
        campaign.name,
        party_size,
        *summaries,
        route,
        CAMPAIGNS if has_campaigns else "" if site.only_game == campaign.game else FRONT_DOOR,
        site.title,
    )


@lru_cache(maxsize=1)
def _campaign_header(
    game_id: str,
    campaign_name: str,
    party_size: int,
    undo_summary: str,
    redo_summary: str,
    route: str,
    switcher_route: str,
    site_title: str,
) -> Html:
    """Draw the header within a campaign: its name, Undo, Redo, Party and the game's tabs.

    It is cached, since it is the same through all of an event's inputs.
    """
    game, listing = load_game(game_id), GAMES[game_id]
    switcher_label = [
        LOGO,
        tag("b", campaign_name or listing.short_name),
        listing.short_name not in campaign_name and tag("small", listing.short_name),
        tag(
            "span.unseen",
            ": switch campaign or game" if switcher_route == CAMPAIGNS else ": switch game",
        ),
    ]
    switcher = _nav_link(switcher_route, switcher_label, route, "switcher opens")
    if not switcher_route:  # The site has one game, and this reader has no campaigns.
        switcher = tag("a.switcher", LOGO, tag("b", site_title), href=f"{game_id}/")
    count = party_size > 0 and tag("span", f" {party_size}", aria_hidden="true")
    titles = {event.id: event.title for event in game.events} | {
        "hazards": "Hazards",
        "rules": "Rules",
    }
    return html(
        tag(
            "div.top",
            switcher,
            # Undo and Redo belong to one campaign, so the list of all campaigns has neither.
            route != CAMPAIGNS
            and [_history_button(Do.UNDO, undo_summary), _history_button(Do.REDO, redo_summary)],
            _nav_link(party_link(game_id)[1:], ["Party", count], route, "pill"),
        ),
        tag(
            "nav.tabs",
            [_nav_link(f"/{game_id}/{each}", title, route) for each, title in titles.items()],
            aria_label=listing.name,
        ),
    )


def page(banners: Node, content: Node, footer: Node) -> Html:
    """Put the banners, the screen's content and the footer together, in that order."""
    return html(
        tag("div", banners, id="banners", role="status"), tag("div", content, id="content"), footer
    )


@lru_cache(maxsize=1)
def footer(game_id: str, route: str, notes: tuple[str, ...], *, embedded: bool) -> Html:
    """Draw the page's footer, with the game's credit and links, and any status notes.

    The credit is given in full on the game's Rules tab. Every other screen links to it.
    """
    credit: list[Node] = []
    if game_id:
        game, rules = load_game(game_id), f"/{game_id}/rules"
        # A card has no tabs, so its link leaves the iframe.
        address_of_rules = f"./#{rules}" if embedded else f"#{rules}"
        link = tag(
            "a", "Credit and rules", href=address_of_rules, target="_blank" if embedded else None
        )
        credit = [game.credit if route == rules else link]
        credit += [
            tag("a", title, href=address, target="_blank", rel="noreferrer")
            for title, address in game.links.items()
        ]
    return tag(
        "div.credit",
        tag("p", "Hard Landing is unofficial. ", credit),
        [tag("p.status", note) for note in notes],
        id="credit",
    )


def bar_view(bar: Bar, toast: str) -> Html:
    """Draw the bar at the bottom of the page, or nothing if it has nothing to show.

    A toast takes the place of the news, so it covers nothing.
    """
    if not (toast or bar.headline or bar.buttons):
        return Html()
    words = [tag("b", bar.headline), " ", tag("small", bar.below)]
    if toast:
        news = tag("p.news.toast", toast, id="toast")
    elif bar.leads_to:
        news = button(words, Do.LEAD_TO, bar.leads_to, f"news leads severity-{bar.severity:d}")
    else:
        news = tag("p.news", words, classes=f"severity-{bar.severity:d}")
    return tag(
        "div.bar",
        tag("div.bar-news", news, id="news"),
        tag("div.bar-buttons", bar.buttons, id="bar-buttons"),
    )


def dialog_view(title: str, content: Node, toast: str) -> Html:
    """Draw a dialog, with its title and a Close button above `content`.

    A toast takes the place of the title, so it covers nothing.
    """
    said = tag("p.said", toast, role="status", id="dialog-toast")
    heading = tag("h2", title, classes="unseen" if toast else "", id="dialog-title")
    head = tag("div.sheet-head", heading, said, button("Close", Do.CLOSE))
    # Outside a form, its radio buttons would be one group with their namesakes in the page.
    return tag("form.sheet", head, tag("div.stack", content, id="dialog-content"))
