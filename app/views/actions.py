"""What a button does: it names a controller's method, which is given the button's value."""

from collections.abc import Callable
from enum import StrEnum, auto


class Do(StrEnum):
    """The names of the methods that buttons call in views that have no controller to hand."""

    # Every controller has these.
    SET = auto()
    STEP_UP = auto()
    STEP_DOWN = auto()
    FOLD = auto()
    SWITCH_UNIT = auto()
    # Only the controllers that draw these buttons have these.
    LEAD_TO = auto()
    OPEN_ROW = auto()
    CLOSE_PANEL = auto()
    WHAT_IF = auto()
    OPEN_A_LINK = auto()
    CLOSE = auto()
    # A card has these, and so does the placeholder shown for it before Python has loaded.
    ROLL = auto()
    OPEN_TAB = auto()
    OPEN_LISTED = auto()
    # The session handles these, unless the controller has its own.
    UNDO = auto()
    REDO = auto()
    UNDO_ENTRY = auto()
    HAND_OUT = auto()
    RULING = auto()
    PRINT = auto()
    EXPORT = auto()
    SHOW_KEPT = auto()
    SHOW_UNREAD = auto()


Action = Do | Callable[[str], object]
"""What a button calls: a controller's method, or the name of one."""
STEPPERS = (Do.STEP_UP, Do.STEP_DOWN)


def name_of(action: Action) -> str:
    """Return the name of the method that this action calls, for a button's `data-do`."""
    return action if isinstance(action, Do) else action.__name__
