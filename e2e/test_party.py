"""The party in a real browser's storage."""

from urllib.parse import quote

from playwright.sync_api import expect

from app.party.store import KEY

HIT = "#/nyra/crush?weight=300&roll=11&con=6&str=5&con_mod=3"


def test_apply_happens_once_and_undo_survives_a_reload(visit):
    player = visit(HIT)
    player.page.get_by_role("button", name="Apply").dblclick()
    player.reload().sees("Logged: Crushed by 300 lb").tap("Apply", "Party", "Next turn")
    player.shows("head=12 serious; 2.head=").reload().tap("Undo").shows("head=11 serious")
    player.reload().tap("Redo").shows("head=12 serious")


def test_adding_correcting_treating_duplicating_and_removing(visit):
    player = visit("#/party").tap("Add Nyra character").type(name="Brann", con=6).tap("Save")
    player.sees("This is needed").type(str=5).tap("Save", "Edit Brann").unfold("Wounds so far")
    player.type(left_leg_before=14, pinned_by=50).tap("Save").shows("left_leg=14 serious; bleed=1")
    player.tap("Tourniquet Doctor rank 6").shows("left_leg=9 slight; bleed=0")
    player.page.get_by_placeholder("real d10").fill("5")
    player.tap("Get free A STR check").shows("pinned=no")
    player.tap("Duplicate Brann", "Remove Brann").sees("Brann 2").shows(
        "left_leg=9 slight; 2.head="
    )


def test_two_tabs_share_one_party_and_one_history(visit):
    one = visit(HIT).tap("Apply")
    two = visit("#/party").tap("Next turn")
    one.shows("head=12 serious").tap("Next turn")
    two.shows("head=13 critical").tap("Undo")
    one.shows("head=12 serious")


def test_export_and_import_as_a_file_and_as_text(visit, tmp_path):
    player = visit(f"{HIT}&name=Ræda").tap("Apply", "Party")
    with player.page.expect_download() as download:
        player.tap("Export")
    text = download.value.path().read_text(encoding="utf-8")
    player.tap("Close", "Remove Ræda").shows("head=")
    picker, file = player.page.locator("[type=file]"), tmp_path / "party.json"
    file.write_bytes(b" " * 6_000_000)
    picker.set_input_files(file)
    player.sees("over the limit of 5 MB")
    file.write_text(text, encoding="utf-16")
    picker.set_input_files(file)
    player.shows("head=11 serious").sees("Ræda").tap("Undo").shows("head=")
    player.type(pasted=text[:50]).tap("Import the text").sees("not whole JSON")
    player.type(pasted=text).tap("Import the text").shows("head=11 serious")


def test_damaged_data_is_kept_and_offered(visit):
    player = visit()
    player.page.evaluate("key => localStorage.setItem(key, '{broken')", KEY)
    player.reload().go(HIT).tap("Apply").sees("Not saving")
    with player.page.expect_download() as download:
        player.tap("Download what was saved")
    assert download.value.path().read_text() == "{broken"
    assert player.page.evaluate("key => localStorage.getItem(key)", KEY) == "{broken"


def test_full_storage_is_said_plainly_and_play_goes_on(visit):
    player = visit(HIT)
    player.page.evaluate(
        """() => {
          for (let size = 1 << 22, n = 0; size; ) {
            try { localStorage.setItem(n++, 'x'.repeat(size)); } catch { size >>= 1; }
          }
        }"""
    )
    player.tap("Apply", "Next turn").shows("head=12 serious").sees("storage is full")
    player.tap("Export this party").sees("copy this text")


def test_persistent_storage_is_asked_for_once_there_is_something_to_keep(visit, context):
    context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => window.asked = true"
    )
    player = visit(HIT)
    assert player.page.evaluate("window.asked") is None
    assert player.tap("Apply").page.evaluate("window.asked") is True


def test_a_name_stays_text_everywhere(visit):
    name = "<img src=x onerror=alert(1)>"
    player = visit(f"{HIT}&name={quote(name)}&2.name={quote(name)}&2.roll=3&2.con=6&2.str=5")
    for tap in ("Working", "Apply", "Party", f"Duplicate {name}", f"Edit {name}"):
        player.tap(tap).sees(name)
        expect(player.page.locator("img")).to_have_count(0)
