"""An event's screen: each input or tap gives a new phase, which gives one answer to draw."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from app.calculator.link_values import ID
from app.calculator.setup import MAX_PEOPLE
from app.campaigns.model import Campaign, Hazard, IdAndTime
from app.events import applying, editing, following, hazards, participants, phases, sending
from app.events.campaign_answer import read_in_campaign
from app.events.phases import Applied, Phase, Received
from app.formats.html import Node
from app.formats.links import BACK, FOCUS, Link, editor_link
from app.forms.fields import Texts
from app.forms.kinds import NAME
from app.games import GAMES, load_game
from app.games.declare import Event
from app.screens.answer import AnswerScreen, split_display_values
from app.screens.event import bar_view, event_view, links
from app.screens.event.folds import (
    CHANGING,
    EVERYONE,
    MORE_HAZARDS,
    MORE_LINKS,
    RECIPIENT,
)
from app.screens.event.memory import EventMemory, memo_of
from app.screens.event.page import (
    EventPage,
    default_row,
    members_beside_stage,
    opened_keys,
    people_shown,
    what_to_open,
)
from app.screens.roster.screen import RosterScreen
from app.ui.context import Context
from app.views import results
from app.views.form import BoundField, Form
from app.views.panel import EVENT_PANELS, about_panel
from app.views.shell import Bar
from rules.text import Refusal

if TYPE_CHECKING:
    from app.calculator.ladder import Ladder

_FORM_FOLDED = {CHANGING: False, MORE_HAZARDS: False}


class EventScreen(RosterScreen, AnswerScreen):
    """The screen on which one kind of event, such as a fall, is set up, rolled and applied."""

    def __init__(self, context: Context, event: Event, link: Link) -> None:
        super().__init__(context)
        self.event = event
        self.route = f"/{context.game_id}/{event.id}"
        self.title = f"{event.title} · {GAMES[context.game_id].name}"
        link, self._display = split_display_values(link)
        self._memory = EventMemory(context, event)
        self._is_edited = False
        self.show(self._memory.starting_phase(link))
        self.unfold_refusals()
        has_notice = self.phase.remarks or self.phase.is_players_result or self.answer.setup.unsaved
        if link.values and self.answer.people and not (self._is_solo or has_notice):
            context.browser.reveal(f"head-{self.answer.people[0].person.id}")

    def show(self, phase: Phase, typing: Texts | None = None) -> None:
        """Evaluate `phase` and put it on screen, using any setting that is half typed here.

        The `typing` argument is ignored.
        """
        typing = {name: text for name, text in self.unsaved.items() if not self.is_care(name)}
        super().show(phase, typing)
        typed_in = (each for each in self.next_blow.people if not each.is_saved)
        if self.open_panel not in (*EVENT_PANELS, "") and not (
            self._is_solo and self.open_panel in map(about_panel, typed_in)
        ):
            self.close_fold_panel()  # It was about someone who is no longer on the stage.
        self._campaign_shown = self.context.campaign

    def change(self, transition: Callable[..., Phase], *values: object) -> None:
        """Show the phase that `transition` makes, and note that the user has edited the event."""
        super().change(transition, *values)
        self._is_edited = True
        self.context.reporting = ""

    def campaign_changed(self) -> None:
        """Work the event out again if the campaign is no longer the one that it was shown with."""
        super().campaign_changed()
        if self._campaign_shown is not self.context.campaign:
            self.show(
                following.after_campaign_change(self.phase, self.answer, self.context.campaign)
            )

    @property
    def _is_solo(self) -> bool:
        """Return whether to show one person on a stage, in place of the list of members.

        That suits a visitor with no campaign, a party of one, a player on their own device, and one
        player's result.
        """
        answer, people = self.answer, people_shown(self.answer)
        if len(people) > 1:
            return False
        is_own = any(each.person.id == self.context.own_character for each in people)
        if self.phase.is_players_result or (is_own and not self.folds.get(EVERYONE)):
            return True
        saved = answer.campaign.members
        return len(saved) < 2 and len(members_beside_stage(answer, self.next_blow)) == len(saved)

    @property
    def open_row_id(self) -> str:
        """Return the id of the open row: the user's choice, or else one with numbers to type."""
        if self.open_panel:
            return ""
        opened = default_row(self.answer) if self.opened is None else self.opened
        # On a stage, someone who is typed in has boxes in place of a panel.
        is_typed_in = opened and opened not in self.answer.campaign.by_id
        return "" if is_typed_in and self._is_solo else opened

    @property
    def has_panel(self) -> bool:
        return bool(self.open_panel) or super().has_panel

    def close_panel(self, _: str) -> None:
        """Close the open panel or, if there is none, the open row."""
        if self.open_panel:
            self.close_fold_panel()
        else:
            self.open_row("")

    def open_row(self, member_id: str) -> None:
        self.close_fold_panel()
        super().open_row(member_id)

    @property
    def ladder(self) -> "Ladder":
        """Return the ladder for those who are ticked, or with nobody ticked, for the party."""
        from app.calculator.ladder import ladder_for

        answer, campaign = self.next_blow, self.context.campaign
        if not people_shown(answer):
            party = participants.eligible_members(self.event, campaign, "party")
            everyone = (party or participants.eligible_members(self.event, campaign))[:MAX_PEOPLE]
            setup = participants.add_members(self.event, answer.setup, campaign, everyone)
            answer = read_in_campaign(self.event, setup, campaign)
        return ladder_for(answer)

    @property
    def page(self) -> EventPage:
        """Gather what the views need to draw this screen."""
        return EventPage(self, self.phase, self.answer, self.next_blow, self.roster, self._is_solo)

    def view(self) -> Node:
        """Draw the event's form, the stage, the people in it, its buttons and any open panel."""
        return event_view.event_view(self.page, self.title)

    def bar(self) -> Bar:
        return bar_view.bar(self.page, self.report)

    def results(self) -> Texts:
        opened, limits = (
            opened_keys(self.answer, self.open_row_id),
            self.limit_results(people_shown(self.answer)),
        )
        return {**results.answer_results(self.answer, opened), **limits}

    # The address, and what is remembered.

    def link(self) -> str | None:
        return links.for_the_address(self.phase, self.answer, self._display)

    def memo(self) -> str:
        return memo_of(self.phase)

    def keep(self) -> None:
        """Remember the event's phase and who is in it, for when the user comes back."""
        # A player's result, or a look at an old entry, leaves alone what the GM had set up.
        if self.phase.is_players_result:
            return
        if self._is_edited or not isinstance(self.phase, Applied):
            self._memory.keep(self.event, self.phase)
        if self._is_edited:
            self._memory.keep_people(self.answer.setup)

    # Typing.

    def _is_setting(self, name: str) -> bool:
        """Return whether the field with this name is one of the table's settings, like a ruling."""
        return name in load_game(self.context.game_id).settings

    def holds_back(self, name: str) -> bool:
        return self._is_setting(name) or super().holds_back(name)

    def find(self, name: str) -> BoundField | None:
        """Return the named field with its state and ids, or None if there is none.

        It may be the event's, a person's, a care field, or the menu of who gets a sent result.
        """
        if self.is_care(name):
            return super().find(name)
        if name.startswith(RECIPIENT) and isinstance(self.phase, Received):
            from app.screens.event.sent_view import recipient_field

            return recipient_field(self.page, name.removeprefix(RECIPIENT))
        field, whose = editing.find_field(self.answer, name) or (None, None)
        form = self.page.form_of(whose) if whose else Form(self.view_state, *self.next_blow.shared)
        return form.bind(field)

    def type(self, name: str, text: str) -> None:
        """Handle input in a field, and refresh the answer if a setting's text is held back."""
        super().type(name, text)
        if name in self.unsaved and self._is_setting(name):
            self.show(self.phase)

    def edit(self, name: str, text: str) -> None:
        """Put a field's new text where it belongs, which is usually the event's setup.

        The exceptions are a care field, the menu of who gets a sent result, and a saved member's
        switch such as Rage, which is logged as a change.
        """
        if self.is_care(name):
            super().edit(name, text)
        elif name.startswith(RECIPIENT):
            self.change(sending.give_to, name.removeprefix(RECIPIENT), text)
        elif not self._set_members_switch(name, text):
            self.edit_all({name: text})

    def _set_members_switch(self, name: str, text: str) -> bool:
        """Set a saved member's on/off field, such as Rage, as a logged change, and return True.

        For any other field, do nothing and return False.
        """
        field, whose = editing.find_field(self.answer, name) or (None, None)
        if not (field and whose and self.page.is_a_member(whose)):
            return False
        if field not in whose.role.sheet.switches:
            return False
        setup = self.phase.setup.following_the_sheet(whose.person.key, field.name)
        self.show(replace(self.phase, setup=setup))
        self.set_switch(whose.person.id, field, text)
        return True

    def edit_all(self, texts: Texts) -> None:
        """Put these texts in the event's fields, or save them to the campaign if all are settings.

        Settings stay with the event if its link or hazard brought settings of its own.
        """
        has_own = self.phase.own_settings(self.context.campaign)
        is_the_tables = all(map(self._is_setting, texts)) and not has_own
        if is_the_tables:
            self.save_settings(texts)
        self.unsaved = {name: text for name, text in self.unsaved.items() if name not in texts}
        if is_the_tables:
            self.show(
                following.after_campaign_change(self.phase, self.answer, self.context.campaign)
            )
            return
        # What is being typed in must not fold away when it becomes complete.
        self.opened = self.open_row_id or self.opened
        if any(name in self.event.fields and not self.event.fields[name].roll for name in texts):
            self.folds[CHANGING] = self.folds.get(CHANGING, False) or self.page.is_unfinished
        super().edit_all(texts)

    def catch_up(self, typed: Texts) -> None:
        """Replay what was typed before Python loaded, putting any stats on a blank sheet.

        The form shown until then had one blank sheet, so those stats belong to no member.
        """
        if any(name in self.event.role.sheet.fields for name in typed):
            self.change(editing.on_a_blank_sheet)
            self.opened = self.answer.people[0].person.id
        super().catch_up(typed)

    def unfold(self, name: str) -> None:
        """Open the row, panel or folds that hide the named field."""
        row, folds = what_to_open(self.page, name)
        if row:
            self.close_fold_panel()
            self.opened = row
        self.open_folds(*folds)

    # Taps.

    def pick(self, member_id: str) -> None:
        """Put this member in the event, or take them out if they are in it."""
        self.change(editing.toggle_member, member_id)

    def pick_side(self, side: str) -> None:
        """Put all of "party" or "foes" in the event, or take them out if all are in."""
        self.change(editing.toggle_side, side)

    def drop_person(self, member_id: str) -> None:
        """Remove this person from the event."""
        self.change(editing.remove_person, member_id)

    def seat(self, rider_and_carrier: str) -> None:
        """Make one person ride another, given their keys as "rider:carrier".

        A blank carrier means that they ride nobody.
        """
        self.change(editing.change_seat, *rider_and_carrier.split(":"))

    def clear(self, _: str) -> None:
        """Reset the event to a blank form with nobody in it."""
        self.change(editing.clear)
        self.close_fold_panel()

    def put_back(self, _: str) -> None:
        """Restore the setup as it was before the last Clear or Remove."""
        self.change(editing.put_back)

    def leave_hazard(self, _: str) -> None:
        """Stop using the current hazard, and clear its fields."""
        self.change(editing.leave_hazard)

    def link_numbers(self, _: str) -> None:
        """Switch to the stats that the link gave, in place of the saved members'."""
        self.change(editing.with_link_numbers)

    def party_numbers(self, _: str) -> None:
        """Switch to the saved members' stats, in place of those that the link gave."""
        self.change(editing.with_party_numbers)

    def table_settings(self, _: str) -> None:
        """Drop the settings that a link or a hazard brought, and use the campaign's."""
        self.change(editing.with_table_settings)

    def pick_copy(self, value: str) -> None:
        """Record whose numbers to use where a player's result differs from the GM's copy.

        If that was the only question, the result is applied at once.
        """
        from app.screens.event.sent_view import applies_on_a_pick
        from app.views.copies import read_pick

        self.change(sending.with_pick, *read_pick(value))
        if applies_on_a_pick(self.page) and not self.phase.why_not_applicable(self.answer):
            self.apply("")

    def take_result(self, _: str) -> None:
        """Treat a result that was applied elsewhere as one sent here, so it can be applied."""
        self.change(sending.receive_applied)

    def roll(self, value: str) -> None:
        super().roll(value)
        self._close_an_unsaved_row()

    def roll_again(self, value: str) -> None:
        super().roll_again(value)
        self._close_an_unsaved_row()

    def add_person(self, side: str) -> None:
        """Add a blank person on this side to the event, and open their row."""
        self._add_unsaved(side, carried=False)

    def add_rider(self, _: str) -> None:
        """Add a blank rider or passenger to the event, and open their row."""
        self._add_unsaved("", carried=True)

    def share(self, _: str) -> None:
        """Open the dialog that shares this event, with "Send to the GM" if that belongs there."""
        from app.dialogs.share_event import share_event

        link = links.to_share(self.phase, self.answer)
        dialog = self.context.dialog = share_event(self.context, self.answer, link)
        dialog.actions["Copy the result"] = self.copy_result
        if bar_view.can_send(self.page) and bar_view.sends_from_share(self.page):
            dialog.actions["Send to the GM"] = self.send_result

    def fold(self, request: str) -> None:
        """Open or close a fold, given `open NAME` or `close NAME`.

        Opening `MORE_LINKS` also scrolls to it, and opening `EVERYONE` closes any panel.
        """
        super().fold(request)
        if request == f"open {MORE_LINKS}":
            self.context.browser.reveal(MORE_LINKS)
        elif request == f"open {EVERYONE}":
            self.close_fold_panel()

    def _close_an_unsaved_row(self) -> None:
        """Go back to the default open row, if the open one is not a saved member's."""
        if self.opened and self.opened not in self.answer.campaign.by_id:
            self.opened = None

    def _add_unsaved(self, side: str, *, carried: bool) -> None:
        """Add a blank person to the event and open their row. `carried` makes them a rider."""
        self.close_fold_panel()
        self.change(partial(editing.add_someone, side=side, carried=carried))
        self.opened = self.phase.setup.people[-1].id

    def use_hazard(self, hazard_id: str) -> None:
        """Fill the event's fields from this hazard, and fold the form away."""
        hazard = hazards.find(self.context.campaign, hazard_id)
        self.change(editing.use_hazard, hazard)
        self.folds |= _FORM_FOLDED

    def save_hazard(self, _: str) -> None:
        """Open the dialog that saves the event's present fields as a hazard.

        It refuses, saying what to fill in, while the fields do not yet make a scene.
        """
        from app.dialogs.hazard import HazardDialog

        def saved(hazard: Hazard) -> None:
            self.campaign_changed()
            self.change(editing.after_saving_hazard, hazard)
            self.folds |= _FORM_FOLDED

        if not self.answer.scene.title:
            raise Refusal(self.answer.prompts[0].text)
        hazard = hazards.to_save(self.answer, self.phase.hazard)
        self.context.dialog = HazardDialog(self.context, hazard, saved)

    def adopt_settings(self, _: str) -> None:
        """Save the settings that this event's link brought as the campaign's own."""
        self.save_settings(self.phase.own_settings(self.context.campaign))

    def apply(self, _: str) -> None:
        """Apply the result on screen to the campaign's members, and log it.

        Raise Refusal if another tab has changed the campaign since the result was shown.
        """
        context, shown, seen = self.context, self.answer, self._campaign_shown
        phase = self.phase

        def applied(campaign: Campaign, stamp: IdAndTime) -> Campaign:
            if campaign != seen:
                raise Refusal("Another tab has just changed this campaign. Look again, then Apply.")
            return phases.apply(phase, shown, campaign, stamp, context.new_id)

        campaign = context.change(applied)
        self.close_fold_panel()
        newcomers = applying.newcomers(shown, campaign)
        phase_now = replace(phase, entry_id=campaign.done[-1].entry.id)
        self.change(lambda *_: phase_now.after_log_change(self.event, campaign))
        self._close_an_unsaved_row()
        self._memory.replace_newcomers(newcomers)
        context.toast = bar_view.toast_after_applying(
            phase, shown, [member for _, member in newcomers]
        )

    def lead_to(self, name: str) -> None:
        """Bring the named field into view, going to the editor if it is on a member's sheet."""
        field, whose = editing.find_field(self.answer, name) or (None, None)
        if field and whose and whose.is_saved and field.name in whose.role.sheet.fields:
            values = {ID: whose.member.id, BACK: self.event.id, FOCUS: field.name}
            self.context.browser.go(editor_link(self.context.game_id, whose.member.type, values))
        else:
            super().lead_to(name)

    def send_result(self, _: str) -> None:
        """Open the dialog that sends the result to the GM. Raise Refusal if a name is missing.

        If the user's own character is in the result, it is first applied here too.
        """
        if unnamed := sending.unnamed_sender(self.answer):
            self.lead_to(unnamed.prefix + NAME.name)
            raise Refusal("Type your name first, so that the GM knows who rolled.")
        own = self._own_character_name()
        if own and not self.phase.why_not_applicable(self.answer):
            self.sent_link()  # One that is too long is refused before anything is applied.
            self.apply("")
        self.send(f"{own} has taken it here too. " if own and self.answer.entry else "")

    def _own_character_name(self) -> str:
        """Return the name of the user's own character if they are in the event, or else ""."""
        own = self.context.played_in(self.answer.campaign)
        return next((each.label for each in self.answer.people if each.person.id == own), "")
