"""The little that the calculator needs to know of a campaign."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Protocol

from app.calculator.member import Member
from app.forms.fields import Texts
from app.forms.reading import read_text
from app.games import load_game
from rules.rulings import Adjustable, Rulings
from rules.units import Units


class CampaignLike(Protocol):
    """A game, a table's settings for it, and the members whom an event may name by their id."""

    @property
    def game(self) -> str: ...
    @property
    def settings(self) -> Texts: ...
    @property
    def metric(self) -> bool: ...
    @property
    def by_id(self) -> Mapping[str, Member]: ...


def units_of(campaign: CampaignLike, settings: Texts | None = None) -> Units:
    """Return the campaign's units and rulings, taking the rulings from `settings` if it is given.

    A ruling that cannot be read is left out.
    """
    game, texts = load_game(campaign.game), campaign.settings if settings is None else settings
    usable = tuple(
        (ruling, texts[name])
        for name, ruling in game.adjustable.items()
        if name in texts and read_text(game.settings[name], texts[name], Units()).value
    )
    return Units(campaign.metric, _cached_rulings(usable))


@lru_cache(maxsize=16)
def _cached_rulings(texts: tuple[tuple[Adjustable[Any], str], ...]) -> Rulings:
    """Build `Rulings` from (ruling, text) pairs, returning the same object for equal pairs.

    The caches of odds can then match it by identity, without comparing its contents.
    """
    return Rulings(dict(texts))
