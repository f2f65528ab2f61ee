"""An event's screen: each input or tap gives a new model, which gives one answer to draw."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.campaigns.model import Campaign, Hazard, Stamp
from app.dialogs.ruling import RulingDialog
from app.dialogs.text import copy
from app.events import applying, editing, hazards, receiving
from app.events import model as models
from app.events.address import ID
from app.events.answer import Answer
from app.events.model import Model
from app.formats import schema
from app.formats.html import Node
from app.formats.links import APPLIED, BACK, FOCUS, Link, editor_link, too_long, write_link
from app.forms.fields import Texts
from app.forms.kinds import NAME
from app.games import GAMES, load_game
from app.games.declare import Event
from app.screens.event import bar_view, event_view
from app.screens.event.actions import CHANGING, MATHS, MORE_HAZARDS, OPTIONS, RECIPIENT, EventAction
from app.screens.event.frame import Frame, default_row, frame_of, guest_row, more_fold, row_of
from app.screens.event.memory import EventMemory
from app.screens.event.notices_view import recipient_field
from app.screens.roster.screen import RosterScreen
from app.session.context import THEME, Context
from app.views import exports
from app.views.actions import Do, Handlers
from app.views.fields import BoundField
from app.views.shell import Bar
from rules.text import Refusal

_DISPLAY = (THEME, "embed")
"""Parameters about the page, not the event."""


class EventScreen(RosterScreen):
    def __init__(self, context: Context, event: Event, link: Link) -> None:
        super().__init__(context)
        self.event = event
        self.route = f"/{context.game_id}/{event.id}"
        self.title = f"{event.title} · {GAMES[context.game_id].name}"
        self._display = {name: text for name, text in link.values.items() if name in _DISPLAY}
        own = {name: text for name, text in link.values.items() if name not in _DISPLAY}
        self._memory = EventMemory(context, event)
        self._is_edited = False
        self._show(self._memory.opened(link._replace(values=own)))
        for prompt in self.answer.refusals:
            self._unfold(prompt.name)
        if own and self.answer.people and context.campaign.members:
            context.browser.reveal(f"head-{row_of(self.answer.people[0], context.campaign)}")

    def _show(self, model: Model) -> None:
        """The one place where the model changes, and the one place where it is evaluated."""
        self._typing_shown = {n: t for n, t in self.unsaved.items() if not self.is_care(n)}
        self.answer = models.answer_of(self.event, model, self.context.campaign, self._typing_shown)
        # Reading ties each die to the dice that it is a roll of.
        self.model = model if model.stage == "applied" else replace(model, setup=self.answer.setup)

    def _edit(self, transition: Callable[[Model, Answer], Model]) -> None:
        self._show(transition(self.model, self.answer))
        self._is_edited = True
        self.context.reporting = ""

    def campaign_changed(self) -> None:
        super().campaign_changed()
        if self.answer.campaign is not self.context.campaign:
            self._show(models.follow(self.model, self.answer, self.context.campaign))

    @property
    def open_row(self) -> str:
        return default_row(self.model, self.answer) if self.opened is None else self.opened

    @property
    def frame(self) -> Frame:
        return frame_of(self.model, self.answer, self.roster)

    def view(self) -> Node:
        return event_view.event_view(self.frame, self.title)

    def bar(self) -> Bar:
        return bar_view.bar(self.model, self.answer, self.report)

    # The address, and what is remembered.

    def _parameters(self) -> dict[str, str]:
        applied = {APPLIED: self.model.entry_id} if self.model.stage == "applied" else {}
        return self.answer.parameters | applied

    def link(self) -> str | None:
        model = self.model
        if (
            model.remarks
            or model.stage == "received"
            or any(receiving.differences(model, self.answer))
        ):
            return None  # The link says more than the screen could write back.
        values = self._parameters() | self._display
        link = write_link(self.route, values)
        # An address past the limit would not open again. The memo has the rest.
        short = {name: text for name, text in values.items() if name in (APPLIED, *_DISPLAY)}
        return write_link(self.route, short) if too_long(link) else link

    def memo(self) -> str:
        return schema.write(self.model)

    def keep(self) -> None:
        # A look at an old entry leaves alone what has been typed since.
        if self._is_edited or self.model.stage != "applied":
            self._memory.keep(self.model)
        if self._is_edited:
            self._memory.keep_people(self.answer.setup)

    # Typing.

    def _is_setting(self, name: str) -> bool:
        return name in load_game(self.context.game_id).settings

    def holds_back(self, name: str) -> bool:
        return self._is_setting(name) or super().holds_back(name)

    def find(self, name: str) -> BoundField | None:
        if self.is_care(name):
            return super().find(name)
        if name.startswith(RECIPIENT):
            return recipient_field(self.frame, name.removeprefix(RECIPIENT))
        field, whose = editing.find_field(self.answer, name) or (None, None)
        frame = self.frame
        return (frame.form_of(whose) if whose else frame.shared).found(field)

    def type(self, name: str, text: str) -> None:
        super().type(name, text)
        if name in self.unsaved and self._is_setting(name):
            self._show(self.model)

    def edit(self, name: str, text: str) -> None:
        if self.is_care(name):
            super().edit(name, text)
        elif name.startswith(RECIPIENT):
            self._edit(partial(receiving.given_to, key=name.removeprefix(RECIPIENT), choice=text))
        else:
            self.edit_all({name: text})

    def edit_all(self, texts: Texts) -> None:
        """A setting is the table's, unless this event has brought its own."""
        context, typing = self.context, self.unsaved
        self.unsaved = {name: text for name, text in typing.items() if name not in texts}
        if all(map(self._is_setting, texts)) and not models.own_settings(
            self.model, context.campaign
        ):
            try:
                self.save_settings(texts)
            except Refusal:
                self.unsaved = typing
                raise
            if self.answer.campaign is context.campaign:
                self._show(self.model)  # Nothing was saved, but what was being typed is gone.
            return
        # What is being typed in must not fold away when it becomes complete.
        self.opened = self.open_row if self.answer.campaign.members else self.opened
        if any(name in self.event.fields and not self.event.fields[name].roll for name in texts):
            self.folds[CHANGING] = self.folds.get(CHANGING, False) or self.frame.is_unfinished
        self._edit(partial(editing.typed, texts=texts))
        for prompt in self.answer.refusals:
            self._unfold(prompt.name)

    def catch_up(self, typed: Texts) -> None:
        """The form before Python had one blank sheet, so numbers typed there are no member's."""
        if any(name in self.event.role.sheet.fields for name in typed):
            self._edit(editing.on_a_blank_sheet)
        super().catch_up(typed)

    def _unfold(self, name: str) -> None:
        """Open whatever hides this field."""
        field, whose = editing.find_field(self.answer, name) or (None, None)
        if field and not whose and not field.roll:
            self.folds |= {CHANGING: True, MORE_HAZARDS: bool(self.event.weapon_damage)}
            if any(field in section.fields for section in self.event.folded):
                self.folds[OPTIONS] = True
        elif field and whose and field not in whose.role.dice:
            self.opened = row_of(whose, self.context.campaign)
            if field.name not in {each.name for each in self.frame.in_view(whose)}:
                self.folds[more_fold(whose)] = True

    # Taps.

    def actions(self) -> Handlers:
        edit, random = self._edit, self.context.random
        return {
            **super().actions(),
            Do.ROLL: lambda _: self._roll(partial(editing.rolled, random=random)),
            Do.ROLL_AGAIN: lambda _: self._roll(partial(editing.rolled_again, random=random)),
            Do.LEAD_TO: self._lead_to,
            Do.COPY_RESULT: self._copy_result,
            Do.SEND_RESULT: self._send,
            Do.RULING: self._explain_ruling,
            EventAction.APPLY: self._apply,
            EventAction.PICK: lambda id_: edit(partial(editing.ticked, member_id=id_)),
            EventAction.PICK_SIDE: lambda side: edit(partial(editing.side_ticked, side=side)),
            EventAction.PICK_GUEST: lambda key: edit(partial(editing.guest_ticked, key=key)),
            EventAction.ADD_PERSON: lambda _: self._add(carried=False),
            EventAction.ADD_RIDER: lambda _: self._add(carried=True),
            EventAction.DROP_PERSON: lambda key: edit(partial(editing.guest_removed, key=key)),
            EventAction.SEAT: lambda keys: edit(
                lambda m, a: editing.seated(m, a, *keys.split(":"))
            ),
            EventAction.CLEAR: lambda _: edit(editing.cleared),
            EventAction.PUT_BACK: lambda _: edit(editing.put_back),
            EventAction.USE_HAZARD: self._use_hazard,
            EventAction.LEAVE_HAZARD: lambda _: edit(editing.hazard_left),
            EventAction.SAVE_HAZARD: self._save_hazard,
            EventAction.LINK_NUMBERS: lambda _: edit(editing.with_link_numbers),
            EventAction.PARTY_NUMBERS: lambda _: edit(editing.with_party_numbers),
            EventAction.TAKE_RESULT: lambda _: edit(receiving.taken_here),
            EventAction.TABLE_SETTINGS: lambda _: edit(editing.with_table_settings),
            EventAction.SAVE_SETTINGS: self._adopt_settings,
            EventAction.SHARE: self._share,
        }

    def _fold(self, wish: str) -> None:
        super()._fold(wish)
        if wish == f"open {MATHS}":
            self.context.browser.reveal(MATHS)

    def _roll(self, transition: Callable[[Model, Answer], Model]) -> None:
        self._edit(transition)
        self._close_a_finished_guest()

    def _close_a_finished_guest(self) -> None:
        if (self.opened or "").startswith(guest_row("")):
            self.opened = None

    def _add(self, *, carried: bool) -> None:
        self._edit(partial(editing.guest_added, carried=carried))
        self.opened = guest_row(self.model.setup.people[-1].key)
        self.context.browser.reveal(f"row-{self.opened}")

    def _use_hazard(self, hazard_id: str) -> None:
        hazard = hazards.find(self.context.campaign, hazard_id)
        self._edit(partial(editing.hazard_fired, hazard=hazard))
        self.folds |= {CHANGING: False, MORE_HAZARDS: False}

    def _save_hazard(self, _: str) -> None:
        from app.dialogs.hazard import HazardDialog

        if not self.answer.scene.title:
            raise Refusal(self.answer.prompts[0].text)

        def saved(hazard: Hazard) -> None:
            self.campaign_changed()
            self._edit(partial(editing.hazard_saved, hazard=hazard))
            self.folds |= {CHANGING: False, MORE_HAZARDS: False}

        hazard = hazards.to_save(self.answer, self.model.hazard)
        self.context.dialog = HazardDialog(self.context, hazard, saved)

    def _adopt_settings(self, _: str) -> None:
        self.save_settings(models.own_settings(self.model, self.context.campaign))

    def _explain_ruling(self, name: str) -> None:
        self.context.dialog = RulingDialog(self.context, name, self)

    def _apply(self, _: str) -> None:
        context, model, shown = self.context, self.model, self.answer

        def apply(campaign: Campaign, stamp: Stamp) -> Campaign:
            if campaign != shown.campaign:
                raise Refusal("Another tab has just changed this campaign. Look again, then Apply.")
            return models.apply(model, shown, stamp, context.new_id)

        campaign = context.change(apply)
        newcomers = applying.newcomers(shown, campaign)
        self._edit(lambda *_: models.applied(model, campaign.done[-1].entry))
        self._close_a_finished_guest()
        self._memory.joined(newcomers)
        context.toast = bar_view.after_applying(model, shown, [member for _, member in newcomers])

    def _lead_to(self, name: str) -> None:
        field, whose = editing.find_field(self.answer, name) or (None, None)
        if field and whose and whose.member and field.name in whose.role.sheet.fields:
            values = {ID: whose.member.id, BACK: self.event.id, FOCUS: field.name}
            self.context.browser.go(editor_link(self.context.game_id, whose.member.type, values))
        elif found := self.find(name):
            self._unfold(name)
            self.context.browser.reveal(f"field-{found.ids.id}")

    def _copy_result(self, _: str) -> None:
        game_id = self.context.game_id
        title = f"{GAMES[game_id].name}: {self.answer.title}"
        copy(self.context, exports.result_text(title, self.answer.parts, load_game(game_id)))

    def _share(self, _: str) -> None:
        from app.dialogs.share_event import share_event

        link = write_link(self.route, self._parameters())
        self.context.dialog = share_event(self.context, self.answer, link)

    def _send(self, _: str) -> None:
        from app.dialogs.send import SendDialog

        if unnamed := receiving.unnamed(self.answer):
            self._lead_to(unnamed.prefix + NAME.name)
            raise Refusal("Type your name first, so that the GM knows who rolled.")
        self.model = receiving.with_id(self.model, self.context.new_id)
        link = receiving.link_for(self.answer, self.model.entry_id)
        self.context.dialog = SendDialog(self.context, "Send to the GM", link, receiving.ADVICE)
