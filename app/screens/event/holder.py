"""The state of an event's screen: how it opens, how typing changes it, and how it is kept."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from app.campaigns import changes
from app.campaigns.model import Campaign, Entry, Member
from app.events import casting, editing, hazards, opening, states
from app.events.address import member_ids
from app.events.answer import Answer
from app.events.drafts import Draft, Drafts
from app.events.setup import Setup
from app.events.states import Applied, State
from app.formats.links import APPLIED, Link, too_long, write_link
from app.forms.fields import Texts
from app.forms.kinds import TITLE
from app.forms.reading import BLANK
from app.games import GAMES
from app.games.declare import Event
from app.screens.event import person_view as person
from app.screens.event.setup_view import OPTIONS
from app.session.context import Context
from app.session.panel import Screen
from app.views import fields
from app.views.fields import BoundField

DISPLAY_OPTIONS = {"embed": ("yes", "no"), "theme": ("light", "dark", "auto")}
ROWS_IN_VIEW = 4


class Holder(Screen):
    def __init__(self, context: Context, event: Event, link: Link, address: str) -> None:
        super().__init__(context)
        self.event, self.route = event, f"/{context.game_id}/{event.id}"
        self.title = f"{event.title} · {GAMES[context.game_id].name}"
        self._display = {
            name: text.strip().lower()
            for name, text in link.values.items()
            if text.strip().lower() in DISPLAY_OPTIONS.get(name, ())
        }
        values = {name: text for name, text in link.values.items() if name not in self._display}
        campaign = context.campaign
        opened = opening.open_event(event, values, address, self._drafts(campaign), campaign)
        self.opened = opened._replace(
            repeated=link.repeated, same_roll=states.same_roll_in_log(opened.state)
        )
        """What there is to say about the link, until the first edit."""
        self.state: State = opened.state
        self.put_back: Setup | None = None
        """The setup before the last change, if that dropped something typed."""
        self.follows: Entry | None = None
        """The entry on whose screen this event was begun."""
        self._edited, self._names_members = False, bool(member_ids(values))
        self._say_left_out(opened.left_out)
        self._unfold_refused()

    @property
    def form(self) -> Answer:
        return states.form_of(self.state)

    @property
    def values(self) -> dict[str, str]:
        applied = {APPLIED: self.state.entry.id} if isinstance(self.state, Applied) else {}
        return self.state.answer.parameters | applied

    def _drafts(self, campaign: Campaign) -> Drafts:
        return Drafts(self.context.memory.tab, self.context.memory.device, campaign, self.event)

    def link(self) -> str | None:
        if self.opened.has_remarks:
            return None  # The link stays in the address, so that a reload makes them again.
        values = self.values
        link = write_link(self.route, values | self._display)
        # An address past the limit would not open again. The draft or the log has the rest.
        short = {name: text for name, text in values.items() if name == APPLIED} | self._display
        return write_link(self.route, short) if too_long(link) else link

    def keep(self, address: str) -> None:
        draft = Draft(
            self.form.setup, states.entry_id(self.state), "" if self.opened.has_remarks else address
        )
        drafts = self._drafts(self.form.campaign)
        # A look at an old entry, as by going Back, leaves alone what has been typed since.
        only_looking = isinstance(self.state, Applied) and not self._edited
        if not (only_looking and drafts.holds_typing()):
            drafts.keep(draft, edited=self._edited)

    def joined(self, newcomers: Sequence[tuple[Texts, Member]]) -> None:
        self._drafts(self.form.campaign).make_members(newcomers)

    def campaign_changed(self) -> None:
        self.state = states.refreshed(self.state, self.context.campaign)
        self.opened = self.opened._replace(same_roll=states.same_roll_in_log(self.state))

    def change(self, change: Callable[[Setup], Setup], sparing: str = "") -> None:
        """Edit the setup. On an applied screen that begins the next event, without the dead."""
        campaign, setup = self.context.campaign, change(self.form.setup)
        if isinstance(self.state, Applied):
            self.follows = self.state.entry if self.state.logged else None
            setup, left_out = casting.drop_dead_and_removed(self.event, setup, campaign, sparing)
            self._say_left_out(left_out)
        self.become(states.editing(self.event, setup, campaign))
        self._unfold_refused()

    def recast(self, change: Callable[[Setup], Setup]) -> None:
        """Change who is in it. If that drops anything typed, say so and offer it back."""
        before = self.form
        self.change(change)
        dropped = casting.typing_dropped(before.setup, self.form.setup)
        if names := [each.label for each in before.people if each.person.key in dropped]:
            self.put_back, self.context.toast = before.setup, f"Took out {changes.few(names)}."

    def become(self, state: State) -> None:
        self.state, self.opened, self._edited = state, opening.Opened(state), True
        self.context.reporting, self.put_back = "", None

    def _say_left_out(self, names: Sequence[str]) -> None:
        if names:
            self.context.toast = f"Left out, as dead or removed: {changes.few(names)}."

    def find(self, name: str) -> BoundField | None:
        if not (found := editing.find_field(self.form, name)):
            return None
        field, whose = found
        ids = fields.ids(field, whose.prefix, whose.person.key) if whose else fields.ids(field)
        return BoundField(field, self.form.states.get(name, BLANK), ids)

    def edit(self, name: str, text: str) -> None:
        form, found = self.form, editing.find_field(self.form, name)
        whose = found[1] if found else None
        # A hazard that has been applied is over: another height or weapon is not that hazard.
        moves_on = isinstance(self.state, Applied) and not whose
        if moves_on and name == self.event.shown[0].name:
            self.leave_hazard_for(text)
            return

        def typed(setup: Setup) -> Setup:
            return editing.typed(form, setup.untitled() if moves_on else setup, name, text)

        put_back = self.put_back
        self.change(typed, whose.person.key if whose else "")
        if name == self.event.shown[0].name:
            self.put_back = put_back  # The 5 of a 45 must not take away what its 4 offered.

    def leave_hazard_for(self, text: str) -> None:
        """Set the event's first field, such as its height, outside any hazard."""
        form, first = self.form, self.event.shown[0]
        self.change(
            lambda setup: replace(setup, texts=hazards.without_hazard(form)).put(first, text)
        )
        self.offer_options_back(form.setup, f"Left {form.shared.values[TITLE]}, and its options.")

    def offer_options_back(self, before: Setup, toast: str) -> None:
        options = before.untitled().put(self.event.shown[0], "").texts
        if options.items() - self.form.setup.texts.items():
            self.put_back, self.context.toast = before, f"{toast} {self.context.toast}".strip()

    def catch_up(self, typed: Texts) -> None:
        self._make_room_for_a_sheet(typed)
        first = self.event.shown[0].name
        if first in typed and typed[first] != self.form.setup.texts.get(first):
            self.leave_hazard_for(typed[first])  # The form before Python showed no hazard.
        super().catch_up(typed)

    def _make_room_for_a_sheet(self, typed: Texts) -> None:
        """That form had one person's sheet open, so numbers typed there are not a member's."""
        found = filter(None, (editing.find_field(self.form, name) for name in typed))
        owners = (who for field, who in found if who and field.name in who.role.sheet.fields)
        whose = next(owners, None)
        if not whose or not whose.member:
            return
        if self._names_members:
            stand_in = replace(whose.person, sheet=whose.member.sheet)
            self.change(lambda setup: setup.upsert(stand_in))
        else:
            # Members whom the link does not name were not on that form at all.
            self.change(lambda setup: replace(setup, people=casting.blank(self.event).people))

    def reveal_rows(self) -> None:
        for each in self.form.people[:ROWS_IN_VIEW][-1:]:
            self.context.browser.reveal(f"head-{person.row_fold(each)}")

    def unfold(self, name: str) -> None:
        """Open whatever hides this field."""
        if not (found := editing.find_field(self.form, name)):
            return
        field, whose = found
        if not whose:
            if any(field in section.fields for section in self.event.folded):
                self.folds[OPTIONS] = True
        elif field not in whose.role.dice:
            self.folds[person.row_fold(whose)] = True
            if field not in person.in_view(whose):
                self.folds[person.more_fold(whose)] = True

    def _unfold_refused(self) -> None:
        for prompt in self.form.refusals:
            self.unfold(prompt.name)
