"""A member: anyone who has a sheet, whether they are saved in a campaign or only typed in."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property

from app.formats.schema import Record, record
from app.forms.kinds import MAX_NAME, Side

MAX_MEMBERS = 500
MAX_RESULTS = 20
ID_PATTERN = "[a-z0-9]{1,16}"


@record
class Member(Record):
    id: str
    type: str
    sheet: Mapping[str, str]
    """The text of each field, by the name that it has in links."""
    side: Side = "party"
    rides: str = ""
    """The id of whoever carries them."""
    acted: bool = False
    """They have taken this turn alone, so Next turn passes over them."""
    results: tuple[str, ...] = ()
    """The ids of the last results in their wounds, so that none lands twice."""
    aliases: tuple[str, ...] = field(default=(), compare=False)
    """Their ids in other copies."""
    dropped_keys = ("versions",)

    def with_results(self, *result_ids: str) -> "Member":
        """Return them with these results noted as taken."""
        taken = tuple(dict.fromkeys((*self.results, *result_ids)))
        return replace(self, results=taken[-MAX_RESULTS:])

    @cached_property
    def texts(self) -> tuple[tuple[str, str], ...]:
        """The sheet, as a key for the caches that every redraw goes through."""
        return tuple(self.sheet.items())

    @cached_property
    def name(self) -> str:
        return " ".join(self.sheet.get("name", "").split())[:MAX_NAME] or "Unnamed"
