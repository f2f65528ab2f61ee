"""An event as it stands: the form's text, who is in it, and the answer that they give."""

from collections.abc import Mapping
from functools import cache

from app.answers import Answer, Card
from app.context import Context
from app.forms.draft import Draft
from app.forms.fields import Form, Section
from app.forms.kinds import ID, NAME, ruling_field
from app.forms.reading import Reading
from app.games.declare import Event, Game
from app.links import read_link, write_link
from app.party import changes, history
from app.party.format import Entry, Part, Saved, check_entry, read_member
from app.party.roster import Roster
from app.screens import rolling
from rules.rulings import COMMON, Ruling
from rules.text import Refusal

APPLIED = "applied"


def changeable(game: Game) -> list[Ruling]:
    return [ruling for ruling in (*game.rulings, *COMMON) if ruling.default]


@cache
def _with_rulings(form: Form, rulings: tuple[Ruling, ...]) -> Form:
    section = Section(
        tuple(map(ruling_field, rulings)),
        "Rulings",
        help="Our choices where the game is silent. A change here holds for this screen's link.",
    )
    return Form((*form.sections, section), form.roles)


class Situation:
    def __init__(
        self, context: Context, route: str, game: Game, event: Event, values: Mapping[str, str]
    ) -> None:
        self._context, self._route, self._game, self._event = context, route, game, event
        self._form = _with_rulings(event.form, tuple(changeable(game)))
        self.applied_id = values.get(APPLIED, "")
        """Set by Apply and dropped at the next edit. It names the log entry that Apply made."""
        self.logged: Entry | None = None
        """The latest log entry, while the result is applied."""
        self.cleared: dict[str, str] = {}
        self._start({name: text for name, text in values.items() if name != APPLIED})
        self.differed = self.roster.refresh()
        """Members whose numbers in the link were not the party's."""
        self.party_changed()
        self.as_linked: bool = not self.differed
        """While true the address is left as it came, with any parameter that we could not use."""

    def _start(self, values: Mapping[str, str]) -> None:
        self.draft = Draft(self._form, values)
        self._rolled = rolling.RolledDice()

    @property
    def roster(self) -> Roster:
        return Roster(self._game, self.draft, self._context.store.saved["party"])

    def party_changed(self) -> None:
        saved = self._context.store.saved
        was_applied, self.logged = self.logged, None
        undone = history.find_entry(saved["undone"], self.applied_id)
        if undone and was_applied:
            self._start(read_link(undone["link"]).values)
        self.roster.refresh()
        if history.find_entry(saved["done"], self.applied_id):
            self.logged = history.log(saved)[-1]
            check_entry(self.logged)
            rolling.clear_spent(self.draft, Reading(self.draft))
        self._evaluate()

    def edited(self) -> None:
        self.applied_id, self.logged, self.differed = "", None, []
        # The form shown while Python loads has fields even for a member's own numbers.
        self.roster.refresh()
        self._evaluate()

    def _evaluate(self) -> None:
        self.as_linked = False
        self.present = self.roster.present()
        reading = Reading(self.draft, self.present)
        if cleared := self._rolled.clear_outdated(self.draft, reading):
            reading = Reading(self.draft, self.present)
        typed = self.draft.values() if self.cleared else {}
        self.cleared = {n: said for n, said in self.cleared.items() if not typed.get(n)} | cleared
        for row in reading.rows():
            if row[ID] and not row.in_party and not row[NAME]:
                message = "They are not in this party, and the link does not carry their numbers."
                reading.refuse(row, ID, row[ID], message)
        self.reading = reading
        self.answer = Answer() if reading.errors else self._event.answer(reading)
        self.labels = {row.prefix: row.label for row in reading.rows()}
        if self.logged and self.answer.cards:
            self._show_states()

    def _show_states(self) -> None:
        """Show what Apply left, and not the result of the same thing happening again."""
        eligible = self.roster.eligible
        self.answer.scene = Card()
        for member_id, (role, index, _) in self.present.items():
            member, again = eligible[member_id], self.answer.cards[role.prefix(index)]
            state = changes.sheet_for(member).state(read_member(member))
            state.chances = [
                each._replace(label=f"{each.label}, if repeated") for each in again.chances[:1]
            ]
            state.odds, state.curve = again.odds, again.curve
            self.answer.cards[role.prefix(index)] = state

    def values(self) -> dict[str, str]:
        return self.draft.values()

    def scene_part(self) -> Part:
        scene = self.answer.scene
        return changes.part("", scene.summary(), self.reading.shared.working + scene.working)

    def parts(self, only: str | None = None) -> list[Part]:
        """The results and their working, for everyone or for the person with one prefix."""
        if self.logged:
            return self.logged["parts"]
        rows = {row.prefix: row for row in self.reading.rows()}
        return [self.scene_part()] + [
            changes.part(self.labels[prefix], card.summary(), rows[prefix].working + card.working)
            for prefix, card in self.answer.cards.items()
            if only in (None, prefix)
        ]

    def needs(self) -> str:
        """The first thing to mend or to give."""
        asked = (card.needs for card in (self.answer.scene, *self.answer.cards.values()))
        return next(filter(None, (*self.reading.errors.values(), *asked)), "")

    def why_not_apply(self) -> str:
        if self.logged:
            return "That is applied already."
        cards = self.answer.cards.values()
        whole = cards and all(card.change for card in cards)
        return self.needs() or ("" if whole else "Add someone to apply it to.")

    def apply(self) -> None:
        # Another tab may have hurt them since this one drew: start from how they are now.
        self._context.store.refresh()
        self.party_changed()
        if reason := self.why_not_apply():
            raise Refusal(reason)

        def change(saved: Saved, stamp: changes.Stamp) -> Saved:
            roster = Roster(self._game, self.draft, saved["party"])
            party, parts = roster.apply(self.reading, self.answer, self._context.new_id)
            link = write_link(self._route, roster.brief_values())
            entry = stamp.entry(self.answer.title, [self.scene_part(), *parts], link)
            self.applied_id = stamp.id
            return history.record(saved, party, [entry])

        self._context.change(change)
        self.cleared = {}
        self.party_changed()

    def rulings_unlike_the_tables(self) -> list[Ruling]:
        saved = self._context.store.saved["settings"]["rulings"]
        return [
            ruling
            for ruling in changeable(self._game)
            if self.reading.rulings[ruling] != ruling.read(saved.get(ruling.name) or ruling.default)
        ]
