"""Draws an event's page: the form, the roster, and what can be done with the result."""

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


def event_view(page: EventPage, title: str) -> Html:
    """Draw an event's whole page, except for the bottom bar."""
    answer, folds = page.answer, page.roster.view_state.folds
    scene = answer.scene
    # A hazard's note is in its summary, but a weapon has no summary.
    notes = [*scene.notes, page.shared_form.values[NOTE] if answer.event.weapon_damage else ""]
    if page.is_solo and page.staged_person and page.staged_person.outcome:
        notes = [*page.staged_person.outcome.notes, *notes]
    maths = folds.get(MATHS, False) and bool(scene.title)
    is_crowded = len(answer.event.shown) > 1
    styles = {"alone": page.is_solo, "crowded": is_crowded, "with-panel": page.screen.has_panel}
    styles["received"] = page.phase.is_players_result
    send = not bar_view.is_a_lone_player(answer) and bar_view.send_button(page)
    return tag(
        "div.two-sides.event",
        tag("h1.unseen", title, id="event-title"),
        tag("div.stack", notices_view.notices_above(page), id="notices"),
        form_view.form_view(page),
        tag("div", stage_view.stage_view(page), id="on-stage"),
        tag("div.stack", sent_view.questions(page), id="sent"),
        tag(
            "div.roster",
            stage_view.under_the_stage(page) if page.is_solo else roster_view.roster_view(page),
            tag(
                "div.stack",
                sent_view.recipients(page),
                any(notes) and tag("p.scene-notes", " ".join(filter(None, notes))),
                len(answer.people) == 1 and open_row_view.follow_up_link(page, answer.people[0]),
                ruling_marks(answer, has_a_stage=page.is_solo),
                notices_view.notices_beneath(page),
                id="marks",
            ),
            tag("div.links", _action_buttons(page), id="links"),
            tag(
                "div.links",
                not page.is_solo and folds.get(MORE_LINKS, False) and _more_actions(page),
                id=MORE_LINKS,
            ),
            tag("div.stack", send, id="send"),
            tag(
                "div.stack",
                maths and log.maths_view(answer),
                id=MATHS,
            ),
            tag("div.folds", stage_view.more_odds(page), id="more-odds"),
            id="answer",
        ),
        classes=" ".join(name for name, holds in styles.items() if holds),
        id="event",
    )


def _action_buttons(page: EventPage) -> Node:
    """Draw the line of buttons under the result, such as The maths, Copy, Share and Save."""
    answer, phase, folds = page.answer, page.phase, page.roster.view_state.folds
    can_roll_again = (
        isinstance(phase, Editing) and not page.is_solo and bool(rolling.keys_rolled_for(answer))
    )
    more = fold_button(
        "More", MORE_LINKS, is_open=folds.get(MORE_LINKS, False), aria_label="More actions"
    )
    return [
        bool(answer.scene.title)
        and [
            fold_button("The maths", MATHS, is_open=folds.get(MATHS, False), style="quiet"),
            button("Copy", page.screen.copy_result, style="quiet"),
            button("Share", page.screen.share, style="quiet"),
            button("Save", page.screen.save_hazard, style="quiet"),
            can_roll_again and button("Roll again", page.screen.roll_again, style="quiet"),
            answer.entry is not None
            and button("Correct this", Do.UNDO_ENTRY, answer.entry.id, "quiet"),
        ],
        not isinstance(phase, Applied)
        and bool(phase.put_back)
        and button("Put back", page.screen.put_back, style="quiet"),
        _more_actions(page) if page.is_solo else more,
    ]


def _more_actions(page: EventPage) -> Node:
    """Draw the less common buttons: those that add people or pick a side, and Clear."""
    event, clear = page.answer.event, button("Clear", page.screen.clear, style="quiet")
    if page.phase.is_players_result:
        return clear  # Only the sender decides who is in a player's result.
    return [
        not roster_view.has_headings(page) and roster_view.add_button(page),
        event.one_at_a_time
        and bool(page.answer.campaign.members)
        and button("+ Foe", page.screen.add_person, "foes", "quiet"),
        event.carried is not None
        and button(f"+ {event.carried.noun}", page.screen.add_rider, style="quiet"),
        event.one_at_a_time
        and not (page.is_solo or form_view.saved_hazards(page))
        and roster_view.side_buttons(page),
        clear,
    ]
