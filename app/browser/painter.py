"""Puts HTML into the page, and manages focus and scrolling.

Only what changed is touched, so typing keeps its focus and its caret.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from app.formats.patches import CHECKED, REMOVE, TEXT, VALUE, Drawn
from app.session.session import Drawing

_INPUT_METHOD_KEY_CODE = 229
"""Safari marks the Enter that confirms an input method's text only by this key code."""
_MAX_LENGTH_TO_SELECT = 40
_NEAREST = to_js({"block": "nearest"})
_IN_PLACE = to_js({"preventScroll": True})
_CHILDREN_ONLY = to_js({"childrenOnly": True})
_FADE_IN = to_js({"opacity": [0, 1]})
_FADE_MS = 300
_morph = window.morphdom
_set = window.Reflect.set  # Quicker than setting a property from Python.
_set_attribute = window.Function.prototype.call.bind(window.Element.prototype.setAttribute)


class Region:
    """One of the page's elements that a `Drawing` fills, such as the header or the dialog."""

    def __init__(self, name: str) -> None:
        self._root = document.getElementById(name)
        self._live_elements = self._root.getElementsByTagName("*")
        self._html: str | None = None
        self._drawn: Drawn | None = None
        # Looking up a DOM node from Python is slow, so those that were found are cached.
        self._elements: dict[int, Any] = {}
        self._text_nodes: dict[int, Any] = {}
        # Safari's translation swaps each text node for a new one, and adds no element.
        self._observer = window.MutationObserver.new(
            create_proxy(lambda *_: self._text_nodes.clear())
        )
        self._observer.observe(self._root, to_js({"childList": True, "subtree": True}))
        self._discard_own_mutations = self._observer.takeRecords

    def paint(self, html: str) -> None:
        """Make the region show this HTML, changing as little of the DOM as possible.

        If only text and attributes differ, it patches those. Otherwise morphdom merges in the new
        HTML.
        """
        if html == self._html:
            return
        # An extension, such as a translator, may have added elements of its own.
        drawn = self._drawn
        is_untouched = drawn and drawn.elements == self._live_elements.length
        patches = drawn.patches_to(html) if drawn and is_untouched else None
        self._html = html
        if patches is None:
            _morph(self._root, f"<div>{html}</div>", _CHILDREN_ONLY)
            self._discard_own_mutations()
            self._drawn = Drawn(html)
            self._elements = {}
            self._text_nodes = {}
            return
        for index, attribute, value in patches:
            if index not in self._elements:
                self._elements[index] = self._live_elements.item(index)
            element = self._elements[index]
            if attribute == TEXT:
                self._set_text(index, value)
            elif attribute == REMOVE:
                element.removeAttribute(value)
            elif attribute == CHECKED:
                _set(element, "checked", bool(value))
            elif attribute == VALUE:
                if element.value != value:  # Setting it would move the caret.
                    _set(element, "value", value)
            else:
                _set_attribute(element, attribute, value)

    def _set_text(self, index: int, text: str) -> None:
        """Set the text of the region's element at `index`, reusing its text node if possible.

        A new node would make the browser, and PyScript, scan the page again.
        """
        if text and index in self._text_nodes:
            _set(self._text_nodes[index], "data", text)
            return
        element = self._elements[index]
        _set(element, "textContent", text)
        self._discard_own_mutations()
        self._text_nodes.pop(index, None)
        if text:
            self._text_nodes[index] = element.firstChild


class Painter:
    """Puts each `Drawing` into the page."""

    def __init__(self) -> None:
        self._regions = [Region(name) for name in Drawing._fields[:-1]]
        self._results = document.getElementById("results")
        self._game_and_embedded: tuple[str, bool] | None = None

    def paint(self, drawing: Drawing, game_id: str, *, embedded: bool) -> None:
        """Update the whole page to show `drawing`, keeping the focus and the caret in place.

        It also marks the root element with the game and with whether the page is embedded.
        """
        if self._game_and_embedded != (game_id, embedded):
            self._game_and_embedded = (game_id, embedded)
            document.documentElement.dataset.game = game_id
            document.documentElement.toggleAttribute("data-embed", embedded)
        focused = document.activeElement
        selector = _selector_for(focused)
        caret = getattr(focused, "selectionStart", None) if selector else None
        row = focused.closest(".row") if selector else None
        row_name_id = f"open-{row.id.removeprefix('row-')}" if row else ""
        *visible, results = drawing
        for region, html in zip(self._regions, visible, strict=True):
            region.paint(html)
        _set(self._results, "innerHTML", results)  # Nearly all of them change at once.
        if selector and (
            document.activeElement != focused or not focused.matches(f"{selector}:enabled, a")
        ):
            _refocus(selector, caret, row_name_id)


def _selector_for(element: Any) -> str:
    """Return a CSS selector that finds this control again after a redraw.

    It is "" for anything but an input, a button or a menu.
    """
    if not element or element.tagName not in ("INPUT", "BUTTON", "SELECT"):
        return ""
    names = ("id",) if element.id else ("name", "data-do", "value")
    given = [(name, element.getAttribute(name)) for name in names]
    return "".join(f'[{name}="{window.CSS.escape(text)}"]' for name, text in given if text)


def _refocus(selector: str, caret: Any, row_name_id: str) -> None:
    """Give the focus and the caret back to the control that `selector` finds after a redraw.

    `row_name_id` is the id of the person's name in the control's row, which takes the focus if the
    control has gone. A disabled control passes the focus to an enabled one beside it.
    """
    control = (document.querySelector("dialog[open]") or document).querySelector(selector)
    is_in_same_row = control and control.closest(
        f".row:has([id='{window.CSS.escape(row_name_id)}'])"
    )
    if row_name_id and not (is_in_same_row or (control and control.id)):
        control = document.getElementById(row_name_id)
    if control and control.disabled:
        control = control.parentElement.querySelector(":enabled")
    if control:
        control.focus(_IN_PLACE)
        if isinstance(caret, int) and control.type == "text":
            control.setSelectionRange(caret, caret)


@contextmanager
def held_in_place() -> Iterator[None]:
    """Keep the scroll position while a redraw inside the `with` block shortens the page.

    A tap can close a fold or a panel, and the page must not slide as a result. It is allowed to
    slide if next to nothing would be left in view.
    """
    _keep_scrollable_to(window.scrollY)
    yield
    content = window.scrollY and document.querySelector("#content > :last-child")
    if content and content.getBoundingClientRect().bottom < window.innerHeight / 4:
        _keep_scrollable_to(0)  # There would be next to nothing in view.


def _keep_scrollable_to(top: float) -> None:
    """Keep the page tall enough to scroll `top` pixels down. 0 restores its natural height."""
    document.body.style.minHeight = f"calc(100dvh + {top}px)" if top > 0 else ""


def flash_the_roll() -> None:
    """Blink the dice and the news, so that a roll is seen even if it gives the same number."""
    for element in document.querySelectorAll(".die.rolled, .stage-answer, .stage-faces, #news"):
        element.animate(_FADE_IN, _FADE_MS)


def focus_panel(name: str, *, was: str) -> None:
    """Move the focus into the panel that has opened, or back to the button of one that closed.

    The focus stays where it is while the user is typing.
    """
    target = document.getElementById(f"panel-{name}" if name else f"opener-{was}")
    if target and not document.activeElement.matches("input[type=text]"):
        target.focus(_IN_PLACE)


def focus_person(row_id: str) -> bool:
    """Focus the person's name in this row. Return False if the row is not on this screen."""
    row = document.getElementById(row_id)
    if row:
        row.querySelector(".who").focus(_IN_PLACE)
    return bool(row)


def scroll_to_top() -> None:
    _keep_scrollable_to(0)
    window.scrollTo(0, 0)


def reveal(element_id: str) -> None:
    """Scroll an element into view, and focus it if it is a control or a field.

    Short or read-only text in the control is selected too.
    """
    if element := document.getElementById(element_id):
        is_field = element_id.startswith("field-")
        control = element.querySelector("input, select, textarea") if is_field else element
        if control and control.matches("input, select, textarea"):
            control.focus(_IN_PLACE)
            # Long text is there to be edited, and if selected, one keystroke would wipe it.
            is_text = control.matches("[type=text], textarea")
            if is_text and (control.readOnly or len(control.value) <= _MAX_LENGTH_TO_SELECT):
                control.select()
        element.scrollIntoView(_NEAREST)


def select_number(event: Any) -> None:
    """Select the number in a die's box or a hit points box when the box takes the focus.

    Typing then replaces the number.
    """
    if event.target.matches(".die input, .current input"):
        event.target.select()


def on_enter_key(event: Any) -> None:
    """Handle Enter in a text box: go to the next die's box, or press the form's main button.

    Only short forms have their button pressed: a dialog, a new campaign and a sheet.
    """
    box = event.target
    if (
        getattr(event, "key", "") != "Enter"
        or event.isComposing
        or event.keyCode == _INPUT_METHOD_KEY_CODE
        or not box.matches("input[type=text]")
    ):
        return
    if box.matches("main .die input"):
        boxes = list(document.querySelectorAll("main .die input"))
        for following in boxes[boxes.index(box) + 1 :][:1]:
            following.focus()
    elif (form := box.closest("dialog, #new-campaign, body:has(#sheet)")) and (
        main := form.querySelector("#bar .primary") or form.querySelector(".primary")
    ):
        event.preventDefault()
        main.click()


def keep_bar_above_keyboard(_: object) -> None:
    """Set the CSS variable `--keyboard` to the height that the on-screen keyboard covers.

    The bottom bar is raised by that much. An iPhone lays its keyboard over the page, where other
    browsers shrink the page.
    """
    view = window.visualViewport
    covered = max(0, window.innerHeight - view.height - view.offsetTop) if view.scale <= 1 else 0
    document.documentElement.style.setProperty("--keyboard", f"{covered:.0f}px")


def keep_typing_in_view(event: object) -> None:
    """Keep the bottom bar and the focused text box clear of the on-screen keyboard."""
    keep_bar_above_keyboard(event)
    if document.activeElement.matches("input[type=text]"):
        document.activeElement.scrollIntoView(_NEAREST)
