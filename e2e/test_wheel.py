"""The `hard-landing` command, installed outside the checkout with no Node in reach."""

import re
import shutil
import subprocess
import sys
import venv
from urllib.request import urlopen

from hard_landing.build import ROOT
from hard_landing.files import read_tree


def installed(checkout, target, folder):
    """The command in a new environment, and variables that put nothing else in its reach."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder]
    subprocess.run(build, cwd=checkout, check=True)
    venv.create(folder / "env", with_pip=True)
    programs = folder / "env/bin"
    bare = {"PATH": str(programs)}
    install = [programs / "pip", "install", "-q", "--no-index", *folder.glob("*.whl")]
    subprocess.run(install, cwd=folder, env=bare, check=True)
    return programs / "hard-landing", bare


def test_an_editable_install_builds_the_site_and_follows_later_builds(tmp_path, site):
    checkout = tmp_path / "checkout"
    left_out = shutil.ignore_patterns(
        ".git", ".venv", ".*_cache", "dist", "mediawiki", "node_modules"
    )
    shutil.copytree(ROOT, checkout, ignore=left_out)
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")
    command, bare = installed(checkout, "wheel:editable", tmp_path)

    def exported():
        subprocess.run([command, "export", "out"], cwd=tmp_path, env=bare, check=True)
        return read_tree(tmp_path / "out")

    assert exported() == site
    (checkout / "dist/index.html").write_text("rebuilt")
    assert exported()["index.html"] == b"rebuilt"


def test_the_wheel_serves_and_exports_the_site(tmp_path, site):
    def run(*command, **more):
        return subprocess.run(command, **{"cwd": tmp_path, "check": True, **more})

    command, bare = installed(ROOT, "wheel", tmp_path)

    run(command, "export", "out", env=bare)
    assert read_tree(tmp_path / "out") == site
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
