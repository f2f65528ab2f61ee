"""What an event's screen must say about its link: whose numbers, whose settings, whose result."""

from app.campaigns import changes, history
from app.events import applying, casting, recorded, sending
from app.events.answer import PersonAnswer
from app.events.parameters import scene_fields
from app.events.stages import Applied, Received
from app.formats.html import Node, tag
from app.formats.links import APPLIED, write_link
from app.forms.fields import Field
from app.forms.kinds import NAME, one_of
from app.forms.reading import FieldState
from app.forms.wording import in_words, quoted
from app.games import load_game
from app.screens.event.folds import RECIPIENT
from app.screens.event.frame import Frame
from app.views.fields import BoundField, Form, field_view, fields_view
from app.views.parts import button, notice
from rules.text import shortened


def notices(frame: Frame) -> Node:
    """Above the rows."""
    return [
        [notice(remark, urgent=True) for remark in frame.stage.remarks],
        _whose_numbers(frame),
        _whose_settings(frame),
        _refused_elsewhere(frame),
    ]


def afterthoughts(frame: Frame) -> Node:
    """Beneath the rows, since these come and go while an event is played."""
    answer, stage = frame.answer, frame.stage
    if isinstance(stage, Applied):
        return None
    strangers = [each for each in answer.people if not each.is_saved]
    gone = history.removed(answer.campaign) if strangers else set()
    returning = [each.label for each in strangers if each.person.id in gone]
    earlier = stage.corrects(answer.campaign)
    entry = earlier or recorded.same_roll_in_log(answer)
    return [
        stage.is_a_players and _unlike_yours(frame),
        bool(returning)
        and notice(f"Removed from this campaign: {quoted(returning)}. Apply brings them back."),
        entry is not None
        and notice(
            "You have applied this with other dice. Undo that first, or both will land."
            if earlier
            else "This roll is in the log already. Apply would deal it again.",
            tag("a.button", "Show it", href=write_link(answer.route, {APPLIED: entry.id})),
            urgent=True,
        ),
    ]


def _unlike_yours(frame: Frame) -> Node:
    differences = ". ".join(sending.differences(frame.stage, frame.answer))
    return [
        differences and notice(f"Your numbers count, not the link's. {differences}."),
        [
            notice(f"The link's hazard is not as yours is. {each}.")
            for each in sending.unlike_the_hazard(frame.answer)
        ],
    ]


def _whose_numbers(frame: Frame) -> Node:
    answer, stage = frame.answer, frame.stage
    if frame.is_applied:
        return not answer.entry and notice(
            "This was applied, but is not in your log: it is from elsewhere, was undone, or was "
            "deleted to make room.",
            button("Use it here too", frame.screen.take_result),
        )
    if names := applying.stand_ins(answer):
        return notice(
            f"This shows {quoted(names)} as in the link, so it cannot be applied to your party.",
            button("Use the party's numbers", frame.screen.party_numbers),
        )
    differences = [] if stage.is_a_players else list(sending.differences(stage, answer))
    return bool(differences) and notice(
        f"This uses your party's numbers, not the link's. {'. '.join(shortened(differences, 3))}.",
        button("Show the link's numbers", frame.screen.link_numbers),
    )


def _whose_settings(frame: Frame) -> Node:
    campaign, stage = frame.answer.campaign, frame.stage
    if not (own := stage.own_settings(campaign)) or (frame.is_applied and not frame.answer.entry):
        return None
    fields = load_game(campaign.game).settings
    said = [
        f"{fields[name].label}: {in_words(fields[name], text)} "
        f"(yours: {in_words(fields[name], campaign.settings.get(name, ''))})"
        for name, text in own.items()
    ]
    return notice(
        f"Not as your table has it. {'; '.join(shortened(said, 4))}.",
        button("Use the table's", frame.screen.table_settings),
        not stage.hazard and button("Make them the table's", frame.screen.adopt_settings),
    )


def _refused_elsewhere(frame: Frame) -> Node:
    """A ruling or a title has no box on this screen, until a link gets it wrong."""
    event, form = frame.answer.event, frame.shared
    boxed = (
        *event.shown,
        *event.dice,
        *(field for each in event.sections for field in each.fields),
    )
    fields = scene_fields(event, frame.answer.campaign).values()
    refused = [field for field in fields if form.state(field).refused and field not in boxed]
    return bool(refused) and fields_view(form, refused)


def _sender(frame: Frame, each: PersonAnswer) -> str:
    sender = frame.stage.as_in_the_link(each.person.key)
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


def recipients(frame: Frame) -> Node:
    people = frame.answer.people
    senders = changes.few(
        [_sender(frame, each) for each in sending.senders(frame.answer) or people]
    )
    menus = (
        tag("p.scene-notes", f"Applied to {each.label}.")
        if frame.is_applied
        else field_view(*_recipient(frame, each))
        for each in people
    )
    return [
        tag("p.scene-notes", f"{senders} sent this result."),
        [tag("div.aim", m) for m in menus],
    ]
