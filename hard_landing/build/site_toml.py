"""Reading and checking `site.toml`, in which the owner of a site makes it their own."""

import os
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from app.campaigns import settings
from app.campaigns.model import Campaign
from app.forms.kinds import MAX_NAME
from app.forms.reading import plain_setting, read_text
from app.games import GAMES
from app.games.site import Site
from hard_landing.build import ROOT
from rules.units import Units

_KEYS = ("title", "url", "games", "settings")


class SiteError(Exception):
    """Something in site.toml that stops the build."""


def _check_known(what: str, names: Collection[object], allowed: Collection[str]) -> None:
    for name in names:
        if not (isinstance(name, str) and name in allowed):
            raise SiteError(f"There is no {what} “{name}”. Use one of: {', '.join(allowed)}.")


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each value by its dotted name, since TOML makes tables of a name with no quotes."""
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _settings(game_id: str, table: Mapping[str, Any]) -> dict[str, str]:
    """Return one game's settings as a campaign stores them. A blank one is the default."""
    fields, given = settings.fields_of(Campaign("", game_id)), dict(_flattened(table))
    _check_known(f"{game_id} setting", given, fields)
    stored = {}
    for name, value in given.items():
        text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
        if (state := read_text(fields[name], text, Units())).refused:
            raise SiteError(f"{name} cannot be “{text}”. {state.note}")
        stored[name] = plain_setting(fields[name], text)
    return stored


def read_site(given: Mapping[str, Any], usual_url: str = "") -> tuple[Site, str]:
    """Return the site that this TOML describes, and its address. Raise SiteError if it is wrong."""
    _check_known("key", given, _KEYS)
    usual, url = Site(), given.get("url", usual_url)
    title, games = given.get("title", usual.title), given.get("games", list(usual.games))
    by_game = given.get("settings", {})
    if not (isinstance(title, str) and 0 < len(title.strip()) <= MAX_NAME):
        raise SiteError(f"Give the title in quotes, in 1 to {MAX_NAME} characters.")
    if not (isinstance(url, str) and re.fullmatch(r"(https?://[^\s?#]+)?", url)):
        raise SiteError('Give the url in full, like "https://example.org/falls/".')
    if not (isinstance(games, list) and games):
        raise SiteError('List at least one game in brackets, like games = ["nyra"].')
    if not (isinstance(by_game, dict) and all(isinstance(t, dict) for t in by_game.values())):
        raise SiteError("Write each game's settings under [settings.GAME].")
    _check_known("game", [*games, *by_game], GAMES)
    stored = {game_id: _settings(game_id, table) for game_id, table in by_game.items()}
    site = Site(title.strip(), tuple(dict.fromkeys(games)), stored)
    return site, url and url.removesuffix("index.html").rstrip("/") + "/"


def this_site() -> tuple[Site, str]:
    """Read the project's site.toml, or the file that `SITE_FILE` names.

    `SITE_URL` gives the address, where the file has none.
    """
    path = Path(os.environ.get("SITE_FILE", ROOT / "site.toml"))
    try:
        text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
        return read_site(tomllib.loads(text), os.environ.get("SITE_URL", ""))
    except tomllib.TOMLDecodeError as error:
        raise SiteError(f"{path.name}: {error}. Is all of its text in quotes?") from None
    except (SiteError, UnicodeDecodeError) as error:
        raise SiteError(f"{path.name}: {error}") from None
