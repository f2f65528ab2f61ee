"""The bar under an event: what to roll, or else the worst news."""

from collections.abc import Sequence
from fractions import Fraction

from app.campaigns.model import Entry, Part, worst_first
from app.events import applying, editing
from app.events.answer import Answer
from app.events.states import Applied, State, form_of
from app.formats.html import Node, html
from app.games.outcomes import Severity
from app.screens.event.person_view import PersonRow
from app.views import log, odds
from app.views.actions import Do
from app.views.ailing import turn_is_due
from app.views.parts import button
from app.views.shell import Bar
from rules.text import counted


def can_roll(answer: Answer) -> bool:
    return any(editing.to_roll(answer))


def bar(state: State, people: Sequence[PersonRow], turn: Entry | None, *, embedded: bool) -> Bar:
    """`turn` is one that has just been taken. Its news comes first, and Undo means it."""
    answer, form = state.answer, form_of(state)
    event = answer.event
    rolls = any(field.roll for field in (*event.dice, *event.role.dice))
    roll = rolls and button("Roll", Do.ROLL, style="primary", disabled=not can_roll(form))
    if embedded and editing.has_rolled(form) and not can_roll(form):
        roll = button("Roll again", Do.ROLL_AGAIN, style="primary")
    buttons: Node = [
        roll,
        not embedded
        and button("Apply", Do.APPLY, style="primary", disabled=bool(applying.why_not(answer))),
    ]
    news = _news(answer, people)
    if isinstance(state, Applied):
        named = turn or (state.entry if state.logged else None)
        due = turn_is_due(answer.campaign) and button("Next turn", Do.NEXT_TURN, style="primary")
        buttons = [
            button("Undo", Do.UNDO, named.id) if named else None,
            due or (can_roll(form) and roll),
        ]
        news = news._replace(below=f"Applied: {answer.title}")
        if any(each.since for each in people):
            news = Bar("Earlier", news.below)
    return (log.report_news(turn) if turn else news)._replace(buttons=html(buttons))


def _news(answer: Answer, people: Sequence[PersonRow]) -> Bar:
    prompts = answer.prompts
    if answer.is_held_up:
        return Bar(
            "No answer yet", prompts[0].text, severity=Severity.GRAVE, leads_to=prompts[0].name
        )
    if answer.scene.need:
        return Bar(prompts[0].text, leads_to=prompts[0].name)
    told = worst_first(
        Part.of(each.label, each.outcome.verdict, side=each.side)
        for each in answer.people
        if each.outcome and each.outcome.verdict.severity
    )
    to_roll = len(told) < len(people)
    if not told or (to_roll and told[0].gravity == Severity.SAFE):
        stake = "" if answer.refusals else _stake(people)
        prompt = None if stake else next(iter(prompts), None)
        return Bar(
            answer.scene.call,
            prompt.text if prompt else stake,
            leads_to=prompt.name if prompt else "",
        )
    worst, *others = told
    news = Bar(worst.headline, severity=worst.gravity)
    if prompts:
        return news._replace(below=prompts[0].text, leads_to=prompts[0].name)
    if waiting := sum(not each.is_complete for each in answer.people):
        return news._replace(
            below=f"{counted(waiting, 'roll')} still to come" if len(people) > 1 else worst.detail
        )
    return news._replace(below=others[0].headline if others else worst.detail)


def _stake(people: Sequence[PersonRow]) -> str:
    """The gravest chances that anyone faces, or else what the first of them stands to take."""

    def grave(each: PersonRow) -> list[Fraction]:
        return [chance.value for chance in each.chances or () if chance.grave]

    if at_risk := [each for each in people if grave(each) and not each.result.is_complete]:
        worst = max(at_risk, key=lambda each: sum(grave(each)))
        if len(people) > 1:
            return f"{worst.result.label}: {odds.stake(worst.chances, 1)}"
        # On a card, the bar may be all that is in view of the chances of death.
        return odds.stake(worst.chances, max(2, len(grave(worst))) if worst.embedded else 2)
    outcome = people[0].result.outcome if len(people) == 1 else None
    return outcome.verdict.detail if outcome else ""
