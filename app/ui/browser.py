"""The browser services that the app uses, as a protocol that tests can implement too."""

from collections.abc import Callable
from typing import Protocol

from app.games.site import Site
from app.storage.keys import Storage


class Browser(Protocol):
    """The browser's services, such as storage, navigation and the clipboard.

    The page redraws after it calls any callback given here.
    """

    site: Site
    storage: Storage
    tab_storage: Storage
    """Storage that only this tab sees. It lasts through a reload."""
    address: str
    """The page's address, without a fragment."""
    has_share_sheet: bool
    """Whether the device has a share menu that this page may open."""
    is_wide: bool
    """Whether there is room for a stage beside the roster."""
    in_iphone_tab: bool
    """Whether this is Safari on an iPhone or iPad, whose storage the Home Screen app cannot see."""

    def now(self) -> str:
        """Return the local time, such as `2025-03-01T19:30:00`."""

    def go(self, link: str, *, replace: bool = False) -> None:
        """Open a link within the app. With `replace`, it adds nothing to the browser's history."""

    def reveal(self, element_id: str) -> None:
        """Scroll this element into view after the next redraw, and focus it if it is a field."""

    def show_theme(self, theme: str) -> None:
        """Show the page light or dark, or as the device prefers for "". It saves nothing."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Copy text to the clipboard, and tell `done` whether that worked."""

    def open_tab(self, address: str) -> bool:
        """Open an address in a new tab, and return whether the browser allowed it."""

    def share(self, title: str, address: str) -> None:
        """Offer an address through the device's share menu."""

    def download(self, name: str, text: str) -> None:
        """Give the user a JSON file with this name and text."""

    def load_qr_library(self, done: Callable[[bool], None]) -> None:
        """Download the library that makes QR codes, and tell `done` whether that worked."""

    def load_game(self, game_id: str, done: Callable[[bool], None]) -> None:
        """Download a game's code, and tell `done` whether that worked."""

    def print(self) -> None:
        """Open the browser's print dialog."""

    def ask_to_persist(self) -> None:
        """Ask the browser not to clear this site's storage when it runs short of room."""

    def update(self) -> None:
        """Switch to the newer release of the app that has been downloaded."""
