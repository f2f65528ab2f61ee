"""Merging a handout into a campaign. It adds and updates, and never doubles or deletes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from app.campaigns import history, settings, versions
from app.campaigns.matching import best_campaign, held_by
from app.campaigns.model import Campaign, Hazard, Member, Part, Stamp, Ties
from app.forms.fields import Texts, with_texts
from app.forms.kinds import MAX_NAME
from app.forms.reading import plain_setting, read_text
from app.forms.wording import differences
from app.handouts import people, places
from app.handouts.model import Handout
from app.handouts.plan import Choices, Differing, Judge, Line, Plan
from rules.units import Units

RULES = "The table's rules"
OF_A_TABLE = ("party", "campaign")
"""The kinds of handout that stand for a table, and so belong in no other's campaign."""


def campaign_for(
    campaigns: Sequence[Campaign], handout: Handout, plays_someone: Callable[[Campaign], bool]
) -> Campaign | None:
    """None where it should make a new one. `campaigns` has the one used last first."""
    own = [each for each in campaigns if each.game == handout.game]
    # Hazards never decide where people go: two tables may run one dungeon.
    items: Sequence[Member | Hazard] = handout.members or handout.hazards
    ids = {each for item in items for each in versions.ids_of(item)}
    names = [(e.name if isinstance(e, Member) else e.title).casefold() for e in items]
    found = [each for each in own if handout.ties.table == each.ties.table != ""]
    found = found or [each for each in own if held_by(each) & ids]
    if not found and handout.kind == "member":
        return best_campaign([each for each in own if not plays_someone(each)], ids, names)
    if not found and handout.kind not in OF_A_TABLE:
        return best_campaign(own, ids, names)
    return best_campaign(found, ids, names)


def new_campaign(blank: Campaign, handout: Handout) -> Campaign:
    """A copy of the sender's table, with no rules of its own yet."""
    return replace(blank, settings={}, turn=handout.turn, ties=Ties(handout.ties.table))


def plan(campaign: Campaign, handout: Handout, choices: Choices) -> Plan:
    judge = Judge(campaign, choices.picks)
    changed, merged = people.merge(campaign, handout.members, choices, judge)
    changed = places.merge(changed, handout.hazards, judge)
    if handout.settings is not None:
        changed = _with_rules(changed, handout, handout.settings, judge)
    if handout.kind in OF_A_TABLE and handout.ties.table:
        changed = replace(changed, ties=replace(changed.ties, table=handout.ties.table))
    return Plan(changed, tuple(judge.lines), tuple(judge.differing), tuple(merged))


def add(
    campaign: Campaign, stamp: Stamp, handout: Handout, planned: Plan, own: tuple[str, ...] = ()
) -> Campaign:
    """One step. With nothing new there is none, and only the matches and versions are kept."""
    parts = [Part(line.name, "is new") for line in planned.lines if line.status == "new"]
    parts += [_logged(each) for each in planned.differing if each.is_news]
    if not (parts or own):
        return planned.campaign
    title = handout.title.lower() if handout.kind in ("party", "rules") else handout.title
    entry = stamp.entry(f"Added {title[:MAX_NAME]}", parts)
    return history.record_merge(campaign, planned.campaign, entry, own=own)


def _logged(part: Differing) -> Part:
    """The log can be copied, so it quotes no secret."""
    said = "; ".join(each.label if each.is_secret else each.text for each in part.differences)
    return Part(part.name, detail=said if part.taken == "theirs" else "Kept as here")


def _with_rules(campaign: Campaign, handout: Handout, given: Texts, judge: Judge) -> Campaign:
    fields, taken = settings.fields_of(campaign), {}
    for name, field in fields.items():
        if (state := read_text(field, given.get(name, ""), Units())).refused:
            judge.lines.append(Line("left out", field.label, state.note))
        else:
            taken[name] = plain_setting(field, state.text)
    theirs, pair = with_texts(campaign.settings, taken), (campaign.ties.rules, handout.ties.rules)
    is_for_them = handout.kind == "rules"
    # Another table has been playing by its rules, even if it has never changed one.
    is_in_use = campaign.ties.table != handout.ties.table and bool(campaign.done)
    has_mine = bool(campaign.settings) or is_in_use
    is_taken, version = judge.settle(
        "rules",
        RULES,
        differences(fields.values(), campaign.settings, theirs),
        pair,
        versions.who_changed(*pair, has_mine=has_mine, has_theirs=is_for_them or bool(given)),
        is_its_purpose=is_for_them,
    )
    chosen = theirs if is_taken else campaign.settings
    return replace(campaign, settings=chosen, ties=replace(campaign.ties, rules=version))
