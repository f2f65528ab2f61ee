"""Campaigns in a real browser's storage."""

from urllib.parse import quote

from playwright.sync_api import expect

from app.storage.store import KEY
from tests.examples import BODY, BOULDER, fixture


def test_apply_happens_once_and_undo_survives_a_reload(visit):
    player = (
        visit(BOULDER).double_tap("Apply").reload().sees("Applied: Crushed by 300 lb").to_party()
    )
    player.shows("head=11 serious").tap("Next turn").shows("head=12 serious; 2.head=")
    player.reload().tap("Undo").shows("head=11 serious").reload().tap("Redo").shows(
        "head=12 serious"
    )


def test_back_shows_the_entry_that_was_applied_there(visit):
    player = visit(BOULDER).tap("Apply", "Strike", "1d6").choose(location="Chest")
    player.type(roll=2).tap("Apply")
    player.shows("chest=13 slight").page.go_back()
    player.sees("Applied: Crushed by 300 lb").shows("damage=11; chest=11 slight")


def test_a_double_tap_does_one_thing(visit):
    hurt = f"{BODY}&head_before=13&chest_before=18&pinned_by=50"
    player = visit().add(*(f"nyra/character?name={name}&{BODY}" for name in ("Ada", "Bo")))
    player.go(f"#/party/nyra/character?name=Cy&{hurt}").double_tap("Save")
    player.tap("Treat Cy").double_tap("Suture").type(**{"care.die": 9}).double_tap("Get free")
    player.open_row("Ada").double_tap("Remove Ada").sees("Removed Ada")
    assert player.log() == [
        "Added Ada",
        "Added Bo",
        "Added Cy",
        "Suture",
        "Get free",
        "Removed Ada",
    ]


def test_adding_correcting_treating_duplicating_and_removing(visit):
    player = visit("#/nyra/party").tap("+ Add: party").type(name="Brann", con=6).tap("Save")
    player.sees("This is needed").type(str=5).tap("Save").open_row("Brann")
    player.tap("Edit Brann", "Wounds so far")
    player.type(left_leg_before=14, pinned_by=50).tap("Save").shows("left_leg=14 serious; bleed=1")
    player.tap("Treat Brann", "Tourniquet").shows("left_leg=9 slight; bleed=0")
    player.type(**{"care.die": 5}).tap("Get free").shows("pinned=no")
    player.open_row("Brann").tap("Duplicate Brann", "Remove Brann").sees("Brann 2").shows(
        "left_leg=9 slight; 2.head="
    )


def test_two_tabs_share_one_party_and_one_history(visit):
    one = visit(BOULDER).tap("Apply").to_party()
    two = visit("#/party").tap("Next turn")
    one.shows("head=12 serious").tap("Next turn")
    two.shows("head=13 critical").tap("Undo")
    one.shows("head=12 serious")


def test_export_and_import_as_a_file_and_as_text(visit, tmp_path):
    player = visit(BOULDER.replace("Brann", "Ræda")).tap("Apply").go("#/campaigns")
    with player.page.expect_download() as download:
        player.tap("Export", "Download")
    text = download.value.path().read_text(encoding="utf-8")
    player.tap("Close").to_party().open_row("Ræda").tap("Remove Ræda").shows("head=")
    player.go("#/campaigns")
    picker, file = player.page.locator("main [type=file]"), tmp_path / "party.json"
    for content, said in (
        (b" " * 6_000_000, "limit of 5 MB"),
        (b"", "It is empty"),
        (b'{"a":' * 20_000 + b"1" + b"}" * 20_000, "nested"),
    ):
        file.write_bytes(content)
        picker.set_input_files(file)
        player.has_in_view(said).tap("Close")
    file.write_text(text, encoding="utf-16")
    picker.set_input_files(file)
    player.tap("Import it whole, beside yours").to_party().shows("head=11 serious").sees("Nyra 2")
    player.go("#/campaigns").tap("Open a link").type(pasted=text[:50]).tap("Open")
    player.has_in_view("cut short").type(pasted=fixture("party-v1.json")).tap("Open")
    player.tap("Import it whole, beside yours").to_party().shows("head=12 serious")


def test_version_1_opens_and_damaged_data_is_kept_and_offered(visit):
    player = visit()
    store = "([key, text]) => localStorage.setItem(key, text)"
    player.page.evaluate(store, [KEY, fixture("party-v1.json")])
    player.reload().go("#/party").shows("head=12 serious").page.evaluate(store, [KEY, "{broken"])
    player.reload().go(BOULDER).tap("Apply").sees("Not saving")
    with player.page.expect_download() as download:
        player.tap("Download what was saved", "Download")
    assert download.value.path().read_text() == "{broken"
    assert player.page.evaluate("key => localStorage.getItem(key)", KEY) == "{broken"


def test_full_storage_is_said_plainly_and_saving_resumes_with_room(visit):
    player = visit(BOULDER)
    player.page.evaluate(
        """() => {
          for (let size = 1 << 22, n = 0; size; ) {
            try { localStorage.setItem(n++, 'x'.repeat(size)); } catch { size >>= 1; }
          }
        }"""
    )
    player.tap("Apply", "Next turn").sees("Head 12/15").sees("storage is full")
    player.page.evaluate("localStorage.removeItem(0)")
    player.tap("Next turn").to_party().reload().shows("head=13 critical")


def test_persistent_storage_is_asked_for_once_there_is_something_to_keep(visit, context):
    context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => window.asked = true"
    )
    player = visit(BOULDER)
    assert player.page.evaluate("window.asked") is None
    assert player.tap("Apply").page.evaluate("window.asked") is True


def test_a_name_stays_text_everywhere(visit):
    name = "<img src=x onerror=alert(1)>"
    player = visit(BOULDER.replace("Brann", quote(name)))
    for step in (
        lambda: player.tap("The maths"),
        lambda: player.tap("Apply"),
        player.to_party,
        lambda: player.open_row(name),
        lambda: player.tap(f"Duplicate {name}"),
        lambda: player.tap(f"Edit {name}"),
    ):
        step().sees(name)
        expect(player.page.locator("img")).to_have_count(0)
