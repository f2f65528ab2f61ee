"""python -m hard_landing.build [DIR]: build the site into dist/, or into DIR."""

import sys
from pathlib import Path

from hard_landing.build import ROOT
from hard_landing.build.site import build
from hard_landing.build.site_toml import SiteError
from hard_landing.export import ExportError

target = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "dist"
try:
    print(f"Built {target}" if build(target) else f"{target} is up to date")
except (ExportError, SiteError) as error:
    sys.exit(str(error))
