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
    """Something to mend or to give, and the field in which to do it."""

    text: str
    name: str


class PersonAnswer(NamedTuple):
    numbered: NumberedPerson
    label: str
    member: Member
    is_saved: bool
    """Whether those are the campaign's numbers for them, and not typed in or a link's."""
    sheet: Reading
    own: Reading
    """Their fields for this event. Its row has the scene's values and their sheet's too."""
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
        return self.numbered.prefix

    @property
    def is_complete(self) -> bool:
        return self.outcome is not None and self.outcome.change is not None


@dataclass(frozen=True, eq=False, repr=False)
class Answer:
    """What an event comes to, for the scene and for each person in it."""

    event: Event
    campaign: CampaignLike
    setup: Setup
    """As it was read: each die now knows what it was a roll of."""
    shared: Reading
    scene: Scene
    people: tuple[PersonAnswer, ...]
    states: Mapping[str, FieldState]
    """Of every field, by its name in a link."""
    refusals: tuple[Prompt, ...]

    @property
    def title(self) -> str:
        return ": ".join(filter(None, (self.shared.values[TITLE], self.scene.title)))

    @property
    def is_held_up(self) -> bool:
        """By a refusal that leaves nobody with an outcome."""
        return bool(self.refusals) and self.scene == NO_SCENE

    @property
    def route(self) -> str:
        return f"/{self.campaign.game}/{self.event.id}"

    @property
    def parameters(self) -> dict[str, str]:
        return write_setup(self.event, self.setup, self.campaign, self.states)

    @property
    def link(self) -> str:
        return write_link(self.route, self.parameters)

    @property
    def prompts(self) -> list[Prompt]:
        """What stands between this and a whole answer, other than rolling."""
        prompts = list(self.refusals)
        if need := self.scene.need:
            prompts.append(Prompt(need.says, need.field.name))
        for each in self.people:
            if each.outcome and (need := each.outcome.need):
                prompts.append(Prompt(f"{each.label} {need.says}", each.prefix + need.field.name))
        return prompts

    @property
    def is_complete(self) -> bool:
        return (
            bool(self.people) and all(each.is_complete for each in self.people) and not self.prompts
        )
