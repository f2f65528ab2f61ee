"""What is saved that this version cannot read."""

from collections.abc import Iterator

from app.campaigns.model import UNITS, Campaign, SaveFile
from app.formats.html import Node
from app.forms.reading import read_text
from app.games import GAMES, load_game
from app.session.banners import APART
from app.views.actions import Do
from app.views.parts import button, notice
from rules.text import shortened
from rules.units import Units

MAX_NAMED = 5


def unread_notice(save_file: SaveFile, campaign: Campaign | None) -> Node:
    apart = [each.what for each in (*save_file.apart, *(campaign.apart if campaign else ()))]
    named = [*apart, *_not_understood(save_file, campaign)]
    return bool(named) and notice(
        [
            "This version could not read all that is saved. It is kept: ",
            "; ".join(shortened(named, MAX_NAMED)),
            ".",
        ],
        bool(apart) and button("Download or delete it", Do.SHOW_KEPT, APART),
    )


def _not_understood(save_file: SaveFile, campaign: Campaign | None) -> Iterator[str]:
    for each in save_file.campaigns:
        if each.game not in GAMES:
            yield f"the campaign “{each.name[:40]}”, of the game “{each.game[:40]}”"
    yield from (f"the field “{name[:40]}”" for name in save_file.unknown)
    if not campaign:
        return
    game = load_game(campaign.game)
    yield from (f"the field “{name[:40]}”" for name in campaign.unknown)
    for name, text in campaign.settings.items():
        if name != UNITS and (
            name not in game.settings or read_text(game.settings[name], text, Units()).refused
        ):
            yield f"the setting “{name[:40]}”"
    for member in campaign.members:
        known = game.sheets[member.type].fields if member.type in game.sheets else member.sheet
        for name in (*member.unknown, *(name for name in member.sheet if name not in known)):
            yield f"{member.name}'s “{name[:40]}”"
