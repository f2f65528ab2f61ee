"""Draws an event's stage, on a one-person screen or beside the roster on a wide one."""

from fractions import Fraction

from app.calculator.answer import PersonAnswer
from app.calculator.budget import keys_within_budget
from app.campaigns import members
from app.events import recorded
from app.formats.html import Html, Node, tag
from app.forms.kinds import NAME, SIDE, TITLE
from app.games.declare import JOINS
from app.games.ground import ADJUST
from app.games.outcomes import NO_DAMAGE, NO_OUTCOME, Severity
from app.screens.event import roster_view
from app.screens.event.folds import EVERYONE
from app.screens.event.links import correct_button
from app.screens.event.page import EventPage, members_beside_stage, people_shown
from app.screens.roster.forms import next_turn_button
from app.views import dice, numbers, odds
from app.views.actions import Do
from app.views.event_form import set_in_panels
from app.views.panel import LADDER
from app.views.stage import all_the_faces, headline_for, stage
from app.views.widgets import button


def stage_view(page: EventPage) -> Node:
    """Draw the stage, which pictures the event and one person's result.

    Over a roster it shows whoever is open or most at risk, and is left out on a narrow screen.
    """
    answer = page.answer
    if not (page.is_solo or page.screen.context.browser.is_wide):
        return None
    if (
        not page.is_solo
        and answer.event.question
        and not page.phase.is_players_result
        and (page.screen.asks_how_far or not people_shown(answer))
    ):
        return page.screen.open_panel != LADDER and _ladder_in_place_of_a_stage(page)
    each = page.staged_person if page.is_solo else _most_at_risk(page)
    changed_ids = recorded.changed_since(answer.campaign, answer.entry) if answer.entry else set()
    is_earlier = each is not None and each.person.id in changed_ids
    if not page.is_solo:
        name = f"{each.label}{', earlier' if is_earlier else ''}" if each else ""
        also = [page.unshown_fields_text(each), _features_text(page, each)] if each else []
        return stage(answer, each, name=name, also=". ".join(filter(None, also)))

    def forms(whose: PersonAnswer | None) -> dice.FormAndPast:
        form = page.form_of(whose) if whose else page.shared_form
        past = page.result_form(whose) if whose else form._replace(states=answer.states)
        return form, past if page.is_applied and not is_earlier else None

    is_member = each is not None and page.is_a_member(each)
    name = "Earlier" if is_earlier else each.sheet.values[NAME] if each and not is_member else ""
    settings_text = page.unshown_fields_text(each) if each and is_member else ""
    return stage(
        answer,
        each,
        dice.stage_boxes_view(answer, each, forms),
        name=name,
        limits=page.screen.limits_for(each, page.shared_form),
        also=settings_text,
    )


def _ladder_in_place_of_a_stage(page: EventPage) -> Html:
    """Draw the ladder as a section of the page, with the event's question as its heading."""
    from app.views.ladder import ladder_view

    ladder = page.screen.ladder
    content = [tag("h2", ladder.question.full), ladder_view(ladder, page.shared_form)]
    return tag("section.panel.wide-ladder", content, id="wide-ladder")


def _features_text(page: EventPage, each: PersonAnswer) -> str:
    """List, in one line, the features on a person's sheet that can change a result.

    After Apply, it lists those that they have left.
    """
    member = page.member_now(each) if page.is_applied else None
    values = members.values_of(page.answer.campaign, member) if member else each.sheet.values
    said = "" if each.sheet.refused else " · ".join(each.role.sheet.features(values))
    return said[:1].upper() + said[1:]


def _most_at_risk(page: EventPage) -> PersonAnswer | None:
    """Return the person whose row is open, or if none is, the person in the most danger.

    Return None if the open row is that of someone who is not in the event.
    """
    people, opened = people_shown(page.answer), page.roster.open_row
    if opened:
        return next((each for each in people if each.person.id == opened), None)
    afforded = keys_within_budget(people, ())

    def risk(each: PersonAnswer) -> tuple[int, Fraction, int]:
        """Return a sort key for danger. Someone yet to roll ranks by what may happen to them."""
        outcome = each.outcome or NO_OUTCOME
        severity, danger = outcome.verdict.severity, Fraction(0)
        if severity != Severity.WAITING or (outcome.forecast and each.person.key not in afforded):
            return severity, danger, outcome.verdict.weight
        if outcome.forecast:
            danger = odds.chance_of_danger(odds.chances_of(outcome.forecast) or ())
        if headline_for(page.answer, each) != NO_DAMAGE:
            severity = Severity.SERIOUS if danger else Severity.HURT
        return severity, danger, outcome.verdict.weight

    return max(people, key=risk, default=None)


def under_the_stage(page: EventPage) -> Html:
    """Draw what is under a one-person stage: a typed-in person's stats, or a member's row.

    The row shows the wounds that the member carries.
    """
    each = page.staged_person
    typed_in = each if each and not page.is_a_member(each) else None
    return tag(
        "div.stack.solo",
        tag("div.stack", typed_in and _number_boxes(page, typed_in), id="their-numbers"),
        roster_view.roster_view(page),
        tag("div.chips.what-ifs", _what_ifs(page), id="what-ifs"),
        tag("p.help", _set_out_of_sight(page), id="their-sheet"),
        tag("div.stack", all_the_faces(page.answer, each), id="faces"),
        tag("div.links", _between_events(page), id="between-events"),
        id="solo",
    )


def _number_boxes(page: EventPage, each: PersonAnswer) -> Node:
    """Draw the boxes for a typed-in person's stats, or nothing for a saved member."""
    if each.is_saved or not (now := page.in_next_blow(each) if page.is_applied else each):
        return None
    form, sheet = page.form_of(each), each.role.sheet
    is_blank = not any(form.state(field).text for field in now.role.fields_on_stage(now.own.values))
    return [
        tag("h2.invitation", sheet.invitation if is_blank else "Their numbers"),
        numbers.boxes(form, now),
    ]


def _what_ifs(page: EventPage) -> Node:
    """Draw the chips for the event's commonest options, and the button that adds a rider."""
    event, each = page.answer.event, page.staged_person
    now = page.in_next_blow(each) if each and page.is_applied else each
    if not (each and now) or page.phase.is_players_result:
        return None
    return [
        numbers.what_if_chips(event, page.shared_form, page.form_of(each), now),
        event.carried is not None
        and button(f"+ {event.carried.noun}", page.screen.add_rider, style="quiet"),
    ]


def _set_out_of_sight(page: EventPage) -> str:
    """Say what is set in the panels, and what a member's sheet has that may change the answer."""
    event, each = page.answer.event, page.staged_person
    on_chips, theirs = numbers.fields_on_chips(event), ""
    if each and page.is_a_member(each):
        theirs = _features_text(page, each)
    elif each:
        without = (*on_chips, *page.aim_above)
        theirs = numbers.set_under_more(page.form_of(each), each, (SIDE, JOINS), without)
    # A hazard's summary has said what is set in the event.
    is_summed_up = page.shared_form.values[TITLE] or page.phase.is_players_result
    shared = "" if is_summed_up else set_in_panels(event, page.shared_form, (ADJUST, *on_chips))
    return " · ".join(filter(None, (shared, theirs)))


def _between_events(page: EventPage) -> Node:
    """Draw the buttons for after a blow, such as "Undo these wounds" and "Next turn"."""
    if page.phase.is_players_result:
        return correct_button(page)
    campaign, each = page.answer.campaign, page.staged_person
    last = campaign.done[-1] if campaign.done else None
    last_hurt_ids = (
        last and last.entry.link and [swap.after and swap.after.id for swap in last.members]
    )
    rows = members_beside_stage(page.answer, page.next_blow)
    own_ids = [each.person.id] if each and len(rows) > 1 else [member.id for member in rows]
    return [
        last_hurt_ids == own_ids
        and bool(own_ids)
        and button("Undo these wounds", Do.UNDO, style="quiet"),
        correct_button(page),
        len(rows) > 1 and button("Show everyone", Do.FOLD, f"open {EVERYONE}", "quiet"),
        any(members.turn_action_of(campaign, member) for member in campaign.members)
        and next_turn_button(page.roster),
    ]
