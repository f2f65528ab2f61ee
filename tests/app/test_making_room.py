"""Only lack of room deletes history: the largest first, and no more than is needed."""

from dataclasses import replace
from random import Random

import pytest

from app.calculator.member import Member
from app.campaigns import history
from app.campaigns.model import Campaign, Entry, LoggedChange
from app.storage import format, store, transfer, trimming
from app.storage.store import KEY, Store
from rules.text import Refusal
from tests.driver import App
from tests.examples import Flaky
from tests.stored import holding


def step(size, time="2020"):
    """It is stored in exactly `size` characters."""
    return LoggedChange(
        Entry("e", time, "x" * (size - len(LoggedChange(Entry("e", time, "")).text)))
    )


def campaign(name, count, time="2020"):
    return Campaign(name, "nyra", name, done=(step(100, time),) * count)


def file_of(*campaigns):
    return replace(format.EMPTY, campaigns=campaigns)


def lengths(save_file):
    return [len(each.done) for each in save_file.campaigns]


def importing(kept, *campaigns):
    kept.change(lambda save_file: transfer.import_into(save_file, file_of(*campaigns)))


def one_more_step(kept):
    first = kept.save_file.campaigns[0]
    kept.change(lambda each: each.upsert(replace(first, done=(*first.done, step(100)))))


def test_a_large_import_pays_for_its_own_room_although_its_steps_are_newer():
    kept = Store(holding(format.dump(file_of(campaign("Mine", 15, "2001")))))
    importing(kept, replace(campaign("Theirs", 0), done=(step(1_000),) * 2_000))
    assert lengths(kept.save_file) == [15, 1_998]
    assert kept.trimmed == {"Theirs"}


def test_an_error_that_is_not_lack_of_room_deletes_nothing():
    class FailsOnce(Flaky):
        def set(self, key, text):
            try:
                super().set(key, text)
            finally:
                self.refuses = ()

    storage = FailsOnce()
    storage.set(KEY, format.dump(file_of(campaign("Mine", 40))))
    kept = Store(storage)
    storage.refuses = ("set",)
    one_more_step(kept)
    assert (kept.problem, lengths(Store(storage).save_file)) == ("failed", [40])
    one_more_step(kept)
    assert (kept.problem, lengths(Store(storage).save_file)) == ("", [42])


@pytest.mark.parametrize("room", [1_000, 2_345, 7_777, 9_900])
def test_as_much_is_kept_as_the_browser_has_room_for(room):
    storage = Flaky()
    storage.room = room
    kept = Store(storage)
    importing(kept, campaign("Small", 3), campaign("Large", 100))
    assert room - 101 < len(storage.get(KEY)) <= room  # One more step, with its comma, is 101.
    assert format.load(storage.get(KEY)) == kept.save_file
    assert lengths(kept.save_file)[0] == 3


def test_undoing_a_change_that_did_not_fit_leaves_the_log():
    storage = holding(format.dump(file_of(campaign("Mine", 30))))
    storage.room = 4_000
    kept = Store(storage)
    [mine] = kept.save_file.campaigns
    crowd = tuple(Member(str(n), "character", {"name": str(n)}) for n in range(100))
    added = history.record(mine, replace(mine, members=crowd), Entry("add", "2021", "Added"))
    kept.change(lambda each: each.upsert(added))
    assert kept.problem == "full"
    kept.change(lambda each: each.upsert(history.undo(added)))
    assert (kept.problem, Store(storage).save_file.campaigns[0].done) == ("", mine.done)


def test_the_oldest_step_goes_before_one_that_was_just_undone():
    mine = replace(campaign("Mine", 5), undone=(step(120),))
    [trimmed] = trimming.with_history_within(file_of(mine), 600).campaigns
    assert (len(trimmed.done), len(trimmed.undone), trimmed.forgotten) == (4, 1, 1)


@pytest.mark.parametrize("seed", range(30))
def test_no_deleted_step_would_have_fitted(seed):
    random = Random(seed)
    logs = [[step(random.choice([60, 90, 900])) for _ in range(8)] for _ in range(4)]
    whole = file_of(*(Campaign(str(n), "nyra", done=tuple(log)) for n, log in enumerate(logs)))
    room = random.randrange(trimming.history_size(whole))
    trimmed = trimming.with_history_within(whole, room)
    spare = room - trimming.history_size(trimmed)
    assert spare >= 0
    for log, each in zip(logs, trimmed.campaigns, strict=True):
        assert list(each.done) == log[each.forgotten :]
        assert not each.forgotten or len(log[each.forgotten - 1].text) > spare


def test_a_file_whose_history_was_cut_on_arrival_adds_nothing_twice(monkeypatch):
    monkeypatch.setattr(store, "MAX_HISTORY_SIZE", 3_000)
    kept, nine = Store(Flaky()), [campaign(name, 10) for name in "ABCDEFGHI"]
    importing(kept, *nine)
    with pytest.raises(Refusal, match="here already"):
        importing(kept, *nine)
    assert sorted(lengths(kept.save_file)) == [3] * 6 + [4] * 3


def test_it_is_said_once_a_visit_and_at_every_import(monkeypatch):
    monkeypatch.setattr(store, "MAX_HISTORY_SIZE", 3_000)
    app = App("#/campaigns", holding(format.dump(file_of(campaign("Mine", 30)))))

    def says_so_after(change, *details):
        change(app.session.context.store, *details)
        return "was deleted to make room" in app.hears().text and bool(app.tap("OK"))

    assert says_so_after(one_more_step)
    assert not says_so_after(one_more_step)
    assert says_so_after(importing, campaign("Theirs", 1))
    assert not says_so_after(one_more_step)
    app = app.reloaded()
    assert says_so_after(one_more_step)
