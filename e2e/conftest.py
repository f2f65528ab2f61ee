from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from e2e.chromium import launch_options
from e2e.hosting import built_site, hosting
from e2e.player import PHONE, Player


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**launch_options(playwright)) as launched:
        yield launched


@pytest.fixture(scope="session")
def site():
    return built_site()


@pytest.fixture
def host(site):
    with hosting(dict(site)) as serving:
        yield serving


class Watch:
    """Fails a test on any console error, or any request to an address that it did not set up."""

    def __init__(self, address):
        self.addresses = [address, "blob:"]
        self.errors = []
        self.problems = []
        # For a test that breaks the site. Its errors can still come after its last line.
        self.expects_errors = False

    def __call__(self, context):
        context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on(
            "dialog", lambda dialog: (self.problems.append(dialog.message), dialog.dismiss())
        )
        context.on("request", self._check)
        return context

    def _check(self, request):
        if not request.url.startswith(tuple(self.addresses)):
            self.problems.append(f"Outside request: {request.url}")


@pytest.fixture
def watch(host):
    watching = Watch(host.address)
    yield watching
    assert watching.problems == []
    assert watching.expects_errors or watching.errors == []


@pytest.fixture
def context(browser, watch):
    with browser.new_context(viewport=PHONE, has_touch=True) as opened:
        yield watch(opened)


@pytest.fixture
def same_dice(context):
    """What Roll shows decides what fits on the screen. Every load then draws the same ids, too."""
    context.add_init_script("crypto.getRandomValues = (bytes) => bytes.fill(7)")


@pytest.fixture
def no_worker(context):
    """A service worker fetches every file, and its requests cannot be held up."""
    context.add_init_script("delete Navigator.prototype.serviceWorker")


def _visit(context, host, link=""):
    page = context.new_page()
    page.goto(host.address + link)
    return Player(page).ready()


@pytest.fixture
def visit(context, host):
    return partial(_visit, context, host)


@pytest.fixture
def visit_elsewhere(browser, watch, host):
    """On a second phone, which shares no storage with the first."""
    with browser.new_context(viewport=PHONE, has_touch=True) as opened:
        yield partial(_visit, watch(opened), host)
