"""The state of the app itself, as banners: storage that fails, updates, and advice."""

from dataclasses import replace
from typing import Literal

from app.campaigns.model import SaveFile, Stamp
from app.dialogs.text import TextDialog
from app.formats.html import Node
from app.panels.context import Context
from app.session import banners_view
from app.session.banners_view import BannerDo, delete_button
from app.storage import format, unread
from app.storage.store import KEY
from app.views.actions import Do, Handlers

_HINT = "home-screen-hint"

_OFFLINE = {
    "ready": "Ready to work offline.",
    "failed": "Not ready to work offline: its files could not be saved. Reload to try again.",
}
_UPDATE_FAILED = "An update did not download whole. It is tried again when you next come back."


class StatusBanners:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.offline: Literal["", "ready", "failed"] = ""
        self.update: Literal["", "waiting", "failed", "held up"] = ""

    def actions(self) -> Handlers:
        context = self._context
        return {
            Do.EXPORT: self._export,
            Do.SHOW_KEPT: self._show_kept,
            BannerDo.DELETE_KEPT: self._delete_kept,
            BannerDo.SHOW_UNREAD: self._show_unread,
            BannerDo.DELETE_UNREAD: self._delete_unread,
            BannerDo.SET_DAMAGED_ASIDE: lambda _: context.store.set_aside(),
            BannerDo.UPDATE_APP: lambda _: context.browser.update(),
            BannerDo.DISMISS_TRIMMED: lambda _: context.store.trimmed.clear(),
            BannerDo.DISMISS_HINT: lambda _: context.stores.device.set(_HINT, "seen"),
        }

    def banners(self, route: str) -> Node:
        context, store = self._context, self._context.store
        return [
            banners_view.not_saving(store) or banners_view.history_deleted(store.trimmed),
            banners_view.update(self.update, store),
            context.browser.in_iphone_tab
            and route.endswith(("/party", "/settings"))
            and not context.stores.device.get(_HINT)
            and banners_view.home_screen_hint(),
        ]

    def footnotes(self) -> list[str]:
        notes = (_OFFLINE.get(self.offline), self.update == "failed" and _UPDATE_FAILED)
        return [note for note in notes if note]

    def _export(self, campaign_id: str) -> None:
        """One campaign, or with no id, all."""
        from app.storage import transfer

        self._context.store.refresh()
        save_file = self._context.store.save_file
        if campaign := save_file.find(campaign_id):
            save_file = replace(format.EMPTY, campaigns=(campaign,))
        names = [each.name for each in save_file.campaigns]
        text, cut = transfer.export(save_file)
        advice = "Older history is left out, to keep it under the import limit." if cut else ""
        called = names[0] if len(names) == 1 else "Hard Landing, all campaigns"
        self._offer_file("Export", called, text, advice)

    def _show_kept(self, key: str) -> None:
        """Text that is damaged, newer or set aside."""
        store = self._context.store
        texts = {**store.set_aside_texts(), KEY: store.stored_text or ""}
        can_delete = key != KEY or store.problem == "damaged"
        delete = can_delete and delete_button(BannerDo.DELETE_KEPT, key)
        self._offer_unread(texts.get(key, ""), delete)

    def _delete_kept(self, key: str) -> None:
        self._context.dialog = None
        self._context.store.discard(key)

    def _show_unread(self, campaign_id: str) -> None:
        save_file = self._context.store.save_file
        text = unread.export(save_file, save_file.find(campaign_id))
        self._offer_unread(text, delete_button(BannerDo.DELETE_UNREAD, campaign_id))

    def _delete_unread(self, campaign_id: str) -> None:
        context = self._context
        stamp = Stamp(context.new_id(), context.browser.now())

        def delete(save_file: SaveFile) -> SaveFile:
            return unread.without(save_file, save_file.find(campaign_id), stamp)

        context.dialog = None
        context.change_save_file(delete)
        context.toast = "Deleted what could not be read."

    def _offer_unread(self, text: str, delete: Node) -> None:
        self._offer_file("What could not be read", "Hard Landing, unread", text, "", delete)

    def _offer_file(
        self, title: str, called: str, text: str, advice: str, more: Node = None
    ) -> None:
        from app.storage import transfer

        name = transfer.file_name(called, self._context.browser.now()[:10])
        advice = f"Download it as {name}, or copy the text. {advice}"
        self._context.dialog = TextDialog(self._context, title, text, advice, name, more)
