"""Builds the site into the wheel."""

import subprocess
import sys
import tempfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = tempfile.TemporaryDirectory()
        command = [sys.executable, "-m", "hard_landing.build", self._site.name]
        subprocess.run(command, cwd=self.root, check=True)
        build_data["force_include"][self._site.name] = "hard_landing/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._site.cleanup()
