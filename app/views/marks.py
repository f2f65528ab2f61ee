"""The rulings to show beside a result."""

from app.events.campaign_answer import CampaignAnswer
from app.formats.html import Node, tag
from app.games import load_game
from app.views.widgets import ruling_mark


def ruling_marks(answer: CampaignAnswer, *, has_a_stage: bool) -> Node:
    """Draw a button for each ruling that decided this result, or was changed and used in it.

    A stage shows the deciding rulings and the scene's itself, so `has_a_stage` leaves those out.
    """
    rulings, game = answer.shared.values.rulings, load_game(answer.campaign.game)
    decisive = {
        mark.ruling for each in answer.people if each.outcome for mark in each.outcome.marks
    }
    parts = answer.parts if rulings.changed else ()
    used = {name for part in parts for step in part.working for name in step[1:]}
    marks = [
        ruling_mark(ruling, ruling.label(rulings[ruling]))
        for ruling in game.adjustable.values()
        if ruling in decisive or (ruling in rulings.changed and ruling.name in used)
        if not (has_a_stage and (ruling in decisive or ruling is answer.scene.ruling))
    ]
    return bool(marks) and tag("div.marks", tag("span.help", "Our ruling"), marks)
