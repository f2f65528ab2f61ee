"""Draws the row of someone who is in the event, with their verdict and their dice."""

from app.calculator.answer import PersonAnswer
from app.campaigns import members
from app.events.phases import Applied
from app.events.seating import riders_can_go_on_foot
from app.formats.html import Html, Node, class_names, tag
from app.games.outcomes import UNHURT, Condition, Severity, Verdict
from app.screens.event import open_row_view
from app.screens.event.page import EventPage
from app.screens.roster import row_view
from app.views import dice, odds, rows


def _with_present_state(verdict: Verdict, now: Condition) -> Verdict:
    """Add how a member is now to a verdict that is still waiting for dice.

    Their state goes first, with any figure that the blow is set against, such as hit points. A
    figure that is only a running total goes last.
    """
    figure = "" if now.verdict.lead == UNHURT else now.verdict.lead
    at_start, at_end = ("", figure) if now.is_a_tally else (figure, "")
    brief = ", ".join(filter(None, (at_start, now.verdict.state or now.verdict.says)))
    return verdict.with_lead(brief[:1].upper() + brief[1:]).with_detail(at_end)


def _row_verdict(page: EventPage, each: PersonAnswer, *, has_odds: bool) -> Verdict:
    """Return the verdict for a person's row, with their carrier, settings and posture added.

    Before the roll it starts with their odds, or with "Tap for the odds" unless `has_odds`.
    """
    member, outcome = page.member_now(each), each.outcome
    if not outcome or (member and member.id in page.roster.report and not page.is_applied):
        return row_view.verdict_now(page.roster, member) if member else Verdict("")
    verdict = outcome.verdict
    if each.person.rides:
        carrier = next(o.label for o in page.answer.people if o.person.key == each.person.rides)
        seat = f"{'On' if riders_can_go_on_foot(page.answer.event) else 'In'} {carrier}"
        verdict = verdict.with_detail(seat) if verdict.severity else verdict.with_lead(seat)
    verdict = verdict.with_detail(page.unshown_fields_text(each))
    now = members.condition_of(page.answer.campaign, member) if member else None
    if verdict.severity == Severity.WAITING:
        verdict = _with_present_state(verdict, now) if now and each.is_saved else verdict
    if now and verdict.severity < Severity.DEAD:
        verdict = row_view.with_posture(verdict, now)
    if verdict.severity == Severity.WAITING and outcome.forecast:
        # A narrow row cuts off its end, so what is at stake comes first.
        stake = odds.chances_in_brief(outcome.forecast) if has_odds else "Tap for the odds"
        verdict = verdict.with_lead(stake)
    return verdict


def person_row(
    page: EventPage, each: PersonAnswer, *, tick: Node, has_odds: bool, is_outdated: bool
) -> Html:
    """Draw the row of someone who is in the event, with its panel if the row is open.

    `tick` is their checkbox, and `has_odds` says whether to work out their odds now. `is_outdated`
    means that they have changed since the result on screen was applied.
    """
    campaign, role, member = page.answer.campaign, each.role, page.member_now(each)
    member_id, form = each.person.id, page.form_of(each)
    is_open = page.roster.open_row == member_id
    is_from_log = isinstance(page.phase, Applied) and page.phase.is_from_log
    # The row shows the member as they are now if they have changed since Apply, or if a stage
    # already shows the result.
    shows_now = member is not None and (page.is_solo or (is_outdated and not is_from_log))
    is_outdated = is_outdated and not shows_now
    past = page.result_form(each) if page.is_applied else None
    as_now = page.in_next_blow(each) if shows_now else None
    if member and shows_now:
        verdict = row_view.verdict_now(page.roster, member)
        picture = role.sheet.picture(members.values_of(campaign, member))
        boxes = (
            as_now and not page.is_solo and dice.row_boxes_view(form, None, role.dice, each.label)
        )
    else:
        verdict = _row_verdict(page, each, has_odds=has_odds)
        picture = (each.outcome and each.outcome.picture) or role.sheet.picture(each.sheet.values)
        boxes = dice.row_boxes_view(form, past, role.dice, each.label)
    verdict = verdict if page.is_solo else dice.verdict_with_notes(verdict, form, role.dice)
    care: Node = None
    if member:
        verdict, box = row_view.with_turn_box(page.roster, member, verdict)
        # Before a blow with many dice, the row has no room for the Treat button.
        has_room = page.is_applied or page.is_solo or len(role.dice) < 3
        care = [box, has_room and row_view.treat_button(page.roster, member)]
    body: Node = None
    if member and is_open and shows_now and not as_now:
        body = row_view.member_body(page.roster, member, page.answer.event.id)
    elif is_open:
        body = list(open_row_view.open_row_body(page, each if page.is_solo else as_now or each))
    is_picked = bool(tick) and not page.is_solo
    styles = {
        "picked": is_picked,
        "carried": each.person.rides,
        "outdated": is_outdated,
        "applied": page.is_applied,
    }
    return rows.row(
        member_id,
        each.label,
        verdict,
        picture,
        is_open=is_open,
        member_id=member_id if member_id in campaign.by_id else "",
        tick=tick,
        beside=[care, boxes],
        beneath=is_outdated and tag("p.since", _state_now_text(page, each)),
        body=body,
        style=class_names(styles),
    )


def _state_now_text(page: EventPage, each: PersonAnswer) -> str:
    """Say how this person is now, or that they were removed, for the row of an older result."""
    if not (member := page.member_now(each)):
        return "Since removed."
    now = members.condition_of(page.answer.campaign, member).verdict
    return f"Now: {now.with_lead(now.state or now.says).detail}."
