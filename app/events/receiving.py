"""A player's result on its way to the GM, and onto the GM's own members."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from app.campaigns import members
from app.campaigns.model import Campaign
from app.events import casting
from app.events.answer import Answer, PersonAnswer
from app.events.model import Model, candidates
from app.events.setup import Setup
from app.formats.links import APPLIED, SENT, write_link
from app.forms.fields import Texts
from app.forms.kinds import NAME, TITLE
from app.forms.reading import same_value
from app.forms.wording import in_words
from app.games.declare import JOINS, Event, Sheet
from rules.text import Refusal, shortened

ADVICE = "The GM scans or opens this, and applies it to their campaign."
NEWCOMER = "new"


def can_send(answer: Answer) -> bool:
    return bool(answer.shared.values[TITLE]) and answer.is_complete


def unnamed(answer: Answer) -> PersonAnswer | None:
    return next((each for each in answer.people if not each.sheet.values[NAME]), None)


def with_id(model: Model, new_id: Callable[[], str]) -> Model:
    """The result keeps its id until it is edited, however often it is sent."""
    if model.entry_id and model.stage != "past":
        return model
    return replace(model, stage="editing", entry_id=new_id())


def link_for(answer: Answer, entry_id: str) -> str:
    """The entry that the GM makes of it takes this id, so it never lands twice."""
    return write_link(answer.route, {**answer.parameters, APPLIED: entry_id, SENT: "yes"})


def received(event: Event, linked: Setup, entry_id: str, campaign: Campaign) -> Model:
    """Each sender is the member with their id, or else with their name."""
    setup = casting.bind_to_members(event, linked, campaign)
    for person, role, _ in setup.places(event):
        name = " ".join((person.sheet or {}).get(NAME.name, "").split()).casefold()
        for member in candidates(role, person, setup, campaign):
            if member.name.casefold() == name:
                setup = setup.upsert(casting.as_member(person, member.id))
    return Model(setup, "received", entry_id, as_linked=linked)


def taken_here(model: Model, answer: Answer) -> Model:
    """A result that was applied somewhere else, as if it had been sent."""
    return received(answer.event, answer.setup, model.entry_id, answer.campaign)


def given_to(model: Model, answer: Answer, key: str, choice: str) -> Model:
    """`choice` is a member's id, `NEWCOMER`, or blank."""
    each = next(each for each in answer.people if each.person.key == key)
    if choice in ("", NEWCOMER):
        sheet = model.linked_sheet(key)
        person = replace(each.person, id="", sheet=sheet).put(JOINS, choice and "yes")
    elif choice in (m.id for m in candidates(each.role, each.person, model.setup, answer.campaign)):
        person = casting.as_member(each.person, choice)
    else:
        raise Refusal("They are no longer in this campaign.")
    return replace(model, setup=model.setup.upsert(person))


def differences(model: Model, answer: Answer) -> Iterator[str]:
    """For each member whose numbers in the link are not the campaign's, both values."""
    for each in answer.people:
        theirs = model.linked_sheet(each.person.key)
        said = theirs and each.member and list(unlike(each.role.sheet, theirs, each.member.sheet))
        if said:
            yield f"{each.label}: {'; '.join(shortened(said, 4))}"


def unlike(sheet: Sheet, theirs: Texts, ours: Texts) -> Iterator[str]:
    """It is their values that are compared, so `52/52` is `52`."""
    theirs, ours = (members.edited(sheet, texts, {}) for texts in (theirs, ours))
    there, here = (members.read_sheet(sheet, texts) for texts in (theirs, ours))
    for name, field in sheet.fields.items():
        is_same = same_value(there.values[field], here.values[field])
        if field is not NAME and (not is_same or name in there.refused):
            linked, own = (in_words(field, texts.get(name, "")) for texts in (theirs, ours))
            yield f"{field.label} {linked} in the link, {own} here"
