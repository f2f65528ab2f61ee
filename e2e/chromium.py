"""Finding Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
# Nothing but this machine can be reached, so no test can depend on the internet.
LOCAL_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


def find(playwright: Playwright) -> str | None:
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch_options(playwright: Playwright, *arguments: str) -> dict[str, Any]:
    return {"executable_path": find(playwright), "args": [LOCAL_ONLY, *arguments]}


def _install() -> None:
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode == 0:
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"])


if __name__ == "__main__":
    with sync_playwright() as started:
        if not find(started):
            _install()
        if not find(started):
            sys.exit(
                "The browser tests need Chromium, and none could be installed. Put one on PATH."
            )
