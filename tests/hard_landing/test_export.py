import json

import pytest

from hard_landing.export import RECORD, ExportError, export
from hard_landing.files import read_tree, write_tree

OLD = {"index.html": b"old", "app-1/app.zip": b"1", "icons/icon.svg": b"icon"}
NEW = {"index.html": b"new", "app-2/app.zip": b"2", "icons/icon.svg": b"icon"}


def test_an_export_replaces_its_own_files_and_leaves_the_rest(tmp_path):
    theirs = {"notes.txt": b"mine", "icons/wiki.png": b"mine", "app-1/extra": b"mine"}
    write_tree(tmp_path, theirs)
    assert [export(site, tmp_path) for site in (OLD, NEW, NEW)] == [True, True, False]
    assert read_tree(tmp_path) == NEW | theirs


@pytest.mark.parametrize("theirs", [{"index.html": b"wiki"}, {"icons": b"a file"}, {RECORD: b"x"}])
def test_nothing_is_written_if_anothers_file_is_in_the_way(tmp_path, theirs):
    write_tree(tmp_path, theirs)
    with pytest.raises(ExportError, match=next(iter(theirs))):
        export(OLD, tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == theirs


def test_a_file_edited_since_is_no_longer_ours(tmp_path):
    export(OLD, tmp_path)
    (tmp_path / "app-1/app.zip").write_bytes(b"edited")
    export(NEW, tmp_path)
    assert read_tree(tmp_path) == NEW | {"app-1/app.zip": b"edited"}
    (tmp_path / "index.html").write_bytes(b"edited")
    with pytest.raises(ExportError, match=r"index\.html"):
        export(OLD, tmp_path)


def test_a_symbolic_link_is_not_followed(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ExportError):
        export(OLD, tmp_path / "site")
    assert not (tmp_path / "elsewhere").exists()


def test_the_record_cannot_point_outside_the_folder(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    export({"a": b"same"}, site)
    outside.write_bytes(b"same")
    [(_, known)] = json.loads((site / RECORD).read_text())["written"]
    (site / RECORD).write_text(
        json.dumps({"written": [["../outside", known], [str(outside), known]]})
    )
    export(NEW, site)
    assert outside.exists()
