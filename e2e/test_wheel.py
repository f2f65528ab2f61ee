"""The `hard-landing` command, installed outside the checkout with no Node in reach."""

import re
import subprocess
import sys
import venv
from urllib.request import urlopen

from hard_landing.build import ROOT
from hard_landing.serve import read_site


def test_the_wheel_serves_and_exports_the_site(tmp_path, site):
    def run(*command, **more):
        return subprocess.run(command, **{"cwd": tmp_path, "check": True, **more})

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env/bin"
    bare = {"PATH": str(programs)}
    run(programs / "pip", "install", "-q", "--no-index", *tmp_path.glob("*.whl"), env=bare)
    command = programs / "hard-landing"

    run(command, "export", "out", env=bare)
    assert read_site(tmp_path / "out") == site
    assert all(
        word in site["licences.txt"] for word in (b"Mozilla Public", b"PYTHON SOFTWARE", b"Nayuki")
    )
    (tmp_path / "out/index.html").write_text("mine")
    refused = run(command, "export", "out", env=bare, check=False, capture_output=True, text=True)
    assert (refused.returncode, "index.html" in refused.stderr, "Traceback" in refused.stderr) == (
        1,
        True,
        False,
    )

    with subprocess.Popen(
        [command, "--port", "0"], stdout=subprocess.PIPE, text=True, env=bare
    ) as server:
        try:
            with urlopen(re.search(r"http\S+", server.stdout.readline())[0]) as response:
                assert response.read() == site["index.html"]
                assert response.headers["Access-Control-Allow-Origin"] == "*"
        finally:
            server.terminate()
