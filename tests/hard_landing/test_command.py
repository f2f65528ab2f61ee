import re
import socket
import sys

import pytest

from hard_landing import __main__ as command
from hard_landing.files import read_tree, write_tree
from hard_landing.serve import SiteServer

SITE = {"index.html": b"another site"}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in a folder that holds `site`. A server stops as soon as it has started."""
    write_tree(tmp_path / "site", SITE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(SiteServer, "serve_forever", lambda _: None)

    def with_arguments(line):
        monkeypatch.setattr(sys, "argv", ["hard-landing", *line.split()])
        command.main()

    return with_arguments


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


@pytest.mark.parametrize(
    "line", ["export out --site site", "export --site site out", "--site site export out"]
)
def test_the_site_to_export_is_named_in_any_order(run, tmp_path, line):
    run(line)
    assert read_tree(tmp_path / "out") == SITE


def test_a_taken_port_is_refused_in_plain_words(run, taken_port):
    with pytest.raises(SystemExit, match=rf"^Port {taken_port} is taken\. .* another --port\.$"):
        run(f"--site site --port {taken_port}")


def test_a_free_port_stands_in_for_the_usual_one(run, taken_port, monkeypatch, capsys):
    monkeypatch.setattr(command, "USUAL_PORT", taken_port)
    run("--site site")
    warning, address = capsys.readouterr().out.splitlines()
    assert warning.startswith(f"Port {taken_port} is taken.")
    assert int(re.search(r"http://127\.0\.0\.1:(\d+)/", address)[1]) != taken_port


def test_another_failure_to_listen_is_not_called_a_taken_port(run, monkeypatch):
    def refuse(_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(SiteServer, "server_bind", refuse)
    with pytest.raises(SystemExit, match=r"^Cannot serve on 127.0.0.1, port 8000: Permission"):
        run("--site site")


def test_a_file_that_cannot_be_used_is_named(run, tmp_path):
    (tmp_path / "out/.hard-landing.json").mkdir(parents=True)
    with pytest.raises(SystemExit, match=r"^Cannot use out/.hard-landing.json: Is a directory\.$"):
        run("export out --site site")
