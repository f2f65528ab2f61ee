"""The party's screen."""

from collections.abc import Mapping

import htpy as h
from htpy import Node
from markupsafe import Markup

from app.context import Context
from app.forms.reading import FieldState
from app.games import GAMES, load_game
from app.links import Link
from app.party import changes, history, transfer
from app.party.format import Entry, check_entry, read_member
from app.screens.base import Regions, Screen, unknown_notice
from app.views import exports, party
from app.views.parts import action, html
from rules.dice import read_roll
from rules.text import Refusal

SHORT_LOG = 12


class PartyScreen(Screen):
    title = "Party"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, "/party")
        self._unknown = list(link.values)
        self._fields: dict[str, FieldState] = {}
        self._open_entries: set[str] = set()
        self._log_length = SHORT_LOG

    def layout(self) -> Node:
        return party.layout()

    def fields(self) -> Mapping[str, FieldState]:
        return self._fields

    def edit(self, name: str, text: str) -> None:
        self._fields[name] = FieldState(text)

    def regions(self) -> Regions:
        saved, log = self.context.store.saved, history.log(self.context.store.saved)[::-1]
        shown = log[: self._log_length]
        set_aside = [
            action("Download the data set aside", "download_set_aside", str(index))
            for index in range(len(self.context.store.set_aside_texts()))
        ]
        return {
            "notices": html(unknown_notice(self._unknown)),
            "party-buttons": html(
                party.buttons(can_undo=bool(saved["done"]), can_redo=bool(saved["undone"]))
            ),
            "members": html(self._members()),
            "log": html(party.log_view(shown, self._open_entries, len(log) - len(shown))),
            "set-aside": html(set_aside),
        }

    def _members(self) -> Node:
        members = self.context.store.saved["party"]
        names = {member["id"]: changes.name_of(member) for member in members}
        # Games in use come first.
        cards: dict[str, list[Markup]] = {
            each: [] for each in (*(m["game"] for m in members), *GAMES)
        }
        for index, member in enumerate(members):
            cards[member["game"]].append(
                party.member_view(
                    read_member(member),
                    member["game"],
                    member["type"],
                    member["id"],
                    f"{index + 1}." if index else "",
                    names.get(member["rides"], ""),
                )
            )
        hint = "Nobody is here yet. Add someone, or tap Apply on any result."
        return [
            not members and h.p(".empty")[hint],
            [
                party.game_section(each, GAMES[each], load_game(each).sheets, cards[each])
                for each in cards
            ],
        ]

    def _entry(self, entry_id: str) -> Entry:
        for entry in history.log(self.context.store.saved):
            if entry["id"] == entry_id:
                check_entry(entry)
                return entry
        raise Refusal("That entry is no longer in the log.")

    def _announce(self) -> None:
        entry = history.log(self.context.store.saved)[-1]
        self.context.toast = (
            ": ".join([entry["title"], *(p["summary"] for p in entry["parts"])]) + "."
        )

    def do_entry(self, entry_id: str) -> None:
        self._open_entries ^= {self._entry(entry_id)["id"]}

    def do_copy_entry(self, entry_id: str) -> None:
        entry = self._entry(entry_id)
        self.copy(exports.result_text(entry["title"], entry["parts"]))

    def do_whole_log(self, _: str) -> None:
        self._log_length = history.MAX_STEPS

    def do_duplicate(self, member_id: str) -> None:
        new_id = self.context.new_id()
        self.context.change(lambda saved, stamp: changes.duplicate(saved, stamp, member_id, new_id))
        self._announce()

    def do_remove(self, member_id: str) -> None:
        self.context.change(lambda saved, stamp: changes.remove(saved, stamp, member_id))
        self._announce()

    def do_offer(self, which: str) -> None:
        member_id, _, key = which.partition(":")
        dice = changes.find_offer(changes.find(self.context.store.saved, member_id), key).dice
        name, roll = party.die_name(member_id), 0
        if dice:
            typed = self._fields.pop(name, FieldState()).text
            try:
                roll = read_roll(typed, dice) if typed.strip() else dice.roll(self.context.random)
            except Refusal as refusal:
                self._fields[name] = FieldState(typed, note=str(refusal), invalid=True)
                return
        self.context.change(
            lambda saved, stamp: changes.take_offer(saved, stamp, member_id, key, roll)
        )
        self._announce()

    def do_import_pasted(self, _: str) -> None:
        text = self._fields.get(party.PASTED, FieldState()).text
        if self.import_content(text.encode(errors="replace")):
            self._fields[party.PASTED] = FieldState()

    def import_content(self, content: bytes) -> bool:
        pasted = self._fields.get(party.PASTED, FieldState()).text
        try:
            self.context.change(lambda saved, stamp: transfer.import_into(saved, stamp, content))
        except Refusal as refusal:
            self.spoken = f"Nothing was imported. {refusal}"
            self._fields[party.PASTED] = FieldState(pasted, note=self.spoken, invalid=True)
            return False
        self._fields[party.PASTED] = FieldState(pasted)
        self._announce()
        return True
