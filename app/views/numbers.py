"""A person's fields under the stage: the few that an answer needs, and the rest under More."""

from collections.abc import Iterator

from app.calculator.answer import PersonAnswer
from app.calculator.link_values import CARRIER_NUMBER
from app.formats.html import Html, Node, tag
from app.forms.fields import Fields, Section
from app.forms.kinds import NAME
from app.views import fields
from app.views.form import Form
from app.views.sections import presets_view, section_view, what_is_set
from app.views.widgets import fold_button


def more_fold(each: PersonAnswer) -> str:
    """Return the name of the collapsible section that this person's More button opens."""
    return f"more-{each.person.key}"


def _more_is_open(form: Form, each: PersonAnswer) -> bool:
    return form.view_state.folds.get(more_fold(each), False)


def _fields_in_view(form: Form, each: PersonAnswer) -> Fields:
    """Return the fields that show under the stage for this person, outside More.

    A menu is left out while More is open, since More has fuller controls for the same field.
    """
    asked = each.role.fields_on_stage(each.own.values)
    return tuple(f for f in asked if not (f.control == "menu" and _more_is_open(form, each)))


def boxes_in_a_line(form: Form, asked: Fields, fold: str, *, is_open: bool = False) -> Html:
    """Draw the `asked` fields in one line, with a More button that opens or closes `fold`."""
    more = fold_button("More", fold, is_open=is_open, aria_label="More about them")
    return tag("div.numbers", fields.fields_view(form, asked), more, id=f"numbers-{form.owner}")


def boxes(form: Form, each: PersonAnswer) -> Node:
    """Draw a person's presets and main fields under the stage, with the More button."""
    stats = each.role.sheet.stats
    return [
        presets_view(form, stats),
        boxes_in_a_line(
            form, _fields_in_view(form, each), more_fold(each), is_open=_more_is_open(form, each)
        ),
    ]


def more_numbers_fold(
    form: Form, each: PersonAnswer, ending: Fields = (), without: Fields = ()
) -> Node:
    """Draw the rest of a person's fields if More is open, or else a line on what is set there.

    The fields in `ending` come last, and those in `without` are left out.
    """
    role, placed = each.role, {field.name for field in (*_fields_in_view(form, each), *without)}
    stats, *other_sections = role.sections(each.own.values)
    seat_fields = (CARRIER_NUMBER,) if CARRIER_NUMBER.name in each.person.texts else ()
    first = Section(
        "", (NAME, *stats.fields, *role.shown, *role.calls_for(each.own.values), *seat_fields)
    )

    def sections() -> Iterator[Section]:
        """Yield each section, without the fields that already appear elsewhere."""
        for section in (first, *role.folded, *other_sections, Section("", ending)):
            own = tuple(f for f in dict.fromkeys(section.fields) if f.name not in placed)
            placed.update(field.name for field in own)
            yield section._replace(fields=own)

    if _more_is_open(form, each):
        return tag("div.panel.fold-body", [section_view(form, s) for s in sections()])
    placed.add(NAME.name)  # The stage already shows their name.
    if placed.issuperset((*each.member.sheet, *each.person.texts)) and each.member.side == "party":
        return None
    said = what_is_set(form, (field for section in sections() for field in section.fields))
    return said and tag("p.help", said)
