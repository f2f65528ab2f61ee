"""What a handout would do to a campaign, and what it must ask first."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from app.calculator.member import Member
from app.campaigns.copies import Pick
from app.campaigns.model import Campaign, Entry
from app.forms.wording import Difference

Status = Literal["new", "same", "left out"]
SOMEONE_NEW = "someone new"  # No id has a space.


class Line(NamedTuple):
    """A member, a hazard or a setting about which there is nothing to choose."""

    status: Status
    name: str
    about: str = ""
    """Who a new member is, or why something is left out."""


class Question(NamedTuple):
    """One thing whose two copies differ, such as a member's wounds."""

    id: str
    """What is asked, and after a space, the id of the member or hazard if it is about one."""
    name: str
    differences: tuple[Difference, ...]
    last_change: Entry | None
    """The log entry that made mine what it is."""
    pick: Pick
    is_a_namesake: bool = False
    """Only a name says that the two are the same, so both can be kept."""


class Choices(NamedTuple):
    same_person: Mapping[str, str] = {}
    """By their id in the handout: a member's id here, or `SOMEONE_NEW`."""
    picks: Mapping[str, Pick] = {}
    """By a question's key."""

    def with_pick(self, question_id: str, pick: Pick) -> "Choices":
        """Return these with one more pick. It ends Keep both for that member or hazard."""
        about = question_id.partition(" ")[2]
        others = {
            other_id: other_pick
            for other_id, other_pick in self.picks.items()
            if not (other_pick == "both" and other_id.partition(" ")[2] == about)
        }
        return self._replace(picks={**others, question_id: pick})


class UnmatchedMember(NamedTuple):
    """Someone in the handout whom no id has matched, and who may yet be a member here."""

    theirs: Member
    candidates: tuple[Member, ...]
    chosen: str


class Plan(NamedTuple):
    campaign: Campaign
    """As it would be, with no step in its log. Mine stands wherever nothing is picked."""
    lines: tuple[Line, ...] = ()
    questions: tuple[Question, ...] = ()
    members: tuple[Member, ...] = ()
    """Each of the handout's, as they would be here."""

    def with_lines(self, *lines: Line) -> "Plan":
        return self._replace(lines=(*self.lines, *lines))

    def with_questions(self, *questions: Question) -> "Plan":
        return self._replace(questions=(*self.questions, *questions))

    @property
    def unanswered(self) -> list[Question]:
        return [each for each in self.questions if not each.pick]
