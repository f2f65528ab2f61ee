"""What buttons do on more than one screen. A screen's own actions are an enum beside its view."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto


class Do(StrEnum):
    # On any form.
    SET = auto()
    RAISE = auto()
    LOWER = auto()
    FOLD = auto()
    COMMIT = auto()

    # On an event.
    ROLL = auto()
    ROLL_AGAIN = auto()
    APPLY = auto()
    CLEAR = auto()
    PUT_BACK = auto()
    LEAD_TO = auto()
    PICK = auto()
    PICK_SIDE = auto()
    ADD_PERSON = auto()
    DROP_PERSON = auto()
    SEAT = auto()
    LINK_NUMBERS = auto()
    PARTY_NUMBERS = auto()
    TABLE_SETTINGS = auto()
    SAVE_SETTINGS = auto()
    COPY_RESULT = auto()
    SHARE = auto()
    OPEN_TAB = auto()
    USE_HAZARD = auto()
    NAME_HAZARD = auto()
    UNTITLE = auto()

    # On a campaign and its members.
    UNDO = auto()
    UNDO_BACK_TO = auto()
    REDO = auto()
    NEXT_TURN = auto()
    CARE = auto()
    GIVE_CARE = auto()
    REST = auto()
    CLEAR_FOES = auto()
    DUPLICATE = auto()
    REMOVE = auto()
    SEND = auto()
    COPY_ENTRY = auto()
    MORE_LOG = auto()
    SAVE = auto()
    SAVE_AND_ADD = auto()
    CANCEL = auto()

    # On the list of campaigns.
    CREATE = auto()
    SWITCH = auto()
    MANAGE = auto()
    DELETE = auto()
    RESTORE = auto()
    DESTROY = auto()
    EXPORT = auto()
    IMPORT_PASTED = auto()

    # Anywhere.
    RULING = auto()
    CLOSE = auto()
    COPY = auto()
    SHARE_SHEET = auto()
    DOWNLOAD = auto()
    SHOW_KEPT = auto()
    SET_ASIDE = auto()
    DISCARD = auto()
    UPDATE = auto()
    RETRY = auto()
    DISMISS = auto()


Handlers = Mapping[str, Callable[[str], None]]
"""Each is given the value of the button that was tapped."""

STEPPERS = (Do.RAISE, Do.LOWER)
