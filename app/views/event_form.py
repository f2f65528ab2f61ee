"""An event's own fields: those in view, and a line on what is set in its panels."""

from collections.abc import Container
from typing import Any

from app.formats.html import Node, tag
from app.forms.fields import Field, Fields
from app.games.declare import Event
from app.games.ground import ONTO
from app.views import fields
from app.views.form import Form
from app.views.panel import GROUND, OPTIONS, panel_button
from app.views.sections import what_is_set


def event_fields(event: Event, form: Form, more: Fields = (), *, has_options: bool = True) -> Node:
    """Draw the fields in view, and `more`, with the buttons for the ground and the options."""
    first, *others = *event.shown, *more
    ground = event.ground and tag("span", event.ground.in_words(form.values))
    openers = [
        ground and panel_button(form.view_state, ground, GROUND, "opener onto"),
        has_options and panel_button(form.view_state, "Options", OPTIONS, "opener"),
    ]
    return [
        fields.field_view(form, first, openers),
        tag("div.stack", bool(others) and fields.fields_view(form, others), id="others"),
    ]


def set_in_panels(event: Event, form: Form, said_elsewhere: Container[Field[Any]]) -> str:
    """Say which of the fields in an event's panels are set, so that none counts unseen."""
    folded = (field for section in event.sections for field in section.fields)
    return what_is_set(form, (f for f in folded if f is not ONTO and f not in said_elsewhere))
