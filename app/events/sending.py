"""A player's result on its way to the GM, and onto the GM's own members."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from app.campaigns import members
from app.campaigns.model import Campaign
from app.events import casting
from app.events.answer import Answer, PersonAnswer
from app.events.setup import PROVISIONAL, Setup
from app.events.stages import Received, Stage
from app.formats.links import APPLIED, SENT, too_long, with_checksum, write_link
from app.forms import wording
from app.forms.fields import Field, Texts
from app.forms.kinds import NAME, NOTE, TITLE
from app.games.declare import JOINS, Event
from rules.text import Refusal, shortened

ADVICE = "The GM scans or opens this, and applies it to their campaign."
NEWCOMER = "new"


def can_send(answer: Answer) -> bool:
    return bool(answer.shared.values[TITLE]) and answer.is_complete


def senders(answer: Answer) -> list[PersonAnswer]:
    """A hazard's own vehicle is nobody's character."""
    return [each for each in answer.people if not each.role.is_in_hazard]


def unnamed(answer: Answer) -> PersonAnswer | None:
    return next((each for each in senders(answer) if not each.sheet.values[NAME]), None)


def link_for(answer: Answer, entry_id: str) -> str:
    """The entry that the GM makes of it takes this id, so it never lands twice."""
    values = {SENT: "yes", APPLIED: entry_id, **answer.parameters}
    if too_long(link := with_checksum(write_link(answer.route, values))):
        raise Refusal("This is over a link's limit of 8 KB. Send fewer people at once.")
    return link


def received(event: Event, linked: Setup, entry_id: str, campaign: Campaign) -> Received:
    """Each sender is the member with their id, or else with their name."""
    setup = casting.with_saved_numbers(linked, campaign)
    for slot in setup.slots(event):
        sender = setup.unsaved_by_id.get(slot.person.id)
        name = sender and NAME.name in sender.sheet and sender.name.casefold()
        for member in casting.candidates(slot, setup, campaign):
            if member.name.casefold() == name:
                setup = setup.played_by(slot.person, member.id)
    return Received(setup, entry_id, as_linked=linked)


def taken_here(stage: Stage, answer: Answer) -> Stage:
    """A result that was applied somewhere else, as if it had been sent."""
    return received(answer.event, answer.setup, stage.entry_id, answer.campaign)


def given_to(stage: Received, answer: Answer, key: str, choice: str) -> Received:
    """`choice` is a member's id, `NEWCOMER`, or blank."""
    each = next(each for each in answer.people if each.person.key == key)
    if choice in ("", NEWCOMER):
        return stage.with_sender(each.slot, {JOINS.name: choice and "yes"})
    if all(m.id != choice for m in casting.candidates(each.slot, stage.setup, answer.campaign)):
        raise Refusal("They are no longer in this campaign.")
    return replace(stage, setup=stage.setup.played_by(each.person, choice))


def differences(stage: Stage, answer: Answer) -> Iterator[str]:
    """For each member whose numbers in the link are not the campaign's, both values."""
    for each in answer.people:
        sender, sheet = stage.as_in_the_link(each.person.key), each.role.sheet
        if not sender or not sender.sheet or not each.is_saved:
            continue
        # Someone typed in by hand gives only the numbers that the event asked for.
        theirs, is_whole = sender.sheet, not sender.id.startswith(PROVISIONAL)
        fields = [
            f for f in sheet.fields.values() if is_whole or f.name in theirs or f in sheet.harm
        ]
        sheets = (members.edited(sheet, texts, {}) for texts in (theirs, each.member.sheet))
        if said := _unlike([field for field in fields if field is not NAME], *sheets):
            yield f"{each.label}: {'; '.join(shortened(said, 4))}"


def unlike_the_hazard(answer: Answer) -> Iterator[str]:
    """How a result's event differs from the saved hazard of its title, unless one is the same."""
    event, title = answer.event, answer.shared.values[TITLE]
    fields = [
        f for f in event.fields.values() if f not in (TITLE, NOTE) and not (f.roll or f.spent)
    ]
    each = [
        _unlike(fields, answer.setup.texts, hazard.texts)
        for hazard in answer.campaign.hazards
        if hazard.event == event.id and hazard.title.casefold() == title.casefold()
    ]
    if each and (said := min(each, key=len)):
        yield f"{title}: {'; '.join(shortened(said, 4))}"


def _unlike(fields: Sequence[Field[Any]], theirs: Texts, ours: Texts) -> list[str]:
    found = wording.differences(fields, ours, theirs)
    return [f"{each.label} {each.theirs} in the link, {each.ours} here" for each in found]
