"""What every screen can reach: the browser, the campaigns, the dice and the page's overlays."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from app.campaigns import history
from app.campaigns.matching import best_campaign
from app.campaigns.model import ID_LENGTH, UNITS, Campaign, Entry, IdAndTime, SaveFile, free_name
from app.formats.cards import CALCULATOR
from app.forms.fields import with_texts
from app.games import GAMES
from app.storage.keys import KeyValueStore, MemoryStorage
from app.storage.store import Store
from app.ui.browser import Browser
from app.ui.drafts import Drafts
from rules.text import Refusal

if TYPE_CHECKING:
    from app.ui.controller import Dialog

THEME = "theme"
DISPLAY = ("embed", CALCULATOR, THEME, UNITS)
"""The link parameters that set how the page looks, whatever screen the link opens."""
LAST_EVENT = "last"
"""The storage key for the route of the event that this device used last."""
_RECENT_CAMPAIGNS = "recent"
_TAB_CAMPAIGN = "campaign"


class Stores(NamedTuple):
    """The saved campaigns, the small values kept for this device, and those kept for this tab."""

    store: Store
    device: KeyValueStore
    tab: KeyValueStore


class Visit(NamedTuple):
    """What the browser's history remembers of an address that this tab has been at."""

    campaign_id: str = ""
    screen: str = ""
    """What `Screen.memo` returned there."""


class Context:
    """The state and services that all of a tab's screens and dialogs share."""

    def __init__(self, browser: Browser, random: Random) -> None:
        self.browser, self.random = browser, random
        self.embedded = False
        self.link_is_metric = False
        """Whether the link asks for metric. That counts only for a reader with no campaign."""
        self.toast = ""
        self.throws = 0
        """How many times the app has rolled, so that the page announces even a repeated result."""
        self.dialog: Dialog | None = None
        self.reporting = ""
        """The id of the log entry that the bar and the rows are reporting."""
        self.visit = Visit()
        self.came_from = ""
        """The link to the screen that was open before this address, if any was."""
        self._cached_campaign: tuple[SaveFile, Campaign] | None = None
        self.site = browser.site
        self.game_id = self.site.games[0]

    @cached_property
    def _lasting_stores(self) -> Stores:
        """Return the stores that are kept in the browser's storage."""
        storage = self.browser.storage
        return Stores(
            Store(storage), KeyValueStore(storage), KeyValueStore(self.browser.tab_storage)
        )

    @cached_property
    def _memory_stores(self) -> Stores:
        """Return stores that start empty and are lost when the page closes."""
        return Stores(
            Store(MemoryStorage()), KeyValueStore(MemoryStorage()), KeyValueStore(MemoryStorage())
        )

    @property
    def stores(self) -> Stores:
        """Return the stores in use.

        An embedded card gets stores in memory, so it neither reads nor writes the browser's
        storage.
        """
        return self._memory_stores if self.embedded else self._lasting_stores

    @property
    def store(self) -> Store:
        """Return the store that holds the saved campaigns."""
        return self.stores.store

    @property
    def drafts(self) -> Drafts:
        """Return this tab's store of what has been typed and not yet saved."""
        return Drafts(self.stores.tab)

    def deleted_since(self, before: SaveFile) -> Campaign | None:
        """Return this tab's campaign if it has been deleted since `before`, or else None."""
        campaign_id = self.stores.tab.get(_TAB_CAMPAIGN)
        was, now = before.find(campaign_id), self.store.save_file.find(campaign_id)
        return now if was and now and now.deleted and not was.deleted else None

    def campaigns(self) -> list[Campaign]:
        """List the campaigns that can be opened, the most recently used first.

        This tab's own campaign comes first even if another tab has used a different one since.
        """
        _, device, tab = self.stores
        tab_campaign_id = tab.get(_TAB_CAMPAIGN)
        order = [
            self.store.copies.get(tab_campaign_id, tab_campaign_id),
            *device.get(_RECENT_CAMPAIGNS).split(),
        ]
        usable = [c for c in self.store.save_file.campaigns if not c.deleted and c.game in GAMES]
        return sorted(
            usable, key=lambda each: order.index(each.id) if each.id in order else len(order)
        )

    @property
    def campaign(self) -> Campaign:
        """Return the open campaign, which is a blank one until something is saved in this game."""
        save_file = self.store.save_file
        # Finding it reads the browser's storage, and every view asks for it.
        cached = self._cached_campaign
        if not cached or cached[0] is not save_file or cached[1].game != self.game_id:
            found = next((each for each in self.campaigns() if each.game == self.game_id), None)
            cached = self._cached_campaign = (save_file, found or self.blank_campaign(self.game_id))
        return cached[1]

    def blank_campaign(self, game_id: str, name: str = "") -> Campaign:
        """Return a new, unsaved campaign for this game, with an id and a name that are not taken.

        It starts with the site's settings, but a card takes none, so that it means the same on any
        site. Where the site sets no units, it has those of the most recent campaign, or the link's.
        """
        campaigns = self.campaigns()
        name = free_name(name or GAMES[game_id].short_name, (each.name for each in campaigns))
        is_metric = campaigns[0].metric if campaigns else self.link_is_metric
        settings = {UNITS: "metric"} if is_metric else {}
        settings = with_texts(
            settings, {} if self.embedded else self.site.settings.get(game_id, {})
        )
        return Campaign(self.store.save_file.free_id(game_id), game_id, name, settings)

    def enter_game(
        self,
        game_id: str,
        member_ids: Collection[str] = (),
        entry_id: str = "",
        names: Collection[str] = (),
    ) -> None:
        """Switch to this game, and open whichever of its campaigns best fits a link.

        The campaign that the browser's history remembers for this address comes first, then one
        whose log has `entry_id`. After that the best match for `member_ids` and `names` wins.
        """
        self.game_id, self._cached_campaign = game_id, None
        in_game = [each for each in self.campaigns() if each.game == game_id]
        visited = [each for each in in_game if each.id == self.visit.campaign_id]
        with_entry = [each for each in in_game if entry_id and history.find(each.done, entry_id)]
        if best := best_campaign(visited or with_entry or in_game, member_ids, names):
            self.use(best)

    def last_event(self) -> tuple[str, str]:
        """Return the ids of the game and event that this device used last, or two blanks."""
        game_id, _, event_id = self.stores.device.get(LAST_EVENT).removeprefix("/").partition("/")
        return (game_id, event_id) if game_id in GAMES else ("", "")

    def enter_last_used(self) -> None:
        """Switch to the game and campaign that were used last, for a link that names no game."""
        game_id = self.last_event()[0]
        campaigns = sorted(self.campaigns(), key=lambda each: each.id != self.visit.campaign_id)
        order_is_known = bool(self.stores.device.get(_RECENT_CAMPAIGNS))
        game_has_campaign = any(each.game == game_id for each in campaigns)
        if campaigns and (order_is_known or not game_has_campaign):
            game_id = campaigns[0].game
        self.enter_game(game_id or self.game_id)

    def use(self, campaign: Campaign) -> None:
        """Make this the open campaign, and remember it as this tab's and as the most recent."""
        self.game_id = campaign.game
        self._cached_campaign = None
        _, device, tab = self.stores
        others = [each.id for each in self.campaigns() if each.id != campaign.id]
        self.store.copies.pop(campaign.id, None)
        tab.set(_TAB_CAMPAIGN, campaign.id)
        device.set(_RECENT_CAMPAIGNS, " ".join([campaign.id, *others]))

    @property
    def own_character(self) -> str:
        """Return the id of the member whom this device's user plays in the open campaign, or ''."""
        return self.own_in(self.campaign)

    @own_character.setter
    def own_character(self, member_id: str) -> None:
        self.stores.device.set(f"own.{self.campaign.id}", member_id)

    def own_in(self, campaign: Campaign) -> str:
        """Return the id of the member whom this device's user chose to play in `campaign`.

        It is '' if they chose nobody, or if the campaign no longer has that member.
        """
        member_id = self.stores.device.get(f"own.{campaign.id}")
        return member_id if member_id in campaign.by_id else ""

    def played_in(self, campaign: Campaign) -> str:
        """Return the id of the user's chosen member in `campaign`, or of its only one, or ''."""
        only = campaign.members[0].id if len(campaign.members) == 1 else ""
        return self.own_in(campaign) or only

    def start_roll(self) -> Random:
        """Count a roll, and return the source of its dice."""
        self.throws += 1
        return self.random

    def new_id(self) -> str:
        """Return a new random id."""
        return "".join(self.random.choices("abcdefghijkmnpqrstuvwxyz23456789", k=ID_LENGTH))

    def check_other_tabs(self) -> None:
        """Reload the campaigns, and raise Refusal if another tab has changed the open one's log.

        A button such as Undo names the change that it acts on, and must not act on one that its
        user has not seen.
        """
        seen = self.campaign
        self.store.refresh()
        if (seen.done[-1:], seen.undone[-1:]) != (
            self.campaign.done[-1:],
            self.campaign.undone[-1:],
        ):
            raise Refusal("Another tab has just changed this campaign. Look again.")

    def change_save_file(self, change: Callable[[SaveFile], SaveFile]) -> None:
        """Apply `change` to the whole save file, store it, and ask the browser not to clear it."""
        self.store.change(change)
        self.browser.ask_to_persist()

    def change(self, change: Callable[[Campaign, IdAndTime], Campaign]) -> Campaign:
        """Apply `change` to the open campaign as it is stored now, save it and return it.

        `change` is also given a new id and the time, for any entry that it logs.
        """
        changed, stamp = self.campaign, IdAndTime(self.new_id(), self.browser.now())

        def in_save_file(save_file: SaveFile) -> SaveFile:
            nonlocal changed
            campaign = self.campaign.with_a_table_id(self.new_id)
            changed = change(campaign, stamp)
            return save_file if changed is campaign else save_file.upsert(changed)

        self.change_save_file(in_save_file)
        self.use(changed)
        return changed

    def campaign_with_table_id(self) -> Campaign:
        """Return the open campaign, first giving it a table id if it is saved and has none.

        A handout must carry that id, which all copies of the campaign share.
        """
        if not self.campaign.ties.table and self.store.save_file.find(self.campaign.id):
            self.change(lambda campaign, _: replace(campaign))
        return self.campaign

    def make_change(
        self,
        change: Callable[[Campaign, IdAndTime], Campaign],
        say: Callable[[Entry], str] = lambda entry: entry.summary,
    ) -> Entry | None:
        """Apply and save a change to the open campaign, and announce its log entry in a toast.

        Return the entry, or None if nothing was logged. `say` writes the toast's text.
        """
        made: list[Entry] = []

        def change_and_note_entry(campaign: Campaign, stamp: IdAndTime) -> Campaign:
            changed = change(campaign, stamp)
            if changed.done[-1:] != campaign.done[-1:]:
                made.append(changed.done[-1].entry)
            return changed

        self.change(change_and_note_entry)
        for entry in made:
            self.toast = say(entry)
        return next(iter(made), None)
