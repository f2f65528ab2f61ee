"""What tells one saved hazard from another."""

from app.campaigns.model import Hazard
from app.forms.kinds import MAX_NAME, PLACE


def place_of(hazard: Hazard) -> str:
    return " ".join(hazard.texts.get(PLACE.name, "").split())[:MAX_NAME]


def full_name(hazard: Hazard) -> tuple[str, str, str]:
    """No two saved hazards have the same."""
    return hazard.event, place_of(hazard).casefold(), hazard.title.casefold()
