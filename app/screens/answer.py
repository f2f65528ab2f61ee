"""What an event's screen and its card share: one phase, its answer, and the taps on both."""

from collections.abc import Callable

from app.dialogs.ruling import RulingDialog
from app.dialogs.text import copy
from app.events import editing, sending
from app.events.phases import Phase
from app.formats.links import Link
from app.forms.fields import Texts
from app.games import GAMES, load_game
from app.games.declare import Event
from app.panels.context import DISPLAY
from app.panels.panel import Screen
from app.views import exports


def split(link: Link) -> tuple[Link, Texts]:
    """The event's own link, and the parameters that are about the page."""
    own = {name: text for name, text in link.values.items() if name not in DISPLAY}
    display = {name: text for name, text in link.values.items() if name in DISPLAY}
    return link._replace(values=own), display


class AnswerScreen(Screen):
    event: Event
    phase: Phase

    def show(self, phase: Phase, typing: Texts | None = None) -> None:
        """The one place where the phase is evaluated. `typing` has any half-typed setting."""
        shown = phase.shown(self.event, self.context.campaign, typing or {})
        self.phase, self.answer, self.next_blow = shown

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
        self.change(editing.typed, texts)
        self.unfold_refusals()

    def lead_to(self, name: str) -> None:
        if found := self.find(name):
            self.unfold(name)
            self.context.browser.reveal(f"field-{found.ids.id}")

    def roll(self, _: str) -> None:
        self.change(editing.rolled, self.next_blow, self.context.random)

    def roll_again(self, _: str) -> None:
        self.change(editing.rolled_again, self.context.random)

    def ruling(self, name: str) -> None:
        self.context.dialog = RulingDialog(self.context, name, self)

    def copy_result(self, _: str) -> None:
        game_id = self.context.game_id
        title = f"{GAMES[game_id].name}: {self.answer.title}"
        copy(self.context, exports.result_text(title, self.answer.parts, load_game(game_id)))

    def sent_link(self) -> str:
        self.phase = self.phase.with_id(self.answer, self.context.new_id)
        return sending.link_for(self.answer, self.phase.entry_id)

    def send(self, news: str = "") -> None:
        from app.dialogs.send import SendDialog

        advice = news + sending.ADVICE
        self.context.dialog = SendDialog(self.context, "Send to the GM", self.sent_link(), advice)
