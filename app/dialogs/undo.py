"""Undoes an older log entry, asking first if later changes would be undone with it."""

from collections.abc import Iterator
from functools import partial

from app.calculator.member import Member
from app.campaigns import hazards, members, revert, settings
from app.campaigns.model import Campaign
from app.campaigns.revert import Revert
from app.formats.html import Html, Node, tag
from app.forms.wording import differences
from app.games import load_game
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.widgets import button, differences_view
from rules.text import shortened

MAX_LISTED = 50
_NOTHING_TO_CHANGE = tag("p", "All that it changed is back as it was already.")


def undo_this(context: Context, entry_id: str) -> None:
    """Undo one log entry, or first open a dialog to confirm if later changes go with it."""
    dialog = UndoDialog(context, revert.plan(context.campaign, entry_id))
    if dialog.planned.also_undone:
        context.dialog = dialog
    else:
        dialog.undo_it("")


class UndoDialog(Dialog):
    """Shows what undoing an older log entry would change, and which later entries go with it."""

    def __init__(self, context: Context, planned: Revert) -> None:
        super().__init__(context)
        self.planned = planned
        self.title = f"Undo: {planned.entry.title}"

    def campaign_changed(self) -> None:
        """Close the dialog, since what it shows is no longer what would happen."""
        self.close()

    def undo_it(self, _: str) -> None:
        """Undo the log entry, with any later changes to the same things, and say so in a toast."""
        self.context.check_other_tabs()
        # If later changes go too, the dialog has just shown the note, which may be long.
        entry, note = self.planned.entry, "" if self.planned.also_undone else self.planned.note
        said = f"Undone: {entry.summary} {note}".strip()
        self.context.make_change(partial(revert.revert, entry_id=entry.id), lambda _: said)

    def view(self) -> Node:
        """Draw the later entries that go too, what undoing would change, and the Undo it button.

        The later entries come first, since a large party's changes fill the dialog.
        """
        planned = self.planned
        later = shortened([entry.summary for entry in planned.also_undone], MAX_LISTED)
        return [
            tag("p", "This also undoes later changes to the same things:"),
            tag("ul.plain", [tag("li", line) for line in later]),
            planned.note and tag("p", planned.note),
            tag(
                "div.stack",
                list(_change_views(planned.before, planned.after)) or _NOTHING_TO_CHANGE,
            ),
            tag(
                "div.dialog-foot",
                tag("p.help", "Undo brings it all back."),
                button("Undo it", self.undo_it, style="primary"),
            ),
        ]


def _change_view(name: str, *content: Node) -> Html:
    """Draw a name in bold, followed by what the undo would do to it."""
    return tag("div.reverted", tag("b", name), content)


def _change_views(now: Campaign, after: Campaign) -> Iterator[Html]:
    """Draw how each member, each hazard and the table's rules would differ after the undo."""
    for member in now.members:
        if (reverted := after.by_id.get(member.id)) != member:
            yield _change_view(member.name, _member_change_view(now, member, reverted))
    by_id = {each.id: each for each in after.hazards}
    for hazard in now.hazards:
        if not (old := by_id.get(hazard.id)):
            yield _change_view(hazard.title, tag("p", "It is removed."))
        elif old != hazard:
            fields = hazards.fields_of(load_game(now.game), hazards.event_of(now, old)).values()
            yield _change_view(
                hazard.title, differences_view(differences(fields, hazard.texts, old.texts))
            )
    if rules := list(differences(settings.fields_of(now).values(), now.settings, after.settings)):
        yield _change_view("The table's rules", differences_view(rules))


def _member_change_view(campaign: Campaign, now: Member, reverted: Member | None) -> Node:
    """Draw how the undo would change a member, or say that it removes them.

    It draws no differences for a member whose sheet cannot be read.
    """
    if not reverted:
        return tag("p", "They are removed.")
    if members.why_unreadable(campaign, now):
        return None
    verdict_now, verdict_after = (
        members.condition_of(campaign, m).verdict.without_a_name for m in (now, reverted)
    )
    states = [tag("p", f"Now: {verdict_now}"), tag("p", f"Afterwards: {verdict_after}")]
    differing = list(members.differences(campaign, now, reverted))
    if verdict_now == verdict_after:
        return differences_view(differing) if differing else tag("p", f"Still: {verdict_now}")
    return [states, differences_view(differing)]
