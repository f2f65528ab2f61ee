"""The first screen, which asks for a game, and the screen for a link that leads nowhere."""

from app.formats.html import Html, Node, tag
from app.games import GAMES
from app.games.site import Site
from app.screens.takes_files import ImportingScreen
from app.ui.context import Context
from app.views.shell import FRONT_DOOR
from app.views.widgets import open_link_button


def games_list(site: Site) -> Html:
    """Draw a list of the site's games, each with a link into it and one to its page of rules."""

    def item(game_id: str) -> Html:
        game = GAMES[game_id]
        words = [tag("b", game.name), " ", tag("small", game.example)]
        rules = tag("a.quiet", "Rules", href=f"{game_id}/", aria_label=f"Rules of {game.name}")
        return tag("li", tag("a.card", words, href=f"#/{game_id}"), rules, data_game=game_id)

    return tag("ul.cards", map(item, site.games))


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
        return tag("div.narrow.stack", tag("h2", self.title), games_list(self.context.site), links)


class MessageScreen(ImportingScreen):
    """A screen that shows only a message, such as why a link could not be opened."""

    in_game = False

    def __init__(self, context: Context, title: str, message: str) -> None:
        super().__init__(context)
        self.title = title
        self._message = message

    def view(self) -> Node:
        ways_out = not self.context.embedded and [
            games_list(self.context.site),
            tag("div.links", open_link_button()),
        ]
        message = tag("div.panel", tag("h1", self.title), tag("p", self._message))
        return tag("div.narrow.stack", message, ways_out)
