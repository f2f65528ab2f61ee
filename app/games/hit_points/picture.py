"""Hit points as a bar."""

from functools import lru_cache
from typing import NamedTuple

from app.formats.html import Html, html, tag
from app.games.pictures import PERSON
from rules.hit_points import Pool


@lru_cache(maxsize=256)
def _bar(pool: Pool) -> Html:
    """Draw a figure with a bar of the hit points left, including temporary ones."""
    width = pool.max_hp + pool.temp_hp
    left = max(0, pool.hp)
    segments = [
        tag("rect.hp-left", width=left, height=1),
        tag("rect.hp-temporary", x=left, width=pool.temp_hp, height=1),
    ]
    bar = tag(
        "svg.hp-bar",
        segments,
        viewBox=f"0 0 {width} 1",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    return html(PERSON.small(), bar)


class HitPointBar(NamedTuple):
    """A `Picture` of someone's hit points as a bar. It has no large size."""

    pool: Pool
    takes_the_stage: bool = False

    def small(self) -> Html:
        return _bar(self.pool)

    def large(self) -> Html:
        return Html()
