"""About a player's result: whom it is for, whose wounds it lands on, and what it replaces."""

from collections.abc import Iterator

from app.campaigns import changes, members
from app.campaigns.model import Member
from app.events import casting, sending
from app.events.answer import PersonAnswer
from app.events.evaluate import evaluate
from app.events.landing import Landing
from app.events.phases import Received
from app.events.result_ids import corrects
from app.formats.html import Html, Node, tag
from app.forms.fields import Field
from app.forms.kinds import NAME, one_of
from app.forms.reading import FieldState
from app.screens.event.folds import RECIPIENT
from app.screens.event.frame import Frame
from app.views.copies import two_copies
from app.views.fields import field_view
from app.views.form import BoundField, Form
from app.views.parts import button, notice
from rules.text import shortened

_WHY = {
    "mine": "Only yours have changed, so it lands on yours.",
    "theirs": "Only theirs have changed, so it lands on theirs.",
}
_BOTH = "Both copies have changed."
_CORRECTS = "It corrects a result that cannot be taken out of yours."


def _sender(frame: Frame, each: PersonAnswer) -> str:
    sender = frame.phase.as_in_the_link(each.person.key)
    return sender.name if sender and NAME.name in sender.sheet else each.label


def _recipient(frame: Frame, each: PersonAnswer) -> tuple[Form, Field[str]]:
    answer, name = frame.answer, _sender(frame, each)
    others = casting.candidates(each.slot, answer.setup, answer.campaign)
    labels = {"": "Pick…"} if Received.is_unplaced(each, answer) else {}
    labels |= {member.id: member.name for member in others}
    labels[sending.NEWCOMER] = "Someone new"
    label = "Apply it to" if len(answer.people) == 1 else f"{name} is"
    field = one_of(RECIPIENT + each.person.key, label, labels, control="menu")
    chosen = each.person.id if each.is_saved else "" if "" in labels else sending.NEWCOMER
    form = frame.shared._replace(states={field.name: FieldState(chosen, chosen or None)})
    return form, field


def recipient_field(frame: Frame, key: str) -> BoundField | None:
    each = next((each for each in frame.answer.people if each.person.key == key), None)
    if not each:
        return None
    form, field = _recipient(frame, each)
    return form.found(field)


def above(frame: Frame) -> Html:
    people = sending.senders(frame.answer) or frame.answer.people
    return tag(
        "p.sender", f"{changes.few([_sender(frame, each) for each in people])} sent this result."
    )


def questions(frame: Frame) -> Node:
    phase = frame.phase
    return isinstance(phase, Received) and [
        _correction(frame, phase),
        list(_landings(frame, phase)),
    ]


def recipients(frame: Frame) -> Node:
    people = frame.answer.people if isinstance(frame.phase, Received) else ()
    return [tag("div.aim", field_view(*_recipient(frame, each))) for each in people]


def _correction(frame: Frame, phase: Received) -> Node:
    """From a card, a second fall looks just like a correction."""
    found = phase.landings(frame.answer.event, frame.roster.campaign)[0].members
    holding = [each for each in found if any(corrects(phase.blow, r) for r in each.results)]
    said = []
    if first := frame.corrected:
        was = "; ".join(shortened([part.sentence for part in first.entry.worst_first], 3))
        said.append(f"Replace takes back the first result: {was}.")
    ids = {each.person.id for each in frame.answer.people}
    if others := [each.name for each in holding if each.id not in ids]:
        said.append(f"It leaves out {changes.few(others)}, whose wounds stay as they are.")
    another = button("It is a second blow", frame.screen.another_blow)
    return bool(first or holding) and notice(" ".join(["A correction.", *said]), another)


def _landings(frame: Frame, phase: Received) -> Iterator[Html]:
    for each in phase.landings(frame.answer.event, frame.roster.campaign)[1]:
        is_old = any(r == phase.entry_id or corrects(r, phase.entry_id) for r in each.mine.results)
        if each.differs and not is_old:
            mine = _copy(frame, each, each.mine, lands=not each.has_the_first)
            yield two_copies(
                f"What was {each.mine.name} on before it?",
                _CORRECTS if each.has_the_first else _WHY.get(each.changed, _BOTH),
                (mine, _copy(frame, each, each.theirs, lands=True)),
                frame.screen.pick_copy,
                each.key,
                each.taken,
            )


def _copy(frame: Frame, each: Landing, member: Member, *, lands: bool) -> Node:
    """How they were, and what the result makes of that."""
    answer = frame.answer
    if fault := members.fault_of(answer.campaign, member):
        return tag("small", fault)
    people = evaluate(answer.event, answer.setup, changes.with_members(answer.campaign, [member]))
    outcome = next(p.outcome for p in people.people if p.person.key == each.key)
    then = outcome.verdict.without_a_name if outcome and lands else "Stays so"
    was = members.condition_of(answer.campaign, member).verdict.without_a_name
    return [tag("span", was), " ", tag("small", f"Then: {then}")]
