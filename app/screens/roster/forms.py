"""What can be typed in a member's row: an amount, their hit points, and the dice of their care."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from app.calculator import sheets
from app.calculator.member import Member
from app.campaigns import care, members
from app.campaigns.model import Campaign, EntryPart
from app.forms.fields import Field, Fields, Texts, Values
from app.forms.kinds import AMOUNT, roll
from app.forms.reading import FieldState, RollEntry, read_fields
from app.views.form import Form, ViewState
from rules.dice import Dice
from rules.units import Units

if TYPE_CHECKING:
    from app.screens.roster.screen import RosterScreen

CARE = "care."
"""Starts the names of an open row's fields, which an event may have too."""
TURN = "turn."
PARTY = "party"
"""Stands for a member's id where the whole party is healed."""


@cache
def turn_die(member_id: str, dice: Dice) -> Field[int | None]:
    return roll(TURN + member_id, "turn", lambda _: dice)


@cache
def care_die(dice: Dice) -> Field[int | None]:
    return roll("die", "", lambda _: dice)


class Roster(NamedTuple):
    """The campaign's members, and how they are being looked at."""

    screen: "RosterScreen"
    campaign: Campaign
    view_state: ViewState
    open_row: str
    typed: Texts
    """By a member's id, a space, and the field's name in the form."""
    unsaved: Texts
    report: Mapping[str, EntryPart]
    """By member, what the turn that was just taken did."""
    is_treating: bool
    """Whether it was Treat that opened the open row."""

    def text(self, member_id: str, name: str) -> str:
        return self.typed.get(f"{member_id} {name}", "")

    def _form(self, states: Mapping[str, FieldState], values: Values, prefix: str = "") -> Form:
        named = {prefix + name: state for name, state in states.items()}
        return Form(self.view_state, values, named, prefix, "care")

    def read(self, member_id: str, field: Field[Any], prefix: str = "") -> Form:
        """A field that stands alone: the amount, or a die."""
        text = self.text(member_id, prefix + field.name)
        dice = {field.name: RollEntry(text)}
        values, states = read_fields((field,), {field.name: text}, Values(Units(), {}), dice)
        return self._form(states, values, prefix)

    def amount(self, member_id: str) -> Form:
        return self.read(member_id, AMOUNT)

    def asked_texts(self, member: Member) -> Texts:
        asks = members.sheet_of(self.campaign, member).hurt_fields
        return {field.name: self.text(member.id, CARE + field.name) for field in asks}

    def asked(self, member: Member) -> Form:
        values, states = care.read_asked(self.campaign, member, self.asked_texts(member))
        return self._form(states, values, CARE)

    def current(self, member: Member) -> Form:
        """Such as their hit points: as they are, or as they are being typed."""
        sheet = members.sheet_of(self.campaign, member)
        now = members.condition_of(self.campaign, member).results
        texts = {f.name: self.unsaved.get(CARE + f.name, str(now[f.name])) for f in sheet.current}
        values, states = sheets.read_sheet(sheet, {**member.sheet, **texts}, self.campaign.metric)
        return self._form(states, values, CARE)

    def turn_die(self, member: Member) -> Field[int | None] | None:
        """None once they have had this turn, since Next turn would pass over it."""
        turn = None if member.acted else members.turn_of(self.campaign, member)
        return turn_die(member.id, turn.takes) if turn and turn.takes else None

    def care_dice(self, member: Member) -> Fields:
        """Return the die for their care, if any. A turn that is due has its box in their row."""
        turn = members.turn_of(self.campaign, member) if self.turn_die(member) else None
        actions = care.actions_for(self.campaign, member)
        actions = [each for each in actions if not (turn and each.name == turn.name)]
        return tuple(care_die(action.takes) for action in actions if action.takes)[:1]
