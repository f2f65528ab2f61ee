"""Putting party members into an event's form, and writing its results back onto them."""

from collections.abc import Callable, Iterator

from app.answers import Answer
from app.forms.draft import Draft, Texts
from app.forms.fields import Role
from app.forms.kinds import ID, MAX_PEOPLE, NAME, ON, carrier_of
from app.forms.reading import Reading
from app.games.declare import Game
from app.party import changes
from app.party.format import Member, Part
from rules.text import Refusal


class Roster:
    def __init__(self, game: Game, draft: Draft, party: list[Member]) -> None:
        self._game, self._draft, self._party = game, draft, party
        self._lead, *others = draft.form.roles
        self._carried = others[0] if others else None
        types = {role.sheet for role in draft.form.roles}
        self.eligible = {m["id"]: m for m in party if m["game"] == game.id and m["type"] in types}

    def present(self) -> dict[str, tuple[Role, int, Texts]]:
        """The members in the form. A link may misuse an id, which then stands for nobody."""
        found: dict[str, tuple[Role, int, Texts]] = {}
        for role, index, texts in self._draft.everyone():
            member = self.eligible.get(texts.get(ID.name, ""))
            if member and member["type"] == role.sheet:
                found.setdefault(member["id"], (role, index, texts))
        return found

    def refresh(self) -> list[str]:
        """Give each member the party's numbers. Returns the names of those that differed."""
        differed, present = [], self.present()
        for member_id, (role, _, texts) in present.items():
            member = self.eligible[member_id]
            given = {name: texts.pop(name) for name in self._sheet_fields(role, texts)}
            texts |= member["sheet"]
            if given and given != member["sheet"]:
                differed.append(changes.name_of(member))
        in_party = {member["id"] for member in self._party}
        for _, _, texts in self._draft.everyone():
            member_id = texts.get(ID.name, "")
            if member_id in in_party and (
                member_id not in present or present[member_id][2] is not texts
            ):
                del texts[ID.name]
        return differed

    def brief_values(self) -> Texts:
        """The form's values with members by id alone: short, but of use only with this party."""
        values = self._draft.values()
        for role, index, texts in self.present().values():
            for name in self._sheet_fields(role, texts):
                del values[role.prefix(index) + name]
        return values

    def toggle(self, member_id: str) -> None:
        if place := self.present().get(member_id):
            self.remove(*place[:2])
        elif member_id in self.eligible:
            self._add(self.eligible[member_id])

    def toggle_everyone(self) -> None:
        present = self.present()
        absent = [m for m in self.eligible.values() if m["id"] not in present]
        if not absent:
            while present := self.present():
                self.remove(*present.popitem()[1][:2])
        for member in sorted(absent, key=lambda m: (m["type"] != self._lead.sheet, self._depth(m))):
            if member["id"] not in self.present():
                self._add(member)

    def add_blank(self, role: Role) -> None:
        self._seat_riders()
        self._append(role, {})
        self._tidy_seats()

    def remove(self, role: Role, index: int) -> None:
        self._seat_riders()
        self._draft.remove(role, index)
        self._tidy_seats()

    def _sheet_fields(self, role: Role, texts: Texts) -> list[str]:
        return [name for name in texts if name in self._game.sheets[role.sheet].form.fields]

    def _carriers(self, member: Member) -> Iterator[str]:
        seen = {member["id"]}
        while member["rides"] in self.eligible and member["rides"] not in seen:
            seen.add(member["rides"])
            yield member["rides"]
            member = self.eligible[member["rides"]]

    def _depth(self, member: Member) -> int:
        return len(list(self._carriers(member)))

    def _add(self, member: Member) -> None:
        """Add a member, on their carrier if it is there, with all whom they carry."""
        carried = [m for m in self.eligible.values() if member["id"] in self._carriers(m)]
        for each in carried:
            if place := self.present().get(each["id"]):
                self.remove(*place[:2])
        self._seat_riders()
        present = self.present()
        places = [present[each] for each in self._carriers(member) if each in present]
        seat = next((index for role, index, _ in places if role is self._lead), None)
        if seat is None and member["type"] == self._lead.sheet:
            leaders = self._draft.people[self._lead]
            if len(leaders) != 1 or self._sheet_fields(self._lead, leaders[0]):
                self._append(self._lead, {})
            leaders[-1] |= {ID.name: member["id"], **member["sheet"]}
            seat = len(leaders) - 1
        else:
            carried.insert(0, member)
        for each in carried:
            assert self._carried, "only a game whose events have riders lets members ride"
            texts = {ID.name: each["id"], ON.name: str((seat or 0) + 1), **each["sheet"]}
            self._append(self._carried, texts)
        self._tidy_seats()

    def _append(self, role: Role, texts: Texts) -> None:
        if len(self._draft.people[role]) >= MAX_PEOPLE:
            raise Refusal(f"One event takes at most {MAX_PEOPLE}.")
        self._draft.people[role].append(texts)

    def _seat_riders(self) -> None:
        """Write down who carries each rider, before the numbering changes."""
        if self._carried and self._draft.riders():
            rows = Reading(self._draft).people[self._carried]
            for texts, row in zip(self._draft.riders(), rows, strict=True):
                texts[ON.name] = str(carrier_of(row) + 1)

    def _tidy_seats(self) -> None:
        if len(self._draft.people[self._lead]) == 1:
            for texts in self._draft.riders():
                texts.pop(ON.name, None)

    def apply(
        self, reading: Reading, answer: Answer, new_id: Callable[[], str]
    ) -> tuple[list[Member], list[Part]]:
        """The party with the results written on, and the log's parts. Newcomers get ids here."""
        party, parts = list(self._party), []
        for (role, _, texts), row in zip(self._draft.everyone(), reading.rows(), strict=True):
            if row.in_party:
                member = self.eligible[texts[ID.name]]
            else:
                if not row[ID] or any(each["id"] == row[ID] for each in party):
                    texts[ID.name] = new_id()
                texts[NAME.name] = row[NAME] or changes.free_name(party, role.sheet.title())
                sheet = {name: texts[name] for name in self._sheet_fields(role, texts)}
                carriers = self._draft.people[self._lead]
                rides = carriers[carrier_of(row)][ID.name] if role is self._carried else ""
                member = Member(
                    id=texts[ID.name], game=self._game.id, type=role.sheet, sheet=sheet, rides=rides
                )
            card = answer.cards[row.prefix]
            party = changes.with_members(party, [changes.with_sheet(member, card.change or {})])
            parts.append(changes.part(texts[NAME.name], card.summary(), row.working + card.working))
        return party, parts
