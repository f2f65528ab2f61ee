"""What a handout would do to a campaign, and what its receiver may choose."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from app.campaigns.model import Campaign, Member
from app.forms.wording import Difference

Status = Literal["new", "changed", "same", "left out"]


class Line(NamedTuple):
    """What becomes of one member, one hazard or the rules."""

    status: Status
    name: str
    differences: tuple[Difference, ...] = ()
    about: str = ""
    """Who a new member is, or why something is left out."""


class Choices(NamedTuple):
    same_person: Mapping[str, bool] = {}
    """For each namesake who has been asked about, by their id in the handout."""
    takes_wounds: bool = False
    takes_rules: bool = False


class Namesake(NamedTuple):
    """Someone in the handout, with the name of a member but not their id."""

    theirs: Member
    ours: Member
    is_same: bool


class Plan(NamedTuple):
    campaign: Campaign
    """As it would be, with no step in its log."""
    lines: tuple[Line, ...]
    members: tuple[Member, ...]
    """Each of the handout's, as they would be here."""
    namesakes: tuple[Namesake, ...]
    wounds: tuple[Line, ...]
    """Where the two disagree, whichever is chosen."""
    rules: tuple[Difference, ...]
    """Likewise."""
