"""The bar under an event: what to roll, or else the worst news."""

from collections.abc import Sequence

from app.actions import Do
from app.events import applying, editing
from app.events.answer import Answer
from app.events.states import Applied, State, form_of
from app.html import Node, html
from app.outcomes import Gravity
from app.views import odds
from app.views.parts import button
from app.views.party import turn_is_due
from app.views.person import Shown
from app.views.shell import Bar
from rules.text import counted


def can_roll(answer: Answer) -> bool:
    return any(editing.to_roll(answer))


def bar(state: State, people: Sequence[Shown], *, embedded: bool) -> Bar:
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
        undo = state.logged and button("Undo", Do.UNDO, state.entry.id)
        turn = turn_is_due(answer.campaign) and button("Next turn", Do.NEXT_TURN, style="primary")
        buttons = [undo, turn or (can_roll(form) and roll)]
        news = news._replace(below=f"Applied: {answer.title}")
    return news._replace(buttons=html(buttons))


def _news(answer: Answer, people: Sequence[Shown]) -> Bar:
    prompts = answer.prompts
    if answer.refusals:
        return Bar(
            "No answer yet", prompts[0].text, gravity=Gravity.GRAVE, leads_to=prompts[0].name
        )
    if answer.scene.need:
        return Bar(prompts[0].text, leads_to=prompts[0].name)
    told = sorted(
        (
            (each.label, each.outcome.verdict)
            for each in answer.people
            if each.outcome and each.outcome.verdict.gravity
        ),
        key=lambda each: -each[1].gravity,
    )
    if not told:
        stake = _stake(people)
        prompt = None if stake else next(iter(prompts), None)
        return Bar(
            answer.scene.call,
            prompt.text if prompt else stake,
            leads_to=prompt.name if prompt else "",
        )
    (name, worst), *others = told
    news = Bar(f"{name} {worst.says}", gravity=worst.gravity)
    if prompts:
        return news._replace(below=prompts[0].text, leads_to=prompts[0].name)
    if waiting := sum(not each.is_whole for each in answer.people):
        return news._replace(
            below=f"{counted(waiting, 'roll')} still to come" if len(people) > 1 else worst.detail
        )
    return news._replace(below=f"{others[0][0]} {others[0][1].says}" if others else worst.detail)


def _stake(people: Sequence[Shown]) -> str:
    """The gravest chance that anyone faces, or else what the first of them stands to take."""
    grave = [
        (each.chances[0].value, at)
        for at, each in enumerate(people)
        if each.chances and each.chances[0].grave
    ]
    if grave:
        worst = people[max(grave, key=lambda each: each[0])[1]]
        if len(people) > 1:
            return f"{worst.result.label}: {odds.stake(worst.chances, 1)}"
        # On a card, the bar may be all that is in view of the chances of death.
        grave_ones = sum(each.grave for each in worst.chances or ()) if worst.embedded else 0
        return odds.stake(worst.chances, max(2, grave_ones))
    outcome = people[0].result.outcome if len(people) == 1 else None
    return outcome.verdict.detail if outcome else ""
