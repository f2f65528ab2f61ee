"""Adding members, correcting one by hand, or taking in one who was sent as a link."""

import re
from typing import Any

from app.campaigns import changes, members
from app.campaigns.model import ID_PATTERN, MAX_MEMBERS, Campaign, Member, Stamp
from app.events.address import ID
from app.formats.html import Node, tag
from app.formats.links import BACK, FOCUS, SENT, Link, write_link
from app.forms.fields import Field, Fields, by_name, with_texts
from app.forms.kinds import NAME, SIDE, integer, one_of
from app.forms.reading import FieldState, Reading, read_fields
from app.games import load_game
from app.screens.sheet_draft import SheetDraft
from app.session.context import Context
from app.session.panel import Screen
from app.storage.keys import KeyValueStore, MemoryStorage
from app.views import fields, log
from app.views.actions import Do, Handlers
from app.views.fields import BoundField, Form
from app.views.parts import button, notice, unknown_notice
from app.views.shell import Bar, party_link
from rules.text import Refusal, listed, shortened

RIDES = "rides"
HOW_MANY = integer("count", "How many", 1, 1, MAX_MEMBERS, control="stepper")


class MemberScreen(Screen):
    def __init__(self, context: Context, link: Link, sheet_type: str) -> None:
        super().__init__(context)
        campaign, values = context.campaign, {n: text.strip() for n, text in link.values.items()}
        sheets = load_game(campaign.game).sheets
        if sheet_type not in sheets:
            raise Refusal(f"This game has no “{sheet_type[:40]}”.")
        self.route, self._sheet = link.route, sheets[sheet_type]
        self._about = {name: values.pop(name) for name in (ID, BACK, SENT) if name in values}
        self._id, focus = self._about.get(ID, ""), values.pop(FOCUS, "")
        member, self._is_sent = campaign.by_id.get(self._id), SENT in self._about
        if self._id and not (member or (self._is_sent and re.fullmatch(ID_PATTERN, self._id))):
            raise Refusal("They are not in any campaign here.")
        if member and member.type != sheet_type:
            raise Refusal("That member has another kind of sheet.")
        self._is_new, self._tried_to_save = not member, False
        self._own = self._own_fields(campaign)
        self._fields = {**self._sheet.fields, **by_name(self._own)}
        stored = (
            with_texts(member.sheet, {SIDE.name: member.side, RIDES: member.rides})
            if member
            else {}
        )
        self._original = {name: text for name, text in stored.items() if name in self._fields}
        # A sheet that was sent is whole, so what it leaves out is blank.
        kept = {n: t for n, t in self._original.items() if not self._is_sent or n == RIDES}
        linked = with_texts(kept, {n: t for n, t in values.items() if n in self._fields})
        # A sheet that was sent stays whole, and is not mixed with what was typed here before.
        notes = KeyValueStore(MemoryStorage()) if self._is_sent else context.memory.tab
        name = f"{campaign.id}.{self._id}.{sheet_type}"
        self._draft = SheetDraft(notes, name, linked, is_new=self._is_new)
        self._texts, self._is_resumed = self._draft.texts, self._draft.texts != linked
        self._unknown = [name for name in values if name not in self._fields]
        self.title = f"Edit {member.name}" if member else f"New {self._noun().lower()}"
        for name in (*self._read().refused, focus):
            self._unfold(name)
        if focus:
            context.browser.reveal(f"field-{focus}")

    def _noun(self) -> str:
        values = self._read().values
        return "Foe" if values[SIDE] == "foes" else self._sheet.noun(values)

    def _own_fields(self, campaign: Campaign) -> Fields:
        """What is asked besides the sheet. Nobody is offered a ride on whom they carry."""
        own: list[Field[Any]] = [SIDE]
        if self._is_new and not self._id:
            own.append(HOW_MANY)
        others = [
            m
            for m in campaign.members
            if m.id != self._id and self._id not in members.carriers(campaign, m)
        ]
        if self._sheet.can_ride and others:
            own.append(
                one_of(
                    RIDES, "Rides or is carried by", {"": "Nobody"} | {m.id: m.name for m in others}
                )
            )
        return tuple(own)

    def _read(self) -> Reading:
        sheet_texts = {
            name: text for name, text in self._texts.items() if name in self._sheet.fields
        }
        sheet = members.read_sheet(self._sheet, sheet_texts, self.context.campaign.metric)
        own = read_fields(self._own, self._texts, sheet.values)
        missing = self._sheet.missing(own.values) if self._tried_to_save else ()
        needed = {
            f.name: FieldState(note="This is needed.", refused=True)
            for f in missing
            if f.name not in sheet.refused
        }
        return Reading(own.values, {**sheet.states, **own.states, **needed})

    def _form(self) -> Form:
        return Form(self.view_state, *self._read())

    def find(self, name: str) -> BoundField | None:
        return self._form().found(self._fields.get(name))

    def edit(self, name: str, text: str) -> None:
        texts = {name: text}
        if name == SIDE.name and self._is_new:
            texts |= {n: t if text == "foes" else "" for n, t in self._sheet.new_foe.items()}
        self._texts = with_texts(self._texts, texts)
        self._draft.keep(self._texts)

    def _changed(self) -> dict[str, str]:
        texts = {name: self._texts.get(name, "") for name in self._fields}
        return {name: text for name, text in texts.items() if text != self._original.get(name, "")}

    def link(self) -> str:
        return write_link(
            self.route, {**self._about, **(self._texts if self._is_sent else self._changed())}
        )

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            Do.SAVE: self._save_and_leave,
            Do.SAVE_AND_ADD: self._save_and_add,
            Do.CANCEL: self._leave,
        }

    def _unfold(self, name: str) -> None:
        for number, section in enumerate(self._sheet.more):
            if any(field.name == name for field in section.fields):
                self.folds[f"section-{number}"] = True

    def _save(self) -> None:
        self._tried_to_save = True
        reading, context = self._read(), self.context
        for name in reading.refused:
            self._unfold(name)
            context.browser.reveal(f"field-{name}")
            raise Refusal(f"{self._fields[name].label}: {reading.states[name].note}")
        changed, values = self._changed(), reading.values
        # Nothing follows from the changes in a sheet that was sent: it says all itself.
        given = self._sheet.fields if self._is_sent else changed
        texts = {name: self._texts.get(name, "") for name in given if name in self._sheet.fields}
        rides = values[self._fields[RIDES]] if RIDES in changed else None

        def save(campaign: Campaign, stamp: Stamp) -> Campaign:
            if not self._is_new:
                side = values[SIDE] if SIDE.name in changed else None
                return changes.edit(campaign, stamp, self._id, texts, side, rides)
            if self._id in campaign.by_id:
                raise Refusal("Another tab has saved them already.")
            model = changes.with_sheet(
                Member("", self._sheet.type, {}, values[SIDE], rides or ""), texts
            )
            return changes.add(
                campaign,
                stamp,
                model,
                [self._id or context.new_id() for _ in range(values[HOW_MANY])],
            )

        before = context.campaign
        if (campaign := context.change(save)).done[-1:] != before.done[-1:]:
            entry = campaign.done[-1].entry
            context.toast = log.summary(entry) if self._is_new else f"{entry.parts[0].sentence}."

    def _save_and_leave(self, _: str) -> None:
        self._save()
        self._leave("")

    def _save_and_add(self, _: str) -> None:
        self._save()
        self._draft.drop()
        kinds = (n for _, each in load_game(self.context.game_id).additions for n in each.values)
        alike = (SIDE.name, RIDES, *self._sheet.new_foe, *kinds)
        self._texts = {name: text for name, text in self._texts.items() if name in alike}
        self._tried_to_save = self._is_resumed = False
        self.context.browser.reveal(f"field-{NAME.name}")

    def _leave(self, _: str) -> None:
        """The editor gives up its place in the history, so Back never saves someone twice."""
        self._draft.drop()
        campaign, back = self.context.campaign, self._about.get(BACK, "")
        link = (
            f"#/{campaign.game}/{back}"
            if load_game(campaign.game).event(back)
            else party_link(campaign)
        )
        self.context.browser.go(link, replace=True)

    def view(self) -> Node:
        form, name = self._form(), self.context.campaign.name
        folds = [
            fields.fold(
                form.view_state,
                f"section-{number}",
                section.title,
                fields.what_is_set(form, section.fields),
                (fields.section_view(form, each, titled=False) for each in [section]),
            )
            for number, section in enumerate(self._sheet.more)
        ]
        does = (
            f"adds them to {name}"
            if self._is_new
            else f"puts these numbers in place of those in {name}"
        )
        if differ := [self._fields[n].label for n in self._changed() if not self._is_new]:
            does += f", which changes {listed(shortened(differ, 6))}"
        return tag(
            "div.narrow.stack",
            tag("div.heading", tag("h1", self.title), button("Cancel", Do.CANCEL, style="quiet")),
            tag(
                "div.stack",
                unknown_notice(self._unknown),
                self._is_sent and notice(f"This character was sent to you. Save {does}."),
                self._is_resumed
                and notice("This has what you typed and did not save. Cancel drops it."),
                id="notices",
            ),
            tag(
                "div.panel",
                fields.fields_view(form, [NAME]),
                fields.section_view(form, self._sheet.stats),
                fields.fields_view(form, self._own),
                tag("div", folds),
                id="sheet",
            ),
        )

    def bar(self) -> Bar:
        another = self._is_new and not self._id and button("Save and add another", Do.SAVE_AND_ADD)
        return Bar(buttons=[another, button("Save", Do.SAVE, style="primary")])
