"""The front door, a message in place of a screen, and the wait for a game."""

from enum import StrEnum

from app.dialogs.open_link_view import open_link_button
from app.formats.html import Html, tag
from app.games import GAMES
from app.views.parts import button, notice


class LoadingAction(StrEnum):
    RETRY = "loading_retry"


def games_list() -> Html:
    games = [
        tag(
            "li",
            tag(
                "a.card", tag("b", game.name), " ", tag("small", game.example), href=f"#/{game_id}"
            ),
            data_game=game_id,
        )
        for game_id, game in GAMES.items()
    ]
    return tag("ul.cards", games)


def front_view(title: str) -> Html:
    campaigns = tag("a.quiet", "Your campaigns", href="#/campaigns")
    links = tag("div.links", open_link_button(), campaigns)
    return tag("div.narrow.stack", tag("h2", title), games_list(), links)


def message_view(title: str, message: str, *, is_card: bool) -> Html:
    onward = not is_card and [games_list(), tag("div.links", open_link_button())]
    return tag("div.narrow.stack", tag("div.panel", tag("h1", title), tag("p", message)), onward)


def loading_view(game_name: str, *, has_failed: bool) -> Html:
    if not has_failed:
        return tag("p.narrow.waiting", f"Loading {game_name}…", aria_busy="true")
    cause = "Check your connection. If the site has just been updated, reload the page."
    retry = button("Retry", LoadingAction.RETRY)
    return tag("div.narrow", notice(f"{game_name} did not download. {cause}", retry))
