"""What an event's screen and its card share: one phase, its answer, and the taps on both."""

from collections.abc import Callable

from app.calculator import rolling
from app.calculator.answer import PersonAnswer
from app.events import editing, sending
from app.events.phases import Editing, Phase
from app.formats.html import Node
from app.formats.links import Link
from app.forms.fields import Section, Texts
from app.games import GAMES, load_game
from app.games.declare import Event
from app.ui.context import DISPLAY
from app.ui.controller import Screen
from app.views.widgets import button, unready_button

SEND = "Send to the GM"
_UNUSUAL = "unusual"


def split_display_values(link: Link) -> tuple[Link, Texts]:
    """The event's own link, and the parameters that are about the page."""
    own = {name: text for name, text in link.values.items() if name not in DISPLAY}
    display = {name: text for name, text in link.values.items() if name in DISPLAY}
    return link._replace(values=own), display


class AnswerScreen(Screen):
    event: Event
    phase: Phase

    def show(self, phase: Phase, typing: Texts | None = None) -> None:
        """The one place where the phase is evaluated. `typing` has any half-typed setting."""
        evaluated = phase.evaluate(self.event, self.context.campaign, typing or {})
        self.phase, self.answer, self.next_blow = evaluated
        unusual = {field.name for section in self.event.unusual for field in section.fields}
        own = self.phase.own_settings(self.context.campaign) if unusual else {}
        if unusual & {*own, *self.answer.shared.refused}:
            self.folds[_UNUSUAL] = True  # They must not go while they are being typed in.

    @property
    def options(self) -> tuple[Section, ...]:
        return (*self.event.folded, *(self.event.unusual if _UNUSUAL in self.folds else ()))

    @property
    def can_roll(self) -> bool:
        keys = self.phase.keys_to_roll(self.answer, self.next_blow)
        return any(rolling.blank_dice(self.next_blow, keys))

    @property
    def without_dice(self) -> list[PersonAnswer]:
        """Those whose own dice Roll must first ask for."""
        keys = (
            self.phase.keys_to_roll(self.answer, self.next_blow) if self.answer.scene.title else ()
        )
        lacking = {each.person.key for each in rolling.people_without_dice(self.next_blow)}
        return [e for e in self.answer.people if e.person.key in keys and e.person.key in lacking]

    def roll_button(self, *, rolls_again: bool) -> Node:
        """One button in one place. Where it cannot roll, it leads to what is lacking."""
        label, action, lacking_field = "Roll", self.roll, ""
        style = "primary steady" if rolls_again else "primary"
        if not self.can_roll:
            if self.without_dice:
                label = "Roll…"
            elif (
                rolls_again
                and isinstance(self.phase, Editing)
                and rolling.keys_rolled_for(self.answer)
            ):
                label, action = "Roll again", self.roll_again
            else:
                needs_input = (
                    self.answer.refusals or self.answer.scene.need or not self.answer.is_complete
                )
                lacking_field = next((each.name for each in self.answer.prompts if needs_input), "")
                return unready_button(label, lacking_field, style, id="roll")
        return button(label, action, style=style, id="roll")

    def change(self, transition: Callable[..., Phase], *values: object) -> None:
        """`transition` is given the phase, the answer that was on screen, and the values."""
        self.show(transition(self.phase, self.answer, *values))

    def unfold(self, name: str) -> None:
        """Open whatever hides this field."""
        raise NotImplementedError

    def unfold_refusals(self) -> None:
        for prompt in self.answer.refusals:
            self.unfold(prompt.name)

    def edit(self, name: str, text: str) -> None:
        self.edit_all({name: text})

    def edit_all(self, texts: Texts) -> None:
        self.change(editing.type_in, texts)
        self.unfold_refusals()

    def lead_to(self, name: str) -> None:
        if found := self.find(name):
            self.unfold(name)
            self.context.browser.reveal(f"field-{found.ids.id}")

    def roll(self, _: str) -> None:
        if not self.can_roll and (people := self.without_dice):
            from app.dialogs.own_dice import OwnDiceDialog

            self.context.dialog = OwnDiceDialog(self.context, people, self._roll_with)
        else:
            self.change(editing.roll, self.next_blow, self.context.start_roll())

    def _roll_with(self, texts: Texts) -> None:
        self.edit_all(texts)
        self.roll("")

    def roll_again(self, _: str) -> None:
        before = rolling.totals(self.answer)
        self.change(editing.roll_again, self.context.start_roll())
        if rolling.totals(self.answer) == before:
            self.context.toast = "Rolled again, and it came out the same."

    def ruling(self, name: str) -> None:
        from app.dialogs.ruling import RulingDialog

        self.context.dialog = RulingDialog(self.context, name, self)

    def copy_result(self, _: str) -> None:
        from app.dialogs.text import copy
        from app.views import exports

        game_id = self.context.game_id
        title = f"{GAMES[game_id].name}: {self.answer.title}"
        copy(self.context, exports.result_text(title, self.answer.parts, load_game(game_id)))

    def sent_link(self) -> str:
        self.phase = self.phase.with_id(self.context.new_id)
        return sending.link_for(self.answer, self.phase.entry_id)

    def send(self, news: str = "") -> None:
        from app.dialogs.send import SendDialog

        advice = news + sending.ADVICE
        self.context.dialog = SendDialog(self.context, SEND, self.sent_link(), advice)
