"""The ways in which an event leaves its screen: as text, as a link, or as a saved hazard."""

from collections.abc import Callable

from app.campaigns.model import Hazard
from app.dialogs.text import copy
from app.events import hazards, sending
from app.events.answer import Answer
from app.events.stages import Stage
from app.games import GAMES, load_game
from app.panels.context import Context
from app.screens.event import links
from app.views import exports
from rules.text import Refusal


def copy_result(context: Context, answer: Answer) -> None:
    title = f"{GAMES[context.game_id].name}: {answer.title}"
    copy(context, exports.result_text(title, answer.parts, load_game(context.game_id)))


def share(context: Context, stage: Stage, answer: Answer) -> None:
    from app.dialogs.share_event import share_event

    context.dialog = share_event(context, answer, links.to_share(stage, answer))


def send(context: Context, stage: Stage, answer: Answer) -> None:
    from app.dialogs.send import SendDialog

    link = sending.link_for(answer, stage.entry_id)
    context.dialog = SendDialog(context, "Send to the GM", link, sending.ADVICE)


def save(context: Context, stage: Stage, answer: Answer, saved: Callable[[Hazard], None]) -> None:
    """Open the hazard editor, filled in."""
    from app.dialogs.hazard import HazardDialog

    if not answer.scene.title:
        raise Refusal(answer.prompts[0].text)
    context.dialog = HazardDialog(context, hazards.to_save(answer, stage.hazard), saved)
