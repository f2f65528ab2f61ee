"""A handout, and the making of one. These annotations are the schema in docs/handouts.md."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal

from app.calculator.member import Member
from app.campaigns import hazards, members
from app.campaigns.model import Campaign, Hazard, TableIdentity
from app.formats.schema import Record, record
from app.forms.fields import Texts
from app.forms.kinds import HIDDEN, SECRET
from rules.text import Refusal

FORMAT: Literal["hard-landing-handout"] = "hard-landing-handout"
VERSION = 1

Kind = Literal["party", "member", "rules", "hazards", "campaign"]


@record
class Handout(Record):
    """Some of a campaign, such as its party or one hazard, on its way to another device."""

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
    """The sender's settings, or None if not known. One that is left out is at its default."""
    ties: TableIdentity = TableIdentity()
    """Identifies the gaming table that it is from, so that it finds that table's campaign."""
    turn: int = 0
    made: str = ""
    """When it was made, in the sender's local time. Earlier releases did not give it."""
    secrets: bool | None = None
    """Whether its hazards come with their secrets and `hidden`. Earlier releases did not say."""

    @property
    def carries_secrets(self) -> bool:
        """Return whether its hazards come with their secrets. For old handouts, this is a guess."""
        if self.secrets is None:
            return self.kind == "campaign" or any(map(hazards.secret_of, self.hazards))
        return self.secrets

    def without_secrets(self) -> "Handout":
        """Return the handout as a player may see it, with no secrets and nothing marked hidden."""
        public = (
            replace(each, texts=with_secrets_of(each.texts, {}), unknown={})
            for each in self.hazards
        )
        return replace(self, hazards=tuple(public), secrets=False if self.hazards else None)


def with_secrets_of(texts: Texts, other: Texts) -> dict[str, str]:
    """Return a hazard's texts with another's secret and `hidden` in place of its own."""
    names = (SECRET.name, HIDDEN.name)
    own = {name: text for name, text in texts.items() if name not in names}
    return own | {name: other[name] for name in names if name in other}


def _new_handout(
    campaign: Campaign,
    kind: Kind,
    title: str,
    *,
    people: Iterable[Member] = (),
    traps: Iterable[Hazard] = (),
) -> Handout:
    """Make a handout of these members and hazards, with the campaign's name and settings.

    A rider whose carrier is not included is dismounted, and nobody is marked as having acted.
    """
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
        secrets=True,
    )


def party_handout(campaign: Campaign) -> Handout:
    """Make a handout of the party's members, without foes. An empty party is refused."""
    party = [member for member in campaign.members if member.side == "party"]
    if not party:
        raise Refusal("There is nobody in the party to hand out.")
    return _new_handout(campaign, "party", "The party", people=party)


def member_handout(campaign: Campaign, member_id: str) -> Handout:
    """Build the handout that gives one member to another device."""
    member = members.find(campaign, member_id)
    return _new_handout(campaign, "member", member.name, people=[member])


def rules_handout(campaign: Campaign) -> Handout:
    """Make a handout of the campaign's settings alone."""
    return _new_handout(campaign, "rules", "The table's rules")


def hazards_handout(campaign: Campaign, title: str, traps: Iterable[Hazard]) -> Handout:
    """Make a handout of one hazard or a place. It has their secrets until they are taken out."""
    return _new_handout(campaign, "hazards", title, traps=traps)


def campaign_handout(campaign: Campaign) -> Handout:
    """Make a handout of the whole campaign, except for its log."""
    handout = _new_handout(campaign, "campaign", campaign.name, traps=campaign.hazards)
    return replace(handout, members=campaign.members, turn=campaign.turn)


def link_after_adding(handout: Handout) -> str:
    """Return the link to the screen that shows what a handout brings."""
    if handout.kind == "rules":
        return f"#/{handout.game}/rules"
    return f"#/{handout.game}/{'party' if handout.members else 'hazards'}"
