"""Exports and a full store, with the browser's own downloads and errors."""

import json

import pytest

from app.storage.store import KEY
from tests.examples import fixture

CAMPAIGNS = fixture("campaigns-v2.json")
# Only an iPhone has this share sheet, so a stand-in notes what it is handed.
IPHONE_APP = """
navigator.standalone = true;
navigator.share = async ({files: [file]}) => {
  const duringTap = navigator.userActivation.isActive;
  window.shared = {name: file.name, text: await file.text(), duringTap};
};"""
FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try { localStorage.setItem("another site", filler + "x".repeat(size)); } catch { continue; }
    filler += "x".repeat(size);
  }
}"""
FAIL_ONCE = """(key) => {
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (name, text) {
    if (name !== key) return setItem.instruction(this, name, text);
    Storage.prototype.setItem = setItem;
    throw new DOMException("The disk is busy.", "UnknownError");
  };
}"""


@pytest.fixture
def with_campaigns(visit, no_worker):
    def open_campaigns():
        player = visit()
        compact = json.dumps(json.loads(CAMPAIGNS), separators=(",", ":"))
        player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, compact])
        return player.go("#/campaigns")

    return open_campaigns


def steps_stored(player):
    campaigns = json.loads(player.page.evaluate("key => localStorage.getItem(key)", KEY))
    return sum(len(c.get("done", []) + c.get("undone", [])) for c in campaigns["campaigns"])


def rename(player):
    player.tap("Change Ashfall").type(rename="Ashfall, " + "and more " * 7).tap("Rename")
    return player


def test_an_export_is_a_file_named_for_its_campaign(with_campaigns):
    player = with_campaigns().tap("Change Ashfall", "Export it")
    with player.page.expect_download() as download:
        player.tap("Download")
    assert download.value.suggested_filename.startswith("ashfall-20")
    assert json.loads(download.value.path().read_bytes())["campaigns"][0]["name"] == "Ashfall"


def test_an_installed_iphone_app_hands_the_export_to_the_share_sheet(with_campaigns, context):
    context.add_init_script(IPHONE_APP)
    player, downloads = with_campaigns(), []
    player.page.on("download", lambda download: downloads.append(download))
    player.tap("Change Ashfall", "Export it", "Download")
    shared = player.page.wait_for_function("window.shared").json_value()
    assert (shared["name"][:10], shared["duringTap"], downloads) == ("ashfall-20", True, [])
    assert json.loads(shared["text"])["campaigns"][0]["name"] == "Ashfall"


def test_the_browsers_quota_error_deletes_one_step_and_says_so(with_campaigns):
    player = with_campaigns()
    before = steps_stored(player)
    player.page.evaluate(FILL_STORAGE)
    rename(player).sees("was deleted to make room")
    assert steps_stored(player) == before - 1


def test_any_other_error_deletes_nothing(with_campaigns):
    player = with_campaigns()
    before = steps_stored(player)
    player.page.evaluate(FAIL_ONCE, KEY)
    rename(player).sees("storage gave an error").go("#/party").reload().sees("and more")
    assert steps_stored(player) == before
