"""Finding our link in a message that was pasted from a chat or a mail."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from urllib.parse import unquote

from app.formats.links import MAX_LINK_BYTES, read_link, without_outer_escaping
from app.games import GAMES

_START = re.compile(r"(?:#|%(?:25)*23)(?=/|%(?:25)*2f)", re.IGNORECASE)
_LINK = re.compile(r"[^\s`<>\"|\[\]]*")
_PUNCTUATION = ".,;:!?)}*_~'’”»…。"
_WITHOUT_A_GAME = {"", "games", "party", "settings", "campaigns", "rules", "tables", "rulings"}
_MOST_LINKS = 100


def links_in(text: str) -> list[str]:
    """List a message's links to Hard Landing, each as its fragment with the #."""
    routes = {fragment: read_link(fragment).route[1:] for fragment in _fragments(text)}
    ours = [
        f for f, route in routes.items() if route.removeprefix("party/").partition("/")[0] in GAMES
    ]
    # Another site may have a #/settings too, so such a link counts only if there is no other.
    return ours or [fragment for fragment, route in routes.items() if route in _WITHOUT_A_GAME][:1]


def _fragments(text: str) -> Iterator[str]:
    """Yield each `#/...` link in a message, undoing the escapes and line breaks that it gained."""
    # Markdown escapes a link's _ and &. A mail folds a long one, and a reply adds > marks.
    text = re.sub(r"\\(?=[^\w\s]|_)", "", text)
    text = re.sub(r"<http[^<>]*>", lambda link: re.sub(r"\s", "", link[0]), text)
    lines = [line.lstrip("> \t").rstrip() or " " for line in text.splitlines()]
    joined, line_ends = "".join(lines), list(accumulate(map(len, lines)))
    for start, _ in zip(_START.finditer(joined), range(_MOST_LINKS), strict=False):
        run = _LINK.match(joined, start.end())
        assert run
        ends = [at for at in line_ends if run.start() < at < run.end()] + [run.end()]
        yield _likeliest_link(joined, start, ends, ends_its_line=run.end() in line_ends)


def _likeliest_link(
    joined: str, start: re.Match[str], ends: list[int], *, ends_its_line: bool
) -> str:
    """Return the link that begins at `start`, choosing the likeliest of `ends` as its end.

    A link may be broken over several lines. `joined` is the message without its line breaks, and
    `ends` has the position of each break within the link, and then the furthest it could reach.
    `ends` must not be empty.
    """

    def up_to(end: int) -> str:
        rest = joined[start.end() : end].rstrip(_PUNCTUATION)
        if start[0] != "#" and not re.match(r"/[\w/]*\?", rest):
            rest = unquote(rest.partition("&")[0])  # It is one value in a scanner's own link.
        return without_outer_escaping(f"#{rest}")

    if "/handout?" in up_to(ends[-1]):
        return up_to(ends[-1])  # Its data marks its own end.
    within = (up_to(end) for end in ends if end - start.end() <= 3 * MAX_LINK_BYTES)
    if intact := next((each for each in within if read_link(each).is_intact), None):
        return intact
    for end, following in pairwise(ends):
        is_a_line = following != ends[-1] or ends_its_line
        if not _continues_link(
            joined[start.end() : end], joined[end:following], is_a_line=is_a_line
        ):
            return up_to(end)
    return up_to(ends[-1])


def _continues_link(link: str, word: str, *, is_a_line: bool) -> bool:
    """Guess whether `word`, the first on the next line, is more of the link.

    This is for links with no checksum to go by. `is_a_line` says that the word is its whole line.
    """
    if "://" in word or "#" in word:
        return False
    is_mid_value = re.search(r"=[^&]*%\w?$|=$", link)
    # What is alone on its line with a capital, or starts with dashes, is someone signing off.
    is_a_tail = is_a_line and re.match(r"(?![A-Z][a-z]|--)", word)
    return bool(re.search("[&=%]", word) or is_mid_value or is_a_tail)
