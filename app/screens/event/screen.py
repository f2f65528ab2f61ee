"""An event's screen: rolling, applying and sharing, and how it is drawn."""

from collections.abc import Callable, Sequence

from app.campaigns import changes, history
from app.campaigns.model import Campaign, Entry, Stamp
from app.dialogs.text import TextDialog, copy
from app.events import applying, casting, editing, states
from app.events.address import ID
from app.events.evaluate import evaluate
from app.events.setup import Setup
from app.events.states import Applied
from app.formats.html import Node, tag
from app.formats.links import BACK, FOCUS, Link, editor_link, read_query, write_link
from app.games import GAMES, load_game
from app.games.declare import Event
from app.screens.event import answer_view as answer
from app.screens.event import news_view as news
from app.screens.event import notices_view as event_notices
from app.screens.event import person_view as person
from app.screens.event import setup_view as setup
from app.screens.event.holder import Holder
from app.screens.event.keeping import KeepingActions
from app.screens.event.people import PeopleActions
from app.session.context import Context
from app.views import ailing, exports, log
from app.views.actions import Do, Handlers
from app.views.parts import button
from app.views.shell import Bar
from rules.text import Refusal


def _what_else_changed(before: Campaign, after: Campaign, joined: Sequence[str]) -> str:
    said = [f"{changes.few(joined)} joined {after.name}."] if joined else []
    if after.settings != before.settings:
        said.append("Its options are now the table's.")
    return " ".join(["Applied.", *said]) if said else ""


class EventScreen(Holder):
    def __init__(self, context: Context, event: Event, link: Link, address: str) -> None:
        super().__init__(context, event, link, address)
        self._people: list[person.PersonRow] = []
        """As last drawn. The bar says the worst of what their rows say."""
        self._is_card = context.embedded and bool(self.form.scene.title)

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            **PeopleActions(self).actions(),
            **KeepingActions(self).actions(),
            Do.SET: self._set_common_value,
            Do.ROLL: lambda _: self._roll(lambda setup: setup),
            Do.ROLL_AGAIN: lambda _: self._roll(editing.without_rolled),
            Do.APPLY: self._apply,
            Do.CLEAR: self._clear,
            Do.PUT_BACK: self._put_back,
            Do.LEAD_TO: self._lead_to,
            Do.COPY_RESULT: self._copy_result,
            Do.SHARE: self._share,
            Do.OPEN_TAB: self._open_tab,
        }

    def _set_common_value(self, query: str) -> None:
        """Picking another height or weapon from its chips leaves the hazard that was picked."""
        first = self.event.shown[0].name
        text = read_query(query).get(first)
        if text is None:
            self._set(query)
        elif isinstance(self.state, Applied) or text != self.form.setup.texts.get(first):
            self.leave_hazard_for(text)

    def _put_back(self, _: str) -> None:
        if self.put_back:
            living, _left = casting.drop_dead_and_removed(
                self.event, self.put_back, self.form.campaign
            )
            self.change(lambda _: living)

    def _clear(self, _: str) -> None:
        before = self.form.setup
        self.change(lambda _: casting.blank(self.event))
        self.follows = None
        if before != self.form.setup:
            self.put_back, self.context.toast = before, "Cleared."

    def _fold(self, wish: str) -> None:
        super()._fold(wish)
        if wish == f"open {answer.MATHS}":
            self.context.browser.reveal(answer.MATHS)

    def _roll(self, prepare: Callable[[Setup], Setup]) -> None:
        self.change(prepare)
        self.change(lambda _: editing.roll(self.form, self.context.random))
        self.folds[setup.PICKING] = not any(each.id for each in self.form.setup.people)
        self.folds |= {
            person.row_fold(each): False for each in self.form.people if each.is_complete
        }
        self.reveal_rows()

    def _apply(self, _: str) -> None:
        shown, context = self.state.answer, self.context
        if isinstance(self.state, Applied):
            raise Refusal("That is applied already.")

        def apply(campaign: Campaign, stamp: Stamp) -> Campaign:
            campaign = applying.founded_on(shown.setup, campaign, context.store.save_file)
            now = evaluate(self.event, shown.setup, campaign)
            if now.link != shown.link:
                raise Refusal("Another tab has changed this. Look again, then Apply.")
            return applying.apply(now, stamp, context.new_id)

        before, campaign = context.campaign, context.change(apply)
        step = campaign.done[-1]
        self.become(states.applied(self.event, step.entry, campaign, logged=True))
        # An entry's people get new keys, so they are paired with those shown by their place.
        pairs = list(zip(shown.people, self.form.people, strict=True))
        self.folds = {
            person.row_fold(now): self.folds.get(person.row_fold(was), False) for was, now in pairs
        }
        new = [
            (was.person.sheet, now.member)
            for was, now in pairs
            if was.person.sheet is not None and now.member
        ]
        self.joined(new)
        self.reveal_rows()  # The Treat strip may have pushed them down.
        context.toast = _what_else_changed(before, campaign, [member.name for _, member in new])

    def _lead_to(self, name: str) -> None:
        browser, found, shown = (
            self.context.browser,
            editing.find_field(self.form, name),
            self.find(name),
        )
        if not found or not shown:
            browser.reveal(person.row_fold(self.form.at(name)))
            return
        field, whose = found
        if whose and whose.member and field.name in whose.role.sheet.fields:
            values = {ID: whose.member.id, BACK: self.event.id, FOCUS: field.name}
            browser.go(editor_link(self.context.game_id, whose.member.type, values))
            return
        self.unfold(name)
        browser.reveal(f"field-{shown.ids.id}")

    def _copy_result(self, _: str) -> None:
        shown, game_id = self.state.answer, self.context.game_id
        title = f"{GAMES[game_id].name}: {shown.title}"
        copy(self.context, exports.result_text(title, shown.parts, load_game(game_id)))

    def _share(self, _: str) -> None:
        from app.dialogs.share_event import share_event

        self.context.dialog = share_event(
            self.context, self.state.answer, write_link(self.route, self.values)
        )

    def _open_tab(self, address: str) -> None:
        if not self.context.browser.open_tab(address):
            advice = "This page cannot open a tab. Copy the link, and open it yourself."
            self.context.dialog = TextDialog(self.context, "Open in Hard Landing", address, advice)

    def _report(self) -> Entry | None:
        step = history.find(self.form.campaign.done[-1:], self.context.reporting)
        return step.entry if step else None

    def view(self) -> Node:
        state, view_state, context, report = (
            self.state,
            self.view_state,
            self.context,
            self._report(),
        )
        embedded = context.embedded
        self._people = answer.people_shown(state, view_state, embedded=embedded)
        address = context.browser.address + state.answer.link if embedded else ""
        return tag(
            "div.event",
            setup.heading(state.answer, self.title, address),
            tag(
                "div.stack",
                log.report_view(report) if report else None,
                ailing.treatment_strip(state.answer.campaign),
                id="report",
            ),
            tag(
                "div.stack",
                event_notices.notices(state, self.opened, view_state, embedded=embedded),
                id="notices",
            ),
            setup.card_view(state, view_state)
            if self._is_card
            else setup.setup_view(state, view_state, embedded=embedded),
            answer.answer_view(state, view_state, self._people, self.follows, embedded=embedded),
            tag(
                "div.stack",
                ailing.ailing_view(
                    state.answer.campaign, view_state, offer_turn=not isinstance(state, Applied)
                ),
                id="ailing",
            ),
            id="event",
        )

    def bar(self) -> Bar:
        bar = news.bar(self.state, self._people, self._report(), embedded=self.context.embedded)
        if self.put_back:
            return bar._replace(buttons=[button("Put back", Do.PUT_BACK), bar.buttons])
        return bar
