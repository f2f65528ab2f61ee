"""An event's page: the form, the roster, and what can be done with the result."""

from app.calculator import rolling
from app.events.phases import Applied, Editing
from app.formats.html import Html, Node, tag
from app.forms.kinds import NOTE
from app.screens.event import (
    bar_view,
    form_view,
    notices_view,
    open_row_view,
    roster_view,
    sent_view,
    stage_view,
)
from app.screens.event.folds import MATHS, MORE_LINKS
from app.screens.event.page import EventPage
from app.views import log
from app.views.actions import Do
from app.views.marks import ruling_marks
from app.views.widgets import button, fold_button


def event_view(frame: EventPage, title: str) -> Html:
    answer, folds = frame.answer, frame.roster.view_state.folds
    scene = answer.scene
    # A weapon has no card to carry its note.
    notes = [*scene.notes, frame.shared_form.values[NOTE] if answer.event.weapon_damage else ""]
    if frame.is_solo and frame.staged_person and frame.staged_person.outcome:
        notes = [*frame.staged_person.outcome.notes, *notes]
    maths = folds.get(MATHS, False) and bool(scene.title)
    is_crowded = len(answer.event.shown) > 1
    styles = {"alone": frame.is_solo, "crowded": is_crowded, "with-panel": frame.screen.has_panel}
    styles["received"] = frame.phase.is_players_result
    send = not bar_view.rolls_for_one(answer) and bar_view.send_button(frame)
    return tag(
        "div.two-sides.event",
        tag("h1.unseen", title, id="event-title"),
        tag("div.stack", notices_view.notices_above(frame), id="notices"),
        form_view.form_view(frame),
        tag("div", stage_view.stage_view(frame), id="on-stage"),
        tag("div.stack", sent_view.questions(frame), id="sent"),
        tag(
            "div.roster",
            stage_view.under_the_stage(frame) if frame.is_solo else roster_view.roster_view(frame),
            tag(
                "div.stack",
                sent_view.recipients(frame),
                any(notes) and tag("p.scene-notes", " ".join(filter(None, notes))),
                len(answer.people) == 1 and open_row_view.follow_up_link(frame, answer.people[0]),
                ruling_marks(answer, has_a_stage=frame.is_solo),
                notices_view.notices_beneath(frame),
                id="marks",
            ),
            tag("div.links", _links(frame), id="links"),
            tag(
                "div.links",
                not frame.is_solo and folds.get(MORE_LINKS, False) and _more(frame),
                id=MORE_LINKS,
            ),
            tag("div.stack", send, id="send"),
            tag(
                "div.stack",
                maths and log.maths_view(answer),
                id=MATHS,
            ),
            tag("div.folds", stage_view.more_odds(frame), id="more-odds"),
            id="answer",
        ),
        classes=" ".join(name for name, holds in styles.items() if holds),
        id="event",
    )


def _links(frame: EventPage) -> Node:
    answer, phase, folds = frame.answer, frame.phase, frame.roster.view_state.folds
    can_roll_again = (
        isinstance(phase, Editing) and not frame.is_solo and bool(rolling.keys_rolled_for(answer))
    )
    more = fold_button(
        "More", MORE_LINKS, is_open=folds.get(MORE_LINKS, False), aria_label="More actions"
    )
    return [
        bool(answer.scene.title)
        and [
            fold_button("The maths", MATHS, is_open=folds.get(MATHS, False), style="quiet"),
            button("Copy", frame.screen.copy_result, style="quiet"),
            button("Share", frame.screen.share, style="quiet"),
            button("Save", frame.screen.save_hazard, style="quiet"),
            can_roll_again and button("Roll again", frame.screen.roll_again, style="quiet"),
            answer.entry is not None
            and button("Correct this", Do.UNDO_ENTRY, answer.entry.id, "quiet"),
        ],
        not isinstance(phase, Applied)
        and bool(phase.put_back)
        and button("Put back", frame.screen.put_back, style="quiet"),
        _more(frame) if frame.is_solo else more,
    ]


def _more(frame: EventPage) -> Node:
    event, clear = frame.answer.event, button("Clear", frame.screen.clear, style="quiet")
    if frame.phase.is_players_result:
        return clear  # Who is in it is for its sender to say.
    return [
        not roster_view.has_headings(frame) and roster_view.add_button(frame),
        event.one_at_a_time
        and bool(frame.answer.campaign.members)
        and button("+ Foe", frame.screen.add_person, "foes", "quiet"),
        event.carried is not None
        and button(f"+ {event.carried.noun}", frame.screen.add_rider, style="quiet"),
        event.one_at_a_time
        and not (frame.is_solo or form_view.saved_hazards(frame))
        and roster_view.side_buttons(frame),
        clear,
    ]
