"""The base class of screens that list members, with all that can be done from a member's row."""

from collections.abc import Callable
from typing import Any

from app.calculator.member import Member
from app.campaigns import care, changes, history, members
from app.campaigns.model import Campaign, IdAndTime, LoggedChange
from app.forms.fields import Field, Texts, with_texts
from app.forms.kinds import AMOUNT
from app.screens.roster.forms import CARE, PARTY, TURN, Roster, care_die
from app.ui.context import Context
from app.ui.controller import Screen
from app.ui.drafts import Typed
from app.views.form import BoundField, Form
from rules.text import Refusal


class RosterScreen(Screen):
    """A screen that lists members, whose rows open to hurt, heal, treat or remove them."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.opened: str | None = None
        """The member id of the open row, or '' for none. It is None until the user chooses."""
        self._is_treating = False
        self._campaign = context.campaign
        self._draft_name = f"care.{self._campaign.id}"
        self._typed = (context.drafts.get(self._draft_name, Typed) or Typed({})).texts

    @property
    def open_row_id(self) -> str:
        """Return the id of the member whose row is open, `PARTY` for Heal all, or "" for none."""
        return self.opened or ""

    @property
    def report(self) -> LoggedChange | None:
        """Return the logged change that was just made here, as long as it is still the latest."""
        return history.find(self.context.campaign.done[-1:], self.context.reporting)

    @property
    def roster(self) -> Roster:
        """Gather what the views need to draw the members' rows."""
        campaign, report = self.context.campaign, self.report
        of_a_turn = report.entry.parts if report and report.turns > 0 else ()
        parts = {part.member: part for part in of_a_turn}
        return Roster(
            self,
            campaign,
            self.view_state,
            self.open_row_id,
            self._typed,
            self.unsaved,
            parts,
            self._is_treating,
        )

    def _member_id_for(self, name: str) -> str:
        """Return the id of the member to whom the field with this name belongs.

        A turn die has the id in its name. Any other field is the open row's.
        """
        return name.removeprefix(TURN) if name.startswith(TURN) else self.open_row_id

    def _readable_member(self, member_id: str) -> Member | None:
        """Return the member with this id, or None if they are gone or their sheet is invalid."""
        return members.find_readable(self.context.campaign, member_id)

    def is_care(self, name: str) -> bool:
        """Return whether this names a field for a member's care: an amount, hit points or a die."""
        return name == AMOUNT.name or name.startswith((CARE, TURN))

    def find(self, name: str) -> BoundField | None:
        """Return the named care field of the open row, or anyone's turn die, or else None."""
        roster, member_id = self.roster, self._member_id_for(name)
        if name == AMOUNT.name:
            return roster.amount(member_id).bind(AMOUNT)
        if not (member := self._readable_member(member_id)):
            return None
        if name.startswith(TURN):
            die = roster.turn_die(member)
            return roster.read(member_id, die).bind(die) if die else None
        sheet = members.sheet_of(roster.campaign, member)
        forms = [
            (roster.current(member), (*sheet.current, *sheet.switches)),
            (roster.asked(member), sheet.hurt_fields),
        ]
        forms += [(roster.read(member_id, die, CARE), (die,)) for die in roster.care_dice(member)]
        found = (form.bind(f) for form, fields in forms for f in fields if CARE + f.name == name)
        return next(found, None)

    def holds_back(self, name: str) -> bool:
        """Return whether this field is a running value, like hit points, saved when typing ends."""
        member = self._readable_member(self.open_row_id)
        current = members.sheet_of(self.context.campaign, member).current if member else ()
        return any(CARE + field.name == name for field in current)

    def edit(self, name: str, text: str) -> None:
        """Save a running value or a switch to the member, or else just remember the typed text."""
        if RosterScreen.holds_back(self, name):
            self._set_current(name, text)
        elif field := self._switch_named(name):
            self.set_switch(self.open_row_id, field, text)
        else:
            self._remember_typed({f"{self._member_id_for(name)} {name}": text})

    def _switch_named(self, name: str) -> Field[Any] | None:
        """Return the open member's on/off field, such as Rage, that has this name, or None."""
        member = self._readable_member(self.open_row_id)
        switches = members.sheet_of(self.context.campaign, member).switches if member else ()
        return next((field for field in switches if CARE + field.name == name), None)

    def set_switch(self, member_id: str, field: Field[Any], text: str) -> None:
        """Turn a member's on/off field, such as Rage, on or off, and log the change."""
        self.context.make_change(lambda c, stamp: care.set_switch(c, stamp, member_id, field, text))

    def _remember_typed(self, texts: Texts) -> None:
        """Merge these texts into what is typed in the rows, and store that as a draft.

        A blank text clears its box.
        """
        self._typed = with_texts(self._typed, texts)
        self.context.drafts.put(self._draft_name, Typed(self._typed) if self._typed else None)

    def _set_current(self, name: str, text: str) -> None:
        """Set a running value of the open member, such as hit points, and log the change.

        Nothing changes if the value is the same, or if the box is blank and has no default.
        """
        campaign = self.context.campaign
        member = members.find(campaign, self.open_row_id)
        field = members.sheet_of(campaign, member).fields[name.removeprefix(CARE)]
        if not self.roster.current(member).state(field).refused:
            # Drop it now: if the rules refuse the change, it must not be tried again later.
            self.unsaved.pop(name, None)
        text = text.strip() or ("" if field.default is None else str(field.default))
        if text not in ("", str(members.condition_of(campaign, member).results[field.name])):
            self.make_change(lambda c, stamp: care.set_current(c, stamp, member.id, field, text))

    def campaign_changed(self) -> None:
        """Drop typed turn dice that are out of date, and close a row that is no longer needed.

        A die is dropped once its turn has passed, or its member needs none. A row closes when its
        member is removed, or when it was opened with Treat and the ailment is over.
        """
        before, campaign = self._campaign, self.context.campaign
        self._campaign = campaign
        typed_for = filter(
            None, (self._readable_member(key.partition(" ")[0]) for key in self._typed)
        )
        due = {member.id for member in typed_for if self.roster.turn_die(member)}
        stale = {
            key: ""
            for key in self._typed
            if TURN in key and (campaign.turn > before.turn or key.partition(" ")[0] not in due)
        }
        if stale:
            self._remember_typed(stale)
        patient = self._readable_member(self.open_row_id) if self._is_treating else None
        is_gone = self.opened in before.by_id and self.opened not in campaign.by_id
        if is_gone or (patient and not members.condition_of(campaign, patient).ailment):
            self.opened, self._is_treating = "", False

    def open_row(self, member_id: str) -> None:
        """Open this member's row, or close the open row if the id is "".

        Anything half typed in the previous row is discarded.
        """
        self.unsaved = {n: text for n, text in self.unsaved.items() if not self.is_care(n)}
        self.opened, self._is_treating = member_id, False

    def treat(self, member_id: str) -> None:
        """Open this member's row with their treatments first."""
        self.open_row(member_id)
        self._is_treating = True

    @property
    def has_panel(self) -> bool:
        return self.open_row_id not in ("", PARTY)

    def close_panel(self, _: str) -> None:
        self.open_row("")

    def make_change(self, change: Callable[[Campaign, IdAndTime], Campaign]) -> None:
        """Make and log a change to the campaign, and report it in the bottom bar, not a toast."""
        if entry := self.context.make_change(change, say=lambda _: ""):
            self.context.reporting = entry.id

    def _value_or_refuse(self, form: Form, field: Field[Any], whose: str = "") -> Any:
        """Return a field's value, or None if it is blank.

        If its text is invalid, move the caret there and raise Refusal, naming `whose` field it is.
        """
        state = form.state(field)
        if state.refused:
            self.context.browser.reveal(f"field-{form.ids(field).id}")
            raise Refusal(f"{whose}: {state.note}" if whose else state.note)
        return state.value

    def _roll_amount(self, member_id: str) -> care.Amount:
        """Return the amount typed for this member, rolling any dice. Raise Refusal if blank."""
        form = self.roster.amount(member_id)
        if (dice := self._value_or_refuse(form, AMOUNT)) is None:
            self.context.browser.reveal(f"field-{form.ids(AMOUNT).id}")
            raise Refusal("Type how much first: a number, or dice.")
        return care.rolled_amount(dice, self.context.start_roll())

    def _change_by_amount(
        self, member_id: str, change: Callable[[Campaign, IdAndTime, care.Amount], Campaign]
    ) -> None:
        """Make `change` with the amount typed for this member, and then clear their boxes.

        A die that is typed for their turn is kept.
        """
        amount = self._roll_amount(member_id)
        self.make_change(lambda campaign, stamp: change(campaign, stamp, amount))
        spent = (key for key in self._typed if key.startswith(f"{member_id} ") and TURN not in key)
        self._remember_typed(dict.fromkeys(spent, ""))

    def _hurt_field_texts(self, member_id: str) -> Texts:
        """Return what is typed in this member's extra fields for Hurt and Heal, like a location."""
        return self.roster.asked_texts(members.find(self.context.campaign, member_id))

    def hurt(self, member_id: str) -> None:
        """Hurt this member by the amount that is typed in their row."""
        asked = self._hurt_field_texts(member_id)
        self._change_by_amount(
            member_id, lambda c, stamp, n: care.hurt(c, stamp, member_id, asked, n)
        )

    def heal(self, member_id: str) -> None:
        """Heal this member by the typed amount, or the whole party if the id is `PARTY`."""
        if member_id == PARTY:
            self._change_by_amount(PARTY, care.heal_party)
            return
        asked = self._hurt_field_texts(member_id)
        self._change_by_amount(
            member_id, lambda c, stamp, n: care.heal(c, stamp, member_id, asked, n)
        )

    def _typed_or_rolled(self, member: Member, field: Field[int | None], prefix: str = "") -> int:
        """Return the roll that was typed in this die's box, or roll it if the box is blank.

        `field` must have dice to roll for this member. It refuses a typed roll that is invalid.
        """
        form = self.roster.read(member.id, field, prefix)
        dice = form.state(field).dice
        assert dice
        typed = self._value_or_refuse(form, field, member.name)
        return typed or dice.total(dice.throw(self.context.start_roll()))

    def give_care(self, action_name: str) -> None:
        """Give the named treatment to the member whose row is open, with any die that it needs."""
        campaign = self.context.campaign
        member = members.find(campaign, self.open_row_id)
        action, turn = (
            care.find_action(campaign, member, action_name),
            members.turn_action_of(campaign, member),
        )
        roll = 0
        if turn and turn.name == action_name and (die := self.roster.turn_die(member)):
            roll = self._typed_or_rolled(member, die)
        elif action.takes:
            roll = self._typed_or_rolled(member, care_die(action.takes), CARE)
        self.make_change(
            lambda each, stamp: care.give_care(each, stamp, member.id, action_name, roll)
        )
        if action.takes:
            self._remember_typed(
                {f"{member.id} {name}": "" for name in (f"{CARE}die", TURN + member.id)}
            )

    def next_turn(self, _: str) -> None:
        """Advance the campaign by one turn, rolling any die that is due and was not typed."""

        def take(campaign: Campaign, stamp: IdAndTime) -> Campaign:
            dice = (
                (member, self.roster.turn_die(member)) for member, _ in care.due_next_turn(campaign)
            )
            rolls = {member.id: self._typed_or_rolled(member, die) for member, die in dice if die}
            return care.next_turn(campaign, stamp, rolls)

        self.make_change(take)

    def duplicate(self, member_id: str) -> None:
        """Add a copy of this member to the campaign."""
        ids = [self.context.new_id()]
        self.context.make_change(
            lambda c, stamp: changes.add(c, stamp, members.find(c, member_id), ids)
        )

    def remove_member(self, member_id: str) -> None:
        self.context.make_change(lambda campaign, stamp: changes.remove(campaign, stamp, member_id))
