"""Merging a handout's members into a campaign's.

Throughout, `ours` is the campaign's copy of a member and `theirs` is the handout's.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from app.calculator import sheets
from app.calculator.member import Member
from app.campaigns import changes, members
from app.campaigns.copies import Pick, last_change
from app.campaigns.matching import are_namesakes, match_by_id, with_alias
from app.campaigns.model import Campaign, free_name
from app.forms.fields import with_texts
from app.forms.kinds import NAME
from app.forms.wording import Difference, differences
from app.handouts.plan import SOMEONE_NEW, Choices, Line, Plan, Question, UnmatchedMember
from rules.text import Refusal

SHEET, WOUNDS = "sheet", "wounds"
"""The first words of the ids of the two questions about a member."""


def unmatched_members(
    campaign: Campaign, incoming: Sequence[Member], choices: Choices
) -> list[UnmatchedMember]:
    """List the incoming members whom no id matches, each with who they are taken to be here.

    That is the user's choice, or else a namesake on the same side, since a player's wolf is not the
    GM's. Someone with no possible match here is not listed.
    """
    known = match_by_id(campaign.members, incoming)
    taken, found = {each.id for each in known.values()}, []
    picked = set(choices.same_person.values())
    for theirs in (each for each in incoming if each.id not in known):
        free = tuple(m for m in campaign.members if m.type == theirs.type and m.id not in taken)
        alike = (m for m in free if m.side == theirs.side and are_namesakes(campaign, m, theirs))
        chosen = choices.same_person.get(theirs.id) or next(
            (m.id for m in alike if m.id not in picked), ""
        )
        chosen = chosen if any(member.id == chosen for member in free) else SOMEONE_NEW
        taken.add(chosen)
        if free:
            found.append(UnmatchedMember(theirs, free, chosen))
    return found


def merge(planned: Plan, incoming: Sequence[Member], choices: Choices) -> Plan:
    """Add to a plan what a handout's members would do to its campaign."""
    campaign = planned.campaign
    matches = {id_: ours.id for id_, ours in match_by_id(campaign.members, incoming).items()}
    namesakes = set()
    for theirs, _, chosen in unmatched_members(campaign, incoming, choices):
        if chosen != SOMEONE_NEW:
            matches[theirs.id] = chosen
            if theirs.id not in choices.same_person:
                namesakes.add(theirs.id)
    kept_apart = {each for each in namesakes if _keeps_both(matches[each], choices)}
    ids = {m.id: m.id if m.id in kept_apart else matches.get(m.id, m.id) for m in incoming}
    merged = []
    for theirs in incoming:
        ours = campaign.by_id.get(matches.get(theirs.id, ""))
        try:
            member = replace(
                _validated(campaign, ours, theirs), rides=_carrier_id(ours, theirs, ids)
            )
        except Refusal as refusal:
            planned = planned.with_lines(Line("left out", theirs.name, str(refusal)))
            continue
        if ours:
            questions = _questions(campaign, ours, member, choices, theirs.id in namesakes)
            planned = planned.with_questions(*questions)
            planned = planned if questions else planned.with_lines(Line("same", ours.name))
            member = (
                member if theirs.id in kept_apart else _merged(campaign, ours, member, questions)
            )
        merged.append(member)
    merged = _with_free_names(campaign, merged)
    changed = _without_impossible_rides(changes.with_members(campaign, merged), merged)
    merged = [changed.by_id[member.id] for member in merged]
    for member in (each for each in merged if each.id not in campaign.by_id):
        about = members.sheet_of(changed, member).describe(members.values_of(changed, member))
        planned = planned.with_lines(Line("new", member.name, about))
    return planned._replace(campaign=changed, members=tuple(merged))


def _keeps_both(member_id: str, choices: Choices) -> bool:
    """Return whether the user picked "Keep both" for this member's sheet or wounds."""
    return any(choices.picks.get(f"{what} {member_id}") == "both" for what in (SHEET, WOUNDS))


def _validated(campaign: Campaign, ours: Member | None, theirs: Member) -> Member:
    """Return an incoming member with a tidy sheet, and nothing that this version does not know.

    They are refused if their sheet is incomplete, or of another type than our copy's.
    """
    sheet = members.sheet_of(campaign, theirs)
    if ours and ours.type != theirs.type:
        raise Refusal("They have another kind of sheet here.")
    tidy = sheets.after_edit(sheet, theirs.sheet, {})
    texts = with_texts({}, {name: " ".join(tidy.get(name, "").split()) for name in sheet.fields})
    sheets.complete_values(sheet, sheets.read_sheet(sheet, texts))
    return replace(theirs, sheet=texts, unknown={}).with_results()


def _with_their_sheet(campaign: Campaign, ours: Member, theirs: Member) -> Member:
    """Return our member with the handout's name, numbers, side and carrier, but our wounds."""
    sheet = members.sheet_of(campaign, ours)
    others = [member.name for member in campaign.members if member is not ours]
    # Ours may have been numbered on arriving, which is no change of name.
    names = {theirs.name.casefold(), free_name(theirs.name, others).casefold()}
    name = ours.name if ours.name.casefold() in names else theirs.name
    texts = sheets.with_numbers(sheet, ours.sheet, {**theirs.sheet, NAME.name: name})
    return replace(ours, sheet=texts, side=theirs.side, rides=theirs.rides)


def _questions(
    campaign: Campaign, ours: Member, theirs: Member, choices: Choices, is_a_namesake: bool
) -> list[Question]:
    """List a question for a member's sheet and one for their wounds, each only if it differs."""
    sheet = members.sheet_of(campaign, ours)
    tidy = replace(ours, sheet=sheets.after_edit(sheet, ours.sheet, {}))
    renewed = _with_their_sheet(campaign, ours, theirs)
    found = {
        SHEET: (renewed, sheet.name_and_stats, members.differences(campaign, tidy, renewed)),
        WOUNDS: (theirs, sheet.harm, list(differences(sheet.harm, tidy.sheet, theirs.sheet))),
    }
    keeps_both = is_a_namesake and _keeps_both(ours.id, choices)
    return [
        Question(
            question_id := f"{what} {ours.id}",
            f"{ours.name}'s {what}",
            (*_condition_difference(campaign, ours, other, is_wounds=what == WOUNDS), *differing),
            last_change(campaign, ours, fields),
            "both" if keeps_both else _without_keep_both(choices.picks.get(question_id, "")),
            is_a_namesake,
        )
        for what, (other, fields, differing) in found.items()
        if differing
    ]


def _without_keep_both(pick: Pick) -> Pick:
    """Return the pick, with "both" turned into no pick.

    "Keep both" no longer counts once the user has said that the two are one person.
    """
    return "" if pick == "both" else pick


def _condition_difference(
    campaign: Campaign, ours: Member, other: Member, *, is_wounds: bool
) -> Iterator[Difference]:
    """Yield one difference that compares the member's condition in our copy and in the other.

    For a question about the sheet, it does so only if the new numbers change their state. It yields
    nothing if either copy cannot be read.
    """
    if not (members.why_unreadable(campaign, ours) or members.why_unreadable(campaign, other)):
        mine, theirs = (members.condition_of(campaign, each).verdict for each in (ours, other))
        if is_wounds or mine.says != theirs.says:
            yield Difference("", mine.without_a_name, theirs.without_a_name)


def _merged(
    campaign: Campaign, ours: Member, theirs: Member, questions: Sequence[Question]
) -> Member:
    """Return our member with whatever the user has picked from the handout's copy."""
    picks = {each.id.partition(" ")[0]: each.pick for each in questions}
    member = _with_their_sheet(campaign, ours, theirs) if picks.get(SHEET) == "theirs" else ours
    if picks.get(WOUNDS) == "theirs":
        texts = sheets.with_wounds(members.sheet_of(campaign, ours), member.sheet, theirs.sheet)
        member = replace(member, sheet=texts, acted=ours.acted or theirs.acted)
    if picks.get(WOUNDS, "theirs") == "theirs":
        member = member.with_results(*theirs.results)
    return with_alias(member, theirs, campaign.members)


def _carrier_id(ours: Member | None, theirs: Member, ids: Mapping[str, str]) -> str:
    """Return the id in this campaign of whoever an incoming member rides, or ''.

    `ids` maps the handout's ids to ours. A handout knows nothing of a carrier who is not in it, so
    a member who rides such a carrier here keeps them.
    """
    if theirs.rides in ids:
        return ids[theirs.rides]
    return ours.rides if ours and ours.rides not in ids.values() else ""


def _with_free_names(campaign: Campaign, merged: Sequence[Member]) -> list[Member]:
    """Return the merged members, numbering any new or renamed one whose name is already taken."""
    named = {
        m.id for m in merged if m.id not in campaign.by_id or campaign.by_id[m.id].name != m.name
    }
    taken = [member.name for member in campaign.members if member.id not in named]
    result = []
    for member in merged:
        if member.id in named:
            taken.append(free_name(member.name, taken))
            member = changes.with_sheet(member, {NAME.name: taken[-1]})
        result.append(member)
    return result


def _without_impossible_rides(campaign: Campaign, merged: Sequence[Member]) -> Campaign:
    """Dismount each merged member who rides someone who was left out, or someone they carry."""
    for member in merged:
        is_lost = member.rides and member.rides not in campaign.by_id
        if is_lost or member.id in members.carrier_ids(campaign, member):
            campaign = changes.with_members(campaign, [replace(member, rides="")])
    return campaign
