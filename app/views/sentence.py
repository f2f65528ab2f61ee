"""A one-line description of an event."""

from app.calculator.answer import Answer
from app.forms.kinds import NOTE, TITLE
from app.games import load_game
from app.games.ground import ADJUST, ONTO
from app.views.form import Form, ViewState
from app.views.sections import what_is_set
from rules import adjustment


def sentence(answer: Answer) -> str:
    """Describe an event in one line: what happens, what to roll, and whatever else is set.

    Until the scene is set, return the question that asks for what is missing.
    """
    scene, event = answer.scene, answer.event
    if not scene.title:
        return answer.prompts[0].text
    settings = load_game(answer.campaign.game).settings
    others = [
        field
        for field in event.fields.values()
        if field
        not in (TITLE, NOTE, ADJUST, ONTO, event.shown[0], *event.dice, *scene.fields_mentioned)
        and field.name not in settings
    ]
    form = Form(ViewState(answer.campaign.metric), answer.shared.values, answer.states)
    adjust = form.values[ADJUST]
    phrases = [
        scene.summary or f"{scene.title}: {scene.instruction}",
        adjustment.in_words(adjust) if adjust else "",
        what_is_set(form, others),
    ]
    return " ".join(f"{each}." for each in phrases if each)
