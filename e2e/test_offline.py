"""With the server gone, and across releases."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e.chromium import launch_options
from e2e.player import PHONE, Player
from hard_landing.build import site as building

HIT = "#/nyra/crush?weight=300&roll=11&con=6&str=5&con_mod=3"


@pytest.fixture(scope="module")
def next_release():
    """The same site, built again with one line of our code changed."""
    app_files = building._app_files

    def changed(*arguments):
        files = app_files(*arguments)
        files["main.py"] += b"import js; js.document.documentElement.dataset.release = 'next'\n"
        return files

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "_app_files", changed)
        return building.site_files(*building.this_site())


@pytest.fixture
def launched(playwright, host, watch, tmp_path):
    """Each use is a new browser process on the same profile."""
    host.max_age = 0  # So that the HTTP cache cannot stand in for the service worker.

    @contextmanager
    def launch(link=""):
        with playwright.chromium.launch_persistent_context(
            tmp_path, viewport=PHONE, **launch_options(playwright)
        ) as context:
            page = watch(context).new_page()
            page.goto(host.address + link)
            yield Player(page).ready()

    return launch


def release(player):
    return player.page.locator("html").get_attribute("data-release")


def check_for_update(player):
    """Returns the state in which the new service worker ends up."""
    return player.page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing ?? registration.waiting;
          while (worker?.state === 'installing') {
            await new Promise((changed) => worker.addEventListener('statechange', changed));
          }
          return worker?.state ?? 'redundant';
        }"""
    )


def test_after_one_visit_everything_works_with_the_server_gone(launched, host):
    with launched("#/ath/fall") as player:
        player.sees("Ready to work offline")
    host.stop()
    with launched(f"index.html?from=wiki{HIT}") as player:
        player.shows("head=11 serious").tap("Apply", "Share")
        expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
        player.go("#/lurasko/fall?altitude=short&wgt=6&con=5&dex=9").shows("p_injury=11/20")
        player.tap("Rules").sees("Lumisika").go("#/party").shows("head=11 serious")


def test_a_host_that_adds_to_the_page_still_works_offline(launched, host):
    host.files["index.html"] += b"<!-- Served by a host that signs its work. -->"
    with launched() as player:
        player.sees("Ready to work offline")
    host.stop()
    with launched("#/pf2e/fall?height=30") as player:
        player.shows("damage=15")


@pytest.mark.parametrize("file", ["licences.txt", "sw.js"])
def test_an_install_that_fails_says_so(launched, host, watch, file):
    content = host.files.pop(file)
    with launched() as player:
        player.sees("Not ready to work offline")
        host.files[file] = content
        player.reload().sees("Ready to work offline.")
    watch.expects_errors = True  # The browser rightly logged the missing file.


def test_it_can_be_installed(launched):
    with launched() as player:
        tools = player.sees("Ready to work offline").page.context.new_cdp_session(player.page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


def test_an_iphone_is_told_about_the_home_screen_until_it_has_understood(visit, context):
    context.add_init_script("navigator.standalone = false")
    player = visit("#/party").sees("Add this to your Home Screen").sees("“Open a link” there")
    player.tap("Got it").reload()
    assert player.sees("Ready to work").page.get_by_text("Home Screen").count() == 0


def test_a_mac_is_not_told_about_the_home_screen(visit, context):
    context.add_init_script(
        "navigator.standalone = false;"
        "Object.defineProperty(navigator, 'maxTouchPoints', {value: 0})"
    )
    assert visit("#/party").sees("Ready to work").page.get_by_text("Home Screen").count() == 0


def test_a_lost_cache_is_refilled(launched, host):
    with launched() as player:
        player.sees("Ready to work offline")
        player.page.evaluate(
            "async () => { for (const k of await caches.keys()) await caches.delete(k) }"
        )
        player.reload().sees("Ready to work offline")
    host.stop()
    with launched(HIT) as player:
        player.shows("head=11 serious")


def test_an_update_is_offered_keeps_the_party_and_leaves_pyodide_alone(
    launched, host, next_release
):
    with launched(HIT) as player:
        player.sees("Ready to work offline").tap("Apply")
        player.page.evaluate(
            "async () => { await caches.open('another site'); window.same = true }"
        )
        host.files = next_release
        host.requested.clear()
        assert check_for_update(player) == "installed"
        assert player.sees("A new version").page.evaluate("window.same")
        assert release(player.reload()) is None
        host.stop()
        with player.page.expect_navigation():
            player.tap("Update now")
        assert release(player.ready().shows("head=11 serious")) == "next"
        assert [name for name in host.requested if name.startswith("runtime")] == []
        kept = player.page.evaluate("caches.keys()")
        assert (len(kept), "another site" in kept) == (2, True)


def test_an_app_left_open_checks_for_an_update_when_it_comes_back_into_view(
    launched, host, next_release
):
    # A headless page is always visible, so it is given the event that a phone would send.
    come_back = "document.dispatchEvent(new Event('visibilitychange'))"
    with launched() as player:
        player.sees("Ready to work offline")
        host.files = next_release
        player.page.evaluate(come_back)
        player.sees("A new version has been downloaded")


def test_an_update_that_does_not_start_says_so_and_can_be_tried_again(launched, host, next_release):
    with launched(HIT) as player:
        player.sees("Ready to work offline")
        host.files = next_release
        assert check_for_update(player) == "installed"
        # To the page, a worker that is held up is one that does not act on its message.
        player.page.evaluate(
            "() => { window.post = ServiceWorker.prototype.postMessage;"
            "ServiceWorker.prototype.postMessage = () => {} }"
        )
        player.tap("Update now").sees("The update did not start")
        player.page.evaluate("() => { ServiceWorker.prototype.postMessage = window.post }")
        with player.page.expect_navigation():
            player.tap("Update now")
        assert release(player.ready()) == "next"


@pytest.mark.parametrize("fault", ["missing", "cut short"])
def test_an_update_cut_off_halfway_leaves_the_old_release_whole(
    launched, host, watch, next_release, fault
):
    name = next(name for name in next_release if name.endswith("app.bundle.packed"))
    with launched(HIT) as player:
        player.sees("Ready to work offline").tap("Apply")
        host.files = next_release | {name: None if fault == "missing" else next_release[name][:999]}
        other_tab = player.page.context.new_page()
        other_tab.goto(host.address)
        other_tab = Player(other_tab).ready().sees("Ready to work offline")
        assert check_for_update(player) == "redundant"
        player.sees("An update did not download whole")
        assert release(player.reload().shows("head=11 serious")) is None
        assert player.sees("Ready to work").page.get_by_text("A new version").count() == 0
        host.files = next_release
        # The update that the reload began may still be failing, so allow for one more.
        assert "installed" in (check_for_update(player), check_for_update(player))
        with player.page.expect_navigation():
            player.tap("Update now")
        assert release(player.ready().shows("head=11 serious")) == "next"
        with other_tab.page.expect_navigation():
            other_tab.tap("Update now")
        assert release(other_tab.ready()) == "next"
    watch.errors[:] = [
        each for each in watch.errors if "app.bundle" not in each and "fetch" not in each
    ]
