"""A box for a place's new name."""

from enum import StrEnum

from app.formats.html import Node, tag
from app.forms.kinds import PLACE
from app.views.fields import Form, field_view
from app.views.parts import button


class RenameAction(StrEnum):
    RENAME = "place_rename"


def rename_view(form: Form) -> Node:
    return [
        field_view(form, PLACE),
        tag("p.help", "The name of another place joins the two."),
        tag("div.buttons", button("Rename", RenameAction.RENAME, style="primary")),
    ]
