"""Each wiki's own program, run from the command line: a page's source in, and its HTML out."""

import os
import subprocess

from hard_landing.build import ROOT

_MEDIAWIKI = ROOT / ".cache/mediawiki/usr/share/mediawiki"


def _run(*command, source="", **variables):
    done = subprocess.run(
        command, input=source, capture_output=True, encoding="utf-8", env=os.environ | variables
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class MediaWiki:
    """A new wiki, with its settings and its SQLite database in `folder`."""

    def __init__(self, folder):
        self._settings = str(folder / "LocalSettings.php")
        where = [f"--confpath={folder}", f"--dbpath={folder}", "--dbtype=sqlite"]
        self._script("install", *where, "--pass=only-for-these-tests", "Campaign", "Admin")

    def _script(self, name, *arguments, source=""):
        script = _MEDIAWIKI / f"maintenance/{name}.php"
        return _run("php", script, *arguments, source=source, MW_CONFIG_FILE=self._settings)

    def render(self, source):
        """The page is saved first, since that is when signatures and subst: are filled in."""
        self._script("edit", "Page", source=source)
        saved = self._script("getText", "Page")
        # Without the contents and the edit links that the wiki would add to headings.
        return self._script("parse", source=f"{saved}\n__NOTOC__ __NOEDITSECTION__")


def render_dokuwiki(source):
    return _run("php", "/usr/share/dokuwiki/bin/render.php", source=source)


def render_markdown(source):
    """As GitHub does, but with raw HTML let through, so that any of it would show."""
    extensions = ["-e", "table", "-e", "autolink", "-e", "strikethrough"]
    return _run("cmark-gfm", "--unsafe", *extensions, source=source)
