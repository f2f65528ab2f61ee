"""Nothing is lost to two tabs, or to storage that is full, denied or damaged."""

import pytest

from app.storage import store
from app.storage.store import KEY
from tests.driver import App
from tests.examples import BODY, BOULDER, Flaky
from tests.stored import VERSION_1, VERSION_2, downloaded, holding, imported


def test_two_tabs_keep_each_others_changes_even_before_hearing_of_them():
    one = App(BOULDER).tap("Apply")
    two = one.other_tab(f"#/party/nyra/character?id={one.members[0].id}").type("name", "Bran")
    one.tap("Next turn")
    assert two.tap("Save").shows("head=12 serious").names == ["Bran"]


def test_history_is_bounded_in_bytes_and_the_app_says_when_some_is_deleted(monkeypatch):
    monkeypatch.setattr(store, "MAX_HISTORY_SIZE", 5_000)
    app = App()
    app.add(f"nyra/character?{BODY}&left_arm_before=30")
    app.tap(*["Next turn"] * 30).sees("history of “Nyra” was deleted to make room")
    assert len(app.log) + app.campaign.forgotten == 31
    assert 4_000 < len(app.browser.storage.get(KEY)) < 5_500
    kept = len(app.log)
    app.reloaded().tap(*["Undo"] * kept).shows(f"left_arm={30 + 3 * (30 - kept)} unsalvageable")


def test_the_party_is_always_saved_if_it_fits():
    storage = Flaky()
    storage.room = 40_000
    app = App("", storage)
    app.add("nyra/character?con=900&str=5&count=30")
    app.tap("Fall", "10 ft", "Character 1", "Character 2", "Character 3")
    for _ in range(25):
        assert "Not saving" not in app.tap("Roll", "Apply").text
    assert app.reloaded().members == app.sees("deleted to make room").members


@pytest.mark.parametrize("refuses", [("set",), ("get", "set")])
def test_with_storage_full_or_denied_it_carries_on_and_saves_again_when_it_can(refuses):
    storage = Flaky()
    storage.refuses = refuses
    app = App(BOULDER, storage).tap("Apply", "Next turn").sees("Not saving")
    imported(downloaded(app.tap("Export the campaigns"))).shows("head=12 serious")
    storage.refuses = ()
    assert "Not saving" not in app.tap("Close", "Next turn").text
    assert len(App("#/party", storage).shows("head=13 critical").log) == 3


def test_a_tab_that_could_not_save_neither_loses_nor_overwrites():
    storage = Flaky()
    storage.refuses = ("get", "set")
    stuck = App(BOULDER, storage).tap("Apply")
    storage.refuses = ()
    App("", storage).add(f"nyra/character?name=Ada&{BODY}")
    stuck.tap("Next turn", "Party").shows("head=12 serious")
    assert [[m.name for m in each.members] for each in App("", storage).campaigns] == [
        ["Ada"],
        ["Brann"],
    ]


@pytest.mark.parametrize(
    "text",
    [VERSION_1[:200], "", "[]", "[" * 20_000, VERSION_2.replace('"version": 2', '"version": 99')],
    ids=len,
)
def test_damaged_or_newer_data_is_left_untouched_and_offered(text):
    app = App(BOULDER, holding(text)).tap("Apply").shows("head=11 serious").sees("Not saving")
    assert app.browser.storage.get(KEY) == text
    assert bool(app.offers("Set it aside")) != ("newer" in app.text)
    assert downloaded(app.tap("Download what was saved")) == text


def test_damaged_data_is_set_aside_even_with_no_room_for_a_copy():
    damaged = '{"broken' + '"x",' * 5_000
    storage = holding(damaged)
    storage.room = len(damaged) + 1_000
    app = (
        App(BOULDER, storage)
        .tap("Apply", "Set it aside", "Party")
        .reloaded()
        .shows("head=11 serious")
    )
    assert "Not saving" not in app.open("#/campaigns").text
    assert downloaded(app.tap("Download the data set aside")) == damaged
    assert not app.tap("Delete it for good").offers("Download the data set aside")


def test_setting_aside_never_overwrites_what_was_set_aside_before():
    storage = Flaky()
    for number in range(store.MAX_SET_ASIDE):
        storage.set(KEY, f"{{broken {number}")
        app = App("#/campaigns", storage).tap("Set it aside")
    kept = [*app.session.context.store.set_aside_texts().values(), storage.get(KEY)]
    assert (kept[0], kept[-1]) == ("{broken 0", f"{{broken {store.MAX_SET_ASIDE - 1}")
    assert "no room" in app.toast


def test_what_version_1_set_aside_can_still_be_downloaded():
    storage = Flaky()
    storage.set(store.SET_ASIDE_KEY, '"{broken\\n"\n')
    assert downloaded(App("#/campaigns", storage).tap("Download the data set aside")) == "{broken\n"


def test_a_deleted_campaigns_history_goes_without_its_copys(monkeypatch):
    app = App(BOULDER).tap("Apply", "Next turn").open("#/campaigns")
    backup = downloaded(app.tap("Export"))
    one_history = sum(len(step.text) for step in app.campaign.done)
    monkeypatch.setattr("app.storage.store.MAX_HISTORY_SIZE", one_history)
    imported(backup, app.tap("Close", "Change Nyra", "Delete"))
    assert [(each.deleted, len(each.done)) for each in app.campaigns] == [(True, 0), (False, 2)]


def test_the_first_change_that_is_not_saved_says_so_in_the_bar():
    storage = Flaky()
    storage.room = 0
    assert (
        App(BOULDER, storage)
        .tap("Apply")
        .news.startswith("Applied. Brann joined the party. It is not saved.")
    )


def test_newer_data_keeps_the_update_on_offer_through_unsaved_changes():
    app = App(BOULDER, holding('{"format":"hard-landing","version":99}'))
    app.session.banners.update = "waiting"
    assert app.tap("Apply", "Update, and drop the unsaved changes").browser.asked["update"]
