"""What the buttons on an event's screen do, and the names of its folds."""

from enum import StrEnum, auto

OPTIONS = "options"
GROUND = "ground"
CHANGING = "changing"
MORE_HAZARDS = "more-hazards"
MATHS = "maths"
MORE_LINKS = "more-links"
RECIPIENT = "to."
"""With a person's key, names the menu of whom a player's result is for."""


class EventAction(StrEnum):
    APPLY = auto()
    PICK = auto()
    PICK_SIDE = auto()
    PICK_GUEST = auto()
    ADD_PERSON = auto()
    ADD_RIDER = auto()
    DROP_PERSON = auto()
    SEAT = auto()
    CLEAR = auto()
    PUT_BACK = auto()
    USE_HAZARD = auto()
    LEAVE_HAZARD = auto()
    SAVE_HAZARD = auto()
    LINK_NUMBERS = auto()
    PARTY_NUMBERS = auto()
    TAKE_RESULT = auto()
    TABLE_SETTINGS = auto()
    SAVE_SETTINGS = auto()
    SHARE = auto()
