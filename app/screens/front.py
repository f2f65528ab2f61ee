"""The first screen, which asks for a game, and the screen for a link that leads nowhere."""

from app.formats.html import Html, Node, tag
from app.games import GAMES
from app.screens.takes_files import ImportingScreen
from app.ui.context import Context
from app.views.shell import FRONT_DOOR
from app.views.widgets import open_link_button


def games_list() -> Html:
    """Draw a list with a link to each game."""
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


class FrontScreen(ImportingScreen):
    """The first screen, which asks which game the user plays."""

    title = "What do you play?"
    route = FRONT_DOOR
    in_game = False

    def view(self) -> Node:
        """Draw the list of games, and a way to the campaigns for someone who has any."""
        has_campaigns = bool(self.context.store.save_file.campaigns)
        links = tag(
            "div.links",
            open_link_button(),
            has_campaigns and tag("a.quiet", "Your campaigns", href="#/campaigns"),
            not has_campaigns and tag("a.quiet", "Settings", href="#/settings"),
        )
        return tag("div.narrow.stack", tag("h2", self.title), games_list(), links)


class MessageScreen(ImportingScreen):
    """A screen that shows only a message, such as why a link could not be opened."""

    in_game = False

    def __init__(self, context: Context, title: str, message: str) -> None:
        super().__init__(context)
        self.title = title
        self._message = message

    def view(self) -> Node:
        ways_out = not self.context.embedded and [
            games_list(),
            tag("div.links", open_link_button()),
        ]
        message = tag("div.panel", tag("h1", self.title), tag("p", self._message))
        return tag("div.narrow.stack", message, ways_out)
