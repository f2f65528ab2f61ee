"""What buttons do on more than one screen. A screen's own actions are an enum beside its view."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto


class Do(StrEnum):
    # On any form.
    SET = auto()
    RAISE = auto()
    LOWER = auto()
    FOLD = auto()
    LEAD_TO = auto()
    # On an event or a card.
    ROLL = auto()
    ROLL_AGAIN = auto()
    COPY_RESULT = auto()
    SEND_RESULT = auto()
    # On the open campaign.
    UNDO = auto()
    REDO = auto()
    UNDO_ENTRY = auto()
    UNDO_ANYWAY = auto()
    HAND_OUT = auto()
    # Anywhere.
    RULING = auto()
    CLOSE = auto()
    COPY = auto()
    DOWNLOAD = auto()
    EXPORT = auto()
    SHOW_KEPT = auto()


Handlers = Mapping[str, Callable[[str], None]]
"""Each is given the value of the button that was tapped."""

STEPPERS = (Do.RAISE, Do.LOWER)
