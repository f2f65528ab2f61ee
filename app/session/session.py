"""One open page: it routes addresses, typing and taps to the screen, and says what to draw."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from app.campaigns.model import UNITS, Campaign, SaveFile
from app.formats.html import Html, Node
from app.formats.links import read_link
from app.forms.fields import Texts
from app.games import NotDownloaded
from app.screens.front import FrontScreen
from app.screens.loading import LoadingScreen
from app.session.banners import StatusBanners
from app.session.campaign_actions import CampaignActions
from app.session.routes import open_screen
from app.ui.browser import Browser
from app.ui.context import THEME, Context, Visit
from app.ui.controller import Controller, Screen
from app.views import shell
from app.views.results import results_view
from app.views.widgets import unknown_notice
from rules.text import Refusal


class Drawing(NamedTuple):
    """The page's HTML, by the id of the element that holds it."""

    head: Html
    main: Html
    bar: Html
    dialog: Html
    results: Html


class Session:
    """The state of one open page, with no DOM: its screen, its dialog and its banners."""

    def __init__(self, browser: Browser, random: Random) -> None:
        self.context = Context(browser, random)
        self.screen: Screen = FrontScreen(self.context)
        self.banners = StatusBanners(self.context)
        self._address = ""
        self._memo = ""

    @property
    def _controller(self) -> Controller:
        """Return what takes typing and taps: the open dialog, or else the screen."""
        return self.context.dialog or self.screen

    @property
    def link(self) -> str:
        """Return the URL fragment that the address bar should show for the current screen."""
        return self.screen.link() or self._address

    @property
    def memo(self) -> str:
        """Return what Back or a reload needs, besides the address, to restore this screen.

        It is the campaign's id and the screen's own memo. The browser's history keeps it with the
        address, and gives it back to `open`.
        """
        campaign = self._campaign_shown
        return f"{campaign.id if campaign else ''} {self.screen.memo()}"

    @property
    def _campaign_shown(self) -> Campaign | None:
        """Return the campaign that the header shows, or None if this screen shows none."""
        lists_campaigns = self.screen.route == shell.CAMPAIGNS and self.context.campaigns()
        return self.context.campaign if self.screen.in_game or lists_campaigns else None

    @property
    def game_shown(self) -> str:
        """Return the id of the game whose campaign the header shows, or "" if it shows none."""
        return self.context.game_id if self._campaign_shown else ""

    def open(self, fragment: str, memo: str = "") -> None:
        """Leave the current screen, and open the one that a URL fragment names.

        It also applies the link's embed, theme and units options. `memo` is what `Session.memo`
        returned when this tab was last at the address.
        """
        self.close()
        context, link = self.context, read_link(fragment)
        options = {name: text.strip().lower() for name, text in link.values.items()}
        if self._address and not (context.embedded or isinstance(self.screen, LoadingScreen)):
            context.came_from = f"#{self.screen.route}"
        self._address, self._memo = fragment, memo
        context.embedded = options.get("embed") == "yes"
        if UNITS in options or context.embedded:
            context.link_is_metric = options.get(UNITS) == "metric"
        context.dialog = None
        context.reporting = ""
        context.browser.show_theme(options.get("theme") or context.stores.device.get(THEME))
        context.store.refresh()
        context.visit = Visit(*memo.split(" ", 1))
        with self._waiting_for_missing_game():
            self.screen = open_screen(context, fragment)
            if link.route == "/" and not link.values:
                # What a bare address opens changes, so Back must find the full one.
                self._address = f"#{self.screen.route}"
        context.visit = Visit()

    def close(self) -> None:
        """Finish any typing in progress, and have the screen save its draft.

        It is called when another screen is opening, or the page is going out of view, perhaps for
        good.
        """
        self._attempt(self._controller.finish_typing, toast=self.context.toast)
        self.screen.keep()

    @contextmanager
    def _waiting_for_missing_game(self) -> Iterator[None]:
        """Show a loading screen if the `with` block needs a game that is not downloaded yet.

        The address is opened again once the game's code has arrived.
        """
        try:
            yield
        except NotDownloaded as missing:
            self.context.dialog = None
            self.screen = LoadingScreen(self.context, missing.game_id, self._reopen_after_download)

    def _reopen_after_download(self, waiting: Screen) -> None:
        """Open the address again, if the loading screen `waiting` is still showing."""
        if self.screen is waiting:
            self.open(self._address, self._memo)

    def catch_up(self, fragment: str, memo: str, typed: Texts) -> None:
        """Open an address, with what was typed into its form before Python had loaded."""
        self.open(fragment, memo)
        self._attempt(lambda: self.screen.catch_up(typed))

    def type(self, name: str, text: str) -> None:
        """Pass the text typed in the named field to the open dialog, or else to the screen."""
        self._attempt(lambda: self._controller.type(name, text))

    def leave(self, name: str) -> None:
        """Tell the dialog or screen that typing in the named field has ended.

        Unlike typing and tapping, leaving a field keeps the toast.
        """
        self._attempt(lambda: self._controller.leave(name), toast=self.context.toast)

    def act(self, name: str, value: str) -> None:
        """Finish any typing, then call the method that a tapped button names, with its value.

        The method is looked for on the open dialog or the screen, then on `CampaignActions`, and
        then on the banners.
        """
        owners = (self._controller, CampaignActions(self.context))
        owner = next((each for each in owners if hasattr(each, name)), self.banners)
        handler = getattr(owner, name)
        self._attempt(self._controller.finish_typing)
        self._attempt(lambda: handler(value))

    def take_file(self, content: bytes) -> None:
        """Pass the content of a file that the user picked to the screen."""
        self._attempt(lambda: self.screen.take_file(content))

    def storage_changed(self) -> None:
        """Reload the campaigns from storage, and tell the screen if another tab changed them."""
        self._run_and_notify(self.context.store.refresh)

    def _attempt(self, change: Callable[[], object], toast: str = "") -> None:
        """Set the toast to `toast`, then run `change`. Show any Refusal from it as the toast."""
        self.context.toast = toast
        try:
            self._run_and_notify(change)
        except Refusal as refusal:
            self.context.toast = str(refusal)

    def _run_and_notify(self, change: Callable[[], object]) -> None:
        """Run `change`, and tell the screen and the dialog if it changed the campaigns.

        No handler has to tell them itself. If saving has just failed, the toast says so.
        """
        store = self.context.store
        before, was_saved = store.save_file, not store.unsaved
        with self._waiting_for_missing_game():
            try:
                change()
            finally:
                if store.save_file is not before:
                    self._campaigns_changed(before)
                if was_saved and store.unsaved:
                    # The banner that says why may have been scrolled out of view.
                    self.context.toast = f"{self.context.toast or 'Done.'} It is not saved."

    def _campaigns_changed(self, before: SaveFile) -> None:
        """Tell the screen and the dialog that the campaigns have changed.

        If another tab has deleted the open campaign, go to the list of campaigns instead.
        """
        context = self.context
        if self.screen.in_game and (deleted := context.deleted_since(before)):
            # Staying here would put the next Apply into some other campaign.
            context.dialog, context.toast = None, f"{deleted.name} was deleted in another tab."
            context.browser.go("#/campaigns")
            return
        self.screen.campaign_changed()
        if context.dialog:
            context.dialog.campaign_changed()

    def draw(self) -> Drawing:
        """Return the page's HTML, or a loading screen's if the game is not downloaded yet."""
        with self._waiting_for_missing_game():
            return self._build_drawing()
        return self._build_drawing()

    def _build_drawing(self) -> Drawing:
        """Return the HTML of the header, the screen, the bar, the dialog and the results."""
        context, screen, dialog = self.context, self.screen, self.context.dialog
        campaign = self._campaign_shown
        banners: Node = None if context.embedded else self.banners.banners(screen.route)
        banners = [banners, unknown_notice(screen.unknown)]
        game_id = context.game_id if screen.in_game else ""
        notes = tuple(self.banners.footnotes())
        footer = shell.footer(game_id, screen.route, notes, embedded=context.embedded)
        return Drawing(
            Html()
            if context.embedded
            else shell.header(
                campaign,
                screen.route,
                context.site,
                has_campaigns=bool(context.store.save_file.campaigns),
            ),
            shell.page(banners, screen.view(), footer),
            shell.bar_view(screen.bar(), "" if dialog else context.toast),
            shell.dialog_view(dialog.title, dialog.view(), context.toast) if dialog else Html(),
            results_view(screen.results()),
        )
