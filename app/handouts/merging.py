"""Merging a handout into a campaign. It adds and updates, and never doubles or deletes."""

from collections.abc import Sequence
from dataclasses import replace

from app.campaigns import history, settings
from app.campaigns.matching import best_campaign
from app.campaigns.model import Campaign, Part, Stamp
from app.forms.fields import Texts, with_texts
from app.forms.kinds import MAX_NAME
from app.forms.reading import plain_setting, read_text
from app.forms.wording import Difference, differences
from app.handouts import people, places
from app.handouts.model import Handout
from app.handouts.plan import Choices, Line, Plan
from rules.units import Units

RULES = "The table's rules"


def campaign_for(campaigns: Sequence[Campaign], handout: Handout) -> Campaign | None:
    ids = [*(m.id for m in handout.members), *(hazard.id for hazard in handout.hazards)]
    names = [*(m.name for m in handout.members), *(hazard.title for hazard in handout.hazards)]
    own = [each for each in campaigns if each.game == handout.game]
    return best_campaign(own, ids, [name.casefold() for name in names])


def plan(campaign: Campaign, handout: Handout, choices: Choices) -> Plan:
    merged = people.merge(campaign, handout.members, choices)
    changed, lines = places.merge(merged.campaign, handout.hazards)
    theirs, rules, refused = _settings(campaign, handout.settings)
    if choices.takes_rules:
        changed = replace(changed, settings=theirs)
        if rules:
            lines.append(Line("changed", RULES, rules))
        lines += refused
    return Plan(
        changed,
        (*merged.lines, *lines),
        tuple(merged.members),
        tuple(merged.namesakes),
        tuple(merged.wounds),
        rules,
    )


def add(campaign: Campaign, stamp: Stamp, handout: Handout, planned: Plan) -> Campaign:
    """One step, or none if nothing is new. The log can be copied, so it quotes no secret."""
    parts = [
        Part(line.name, "is new" if line.status == "new" else "is updated", _logged(line))
        for line in planned.lines
        if line.status in ("new", "changed")
    ]
    if not parts:
        return campaign
    title = handout.title.lower() if handout.kind in ("party", "rules") else handout.title
    return history.record(
        campaign, planned.campaign, stamp.entry(f"Added {title[:MAX_NAME]}", parts)
    )


def _logged(line: Line) -> str:
    return "; ".join(each.label if each.is_secret else each.text for each in line.differences)


def _settings(
    campaign: Campaign, given: Texts | None
) -> tuple[Texts, tuple[Difference, ...], list[Line]]:
    """The campaign's with those given, how they differ, and those that cannot be read."""
    if given is None:
        return campaign.settings, (), []
    fields = settings.fields_of(campaign)
    taken = {}
    refused = []
    for name, field in fields.items():
        if (state := read_text(field, given.get(name, ""), Units())).refused:
            refused.append(Line("left out", field.label, about=state.note))
        else:
            taken[name] = plain_setting(field, state.text)
    merged = with_texts(campaign.settings, taken)
    return merged, tuple(differences(fields.values(), campaign.settings, merged)), refused
