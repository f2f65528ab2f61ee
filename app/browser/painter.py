"""Drawing: only the regions and fields that changed since last time."""

from collections.abc import Mapping
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from app.forms.reading import FieldState
from app.links import write_query
from app.screens.base import Keyed, Regions
from app.views.parts import action, html

BLANK = FieldState()


class Painter:
    def __init__(self) -> None:
        # Whatever the build drew under the same key is kept, with the caret in it.
        self._keys = {each.id: each.dataset.key for each in document.querySelectorAll("[data-key]")}
        self._states: Mapping[str, FieldState] = {}

    def paint(self, regions: Regions, states: Mapping[str, FieldState]) -> None:
        focused = document.activeElement
        has_new_fields = False
        for name, region in regions.items():
            key = region.key if isinstance(region, Keyed) else region
            if self._keys.get(name) == key:
                continue
            if name == "screen":
                self._keys = {"dialog": self._keys.get("dialog", "")}
                window.scrollTo(0, 0)
            self._keys[name] = key
            content = str(html(region.render()) if isinstance(region, Keyed) else region)
            _replace(document.getElementById(name), content)
            has_new_fields |= "<input" in content
        for name in states.keys() | self._states.keys():
            state, drawn = states.get(name, BLANK), self._states.get(name)
            if has_new_fields or state != drawn:
                _patch(name, state, None if has_new_fields else drawn)
        self._states = dict(states)
        if focused and not focused.isConnected:
            _refocus(focused)


def _replace(element: Any, content: str) -> None:
    folds = "<details" in content and {d.id: d.open for d in element.querySelectorAll("details")}
    element.innerHTML = content
    for name, was_open in (folds or {}).items():
        if fold := document.getElementById(name):
            fold.open = was_open


def _refocus(old: Any) -> None:
    """Move the focus to whatever now stands for an element that was redrawn."""
    same = "".join(
        f'[{name}="{window.CSS.escape(old.getAttribute(name))}"]'
        for name in ("id", "name", "data-do", "value", "href")
        if old.hasAttribute(name)
    )
    if new := same and document.querySelector(same):
        new.focus(to_js({"preventScroll": True}))


def _patch(name: str, state: FieldState, drawn: FieldState | None) -> None:
    field = document.getElementById(f"field-{name}")
    if not field:
        return  # A party member's own numbers have no fields in an event.
    field.hidden = state.hidden
    if caption := field.querySelector(".caption"):
        caption.textContent = state.caption
    if drawn and drawn == state._replace(hidden=drawn.hidden, caption=drawn.caption):
        return  # The usual case: a new height has changed everyone's dice, and nothing else.
    for control in field.querySelectorAll("input, textarea"):
        if control.type in ("radio", "checkbox"):
            picked = state.picked
            control.checked = control.defaultChecked if picked is None else control.value in picked
        elif control.value != state.text:
            control.value = state.text
        if state.invalid:
            control.setAttribute("aria-invalid", "true")
        else:
            control.removeAttribute("aria-invalid")
    field.classList.toggle("filled", bool(state.text))
    _patch_chips(field, write_query({name: state.text}))
    note = document.getElementById(f"note-{name}")
    note.classList.toggle("refusal", state.invalid)
    note.textContent = state.note
    if state.suggestion:
        button = action(f"Use {state.suggestion}", "set", write_query({name: state.suggestion}))
        note.insertAdjacentHTML("beforeend", str(html(button)))
    if state.invalid:
        unfold(field)


def _patch_chips(field: Any, query: str) -> None:
    if pressed := field.querySelector('.chip[aria-pressed="true"]'):
        pressed.setAttribute("aria-pressed", "false")
    if chip := field.querySelector(f'.chip[value="{query}"]'):
        chip.setAttribute("aria-pressed", "true")


def unfold(element: Any) -> None:
    if fold := element.closest("details"):
        fold.open = True
