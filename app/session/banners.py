"""The state of the app itself, as banners: storage that fails, updates, and advice."""

from typing import Literal

from app.dialogs.text import TextDialog
from app.formats import schema
from app.formats.html import Node
from app.session.context import Context
from app.storage.store import KEY, Problem
from app.views.actions import Do, Handlers
from app.views.parts import button, notice

HINT = "home-screen-hint"
APART = "apart"
_HISTORY = "history"

_NOT_SAVING: dict[Problem, str] = {
    "denied": "This browser does not allow storage here.",
    "full": "This browser's storage is full.",
    "damaged": "What was saved is damaged, and has been left untouched.",
    "newer": "What was saved has been left untouched. Update the app to open it.",
}
_UPDATES = {
    "waiting": "A new version has been downloaded.",
    "held up": "The update did not start. Close this app's other tabs, and try again.",
}
_OFFLINE = {
    "ready": "Ready to work offline.",
    "failed": "Not ready to work offline: its files could not be saved. Reload to try again.",
}
_UPDATE_FAILED = "An update did not download whole. It is tried again on your next visit."


class StatusBanners:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.offline: Literal["", "ready", "failed"] = ""
        self.update: Literal["", "waiting", "failed", "held up"] = ""

    def actions(self) -> Handlers:
        return {
            Do.EXPORT: self._export,
            Do.SHOW_KEPT: self._show_kept,
            Do.SET_ASIDE: lambda _: self._context.store.set_aside(),
            Do.DISCARD: self._discard,
            Do.UPDATE: lambda _: self._context.browser.update(),
            Do.DISMISS: self._dismiss,
        }

    def banners(self, route: str) -> Node:
        store = self._context.store
        return [
            self._not_saving(store.problem),
            store.history_gave_way
            and not store.problem
            and notice(
                "The oldest history gave way to make room. Every member is saved.",
                button("OK", Do.DISMISS, _HISTORY),
            ),
            self._update(),
            self._context.browser.in_iphone_tab
            and not self._context.memory.device.get(HINT)
            and route.endswith(("/party", "/settings"))
            and notice(
                "Add this to your Home Screen (Share, then Add to Home Screen), or Safari may "
                "delete your campaigns after a week away. Export here and import there.",
                button("Got it", Do.DISMISS, HINT),
            ),
        ]

    def _update(self) -> Node:
        """Updating reloads the page, and so drops changes that are only in memory."""
        store = self._context.store
        if self.update not in _UPDATES or (store.unsaved and store.problem != "newer"):
            return None
        label = "Update, and drop the unsaved changes" if store.unsaved else "Update now"
        return notice(_UPDATES[self.update], button(label, Do.UPDATE))

    def footnotes(self) -> list[str]:
        notes = (_OFFLINE.get(self.offline), self.update == "failed" and _UPDATE_FAILED)
        return [note for note in notes if note]

    def _not_saving(self, problem: Problem) -> Node:
        if not problem:
            return None
        kept = problem in ("damaged", "newer")
        reason = f" {self._context.store.reason}" if kept else ""
        return notice(
            f"Not saving. {_NOT_SAVING[problem]}{reason} Changes last only until this page closes.",
            kept and button("Download what was saved", Do.SHOW_KEPT, KEY),
            problem == "damaged" and button("Set it aside and save again", Do.SET_ASIDE),
            self._context.store.unsaved and button("Export the campaigns", Do.EXPORT),
            urgent=True,
        )

    def _export(self, campaign_id: str) -> None:
        from app.storage import transfer

        context = self._context
        context.store.refresh()
        text, cut = transfer.export(context.store.save_file, campaign_id)
        advice = "Older history is left out, to keep it under the import limit." if cut else ""
        self._offer_file("Export", f"hard-landing-{context.browser.now()[:10]}.json", text, advice)

    def _show_kept(self, key: str) -> None:
        store = self._context.store
        texts = {
            **store.set_aside_texts(),
            KEY: store.stored_text or "",
            APART: schema.write(
                [
                    *store.save_file.apart,
                    *(a for each in store.save_file.campaigns for a in each.apart),
                ]
            ),
        }
        can_delete = key != KEY or store.problem == "damaged"
        delete = can_delete and button("Delete it for good", Do.DISCARD, key)
        self._offer_file(
            "What could not be read", "hard-landing-kept.json", texts.get(key, ""), "", delete
        )

    def _offer_file(self, title: str, name: str, text: str, advice: str, more: Node = None) -> None:
        advice = f"If no file was saved, copy this text. {advice}"
        self._context.dialog = TextDialog(self._context, title, text, advice, name, more)
        self._context.browser.download(name, text)

    def _discard(self, key: str) -> None:
        store, self._context.dialog = self._context.store, None
        store.discard_unreadable() if key == APART else store.discard(key)

    def _dismiss(self, which: str) -> None:
        if which == HINT:
            self._context.memory.device.set(HINT, "seen")
        else:
            self._context.store.history_gave_way = False
