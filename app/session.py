"""One open page: it routes addresses, edits and taps to the screen, and says what to draw."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

import htpy as h

from app.context import THEME_KEY, Browser, Context
from app.games import find_ruling
from app.links import read_link
from app.party import changes, history, transfer
from app.party.format import Saved
from app.routes import open_screen
from app.screens.base import Keyed, Regions, Screen
from app.views import dialogs, shell
from app.views.parts import action, html, notice
from rules.text import Refusal

HINT_KEY = "hard-landing.home-screen-hint"


class Session:
    screen: Screen

    def __init__(self, browser: Browser, random: Random) -> None:
        self.context = Context(browser, random)
        self.offline_ready = False
        self.update_waiting = False
        self.suggest_home_screen = False

    def open(self, fragment: str) -> None:
        context = self.context
        options = {name: text.strip().lower() for name, text in read_link(fragment).values.items()}
        context.embedded, context.dialog = options.get("embed") == "yes", None
        context.browser.set_theme(options.get("theme") or context.preference(THEME_KEY))
        context.store.refresh()
        self.screen = open_screen(context, fragment)

    def act(self, name: str, value: str) -> None:
        handler = getattr(self.screen, f"do_{name}", None) or getattr(self, f"do_{name}", None)
        try:
            if handler:
                handler(value)
        except Refusal as refusal:
            self.context.toast = str(refusal)

    def storage_changed(self) -> None:
        before = self.context.store.saved
        self.context.store.refresh()
        if self.context.store.saved is not before:
            self.screen.party_changed()

    def regions(self) -> Regions:
        screen, context = self.screen, self.context
        frame = Keyed(
            screen.layout_key(), lambda: shell.page(screen.route, screen.game, screen.layout())
        )
        return {
            "screen": frame,
            **screen.regions(),
            "banners": html(not context.embedded and self._banners()),
            "offline": "Ready to work offline." if self.offline_ready else "",
            "dialog": html(context.dialog() if context.dialog else None),
        }

    def _banners(self) -> h.Node:
        store = self.context.store
        return [
            shell.storage_banner(store.problem, store.reason),
            # Updating reloads the page, which would drop changes that are only in memory.
            self.update_waiting and not store.unsaved and shell.update_banner(),
            self.suggest_home_screen
            and self.screen.route in ("/party", "/settings")
            and notice(
                "Add this to your Home Screen (Share, then Add to Home Screen), or Safari may "
                "delete your party after a week away. Export it here and import it there.",
                action("Got it", "dismiss_hint"),
            ),
        ]

    def _change(self, change: Callable[[Saved, changes.Stamp], Saved]) -> None:
        try:
            self.context.change(change)
        finally:
            self.screen.party_changed()

    def do_undo(self, _: str) -> None:
        self._change(lambda saved, _: history.undo(saved))
        with suppress(IndexError):
            self.context.toast = (
                f"Undone: {self.context.store.saved['undone'][-1]['entries'][-1]['title']}."
            )

    def do_redo(self, _: str) -> None:
        self._change(lambda saved, _: history.redo(saved))
        with suppress(IndexError):
            self.context.toast = f"Redone: {history.log(self.context.store.saved)[-1]['title']}."

    def do_next_turn(self, only: str) -> None:
        self._change(lambda saved, stamp: changes.next_turn(saved, stamp, only))
        parts = history.log(self.context.store.saved)[-1]["parts"]
        self.screen.spoken = ". ".join(f"{part['name']}: {part['summary']}" for part in parts)

    def do_ruling(self, name: str) -> None:
        ruling = find_ruling(name)
        if not ruling:
            raise Refusal("This version has no such ruling.")
        self.context.dialog = lambda: dialogs.dialog(
            ruling.title, dialogs.ruling_text(ruling), self.screen.ruling_settings(ruling)
        )

    def do_close(self, _: str) -> None:
        self.context.dialog = None

    def do_copy_shown(self, _: str) -> None:
        self.screen.copy(self.context.text_shown)

    def do_download_shown(self, name: str) -> None:
        self.context.browser.download(name, self.context.text_shown)

    def _offer_file(self, title: str, name: str, text: str, advice: str = "") -> None:
        self.context.text_shown = text
        download = action("Download", "download_shown", name)
        self.context.dialog = lambda: dialogs.dialog(
            title,
            h.p(".help")[f"If no file was saved, copy this text. {advice}"],
            dialogs.text_to_take(text, title, download),
        )
        self.do_download_shown(name)

    def do_export(self, _: str) -> None:
        self.context.store.refresh()
        text, cut = transfer.export(self.context.store.saved)
        advice = "Older history is left out, to keep it under the import limit." * cut
        self._offer_file(
            "Export", f"hard-landing-{self.context.browser.now()[:10]}.json", text, advice
        )

    def do_download_stored(self, _: str) -> None:
        self._offer_file(
            "What was saved", "hard-landing-saved.json", self.context.store.stored_text or ""
        )

    def do_download_set_aside(self, index: str) -> None:
        text = self.context.store.set_aside_texts()[int(index)]
        self._offer_file("The data set aside", "hard-landing-set-aside.json", text)

    def do_set_aside(self, _: str) -> None:
        self.context.store.set_aside()
        self.screen.party_changed()

    def do_update(self, _: str) -> None:
        self.context.browser.update()

    def do_dismiss_hint(self, _: str) -> None:
        self.suggest_home_screen = False
        self.context.prefer(HINT_KEY, "seen")
