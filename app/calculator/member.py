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
    """A character, creature or vehicle, with the text of their sheet."""

    id: str
    type: str
    sheet: Mapping[str, str]
    """The text of each field, by the name that it has in links."""
    side: Side = "party"
    rides: str = ""
    """The id of whoever carries them."""
    acted: bool = False
    """Whether they have already taken this turn alone, so that Next turn passes over them."""
    results: tuple[str, ...] = ()
    """The ids of the latest results applied to them, kept so that none is applied twice."""
    aliases: tuple[str, ...] = field(default=(), compare=False)
    """Their ids in other copies of the campaign."""
    dropped_keys = ("versions",)

    def with_results(self, *result_ids: str) -> "Member":
        """Return the member with these results noted as applied, keeping only the latest ids."""
        taken = tuple(dict.fromkeys((*self.results, *result_ids)))
        return replace(self, results=taken[-MAX_RESULTS:])

    @cached_property
    def texts(self) -> tuple[tuple[str, str], ...]:
        """Return the sheet as hashable (name, text) pairs, for the caches used in each redraw."""
        return tuple(self.sheet.items())

    @cached_property
    def name(self) -> str:
        """Return the name on the sheet, tidied and cut to length, or else "Unnamed"."""
        return " ".join(self.sheet.get("name", "").split())[:MAX_NAME] or "Unnamed"
