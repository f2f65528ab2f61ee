"""Rage and the like are set in one event, but end wherever the member is knocked out.

That may be on another screen, and they may be healed before this event is seen again. So it is
read from the log, and Undo of the knockout brings them back.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from app.campaigns import members
from app.campaigns.model import Campaign
from app.events.setup import Kept, Person, Setup
from app.forms.fields import Field, with_texts
from app.games.declare import Event, Sheet


def following_the_log(event: Event, setup: Setup, campaign: Campaign) -> Setup:
    fields = [field for field in event.role.own if field.ends]

    def following(person: Person) -> Person:
        for field in fields:
            if field.name in person.texts or field.name in person.kept:
                endings = tuple(_endings(campaign, person.id, event.role.sheet, field))
                person = _following(person, field, endings)
        return person

    if not fields:
        return setup
    people, unticked = (tuple(map(following, each)) for each in (setup.people, setup.unticked))
    return replace(setup, people=people, unticked=unticked)


def _following(person: Person, field: Field[Any], endings: tuple[str, ...]) -> Person:
    kept = person.kept.get(field.name) or Kept(person.texts[field.name], endings)
    text = kept.text if set(endings) <= set(kept.endings) else ""
    texts = with_texts(person.texts, {field.name: text})
    return replace(person, texts=texts, kept={**person.kept, field.name: kept})


def _endings(campaign: Campaign, member_id: str, sheet: Sheet, field: Field[Any]) -> Iterator[str]:
    assert field.ends
    for step in campaign.standing:
        if member_id in campaign.overridden.get(step.entry.id, ()):
            continue
        for swap in step.members:
            if not (after := swap.after) or after.id != member_id:
                continue
            # Edit only corrects a number, so its entry has no news of them, good or bad.
            is_play = any(part.member == member_id and part.gravity for part in step.entry.parts)
            if is_play and field.ends(members.read_sheet(sheet, after.sheet).values):
                yield step.entry.id
