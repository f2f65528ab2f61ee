"""An answer together with its whole campaign, as it is applied, logged and read back."""

from dataclasses import dataclass

from app.calculator.answer import Answer, PersonAnswer
from app.calculator.evaluate import evaluate, read_without_resolving
from app.calculator.setup import Setup
from app.campaigns.model import Campaign, Entry, EntryPart
from app.forms.fields import Texts
from app.forms.kinds import NOTE
from app.games.declare import Event
from app.games.outcomes import NO_OUTCOME, Verdict


@dataclass(frozen=True, eq=False, repr=False)
class CampaignAnswer(Answer):
    """An `Answer` that has the whole campaign and, once it is applied, its log entry."""

    campaign: Campaign
    entry: Entry | None = None
    """The log's entry, once it is applied. Its words then replace those worked out now."""
    held_up_by: str = ""
    """For a player's result, why someone has no outcome yet."""

    @property
    def title(self) -> str:
        """Return the log entry's title if there is an entry, or else the worked-out title."""
        return self.entry.title if self.entry else super().title

    @property
    def parts(self) -> list[EntryPart]:
        """List what the log says, or would say: first of the scene, and then of each person."""
        if self.entry:
            return list(self.entry.parts)
        notes = " ".join((*self.scene.notes, self.shared.values[NOTE])).strip()
        working = (*self.shared.working, *self.scene.working)
        scene = EntryPart.of("", Verdict(self.scene.instruction, notes), working)
        return [scene, *map(self.part_about, self.people)]

    def part_about(self, person: PersonAnswer) -> EntryPart:
        """Return what the log says, or would say, of one person."""
        logged = (part for part in self.entry.parts if part.name) if self.entry else ()
        for other, part in zip(self.people, logged, strict=False):
            if other.person.key == person.person.key:
                return part
        outcome = person.outcome or NO_OUTCOME
        working = (*person.sheet.working, *person.own.working, *outcome.working)
        return EntryPart.of(person.label, outcome.verdict, working, person.member.side)


def evaluate_in_campaign(
    event: Event, setup: Setup, campaign: Campaign, typing: Texts | None = None
) -> CampaignAnswer:
    """Work out what an event's setup comes to, as a `CampaignAnswer`."""
    return CampaignAnswer(**vars(evaluate(event, setup, campaign, typing)))


def read_in_campaign(
    event: Event, setup: Setup, campaign: Campaign, typing: Texts | None = None
) -> CampaignAnswer:
    """Read every field of a setup into a `CampaignAnswer`, without working out any outcome."""
    return CampaignAnswer(**vars(read_without_resolving(event, setup, campaign, typing)))
