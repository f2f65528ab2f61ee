"""Which screen an address opens. Screens other than events are imported when first opened."""

from app.context import Context
from app.games import GAMES, load_game
from app.links import MAX_LINK_BYTES, Link, read_link, too_long
from app.screens.base import MessageScreen, Screen
from app.screens.event import EventScreen
from rules.text import Refusal

LAST_KEY = "hard-landing.last"


def open_screen(context: Context, fragment: str) -> Screen:
    if too_long(fragment):
        message = f"This link is over the limit of {MAX_LINK_BYTES // 1024} KB."
        return MessageScreen(context, "Link too long", message)
    link = read_link(fragment)
    try:
        screen = _find(context, link._replace(route=_in_full(context, link.route)))
    except Refusal as refusal:
        return MessageScreen(context, "Not found", str(refusal))
    if isinstance(screen, EventScreen):
        context.prefer(LAST_KEY, screen.route)
    return screen


def _in_full(context: Context, route: str) -> str:
    """Fill in the game or event that a short route leaves out."""
    if route not in ("/", "/tables", "/rulings"):
        return route
    game_id, _, event_id = context.preference(LAST_KEY).removeprefix("/").partition("/")
    if game_id not in GAMES or event_id not in load_game(game_id).events:
        game_id, event_id = next(iter(GAMES)), ""
    return f"/{game_id}/{route[1:] or event_id}".rstrip("/")


def _find(context: Context, link: Link) -> Screen:
    match link.route.split("/")[1:]:
        case [game_id] if game_id in GAMES:
            game = load_game(game_id)
            return EventScreen(context, link, game, next(iter(game.events)))
        case [game_id, event_id] if game_id in GAMES and event_id in load_game(game_id).events:
            return EventScreen(context, link, load_game(game_id), event_id)
        case [game_id, "tables" | "rulings" as page] if game_id in GAMES:
            from app.screens.reference import RulingsScreen, TablesScreen

            kind = TablesScreen if page == "tables" else RulingsScreen
            return kind(context, link, load_game(game_id))
        case ["party"]:
            from app.screens.party import PartyScreen

            return PartyScreen(context, link)
        case ["party", game_id, sheet_type]:
            from app.screens.member import MemberScreen

            return MemberScreen(context, link, game_id, sheet_type)
        case ["settings"]:
            from app.screens.settings import SettingsScreen

            return SettingsScreen(context, link)
    raise Refusal(f"There is no screen at “#{link.route[:80]}”.")
