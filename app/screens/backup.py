"""A screen that can export and import, and says what could not be read."""

from app.campaigns.model import Campaign, SaveFile
from app.formats.html import Html, tag
from app.forms.fields import Field
from app.forms.reading import FieldState
from app.games import GAMES
from app.session.context import Context
from app.session.panel import Screen
from app.storage import transfer
from app.views.actions import Do, Handlers
from app.views.fields import BoundField, ids
from app.views.parts import button, quoted
from app.views.shell import party_link
from rules.text import Refusal

PASTED = Field("pasted", "Or paste an export", lambda text, _: text, "")


class BackupScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pasted = FieldState()

    def find(self, name: str) -> BoundField | None:
        return BoundField(PASTED, self._pasted, ids(PASTED)) if name == PASTED.name else None

    def edit(self, name: str, text: str) -> None:
        self._pasted = FieldState(text)

    def actions(self) -> Handlers:
        return {**super().actions(), Do.IMPORT_PASTED: self._import_pasted}

    def _import_pasted(self, _: str) -> None:
        self.take_file(self._pasted.text.encode(errors="replace"))
        self._pasted = FieldState()

    def take_file(self, content: bytes) -> None:
        context, added = self.context, list[Campaign]()

        def add(save_file: SaveFile) -> SaveFile:
            changed = transfer.import_into(save_file, transfer.read_file(content))
            added.extend(changed.campaigns[len(save_file.campaigns) :])
            return changed

        try:
            context.change_save_file(add)
        except Refusal as refusal:
            self._pasted = self._pasted._replace(
                note=f"Nothing was imported. {refusal}", refused=True
            )
            raise Refusal(self._pasted.note) from None
        self._pasted = FieldState(self._pasted.text)
        names = (f"{each.name} (deleted)" if each.deleted else each.name for each in added)
        context.toast = f"Imported {quoted(names)}."
        for campaign in [each for each in added if each.game in GAMES and not each.deleted][:1]:
            context.use(campaign)
            context.browser.go(party_link(campaign))

    def backup_view(self, only: Campaign | None = None) -> Html:
        state = self._pasted
        kept = [
            button("Download the data set aside", Do.SHOW_KEPT, key)
            for key in self.context.store.set_aside_texts()
        ]
        picker = tag("input.unseen", type="file", accept=".json,.txt", id="import-file")
        return tag(
            "section.panel",
            tag("h2", "Back up or move"),
            tag("p.help", "Campaigns are saved in this browser only. An import adds to them."),
            tag(
                "div.buttons",
                button("Export", Do.EXPORT),
                only is not None
                and len(self.context.campaigns()) > 1
                and button("Export this one", Do.EXPORT, only.id),
                tag("label.button", "Import a file", picker),
            ),
            tag("p.note.refusal", state.note, id=f"note-{PASTED.name}"),
            tag(
                "div.field",
                tag("label.label", PASTED.label, for_=f"input-{PASTED.name}"),
                tag(
                    "textarea",
                    state.text,
                    id=f"input-{PASTED.name}",
                    name=PASTED.name,
                    rows=2,
                    aria_describedby=f"note-{PASTED.name}",
                    aria_invalid="true" if state.refused else None,
                ),
            ),
            tag("div.buttons", button("Import the text", Do.IMPORT_PASTED), kept),
            id="backup",
        )
