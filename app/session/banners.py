"""Banners about the app itself (failing storage, updates, advice), and their buttons' actions."""

from dataclasses import replace
from typing import Literal

from app.campaigns.model import IdAndTime, SaveFile
from app.formats.html import Node
from app.forms.wording import quoted
from app.storage import format
from app.storage.store import KEY, Problem
from app.ui.context import Context
from app.views.widgets import button, notice

_HINT_SEEN = "home-screen-hint"

_DELETE = "Delete it for good"
_OFFLINE = {
    "ready": "Ready to work offline.",
    "failed": "Not ready to work offline: its files could not be saved. Reload to try again.",
}
_NOT_SAVING: dict[Problem, str] = {
    "denied": "This browser does not allow storage here.",
    "full": "This browser's storage is full.",
    "failed": "This browser's storage gave an error. The next change tries again.",
    "damaged": "What was saved is damaged, and has been left untouched.",
    "newer": "What was saved has been left untouched. Update the app to open it.",
}
_UPDATES = {
    "waiting": "A new version has been downloaded.",
    "held up": "The update did not start. Close this app's other tabs, and try again.",
}
_HOME_SCREEN = (
    "Add this to your Home Screen (Share, then Add to Home Screen), or Safari may delete your "
    "campaigns after a week away. That app has its own campaigns, and links never open in it. "
    "To bring in a link or an export, copy it and tap “Open a link” there."
)
_UPDATE_FAILED = "An update did not download whole. It is tried again when you next come back."


class StatusBanners:
    """Draws the banners about storage and updates, and handles exports and unreadable data."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.offline: Literal["", "ready", "failed"] = ""
        self.update: Literal["", "waiting", "failed", "held up"] = ""

    def banners(self, route: str) -> Node:
        """Draw the banners that apply now: storage trouble, an update, and advice for iPhones."""
        context = self._context
        return [
            self._not_saving_banner() or self._history_deleted_banner(),
            self._update_banner(),
            context.browser.in_iphone_tab
            and route.endswith(("/party", "/settings"))
            and not context.stores.device.get(_HINT_SEEN)
            and notice(_HOME_SCREEN, button("Got it", self.dismiss_hint)),
        ]

    def _not_saving_banner(self) -> Node:
        """Draw the warning that changes are not being saved, or nothing if storage works."""
        store = self._context.store
        if not store.problem:
            return None
        is_unreadable = store.problem in ("damaged", "newer")
        cause = (
            f"{_NOT_SAVING[store.problem]} {store.reason}"
            if is_unreadable
            else _NOT_SAVING[store.problem]
        )
        return notice(
            f"Not saving. {cause} Changes last only until this page closes.",
            is_unreadable and button("Download what was saved", self.show_kept, KEY),
            store.problem == "damaged" and button("Set it aside and save again", self.set_aside),
            store.unsaved and button("Export the campaigns", self.export),
            urgent=True,
        )

    def _history_deleted_banner(self) -> Node:
        """Draw the notice that old history was deleted to make room, if any was."""
        names = sorted(self._context.store.trimmed)
        return bool(names) and notice(
            f"Some history of {quoted(names)} was deleted to make room. "
            "Every member and hazard is saved.",
            button("OK", self.dismiss_trimmed),
        )

    def _update_banner(self) -> Node:
        """Draw the offer to update the app, if a new version has been downloaded.

        Updating reloads the page, and so drops changes that are only in memory. While there are
        any, the offer is held back, unless only the new version can read what was saved.
        """
        store = self._context.store
        if self.update not in _UPDATES or (store.unsaved and store.problem != "newer"):
            return None
        label = "Update, and drop the unsaved changes" if store.unsaved else "Update now"
        return notice(_UPDATES[self.update], button(label, self.update_app))

    def footnotes(self) -> list[str]:
        """List the footer's notes on whether the app works offline, and on a failed update."""
        notes = (_OFFLINE.get(self.offline), self.update == "failed" and _UPDATE_FAILED)
        return [note for note in notes if note]

    def set_aside(self, _: str) -> None:
        """Move damaged saved data to a storage key of its own, so that saving can start again."""
        self._context.store.set_aside()

    def update_app(self, _: str) -> None:
        self._context.browser.update()

    def dismiss_trimmed(self, _: str) -> None:
        """Hide the notice that old history was deleted to make room."""
        self._context.store.trimmed.clear()

    def dismiss_hint(self, _: str) -> None:
        """Hide the advice to add the app to the Home Screen, for good on this device."""
        self._context.stores.device.set(_HINT_SEEN, "seen")

    def export(self, campaign_id: str) -> None:
        """Open a dialog to download or copy one campaign, or all of them if the id is blank."""
        from app.storage import transfer

        self._context.store.refresh()
        save_file = self._context.store.save_file
        if campaign := save_file.find(campaign_id):
            save_file = replace(format.EMPTY, campaigns=(campaign,))
        names = [each.name for each in save_file.campaigns]
        text, is_trimmed = transfer.export(save_file)
        advice = (
            "Older history is left out, to keep it under the import limit." if is_trimmed else ""
        )
        file_title = names[0] if len(names) == 1 else "Hard Landing, all campaigns"
        self._offer_file("Export", file_title, text, advice)

    def show_kept(self, storage_key: str) -> None:
        """Open a dialog to download saved text that is damaged, too new to read, or set aside.

        It also offers to delete the text, unless that is the current save and is not damaged.
        """
        store = self._context.store
        texts = {**store.set_aside_texts(), KEY: store.stored_text or ""}
        can_delete = storage_key != KEY or store.problem == "damaged"
        delete = can_delete and button(_DELETE, self.delete_kept, storage_key)
        self._offer_unread(texts.get(storage_key, ""), delete)

    def delete_kept(self, storage_key: str) -> None:
        """Delete the damaged or set-aside text under this storage key, and close the dialog."""
        self._context.dialog = None
        self._context.store.discard(storage_key)

    def show_unread(self, campaign_id: str) -> None:
        """Open a dialog to download or delete the saved data that could not be read.

        That is the save file's own, plus that of the campaign with this id, if there is one.
        """
        from app.storage import unread

        save_file = self._context.store.save_file
        text = unread.export(save_file, save_file.find(campaign_id))
        self._offer_unread(text, button(_DELETE, self.delete_unread, campaign_id))

    def delete_unread(self, campaign_id: str) -> None:
        """Delete the saved data that could not be read, and close the dialog.

        That is the save file's own, plus that of the campaign with this id, if there is one.
        """
        from app.storage import unread

        context = self._context
        stamp = IdAndTime(context.new_id(), context.browser.now())

        def delete(save_file: SaveFile) -> SaveFile:
            return unread.without_unreadable(save_file, save_file.find(campaign_id), stamp)

        context.dialog = None
        context.change_save_file(delete)
        context.toast = "Deleted what could not be read."

    def _offer_unread(self, text: str, delete: Node) -> None:
        """Open a dialog to download or copy unreadable text. `delete` is its Delete button."""
        self._offer_file("What could not be read", "Hard Landing, unread", text, "", delete)

    def _offer_file(
        self, title: str, file_title: str, text: str, advice: str, more: Node = None
    ) -> None:
        """Open a dialog to copy `text`, or download it as a file named by `file_title` and date.

        `more` is any further button to show.
        """
        from app.dialogs.text import TextDialog
        from app.storage import transfer

        name = transfer.file_name(file_title, self._context.browser.now()[:10])
        advice = f"Download it as {name}, or copy the text. {advice}"
        self._context.dialog = TextDialog(self._context, title, text, advice, name, more)
