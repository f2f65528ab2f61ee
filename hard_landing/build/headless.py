"""A Browser with no browser behind it, for the build and the tests. It notes what it is asked."""

from collections.abc import Callable

from app.games.site import Site
from app.storage.keys import MemoryStorage, Storage


class HeadlessBrowser:
    address = "https://example.org/hard-landing/"

    site = Site()
    has_share_sheet = False
    in_iphone_tab = False
    is_wide = False

    def __init__(self, storage: Storage | None = None, tab_storage: Storage | None = None) -> None:
        self.storage = storage or MemoryStorage()
        self.tab_storage = tab_storage or MemoryStorage()
        self.asked: dict[str, str] = {}

    def now(self) -> str:
        return "2000-01-01T00:00:00"

    def go(self, link: str, *, replace: bool = False) -> None:
        self.asked["go"] = link

    def reveal(self, element_id: str) -> None:
        self.asked["reveal"] = element_id

    def show_theme(self, theme: str) -> None:
        self.asked["theme"] = theme

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        self.asked["copy"] = text
        done(True)

    def open_tab(self, address: str) -> bool:
        return False

    def share(self, title: str, address: str) -> None:
        self.asked["share"] = address

    def download(self, name: str, text: str) -> None:
        self.asked["download"] = text
        self.asked["file name"] = name

    def load_qr_library(self, done: Callable[[bool], None]) -> None:
        done(True)

    def load_game(self, game_id: str, done: Callable[[bool], None]) -> None:
        self.asked["load"] = game_id

    def print(self) -> None:
        self.asked["print"] = "yes"

    def ask_to_persist(self) -> None:
        self.asked["persist"] = "yes"

    def update(self) -> None:
        self.asked["update"] = "yes"
