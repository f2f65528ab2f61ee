"""Which screen an address opens. Each kind of screen is imported when it is first opened."""

from app.calculator.link_values import member_ids, names_sent, other_ids
from app.campaigns.model import UNITS
from app.formats.links import APPLIED, MAX_LINK_BYTES, SENT, Link, read_link, too_long
from app.games import GAMES, load_game
from app.screens.front import FrontScreen, MessageScreen
from app.ui.context import LAST_EVENT, THEME, Context
from app.ui.controller import Screen
from rules.text import Refusal

_RULES_PAGES = ("rules", "tables", "rulings")


def open_screen(context: Context, fragment: str) -> Screen:
    """Return the screen for a URL fragment, or an error screen if the link does not open.

    A link to a handout also opens that handout's dialog.
    """
    link = read_link(fragment)
    try:
        may_be_handout = link.route.endswith("/handout") or SENT in link.values
        if may_be_handout and (screen := _open_handout(context, link)):
            return screen
        if too_long(fragment):
            message = f"This link is over the limit of {MAX_LINK_BYTES // 1024} KB."
            return MessageScreen(context, "Link too long", message)
        return _screen_for(context, link._replace(route=_full_route(context, link.route)))
    except Refusal as refusal:
        return MessageScreen(context, "This link does not open", str(refusal))


def _open_handout(context: Context, link: Link) -> Screen | None:
    """Open a link's handout as a dialog, and return the screen to show behind it.

    That is the screen that the user was on, if any. It returns None if the link has no handout. It
    refuses in an embedded card, which saves nothing.
    """
    from app.dialogs.open_handout import OpenHandoutDialog
    from app.handouts import model, packing

    if not (handout := packing.from_link(link)):
        return None
    if context.embedded:
        raise Refusal("A card keeps nothing, so it cannot take a handout.")
    load_game(handout.game)
    back = context.came_from or ("#/" if context.campaigns() else model.link_after_adding(handout))
    context.toast = ""  # It would stand in place of the dialog's title.
    context.dialog = OpenHandoutDialog(context, handout, back=back)
    return open_screen(context, back)


def _full_route(context: Context, route: str) -> str:
    """Return the route, with the game or event that a short one leaves out filled in.

    For example, "/rules" may become "/5e/rules". "/" becomes the last event used, or else the party
    or the list of games.
    """
    game_id, event_id = context.last_event()
    if route[1:] in _RULES_PAGES:
        return f"/{game_id or context.game_id}{route}"
    if route == "/games" and context.site.only_game:
        route = "/"  # A site with one game has no front door.
    if route != "/":
        return route
    if game_id and load_game(game_id).event(event_id):
        return f"/{game_id}/{event_id}"
    return "/party" if context.campaigns() else f"/{context.site.only_game or 'games'}"


def _screen_for(context: Context, link: Link) -> Screen:
    """Switch to the campaign that a link is for, and return the screen that its route names.

    It raises a Refusal if there is no such screen.
    """
    match link.route.split("/")[1:]:
        case ["games"]:
            return _with_unknown_parameters(FrontScreen(context), link)
        case ["party" | "settings" | "campaigns" as page]:
            context.enter_last_used()
            return _with_unknown_parameters(_campaign_screen(context, page), link)
        case ["party", game_id, sheet_type] if game_id in GAMES:
            from app.screens.member import MemberScreen

            context.enter_game(game_id, member_ids(link.values))
            return MemberScreen(context, link, sheet_type)
        case [game_id, page] if game_id in GAMES and page in (
            *_RULES_PAGES,
            "party",
            "settings",
            "hazards",
        ):
            context.enter_game(game_id)
            return _with_unknown_parameters(_campaign_screen(context, page), link)
        case [game_id, "place"] if game_id in GAMES:
            from app.screens.card.place import PlaceCard, PlaceScreen

            context.enter_game(game_id)
            return (PlaceCard if context.embedded else PlaceScreen)(context, link)
        case [game_id, *rest] if game_id in GAMES:
            game = load_game(game_id)
            if event := game.event("/".join(rest)) if rest else game.events[0]:
                context.enter_game(
                    game_id,
                    member_ids(link.values) | other_ids(link.values),
                    link.values.get(APPLIED, ""),
                    names_sent(link.values),
                )
                if context.embedded:
                    from app.screens.card.screen import CardScreen

                    return CardScreen(context, event, link)
                from app.screens.event.screen import EventScreen

                if SENT in link.values:
                    context.toast = ""  # "Applied" would be taken to be about this one.
                context.stores.device.set(LAST_EVENT, f"/{game_id}/{event.id}")
                return EventScreen(context, event, link)
    raise Refusal(f"There is no screen at “#{link.route[:80]}”.")


def _with_unknown_parameters(screen: Screen, link: Link) -> Screen:
    """Return a screen that takes no parameters, set to warn of any that the link gave.

    The theme and the units are allowed on every link.
    """
    screen.unknown = [name for name in link.values if name not in (THEME, UNITS)]
    return screen


def _campaign_screen(context: Context, page: str) -> Screen:
    """Return the screen that `page` names: party, campaigns, hazards, settings or else rules."""
    if page == "party":
        from app.screens.party import PartyScreen

        return PartyScreen(context)
    if page == "campaigns":
        from app.screens.campaigns import CampaignsScreen

        return CampaignsScreen(context)
    if page == "hazards":
        from app.screens.hazards import HazardsScreen

        return HazardsScreen(context)
    if page == "settings":
        from app.screens.settings import SettingsScreen

        return SettingsScreen(context)
    from app.screens.rules import RulesScreen

    return RulesScreen(context, rulings_first=page == "rulings")
