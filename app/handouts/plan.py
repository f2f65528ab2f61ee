"""What a handout would do to a campaign, by one rule.

A change travels to the copy that has not changed. Where both have, the receiver picks.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from app.campaigns import versions
from app.campaigns.model import Campaign, Member, Version
from app.campaigns.versions import Changed
from app.forms.wording import Difference

Status = Literal["new", "same", "left out"]
SOMEONE_NEW = "someone new"  # No id has a space.


class Line(NamedTuple):
    """A member, a hazard or a setting about which there is nothing to choose."""

    status: Status
    name: str
    about: str = ""
    """Who a new member is, or why something is left out."""


class Choices(NamedTuple):
    same_person: Mapping[str, str] = {}
    """By their id in the handout: a member's id here, or `SOMEONE_NEW`."""
    picks: Mapping[str, str] = {}
    """By a part's key: `mine` or `theirs`."""


class Differing(NamedTuple):
    """A part whose two copies differ."""

    key: str
    name: str
    differences: tuple[Difference, ...]
    changed: Changed
    taken: str
    """`mine` or `theirs`; or blank, where mine stays and nothing is settled."""
    is_news: bool


class Judge:
    """Settles each part, and keeps what there is to say about them all."""

    def __init__(self, campaign: Campaign, picks: Mapping[str, str]) -> None:
        self._campaign, self._picks = campaign, picks
        self.lines: list[Line] = []
        self.differing: list[Differing] = []

    def settle(
        self,
        key: str,
        name: str,
        found: Iterable[Difference],
        pair: tuple[Version, Version],
        changed: Changed,
        *,
        is_its_purpose: bool = False,
    ) -> tuple[bool, Version]:
        """Whether theirs is taken, and the part's version then. `pair` is mine and theirs."""
        if not (differences := tuple(found)):
            return False, versions.of_equals(*pair)
        if changed == "not known" and not is_its_purpose:
            changed = "both"
        usual = {"mine": "mine", "theirs": "theirs", "not known": "theirs"}
        taken = self._picks.get(key) or usual.get(changed, "")
        overrules = taken == "mine" != changed
        is_taken = taken == "theirs"
        self.differing.append(
            Differing(key, name, differences, changed, taken, is_taken or overrules)
        )
        if overrules:
            return False, versions.changed_here(self._campaign, *pair)
        return is_taken, versions.agreed(*pair) if is_taken else pair[0]


class Stranger(NamedTuple):
    """Someone in the handout whom no id has matched, and who may yet be a member here."""

    theirs: Member
    candidates: tuple[Member, ...]
    chosen: str


class Plan(NamedTuple):
    campaign: Campaign
    """As it would be, with no step in its log."""
    lines: tuple[Line, ...]
    differing: tuple[Differing, ...]
    members: tuple[Member, ...]
    """Each of the handout's, as they would be here."""

    @property
    def has_news(self) -> bool:
        is_any_new = any(line.status == "new" for line in self.lines)
        return is_any_new or any(each.is_news for each in self.differing)
