"""Finding our link in a message that was pasted from a chat or a mail."""

import re
from urllib.parse import unquote

from app.formats.links import read_link, unescaped
from app.games import GAMES

_IN_A_LINK = r"[^\s`<>\"|\[\]]"
_FRAGMENT = re.compile(
    rf"#(?:/|%(?:25)*2f){_IN_A_LINK}*|%23(?:/|%2f)(?:(?!&){_IN_A_LINK})*", re.IGNORECASE
)
# Its data marks its own end, so a word from the next line does no harm.
_HANDOUT = re.compile(r"#/\w+/handout\?data=[\w-]+(?:%2D|%5F)?", re.ASCII)
_WITHOUT_A_GAME = {"", "games", "party", "settings", "campaigns", "rules", "tables", "rulings"}


def link_in(text: str) -> str:
    """The fragment, with its #, of a message's link to Hard Landing; or '' if it holds none."""
    # Markdown escapes a link's _ and &, and a mail folds a long one.
    text = re.sub(r"\\(?=[^\w\s]|_)", "", text)
    text = re.sub(r"<http[^<>]*>", lambda link: _unfolded(link[0]), text)
    if (handout := _HANDOUT.search(_unfolded(text))) and handout[0] not in text:
        return handout[0]
    short = ""
    for found in _FRAGMENT.finditer(text):
        fragment = found[0].rstrip(".,;:!?)}*_~'’”»…。")
        fragment = unescaped(fragment if fragment.startswith("#") else unquote(fragment))
        route = read_link(fragment).route[1:]
        if route.removeprefix("party/").partition("/")[0] in GAMES:
            return fragment
        # Another site may have a #/settings too.
        if route in _WITHOUT_A_GAME:
            short = short or fragment
    return short


def _unfolded(text: str) -> str:
    """Its lines as one, without a reply's > marks."""
    return "".join(line.lstrip("> \t").rstrip() for line in text.splitlines())
