"""The screen for one event of one game. All that it holds of the event is one `State`."""

from collections.abc import Callable
from dataclasses import replace

from app.actions import Do, Handlers
from app.campaigns import changes, history, members
from app.campaigns.model import Campaign, Stamp
from app.context import Context
from app.dialogs.ruling import RulingDialog
from app.dialogs.text import copy
from app.events import applying, casting, editing, opening, states
from app.events.address import ID
from app.events.answer import Answer
from app.events.drafts import Draft, Drafts
from app.events.evaluate import evaluate
from app.events.setup import Setup
from app.events.states import Applied, State
from app.forms.fields import Texts
from app.forms.reading import BLANK
from app.games import GAMES, load_game
from app.games.declare import Event
from app.html import Node, tag
from app.links import APPLIED, BACK, FOCUS, Link, editor_link, too_long, write_link
from app.panel import Found, Screen
from app.views import event as views
from app.views import event_notices, exports, fields, log, party, person
from app.views.shell import Bar
from rules.text import Refusal

ROWS_IN_VIEW = 4
DISPLAY_OPTIONS = {"embed": ("yes", "no"), "theme": ("light", "dark", "auto")}


class EventScreen(Screen):
    def __init__(self, context: Context, event: Event, link: Link, address: str) -> None:
        super().__init__(context)
        self.event, self._link = event, link
        self.route = f"/{context.game_id}/{event.id}"
        self.title = f"{event.title} · {GAMES[context.game_id].name}"
        self._display = {
            name: text.strip().lower()
            for name, text in link.values.items()
            if text.strip().lower() in DISPLAY_OPTIONS.get(name, ())
        }
        values = {name: text for name, text in link.values.items() if name not in self._display}
        entry_id, campaign = values.pop(APPLIED, ""), context.campaign
        self._opened = (
            opening.resume(event, self._drafts(campaign), campaign)
            if not (values or entry_id)
            else (not entry_id and opening.reopen(event, self._drafts(campaign), address, campaign))
            or opening.open_link(event, values, entry_id, campaign)
        )
        self.state: State = self._opened.state
        self._edited = False
        # A link that says something wrong stays in the address, until the first edit.
        self._keeps_address = bool(self._opened.unknown or link.repeated or self._opened.differ)
        self._people: list[person.Shown] = []
        self._say_left_out(list(self._opened.left_out))
        self._unfold_refused()

    @property
    def form(self) -> Answer:
        return states.form_of(self.state)

    def _drafts(self, campaign: Campaign) -> Drafts:
        return Drafts(self.context.memory.tab, self.context.memory.device, campaign, self.event)

    def _values(self) -> dict[str, str]:
        applied = {APPLIED: self.state.entry.id} if isinstance(self.state, Applied) else {}
        return self.state.answer.values | applied

    def link(self) -> str | None:
        if self._keeps_address:
            return None
        values = self._values()
        link = write_link(self.route, values | self._display)
        # An address past the limit would not open again. The draft or the log has the rest.
        short = {name: text for name, text in values.items() if name == APPLIED} | self._display
        return write_link(self.route, short) if too_long(link) else link

    def keep(self, address: str) -> None:
        draft = Draft(
            self.form.setup, states.entry_id(self.state), "" if self._keeps_address else address
        )
        self._drafts(self.form.campaign).keep(draft, edited=self._edited)

    def campaign_changed(self) -> None:
        self.state = states.refreshed(self.state, self.context.campaign)

    def _change(self, change: Callable[[Setup], Setup], sparing: str = "") -> None:
        """Edit the setup. On an applied screen that begins the next event, without the dead."""
        campaign, setup = self.context.campaign, change(self.form.setup)
        if isinstance(self.state, Applied):
            setup, left_out = casting.without_the_lost(self.event, setup, campaign, sparing)
            self._say_left_out(left_out)
        self._become(states.editing(self.event, setup, campaign))
        self._unfold_refused()

    def _become(self, state: State) -> None:
        self.state, self._edited, self._keeps_address = state, True, False
        self._opened, self._link = opening.Opened(state), self._link._replace(repeated=())
        self.context.reporting = ""

    def _say_left_out(self, names: list[str]) -> None:
        if names:
            self.context.toast = f"Left out, as dead or removed: {changes.few(names)}."

    def find(self, name: str) -> Found | None:
        if not (found := editing.find_field(self.form, name)):
            return None
        field, whose = found
        spot = fields.spot(field, whose.prefix, whose.person.key) if whose else fields.spot(field)
        return Found(field, self.form.states.get(name, BLANK), spot)

    def edit(self, name: str, text: str) -> None:
        form, found = self.form, editing.find_field(self.form, name)
        whose = found and found[1]
        self._change(
            lambda setup: editing.typed(form, setup, name, text), whose.person.key if whose else ""
        )

    def catch_up(self, typed: Texts) -> None:
        """That form had a blank person, so numbers typed for them are not a member's."""
        found = [editing.find_field(self.form, name) for name in typed]
        if any(
            each and each[1] and each[1].member and each[0].name in each[1].role.sheet.fields
            for each in found
        ):
            self._change(lambda setup: replace(setup, people=casting.blank(self.event).people))
        super().catch_up(typed)

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            Do.ROLL: lambda _: self._roll(lambda setup: setup),
            Do.ROLL_AGAIN: lambda _: self._roll(editing.without_rolled),
            Do.APPLY: self._apply,
            Do.CLEAR: lambda _: self._change(lambda _: casting.blank(self.event)),
            Do.LEAD_TO: self._lead_to,
            Do.PICK: self._pick,
            Do.PICK_SIDE: self._pick_side,
            Do.ADD_PERSON: self._add_person,
            Do.DROP_PERSON: self._drop_person,
            Do.SEAT: self._seat,
            Do.LINK_NUMBERS: self._link_numbers,
            Do.PARTY_NUMBERS: self._party_numbers,
            Do.RULING: self._explain_ruling,
            Do.TABLE_SETTINGS: self._table_settings,
            Do.SAVE_SETTINGS: self._save_settings,
            Do.COPY_RESULT: self._copy_result,
            Do.SHARE: self._share,
        }

    def _roll(self, prepare: Callable[[Setup], Setup]) -> None:
        self._change(prepare)
        self._change(lambda _: editing.roll(self.form, self.context.random))
        self.folds[views.PICKING] = not any(each.id for each in self.form.setup.people)
        self.folds |= {person.row_fold(each): False for each in self.form.people if each.is_whole}
        for each in self.form.people[:ROWS_IN_VIEW][-1:]:
            self.context.browser.reveal(f"head-{person.row_fold(each)}")

    def _apply(self, _: str) -> None:
        shown = self.state.answer
        if isinstance(self.state, Applied):
            raise Refusal("That is applied already.")

        def apply(campaign: Campaign, stamp: Stamp) -> Campaign:
            answer = evaluate(self.event, shown.setup, campaign)
            if answer.link != shown.link:
                raise Refusal("Another tab has changed this. Look again, then Apply.")
            return applying.apply(answer, stamp, self.context.new_id)

        campaign = self.context.change(apply)
        step = campaign.done[-1]
        self._become(states.applied(self.event, step.entry, campaign, logged=True))
        self._keep_rows(shown)
        if joined := [swap.after.name for swap in step.members if swap.after and not swap.before]:
            self.context.toast = f"Applied. {changes.few(joined)} joined {campaign.name}."

    def _keep_rows(self, was: Answer) -> None:
        """An entry's people get new keys, so rows that were open are found by their place."""
        opened = [self.folds.get(person.row_fold(each), False) for each in was.people]
        self.folds = {
            person.row_fold(each): is_open
            for each, is_open in zip(self.form.people, opened, strict=True)
        }

    def _unfold(self, name: str) -> None:
        if not (found := editing.find_field(self.form, name)):
            return
        field, whose = found
        if not whose:
            if any(field in section.fields for section in self.event.folded):
                self.folds[views.OPTIONS] = True
        elif field not in whose.role.dice:
            self.folds[person.row_fold(whose)] = True
            if field not in person.in_view(whose):
                self.folds[person.more_fold(whose)] = True

    def _unfold_refused(self) -> None:
        for prompt in self.form.refusals:
            self._unfold(prompt.name)

    def _lead_to(self, name: str) -> None:
        browser, found = self.context.browser, editing.find_field(self.form, name)
        if not found:
            browser.reveal(person.row_fold(self.form.at(name)))
            return
        field, whose = found
        if whose and whose.member and field.name in whose.role.sheet.fields:
            values = {ID: whose.member.id, BACK: self.event.id, FOCUS: field.name}
            browser.go(editor_link(self.context.game_id, whose.member.type, values))
            return
        self._unfold(name)
        browser.reveal(f"field-{fields.spot(field, owner=whose.person.key if whose else '').id}")

    def _pick(self, member_id: str) -> None:
        event, campaign = self.event, self.context.campaign
        picked = casting.with_riders(event, campaign, members.find(campaign, member_id))
        present = next((each for each in self.form.setup.people if each.id == member_id), None)
        if event.one_at_a_time:
            self._change(lambda setup: casting.with_only(event, setup, campaign, picked))
        elif present:
            self._drop_person(present.key)
        else:
            self._change(lambda setup: casting.with_members(event, setup, campaign, picked))
        self.folds[views.PICKING] = True

    def _pick_side(self, side: str) -> None:
        event, campaign = self.event, self.context.campaign
        picked = [
            member for member in casting.eligible(event, campaign) if side in ("", member.side)
        ]
        self._change(lambda setup: casting.with_only(event, setup, campaign, picked))
        self.folds[views.PICKING] = False

    def _add_person(self, carried: str) -> None:
        typing_into = [
            each
            for each in self.form.people
            if not each.member and person.is_open(self.look, self.form, each)
        ]
        self._change(lambda setup: casting.with_someone(self.event, setup, carried=bool(carried)))
        new = next(
            each for each in self.form.people if each.person.key == self.form.setup.people[-1].key
        )
        self.folds |= {person.row_fold(each): True for each in (*typing_into, new)}
        self.context.browser.reveal(person.row_fold(new))

    def _drop_person(self, key: str) -> None:
        label = next(each.label for each in self.form.people if each.person.key == key)
        riders = [each.label for each in self.form.people if each.person.rides == key]
        self._change(lambda setup: casting.without(self.event, setup, key))
        self.folds = {
            name: is_open for name, is_open in self.folds.items() if not name.endswith(f"-{key}")
        }
        if riders:
            self.context.toast = f"Removed {label}. Still in the event: {changes.few(riders)}."

    def _seat(self, keys: str) -> None:
        rider, _, carrier = keys.partition(" ")
        self._change(lambda setup: casting.reseated(self.event, setup, rider, carrier))

    def _link_numbers(self, _: str) -> None:
        if setup := self._opened.as_linked:
            self._become(states.editing(self.event, setup, self.context.campaign))

    def _party_numbers(self, _: str) -> None:
        campaign = self.context.campaign
        setup, _differ = casting.adopted(self.event, self.state.answer.setup, campaign)
        self._become(states.editing(self.event, setup, campaign))

    def _explain_ruling(self, name: str) -> None:
        self.context.dialog = RulingDialog(self.context, name, self)

    def _unlike_the_table(self, only: str) -> list[str]:
        settings = load_game(self.context.game_id).settings
        return [name for name in self.form.setup.texts if name in settings and only in ("", name)]

    def _table_settings(self, only: str) -> None:
        names = self._unlike_the_table(only)
        self._change(
            lambda setup: replace(
                setup, texts={n: t for n, t in setup.texts.items() if n not in names}
            )
        )

    def _save_settings(self, only: str) -> None:
        texts = {name: self.form.setup.texts[name] for name in self._unlike_the_table(only)}
        self.context.change(lambda campaign, _: changes.with_settings(campaign, texts))
        if not isinstance(self.state, Applied):
            self._table_settings(only)
        self.context.toast = "Saved for the table."

    def _copy_result(self, _: str) -> None:
        answer, game_id = self.state.answer, self.context.game_id
        title = f"{GAMES[game_id].name}: {answer.scene.title}"
        copy(self.context, exports.result_text(title, answer.parts, load_game(game_id)))

    def _share(self, _: str) -> None:
        from app.dialogs.share_event import share_event

        link = write_link(self.route, self._values())
        self.context.dialog = share_event(self.context, self.state.answer, link, self.title)

    def view(self) -> Node:
        state, look, context = self.state, self.look, self.context
        campaign, embedded = state.answer.campaign, context.embedded
        self._people = views.people_shown(state, look)
        report = history.find(campaign.done[-1:], context.reporting)
        ailing = party.ailing_view(
            campaign, views.ailing(state.answer), offer_turn=not isinstance(state, Applied)
        )
        full_app = embedded and tag(
            "a",
            "Open in Hard Landing",
            href=context.browser.address + state.answer.link,
            target="_blank",
            rel="noopener",
        )
        return tag(
            "div.event",
            tag(
                "div.event-title",
                tag("h1", f"{GAMES[campaign.game].name}: {self.event.title}"),
                full_app,
                id="event-title",
            ),
            tag("div.stack", log.report_view(report.entry) if report else None, id="report"),
            tag(
                "div.stack",
                event_notices.notices(
                    state, self._opened, self._link.repeated, look, embedded=embedded
                ),
                id="notices",
            ),
            views.setup_view(state, look),
            views.answer_view(state, look, self._people, embedded=embedded),
            tag("div.stack", ailing, id="ailing"),
            id="event",
        )

    def bar(self) -> Bar:
        bar = views.bar(self.state, self._people, embedded=self.context.embedded)
        report = history.find(self.form.campaign.done[-1:], self.context.reporting)
        return log.report_news(report.entry, bar) if report else bar
