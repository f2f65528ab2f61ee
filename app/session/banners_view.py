"""The banners about the app itself, and their buttons."""

from collections.abc import Collection
from enum import StrEnum, auto

from app.formats.html import Html, Node
from app.forms.wording import quoted
from app.storage.store import KEY, Problem, Store
from app.views.actions import Do
from app.views.parts import button, notice


class BannerDo(StrEnum):
    SET_DAMAGED_ASIDE = auto()
    DELETE_KEPT = auto()
    SHOW_UNREAD = auto()
    DELETE_UNREAD = auto()
    UPDATE_APP = auto()
    DISMISS_TRIMMED = auto()
    DISMISS_HINT = auto()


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


def not_saving(store: Store) -> Node:
    if not store.problem:
        return None
    kept = store.problem in ("damaged", "newer")
    cause = f"{_NOT_SAVING[store.problem]} {store.reason}" if kept else _NOT_SAVING[store.problem]
    return notice(
        f"Not saving. {cause} Changes last only until this page closes.",
        kept and button("Download what was saved", Do.SHOW_KEPT, KEY),
        store.problem == "damaged"
        and button("Set it aside and save again", BannerDo.SET_DAMAGED_ASIDE),
        store.unsaved and button("Export the campaigns", Do.EXPORT),
        urgent=True,
    )


def history_deleted(campaign_names: Collection[str]) -> Node:
    return bool(campaign_names) and notice(
        f"Some history of {quoted(sorted(campaign_names))} was deleted to make room. "
        "Every member and hazard is saved.",
        button("OK", BannerDo.DISMISS_TRIMMED),
    )


def update(state: str, store: Store) -> Node:
    """Updating reloads the page, and so drops changes that are only in memory."""
    if state not in _UPDATES or (store.unsaved and store.problem != "newer"):
        return None
    label = "Update, and drop the unsaved changes" if store.unsaved else "Update now"
    return notice(_UPDATES[state], button(label, BannerDo.UPDATE_APP))


def home_screen_hint() -> Html:
    return notice(
        "Add this to your Home Screen (Share, then Add to Home Screen), or Safari may delete your "
        "campaigns after a week away. That app has its own campaigns, and links never open in it. "
        "To bring in a link or an export, copy it and tap “Open a link” there.",
        button("Got it", BannerDo.DISMISS_HINT),
    )


def delete_button(do: BannerDo, value: str) -> Html:
    return button("Delete it for good", do, value)
