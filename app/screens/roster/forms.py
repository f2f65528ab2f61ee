"""What can be typed in a member's row: an amount, their hit points, and the dice of their care."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from app.calculator import sheets
from app.calculator.member import Member
from app.campaigns import care, members
from app.campaigns.model import Campaign, EntryPart
from app.formats.html import Html
from app.forms.fields import Field, Fields, Texts, Values
from app.forms.kinds import AMOUNT, roll
from app.forms.reading import FieldState, RollEntry, read_fields
from app.views.form import Form, ViewState
from app.views.widgets import button
from rules.dice import Dice
from rules.units import Units

if TYPE_CHECKING:
    from app.screens.roster.screen import RosterScreen

CARE = "care."
"""The prefix of the names of an open row's fields, since an event may use the same names."""
TURN = "turn."
"""The prefix, before a member's id, of the name of the die that they roll on their turn."""
PARTY = "party"
"""Used in place of a member's id when the whole party is healed."""


@cache
def turn_die(member_id: str, dice: Dice) -> Field[int | None]:
    """Return the field for the die that a member rolls on their turn, such as a death save."""
    return roll(TURN + member_id, "turn", lambda _: dice)


@cache
def care_die(dice: Dice) -> Field[int | None]:
    """Return the field for the die that a treatment needs."""
    return roll("die", "", lambda _: dice)


class Roster(NamedTuple):
    """What is needed to draw members' rows: the campaign, the open row, and what is typed."""

    screen: "RosterScreen"
    campaign: Campaign
    view_state: ViewState
    open_row: str
    """The id of the member whose row is open, `PARTY` for Heal all, or "" for none."""
    typed: Texts
    """What is typed in the rows. Each key is a member's id, a space, and the field's name."""
    unsaved: Texts
    """Text that is held back until its typing ends, by field name."""
    report: Mapping[str, EntryPart]
    """What the turn that was just taken did to each member, by their id."""
    is_treating: bool
    """Whether the open row was opened with its Treat button."""

    def text(self, member_id: str, name: str) -> str:
        """Return what is typed in this member's field, or "" if nothing is."""
        return self.typed.get(f"{member_id} {name}", "")

    def _form(self, states: Mapping[str, FieldState], values: Values, prefix: str = "") -> Form:
        """Build a form for a member's row, with `prefix` before the name of each field."""
        named = {prefix + name: state for name, state in states.items()}
        return Form(self.view_state, values, named, prefix, "care")

    def read(self, member_id: str, field: Field[Any], prefix: str = "") -> Form:
        """Parse one field of a member's row, such as the amount or a die, into its own form."""
        text = self.text(member_id, prefix + field.name)
        dice = {field.name: RollEntry(text)}
        values, states = read_fields((field,), {field.name: text}, Values(Units(), {}), dice)
        return self._form(states, values, prefix)

    def amount(self, member_id: str) -> Form:
        """Return the form for the box that says how much to hurt or heal this member."""
        return self.read(member_id, AMOUNT)

    def asked_texts(self, member: Member) -> Texts:
        """Return what is typed in Hurt's and Heal's extra fields, such as a hit location."""
        asks = members.sheet_of(self.campaign, member).hurt_fields
        return {field.name: self.text(member.id, CARE + field.name) for field in asks}

    def asked(self, member: Member) -> Form:
        """Return the form for Hurt's and Heal's extra fields, such as a hit location."""
        values, states = care.read_hurt_fields(self.campaign, member, self.asked_texts(member))
        return self._form(states, values, CARE)

    def current(self, member: Member) -> Form:
        """Return the form for a member's running values, such as their hit points.

        Each box has the value that they have now, or the text that is being typed in it.
        """
        sheet = members.sheet_of(self.campaign, member)
        now = members.condition_of(self.campaign, member).results
        texts = {f.name: self.unsaved.get(CARE + f.name, str(now[f.name])) for f in sheet.current}
        values, states = sheets.read_sheet(sheet, {**member.sheet, **texts}, self.campaign.metric)
        return self._form(states, values, CARE)

    def turn_die(self, member: Member) -> Field[int | None] | None:
        """Return the field for the die that this member must roll this turn, if there is one.

        It is None once they have had this turn, since Next turn would pass over it.
        """
        turn = None if member.acted else members.turn_action_of(self.campaign, member)
        return turn_die(member.id, turn.takes) if turn and turn.takes else None

    def care_dice(self, member: Member) -> Fields:
        """Return the field for the die that this member's treatments need: one field, or none.

        The die of a turn that is due is left out, because it already has a box in their row.
        """
        turn = members.turn_action_of(self.campaign, member) if self.turn_die(member) else None
        actions = care.actions_for(self.campaign, member)
        actions = [each for each in actions if not (turn and each.name == turn.name)]
        return tuple(care_die(action.takes) for action in actions if action.takes)[:1]


def next_turn_button(roster: Roster, style: str = "") -> Html:
    return button("Next turn", roster.screen.next_turn, style=f"turn {style}".strip())
