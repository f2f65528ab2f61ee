"""Someone kept out of the campaign has their wounds on their own sheet, where Undo must reach."""

from dataclasses import replace

from app.campaigns.model import Campaign
from app.events.setup import Person, Setup, Wounding
from app.forms.fields import Texts, with_texts
from app.games.declare import Event


def wounded(guest: Person, change: Texts, entry_id: str) -> Person:
    """`entry_id` is '' for a result that is not in this log."""
    sheet = guest.sheet or {}
    before = {name: sheet.get(name, "") for name in change}
    earlier = [each for each in guest.woundings if not each.is_undone]
    woundings = (*earlier, Wounding(entry_id, before, change)) if entry_id else ()
    return replace(guest, sheet=with_texts(sheet, change), woundings=woundings)


def with_woundings_of(event: Event, typed: Setup, linked: Setup) -> Setup:
    """An entry's link has its guests in the order in which they were typed, but not their past."""

    def kept_out(setup: Setup) -> list[Person]:
        return [slot.person for slot in setup.slots(event) if slot.person.is_kept_out]

    for was, now in zip(kept_out(typed), kept_out(linked), strict=False):
        linked = linked.upsert(replace(now, woundings=was.woundings))
    return linked


def following_the_log(setup: Setup, campaign: Campaign) -> Setup:
    """With the wounds of each entry that has been undone taken off, and of each redone put back."""
    done = {step.entry.id for step in campaign.standing}

    def following(guest: Person) -> Person:
        if guest.sheet is None or not guest.woundings:
            return guest
        sheet = guest.sheet
        for each in reversed(guest.woundings):
            if each.entry_id not in done and not each.is_undone:
                sheet = with_texts(sheet, each.before)
        for each in guest.woundings:
            if each.entry_id in done and each.is_undone:
                sheet = with_texts(sheet, each.after)
        woundings = (replace(e, is_undone=e.entry_id not in done) for e in guest.woundings)
        return replace(guest, sheet=sheet, woundings=tuple(woundings))

    people, benched = (tuple(map(following, each)) for each in (setup.people, setup.benched))
    return replace(setup, people=people, benched=benched)
