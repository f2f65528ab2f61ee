"""A member's editor."""

from enum import StrEnum, auto

from app.formats.html import Html, tag
from app.forms.fields import Fields
from app.forms.kinds import NAME
from app.games.declare import Sheet
from app.views import fields
from app.views.fields import Form
from app.views.parts import button, notice
from app.views.shell import Bar


class EditorAction(StrEnum):
    SAVE = auto()
    SAVE_AND_ADD = auto()
    CANCEL = auto()


def section_fold(number: int) -> str:
    return f"section-{number}"


def editor_view(title: str, sheet: Sheet, form: Form, own: Fields, *, is_resumed: bool) -> Html:
    folds = [
        fields.fold(
            form.view_state,
            section_fold(number),
            section.title,
            fields.what_is_set(form, section.fields),
            (fields.section_view(form, each, titled=False) for each in [section]),
        )
        for number, section in enumerate(sheet.more)
    ]
    resumed = is_resumed and notice("This has what you typed and did not save. Cancel drops it.")
    return tag(
        "div.narrow.stack",
        tag("div.heading", tag("h1", title), button("Cancel", EditorAction.CANCEL, style="quiet")),
        tag("div.stack", resumed, id="notices"),
        tag(
            "div.panel",
            fields.fields_view(form, [NAME]),
            fields.section_view(form, sheet.stats),
            fields.fields_view(form, own),
            tag("div", folds),
            id="sheet",
        ),
    )


def bar(*, is_new: bool) -> Bar:
    another = is_new and button("Save and add another", EditorAction.SAVE_AND_ADD)
    return Bar(buttons=[another, button("Save", EditorAction.SAVE, style="primary")])
