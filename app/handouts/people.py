"""Merging a handout's members into a campaign's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from app.campaigns import changes, members, versions
from app.campaigns.model import Campaign, Member, free_name
from app.campaigns.versions import SHEET, WOUNDS, who_changed
from app.forms.fields import with_texts
from app.forms.kinds import NAME
from app.forms.wording import Difference, differences
from app.games.outcomes import Severity
from app.handouts.plan import SOMEONE_NEW, Choices, Judge, Line, Stranger
from rules.text import Refusal


def strangers(campaign: Campaign, incoming: Sequence[Member], choices: Choices) -> list[Stranger]:
    """A namesake is the same person, but a player's wolf is not the GM's unless they say so."""
    known = versions.known(campaign.members, incoming)
    taken, found = {each.id for each in known.values()}, []
    picked = set(choices.same_person.values())
    for theirs in (each for each in incoming if each.id not in known):
        free = tuple(m for m in campaign.members if m.type == theirs.type and m.id not in taken)
        alike = (
            m for m in free if (m.name.casefold(), m.side) == (theirs.name.casefold(), theirs.side)
        )
        chosen = choices.same_person.get(theirs.id) or next(
            (m.id for m in alike if m.id not in picked), ""
        )
        chosen = chosen if any(member.id == chosen for member in free) else SOMEONE_NEW
        taken.add(chosen)
        if free:
            found.append(Stranger(theirs, free, chosen))
    return found


def merge(
    campaign: Campaign, incoming: Sequence[Member], choices: Choices, judge: Judge
) -> tuple[Campaign, list[Member]]:
    """The campaign, and each of the handout's members as they are in it."""
    known = versions.known(campaign.members, incoming)
    ids = {each.id: known.get(each.id, each).id for each in incoming}
    found = strangers(campaign, incoming, choices)
    ids |= {each.theirs.id: each.chosen for each in found if each.chosen != SOMEONE_NEW}
    merged = []
    for theirs in incoming:
        ours = campaign.by_id.get(ids[theirs.id])
        try:
            given = replace(_checked(campaign, ours, theirs), rides=_carrier(ours, theirs, ids))
        except Refusal as refusal:
            judge.lines.append(Line("left out", theirs.name, str(refusal)))
            continue
        merged.append(_merged(campaign, ours, given, judge, theirs.id in known) if ours else given)
    merged = _with_free_names(campaign, merged)
    changed = _with_sound_seats(changes.with_members(campaign, merged), merged)
    merged = [changed.by_id[member.id] for member in merged]
    for member in (each for each in merged if each.id not in campaign.by_id):
        about = members.sheet_of(changed, member).describe(members.values_of(changed, member))
        judge.lines.append(Line("new", member.name, about))
    return changed, merged


def _checked(campaign: Campaign, ours: Member | None, theirs: Member) -> Member:
    """With a whole, tidy sheet, and nothing that this version does not know."""
    sheet = members.sheet_of(campaign, theirs)
    if ours and ours.type != theirs.type:
        raise Refusal("They have another kind of sheet here.")
    tidy = members.edited(sheet, theirs.sheet, {})
    texts = with_texts({}, {name: " ".join(tidy.get(name, "").split()) for name in sheet.fields})
    members.complete_values(sheet, members.read_sheet(sheet, texts))
    return versions.with_results(replace(theirs, sheet=texts, unknown={}))


def _merged(
    campaign: Campaign, ours: Member, theirs: Member, judge: Judge, is_known: bool
) -> Member:
    """Versions tell nothing of two that have only now been matched."""
    sheet, count = members.sheet_of(campaign, ours), len(judge.differing)
    pairs = {p: (ours.versions.get(p, {}), theirs.versions.get(p, {})) for p in (SHEET, WOUNDS)}
    own = members.edited(sheet, ours.sheet, {})
    others = [member.name for member in campaign.members if member is not ours]
    is_same_name = ours.name.casefold() in {
        theirs.name.casefold(),
        free_name(theirs.name, others).casefold(),
    }
    numbers = with_texts(own, {field.name: theirs.sheet.get(field.name, "") for field in sheet.own})
    numbers[NAME.name] = ours.name if is_same_name else theirs.name
    renewed = replace(
        ours, sheet=members.with_wounds(sheet, numbers, own), side=theirs.side, rides=theirs.rides
    )

    has_mine, has_theirs = (any(differences(sheet.harm, {}, t)) for t in (own, theirs.sheet))
    mine, their = pairs[WOUNDS]
    of_wounds = who_changed(
        mine, their, has_mine=has_mine, has_theirs=has_theirs, is_known=is_known
    )
    would_raise = of_wounds != "theirs" and _is_dead(campaign, ours) > _is_dead(campaign, renewed)
    takes_sheet, sheet_version = judge.settle(
        f"{SHEET} {ours.id}",
        f"{ours.name}'s sheet",
        _with_condition(
            campaign,
            ours,
            renewed,
            members.differences(campaign, replace(ours, sheet=own), renewed),
        ),
        pairs[SHEET],
        "both" if would_raise else who_changed(*pairs[SHEET], is_known=is_known),
        is_its_purpose=True,
    )
    member = renewed if takes_sheet else ours
    wounded = replace(
        member, sheet=members.with_wounds(sheet, member.sheet, theirs.sheet), results=theirs.results
    )
    found = list(differences(sheet.harm, members.edited(sheet, member.sheet, {}), wounded.sheet))
    takes_wounds, wounds_version = judge.settle(
        f"{WOUNDS} {ours.id}",
        f"{ours.name}'s wounds",
        _with_condition(campaign, member, wounded, found),
        pairs[WOUNDS],
        of_wounds,
    )
    if takes_wounds:
        member = wounded
    elif not found:
        member = versions.with_results(member, *theirs.results)
    if len(judge.differing) == count:
        judge.lines.append(Line("same", ours.name))
    member = replace(member, versions={SHEET: sheet_version, WOUNDS: wounds_version})
    return versions.matched(member, theirs, campaign.members)


def _is_dead(campaign: Campaign, member: Member) -> bool:
    """Where death is a wound past a limit, a sheet with a higher limit would undo it."""
    if members.fault_of(campaign, member):
        return False
    return members.condition_of(campaign, member).verdict.severity == Severity.DEAD


def _with_condition(
    campaign: Campaign, old: Member, new: Member, found: Sequence[Difference]
) -> Iterator[Difference]:
    """Other numbers can change what the same wounds mean."""
    if found and not (members.fault_of(campaign, old) or members.fault_of(campaign, new)):
        ours, theirs = (members.condition_of(campaign, each).verdict for each in (old, new))
        if ours.says != theirs.says:
            yield Difference("Condition", ours.without_a_name, theirs.without_a_name)
    yield from found


def _carrier(ours: Member | None, theirs: Member, ids: Mapping[str, str]) -> str:
    """A handout knows nothing of a carrier who is not in it, so they keep such a one."""
    if theirs.rides in ids:
        return ids[theirs.rides]
    return ours.rides if ours and ours.rides not in ids.values() else ""


def _with_free_names(campaign: Campaign, merged: Sequence[Member]) -> list[Member]:
    """No two members share a name, so one who is new or renamed may be numbered."""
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


def _with_sound_seats(campaign: Campaign, merged: Sequence[Member]) -> Campaign:
    """Nobody rides someone who was left out, or whom they carry."""
    for member in merged:
        is_lost = member.rides and member.rides not in campaign.by_id
        if is_lost or member.id in members.carriers(campaign, member):
            campaign = changes.with_members(campaign, [replace(member, rides="")])
    return campaign
