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
    """A member, hazard or setting in a plan that needs no choice, and what becomes of it."""

    status: Status
    name: str
    about: str = ""
    """Who a new member is, or why something is left out."""


class Question(NamedTuple):
    """One thing whose two copies differ, such as a member's wounds. The user picks one."""

    id: str
    """What is asked, and after a space, the id of the member or hazard if it is about one."""
    name: str
    differences: tuple[Difference, ...]
    last_change: Entry | None
    """The log entry that last changed our copy."""
    pick: Pick
    is_a_namesake: bool = False
    """Whether the two were matched only by name, so that the user may keep both."""


class Choices(NamedTuple):
    """What the user has decided so far about adding a handout."""

    same_person: Mapping[str, str] = {}
    """For a member's id in the handout, the id of the same member here, or `SOMEONE_NEW`."""
    picks: Mapping[str, Pick] = {}
    """Which copy to keep, by `Question.id`."""

    def with_pick(self, question_id: str, pick: Pick) -> "Choices":
        """Return these choices with one more pick.

        It cancels any earlier "Keep both" for the same member or hazard.
        """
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
    """The id of the candidate whom they are taken to be, or `SOMEONE_NEW`."""


class Plan(NamedTuple):
    """What adding a handout would do to a campaign, and the questions that it raises."""

    campaign: Campaign
    """The campaign as it would be, with nothing logged. Our copy stands where nothing is picked."""
    lines: tuple[Line, ...] = ()
    questions: tuple[Question, ...] = ()
    members: tuple[Member, ...] = ()
    """The handout's members, as they would be in this campaign."""

    def with_lines(self, *lines: Line) -> "Plan":
        return self._replace(lines=(*self.lines, *lines))

    def with_questions(self, *questions: Question) -> "Plan":
        return self._replace(questions=(*self.questions, *questions))

    @property
    def unanswered(self) -> list[Question]:
        """List the questions for which the user has not yet picked a copy."""
        return [each for each in self.questions if not each.pick]
