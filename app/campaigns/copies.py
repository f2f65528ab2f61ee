"""What the user is asked where two copies of something differ. The app never picks for them."""

from typing import Literal

from app.calculator.member import Member
from app.campaigns import history, members
from app.campaigns.model import Campaign, Entry, LoggedChange
from app.forms.fields import Fields

Pick = Literal["", "mine", "theirs", "both", "counted"]
"""Which copy the user chose, or blank until they do.

`both` is the choice "Keep both", and `counted` is "Already counted".
"""


def last_change(campaign: Campaign, member: Member, fields: Fields) -> Entry | None:
    """Return the log entry that added this member, or that last changed any of these fields."""

    def changes_them(logged: LoggedChange) -> bool:
        return any(
            not swap.before or members.differing_fields(campaign, fields, swap.after, swap.before)
            for swap in logged.members
            if swap.after and swap.after.id == member.id
        )

    return history.last_entry(campaign, changes_them)
