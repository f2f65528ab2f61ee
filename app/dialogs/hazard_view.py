"""The form of a hazard's editor."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from app.formats.html import Html, Node, tag
from app.formats.links import write_query
from app.forms.fields import Field, Section
from app.forms.kinds import HIDDEN, NOTE, PLACE, SECRET, TITLE
from app.views.actions import Do
from app.views.fields import field_view, note, prose_box
from app.views.form import Form
from app.views.sections import section_view
from app.views.widgets import button, chip, notice

if TYPE_CHECKING:
    from app.dialogs.hazard import HazardDialog

_MAX_PLACES_OFFERED = 6


def _long_field(form: Form, field: Field[Any], readers: str, style: str = "") -> Html:
    """Draw a labelled box for prose. `readers` says who will see it, such as "for everyone"."""
    own_id = form.ids(field).id
    label = tag("label.label", field.label, " ", tag("small", readers), for_=f"input-{own_id}")
    box = prose_box(form, field)
    return tag("div.field", label, box, note(form, field), classes=style, id=f"field-{own_id}")


def _place_field(form: Form, places: Sequence[str]) -> Html:
    """Draw the field for a hazard's place, with chips that fill in the last few of `places`."""
    here = form.values[PLACE].casefold()
    chips = [
        chip(place, Do.SET, write_query({PLACE.name: place}), pressed=place.casefold() == here)
        for place in places[-_MAX_PLACES_OFFERED:]
    ]
    return tag("div.stack", field_view(form, PLACE), bool(chips) and tag("div.chips.places", chips))


def editor_view(
    dialog: "HazardDialog",
    *,
    events: Field[str],
    sections: Sequence[Section],
    places: Sequence[str],
    own_settings: str,
    sentence: str,
    hazard_id: str,
    is_changed: bool,
    is_resumed: bool,
) -> Node:
    """Draw the hazard editor's fields, notices and buttons.

    `own_settings` describes the settings that the hazard has in place of the table's, and
    `sentence` sums the hazard up. `is_changed` means that it differs from the saved one, and
    `is_resumed` that the editor opened on an earlier draft.
    """
    form = dialog.form
    resumed = is_resumed and notice(
        "This has what you typed and did not save.", button("Drop it", dialog.drop_typing)
    )
    settings = own_settings and notice(
        f"It has settings of its own. {own_settings}.",
        button("Use the table's", dialog.drop_settings),
    )
    others = hazard_id and [
        button("Hand out", dialog.hand_out_saved, style="quiet"),
        button("Share", dialog.share, style="quiet"),
        button("Remove", dialog.remove, style="quiet"),
    ]
    drawn = [section_view(form, each) for each in sections]
    return [
        tag("div.stack", resumed, id="hazard-resumed"),
        field_view(form, TITLE),
        len(events.options) > 1 and field_view(form, events),
        tag("div.stack", drawn[:1], id="hazard-event"),
        _long_field(form, NOTE, "for everyone"),
        _long_field(form, SECRET, "for you alone", "secret"),
        field_view(form, HIDDEN),
        _place_field(form, places),
        tag("div.stack", drawn[1:], id="hazard-options"),
        tag("div.stack", settings, id="hazard-settings"),
        tag("div.links", others, id="hazard-others"),
        tag(
            "div.dialog-foot",
            tag("p.help", sentence),
            is_changed and button("Keep both", dialog.save),
            button("Save", dialog.save, hazard_id, "primary"),
            id="hazard-foot",
        ),
    ]
