"""Draws an event's stage, on a one-person screen or beside the roster on a wide one."""

from fractions import Fraction

from app.calculator.answer import PersonAnswer
from app.calculator.budget import keys_within_budget
from app.campaigns import members
from app.events import recorded
from app.formats.html import Html, Node, tag
from app.forms.kinds import NAME, SIDE
from app.games.declare import JOINS
from app.games.outcomes import NO_DAMAGE, NO_OUTCOME, Severity
from app.screens.event import open_row_view, roster_view
from app.screens.event.folds import EVERYONE
from app.screens.event.page import EventPage, members_beside_stage, people_shown
from app.screens.roster.row_view import next_turn_button
from app.views import dice, numbers, odds
from app.views.actions import Do
from app.views.stage import all_the_faces, headline_for, stage
from app.views.widgets import button


def stage_view(page: EventPage) -> Node:
    """Draw the stage, which pictures the event and one person's result.

    Over a roster it shows whoever is open or most at risk, and is left out on a narrow screen.
    """
    answer = page.answer
    if not (page.is_solo or page.screen.context.browser.is_wide):
        return None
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
        answer, each, dice.stage_boxes_view(answer, each, forms), name=name, also=settings_text
    )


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
        if outcome.forecast and severity == Severity.WAITING and each.person.key in afforded:
            danger = odds.chance_of_danger(odds.chances_of(outcome.forecast) or ())
        if severity == Severity.WAITING and headline_for(page.answer, each) != NO_DAMAGE:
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
        tag(
            "p.help", _features_text(page, each) if each and not typed_in else "", id="their-sheet"
        ),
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
        tag(
            "div",
            numbers.more_numbers_fold(form, now, (SIDE, JOINS), page.aim_above),
            id="about-them",
        ),
    ]


def _between_events(page: EventPage) -> Node:
    """Draw "Undo these wounds", "Show everyone" and "Next turn", where each applies."""
    if page.phase.is_players_result:
        return None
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
        len(rows) > 1 and button("Show everyone", Do.FOLD, f"open {EVERYONE}", "quiet"),
        any(members.turn_action_of(campaign, member) for member in campaign.members)
        and next_turn_button(page.roster),
    ]


def more_odds(page: EventPage) -> Node:
    """Draw the folds with more odds for a typed-in person on a one-person screen.

    A member's odds are in their panel.
    """
    each = page.staged_person
    is_typed_in = each and page.is_solo and not page.is_a_member(each)
    return each and is_typed_in and list(open_row_view.folds(page, each, has_odds_in_view=False))
