"""Whose wounds a player's result lands on: the sender's, or those that the GM has for them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from app.campaigns import changes, members, versions
from app.campaigns.model import Campaign, LogStep, Member
from app.campaigns.versions import WOUNDS, Changed
from app.events import recorded
from app.events.answer import Answer
from app.events.evaluate import evaluate
from app.events.result_ids import are_one_blow, corrects
from app.events.setup import PROVISIONAL, Setup
from app.formats.links import read_link
from app.forms.fields import with_texts
from app.forms.wording import differences
from app.games.declare import Event

AFTER = "after"
"""Beside a sender's versions: that of their wounds once they had taken the result themselves."""


class Landing(NamedTuple):
    """One member as each copy has them before the result, both on the GM's sheet."""

    key: str
    mine: Member
    theirs: Member
    differs: bool
    changed: Changed
    taken: str
    """`mine` or `theirs`; or blank, until the GM picks."""
    has_the_first: bool
    """Mine already holds a result of this blow, which cannot be taken out."""

    @property
    def member(self) -> Member:
        return self.theirs if self.taken == "theirs" else self.mine


def corrected(event: Event, result_id: str, campaign: Campaign) -> LogStep | None:
    """The step of an earlier result for the same blow."""
    route = f"/{campaign.game}/{event.id}"
    for step in reversed(campaign.standing):
        is_it = corrects(result_id, step.entry.repeats or step.entry.id)
        if is_it and read_link(step.entry.link).route == route:
            return step
    return None


def _before(event: Event, first: LogStep, campaign: Campaign) -> Campaign:
    """With the wounds that this step's result landed on, for those who have had no others since."""
    then, back = recorded.setup_of(event, first.entry.link, campaign).unsaved_by_id, []
    for swap in first.members:
        member = campaign.by_id.get(swap.after.id) if swap.after else None
        if not (member and swap.after and member.id in then):
            continue
        is_as_left = WOUNDS not in versions.changed_parts(campaign, swap.after, member)
        if is_as_left and member.results == swap.after.results:
            was, sheet = swap.before or then[member.id], members.sheet_of(campaign, member)
            texts = members.with_wounds(sheet, member.sheet, then[member.id].sheet)
            wounds = {WOUNDS: was.versions.get(WOUNDS, {})}
            others = tuple(
                e for e in was.results if not are_one_blow(e, first.entry.repeats or first.entry.id)
            )
            back.append(replace(member, sheet=texts, results=others, versions=wounds))
    return changes.with_members(campaign, back)


def senders(linked: Setup) -> dict[str, Member]:
    """By key, those whose numbers the link gave."""
    return {
        p.key: linked.unsaved_by_id[p.id] for p in linked.people if p.id in linked.unsaved_by_id
    }


def _is_someone_else(sender: Member, member: Member, campaign: Campaign) -> bool:
    known = versions.known(campaign.members, [sender]).get(sender.id)
    return known is not None and known.id != member.id


def plan(
    event: Event,
    setup: Setup,
    linked: Setup,
    result_id: str,
    picks: Mapping[str, str],
    campaign: Campaign,
) -> tuple[Campaign, list[Landing]]:
    """The campaign as the result finds it, and how that was settled for each member in it."""
    first, sent = corrected(event, result_id, campaign), senders(linked)
    campaign, landings = _before(event, first, campaign) if first else campaign, []
    for person in setup.people:
        sender, mine = sent.get(person.key), campaign.by_id.get(person.id)
        if not sender or not mine or _is_someone_else(sender, mine, campaign):
            continue
        sheet = members.sheet_of(campaign, mine)
        own = members.edited(sheet, mine.sheet, {})
        # Someone typed in by hand gives only the numbers that the event asked for.
        numbers = {field.name: own[field.name] for field in sheet.own if field.name in own}
        given = {
            n: text
            for n, text in members.edited(sheet, sender.sheet, {}).items()
            if n in sheet.fields
        }
        theirs = replace(
            mine,
            sheet=members.with_wounds(sheet, own, {**numbers, **given}),
            results=sender.results,
        )
        differs = any(differences(sheet.harm, own, theirs.sheet))
        changed = versions.who_changed(
            mine.versions.get(WOUNDS, {}),
            sender.versions.get(WOUNDS, {}),
            has_mine=any(differences(sheet.harm, {}, own)),
            has_theirs=any(differences(sheet.harm, {}, given)),
            is_known=bool(versions.known([mine], [sender])),
        )
        has_the_first = any(are_one_blow(each, result_id) for each in mine.results)
        usual = changed if changed in ("mine", "theirs") else ""
        taken = picks.get(person.key) or ("" if has_the_first else usual if differs else "mine")
        mine = mine if differs else versions.with_results(mine, *sender.results)
        landings.append(
            Landing(
                person.key, mine, theirs, differs or has_the_first, changed, taken, has_the_first
            )
        )
    return changes.with_members(campaign, [each.member for each in landings]), landings


def with_versions(
    applied: Campaign, answer: Answer, ids: Mapping[str, str], linked: Setup, campaign: Campaign
) -> Campaign:
    """Each recipient has now seen the sender's wounds, and is known as them from here on.

    `ids` are the recipients', by key. `campaign` is as it is stored, and `applied` as it will be.
    """
    as_sent = {p.person.key: p for p in evaluate(answer.event, linked, campaign).people}
    changed = {
        each.id: replace(each, versions=campaign.by_id[each.id].versions)
        for each in applied.members
        if each.id in campaign.by_id and each is not campaign.by_id[each.id]
    }
    for key, sender in senders(linked).items():
        member = changed.get(ids.get(key, "")) or applied.by_id.get(ids.get(key, ""))
        if not member or _is_someone_else(sender, member, campaign):
            continue
        sheet, outcome = members.sheet_of(campaign, member), as_sent[key].outcome
        mine = member.versions.get(WOUNDS, {})
        theirs = with_texts(sender.sheet, outcome.change or {}) if outcome else {}
        if AFTER in sender.versions and not any(differences(sheet.harm, member.sheet, theirs)):
            version = versions.agreed(mine, sender.versions[AFTER])
        else:
            version = versions.changed_here(campaign, mine, *sender.versions.values())
        member = replace(member, versions={**member.versions, WOUNDS: version})
        if not sender.id.startswith(PROVISIONAL):
            member = versions.matched(member, sender, campaign.members)
        changed[member.id] = member
    return changes.with_members(applied, changed.values())
