"""The snippet that puts a card on a wiki."""

from app.formats.html import tag

EMBED_HEIGHT = 400


def iframe(address: str, title: str) -> str:
    return tag(
        "iframe",
        src=address,
        title=title,
        width="100%",
        height=EMBED_HEIGHT,
        loading="lazy",
        allow="clipboard-write",
    )
