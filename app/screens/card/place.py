"""Screens for a place's hazards: one card on a wiki, and a list in the full app."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from app.calculator.link_values import settings_in
from app.campaigns.hazard_names import full_name, place_of
from app.campaigns.model import UNITS, Campaign, Hazard
from app.campaigns.settings import with_units
from app.events import reader
from app.events.campaign_answer import CampaignAnswer, evaluate_in_campaign
from app.events.hazards import strip_defaults
from app.events.phases import Phase
from app.formats.cards import PLACE, UNNAMED_PLACE, Listed, read_place
from app.formats.html import Node
from app.formats.links import Link, write_link
from app.forms import kinds
from app.forms.fields import Texts
from app.games import load_game
from app.handouts.model import hazards_handout
from app.handouts.packing import to_link
from app.screens.answer import split_display_values
from app.screens.card import card_view, place_view
from app.screens.card.screen import CardScreen
from app.ui.context import DISPLAY, Context
from app.ui.controller import Screen
from app.views.shell import Bar
from app.views.widgets import button
from rules.text import Refusal


class _OpenedHazard(NamedTuple):
    """One of a place's hazards: as the link lists it, as a phase, and as worked out."""

    listed: Listed
    phase: Phase
    answer: CampaignAnswer


def _read_hazards(context: Context, link: Link) -> tuple[list[_OpenedHazard], list[str]]:
    """Work out each hazard in a place's link, and list the parameters that were not understood.

    Raise Refusal if the link has no hazards, or names an event that the game lacks.
    """
    listed, other_names = read_place(link.values)
    if not listed:
        raise Refusal("This place lists no hazards. The link may have been cut short.")
    hazards = []
    for each in listed:
        if not (event := load_game(context.game_id).event(each.event)):
            raise Refusal(f"This game has no event “{each.event[:40]}”.")
        phase = reader.open_for_reader(event, Link(link.route, each.values), context.campaign)
        hazards.append(
            _OpenedHazard(each, phase, evaluate_in_campaign(event, phase.setup, context.campaign))
        )
    return hazards, [name for name in other_names if name not in (kinds.TITLE.name, *DISPLAY)]


def _place_name(link: Link) -> str:
    """Return the place's name from its link, or a default if it has none."""
    return link.values.get(kinds.TITLE.name, "").strip() or UNNAMED_PLACE


class PlaceCard(CardScreen):
    """A card that shows a place's list of hazards, or the one hazard that was opened from it.

    The stats that the reader types carry over from one hazard to the next.
    """

    def __init__(self, context: Context, link: Link) -> None:
        self._hazards, unknown = _read_hazards(context, link)
        super().__init__(context, self._hazards[0].answer.event, link._replace(values={}))
        self.unknown = unknown
        self.title = _place_name(link)
        self._full_app_link = context.browser.address + with_units(
            write_link(link.route, split_display_values(link)[0].values), context.campaign
        )
        self._open_number = 0
        """The number of the hazard in view, or 0 for the list."""
        self._stats: Texts = {}
        """The stats that the reader has typed, by field name."""

    def open_listed(self, number: str) -> None:
        """Show the hazard with this number, counting from 1, with the reader's stats filled in."""
        self._open_number = int(number)
        _, phase, answer = self._hazards[self._open_number - 1]
        self.open_event(answer.event, phase)
        if self._stats:
            prefix = reader.readers_answer(answer).prefix
            self.edit_all({prefix + name: text for name, text in self._stats.items()})
        self.context.browser.reveal("card-title")

    def back_to_list(self, _: str) -> None:
        """Go back to the list of hazards, remembering the stats that the reader typed."""
        asked = reader.readers_answer(self.answer).role.fields
        others = {name: text for name, text in self._stats.items() if name not in asked}
        self._stats = {**others, **reader.texts_to_keep(self.answer)}
        self._open_number = 0

    def link(self) -> None:
        """Return None, so that the address stays that of the whole place."""

    def view(self) -> Node:
        if not self._open_number:
            return place_view.card(
                self.title, [each.answer for each in self._hazards], self._full_app_link
            )
        # It has the id of its hazard's row, so the keyboard's focus passes between the two.
        label = f"Back to {self.title}"
        back = button("‹", self.back_to_list, id=f"hazard-{self._open_number}", aria_label=label)
        return card_view.card(self, back)

    def results(self) -> Texts:
        return super().results() if self._open_number else {}

    def bar(self) -> Bar:
        return super().bar() if self._open_number else place_view.bar(self.context.game_id)


def _as_saved_hazard(listed: Listed, place: str, campaign: Campaign) -> Hazard:
    """Turn a hazard listed on a card into one that a campaign can save under `place`.

    A card has no ids, so the id is a hash of the hazard's full name and is the same each time.
    """
    texts = strip_defaults({**listed.values, kinds.PLACE.name: place}, campaign)
    hazard = Hazard("", listed.event, texts)
    return replace(hazard, id=f"{crc32(ascii(full_name(hazard)).encode()):x}")


def _source_campaign(listed: Sequence[Listed], link: Link, ours: Campaign) -> Campaign:
    """Return an empty campaign with the settings of the table that made a place's card.

    These are the settings that all its hazards share. Older cards do not give their units, so ours
    are assumed, and there is no difference to ask about.
    """
    first, *others = (settings_in(each.values, ours) for each in listed)
    shared = {n: text for n, text in first.items() if all(e.get(n) == text for e in others)}
    is_metric = link.values.get(UNITS, "").strip().lower() == "metric" or ours.metric
    return Campaign("", ours.game, settings=shared | ({UNITS: "metric"} if is_metric else {}))


class PlaceScreen(Screen):
    """The full app's page for a place's card, which offers to add its hazards to a campaign.

    The card's Open link leads here.
    """

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context)
        opened, self.unknown = _read_hazards(context, link)
        listed = [each.listed for each in opened]
        self._answers = [each.answer for each in opened]
        self.route = f"/{context.game_id}/{PLACE}"
        self.title = _place_name(link)
        self._links = [
            with_units(
                write_link(f"/{context.game_id}/{each.event}", each.values), context.campaign
            )
            for each in listed
        ]
        is_named = any(place_of(each) == self.title for each in context.campaign.hazards)
        place = self.title if is_named or self.title != UNNAMED_PLACE else ""
        table = _source_campaign(listed, link, context.campaign)
        hazards = {each.id: each for each in (_as_saved_hazard(e, place, table) for e in listed)}
        self._handout = to_link(
            hazards_handout(table, self.title, hazards.values()).without_secrets()
        )

    def view(self) -> Node:
        return place_view.page(self.title, self._answers, self._links, self._handout)
