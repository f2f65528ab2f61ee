"""What is inside each panel of an event's screen or card."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from app.calculator.answer import PersonAnswer
from app.formats.html import Node
from app.forms.fields import Fields
from app.views import numbers
from app.views.form import Form
from app.views.panel import GROUND, LADDER, MATHS, OPTIONS, about_panel, panel
from app.views.sections import section_view

if TYPE_CHECKING:
    from app.screens.answer import AnswerScreen


def panel_view(
    screen: "AnswerScreen",
    form_of: Callable[[PersonAnswer | None], Form],
    *,
    in_view: Fields = (),
    ending: Fields = (),
    buttons: Node = None,
) -> Node:
    """Draw the screen's open panel.

    `form_of` gives a person's form, or the event's own for None. The fields `in_view` elsewhere
    are left out, `ending` closes a person's fields, and `buttons` close the options.
    """
    name, event, form = screen.open_panel, screen.event, form_of(None)
    if name == GROUND and event.ground:
        sections = [section_view(form, each, in_view) for each in event.ground.sections]
        return panel(name, "What they land on", sections)
    if name == OPTIONS:
        sections = [section_view(form, each, in_view) for each in screen.options]
        return panel(name, "Options", [sections, buttons])
    if name == MATHS:
        from app.views.maths import maths_view

        has_chart = not screen.context.browser.is_wide
        return panel(name, "The maths", maths_view(screen.answer, form.view_state, has_chart))
    if name == LADDER and event.question:
        from app.views.ladder import ladder_view

        return panel(name, event.question.full, ladder_view(screen.ladder, form))
    for each in screen.next_blow.people:
        if name == about_panel(each):
            content = numbers.more_about(form_of(each), each, ending, in_view)
            return panel(name, "More about them", content)
    return None
