"""Panels: the folds of an event that open over the lower part of the page, one at a time.

The answer stays in view above an open panel, and closing it leaves the page as it was.
"""

from app.calculator.answer import PersonAnswer
from app.formats.html import Html, Node, tag
from app.views.actions import Do
from app.views.form import ViewState
from app.views.widgets import button, fold_button

GROUND, OPTIONS, MATHS, LADDER = "ground", "options", "maths", "ladder"
EVENT_PANELS = (GROUND, OPTIONS, MATHS, LADDER)
_ABOUT = "about-"


def about_panel(each: PersonAnswer) -> str:
    """Return the name of the panel that holds the rest of this person's fields."""
    return _ABOUT + each.person.key


def is_panel(fold: str) -> bool:
    return fold in EVENT_PANELS or fold.startswith(_ABOUT)


def panel_button(view_state: ViewState, label: str, name: str, style: str = "quiet") -> Html:
    """Draw the button that opens or closes a panel."""
    return fold_button(label, name, is_open=view_state.folds.get(name, False), style=style)


def panel(name: str, title: str, content: Node) -> Html:
    """Draw a panel: its title and a close button, above `content`."""
    close = button("×", Do.CLOSE_PANEL, style="quiet", aria_label=f"Close {title}")
    return tag(
        "div.row-body.fold-panel",
        tag("div.panel-head", tag("h2", title), close),
        tag("div.stack", content, id=name),
        classes="tall" if name == LADDER else "",
        id=f"panel-{name}",
        role="group",
        aria_label=title,
        tabindex="-1",
    )
