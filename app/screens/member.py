"""Adding a party member, or correcting one by hand."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from app.context import Context
from app.forms.draft import Draft
from app.forms.fields import Form, Option, Section
from app.forms.kinds import ID, NAME, choice
from app.forms.reading import FieldState, Reading
from app.games import GAMES
from app.links import Link, write_link
from app.party import changes
from app.party.format import Member, Saved, sheet_of
from app.screens.base import Keyed, Regions, Screen, unknown_notice
from app.views.fields import section_view
from app.views.parts import action, html, slot
from rules.text import Refusal

RIDES = "rides"


class MemberScreen(Screen):
    def __init__(self, context: Context, link: Link, game_id: str, sheet_type: str) -> None:
        super().__init__(context, link.route)
        self._game_id, self._type, self._sheet = game_id, sheet_type, sheet_of(game_id, sheet_type)
        values = dict(link.values)
        self._id = values.pop(ID.name, "")
        self._original: dict[str, str] = {}
        self.title = f"New {GAMES[game_id]} {sheet_type}"
        if self._id:
            member = changes.find(context.store.saved, self._id)
            if (member["game"], member["type"]) != (game_id, sheet_type):
                raise Refusal("That member has another kind of sheet.")
            self._original = member["sheet"] | {RIDES: member["rides"]}
            self.title = f"Edit {changes.name_of(member)}"
        self._carriers = self._possible_carriers()
        rides = choice(RIDES, "Rides or is carried by", (Option("", "Nobody"), *self._carriers))
        sections = self._sheet.form.sections + (Section((rides,)),) * bool(self._carriers)
        known = {name: text for name, text in self._original.items() if text}
        self._draft = Draft(Form(sections), known | values)
        self._tried_to_save = False

    def _possible_carriers(self) -> list[Option]:
        """Everyone in the game but this member and those whom they carry."""
        if not self._sheet.can_ride:
            return []
        others = [m for m in self.context.store.saved["party"] if m["game"] == self._game_id]
        carried = {self._id} - {""}
        while more := {m["id"] for m in others if m["rides"] in carried} - carried:
            carried |= more
        return [Option(m["id"], changes.name_of(m)) for m in others if m["id"] not in carried]

    def layout_key(self) -> str:
        return f"{self.route} {self.title}"

    def layout(self) -> Node:
        return h.form(".narrow.inputs", autocomplete="off")[
            h.div(".toolbar")[
                h.h1[self.title],
                h.a(".button", href="#/party")["Cancel"],
                action("Save", "save", style="primary"),
            ],
            slot("notices"),
            slot("sheet"),
        ]

    def regions(self) -> Regions:
        sections, metric = self._draft.form.sections, self.context.metric
        return {
            "notices": html(unknown_notice(self._draft.unknown)),
            "sheet": Keyed(
                repr((metric, self._carriers)),
                lambda: [section_view(section, metric=metric) for section in sections],
            ),
        }

    def _read(self) -> Reading:
        reading = Reading(self._draft)
        if self._tried_to_save:
            for name in self._sheet.missing(reading.shared):
                if name not in reading.errors:
                    field = self._draft.form.fields[name]
                    reading.refuse(reading.shared, field, "", "This is needed.")
        return reading

    def fields(self) -> Mapping[str, FieldState]:
        return self._read().states

    def edit(self, name: str, text: str) -> None:
        self._draft.put(name, text)

    def _changed(self) -> dict[str, str]:
        texts = {name: self._draft.shared.get(name, "") for name in self._draft.form.fields}
        return {name: text for name, text in texts.items() if text != self._original.get(name, "")}

    def link(self) -> str:
        return write_link(self.route, ({ID.name: self._id} if self._id else {}) | self._changed())

    def do_save(self, _: str) -> None:
        self._tried_to_save = True
        reading = self._read()
        if reading.errors:
            self.context.browser.reveal(f"field-{next(iter(reading.errors))}")
            raise Refusal(next(iter(reading.errors.values())))
        texts = self._changed()
        rides = None
        if texts.pop(RIDES, None) is not None:
            rides = reading.shared[self._draft.form.fields[RIDES]]

        def save(saved: Saved, stamp: changes.Stamp) -> Saved:
            if not reading.shared[NAME]:
                kind = self._draft.shared.get("kind", self._type)
                texts[NAME.name] = changes.free_name(saved["party"], kind.title())
            if self._id:
                return changes.edit(saved, stamp, self._id, texts, rides)
            new_id = self.context.new_id()
            blank = Member(
                id=new_id, game=self._game_id, type=self._type, sheet={}, rides=rides or ""
            )
            changed = changes.add(saved, stamp, changes.with_sheet(blank, texts))
            self._id = new_id  # A second tap, or Back, then edits them and adds nobody.
            return changed

        self.context.change(save)
        self._original = dict(self._draft.shared)
        self.context.browser.go("#/party")
