"""The screen for an event's card."""

from app.calculator.answer import PersonAnswer
from app.campaigns.settings import with_units
from app.events import editing, reader, sending
from app.events.campaign_answer import evaluate_in_campaign
from app.events.phases import Phase
from app.formats.cards import CALCULATOR
from app.formats.html import Node
from app.formats.links import Link, too_long, write_link
from app.forms.fields import Texts
from app.forms.kinds import NAME
from app.forms.reading import BLANK
from app.games.declare import Event
from app.screens.answer import SEND, AnswerScreen, split_display_values
from app.screens.card import card_view
from app.ui.context import Context
from app.views import results
from app.views.form import BoundField, ids
from app.views.panel import about_panel
from app.views.sections import folds_around
from app.views.shell import Bar


class CardScreen(AnswerScreen):
    """One event embedded in a wiki, where a reader types their stats and rolls."""

    def __init__(self, context: Context, event: Event, link: Link) -> None:
        super().__init__(context)
        link, self._display = split_display_values(link)
        self.open_event(event, reader.open_for_reader(event, link, context.campaign))
        self.is_calculator |= CALCULATOR in self._display
        self._as_opened = self.phase
        self.route = self.answer.route
        self.title = card_view.usual_title(self.answer)

    def open_event(self, event: Event, phase: Phase) -> None:
        """Show this event in this phase, resetting the folds and any request for a name."""
        self.event, self.folds = event, {}
        self._key_to_name = ""
        """The key of the person whose name Send is waiting for, or "" for nobody."""
        self.show(phase)
        self.is_calculator = reader.is_a_calculator(self.answer)
        """Whether the event's own fields stay in view above the stage."""
        self.unfold_refusals()

    def find(self, name: str) -> BoundField | None:
        if not (found := editing.find_field(self.answer, name)):
            return None
        field, whose = found
        own = ids(field, whose.prefix, whose.person.key) if whose else ids(field)
        return BoundField(field, self.answer.states.get(name, BLANK), own)

    def unfold(self, name: str) -> None:
        field, whose = editing.find_field(self.answer, name) or (None, None)
        if whose and field:
            in_view = (*whose.role.fields_on_stage(whose.own.values), *whose.role.dice)
            if all(each.name != field.name for each in in_view):
                sections = whose.role.sections(whose.own.values)
                self.open_folds(about_panel(whose), *folds_around(sections, field))
        elif field not in self.event.dice:
            self.open_folds(self.panel_with(field) or card_view.CHANGE)

    @property
    def is_sending(self) -> bool:
        """Return whether the "Send to the GM" dialog is open."""
        return self.context.dialog is not None and self.context.dialog.title == SEND

    def is_asked_their_name(self, each: PersonAnswer) -> bool:
        """Return whether Send is waiting for this person's name."""
        return each.person.key == self._key_to_name and sending.can_send(self.answer)

    def send_result(self, _: str) -> None:
        """Open the dialog that sends the result to the GM, or first ask for a missing name."""
        unnamed = sending.unnamed_sender(self.answer)
        self._key_to_name = unnamed.person.key if unnamed else ""
        if unnamed:
            name = ids(NAME, unnamed.prefix, unnamed.person.key)
            self.context.browser.reveal(f"field-{name.id}")
            return
        self.context.browser.reveal("card-title")
        self.send()

    def open_tab(self, address: str) -> None:
        """Open an address in a new tab, or show it for copying if the wiki blocks new tabs."""
        if not self.context.browser.open_tab(address):
            advice = "This page cannot open a tab. Copy the link, and open it yourself."
            from app.dialogs.text import TextDialog

            self.context.dialog = TextDialog(self.context, "Open in Hard Landing", address, advice)

    @property
    def full_app_link(self) -> str:
        """Return the address that opens this card's event in the full app.

        If the reader has typed nothing, they are left out, so the link opens on their own
        character.
        """
        answer, person = self.answer, reader.readers_answer(self.answer).person
        is_blank = person in answer.setup.blanks and not person.has_typing
        if is_blank and answer.people[-1].person.key == person.key:
            answer = evaluate_in_campaign(
                answer.event, answer.setup.without_person(person.key), answer.campaign
            )
        return self.context.browser.address + with_units(answer.link, answer.campaign)

    def link(self) -> str | None:
        stays = {CALCULATOR: "yes"} if self.is_calculator else {}
        link = write_link(self.route, {**self.answer.parameters, **stays, **self._display})
        return None if self.phase is self._as_opened or too_long(link) else link

    def view(self) -> Node:
        return card_view.card(self)

    def results(self) -> Texts:
        opened = {reader.readers_answer(self.answer).person.key}
        return {
            **results.answer_results(self.answer, opened),
            **self.limit_results(self.answer.people),
        }

    def bar(self) -> Bar:
        return card_view.bar(self)
