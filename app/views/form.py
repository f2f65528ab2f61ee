"""A form as its views are given it: what its fields hold, and how it is being looked at."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.forms.fields import Field, Values
from app.forms.metric import as_shown, metric_unit
from app.forms.reading import BLANK, FieldState
from rules.text import Refusal
from rules.units import is_bare


class ViewState(NamedTuple):
    """How a form is being looked at, apart from what it holds."""

    metric: bool
    typing: tuple[str, str] = ("", "")
    """The id of the field being typed in, and its text exactly as typed."""
    folds: Mapping[str, bool] = {}
    """Whether each collapsible section is open, by name, if it has been opened or closed."""
    metric_boxes: Mapping[str, bool] = {}
    """Whether each box that has been switched or typed in takes metric, by its id."""

    def is_metric(self, field: Field[Any], box_id: str, stored: str) -> bool:
        """Return whether the unit beside a box is metric. A number that it holds decides that."""
        if not metric_unit(field):
            return False
        shown = as_shown(field, stored)
        if self.typing[0] != box_id and is_bare(shown):
            return shown != stored
        return self.metric_boxes.get(box_id, self.metric)


class FieldIds(NamedTuple):
    """The two names by which a field's input is known."""

    name: str
    """The field's name in a link."""
    id: str
    """Its id in the page. That stays when a person's number changes, so they keep the caret."""


class BoundField(NamedTuple):
    """A field together with its state and its ids in one form."""

    field: Field[Any]
    state: FieldState
    ids: FieldIds


class Form(NamedTuple):
    """The values and states of one owner's fields: the scene's, a person's, or a sheet's."""

    view_state: ViewState
    values: Values
    states: Mapping[str, FieldState]
    """Each field's state, by its name in a link."""
    prefix: str = ""
    """What comes before each field's name in a link, to say whose field it is."""
    owner: str = ""
    """What comes before each field's id in the page."""

    def ids(self, field: Field[Any]) -> FieldIds:
        """Return this field's name in a link and its id in the page."""
        return ids(field, self.prefix, self.owner)

    def state(self, field: Field[Any]) -> FieldState:
        """Return this field's text, value and note, which are blank if the form has none for it."""
        return self.states.get(self.prefix + field.name, BLANK)

    def value(self, field: Field[str]) -> str:
        """Return a field's value for saving, or raise Refusal if its text was refused.

        `values[field]` would quietly give the default instead.
        """
        if self.state(field).refused:
            raise Refusal(f"{field.label}: {self.state(field).note}")
        return self.values[field]

    def bind(self, field: Field[Any] | None) -> BoundField | None:
        """Return the field together with its state and ids, or None if `field` is None."""
        return BoundField(field, self.state(field), self.ids(field)) if field else None

    def text(self, field: Field[Any]) -> str:
        """Return the text for a field's box: as typed while typing, or else without its unit."""
        typing_in, typed = self.view_state.typing
        if typing_in == self.ids(field).id:
            return typed
        return as_shown(field, self.state(field).text)

    def is_metric(self, field: Field[Any]) -> bool:
        """Return whether the unit beside this field's box is metric."""
        return self.view_state.is_metric(field, self.ids(field).id, self.state(field).text)


def ids(field: Field[Any], prefix: str = "", owner: str = "") -> FieldIds:
    """Return a field's name in a link, after `prefix`, and its id in the page, after `owner`."""
    return FieldIds(prefix + field.name, f"{owner}-{field.name}" if owner else field.name)
