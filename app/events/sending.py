"""Sending a player's result to the GM as a link, and matching it to the GM's own members."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.calculator import sheets
from app.calculator.answer import PersonAnswer
from app.calculator.link_values import OTHER_IDS
from app.calculator.member import ID_PATTERN
from app.calculator.setup import PROVISIONAL, Setup
from app.campaigns import history
from app.campaigns.copies import Pick
from app.campaigns.matching import are_namesakes, match_by_id
from app.campaigns.model import Campaign
from app.events import participants
from app.events.campaign_answer import CampaignAnswer
from app.events.phases import Editing, Phase, Received
from app.formats.links import APPLIED, SENT, too_long, with_checksum, write_link
from app.forms import wording
from app.forms.fields import Texts, with_texts
from app.forms.kinds import NAME, NOTE, TITLE
from app.games.declare import JOINS, Event
from rules.text import Refusal, shortened

ADVICE = "The GM scans or opens this, and applies it to their campaign."
NEWCOMER = "new"
"""The choice that gives a result to a new member, instead of to one who is saved."""
_RESULTS = "results_taken"
_NO_LONGER_USED = ("wounds_were", "wounds_are")
"""Earlier releases wrote these, and their links open with no notice about them."""


def can_send(answer: CampaignAnswer) -> bool:
    """Return whether a result can be sent to the GM: it must have a title and be complete."""
    return bool(answer.shared.values[TITLE]) and answer.is_complete


def senders(answer: CampaignAnswer) -> list[PersonAnswer]:
    """List the people whom a sent result is about. A hazard's own vehicle is not one of them."""
    return [each for each in answer.people if not each.role.is_in_hazard]


def unnamed_sender(answer: CampaignAnswer) -> PersonAnswer | None:
    """Return the first person in a result to be sent who has no name yet, or None."""
    return next((each for each in senders(answer) if not each.sheet.values[NAME]), None)


def _copy_parameters(answer: CampaignAnswer) -> Iterator[tuple[str, str]]:
    """Yield link parameters with each sender's aliases and the results that they took before."""
    logged = answer.entry and history.find(answer.campaign.done, answer.entry.id)
    swaps = {swap.after.id: swap for swap in logged.members if swap.after} if logged else {}
    for each in answer.people:
        now, swap = answer.campaign.by_id.get(each.person.id), swaps.get(each.person.id)
        saved = each.member if each.is_saved else None
        if before := swap.before if swap else saved:
            yield each.prefix + _RESULTS, ",".join(before.results)
        if now:
            yield each.prefix + OTHER_IDS, ",".join(now.aliases)


def link_for(answer: CampaignAnswer, entry_id: str) -> str:
    """Return the link that sends this result to the GM, and refuse if it is too long.

    The GM's log entry takes `entry_id` as its id, so the result cannot be applied twice.
    """
    values = with_texts(
        {SENT: "yes", APPLIED: entry_id, **answer.parameters}, dict(_copy_parameters(answer))
    )
    if too_long(link := with_checksum(write_link(answer.route, values))):
        raise Refusal("This is over a link's limit of 8 KB. Send fewer people at once.")
    return link


def is_about_copies(name: str) -> bool:
    """Return whether a link's parameter only serves to match a sender to the GM's copy."""
    return name.endswith((_RESULTS, OTHER_IDS, *_NO_LONGER_USED))


def with_senders_history(event: Event, linked: Setup, values: Texts) -> Setup:
    """Return the setup with each sender's aliases and earlier results read from the link."""
    for numbered in linked.numbered_people(event):
        if sender := linked.unsaved_by_id.get(numbered.person.id):
            results, aliases = (
                re.findall(ID_PATTERN, values.get(numbered.prefix + name, ""))
                for name in (_RESULTS, OTHER_IDS)
            )
            sender = replace(sender.with_results(*results), aliases=tuple(aliases))
            linked = linked.with_unsaved(sender)
    return linked


def receive(event: Event, linked: Setup, entry_id: str, campaign: Campaign) -> Received:
    """Build the phase for a player's result, with each sender matched to a member if possible.

    A sender is matched by id or alias, or failing that by name.
    """
    setup = participants.with_saved_numbers(linked, campaign)
    for numbered in setup.numbered_people(event):
        if sender := setup.unsaved_by_id.get(numbered.person.id):
            candidates = participants.possible_recipients(numbered, setup, campaign)
            namesakes = (member for member in candidates if are_namesakes(campaign, member, sender))
            if member := match_by_id(candidates, [sender]).get(sender.id) or next(namesakes, None):
                setup = setup.assign_member(numbered.person, member.id)
    return Received(setup, entry_id, as_linked=linked)


def with_pick(phase: Received, _: CampaignAnswer, pick: Pick, question_id: str) -> Received:
    """Return the phase with the GM's pick for one question about whose numbers are right."""
    return replace(phase, picks={**phase.picks, question_id: pick})


def receive_applied(phase: Phase, answer: CampaignAnswer) -> Phase:
    """Turn a result that was applied on another device into one received here, to be applied."""
    return receive(answer.event, answer.setup, phase.entry_id, answer.campaign)


def give_to(phase: Received, answer: CampaignAnswer, key: str, choice: str) -> Received:
    """Return the phase with one person's result assigned to whoever the GM chose.

    `choice` is a member's id, `NEWCOMER`, or blank for nobody yet. It refuses a member who is not a
    possible recipient. `key` must be that of someone in `answer`.
    """
    each = next(each for each in answer.people if each.person.key == key)
    if choice in ("", NEWCOMER):
        return phase.with_sender(each.numbered, {JOINS.name: choice and "yes"})
    candidates = participants.possible_recipients(each.numbered, phase.setup, answer.campaign)
    if all(member.id != choice for member in candidates):
        raise Refusal("They are no longer in this campaign.")
    return replace(phase, setup=phase.setup.assign_member(each.person, choice), picks={})


def differences(phase: Phase, answer: CampaignAnswer) -> Iterator[str]:
    """Yield a line for each member whose numbers in the link differ from the campaign's.

    Each line gives both values. What the GM is asked about in a player's result is left out: see
    `comparing.py`.
    """
    for each in answer.people:
        sender, sheet = phase.member_in_the_link(each.person.key), each.role.sheet
        saved = answer.campaign.by_id.get(each.person.id)
        if not sender or not sender.sheet or not saved or answer.entry:
            continue
        # Someone typed in by hand gives only the numbers that the event asked for.
        has_whole_sheet = not sender.id.startswith(PROVISIONAL)
        is_another_member = sender.id != saved.id and sender.id in answer.campaign.by_id
        if has_whole_sheet and phase.is_players_result and not is_another_member:
            continue
        fields = [
            f
            for f in sheet.name_and_stats
            if f is not NAME and (has_whole_sheet or f.name in sender.sheet)
        ]
        compared = fields if phase.is_players_result else [*fields, *sheet.harm]
        if found := sheets.differences(sheet, compared, saved.sheet, sender.sheet):
            yield f"{each.label}: {_differences_in_words(found)}"


def with_senders_numbers(event: Event, phase: Editing, campaign: Campaign) -> Editing:
    """Return the phase using the link's numbers for members whose own differ, if it has dice.

    A link with dice should show the result that its sender saw.
    """
    linked, setup = phase.as_linked, phase.setup
    if not linked or not linked.has_dice:
        return phase
    for numbered in linked.numbered_people(event):
        sender, saved = (
            linked.unsaved_by_id.get(numbered.person.id),
            campaign.by_id.get(numbered.person.id),
        )
        if sender and saved:
            sheet = numbered.role.sheet
            fields = [f for f in (*sheet.name_and_stats, *sheet.harm) if f is not NAME]
            if sheets.differences(sheet, fields, saved.sheet, sender.sheet):
                setup = setup.with_unsaved(sender)
    return replace(phase, setup=setup)


def differences_from_saved_hazard(answer: CampaignAnswer) -> Iterator[str]:
    """Yield a line on how a result's fields differ from the saved hazard of the same title.

    If several have that title, the closest is used. It yields nothing if one is the same.
    """
    event, title = answer.event, answer.shared.values[TITLE]
    fields = [
        f for f in event.fields.values() if f not in (TITLE, NOTE) and not (f.roll or f.spent)
    ]
    per_hazard = [
        list(wording.differences(fields, hazard.texts, answer.setup.texts))
        for hazard in answer.campaign.hazards
        if hazard.event == event.id and hazard.title.casefold() == title.casefold()
    ]
    if per_hazard and (found := min(per_hazard, key=len)):
        yield f"{title}: {_differences_in_words(found)}"


def _differences_in_words(found: Sequence[wording.Difference]) -> str:
    """Describe the first few differences, each as in "Con 12 in the link, 14 here"."""
    phrases = [f"{each.label} {each.theirs} in the link, {each.ours} here" for each in found]
    return "; ".join(shortened(phrases, 4))
