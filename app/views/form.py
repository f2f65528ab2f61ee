"""A form as its views are given it: what its fields hold, and how it is being looked at."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.forms.fields import Field, Values
from app.forms.metric import as_shown
from app.forms.reading import BLANK, FieldState
from rules.text import Refusal


class ViewState(NamedTuple):
    """How a form is being looked at, apart from what it holds."""

    metric: bool
    typing: tuple[str, str] = ("", "")
    """The id of the field being typed in, and its text exactly as typed."""
    folds: Mapping[str, bool] = {}


class FieldIds(NamedTuple):
    name: str
    """As in a link."""
    id: str
    """In the page. It follows a person when their number changes, so they keep the caret."""


class BoundField(NamedTuple):
    field: Field[Any]
    state: FieldState
    ids: FieldIds


class Form(NamedTuple):
    """One owner's fields: the scene's, a person's, or a sheet's."""

    view_state: ViewState
    values: Values
    states: Mapping[str, FieldState]
    """By their name in a link."""
    prefix: str = ""
    owner: str = ""

    def ids(self, field: Field[Any]) -> FieldIds:
        return ids(field, self.prefix, self.owner)

    def state(self, field: Field[Any]) -> FieldState:
        return self.states.get(self.prefix + field.name, BLANK)

    def value(self, field: Field[str]) -> str:
        """For saving: text that was refused raises, where the row would give the default."""
        if self.state(field).refused:
            raise Refusal(f"{field.label}: {self.state(field).note}")
        return self.values[field]

    def found(self, field: Field[Any] | None) -> BoundField | None:
        return BoundField(field, self.state(field), self.ids(field)) if field else None

    def text(self, field: Field[Any]) -> str:
        typing_in, typed = self.view_state.typing
        if typing_in == self.ids(field).id:
            return typed
        return as_shown(field, self.state(field).text, metric=self.view_state.metric)


def ids(field: Field[Any], prefix: str = "", owner: str = "") -> FieldIds:
    return FieldIds(prefix + field.name, f"{owner}-{field.name}" if owner else field.name)
