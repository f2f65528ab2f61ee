"""Picking, adding, seating and removing the people in an event."""

from app.campaigns import changes, members
from app.events import casting, seating, states
from app.screens.event import person_view as person
from app.screens.event.holder import Holder
from app.screens.event.setup_view import PICKING
from app.views.actions import Do, Handlers


class PeopleActions:
    def __init__(self, screen: Holder) -> None:
        self._screen, self._event, self._context = screen, screen.event, screen.context

    def actions(self) -> Handlers:
        return {
            Do.PICK: self._pick,
            Do.PICK_SIDE: self._pick_side,
            Do.ADD_PERSON: self._add,
            Do.DROP_PERSON: self._drop,
            Do.SEAT: self._seat,
            Do.LINK_NUMBERS: self._link_numbers,
            Do.PARTY_NUMBERS: self._party_numbers,
        }

    def _pick(self, member_id: str) -> None:
        screen, event, campaign = self._screen, self._event, self._context.campaign
        picked = casting.with_riders(event, campaign, members.find(campaign, member_id))
        present = next((each for each in screen.form.setup.people if each.id == member_id), None)
        if event.one_at_a_time:
            screen.recast(lambda setup: casting.with_target(event, setup, campaign, picked[0]))
        elif present and (
            mounted := seating.in_empty_seat(event, screen.form.setup, campaign, present.key)
        ):
            screen.change(lambda _: mounted)
        elif present:
            self._drop(present.key)
        else:
            screen.change(lambda setup: casting.with_members(event, setup, campaign, picked))
        screen.folds[PICKING] = True

    def _pick_side(self, side: str) -> None:
        event, campaign = self._event, self._context.campaign
        picked = [each for each in casting.eligible(event, campaign) if side in ("", each.side)]
        self._screen.recast(lambda setup: casting.with_only(event, setup, campaign, picked))
        self._screen.folds[PICKING] = False
        self._screen.reveal_rows()

    def _add(self, carried: str) -> None:
        screen, before = self._screen, self._screen.form
        typing_into = [
            p
            for p in before.people
            if not p.member and person.is_open(screen.view_state, before, p)
        ]
        screen.change(lambda setup: casting.with_someone(self._event, setup, carried=bool(carried)))
        new = next(
            p for p in screen.form.people if p.person.key == screen.form.setup.people[-1].key
        )
        screen.folds |= {person.row_fold(each): True for each in (*typing_into, new)}
        self._context.browser.reveal(person.row_fold(new))

    def _drop(self, key: str) -> None:
        screen = self._screen
        label = next(each.label for each in screen.form.people if each.person.key == key)
        riders = [each.label for each in screen.form.people if each.person.rides == key]
        screen.recast(lambda setup: casting.without(self._event, setup, key))
        screen.folds = {
            name: is_open for name, is_open in screen.folds.items() if not name.endswith(f"-{key}")
        }
        if riders:
            self._context.toast = f"Removed {label}. Still in the event: {changes.few(riders)}."

    def _seat(self, keys: str) -> None:
        rider, _, carrier = keys.partition(" ")
        self._screen.change(lambda setup: casting.reseated(self._event, setup, rider, carrier))

    def _link_numbers(self, _: str) -> None:
        if setup := self._screen.opened.as_linked:
            self._screen.become(states.editing(self._event, setup, self._context.campaign))

    def _party_numbers(self, _: str) -> None:
        campaign = self._context.campaign
        setup = casting.bind_to_members(self._event, self._screen.state.answer.setup, campaign)[0]
        self._screen.become(states.editing(self._event, setup, campaign))
