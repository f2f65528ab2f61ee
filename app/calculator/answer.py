"""What an event comes to, for the scene and for each person. It is what is shown and applied."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.calculator.campaign_like import CampaignLike
from app.calculator.link_values import write_setup
from app.calculator.member import Member
from app.calculator.setup import NumberedPerson, Person, Setup
from app.formats.links import write_link
from app.forms.kinds import TITLE
from app.forms.reading import FieldState, Reading
from app.games.declare import Event, Role
from app.games.outcomes import NO_SCENE, Outcome, Scene


class Prompt(NamedTuple):
    """A message that asks the user to mend or fill in a field, and that field's name in a link."""

    text: str
    name: str


class PersonAnswer(NamedTuple):
    """One person's share of an answer: who they are, their fields as read, and their outcome."""

    numbered: NumberedPerson
    label: str
    member: Member
    is_saved: bool
    """Whether `member` is the one saved in the campaign, and not typed in or a link's copy."""
    sheet: Reading
    own: Reading
    """Their fields for this event. Its values include the scene's and their sheet's too."""
    outcome: Outcome | None = None
    """None until the scene is set."""

    @property
    def person(self) -> Person:
        return self.numbered.person

    @property
    def role(self) -> Role:
        return self.numbered.role

    @property
    def prefix(self) -> str:
        """Return what this person's field names start with in a link, such as `2.`."""
        return self.numbered.prefix

    @property
    def is_complete(self) -> bool:
        """Return whether this person's outcome is settled, with a change that can be applied."""
        return self.outcome is not None and self.outcome.change is not None


@dataclass(frozen=True, eq=False, repr=False)
class Answer:
    """What an event comes to, for the scene and for each person in it."""

    event: Event
    campaign: CampaignLike
    setup: Setup
    """The setup as it was read, in which each roll now records which dice it was a roll of."""
    shared: Reading
    """The reading of the fields that everyone shares."""
    scene: Scene
    people: tuple[PersonAnswer, ...]
    states: Mapping[str, FieldState]
    """The state of every field, by its name in a link."""
    refusals: tuple[Prompt, ...]

    @property
    def title(self) -> str:
        """Return the typed title and the scene's own, joined by a colon if there are both."""
        return ": ".join(filter(None, (self.shared.values[TITLE], self.scene.title)))

    @property
    def is_held_up(self) -> bool:
        """Return whether a refused field has left everyone without an outcome."""
        return bool(self.refusals) and self.scene == NO_SCENE

    @property
    def route(self) -> str:
        """Return the event's route, such as `/5e/fall`."""
        return f"/{self.campaign.game}/{self.event.id}"

    @property
    def parameters(self) -> dict[str, str]:
        """Return the link's values, by name, from which this answer can be worked out again."""
        return write_setup(self.event, self.setup, self.campaign, self.states)

    @property
    def link(self) -> str:
        """Return the address fragment that opens this event with the same values and dice."""
        return write_link(self.route, self.parameters)

    @property
    def prompts(self) -> list[Prompt]:
        """List what the user must still mend or fill in, apart from dice to roll."""
        prompts = list(self.refusals)
        if need := self.scene.need:
            prompts.append(Prompt(need.says, need.field.name))
        for each in self.people:
            if each.outcome and (need := each.outcome.need):
                prompts.append(Prompt(f"{each.label} {need.says}", each.prefix + need.field.name))
        return prompts

    @property
    def is_complete(self) -> bool:
        """Return whether there are people, every outcome is settled, and no prompt remains."""
        return (
            bool(self.people) and all(each.is_complete for each in self.people) and not self.prompts
        )
