"""Before Python is ready, and when it cannot be."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from e2e.player import Player


@contextmanager
def while_loading(context, address):
    page, held = context.new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(address, wait_until="domcontentloaded")
    yield Player(page)
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    Player(page).ready()


def test_a_first_visit_says_what_this_is_and_lists_the_games_before_python(context, host):
    with while_loading(context, host.address) as player:
        player.sees("Someone falls").has_in_view(*(game.example for game in GAMES.values()))
        expect(player.tap("Nyra: The Dark Age").control("30 ft")).to_contain_text("3d10")
        player.has_in_view("3d10").tap("30 ft")
    player.shows("dice=3d10")


def test_a_tap_on_a_game_shows_at_once_that_its_screen_is_on_the_way(context, host):
    with while_loading(context, host.address) as player:
        page, held = player.page, []
        page.route("**/nyra.screens.json", lambda route: held.append(route))
        with page.expect_request("**/nyra.screens.json"):
            player.control("Nyra: The Dark Age").click()
        expect(page.locator("main")).to_have_css("opacity", "0.4")
        held[0].continue_()
        expect(player.field("height")).to_be_visible()
        expect(page.locator("main")).to_have_css("opacity", "1")


def test_what_is_typed_while_loading_is_kept_through_other_tabs_and_answered(context, host):
    with while_loading(context, f"{host.address}#/ath/fall") as player:
        player.type(height=20, ath=9)
        assert player.page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
        player.choose(body="Large, as a giant").tap("Rules").sees("4/7/10/14").page.go_back()
        player.tap("Collision").type(speed=35).tap("Fall").field("height").fill("4")
        player.shows("rating=")
    player.page.keyboard.type("0")
    player.shows("rating=17/20/23/26; damage=20").tap("Collision").shows("difficulty=15")


def test_a_control_that_cannot_answer_yet_looks_so_and_changes_nothing(context, host):
    with while_loading(context, f"{host.address}#/nyra/fall") as player:
        player.type(height=20, con=6, str=5)
        expect(player.control("More about them")).to_have_css("opacity", "0.4")
        player.control("More about them").click(force=True)
        expect(player.page.get_by_role("button", name="Apply")).to_have_count(0)
    expect(player.shows("dice=2d10").field("con_mod")).to_have_count(0)


def test_a_chip_keeps_back_an_answer_that_the_table_might_change(context, host, no_worker):
    def answer(player):
        return player.page.locator(".chip .answer").first

    with while_loading(context, f"{host.address}#/5e/fall") as player:
        expect(answer(player)).to_have_text("1d6")
        expect(answer(player)).to_be_visible()
    player.add("5e/character?name=Ana&max_hp=9")
    with while_loading(context, f"{host.address}#/5e/fall") as player:
        expect(player.control("10 ft")).to_be_visible()
        expect(answer(player)).to_be_hidden()


def test_a_bare_address_keeps_its_event_and_its_typing(context, host, visit, no_worker):
    visit("#/nyra/fall")
    with while_loading(context, host.address) as player:
        player.type(height=30).tap("Crush").type(weight=300).page.go_back()
        expect(player.field("height")).to_have_value("30")
    player.shows("dice=3d10").tap("Crush").shows("dice=3d20")


@pytest.mark.parametrize(
    "link",
    [
        "#/Nyra/Fall&Height=40&amp;title=%3Cb%3EPit",
        "#%2Fnyra%2Ffall%3Fheight%3D40%26title%3D%253Cb%253EPit",
    ],
    ids=["as a wiki leaves it", "escaped whole"],
)
def test_a_link_with_values_shows_its_title_and_the_progress_and_takes_nothing(context, host, link):
    with while_loading(context, host.address + link) as player:
        player.has_in_view("<b>Pit")
        expect(player.page.get_by_role("progressbar")).to_be_in_viewport()
        expect(player.page.locator("main").locator("input, select, button")).to_have_count(0)
    player.shows("dice=4d10").tap("Crush").field("weight").fill("300")


def test_a_reload_of_a_form_with_values_counts_as_a_link(context, host, visit, no_worker):
    page = visit("#/nyra/fall").type(height=30).page
    page.wait_for_url(re.compile("height=30"))
    with while_loading(context, page.url) as player:
        expect(player.sees("Opening your link").field("height")).to_have_count(0)
    player.shows("dice=3d10")


def test_back_from_a_game_picked_while_loading_finds_the_front_door(context, host):
    with while_loading(context, host.address) as player:
        player.tap("Nyra: The Dark Age").type(height=30)
    player.shows("dice=3d10").page.go_back()
    player.sees("Someone falls")


def test_a_metric_number_can_be_half_typed_when_python_arrives(context, host, visit, no_worker):
    visit("#/nyra/settings").tap("Metric")
    with while_loading(context, f"{host.address}#/nyra/fall") as player:
        player.field("height").press("1")
        expect(player.page.get_by_text("ft").filter(visible=True)).to_have_count(0)
    player.page.keyboard.type("2")
    expect(player.shows("dice=4d10").field("height")).to_have_value("12")


def test_the_rules_wait_for_python_to_be_changed_or_if_they_may_have_been(context, host, no_worker):
    with while_loading(context, f"{host.address}#/house/rules") as player:
        expect(player.sees("2d6").field("per")).to_be_disabled()
    player.tap("Cumulative, up to 20d6").type(per="2d8").tap("Fall")
    with while_loading(context, f"{host.address}#/house/rules") as player:
        expect(player.sees("Our rulings").page.locator("#tables")).to_be_hidden()
    player.sees("6d8")


def retry(player, host, name, content):
    """The file comes right only as the page reloads, so that Retry is what mends it."""
    player.page.route(host.address, lambda go: (host.files.update({name: content}), go.continue_()))
    return player.tap("Retry").ready()


@pytest.mark.parametrize(
    "file",
    [
        ".wasm",
        "app.bundle.packed",
        "ath.bundle.packed",
        "stdlib.zip.packed",
        "/core.js",
        "asm.mjs",
        "boot.js",
        "esm.js",
        "main.py",
    ],
)
def test_a_missing_file_is_reported_and_retry_keeps_what_was_typed(context, host, watch, file):
    name = next(name for name in host.files if name.endswith(file))
    content, page = host.files.pop(name), context.new_page()
    page.goto(f"{host.address}#/ath/fall")
    player = Player(page).sees("A file did not arrive").type(height=40)
    retry(player, host, name, content).shows("difficulty=14")
    watch.expects_errors = True  # The browser rightly logged the missing file.


@pytest.mark.parametrize("file", [".wasm", "app.bundle.packed", "ath.bundle.packed"])
def test_a_damaged_file_is_reported_and_retry_passes_over_the_cache(context, host, watch, file):
    name = next(name for name in host.files if name.endswith(file))
    content, page = host.files[name], context.new_page()
    host.files[name] = content[:100] + bytes(900) + content[1000:]
    page.goto(f"{host.address}#/ath/fall?height=40")
    player = Player(page).sees("damaged")
    if file == ".wasm":
        host.files[name] = content  # A route would turn off the cache that holds the damaged one.
        player.tap("Retry").ready().shows("difficulty=14")
    else:
        retry(player, host, name, content).shows("difficulty=14")
    watch.expects_errors = True


def test_a_page_from_before_a_deploy_says_so_and_retries(context, host, watch):
    page, current = context.new_page(), host.files["index.html"]
    host.files["index.html"] = re.sub(rb"app-\w{12}", b"app-000000000000", current)
    page.goto(f"{host.address}#/ath/fall?height=40")
    player = Player(page).sees("the site was just updated")
    host.files["index.html"] = current
    player.tap("Retry").ready().shows("difficulty=14")
    watch.expects_errors = True


def test_a_missing_stylesheet_is_reported_and_can_be_retried(context, host, watch):
    name = next(name for name in host.files if name.endswith("style.css"))
    content, page = host.files.pop(name), context.new_page()
    with page.expect_response("**/app.bundle.packed"):
        page.goto(f"{host.address}#/ath/fall?height=40")
    player = Player(page).sees("A file did not arrive")
    expect(player.control("Retry")).to_be_in_viewport()
    retry(player, host, name, content).shows("difficulty=14")
    watch.expects_errors = True


def test_the_failures_of_a_hosts_own_script_are_not_reported_as_ours(context, host, watch):
    host.files["extra.js"] = b"""
        let left = 2;
        addEventListener("unhandledrejection", () => --left || (document.title = "Both failed"));
        Promise.reject(new Error("The host's own"));
        fetch("extra.js", {integrity: "sha256-wrong"});
        throw new Error("The host's own");"""
    added = b'<script defer src="extra.js"></script></head>'
    host.files["index.html"] = host.files["index.html"].replace(b"</head>", added)
    with while_loading(context, f"{host.address}#/ath/fall") as player:
        expect(player.page).to_have_title("Both failed")
        player.sees("Loading the rules")
        expect(player.page.get_by_role("button", name="Retry")).to_have_count(0)
    watch.expects_errors = True


@pytest.mark.parametrize("script", [b"a ?! b", b"export default () => Promise.reject(Error())"])
def test_a_runtime_that_this_browser_cannot_run_is_reported(context, host, watch, script):
    host.files[next(name for name in host.files if name.endswith("asm.mjs"))] = script
    page = context.new_page()
    page.goto(f"{host.address}#/ath/fall")
    Player(page).sees("this browser is too old")
    watch.expects_errors = True


def test_retry_keeps_the_state_that_the_page_had_in_the_history(context, host, watch):
    name = next(name for name in host.files if name.endswith(".wasm"))
    page = context.new_page()
    del host.files[name]
    page.goto(f"{host.address}#/ath/fall")
    page.evaluate("history.replaceState('a memo', '')")
    with page.expect_navigation():
        Player(page).control("Retry").click()
    Player(page).sees("A file did not arrive")
    assert page.evaluate("history.state") == "a memo"
    watch.expects_errors = True


def test_a_chat_that_runs_no_script_finds_the_sites_name_and_sentence(site):
    said = dict(re.findall(r'<meta \w+="([\w:]+)" content="([^"]*)"', site["index.html"].decode()))
    assert said["og:title"] == "Hard Landing"
    assert said["og:description"] == said["description"]
    assert said["description"].startswith("Someone falls, is run over or is crushed")


def test_a_wasm_served_as_the_wrong_type_just_works(context, host, visit):
    wasm = next(content for name, content in host.files.items() if name.endswith(".wasm"))
    context.route("**/*.wasm", lambda route: route.fulfill(body=wasm, content_type="text/plain"))
    visit("#/ath/fall?height=40").shows("difficulty=14")


def test_a_browser_without_webassembly_is_told_so(context, host, watch):
    context.add_init_script("delete window.WebAssembly")
    page = context.new_page()
    page.goto(host.address)
    Player(page).sees("WebAssembly turned off")
    watch.expects_errors = True


def test_pyodide_keeps_iphones_off_the_wasm_features_that_crash_them(site):
    scripts = [content for name, content in site.items() if re.search(r"/pyodide.*\.mjs$", name)]
    assert [b"iPhone" in script for script in scripts] == [True, True]


def test_python_never_runs_on_the_switched_stacks_that_crash_chromium(context, visit):
    context.add_init_script(
        """const { promising } = WebAssembly;
        window.switched = promising ? 0 : 'not supported';
        WebAssembly.promising = (code) => (window.switched++, promising(code));"""
    )
    assert visit("#/ath/fall?height=40").shows("difficulty=14").page.evaluate("switched") == 0


def test_the_policy_allows_no_inline_code_no_eval_and_no_other_site(visit, site, watch):
    source = site["index.html"].decode()
    assert not re.search(r"<script(?![^>]* src=)|<style| style=|'unsafe-", source)
    elsewhere = watch.addresses[0].replace("127.0.0.1", "localhost")
    blocked = visit().page.evaluate(
        """elsewhere => new Promise((done) => {
          const seen = [];
          addEventListener('securitypolicyviolation', ({effectiveDirective}) => {
            if (new Set([...seen, effectiveDirective]).size === 2) done(true);
            seen.push(effectiveDirective);
          });
          document.body.append(Object.assign(document.createElement('script'), {text: '1'}));
          fetch(elsewhere).catch(() => {});
          setTimeout(done, 5000, false);
        })""",
        elsewhere,
    )
    assert blocked
    watch.expects_errors = True  # The browser rightly logged both refusals.


def games_fetched(host):
    named = (re.search(r"/(\w+)\.(bundle|screens)", name) for name in host.requested)
    return {found[1] for found in named if found} & GAMES.keys()


def test_a_game_is_downloaded_only_when_it_or_a_campaign_of_it_is_opened(
    context, host, visit, no_worker
):
    player = visit().add("lurasko/character?wgt=6&con=5").go("#/nyra/fall")
    host.requested.clear()
    context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload()
    assert games_fetched(host) == {"nyra"}
    player.go("#/pf2e/fall?height=30").shows("damage=15")
    assert games_fetched(host) == {"nyra", "pf2e"}
    player.go("#/lurasko/party").sees("Character 1")
    assert "lurasko" in games_fetched(host)


def test_a_game_that_does_not_download_says_so_and_can_be_retried(
    context, host, visit, watch, no_worker
):
    name = next(name for name in host.files if name.endswith("pf2e.bundle.packed"))
    content = host.files.pop(name)
    player = visit("#/nyra/fall").go("#/pf2e/fall?height=30").sees("Pathfinder 2e did not download")
    host.files[name] = content
    player.tap("Retry").shows("damage=15")
    watch.expects_errors = True


def test_importing_a_campaign_of_another_game_opens_it(visit):
    export = (
        visit()
        .add("5e/character?name=Ana&max_hp=9")
        .page.evaluate(
            """() => {
          const saved = localStorage['hard-landing.party'];
          localStorage.clear();
          return saved;
        }"""
        )
    )
    player = visit("#/nyra/fall").go("#/campaigns").tap("Open a link").type(pasted=export)
    player.tap("Open").sees("Ana").shows("hp=9")
