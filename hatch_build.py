"""Builds the site into the wheel, or for an editable install, into the checkout's dist/."""

import subprocess
import sys
import tempfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    _site: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        command = [sys.executable, "-m", "hard_landing.build"]
        if version != "editable":
            self._site = tempfile.TemporaryDirectory()
            command.append(self._site.name)
            build_data["force_include"][self._site.name] = "hard_landing/site"
        subprocess.run(command, cwd=self.root, check=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._site:
            self._site.cleanup()
