import pytest

from tests.games import example_listed


@pytest.fixture(autouse=True)
def the_example_game_is_listed():
    with example_listed():
        yield
