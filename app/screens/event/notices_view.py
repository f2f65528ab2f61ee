"""Draws an event's notices, which say whose numbers, settings or result a link has brought."""

from app.calculator.link_values import scene_fields
from app.campaigns import history
from app.events import applying, sending
from app.events.phases import Applied
from app.formats.html import Node, tag
from app.formats.links import APPLIED, write_link
from app.forms.wording import in_words, quoted
from app.games import load_game
from app.screens.event.page import EventPage
from app.views.fields import fields_view
from app.views.widgets import button, notice
from rules.text import shortened


def notices_above(page: EventPage) -> Node:
    """Draw the notices at the top of the page, which are mostly about the link that was opened."""
    return [
        [notice(remark, urgent=True) for remark in page.phase.remarks],
        _dropped_by_correcting(page),
        _whose_numbers(page),
        _whose_settings(page),
        _boxes_for_refused_fields(page),
    ]


def notices_beneath(page: EventPage) -> Node:
    """Draw the warnings about a result not yet applied, such as that its roll is already logged.

    They go beneath the rows because they come and go while an event is played.
    """
    answer, phase = page.answer, page.phase
    if isinstance(phase, Applied):
        return None
    unsaved = [each for each in answer.people if not each.is_saved]
    removed_ids = (
        history.removed_ids(answer.campaign) if unsaved and not phase.is_players_result else set()
    )
    returning = [each.label for each in unsaved if each.person.id in removed_ids]
    entry = page.same_roll_in_log
    return [
        bool(returning)
        and notice(f"Removed from this campaign: {quoted(returning)}. Apply brings them back."),
        entry is not None
        and notice(
            "This roll is in the log already. Apply would deal it again.",
            tag("a.button", "Show it", href=write_link(answer.route, {APPLIED: entry.id})),
            urgent=True,
        ),
    ]


def _dropped_by_correcting(page: EventPage) -> Node:
    """Draw a warning if correcting this result took back turns or changes that had followed it."""
    if not page.phase.undone_by:
        return None
    from app.campaigns.revert import note_on_undoing

    said = note_on_undoing(page.roster.campaign, page.phase.undone_by)
    return said and notice(f"This is a correction. {said}", urgent=True)


def _whose_numbers(page: EventPage) -> Node:
    """Draw a notice of whether the link's stats or the party's are used, with a button to switch.

    For a result that is applied but not in this log, it offers to use the result here too.
    """
    answer, phase = page.answer, page.phase
    if page.is_applied:
        return not answer.entry and notice(
            "This was applied, but is not in your log: it is from elsewhere, was undone, or was "
            "deleted to make room.",
            button("Use it here too", page.screen.take_result),
        )
    differences = [] if phase.is_players_result else list(sending.differences(phase, answer))
    said = "".join(f" {each}." for each in shortened(differences, 3))
    if names := applying.names_with_link_numbers(answer):
        return notice(
            f"This shows {quoted(names)} as in the link, so it cannot be applied here.{said}",
            button("Use the party's numbers", page.screen.party_numbers),
        )
    return said and notice(
        f"This uses your party's numbers, not the link's.{said}",
        button("Show the link's numbers", page.screen.link_numbers),
    )


def _whose_settings(page: EventPage) -> Node:
    """Draw a notice listing the event's settings that differ from the campaign's, if any do."""
    campaign, phase = page.answer.campaign, page.phase
    if not (own := phase.own_settings(campaign)) or (page.is_applied and not page.answer.entry):
        return None
    if not any(each.id == campaign.id for each in page.screen.context.campaigns()):
        return None  # A stranger has no table. The answer's own marks and notes say what is set.
    fields = load_game(campaign.game).settings
    said = [
        f"{fields[name].label}: {in_words(fields[name], text)} "
        f"(yours: {in_words(fields[name], campaign.settings.get(name, ''))})"
        for name, text in own.items()
    ]
    return notice(
        f"Not as your table has it. {'; '.join(shortened(said, 4))}.",
        button("Use the table's", page.screen.table_settings),
        not phase.hazard and button("Make them the table's", page.screen.adopt_settings),
    )


def _boxes_for_refused_fields(page: EventPage) -> Node:
    """Draw a box for each invalid field that normally has none, so that it can be corrected.

    A ruling or a title has no box on this screen until a link gets it wrong.
    """
    event, form = page.answer.event, page.shared_form
    boxed = (
        *event.shown,
        *event.dice,
        *(field for each in event.sections for field in each.fields),
    )
    fields = scene_fields(event, page.answer.campaign).values()
    refused = [field for field in fields if form.state(field).refused and field not in boxed]
    return bool(refused) and fields_view(form, refused)
