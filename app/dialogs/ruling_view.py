"""A ruling in words, and its setting."""

from app.campaigns import history
from app.campaigns.model import Campaign
from app.formats.html import Node, tag
from app.forms.fields import Field
from app.views.actions import Do
from app.views.fields import Form, field_view
from app.views.parts import button
from rules.rulings import Ruling


def ruling_text(ruling: Ruling) -> Node:
    return [
        tag("p", tag("b", "The game leaves this open. "), ruling.gap),
        tag("p", tag("b", "Our ruling. "), ruling.decision),
    ]


def ruling_dialog_view(
    ruling: Ruling,
    form: Form,
    field: Field[str] | None,
    campaign: Campaign,
    *,
    applied: str,
    is_the_tables: bool,
) -> Node:
    """`applied` is the id of the result on screen, if it has been applied."""
    if not field:
        return ruling_text(ruling)
    if applied:
        how = "This result has been applied. Correcting it undoes it, and keeps its dice."
        correct = [tag("p.help", how), button("Correct this", Do.UNDO_ENTRY, applied, "primary")]
        return [ruling_text(ruling), bool(history.find(campaign.standing, applied)) and correct]
    scope = f"A change is saved for {campaign.name}, and Undo takes it back."
    return [
        ruling_text(ruling),
        field_view(form, field),
        tag("p.help", scope if is_the_tables else "A change holds for this event alone."),
    ]
