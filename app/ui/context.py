"""What every screen can reach: the browser, the campaigns, the dice and the page's overlays."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from app.campaigns import history
from app.campaigns.matching import best_campaign
from app.campaigns.model import ID_LENGTH, UNITS, Campaign, Entry, IdAndTime, SaveFile, free_name
from app.games import GAMES
from app.storage.keys import KeyValueStore, MemoryStorage
from app.storage.store import Store
from app.ui.browser import Browser
from app.ui.drafts import Drafts
from rules.text import Refusal

if TYPE_CHECKING:
    from app.ui.controller import Dialog

THEME = "theme"
DISPLAY = ("embed", THEME, UNITS)
"""The parameters of a link that are about the page, whatever screen it opens."""
LAST_EVENT = "last"
_RECENT_CAMPAIGNS = "recent"
_TAB_CAMPAIGN = "campaign"


class Stores(NamedTuple):
    store: Store
    device: KeyValueStore
    tab: KeyValueStore


class Visit(NamedTuple):
    """What the browser's history remembers of an address that this tab has been at."""

    campaign_id: str = ""
    screen: str = ""


class Context:
    def __init__(self, browser: Browser, random: Random) -> None:
        self.browser, self.random = browser, random
        self.embedded = False
        self.link_is_metric = False
        """It decides the units only for a reader who has no campaign to decide them."""
        self.toast = ""
        self.throws = 0
        """How many times the app has rolled. The page shows and says each, even if it is alike."""
        self.dialog: Dialog | None = None
        self.reporting = ""
        """The id of the entry whose news the bar and the rows tell."""
        self.visit = Visit()
        self.came_from = ""
        """The link to the screen that was open before this address, if any was."""
        self._cached_campaign: tuple[SaveFile, Campaign] | None = None
        self.game_id = next(iter(GAMES))

    @cached_property
    def _lasting_stores(self) -> Stores:
        storage = self.browser.storage
        return Stores(
            Store(storage), KeyValueStore(storage), KeyValueStore(self.browser.tab_storage)
        )

    @cached_property
    def _memory_stores(self) -> Stores:
        return Stores(
            Store(MemoryStorage()), KeyValueStore(MemoryStorage()), KeyValueStore(MemoryStorage())
        )

    @property
    def stores(self) -> Stores:
        """An embed neither reads nor writes anything."""
        return self._memory_stores if self.embedded else self._lasting_stores

    @property
    def store(self) -> Store:
        return self.stores.store

    @property
    def drafts(self) -> Drafts:
        return Drafts(self.stores.tab)

    def deleted_since(self, before: SaveFile) -> Campaign | None:
        """This tab's campaign, if it was in use then and has been deleted."""
        campaign_id = self.stores.tab.get(_TAB_CAMPAIGN)
        was, now = before.find(campaign_id), self.store.save_file.find(campaign_id)
        return now if was and now and now.deleted and not was.deleted else None

    def campaigns(self) -> list[Campaign]:
        """Those that can be opened, the one used last first. This tab's own outranks another's."""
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
        """The one that is open. Until something is saved in a game, it is a blank one."""
        save_file = self.store.save_file
        # Finding it reads the browser's storage, and every view asks for it.
        cached = self._cached_campaign
        if not cached or cached[0] is not save_file or cached[1].game != self.game_id:
            found = next((each for each in self.campaigns() if each.game == self.game_id), None)
            cached = self._cached_campaign = (save_file, found or self.blank_campaign(self.game_id))
        return cached[1]

    def blank_campaign(self, game_id: str, name: str = "") -> Campaign:
        campaigns = self.campaigns()
        name = free_name(name or GAMES[game_id].short_name, (each.name for each in campaigns))
        is_metric = campaigns[0].metric if campaigns else self.link_is_metric
        settings = {UNITS: "metric"} if is_metric else {}
        return Campaign(self.store.save_file.free_id(game_id), game_id, name, settings)

    def enter(
        self,
        game_id: str,
        member_ids: Collection[str] = (),
        entry_id: str = "",
        names: Collection[str] = (),
    ) -> None:
        """Open this game's campaign that Back left, or that has this entry, or these members."""
        self.game_id, self._cached_campaign = game_id, None
        in_game = [each for each in self.campaigns() if each.game == game_id]
        visited = [each for each in in_game if each.id == self.visit.campaign_id]
        with_entry = [each for each in in_game if entry_id and history.find(each.done, entry_id)]
        if best := best_campaign(visited or with_entry or in_game, member_ids, names):
            self.use(best)

    def last_event(self) -> tuple[str, str]:
        """The game and event that this device used last, or two blanks."""
        game_id, _, event_id = self.stores.device.get(LAST_EVENT).removeprefix("/").partition("/")
        return (game_id, event_id) if game_id in GAMES else ("", "")

    def enter_last_used(self) -> None:
        game_id = self.last_event()[0]
        campaigns = sorted(self.campaigns(), key=lambda each: each.id != self.visit.campaign_id)
        order_is_known = bool(self.stores.device.get(_RECENT_CAMPAIGNS))
        game_has_campaign = any(each.game == game_id for each in campaigns)
        if campaigns and (order_is_known or not game_has_campaign):
            game_id = campaigns[0].game
        self.enter(game_id or self.game_id)

    def use(self, campaign: Campaign) -> None:
        self.game_id = campaign.game
        self._cached_campaign = None
        _, device, tab = self.stores
        others = [each.id for each in self.campaigns() if each.id != campaign.id]
        self.store.copies.pop(campaign.id, None)
        tab.set(_TAB_CAMPAIGN, campaign.id)
        device.set(_RECENT_CAMPAIGNS, " ".join([campaign.id, *others]))

    @property
    def own_character(self) -> str:
        """The id of the member whom this device's user plays in the open campaign, if known."""
        return self.own_in(self.campaign)

    @own_character.setter
    def own_character(self, member_id: str) -> None:
        self.stores.device.set(f"own.{self.campaign.id}", member_id)

    def own_in(self, campaign: Campaign) -> str:
        """The id of the member whom this device's user plays there, if it still has them."""
        member_id = self.stores.device.get(f"own.{campaign.id}")
        return member_id if member_id in campaign.by_id else ""

    def played_in(self, campaign: Campaign) -> str:
        """Return the id of the member whom this device plays there: the chosen, or the only one."""
        only = campaign.members[0].id if len(campaign.members) == 1 else ""
        return self.own_in(campaign) or only

    def start_roll(self) -> Random:
        """Count a roll, and return the source of its dice."""
        self.throws += 1
        return self.random

    def new_id(self) -> str:
        return "".join(self.random.choices("abcdefghijkmnpqrstuvwxyz23456789", k=ID_LENGTH))

    def check_other_tabs(self) -> None:
        """A button names its step, and must not take one that its user has not seen."""
        seen = self.campaign
        self.store.refresh()
        if (seen.done[-1:], seen.undone[-1:]) != (
            self.campaign.done[-1:],
            self.campaign.undone[-1:],
        ):
            raise Refusal("Another tab has just changed this campaign. Look again.")

    def change_save_file(self, change: Callable[[SaveFile], SaveFile]) -> None:
        self.store.change(change)
        self.browser.ask_to_persist()

    def change(self, change: Callable[[Campaign, IdAndTime], Campaign]) -> Campaign:
        """Change the open campaign, as it is stored now. Returns it as changed."""
        changed, stamp = self.campaign, IdAndTime(self.new_id(), self.browser.now())

        def in_save_file(save_file: SaveFile) -> SaveFile:
            nonlocal changed
            campaign = self.campaign.with_a_table_id(self.new_id)
            changed = change(campaign, stamp)
            return save_file if changed is campaign else save_file.upsert(changed)

        self.change_save_file(in_save_file)
        self.use(changed)
        return changed

    def identified(self) -> Campaign:
        """The open campaign, with the table's id that a handout must carry."""
        if not self.campaign.ties.table and self.store.save_file.find(self.campaign.id):
            self.change(lambda campaign, _: replace(campaign))
        return self.campaign

    def make_change(
        self,
        change: Callable[[Campaign, IdAndTime], Campaign],
        say: Callable[[Entry], str] = lambda entry: entry.summary,
    ) -> Entry | None:
        """Make a step in the open campaign, and say so. None if it changed nothing."""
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
