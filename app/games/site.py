"""What the owner of a site has chosen in its `site.toml`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.forms.fields import Texts
from app.games import GAMES

USUAL_TITLE = "Hard Landing"


class Site(NamedTuple):
    title: str = USUAL_TITLE
    games: Sequence[str] = tuple(GAMES)
    """The games that are listed, in order. Any other still opens from a link."""
    settings: Mapping[str, Texts] = {}
    """For each game, what a stranger and a new campaign start with."""

    @property
    def only_game(self) -> str:
        """Return the id of the site's one game, or "" if it lists several."""
        return "" if self.games[1:] else self.games[0]
