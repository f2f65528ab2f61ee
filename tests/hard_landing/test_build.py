"""What goes into the site."""

from app.games import GAMES
from hard_landing.build.bundles import bundled_sources
from hard_landing.files import read_tree, write_tree


def test_the_files_that_a_mac_leaves_are_not_read(tmp_path):
    junk = {".DS_Store": b"\xff", "css/._base.css": b"\xff", ".Trashes/old.css": b""}
    write_tree(tmp_path, junk | {"css/base.css": b"a {}"})
    assert read_tree(tmp_path) == {"css/base.css": b"a {}"}


def test_each_game_is_in_its_own_bundle_alone_with_the_shared_code_that_it_needs():
    bundles_by_file = {}
    for name in bundled_sources():
        bundle, _, file = name.partition("/")
        bundles_by_file.setdefault(file, set()).add(bundle)
    for game_id, game in GAMES.items():
        for package in ("rules", "app/games"):
            assert bundles_by_file[f"{package}/{game.package}/__init__.py"] == {game_id}
    assert {"5e", "pf2e"} <= bundles_by_file["rules/hit_points/pool.py"]
    assert not {"app", "nyra"} & bundles_by_file["rules/hit_points/pool.py"]
