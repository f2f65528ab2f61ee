"""What an event's screen holds when it opens: a link's values, or else what was left there."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from app.campaigns.model import Campaign, Entry
from app.events import casting, states
from app.events.address import read_setup, target_of
from app.events.drafts import Drafts
from app.events.setup import Setup
from app.events.states import Applied, State
from app.formats.links import APPLIED, write_link
from app.forms.fields import Texts
from app.forms.kinds import TITLE
from app.games import load_game
from app.games.declare import Event
from rules.text import Refusal


class Opened(NamedTuple):
    state: State
    unknown: Sequence[str] = ()
    """The link's parameters that mean nothing here."""
    as_linked: Setup | None = None
    """With the link's numbers, if some member's own differ and are shown in their place."""
    differ: Sequence[str] = ()
    left_out: Sequence[str] = ()
    """Those who were in the event, and have since died or been removed."""
    repeated: Sequence[str] = ()
    same_roll: Entry | None = None
    """The entry that this roll has been applied as already."""

    @property
    def has_remarks(self) -> bool:
        return bool(self.unknown or self.differ or self.repeated)


def open_event(
    event: Event, values: Texts, address: str, drafts: Drafts, campaign: Campaign
) -> Opened:
    if not values:
        return _resume(event, drafts, campaign)
    entry_id, own = values.get(APPLIED, ""), {n: t for n, t in values.items() if n != APPLIED}
    left = None if entry_id else _reopen(event, drafts, address, campaign)
    return left or _open_link(event, own, entry_id, drafts, campaign)


def _open_link(
    event: Event, values: Texts, entry_id: str, drafts: Drafts, campaign: Campaign
) -> Opened:
    if state := entry_id and states.from_log(event, entry_id, campaign):
        return Opened(state)
    if entry_id and not values:
        raise Refusal("That entry is not in this campaign's log.")
    setup, unknown = read_setup(event, values, campaign)
    if entry_id:
        entry = Entry(entry_id, "", "", write_link(f"/{campaign.game}/{event.id}", values))
        return Opened(states.applied(event, entry, campaign, logged=False), unknown)
    if TITLE.name in setup.texts and not any(target_of(event, name) for name in values):
        setup = drafts.with_own_characters(setup)
    own, differ = casting.bind_to_members(event, setup, campaign)
    return Opened(states.editing(event, own, campaign), unknown, setup if differ else None, differ)


def _reopen(event: Event, drafts: Drafts, address: str, campaign: Campaign) -> Opened | None:
    """The screen exactly as it was left, if it was left at this address."""
    draft = drafts.find()
    if not draft or draft.address != address:
        return None
    nobody = all(each.is_blank and not each.has_typing for each in draft.setup.people)
    if nobody and TITLE.name in draft.setup.texts and not draft.setup.dice:
        return None  # A hazard's link looks for the reader's character each time.
    state = states.from_log(event, draft.entry, campaign)
    return Opened(state or states.editing(event, draft.setup, campaign))


def _resume(event: Event, drafts: Drafts, campaign: Campaign) -> Opened:
    """Coming to the event's tab: what was typed there, and the people picked last."""
    draft = drafts.find()
    setup = draft.setup if draft else casting.blank(event)
    if state := draft and states.from_log(event, draft.entry, campaign):
        if not isinstance(state, Applied):
            return Opened(state)
        # The next event follows any setting that the table has changed since that entry.
        settings, following = load_game(campaign.game).settings, state.following.setup
        texts = {n: t for n, t in following.texts.items() if n not in settings or n in setup.texts}
        if texts == following.texts and campaign.done[-1].entry is state.entry:
            return Opened(state)
        setup = replace(following, texts=texts)
    setup, left_out = casting.drop_dead_and_removed(event, setup, campaign)
    setup = drafts.with_people_carried(setup)
    present = {campaign.by_id[p.id].name for p in setup.people if p.id in campaign.by_id}
    return Opened(
        states.editing(event, setup, campaign), left_out=[n for n in left_out if n not in present]
    )
