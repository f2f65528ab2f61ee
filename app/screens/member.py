"""The screen for adding members to a campaign, or editing one member's sheet."""

from collections.abc import Mapping
from typing import Any

from app.calculator import sheets
from app.calculator.campaign_like import units_of
from app.calculator.link_values import ID
from app.calculator.member import MAX_MEMBERS, Member
from app.campaigns import changes, members
from app.campaigns.model import Campaign, IdAndTime
from app.formats import schema
from app.formats.html import Node, tag
from app.formats.links import BACK, FOCUS, Link, write_link, write_query
from app.formats.schema import Record, record
from app.forms.fields import Field, Fields, Values, by_name, with_texts
from app.forms.kinds import NAME, SIDE, integer, one_of
from app.forms.reading import FieldState, Reading, read_fields
from app.games import load_game
from app.ui.context import Context
from app.ui.controller import Screen
from app.ui.drafts import read_draft
from app.views import fields
from app.views.sections import blank_fields, fold, section_view, what_is_set
from app.views.shell import Bar, party_link
from app.views.widgets import button, notice
from rules.text import Refusal

RIDES = "rides"
"""The name of the field that says who carries this member."""
HOW_MANY = integer("count", "How many", 1, 1, MAX_MEMBERS, control="stepper")


@record
class SheetDraft(Record):
    """What has been typed in the member editor and not yet saved."""

    name: str
    """Its name in the store of drafts. A new foe and a new mount have different names."""
    changed: Mapping[str, str]
    """Only the texts that differ from the member's, so that saving does not undo a later fall."""
    original: Mapping[str, str]
    """The member's texts when the draft was made. A field changed since then beats the draft."""

    def still_meant(self, now: Mapping[str, str]) -> dict[str, str]:
        """Return the draft's edits, except to fields that have since changed on the member.

        `now` has the member's present texts.
        """
        return {n: text for n, text in self.changed.items() if self.original.get(n) == now.get(n)}


class MemberScreen(Screen):
    """The editor for a new member, or for the member whose id is in the link."""

    def __init__(self, context: Context, link: Link, sheet_type: str) -> None:
        """Open the editor on the link's member, or on a new one, resuming any unsaved draft.

        It refuses if the game has no such `sheet_type`, or the member is missing or of another
        type.
        """
        super().__init__(context)
        campaign, values = context.campaign, {n: text.strip() for n, text in link.values.items()}
        by_type = load_game(campaign.game).sheets
        if sheet_type not in by_type:
            raise Refusal(f"This game has no “{sheet_type[:40]}”.")
        self.route = link.route
        self._sheet = by_type[sheet_type]
        self._id_and_back = {name: values.pop(name) for name in (ID, BACK) if name in values}
        self._member_id = self._id_and_back.get(ID, "")
        focus, member = values.pop(FOCUS, ""), campaign.by_id.get(self._member_id)
        if self._member_id and not member:
            raise Refusal("They are not in any campaign here.")
        if member and member.type != sheet_type:
            raise Refusal("That member has another kind of sheet.")
        self._extra_fields = self._make_extra_fields(campaign)
        self._fields = {**self._sheet.fields, **by_name(self._extra_fields)}
        self.unknown = [name for name in values if name not in self._fields]
        stored = {**member.sheet, SIDE.name: member.side, RIDES: member.rides} if member else {}
        self._original = {n: text for n, text in stored.items() if text and n in self._fields}
        linked = {name: text for name, text in values.items() if name in self._fields}
        name = f"sheet.{campaign.id}.{self._member_id}.{sheet_type}.{write_query(linked)}"
        unsaved_draft = context.drafts.get(name, SheetDraft)
        fresh = SheetDraft(name, linked, self._original)
        draft = read_draft(context.visit.screen, SheetDraft) or unsaved_draft or fresh
        self._draft_name = draft.name
        self._texts = with_texts(self._original, draft.still_meant(self._original))
        self._is_resumed = draft is unsaved_draft
        self._tried_to_save = False
        self._before_typing = ("", self._texts)
        """The name of the field being typed in, and the sheet's texts before typing began."""
        self.title = f"Edit {member.name}" if member else f"New {self._noun().lower()}"
        if member and draft is fresh:
            self._texts = sheets.after_edit(self._sheet, self._original, linked)
        for name in (*self.read().refused, focus):
            self._unfold(name)
        if focus:
            context.browser.reveal(f"field-{focus}")

    def _noun(self) -> str:
        """Return the word for whoever is being added: "Foe", or else the sheet's own word."""
        values = self.read().values
        return "Foe" if values[SIDE] == "foes" else self._sheet.noun(values)

    def _make_extra_fields(self, campaign: Campaign) -> Fields:
        """Return the fields asked besides the sheet: side, how many to add, and who carries them.

        A member is never offered a ride on someone whom they carry.
        """
        extra: list[Field[Any]] = [SIDE] if self._member_id else [SIDE, HOW_MANY]
        carriers = {
            m.id: m.name
            for m in campaign.members
            if m.id != self._member_id and self._member_id not in members.carrier_ids(campaign, m)
        }
        if self._sheet.can_ride and carriers:
            extra.append(one_of(RIDES, "Rides or is carried by", {"": "Nobody"} | carriers))
        return tuple(extra)

    def read(self) -> Reading:
        """Parse the form. After an attempt to save, blank required fields count as errors."""
        texts = {name: text for name, text in self._texts.items() if name in self._sheet.fields}
        sheet = sheets.read_sheet(self._sheet, texts, self.context.campaign.metric)
        extra = read_fields(self._extra_fields, self._texts, sheet.values)
        missing = self._sheet.missing(extra.values) if self._tried_to_save else ()
        needed = {
            f.name: FieldState(note="This is needed.", refused=True)
            for f in missing
            if f.name not in sheet.refused
        }
        return Reading(extra.values, {**sheet.states, **extra.states, **needed})

    @property
    def fields(self) -> Fields:
        return tuple(self._fields.values())

    def edit(self, name: str, text: str) -> None:
        """Put a field's text on the unsaved sheet, adjust related fields, and keep a draft.

        Picking a new member's side also fills in that side's defaults.
        """
        # Each keystroke edits the sheet as it was before typing began. Otherwise the "5" on the
        # way to "50" would lower the values that depend on this one.
        if self._before_typing[0] != name:
            self._before_typing = (name, self._texts)
        side_defaults = (
            self._sheet.on_taking_side(text) if name == SIDE.name and not self._member_id else {}
        )
        self._texts = sheets.after_edit(
            self._sheet, self._before_typing[1], {**side_defaults, name: text}
        )
        self.context.drafts.put(self._draft_name, self._draft())

    def _changed_texts(self) -> dict[str, str]:
        """Return the texts that differ from the saved member's, by field name."""
        texts = {name: self._texts.get(name, "") for name in self._fields}
        return {name: text for name, text in texts.items() if text != self._original.get(name, "")}

    def _draft(self) -> SheetDraft:
        """Return the unsaved edits as a draft that can be stored."""
        return SheetDraft(self._draft_name, self._changed_texts(), self._original)

    def link(self) -> str:
        return write_link(self.route, {**self._id_and_back, **self._changed_texts()})

    def memo(self) -> str:
        return schema.write(self._draft())

    def campaign_changed(self) -> None:
        """Reload the member after Undo or another tab's change, keeping what was typed here."""
        if member := self.context.campaign.by_id.get(self._member_id):
            changed = self._changed_texts()
            stored = {**member.sheet, SIDE.name: member.side, RIDES: member.rides}
            self._original = {n: text for n, text in stored.items() if text and n in self._fields}
            self._texts = with_texts(self._original, changed)
            self._before_typing = ("", self._texts)

    def _unfold(self, name: str) -> None:
        """Open the folded section that holds the field with this name."""
        for number, section in enumerate(self._sheet.more):
            if any(field.name == name for field in section.fields):
                self.folds[_section_fold(number)] = True

    def _save(self) -> None:
        """Save the edits or add the new members. Raise Refusal at the first invalid field."""
        self._tried_to_save = True
        reading, context = self.read(), self.context
        for name in reading.refused:
            self._unfold(name)
            context.browser.reveal(f"field-{name}")
            raise Refusal(f"{self._fields[name].label}: {reading.states[name].note}")
        changed, values = self._changed_texts(), reading.values
        texts = {name: text for name, text in changed.items() if name in self._sheet.fields}
        rides = values[self._fields[RIDES]] if RIDES in changed else None

        def save(campaign: Campaign, stamp: IdAndTime) -> Campaign:
            if self._member_id:
                side = values[SIDE] if SIDE.name in changed else None
                return changes.edit(campaign, stamp, self._member_id, texts, side, rides)
            template = Member("", self._sheet.type, {}, values[SIDE], rides or "")
            ids = [context.new_id() for _ in range(values[HOW_MANY])]
            return changes.add(campaign, stamp, changes.with_sheet(template, texts), ids)

        context.make_change(
            save, lambda entry: f"{entry.parts[0].sentence}." if self._member_id else entry.summary
        )

    def save(self, _: str) -> None:
        """Save the member and leave the editor. Refuse, and stay, if a field is invalid."""
        self._save()
        self._leave()

    def save_and_add(self, _: str) -> None:
        """Save the form, then clear it for another member of the same kind and side."""
        self._save()
        self.context.drafts.put(self._draft_name, None)
        preset_names = (
            n for _, each in load_game(self.context.game_id).additions for n in each.values
        )
        carried_over = (SIDE.name, RIDES, *self._sheet.new_foe, *preset_names)
        self._texts = {name: text for name, text in self._texts.items() if name in carried_over}
        self._before_typing = ("", self._texts)
        self._tried_to_save = False
        self._is_resumed = False
        self.context.browser.reveal(f"field-{NAME.name}")

    def cancel(self, _: str) -> None:
        """Leave the editor without saving."""
        self._leave()

    def _leave(self) -> None:
        """Drop the draft, and go back to the event that opened the editor or else to Party.

        The editor gives up its place in the browser's history, so Back never saves someone twice.
        """
        self.context.drafts.put(self._draft_name, None)
        campaign, back = self.context.campaign, self._id_and_back.get(BACK, "")
        is_an_event = load_game(campaign.game).event(back)
        link = f"#/{campaign.game}/{back}" if is_an_event else party_link(campaign.game)
        self.context.browser.go(link, replace=True)

    def view(self) -> Node:
        """Draw the member editor: Cancel, name, stats, and folds for the other sections."""
        form = self.form
        at_this_table = Values(units_of(self.context.campaign), form.values.by_field)
        unused = blank_fields(form, self._sheet.unused(at_this_table))
        folds = [
            fold(
                form.view_state,
                _section_fold(number),
                section.title,
                what_is_set(form, section.fields),
                (section_view(form, each, unused, titled=False) for each in [section]),
            )
            for number, section in enumerate(self._sheet.more)
        ]
        resumed = "This has what you typed and did not save. Cancel drops it."
        return tag(
            "div.narrow.stack",
            tag("div.heading", tag("h1", self.title), button("Cancel", self.cancel, style="quiet")),
            tag("div.stack", self._is_resumed and notice(resumed), id="notices"),
            tag(
                "div.panel",
                fields.fields_view(form, [NAME]),
                section_view(form, self._sheet.stats),
                fields.fields_view(form, self._extra_fields),
                tag("div", folds),
                id="sheet",
            ),
        )

    def bar(self) -> Bar:
        """Return a bottom bar with Save and, for a new member, Save and add another."""
        another = not self._member_id and button("Save and add another", self.save_and_add)
        return Bar(buttons=[another, button("Save", self.save, style="primary")])


def _section_fold(number: int) -> str:
    """Return the name of the fold for the sheet's extra section with this number."""
    return f"section-{number}"
