"""Draws an event's page: the form, the roster, and what can be done with the result."""

from app.calculator import rolling
from app.calculator.answer import PersonAnswer
from app.events.phases import Applied, Editing, Received
from app.formats.html import Html, Node, class_names, tag
from app.forms.kinds import NOTE, SIDE
from app.games.declare import JOINS
from app.screens.event import bar_view, form_view, notices_view, roster_view, stage_view
from app.screens.event.folds import MORE_LINKS
from app.screens.event.links import correct_button, follow_up_link
from app.screens.event.page import EventPage
from app.views.form import Form
from app.views.marks import ruling_marks
from app.views.panel import LADDER, MATHS, panel_button
from app.views.widgets import button, fold_button


def event_view(page: EventPage, title: str) -> Html:
    """Draw an event's notices, form, stage, people, buttons and open panel, but not its bar."""
    answer, folds = page.answer, page.roster.view_state.folds
    # A weapon has no summary to carry its note.
    notes = [
        *answer.scene.notes,
        page.shared_form.values[NOTE] if answer.event.weapon_damage else "",
    ]
    if page.is_solo and page.staged_person and page.staged_person.outcome:
        notes = [*page.staged_person.outcome.notes, *notes]
    styles = {
        "alone": page.is_solo,
        "crowded": len(answer.event.shown) > 1,
        "with-panel": page.screen.has_panel,
        "with-fold-panel": page.screen.open_panel,
        "received": page.phase.is_players_result,
    }
    questions, recipients = _questions_for_the_gm(page)
    send = not bar_view.is_a_lone_player(answer) and bar_view.send_button(page)
    more = not page.is_solo and folds.get(MORE_LINKS, False) and _add_buttons(page)
    return tag(
        "div.two-sides.event",
        tag("h1.unseen", title, id="event-title"),
        tag("div.stack", notices_view.notices_above(page), id="notices"),
        form_view.form_view(page),
        tag("div", stage_view.stage_view(page), id="on-stage"),
        tag("div.stack", questions, id="sent"),
        tag(
            "div.roster",
            stage_view.under_the_stage(page) if page.is_solo else roster_view.roster_view(page),
            tag("div.stack", recipients, notices_view.notices_beneath(page), id="warnings"),
            tag("div.links", _action_buttons(page), id="links"),
            tag("div.links", more, id=MORE_LINKS),
            tag(
                "div.stack",
                any(notes) and tag("p.scene-notes", " ".join(filter(None, notes))),
                len(answer.people) == 1 and follow_up_link(page, answer.people[0]),
                ruling_marks(answer, has_a_stage=page.is_solo),
                id="marks",
            ),
            tag("div.stack", send, id="send"),
            id="answer",
        ),
        tag("div", page.screen.open_panel and _panel(page), id="panel"),
        classes=class_names(styles),
        id="event",
    )


def _questions_for_the_gm(page: EventPage) -> tuple[Node, Node]:
    """Draw what a player's result asks: which numbers are right, and whom it is for."""
    if not isinstance(page.phase, Received):
        return None, None
    from app.screens.event import sent_view

    return sent_view.questions(page), sent_view.recipients(page)


def _panel(page: EventPage) -> Node:
    """Draw the open panel, such as Options, without the fields that the page already shows."""
    from app.screens.panels import panel_view

    def form_of(each: PersonAnswer | None) -> Form:
        return page.form_of(each) if each else page.shared_form

    return panel_view(
        page.screen,
        form_of,
        in_view=(*page.unfolded_fields, *page.aim_above),
        ending=(SIDE, JOINS),
        buttons=tag("div.buttons", button("Clear the form", page.screen.clear)),
    )


def _action_buttons(page: EventPage) -> Node:
    """Draw the one line of buttons under the result, such as How far?, The maths and Share."""
    answer, phase, view_state = page.answer, page.phase, page.roster.view_state
    question = None if phase.is_players_result else answer.event.question
    can_roll_again = isinstance(phase, Editing) and bool(rolling.keys_rolled_for(answer))
    is_open, add_buttons = view_state.folds.get(MORE_LINKS, False), _add_buttons(page)
    more = fold_button("More", MORE_LINKS, is_open=is_open, aria_label="More actions")
    return [
        question and panel_button(view_state, question.short, LADDER),
        bool(answer.scene.title)
        and [
            panel_button(view_state, "The maths", MATHS),
            button("Share", page.screen.share, style="quiet"),
            button("Save", page.screen.save_hazard, style="quiet"),
            not page.is_solo
            and [
                can_roll_again and button("Roll again", page.screen.roll_again, style="quiet"),
                correct_button(page),
            ],
        ],
        not isinstance(phase, Applied)
        and bool(phase.put_back)
        and button("Put back", page.screen.put_back, style="quiet"),
        add_buttons if page.is_solo else any(add_buttons) and more,
    ]


def _add_buttons(page: EventPage) -> list[Node]:
    """Draw the buttons that add people or pick a side, where the roster has no heading for it."""
    event, is_solo = page.answer.event, page.is_solo
    if page.phase.is_players_result:
        return []  # Who is in it is for its sender to say.
    return [
        not roster_view.has_headings(page) and roster_view.add_button(page),
        event.one_at_a_time
        and bool(page.answer.campaign.members)
        and button("+ Foe", page.screen.add_person, "foes", "quiet"),
        event.carried is not None
        and not (is_solo and page.staged_person)
        and button(f"+ {event.carried.noun}", page.screen.add_rider, style="quiet"),
        event.one_at_a_time
        and not (is_solo or form_view.saved_hazards(page))
        and roster_view.side_buttons(page),
    ]
