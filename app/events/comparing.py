"""Comparing a player's numbers, from before the result that they sent, with the GM's."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from app.calculator import sheets
from app.calculator.member import Member
from app.calculator.setup import PROVISIONAL, Setup
from app.campaigns import changes, members
from app.campaigns.copies import Pick
from app.campaigns.matching import match_by_id, with_alias
from app.campaigns.model import Campaign
from app.forms.kinds import NAME

SHEET, WOUNDS = "sheet", "wounds"
"""What the GM can be asked about. A question's id is one of these, a space and a person's key."""


class Comparison(NamedTuple):
    """One member as the GM's copy and the player's had them before the result."""

    key: str
    mine: Member
    theirs: Member
    """The player's copy, under the GM's name for them and with any numbers that it lacks."""
    picks: Mapping[str, Pick]
    """The GM's pick for `SHEET` and for `WOUNDS`. Only those that differ are present."""

    def member(self, campaign: Campaign, picks: Mapping[str, Pick]) -> Member:
        """Return the member with the GM's or the player's sheet and wounds, as `picks` say.

        Until the sheet has a pick of its own, it follows the pick for the wounds.
        """
        sheet, wounds = members.sheet_of(campaign, self.mine), picks.get(WOUNDS)
        member = self.mine
        if SHEET in self.picks and (picks.get(SHEET) or wounds) == "theirs":
            member = replace(
                member, sheet=sheets.with_numbers(sheet, member.sheet, self.theirs.sheet)
            )
        if wounds == "theirs":
            member = replace(
                member, sheet=sheets.with_wounds(sheet, member.sheet, self.theirs.sheet)
            )
        return member if wounds in ("", "mine") else member.with_results(*self.theirs.results)

    def what_was_replaced(self, campaign: Campaign) -> str:
        """Say which of the GM's numbers the picks replace, or return "" if they replace none."""
        fields = members.sheet_of(campaign, self.mine).fields.values()
        picked = self.member(campaign, self.picks)
        replaced = members.differing_fields(campaign, fields, self.mine, picked)
        listed = "; ".join(each.text for each in replaced)
        return listed and f"First, {self.mine.name} took the player's numbers. {listed}."


def senders(linked: Setup) -> dict[str, Member]:
    """Return everyone whose numbers the link gave, by their key in the event."""
    return {
        p.key: linked.unsaved_by_id[p.id] for p in linked.people if p.id in linked.unsaved_by_id
    }


def _is_someone_else(sender: Member, member: Member, campaign: Campaign) -> bool:
    """Return whether the campaign knows the sender as a member other than this one."""
    known = match_by_id(campaign.members, [sender]).get(sender.id)
    return known is not None and known.id != member.id


def compare(
    setup: Setup, linked: Setup, picks: Mapping[str, Pick], campaign: Campaign
) -> list[Comparison]:
    """Compare each member whom the result is for with the player's copy of them."""
    sent, found = senders(linked), []
    for person in setup.people:
        sender, mine = sent.get(person.key), campaign.by_id.get(person.id)
        if not sender or not mine or _is_someone_else(sender, mine, campaign):
            continue
        sheet = members.sheet_of(campaign, mine)
        given = {n: text for n, text in sender.sheet.items() if n in sheet.fields}
        texts = {**sheets.after_edit(sheet, given, {}), NAME.name: mine.name}
        if sender.id.startswith(PROVISIONAL):
            # Someone typed into a card gave only what it asked for, so has no sheet to offer.
            own = sheets.after_edit(sheet, mine.sheet, {})
            numbers = {
                field.name: own[field.name] for field in sheet.name_and_stats if field.name in own
            }
            texts = sheets.with_wounds(sheet, own, {**numbers, **texts})
        theirs = replace(mine, sheet=texts, results=sender.results)
        asked = {
            what: picks.get(f"{what} {person.key}", "")
            for what, fields in ((WOUNDS, sheet.harm), (SHEET, sheet.name_and_stats))
            if members.differing_fields(campaign, fields, mine, theirs)
        }
        found.append(Comparison(person.key, mine, theirs, asked))
    return found


def with_aliases(campaign: Campaign, ids: Mapping[str, str], linked: Setup) -> Campaign:
    """Return the campaign with each sender's id as an alias of the member who took the result.

    `ids` maps each person's key to that member's id.
    """
    matched = [
        with_alias(member, sender, campaign.members)
        for key, sender in senders(linked).items()
        if (member := campaign.by_id.get(ids.get(key, "")))
        and not sender.id.startswith(PROVISIONAL)
    ]
    return changes.with_members(campaign, matched)
