"""The dialog that hands out some or all of a campaign, as a link, a QR code or a file."""

from dataclasses import replace

from app.campaigns import hazards
from app.campaigns.model import Campaign
from app.dialogs.send import SendDialog
from app.formats.cards import UNNAMED_PLACE
from app.formats.html import Node, tag
from app.forms.kinds import switch
from app.handouts import model, packing
from app.handouts.model import Handout, Kind
from app.storage import transfer
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.fields import field_view
from app.views.widgets import button
from rules.text import Refusal

OWN_DEVICE = switch("own_device", "For my other device: with secrets")
_ADVICE: dict[Kind, str] = {
    "party": "Each player scans this and taps their name. It has the table's rulings, and no foes.",
    "member": "Whoever opens this, such as the GM, can add them to their own campaign.",
    "rules": "Whoever opens this can make these their table's rules.",
    "hazards": "Whoever opens this can add it to their campaign. It has the notes, but no secret.",
    "campaign": "It has all but the log, with your secrets and foes. Do not give it to a player.",
}
_WITH_SECRETS = "This has your secrets in it. Do not give it to a player."


def hand_out(context: Context, what: str) -> Dialog:
    """Return a dialog that gives some of the open campaign as a link, a QR code or a file.

    `what` is "campaign", "party", "rules", "member ID", "hazard ID" or "place NAME". Secrets, and a
    place's hidden hazards, are left out by default, except from a whole campaign.
    """
    handout = _build_handout(context.campaign_with_table_id(), what)
    whole = public = replace(handout, made=context.browser.now()[:16])
    if what.startswith("place"):
        in_view = (each for each in whole.hazards if not hazards.is_hidden(each))
        public = replace(whole, hazards=tuple(in_view))
    return HandOutDialog(context, whole, whole if what == "campaign" else public.without_secrets())


def _build_handout(campaign: Campaign, what: str) -> Handout:
    """Return the handout that `what` names, such as "party" or "hazard ID", with its secrets."""
    kind, _, which = what.partition(" ")
    match kind:
        case "campaign":
            return model.campaign_handout(campaign)
        case "party":
            return model.party_handout(campaign)
        case "rules":
            return model.rules_handout(campaign)
        case "member":
            return model.member_handout(campaign, which)
        case "hazard":
            hazard = hazards.find(campaign, which)
            return model.hazards_handout(campaign, hazard.title, [hazard])
    return model.hazards_handout(
        campaign, which or UNNAMED_PLACE, hazards.in_place(campaign, which)
    )


class HandOutDialog(SendDialog):
    """Shows a handout's link and QR code, and offers to save it as a file."""

    fields = (OWN_DEVICE,)

    def __init__(self, context: Context, whole: Handout, public: Handout) -> None:
        """Start by showing `public`, the handout for players.

        `whole` is handed out instead if the GM says that it is for their other device.
        """
        super().__init__(context, whole.title, "", "")
        self._whole, self._public = whole, public
        self.edit(OWN_DEVICE.name, "no")

    def edit(self, name: str, text: str) -> None:
        """Set the switch for the GM's other device, and rebuild the link and the advice to match.

        If no link can be made, the advice says why.
        """
        super().edit(name, text)
        with_secrets = self.form.values[OWN_DEVICE]
        self._handout = self._whole if with_secrets else self._public
        self.advice = _WITH_SECRETS if with_secrets else _ADVICE[self._whole.kind]
        try:
            self._refuse_if_all_hidden()
            self.link = packing.to_link(self._handout)
        except Refusal as refusal:
            self.link = ""
            self.advice = str(refusal)

    def _refuse_if_all_hidden(self) -> None:
        """Refuse a handout of hazards that is empty because all of them are hidden."""
        if self._handout.kind == "hazards" and not self._handout.hazards:
            raise Refusal("All of its hazards are hidden, so there is nothing here for a player.")

    def save_file(self, _: str) -> None:
        """Download the handout as a file, whose name says so if it holds secrets."""
        self._refuse_if_all_hidden()
        handout = self._handout
        secrets = ["secrets of"] if any(map(hazards.secret_of, handout.hazards)) else []
        name = transfer.file_name(*secrets, *dict.fromkeys((handout.campaign, handout.title)))
        self.context.browser.download(name, packing.to_file(handout))

    def extra_controls(self) -> Node:
        """Draw the Save as a file button and, for hazards, the switch that includes secrets.

        Players see this beside the QR code, so it looks the same whether or not anything is being
        kept from them.
        """
        secrets = self._whole.kind == "hazards" and field_view(self.form, OWN_DEVICE)
        return tag("div.send-choices", secrets, button("Save as a file", self.save_file))

    def view(self) -> Node:
        """Draw the link and its QR code or, with no link, only the advice and the file controls."""
        return super().view() if self.link else [tag("p", self.advice), self.extra_controls()]
