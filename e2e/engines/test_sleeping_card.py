"""A card sleeps and wakes in WebKitGTK and Firefox, in a sandboxed frame."""

import pytest

from app.views.embed import event_snippet
from e2e.engines.drivers import firefox, webkit
from e2e.engines.test_engines import find, sees, wait_until_ready
from e2e.wiki import sandboxed, wiki
from tests.cards import answer


@pytest.mark.parametrize("start", [webkit, firefox])
def test_a_card_shows_its_sentence_asleep_and_the_tap_that_wakes_it_rolls(start, host, tmp_path):
    snippet = event_snippet(answer("#/5e/fall?height=30&title=%C3%86r%C3%B8"), host.address)
    with start(tmp_path) as engine, wiki(sandboxed(snippet)) as address:
        engine.open(address, framed=True)
        sees(engine, "Ærø", "Fall of 30 ft: 3d6")
        assert not any(name.endswith(".wasm") for name in host.requested)
        engine.run(f"{find('[data-do=roll]')}.click()")
        wait_until_ready(engine)
        sees(engine, "Roll again")
