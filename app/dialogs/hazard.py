"""The editor of a hazard, new or saved."""

from collections.abc import Callable, Mapping
from dataclasses import field, replace
from functools import partial
from typing import Any

from app.calculator.campaign_like import units_of
from app.campaigns import hazards
from app.campaigns.hazard_names import place_of
from app.campaigns.model import Campaign, Hazard, IdAndTime
from app.dialogs.hazard_view import editor_view
from app.events.hazards import answer_for
from app.formats.html import Node
from app.formats.links import write_query
from app.formats.schema import Record, record
from app.forms.fields import Field, Fields, Texts, by_name, tidied
from app.forms.kinds import GMS_OWN, TITLE, one_of
from app.forms.wording import in_words
from app.games import load_game
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.sentence import sentence
from rules.text import Refusal
from rules.units import Units

_EVENT = "event"


@record
class _Draft(Record):
    """The unsaved edits to a hazard.

    It holds only what was changed here, so that another tab's changes to the rest are kept.
    """

    texts: Mapping[str, str] = field(default_factory=dict)
    drops_settings: bool = False
    """Whether the hazard is to lose its own settings, and use the table's."""


class HazardDialog(Dialog):
    """Edits a new or saved hazard. Unsaved edits are kept as a draft, even after closing."""

    def __init__(
        self, context: Context, hazard: Hazard, saved: Callable[[Hazard], None] | None = None
    ) -> None:
        """Open the editor on `hazard`, resuming any draft of it that this tab has.

        `hazard` has no id if it is new, or else that of the saved one which it changes. `saved` is
        called with the hazard after it is saved.
        """
        super().__init__(context)
        campaign = context.campaign
        stored = hazards.find(campaign, hazard.id) if hazard.id else None
        if stored:
            gms_own = {name: text for name, text in stored.texts.items() if name in GMS_OWN}
            hazard = replace(stored, event=hazard.event, texts={**gms_own, **hazard.texts})
        self.title = f"Edit {stored.title}" if stored else "New hazard"
        self._opened = hazard
        self._follows_stored = hazard == stored
        self._on_saved = saved
        self._game = load_game(campaign.game)
        self._event_field = one_of(
            _EVENT, "Event", {each.id: each.title for each in self._game.events}
        )
        hazards.event_of(campaign, hazard)
        which = hazard.id or write_query({_EVENT: hazard.event, **hazard.texts})
        self._draft_name = f"hazard.{campaign.id}.{which}"
        self._draft = context.drafts.get(self._draft_name, _Draft) or _Draft()
        self._is_resumed = self._draft != _Draft()
        if TITLE.name not in self._typed_hazard(campaign).texts:
            self.reveal(TITLE)

    def _set_draft(self, draft: _Draft) -> None:
        """Replace the unsaved edits, here and in the tab's storage. An empty draft is deleted."""
        self._draft = draft
        self.context.drafts.put(self._draft_name, None if draft == _Draft() else draft)

    def _typed_hazard(self, campaign: Campaign) -> Hazard:
        """Return the hazard with the unsaved edits applied.

        What was typed for another event is left out, and comes back if that event is chosen again.
        """
        stored = (e for e in campaign.hazards if self._follows_stored and e.id == self._opened.id)
        start = next(stored, self._opened)
        texts = {**start.texts, **self._draft.texts}
        hazard = replace(start, event=texts.pop(_EVENT, start.event))
        known = hazards.fields_of(self._game, hazards.event_of(campaign, hazard))

        def is_kept(name: str, text: str) -> bool:
            if name in self._game.settings:
                return not self._draft.drops_settings  # A blank one stands for the default.
            return bool(text) and (name in known or (name in start.texts and hazard == start))

        return replace(hazard, texts={n: t for n, t in texts.items() if is_kept(n, t)})

    @property
    def fields(self) -> Fields:
        """Return the field that picks the event, then a hazard's fields for the picked event."""
        campaign = self.context.campaign
        event = hazards.event_of(campaign, self._typed_hazard(campaign))
        return (self._event_field, *hazards.fields_of(self._game, event).values())

    @property
    def texts(self) -> Texts:
        """Return each field's text: the edited hazard's, over the campaign's settings."""
        hazard = self._typed_hazard(self.context.campaign)
        return {**self.context.campaign.settings, **hazard.texts, _EVENT: hazard.event}

    @property
    def units(self) -> Units:
        return units_of(self.context.campaign, self.texts)

    def edit(self, name: str, text: str) -> None:
        """Record a field's new text in the draft, without saving the hazard."""
        self._set_draft(replace(self._draft, texts={**self._draft.texts, name: text}))

    def drop_typing(self, _: str) -> None:
        """Discard all the unsaved edits."""
        self._set_draft(_Draft())
        self._is_resumed = False

    def drop_settings(self, _: str) -> None:
        """Make the hazard use the table's settings in place of its own, once it is saved."""
        self._set_draft(replace(self._draft, drops_settings=True))

    def _refusal_at(self, at_fault: Field[Any], message: str) -> Refusal:
        """Scroll to the field that is at fault, and return a Refusal for the caller to raise."""
        self.reveal(at_fault)
        return Refusal(message)

    def _check_can_save(self, hazard_id: str) -> None:
        """Raise a Refusal, and scroll to the field at fault, if the hazard cannot be saved.

        Its fields must be valid, its title must be given and not clash, and its event must have
        what it needs to describe the scene.
        """
        campaign = self.context.campaign
        form = self.form
        hazard = self._typed_hazard(campaign)
        for each in self.fields:
            if each.name in hazard.texts and form.state(each).refused:
                raise self._refusal_at(each, f"{each.label}: {form.state(each).note}")
        if not form.values[TITLE]:
            raise self._refusal_at(TITLE, "Give it a title.")
        if clash := hazards.title_clash(campaign, replace(hazard, id=hazard_id)):
            raise self._refusal_at(TITLE, clash)
        scene = answer_for(hazard, campaign).scene
        if scene.need and not scene.title:
            raise self._refusal_at(scene.need.field, scene.need.says)

    def save(self, hazard_id: str) -> None:
        """Check the edited hazard, save it under `hazard_id`, and close the dialog.

        With a blank id, it is saved as a new hazard.
        """
        self._check_can_save(hazard_id)
        saved = self._opened

        def save(campaign: Campaign, stamp: IdAndTime) -> Campaign:
            nonlocal saved
            typed = self._typed_hazard(campaign)
            fields = by_name(self.fields)
            tidy = {name: tidied(fields.get(name), text) for name, text in typed.texts.items()}
            texts = {n: text for n, text in tidy.items() if text or n in self._game.settings}
            saved = replace(typed, id=hazard_id or stamp.id, texts=texts)
            return hazards.save(campaign, stamp, replace(saved, id=hazard_id))

        self.context.make_change(save)
        self.context.toast = f"Saved {saved.title}."  # Even if nothing in it has changed.
        self._drop_draft_and_close()
        if self._on_saved:
            self._on_saved(saved)

    def remove(self, _: str) -> None:
        """Remove the hazard from the campaign, and close the dialog."""
        self.context.make_change(partial(hazards.remove, hazard_id=self._opened.id))
        self._drop_draft_and_close()

    def _drop_draft_and_close(self) -> None:
        self._set_draft(_Draft())
        self.close()

    def _saved_hazard(self) -> Hazard:
        """Return the hazard as it is saved, or raise a Refusal if it has unsaved edits."""
        campaign = self.context.campaign
        stored = hazards.find(campaign, self._opened.id)
        if self._typed_hazard(campaign) != stored:
            raise Refusal("Save your changes first.")
        return stored

    def share(self, _: str) -> None:
        """Open the Share dialog for this hazard, which must have no unsaved edits."""
        from app.dialogs.share_event import share_hazard

        self.context.dialog = share_hazard(self.context, self._saved_hazard())

    def hand_out_saved(self, _: str) -> None:
        """Open the Hand out dialog for this hazard, which must have no unsaved edits."""
        from app.dialogs.hand_out import hand_out

        self.context.dialog = hand_out(self.context, f"hazard {self._saved_hazard().id}")

    def view(self) -> Node:
        """Draw the hazard as typed so far: its fields, a sentence that sums it up, and buttons."""
        campaign = self.context.campaign
        hazard = self._typed_hazard(campaign)
        answer = answer_for(hazard, campaign)
        places = [place for place in hazards.by_place(campaign.hazards) if place]
        own_settings = [
            f"{setting.label}: {in_words(setting, hazard.texts[name])}"
            for name, setting in self._game.settings.items()
            if name in hazard.texts
        ]
        return editor_view(
            self,
            events=self._event_field,
            sections=hazards.sections_of(self._game, answer.event),
            places=[] if places == [place_of(self._opened)] else places,
            own_settings=". ".join(own_settings),
            sentence=sentence(answer),
            hazard_id=hazard.id,
            is_changed=bool(hazard.id) and hazard not in campaign.hazards,
            is_resumed=self._is_resumed,
        )
