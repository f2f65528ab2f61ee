"""The screen for one event of one game."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from app.answers import Card
from app.context import Context
from app.forms.kinds import ID, ruling_field
from app.forms.reading import FieldState
from app.games import find_ruling
from app.games.declare import Game
from app.links import Link, edit_link, too_long, write_link
from app.party.changes import name_of
from app.screens import rolling
from app.screens.base import Keyed, Regions, Screen, quoted, unknown_notice
from app.screens.share import Share
from app.screens.situation import APPLIED, Situation, changeable
from app.views import answer, charts, event, exports, fields, people
from app.views.parts import action, html, notice
from rules.odds import TooManyDice
from rules.rulings import Ruling
from rules.text import Refusal, listed, read_number
from rules.units import DURATION

DISPLAY_OPTIONS = {"embed": ("yes", "no"), "theme": ("light", "dark", "auto")}


class EventScreen(Screen):
    game: Game

    def __init__(self, context: Context, link: Link, game: Game, event_id: str) -> None:
        super().__init__(context, f"/{game.id}/{event_id}")
        self.game, self.event, self._opened = game, game.events[event_id], link
        self.title = f"{self.event.title} · {game.name}"
        self._display = {
            name: text.strip().lower()
            for name, text in link.values.items()
            if text.strip().lower() in DISPLAY_OPTIONS.get(name, ())
        }
        values = {
            n: t
            for n, t in link.values.items()
            if n not in self._display and not self._is_other_games(n)
        }
        self.now = Situation(context, self.route, game, self.event, values)
        self._unknown = self.now.draft.unknown
        self._focus, self._open = "", set[str]()
        if not link.values.keys() - self._display.keys():
            self.do_table_rulings("")

    def _is_other_games(self, name: str) -> bool:
        ruling = name.startswith("ruling.") and find_ruling(name.removeprefix("ruling."))
        return bool(ruling and ruling.default and ruling not in changeable(self.game))

    def link(self) -> str | None:
        if self.now.as_linked:
            return None
        extra = self._display | ({APPLIED: self.now.applied_id} if self.now.applied_id else {})
        # An address past the limit would not open again, so shorten it as far as need be.
        link = write_link(self.route, self.now.values() | extra)
        if too_long(link):
            link = write_link(self.route, self.now.roster.brief_values() | extra)
        return write_link(self.route, extra) if too_long(link) else link

    def edit(self, name: str, text: str) -> None:
        self.now.draft.put(name, text)
        self.now.edited()

    def party_changed(self) -> None:
        self.now.party_changed()

    def fields(self) -> Mapping[str, FieldState]:
        states = self.now.reading.states
        for name, said in self.now.cleared.items():
            states[name] = states.get(name, FieldState())._replace(note=said)
        if self.context.metric:
            self._suggest_metric_units(states)
        return states

    def _suggest_metric_units(self, states: dict[str, FieldState]) -> None:
        """A bare number is in the game's unit at any table, so a metric one is told as much."""
        for row in (self.now.reading.shared, *self.now.reading.rows()):
            for field in row.values:
                state, quantity = states.get(row.prefix + field.name), field.quantity
                if (
                    state
                    and quantity
                    and quantity is not DURATION
                    and not state.invalid
                    and read_number(state.text)
                ):
                    states[row.prefix + field.name] = state._replace(
                        note=f"Read as {state.text} {quantity.unit}.",
                        suggestion=f"{state.text} {quantity.metric_unit}",
                    )

    def layout(self) -> Node:
        return event.layout(self.game, self.event)

    def regions(self) -> Regions:
        return self._form_regions() | self._answer_regions() | {"notices": html(self._notices())}

    def _people(self) -> list[people.Person]:
        everyone = []
        for (role, index, texts), row in zip(
            self.now.draft.everyone(), self.now.reading.rows(), strict=True
        ):
            crowd = len(self.now.draft.people[role])
            heading = role.numbered(index, crowd)
            removable = crowd > role.least or ID.name in texts
            person = people.Person(role, index, heading, row.label, removable)
            if row.in_party:
                person = person._replace(
                    heading=row.label,
                    edit_link=edit_link(self.game.id, role.sheet, {ID.name: row[ID]}),
                    sheet_fields=self.game.sheets[role.sheet].form.fields,
                )
            everyone.append(person)
        return everyone

    def _form_regions(self) -> Regions:
        form, metric, everyone = self.now.draft.form, self.context.metric, self._people()
        names = {each: name_of(member) for each, member in self.now.roster.eligible.items()}
        cast = repr([(p.role.stem, p.heading, p.removable, p.edit_link) for p in everyone])
        rollers = [(p.role.stem, len(everyone) > 1 and p.label) for p in everyone]

        def sections(folded: bool) -> Node:
            return [
                fields.section_view(s, metric=metric)
                for s in form.sections
                if bool(s.fold) == folded
            ]

        return {
            "shared": Keyed(str(metric), lambda: sections(False)),
            "who": Keyed(
                repr((names, list(self.now.present))), lambda: people.who(names, self.now.present)
            ),
            "people": Keyed(
                f"{metric}{cast}", lambda: people.people(form.roles, everyone, metric=metric)
            ),
            "more": Keyed(str(metric), lambda: sections(True)),
            "dice": Keyed(repr(rollers), lambda: people.tray(everyone)),
        }

    def _answer_regions(self) -> Regions:
        now, cards = self.now, self.now.answer.cards
        focus = self._focus if self._focus in cards else next(iter(cards), "")
        card = cards.get(focus, Card())
        whose = now.labels[focus] if len(cards) > 1 else ""
        shown = [each for each in (now.answer.scene, *cards.values()) if each.figures]
        working = "working" in self._open and bool(shown)
        self.spoken = next(iter(now.reading.errors.values()), "") or ". ".join(
            filter(None, (whose, card.summary(), now.answer.scene.summary()))
        )
        offer = next((each.offer for each in cards.values() if each.offer), None)
        ready = not now.why_not_apply()
        return {
            "answer": html(self._answer(focus)),
            "answer-buttons": Keyed(
                f"{bool(shown)}{working}{bool(card.odds)}",
                lambda: event.answer_buttons(
                    has_results=bool(shown), working_open=working, has_odds=bool(card.odds)
                ),
            ),
            "apply": Keyed(
                str(ready), lambda: action("Apply", "apply", style="ready" if ready else "idle")
            ),
            "offer": html(answer.offer_view(offer, now.reading.rulings) if offer else None),
            "working": html(working and event.working_view(now.parts(focus))),
            "odds": html(charts.odds_view(card, focus, whose)),
            "curve": html(card.curve and event.curve_panel(self._curve(card))),
            "escape": html(self.context.embedded and self._full_app_link()),
        }

    def _answer(self, focus: str) -> Node:
        now = self.now
        if now.reading.errors:
            return answer.refused_view(list(now.reading.errors.values())[:3])
        has_turns = any(sheet.turn for sheet in self.game.sheets.values())
        everyone_shares = self.event.form.roles[0].least > 0
        return [
            now.logged and event.applied_view(now.logged, has_turns=has_turns),
            answer.answer_view(now.answer, now.labels, focus, echo=everyone_shares),
        ]

    def _curve(self, card: Card) -> Node:
        if "curve" not in self._open or not card.curve:
            return None
        try:
            return charts.curve_view(card.curve())
        except TooManyDice:
            return h.p(".help")["These dice are too large for exact odds."]

    def _full_app_link(self) -> Node:
        address = self.context.browser.address + write_link(self.route, self.now.values())
        return h.a(href=address, target="_blank", rel="noopener")["Open in Hard Landing"]

    def _notices(self) -> Node:
        repeated, differed = self._opened.repeated, self.now.differed
        unlike = [] if self.context.embedded else self.now.rulings_unlike_the_tables()
        return [
            unknown_notice(self._unknown),
            bool(repeated)
            and notice(f"The link gives {quoted(repeated)} twice. The last is used.", urgent=True),
            bool(differed)
            and notice(
                f"This shows {quoted(differed)} as in your party now, not as in the link.",
                action("Show the link's numbers", "link_numbers"),
            ),
            bool(unlike)
            and notice(
                f"Not your table's ruling here: {listed(f'“{r.title}”' for r in unlike)}.",
                action("Use the table's", "table_rulings"),
                action("Save for the table", "save_rulings"),
            ),
        ]

    def ruling_settings(self, ruling: Ruling) -> Node:
        if ruling.choices:
            return answer.ruling_choices(ruling, self.now.reading.rulings)
        setting = self.now.reading.rulings[ruling]
        return (
            setting
            and h.div(".buttons")[
                h.p["Now ", h.code[setting]],
                action("Change it", "reveal", f"input-{ruling_field(ruling).name}"),
            ]
        )

    def do_roll(self, _: str) -> None:
        if not self.now.reading.rollable:
            raise Refusal(f"There are no dice to roll. {self.now.needs()}")
        rolling.roll(self.now.draft, self.context.random)
        self.now.edited()

    def do_apply(self, _: str) -> None:
        self.now.apply()

    def do_member(self, member_id: str) -> None:
        self.now.roster.toggle(member_id)
        self.now.edited()

    def do_everyone(self, _: str) -> None:
        try:
            self.now.roster.toggle_everyone()
        finally:
            self.now.edited()

    def do_add(self, role_number: str) -> None:
        self.now.roster.add_blank(self.event.form.roles[int(role_number)])
        self.now.edited()

    def do_drop(self, place: str) -> None:
        role_number, index = map(int, place.split(":"))
        self.now.roster.remove(self.event.form.roles[role_number], index)
        self.now.edited()

    def do_focus(self, prefix: str) -> None:
        self._focus = prefix
        self.context.browser.reveal(f"roller-{prefix}")

    def do_fold(self, panel: str) -> None:
        self._open ^= {panel}
        if panel in self._open:
            self.context.browser.reveal(panel)

    def do_reveal(self, element_id: str) -> None:
        self.context.dialog = None
        self.context.browser.reveal(element_id)

    def do_table_rulings(self, _: str) -> None:
        saved = self.context.store.saved["settings"]["rulings"]
        for ruling in changeable(self.game):
            self.now.draft.put(ruling_field(ruling).name, saved.get(ruling.name, ""))
        self.now.edited()

    def do_save_rulings(self, _: str) -> None:
        rulings = self.now.reading.rulings
        self.context.save_rulings(
            {r.name: "" if rulings[r] == r.default else rulings[r] for r in changeable(self.game)}
        )
        self.context.toast = "Saved for the table."

    def do_link_numbers(self, _: str) -> None:
        values = {n: t for n, t in self._opened.values.items() if n != APPLIED}
        self.now = Situation(self.context, self.route, self.game, self.event, _without_ids(values))
        self.now.edited()

    def do_copy_result(self, _: str) -> None:
        title = self.now.logged["title"] if self.now.logged else self.now.answer.title
        self.copy(exports.result_text(f"{self.game.name}: {title}", self.now.parts()))

    def do_share(self, tab: str) -> None:
        values = self.now.values()
        Share(
            self.context, self.route, self.title, values, _without_ids(values), self.event.tables
        ).open(tab)


def _without_ids(values: Mapping[str, str]) -> dict[str, str]:
    return {n: t for n, t in values.items() if n.replace("_", ".").rpartition(".")[2] != ID.name}
