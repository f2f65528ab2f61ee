"""The base class of an event's screen and of its card, with the actions that both offer."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from app.calculator import rolling
from app.calculator.answer import PersonAnswer
from app.events import editing, sending
from app.events.phases import Editing, Phase
from app.formats.html import Node
from app.formats.links import Link, read_query
from app.forms.fields import Field, Section, Texts
from app.games import GAMES, load_game
from app.games.declare import Event
from app.ui.context import DISPLAY
from app.ui.controller import Screen
from app.views.form import Form
from app.views.panel import GROUND, LADDER, OPTIONS, is_panel
from app.views.stage import Limits
from app.views.widgets import button, unready_button

if TYPE_CHECKING:
    from app.calculator.ladder import Ladder

SEND = "Send to the GM"
_UNUSUAL = "unusual"


def split_display_values(link: Link) -> tuple[Link, Texts]:
    """Split a link into the event's own link and the parameters that affect only its display."""
    own = {name: text for name, text in link.values.items() if name not in DISPLAY}
    display = {name: text for name, text in link.values.items() if name in DISPLAY}
    return link._replace(values=own), display


class AnswerScreen(Screen):
    """A screen that holds one event's phase, and shows the answer worked out from it."""

    event: Event
    phase: Phase

    def show(self, phase: Phase, typing: Texts | None = None) -> None:
        """Evaluate `phase`, and make it and its answer the ones on screen.

        This is the only place where the phase is evaluated. `typing` has any half-typed setting.
        """
        evaluated = phase.evaluate(self.event, self.context.campaign, typing or {})
        self.phase, self.answer, self.next_blow = evaluated
        unusual = {field.name for section in self.event.unusual for field in section.fields}
        own = self.phase.own_settings(self.context.campaign) if unusual else {}
        if unusual & {*own, *self.answer.shared.refused}:
            self.folds[_UNUSUAL] = True  # It stays set, so they do not vanish during typing.

    @property
    def open_panel(self) -> str:
        """Return the name of the open panel, such as "options", or "" if none is open."""
        return next(
            (name for name, is_open in self.folds.items() if is_open and is_panel(name)), ""
        )

    @property
    def has_panel(self) -> bool:
        return bool(self.open_panel)

    def close_panel(self, _: str) -> None:
        self.close_fold_panel()

    def close_fold_panel(self) -> None:
        """Close a panel such as Options or The maths, but leave a person's row open."""
        self.folds = {name: is_open for name, is_open in self.folds.items() if not is_panel(name)}

    def open_folds(self, *names: str) -> None:
        """Open these folds. If one is a panel, it takes the place of any that is open."""
        if any(map(is_panel, names)):
            self.close_fold_panel()
        self.folds |= dict.fromkeys(names, True)

    def fold(self, request: str) -> None:
        """Open or close a fold or a panel, given `open NAME` or `close NAME`."""
        verb, _, name = request.partition(" ")
        if verb == "open":
            self.open_folds(name)
        else:
            super().fold(request)

    def panel_with(self, field: Field[Any] | None) -> str:
        """Return the name of the panel that holds one of the event's own fields, or "" for none."""
        ground = self.event.ground.sections if self.event.ground else ()
        panels = {GROUND: ground, OPTIONS: self.options}
        return next(
            (name for name, sections in panels.items() if any(field in s.fields for s in sections)),
            "",
        )

    @property
    def ladder(self) -> "Ladder":
        """Return the event's ladder, for the people in it."""
        from app.calculator.ladder import ladder_for

        return ladder_for(self.next_blow)

    @property
    def asks_how_far(self) -> bool:
        """Return whether the event's first field is blank, and is not just being typed anew."""
        name, answer = self.event.shown[0].name, self.answer
        is_blank = not answer.setup.texts.get(name, "").strip() and self._typing[0] != name
        return is_blank and self.event.question is not None and not answer.refusals

    def limits_for(self, each: PersonAnswer | None, form: Form) -> Limits | None:
        """Return how far this person can fall, if the stage is to say so. `form` is the event's."""
        if not (each and self.asks_how_far) or each.role.sheet.missing(each.sheet.values):
            return None
        from app.views.limits import limits_on_stage

        metric = form.is_metric(self.event.shown[0])
        return limits_on_stage(self.ladder, each.person.key, metric=metric)

    def limit_results(self, people: Sequence[PersonAnswer]) -> Texts:
        """Return the first person's limits for scripts, while no height is given or on request."""
        is_wanted = self.asks_how_far or self.open_panel == LADDER
        if not (people and is_wanted) or people[0].role.sheet.missing(people[0].sheet.values):
            return {}
        from app.calculator.ladder import limit_results

        key = people[0].person.key
        return limit_results(self.ladder, key) if key in self.ladder.people else {}

    def leave(self, name: str) -> None:
        """Save a field's held-back text, and end typing if the event's first field is blank."""
        super().leave(name)
        if self._typing == (self.event.shown[0].name, ""):
            self._typing = ("", "")  # The box was emptied for good, so the limits may show.

    def what_if(self, request: str) -> None:
        """Set a field from a chip. `request` is a query, a space, and any field to go to next."""
        query, _, following = request.partition(" ")
        for name, text in read_query(query).items():
            self.edit(name, text)
        if following:
            self.lead_to(following)

    @property
    def options(self) -> tuple[Section, ...]:
        """List the sections of fields under Options, with the unusual ones if they are in use."""
        return (*self.event.folded, *(self.event.unusual if _UNUSUAL in self.folds else ()))

    @property
    def can_roll(self) -> bool:
        """Return whether there are blank dice that the Roll button could fill now."""
        keys = self.phase.keys_to_roll(self.answer, self.next_blow)
        return any(rolling.blank_dice(self.next_blow, keys))

    @property
    def people_without_dice(self) -> list[PersonAnswer]:
        """List the people who must say which dice they roll before Roll can roll for them."""
        keys = (
            self.phase.keys_to_roll(self.answer, self.next_blow) if self.answer.scene.title else ()
        )
        lacking = {each.person.key for each in rolling.people_without_dice(self.next_blow)}
        return [e for e in self.answer.people if e.person.key in keys and e.person.key in lacking]

    def roll_button(self, *, rolls_again: bool) -> Node:
        """Draw the Roll button, which becomes Roll again once rolled if `rolls_again` is set.

        It is always one button in one place. When it cannot roll, a tap leads to what is missing.
        """
        label, action, lacking_field = "Roll", self.roll, ""
        style = "primary steady" if rolls_again else "primary"
        if not self.can_roll:
            if self.people_without_dice:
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
        """Show the phase that `transition(phase, answer, *values)` makes from the one on screen."""
        self.show(transition(self.phase, self.answer, *values))

    def unfold(self, name: str) -> None:
        """Open any fold or row that hides the field with this name."""
        raise NotImplementedError

    def unfold_refusals(self) -> None:
        """Open whatever hides a field whose text is invalid."""
        if self.open_panel and self._typing[0]:
            return  # Another panel must not take the place of the one that is being typed in.
        for prompt in reversed(self.answer.refusals):
            self.unfold(prompt.name)

    def edit(self, name: str, text: str) -> None:
        self.edit_all({name: text})

    def edit_all(self, texts: Texts) -> None:
        """Put these texts in the event's fields, and open whatever hides one that is refused."""
        self.change(editing.type_in, texts)
        self.unfold_refusals()

    def lead_to(self, name: str) -> None:
        """Bring the field with this name into view, opening whatever hides it."""
        if found := self.find(name):
            self.unfold(name)
            self.context.browser.reveal(f"field-{found.ids.id}")

    def roll(self, _: str) -> None:
        """Roll the blank dice, or first ask which dice people roll if that is not yet known."""
        if not self.can_roll and (people := self.people_without_dice):
            from app.dialogs.own_dice import OwnDiceDialog

            self.context.dialog = OwnDiceDialog(self.context, people, self._roll_with)
        else:
            self.close_fold_panel()
            self.change(editing.roll, self.next_blow, self.context.start_roll())

    def _roll_with(self, texts: Texts) -> None:
        """Fill in the fields that say which dice people roll, and then roll."""
        self.edit_all(texts)
        self.roll("")

    def roll_again(self, _: str) -> None:
        """Reroll the dice that the app rolled, and tell the user if the totals are unchanged."""
        before = rolling.totals(self.answer)
        self.close_fold_panel()
        self.change(editing.roll_again, self.context.start_roll())
        if rolling.totals(self.answer) == before:
            self.context.toast = "Rolled again, and it came out the same."

    def ruling(self, name: str) -> None:
        """Open the dialog that explains the ruling with this name."""
        from app.dialogs.ruling import RulingDialog

        self.context.dialog = RulingDialog(self.context, name, self)

    def copy_result(self, _: str) -> None:
        """Copy the result on screen to the clipboard, as text."""
        from app.dialogs.text import copy
        from app.views import exports

        game_id = self.context.game_id
        title = f"{GAMES[game_id].name}: {self.answer.title}"
        copy(self.context, exports.result_text(title, self.answer.parts, load_game(game_id)))

    def sent_link(self) -> str:
        """Return the link that sends this result to the GM, giving the result an id if needed."""
        self.phase = self.phase.with_id(self.context.new_id)
        return sending.link_for(self.answer, self.phase.entry_id)

    def send(self, news: str = "") -> None:
        """Open the dialog that sends this result to the GM. `news` goes before its advice."""
        from app.dialogs.send import SendDialog

        advice = news + sending.ADVICE
        self.context.dialog = SendDialog(self.context, SEND, self.sent_link(), advice)
