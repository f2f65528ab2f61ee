"""Passes the page's DOM events to the session, and draws the result."""

import asyncio
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from random import Random
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from app.browser import painter
from app.browser.address import Address
from app.browser.offline import Offline
from app.browser.services import Services
from app.screens.front import MessageScreen
from app.session.session import Session
from app.session.taps import Tap
from app.storage.store import KEY
from app.views.actions import STEPPERS, Do

# WebKit throws past 100 history calls in 10 s, so the address waits for a pause in typing.
ADDRESS_DELAY_MS = 400
OFFLINE_DELAY_SECONDS = 0.2  # Long enough for the first result to be painted.
TOAST_MS = 3_000
TOAST_MS_A_LETTER = 40
# Looking up a JavaScript object from Python is slow, and every input needs these.
_text_of = window.hardLanding.textOf
_set_timeout, _clear_timeout = window.setTimeout, window.clearTimeout


def _tap_of(event: Any) -> Tap:
    """Return a mouse event's time and position, and which + or − button it hit, if any."""
    button = event.target.closest("[data-do]")
    is_stepper = bool(button) and button.dataset.do in STEPPERS
    stepper = f"{button.dataset.do} {button.value}" if is_stepper else ""
    return Tap(event.timeStamp, (event.clientX, event.clientY), stepper)


class Page:
    """The running page: it listens for DOM events, passes them to the session, and redraws."""

    def __init__(self) -> None:
        self._services = Services(self.handle)
        self._session = Session(self._services, Random())
        self._painter = painter.Painter()
        self._address = Address()
        self._toast = ""
        self._panel = ""
        self._throws_seen = 0
        self._last_announced = ("", 0)
        self._address_timer = 0
        self._toast_timer = 0
        self._last_tap: Tap | None = None
        self._pressed_backdrop = False
        self._pressing = False
        self._drawing_is_due = False
        self._handling = False
        self._came_from_row = ""
        self._dialog = document.getElementById("dialog")
        self._spoken = document.getElementById("spoken")
        # Proxies are made once and kept: each one made per event would have to be released.
        self._sync_proxy = create_proxy(self._sync_address)
        self._clear_toast_proxy = create_proxy(lambda: self.handle(self._clear_toast))
        self._draw_proxy = create_proxy(lambda: self.handle(lambda: None))

    async def start(self) -> None:
        """Take over from the pre-rendered page: replay early typing, then listen for events.

        It also starts the service worker, unless the page is embedded or in an iframe.
        """
        # What was typed needs its game's code, and more games may be opened while that arrives.
        fetched: set[str] = set()
        while opened := {*(await window.hardLanding.gamesOpened())} - fetched:
            for game_id in opened:
                await self._services.download_game(game_id)
            fetched |= opened
        self.handle(self._catch_up)
        for target, kind, listener in (
            (document, "input", self._on_input),
            (document, "change", self._on_change),
            (document, "mousedown", self._on_press),
            (document, "mouseup", self._on_release),
            (document, "click", self._on_click),
            (document, "keydown", painter.on_enter_key),
            (document, "focusin", painter.select_number),
            (self._dialog, "pointerdown", self._on_dialog_pressed),
            (self._dialog, "submit", lambda event: event.preventDefault()),
            (self._dialog, "close", self._on_dialog_closed),
            (window, "hashchange", self._on_address),
            (document, "keydown", self._on_key),
            (self._services.width, "change", self._on_resize),
            (window, "popstate", self._on_back),
            (window, "storage", self._on_storage),
            (window, "pageshow", lambda _: self.handle(self._session.storage_changed)),
            (window, "pagehide", lambda _: self._save_typing()),
            (document, "visibilitychange", self._on_visibility),
            (window.visualViewport, "resize", painter.keep_typing_in_view),
            (window.visualViewport, "scroll", painter.keep_bar_above_keyboard),
        ):
            target.addEventListener(kind, create_proxy(listener))
        self._sync_address()
        document.documentElement.dataset.ready = ""
        if not self._services.framed and not self._session.context.embedded:
            self._services.later(asyncio.sleep(OFFLINE_DELAY_SECONDS), self._start_service_worker)

    def _start_service_worker(self, _: None) -> None:
        self._offline = Offline(self._session, self._services, self.handle)

    def handle(
        self, change: Callable[[], object], *, draw: bool = True, tapped: bool = False
    ) -> None:
        """Run `change`, then redraw the page. Show an error screen if either of them raises.

        With `draw=False`, the redraw waits for the current press to end. With `tapped`, the page
        keeps its scroll position even if it gets shorter. A call made during another is ignored.
        """
        if self._handling:
            return  # Removing a focused field sends its `change` event during the redraw.
        self._handling = True
        try:
            change()
            self._drawing_is_due = not draw
            if draw:
                with painter.held_in_place() if tapped else nullcontext():
                    self._draw()
                self._reveal_requested()
        except Exception:
            # No stale answer may stay up, and no player should meet a traceback.
            window.console.error(traceback.format_exc())
            context = self._session.context
            message = "This screen hit a fault in the app. Your campaigns are as last saved."
            self._session.screen, context.dialog = MessageScreen(context, "Sorry", message), None
            self._draw()
        finally:
            self._handling = False

    def _on_visibility(self, _: object) -> None:
        """Save what is being typed when the page becomes hidden.

        A phone's browser that is swiped away says only that the page is hidden.
        """
        if document.hidden:
            self._save_typing()

    def _save_typing(self) -> None:
        """Save unfinished typing and the screen's memo, since the page may be about to close."""
        session = self._session
        self.handle(session.close)
        self._address.leave(session.context.stores.tab, session.memo)

    def _open_address(self) -> None:
        """Open the screen for the browser's current address, scrolled to the top.

        If the user last followed a link in someone's row, and that row is here, it takes the focus.
        """
        session = self._session
        memo = self._address.arrive(session.context.stores.tab, leaving=session.memo)
        painter.scroll_to_top()
        self.handle(lambda: session.open(self._address.fragment, memo))
        if self._came_from_row and painter.focus_person(self._came_from_row):
            self._came_from_row = ""
        self._sync_address()

    def _on_address(self, _: object) -> None:
        """Open the new address after a `hashchange` event, unless it is already open."""
        if self._address.has_moved:  # If it has not, Back has only closed a panel.
            self._open_address()

    def _on_back(self, _: object) -> None:
        """Respond to Back or Forward: close the open panel, or reopen an unchanged address.

        Two campaigns' pages can have one address, and then there is no `hashchange`. A changed
        address is left to `_on_address`.
        """
        if self._address.left_panel_entry():
            had_panel = self._session.screen.has_panel
            self._close_panel()
            if not had_panel:
                window.history.back()  # The panel was already closed, so leave the screen.
            return
        if self._address.has_moved:
            return
        if isinstance(window.history.state, str):
            self._open_address()
        else:
            self._sync_address()

    def _close_panel(self) -> None:
        """Close any open panel, along with a dialog over it. Then update the address."""
        if self._session.screen.has_panel:
            self._session.context.dialog = None
            self.handle(lambda: self._session.act(Do.CLOSE_PANEL, ""))
        self._sync_address()

    def _on_key(self, event: Any) -> None:
        """Close the open panel when Escape is pressed, unless a dialog is open."""
        is_escape = getattr(event, "key", "") == "Escape"
        if is_escape and not self._session.context.dialog and self._session.screen.has_panel:
            self._close_panel()

    def _on_resize(self, event: Any) -> None:
        """Redraw when the window crosses between the narrow and the wide layout."""
        self._services.is_wide = event.matches
        self.handle(lambda: None)

    def _catch_up(self) -> None:
        """Open the first screen, and replay what was typed on any screen before Python loaded."""
        memo = self._address.arrive(self._session.context.stores.tab)
        for fragment, typed in window.hardLanding.handOver().to_py():
            is_here = fragment == self._address.fragment
            self._session.catch_up(fragment, memo if is_here else "", typed)

    def _on_input(self, event: Any) -> None:
        """Pass a control's new text, or a picked file, to the session."""
        self._pressing = False  # A drag or a context menu ends a press with no release.
        control = event.target
        if control.type == "file":
            self._read_picked_file(control)
        elif name := control.name:
            text = _text_of(control)
            self.handle(lambda: self._session.type(name, text))

    def _on_change(self, event: Any) -> None:
        """Tell the session that typing in a text box has ended."""
        if event.target.type == "text":
            # Drawing in the middle of a tap could move its target away, and the tap would be lost.
            self.handle(lambda: self._session.leave(event.target.name), draw=not self._pressing)

    def _on_press(self, event: Any) -> None:
        """Note that a press has begun, and stop a double tap's second half taking the focus."""
        # A menu opens at once, and keeps the release for itself.
        self._pressing = event.target.tagName != "SELECT"
        if event.target != document.activeElement and _tap_of(event).is_a_double_tap_of(
            self._last_tap
        ):
            event.preventDefault()  # Or it would open a menu, or move the caret to another box.

    def _on_release(self, _: object) -> None:
        """Note that the press has ended, and schedule any redraw that it held back."""
        self._pressing = False
        if self._drawing_is_due:
            _set_timeout(self._draw_proxy, 0)  # After the click.

    def _on_click(self, event: Any) -> None:
        """Run the clicked button's action, or close the dialog if its backdrop was clicked.

        The second half of a double tap is ignored. A click on a button or a link also updates the
        address.
        """
        if self._is_double_tap(event):
            event.preventDefault()
            return
        target = event.target
        if button := target.closest("[data-do]"):
            self._run_button(event, button)
        elif self._pressed_backdrop and target == self._dialog:
            self._dialog.close()
        if target.closest(".row a"):
            self._came_from_row = target.closest(".row").id
        if button or target.closest("a"):
            self._sync_address()

    def _run_button(self, event: Any, button: Any) -> None:
        """Run the action that a button, link or checkbox names in its `data-do` attribute."""
        is_checkbox = button.tagName == "INPUT"
        if not is_checkbox:
            event.preventDefault()
        value = button.href if button.tagName == "A" else button.value
        self.handle(lambda: self._session.act(button.dataset.do, value), tapped=True)
        if is_checkbox:
            button.checked = button.defaultChecked  # The browser has flipped it, even if refused.

    def _is_double_tap(self, event: Any) -> bool:
        """Return whether a click is the second half of a double tap. If not, remember it."""
        if not event.detail:
            return False  # From a keyboard, or passed on by a label.
        tap = _tap_of(event)
        if tap.is_a_double_tap_of(self._last_tap):
            return True
        self._last_tap = tap
        return False

    def _on_dialog_pressed(self, event: Any) -> None:
        """Note whether a press began on the dialog's backdrop.

        A drag that only ends on the backdrop, as in selecting text, must not close the dialog.
        """
        self._pressed_backdrop = event.target == self._dialog

    def _on_dialog_closed(self, _: object) -> None:
        """Tell the session that the browser has closed the dialog, as it does on Escape."""
        if not self._dialog.open and self._session.context.dialog:
            self.handle(lambda: self._session.act(Do.CLOSE, ""))

    def _on_storage(self, event: Any) -> None:
        """Reload the campaigns when another tab changes or clears what is saved."""
        if not event.key or event.key == KEY:
            self.handle(self._session.storage_changed)
            if self._services.to_open:
                self._sync_address()

    def _read_picked_file(self, picker: Any) -> None:
        """Read the file chosen in a file input, and pass its bytes to the session."""
        from app.storage.transfer import MAX_IMPORT_BYTES

        # Not `if file`: to Python, a JavaScript object whose size is 0 is false.
        if picker.files.length:
            # One byte past the limit is enough to refuse it.
            content = picker.files.item(0).slice(0, MAX_IMPORT_BYTES + 1).arrayBuffer()

            def read(buffer: Any) -> None:
                picker.value = ""
                self._session.take_file(b"" if buffer is None else buffer.to_bytes())

            self._services.later(content, read)

    def _clear_toast(self) -> None:
        self._session.context.toast = ""

    def _draw(self) -> None:
        """Paint the session's current state, open or close the dialog, and flash any new roll.

        It also starts the timers that clear a new toast and that update the address.
        """
        session, context = self._session, self._session.context
        self._painter.paint(
            session.draw(),
            session.game_shown,
            embedded=context.embedded,
        )
        if bool(context.dialog) != self._dialog.open:
            self._dialog.showModal() if context.dialog else self._dialog.close()
            self._dialog.scrollTop = 0  # Every dialog is this one element, which keeps its scroll.
        if session.screen.open_panel != self._panel:
            painter.focus_panel(session.screen.open_panel, was=self._panel)
            self._panel = session.screen.open_panel
        if context.throws != self._throws_seen:
            self._throws_seen = context.throws
            painter.flash_the_roll()
        if context.toast != self._toast:
            self._toast = context.toast
            _clear_timeout(self._toast_timer)
            if self._toast:
                self._toast_timer = _set_timeout(
                    self._clear_toast_proxy, TOAST_MS + TOAST_MS_A_LETTER * len(self._toast)
                )
        _clear_timeout(self._address_timer)
        self._address_timer = _set_timeout(self._sync_proxy, ADDRESS_DELAY_MS)

    def _reveal_requested(self) -> None:
        """Scroll to the element that the app last asked to reveal, if there is one."""
        name, self._services.to_reveal = self._services.to_reveal, ""
        if name:
            painter.reveal(name)

    def _sync_address(self) -> None:
        """Bring the address, the draft, the title and the screen reader up to date.

        It then follows any link that the app has asked to open.
        """
        session = self._session
        document.title = f"{session.screen.title} · {session.context.site.title}"
        news = document.querySelectorAll(":is(.alone, .card-top) #said > p, #bar .news")
        spoken, throws = " ".join(each.textContent for each in news), session.context.throws
        if (spoken, throws) != self._last_announced:
            # A screen reader passes over words that have not changed, so each roll is numbered.
            number = f"Roll {throws}. " if throws != self._last_announced[1] else ""
            self._spoken.textContent, self._last_announced = number + spoken, (spoken, throws)
        self._address.write(session.link, session.memo)
        session.screen.keep()
        if session.screen.has_panel and not (self._services.framed or self._services.to_open):
            self._address.push_panel_entry()
        if destination := self._services.to_open:
            self._services.to_open = None
            window.hardLanding.go(*destination)
