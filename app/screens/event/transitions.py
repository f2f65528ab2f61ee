"""The taps that change the model and nothing else."""

from collections.abc import Callable, Mapping

from app.events import editing, sending
from app.events.answer import Answer
from app.events.model import Model
from app.screens.event.actions import EventAction

TRANSITIONS: Mapping[EventAction, Callable[[Model, Answer, str], Model]] = {
    EventAction.PICK: editing.ticked,
    EventAction.PICK_SIDE: editing.side_ticked,
    EventAction.PICK_GUEST: editing.guest_ticked,
    EventAction.DROP_PERSON: editing.guest_removed,
    EventAction.SEAT: lambda model, answer, keys: editing.seated(model, answer, *keys.split(":")),
    EventAction.CLEAR: lambda model, answer, _: editing.cleared(model, answer),
    EventAction.PUT_BACK: lambda model, answer, _: editing.put_back(model, answer),
    EventAction.LEAVE_HAZARD: lambda model, answer, _: editing.hazard_left(model, answer),
    EventAction.LINK_NUMBERS: lambda model, answer, _: editing.with_link_numbers(model, answer),
    EventAction.PARTY_NUMBERS: lambda model, answer, _: editing.with_party_numbers(model, answer),
    EventAction.TABLE_SETTINGS: lambda model, answer, _: editing.with_table_settings(model, answer),
    EventAction.TAKE_RESULT: lambda model, answer, _: sending.taken_here(model, answer),
}
"""Each is given the model, the answer on screen, and the value of the button."""
