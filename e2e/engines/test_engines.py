"""The built site starts and answers in WebKitGTK and Firefox."""

import json
import time

import pytest

from app.session.taps import WITHIN_MS
from e2e.engines.drivers import eventually, firefox, webkit
from e2e.wiki import wiki

# A link, a field to type into, the text, a result, and its value.
EVENTS = [
    ("#/ath/fall?body=large", "height", "12 m", "rating", "17/20/23/26"),
    ("#/lurasko/fall?altitude=medium&wgt=20&con=8&dex=9&dex_roll=9", "die", "3", "damage", "108"),
    ("#/5e/fall?height=30&max_hp=20&rage=yes", "roll", "13", "hp", "14"),
    ("#/nyra/crush?weight=300&con=6&str=5&con_mod=3", "roll", "13", "head", "13 critical"),
]


@pytest.fixture(params=[webkit, firefox])
def engine(request, tmp_path):
    with request.param(tmp_path) as driver:
        yield driver


def resolve(engine, link, name, text, result, value):
    field = f"document.querySelector('[name={name}]')"
    engine.run(f"location.replace('{link}')")
    game = link.split("/")[1]
    assert eventually(
        lambda: engine.run(f"document.documentElement.dataset.game == '{game}' && !!{field}")
    ), (link, engine.run("location.hash"), text_of(engine))
    # In one task, as typing is: a redraw between the two would put the old value back.
    typed = "new Event('input', {bubbles: true})"
    engine.run(f"Object.assign({field}, {{value: '{text}'}}).dispatchEvent({typed})")
    assert engine.run(f"document.querySelector('[data-result={result}]')?.dataset.value") == value


def start(engine, address, *, framed=False):
    engine.open(address, framed=framed)
    wait_until_ready(engine)


def wait_until_ready(engine):
    settled = "!!document.querySelector('[data-ready], #loading.failed')"
    assert eventually(lambda: engine.run(settled)), text_of(engine)
    assert engine.run("'ready' in document.documentElement.dataset"), text_of(engine)


def text_of(engine):
    return engine.run("document.body.textContent")


def find(selector):
    return f"document.querySelector({json.dumps(selector)})"


def tap(engine, selector):
    """With the engine's own pointer, so that it moves the focus and hits what is on top."""
    control = find(f"{selector}:enabled")
    assert eventually(lambda: engine.run(f"!!{control}")), text_of(engine)
    engine.run(f"{control}.scrollIntoView({{block: 'center', behavior: 'instant'}})")
    time.sleep(WITHIN_MS / 1000)  # Or it could be taken for the second half of a double tap.
    box = json.loads(engine.run(f"JSON.stringify({control}.getBoundingClientRect())"))
    engine.click(int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2))


def sees(engine, *texts):
    assert eventually(lambda: all(each in text_of(engine) for each in texts)), text_of(engine)


def test_a_fall_is_picked_rolled_applied_and_still_there_after_a_reload(engine, host):
    start(engine, host.address)
    for name, hit_points in (("Ann", 30), ("Bo", 40)):
        engine.run(f"location.hash = '/party/5e/character?name={name}&max_hp={hit_points}'")
        tap(engine, "[data-do=save]")
        sees(engine, f"{hit_points}/{hit_points} HP")
    engine.run("location.hash = '/5e/fall'")
    tap(engine, "[value='height=30']")
    tap(engine, "[data-do=pick][aria-label=Bo]")
    tap(engine, "[data-do=roll]")
    rolled = eventually(lambda: engine.run(f"{find('[data-result=damage]')}?.dataset.value"))
    assert 3 <= int(rolled) <= 18  # 3d6, for 30 ft.
    tap(engine, "[data-do=apply]")
    sees(engine, "Applied")
    engine.reload()
    wait_until_ready(engine)
    engine.run("location.hash = '/5e/party'")
    sees(engine, "5E: party and foes", "30/30 HP", f"{40 - int(rolled)}/40 HP")
    tap(engine, "#undo")
    sees(engine, "30/30 HP", "40/40 HP")


def test_after_one_visit_every_game_answers_with_the_server_gone(engine, host):
    host.max_age = 0  # So that the HTTP cache cannot stand in for the service worker.
    start(engine, host.address)
    sees(engine, "Ready to work offline")
    host.stop()
    start(engine, f"{host.address}index.html?from=wiki")
    assert engine.run("location.search") == "?from=wiki"
    host.requested.clear()
    for event in EVENTS:
        resolve(engine, *event)
    assert host.requested == []


@pytest.mark.parametrize("framed", [False, True], ids=["top level", "sandboxed frame"])
def test_games_download_and_answer(engine, host, framed):
    with wiki(
        f'<iframe sandbox="allow-scripts" width=390 height=400 src="{host.address}"></iframe>'
    ) as address:
        start(engine, address if framed else host.address, framed=framed)
        assert (engine.run("origin") == "null") == framed
        for event in EVENTS:
            resolve(engine, *event)
        assert engine.run("getComputedStyle(document.querySelector('.bar')).display") == "flex"
        engine.run("document.querySelector('[data-do=apply]').click()")
        assert "Applied. Character 1 joined" in engine.run("document.body.textContent")


def test_a_link_that_replaces_another_is_read_for_itself(engine, host):
    """WebKit leaves the old address's history state with the new one."""
    start(engine, f"{host.address}#/pf2e/fall?height=30")
    assert eventually(lambda: engine.run("history.state"))
    engine.run("location.replace('#/pf2e/fall?height=50')")
    damage = f"{find('[data-result=damage]')}?.dataset.value"
    assert eventually(lambda: engine.run(damage) == "25", seconds=15), text_of(engine)
