"""Whatever is kept unread can be downloaded and removed."""

import pytest

from app.storage import format
from app.storage.store import KEY
from tests.driver import App
from tests.stored import VERSION_2, changed, downloaded, holding, imported

NOTICE = "could not read"


def test_an_imported_campaign_of_an_unknown_game_can_be_taken_out_again():
    text = (
        '{"format":"hard-landing","version":2,"campaigns":[{"id":"a","game":"nyrx","name":"Ash"}]}'
    )
    app = imported(text).open("#/campaigns").sees("“Ash”, of the game “nyrx”")
    file = downloaded(app.tap("Download or delete it"))
    assert format.load(file).campaigns == format.load(text).campaigns
    app = app.tap("Delete it for good").reloaded()
    assert (app.campaigns, NOTICE in app.text) == ((), False)


@pytest.mark.parametrize(
    "change",
    [
        lambda file, ashfall: file.update(weather="odd one"),
        lambda file, ashfall: file["campaigns"].append("odd one"),
        lambda file, ashfall: ashfall.update(weather="odd one"),
        lambda file, ashfall: ashfall["members"].append("odd one"),
        lambda file, ashfall: ashfall["settings"].update(new="odd one"),
        lambda file, ashfall: ashfall["members"][0].update(luck="odd one"),
        lambda file, ashfall: ashfall["members"][0]["sheet"].update(luck="odd one"),
        lambda file, ashfall: ashfall.setdefault("hazards", []).append(
            {"id": "h", "event": "flood", "texts": {"note": "odd one"}}
        ),
    ],
)
def test_each_kind_can_be_downloaded_and_removed_and_nothing_else_goes(change):
    text = changed(VERSION_2, lambda file: change(file, file["campaigns"][0]))
    app = App("#/nyra/party", holding(text)).sees(NOTICE).tap("Download or delete it")
    assert "odd one" in downloaded(app)
    app = app.tap("Delete it for good").reloaded()
    assert NOTICE not in app.text
    ashfall, *others = format.load(VERSION_2).campaigns
    now, *others_now = app.campaigns
    assert (now.members, now.hazards) == (ashfall.members, ashfall.hazards)
    assert (now.settings, others_now) == (ashfall.settings, others)


def test_what_was_not_shown_is_not_deleted():
    def change(file):
        file["campaigns"][0]["members"].append("seen")
        file["campaigns"][1]["members"].append("unseen")

    app = App("#/nyra/party", holding(changed(VERSION_2, change)))
    assert "unseen" not in downloaded(app.tap("Download or delete it"))
    assert "unseen" in app.tap("Delete it for good").browser.storage.get(KEY)
