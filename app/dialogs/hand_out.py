"""Handing out part of a campaign, as a link, a QR code or a file."""

from app.campaigns import hazards
from app.campaigns.model import Campaign
from app.dialogs.send import SendDialog
from app.formats.cards import UNNAMED_PLACE
from app.formats.html import Node, tag
from app.forms.kinds import switch
from app.handouts import model, packing
from app.handouts.model import Handout, Kind
from app.panels.context import Context
from app.panels.panel import Dialog
from app.storage import transfer
from app.views.fields import field_view
from app.views.parts import button
from rules.text import Refusal

OWN_DEVICE = switch("own_device", "For my other device: with secrets")
_ADVICE: dict[Kind, str] = {
    "party": "Each player scans this and taps their name. It has the table's rulings, and no foes.",
    "member": "Whoever opens this can add them to their own campaign.",
    "rules": "Whoever opens this can make these their table's rules.",
    "hazards": "Whoever opens this can read the notes, and add it to their own campaign.",
}
_WITH_SECRETS = "This has your secrets in it. Do not give it to a player."


def hand_out(context: Context, what: str) -> Dialog:
    """`what` is "party", "rules", "member ID", "hazard ID" or "place NAME"."""
    return HandOutDialog(context, _handout(context.campaign, what))


def _handout(campaign: Campaign, what: str) -> Handout:
    kind, _, which = what.partition(" ")
    match kind:
        case "party":
            return model.of_party(campaign)
        case "rules":
            return model.of_rules(campaign)
        case "member":
            return model.of_member(campaign, which)
        case "hazard":
            hazard = hazards.find(campaign, which)
            return model.of_hazards(campaign, hazard.title, [hazard])
    return model.of_hazards(campaign, which or UNNAMED_PLACE, hazards.in_place(campaign, which))


class HandOutDialog(SendDialog):
    fields = (OWN_DEVICE,)

    def __init__(self, context: Context, handout: Handout) -> None:
        super().__init__(context, handout.title, "", "")
        self._whole = handout
        self.edit(OWN_DEVICE.name, "no")

    def edit(self, name: str, text: str) -> None:
        super().edit(name, text)
        with_secrets = self.form.values[OWN_DEVICE]
        self._handout = self._whole if with_secrets else self._whole.without_secrets()
        self.advice = _WITH_SECRETS if with_secrets else _ADVICE[self._whole.kind]
        try:
            self.link = packing.to_link(self._handout)
        except Refusal as refusal:
            self.link = ""
            self.advice = str(refusal)

    def save_file(self, _: str) -> None:
        handout = self._handout
        secrets = ["secrets of"] if handout.has_secrets else []
        name = transfer.file_name(*secrets, handout.campaign, handout.title)
        self.context.browser.download(name, packing.to_file(handout))

    def more(self) -> Node:
        secrets = self._whole.has_secrets and field_view(self.form, OWN_DEVICE)
        return tag("div.send-choices", secrets, button("Save as a file", self.save_file))

    def view(self) -> Node:
        return super().view() if self.link else [tag("p", self.advice), self.more()]
