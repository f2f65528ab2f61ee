"""The `hard-landing` command: serve the built site, or export it."""

import argparse
import errno
from contextlib import suppress
from pathlib import Path

from hard_landing.export import ExportError, export
from hard_landing.files import Files, read_tree
from hard_landing.serve import SiteServer

USUAL_PORT = 8000
_SITE_HELP = "a built site to use"


def _own_site() -> Path:
    """A wheel holds its site. A checkout, which alone has the build, keeps it in dist/."""
    package = Path(__file__).resolve().parent
    return package.parent / "dist" if (package / "build").is_dir() else package / "site"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("use a port from 0 to 65535")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "hard-landing", description="Serve Hard Landing on this machine."
    )
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--port", type=_port, help=f"default: {USUAL_PORT}, or any free one")
    parser.add_argument("--site", type=Path, default=_own_site(), help=_SITE_HELP)
    exporter = parser.add_subparsers(dest="command").add_parser("export", help="write the site out")
    exporter.add_argument("folder", metavar="DIR", type=Path)
    # With a default of its own, it would overwrite a --site that came before `export`.
    exporter.add_argument("--site", type=Path, default=argparse.SUPPRESS, help=_SITE_HELP)
    return parser.parse_args()


def _listen(site: Files, host: str, port: int | None) -> SiteServer:
    wanted = USUAL_PORT if port is None else port
    try:
        return SiteServer(site, host, wanted)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            reason = f"Cannot serve on {host}, port {wanted}: {error.strerror}."
            raise SystemExit(reason) from None
    if port is not None:
        raise SystemExit(f"Port {port} is taken. Stop what is using it, or pick another --port.")
    print(f"Port {USUAL_PORT} is taken. A browser keeps separate campaigns for each port.")
    return _listen(site, host, 0)


def main() -> None:
    arguments = _arguments()
    try:
        if not (arguments.site / "index.html").is_file():
            raise SystemExit(f"There is no built site in {arguments.site}. In a checkout: make run")
        site = read_tree(arguments.site)
        if arguments.command == "export":
            export(site, arguments.folder)
            print(f"The site is in {arguments.folder}")
            return
        with _listen(site, arguments.host, arguments.port) as server, suppress(KeyboardInterrupt):
            print(f"Hard Landing is at {server.address} (Ctrl+C stops it)", flush=True)
            server.serve_forever()
    except ExportError as error:
        raise SystemExit(str(error)) from None
    except OSError as error:
        raise SystemExit(f"Cannot use {error.filename or 'the disk'}: {error.strerror}.") from None


if __name__ == "__main__":
    main()
