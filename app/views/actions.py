"""What a button does: it names a method of its panel, which is given the button's value."""

from collections.abc import Callable
from enum import StrEnum, auto


class Do(StrEnum):
    """The methods that shared views name, since they have no panel to hand."""

    # Of any panel.
    SET = auto()
    STEP_UP = auto()
    STEP_DOWN = auto()
    FOLD = auto()
    # Of the panels that draw these.
    LEAD_TO = auto()
    OPEN_ROW = auto()
    OPEN_A_LINK = auto()
    CLOSE = auto()
    # Of a card, whose stand-in has them before Python has loaded.
    ROLL = auto()
    OPEN_TAB = auto()
    OPEN_LISTED = auto()
    # Of the session, unless the panel has its own.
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
STEPPERS = (Do.STEP_UP, Do.STEP_DOWN)


def name_of(action: Action) -> str:
    return action if isinstance(action, Do) else action.__name__
