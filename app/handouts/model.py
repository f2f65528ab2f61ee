"""A handout, and the making of one. These annotations are the schema in docs/handouts.md."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal

from app.campaigns import hazards, members
from app.campaigns.model import Campaign, Hazard, Member, Ties
from app.campaigns.versions import ITS_SECRET
from app.formats.schema import Record, record
from app.forms.kinds import SECRET
from rules.text import Refusal

FORMAT: Literal["hard-landing-handout"] = "hard-landing-handout"
VERSION = 1

Kind = Literal["party", "member", "rules", "hazards", "campaign"]


@record
class Handout(Record):
    format: Literal["hard-landing-handout"]
    version: int
    game: str
    kind: Kind
    title: str = ""
    campaign: str = ""
    """The name of the campaign that it is from. Its id would say nothing on another device."""
    members: tuple[Member, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    settings: Mapping[str, str] | None = None
    """The sender's, where one that is left out is at its default. None if they are not known."""
    ties: Ties = Ties()
    turn: int = 0

    def without_secrets(self) -> "Handout":
        public = (
            replace(
                each,
                texts={name: text for name, text in each.texts.items() if name != SECRET.name},
                versions={part: v for part, v in each.versions.items() if part != ITS_SECRET},
                unknown={},
            )
            for each in self.hazards
        )
        return replace(self, hazards=tuple(public))

    @property
    def has_secrets(self) -> bool:
        """Or has had: that one was cleared must travel too."""
        return any(hazards.secret_of(each) or ITS_SECRET in each.versions for each in self.hazards)


def _part_of(
    campaign: Campaign,
    kind: Kind,
    title: str,
    *,
    people: Iterable[Member] = (),
    traps: Iterable[Hazard] = (),
) -> Handout:
    by_id = {member.id: member for member in people}
    seated = (
        replace(each, rides=each.rides if each.rides in by_id else "", acted=False, unknown={})
        for each in by_id.values()
    )
    return Handout(
        format=FORMAT,
        version=VERSION,
        game=campaign.game,
        kind=kind,
        title=title,
        campaign=campaign.name,
        members=tuple(seated),
        hazards=tuple(traps),
        settings=campaign.settings,
        ties=campaign.ties,
    )


def of_party(campaign: Campaign) -> Handout:
    party = [member for member in campaign.members if member.side == "party"]
    if not party:
        raise Refusal("There is nobody in the party to hand out.")
    return _part_of(campaign, "party", "The party", people=party)


def of_member(campaign: Campaign, member_id: str) -> Handout:
    member = members.find(campaign, member_id)
    return _part_of(campaign, "member", member.name, people=[member])


def of_rules(campaign: Campaign) -> Handout:
    return _part_of(campaign, "rules", "The table's rules")


def of_hazards(campaign: Campaign, title: str, each: Iterable[Hazard]) -> Handout:
    """One hazard or a place. It has their secrets until they are taken out."""
    return _part_of(campaign, "hazards", title, traps=each)


def of_campaign(campaign: Campaign) -> Handout:
    """All but its log."""
    handout = _part_of(campaign, "campaign", campaign.name, traps=campaign.hazards)
    return replace(handout, members=campaign.members, turn=campaign.turn)


def home_of(handout: Handout) -> str:
    """The link to the screen that shows what it brings."""
    if handout.kind == "rules":
        return f"#/{handout.game}/rules"
    return f"#/{handout.game}/{'party' if handout.members else 'hazards'}"
