"""A campaign's saved hazards, and its game's ready-made ones."""

from app.campaigns.model import Campaign, Hazard
from app.events import hazards
from app.formats.html import Html, Node, tag
from app.forms.kinds import NOTE
from app.session.context import Context
from app.session.panel import Screen
from app.views.actions import Do, Handlers
from app.views.parts import button
from app.views.party import undo_button
from app.views.sentence import sentence
from app.views.shell import Bar
from rules.text import Refusal, counted


class HazardsScreen(Screen):
    title = "Hazards"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/hazards"

    def actions(self) -> Handlers:
        return {Do.NAME_HAZARD: self._rename, Do.REMOVE: self._remove, Do.SHARE: self._share}

    def _rename(self, hazard_id: str) -> None:
        from app.dialogs.hazard import HazardDialog

        self.context.dialog = HazardDialog(
            self.context, hazards.find(self.context.campaign, hazard_id)
        )

    def _remove(self, hazard_id: str) -> None:
        campaign = self.context.change(lambda each, stamp: hazards.remove(each, stamp, hazard_id))
        self.context.toast = f"{campaign.done[-1].entry.title}."

    def _share(self, hazard_id: str) -> None:
        from app.dialogs.share_event import share_event

        campaign = self.context.campaign
        answer = hazards.answer_for(hazards.find(campaign, hazard_id), campaign)
        self.context.dialog = share_event(self.context, answer, answer.link)

    def _card(self, hazard: Hazard, campaign: Campaign, *, saved: bool) -> Html:
        def action(label: str, do: Do) -> Html:
            return button(label, do, hazard.id, "quiet", aria_label=f"{label} {hazard.title}")

        try:
            answer = hazards.answer_for(hazard, campaign)
        except Refusal as refusal:
            return tag(
                "li",
                tag("p.card", tag("b", hazard.title), str(refusal)),
                action("Remove", Do.REMOVE),
            )
        card = tag(
            "a.card",
            tag("b", hazard.title),
            " ",
            tag("small", f"{sentence(answer)} {answer.shared.values[NOTE]}".strip()),
            href=answer.link,
        )
        own = saved and [action("Rename", Do.NAME_HAZARD), action("Remove", Do.REMOVE)]
        return tag("li", card, tag("div.links", action("Share", Do.SHARE), own))

    def view(self) -> Node:
        campaign = self.context.campaign
        ready = hazards.all_ready_made(campaign)
        advice = "To change one, open it, type the change, and save it under the same title."
        if not campaign.hazards:
            advice = "Prepare a trap or a weapon ahead: set up any event, and tap Save."
        return tag(
            "div.narrow.stack",
            tag("h1", self.title),
            tag("p.help", advice),
            tag("ul.cards", [self._card(each, campaign, saved=True) for each in campaign.hazards]),
            bool(ready)
            and [
                tag("h2", "Ready-made"),
                tag("ul.cards", [self._card(each, campaign, saved=False) for each in ready]),
            ],
        )

    def bar(self) -> Bar:
        campaign = self.context.campaign
        last = f"Last: {campaign.done[-1].entry.title}" if campaign.done else ""
        return Bar(f"{counted(len(campaign.hazards), 'hazard')} saved", last, undo_button(campaign))
