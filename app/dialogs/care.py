"""Treating one member: what the game offers, and then the GM's own hand."""

from itertools import groupby

from app.campaigns import changes, members, turn_dice
from app.campaigns.model import Campaign, Member, Stamp
from app.formats.html import Node, tag
from app.forms.fields import Field, Values
from app.forms.kinds import MAX_TALLY, integer, roll
from app.forms.reading import Reading, RollEntry, read_fields
from app.games.declare import CareAction
from app.session.context import Context
from app.session.panel import Dialog
from app.views import dice, fields
from app.views.actions import Do, Handlers
from app.views.fields import BoundField, Form
from app.views.parts import button
from rules.dice import Dice
from rules.text import Refusal
from rules.units import Units

AMOUNT = integer("amount", "Heal by", None, 1, MAX_TALLY)


class CareDialog(Dialog):
    def __init__(self, context: Context, member_id: str) -> None:
        super().__init__(context)
        self._id, self._typed = member_id, dict[str, str]()
        self.title = self._member.name
        self._die: Field[int | None] = roll("die", "your own", lambda _: self._dice())
        self._for_turn = turn_dice.name_for(member_id)
        self._typed[self._die.name] = context.turn_dice.texts.get(self._for_turn, "")

    @property
    def _member(self) -> Member:
        return members.find(self.context.campaign, self._id)

    def _care(self) -> list[CareAction]:
        return changes.care_for(self.context.campaign, self._member)

    def _dice(self) -> Dice | None:
        return next((offer.takes for offer in self._care() if isinstance(offer.takes, Dice)), None)

    def _read(self) -> Reading:
        die = {self._die.name: RollEntry(self._typed.get(self._die.name, ""))}
        return read_fields((AMOUNT, self._die), self._typed, Values(Units(), {}), die)

    def _form(self) -> Form:
        return Form(self.view_state, *self._read(), owner="care")

    def find(self, name: str) -> BoundField | None:
        return self._form().found(AMOUNT if name == AMOUNT.name else self._die)

    def edit(self, name: str, text: str) -> None:
        self._typed[name] = text
        turn = changes.turn_of(self.context.campaign, self._member)
        if name == self._die.name and turn and turn.takes:
            self.context.turn_dice.put(self._for_turn, text)

    def campaign_changed(self) -> None:
        campaign = self.context.campaign
        member = campaign.by_id.get(self._id)
        if not member or members.fault_of(campaign, member) or not self._care():
            self.context.dialog = None

    def actions(self) -> Handlers:
        return {Do.GIVE_CARE: self._take}

    def _number_for(self, offer: CareAction) -> int:
        if not offer.takes:
            return 0
        field: Field[int | None] = self._die if isinstance(offer.takes, Dice) else AMOUNT
        reading = self._read()
        typed = reading.values[field]
        if typed is not None:
            return typed
        if isinstance(offer.takes, Dice) and field.name not in reading.refused:
            return offer.takes.total(offer.takes.throw(self.context.random))
        self.context.browser.reveal(f"input-{self._form().ids(field).id}")
        raise Refusal(self._form().state(field).note or f"Type how much {self.title} heals.")

    def _take(self, key: str) -> None:
        def take(campaign: Campaign, stamp: Stamp) -> Campaign:
            offer = next((each for each in self._care() if each.key == key), None)
            if not offer:
                raise Refusal("That no longer applies.")
            return changes.give_care(campaign, stamp, self._member, offer, self._number_for(offer))

        is_rolled = any(o.key == key and isinstance(o.takes, Dice) for o in self._care())
        was_ailing = members.condition_of(self.context.campaign, self._member).ailment
        campaign = self.context.change(take)
        self._typed.pop(self._die.name, None)
        self.context.turn_dice.put(self._for_turn, "")
        if not was_ailing or not members.condition_of(campaign, self._member).ailment:
            self.context.dialog = None
        # While the dialog is open, it says itself how they now stand.
        [part] = campaign.done[-1].entry.parts
        said = part.headline if self.context.dialog and not is_rolled else part.sentence
        self.context.toast = f"{said}."

    def view(self) -> Node:
        form, offers = self._form(), self._care()
        verdict = members.condition_of(self.context.campaign, self._member).verdict
        by_rule = [
            tag(
                "div.section",
                tag("p.section-title", about),
                tag("div.offers", [self._offer(form, offer) for offer in each]),
            )
            for about, each in groupby(
                (offer for offer in offers if not offer.by_hand), lambda offer: offer.about
            )
        ]
        by_hand = [offer for offer in offers if offer.by_hand]
        by_amount = [self._offer(form, offer) for offer in by_hand if offer.takes]
        return [
            tag("p", verdict.without_a_name),
            tag("div.stack", by_rule, id="by-rule"),
            bool(by_hand)
            and tag(
                "div.section",
                tag("p.section-title", "The GM's hand: no rule of the game"),
                tag(
                    "div.offers", [self._offer(form, offer) for offer in by_hand if not offer.takes]
                ),
                bool(by_amount)
                and [fields.fields_view(form, [AMOUNT]), tag("div.offers", by_amount)],
                id="by-hand",
            ),
        ]

    def _offer(self, form: Form, offer: CareAction) -> Node:
        label = [offer.label, " ", offer.help and tag("small", offer.help)]
        own_die = isinstance(offer.takes, Dice) and [
            dice.boxes(form, None, (self._die,), ""),
            dice.notes(form, None, (self._die,)),
        ]
        return [button(label, Do.GIVE_CARE, offer.key), own_die]
