"""Merging a handout into a campaign. A merge adds and updates, but never duplicates or deletes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from app.calculator.member import Member
from app.campaigns import history, settings
from app.campaigns.matching import best_campaign, ids_held_by, ids_of
from app.campaigns.model import Campaign, EntryPart, Hazard, IdAndTime, TableIdentity
from app.forms.fields import Texts, with_texts
from app.forms.kinds import MAX_NAME
from app.forms.reading import plain_setting, read_text
from app.forms.wording import Difference, differences
from app.handouts import hazard_merging, member_merging
from app.handouts.model import Handout
from app.handouts.plan import Choices, Line, Plan, Question
from rules.units import Units

OF_A_TABLE = ("party", "campaign")
"""The kinds of handout that represent one gaming table, and never go into another's campaign."""


def campaign_for(
    campaigns: Sequence[Campaign], handout: Handout, plays_someone: Callable[[Campaign], bool]
) -> Campaign | None:
    """Return the campaign that a handout belongs in, or None if it should make a new one.

    `campaigns` must start with the most recently used.
    """
    same_game = [each for each in campaigns if each.game == handout.game]
    items: Sequence[Member | Hazard] = handout.members or handout.hazards
    ids = {each for item in items for each in ids_of(item)}
    names = [(e.name if isinstance(e, Member) else e.title).casefold() for e in items]
    table_id = handout.ties.table
    found = [each for each in same_game if table_id and each.ties.table == table_id]
    if handout.members or handout.kind != "campaign":
        found = found or [each for each in same_game if ids_held_by(each) & ids]
    if not found and handout.kind == "campaign":
        # Two tables may run one dungeon, so its hazards count only where no other party is.
        ids = {each for hazard in handout.hazards for each in ids_of(hazard)}
        unplayed = (c for c in same_game if all(member.side != "party" for member in c.members))
        found = [each for each in unplayed if ids_held_by(each) & ids]
    if not found and handout.kind == "member":
        return best_campaign([each for each in same_game if not plays_someone(each)], ids, names)
    if not found and handout.kind not in OF_A_TABLE:
        return best_campaign(same_game, ids, names)
    return best_campaign(found, ids, names)


def new_campaign(blank: Campaign, handout: Handout) -> Campaign:
    """Return `blank` with the sender's rules, count of turns and table id, but no members yet."""
    rules = _readable_rules(blank, handout.settings or {})[0]
    return replace(
        blank,
        settings=with_texts({}, rules),
        turn=handout.turn,
        ties=TableIdentity(handout.ties.table),
    )


def plan(campaign: Campaign, handout: Handout, choices: Choices) -> Plan:
    """Work out what adding a handout would do, given the choices so far."""
    planned = Plan(campaign)
    if handout.kind == "campaign":
        planned = _with_turn(planned, handout.turn, choices)
    planned = member_merging.merge(planned, handout.members, choices)
    planned = hazard_merging.merge(planned, handout, choices)
    if handout.settings is not None and handout.kind != "member":
        planned = _with_rules(planned, handout.settings, choices)
    if handout.kind in OF_A_TABLE and handout.ties.table:
        planned = planned._replace(
            campaign=replace(planned.campaign, ties=TableIdentity(handout.ties.table))
        )
    return planned


def add(
    campaign: Campaign, stamp: IdAndTime, handout: Handout, planned: Plan, own: tuple[str, ...] = ()
) -> Campaign:
    """Return the campaign with a plan carried out, as one logged change.

    If the plan adds nothing and takes nothing of theirs, its matches are kept but nothing is
    logged. `own` holds the id of the member whom the user plays, before and after, if that changes.
    """
    parts = [EntryPart(line.name, "is new") for line in planned.lines if line.status == "new"]
    parts += [_entry_part(each) for each in planned.questions if each.pick == "theirs"]
    if not (parts or own):
        return planned.campaign
    title = handout.title.lower() if handout.kind in ("party", "rules") else handout.title
    entry = stamp.entry(f"Added {title[:MAX_NAME]}", parts)
    return history.record_merge(campaign, planned.campaign, entry, own=own)


def _entry_part(question: Question) -> EntryPart:
    """Return what the log says of taking the handout's side of a question.

    The log can be copied, so it names a secret that changed but does not quote it.
    """
    said = (each.label if each.is_secret else each.text for each in question.differences)
    return EntryPart(question.name, detail="; ".join(said))


def _with_turn(planned: Plan, turn: int, choices: Choices) -> Plan:
    """Add a question to the plan if the handout's turn differs, and take its turn if so picked."""
    campaign, pick = planned.campaign, choices.picks.get("turn", "")
    if turn == campaign.turn:
        return planned
    found = (Difference("Turn", f"{campaign.turn:,}", f"{turn:,}"),)
    last = history.last_entry(campaign, lambda logged: logged.turns)
    planned = planned.with_questions(Question("turn", "The count of turns", found, last, pick))
    return planned._replace(campaign=campaign.with_turn(turn)) if pick == "theirs" else planned


def _readable_rules(campaign: Campaign, given: Texts) -> tuple[dict[str, str], list[Line]]:
    """Return each setting that can be read, in its plain form, and a line for each that cannot."""
    readable, left_out = {}, []
    for name, field in settings.fields_of(campaign).items():
        if (state := read_text(field, given.get(name, ""), Units())).refused:
            left_out.append(Line("left out", field.label, state.note))
        else:
            readable[name] = plain_setting(field, state.text)
    return readable, left_out


def _with_rules(planned: Plan, given: Texts, choices: Choices) -> Plan:
    """Add a question to the plan if the handout's settings differ, and take them if so picked.

    A setting that cannot be read is listed as left out.
    """
    campaign, pick = planned.campaign, choices.picks.get("rules", "")
    readable, left_out = _readable_rules(campaign, given)
    theirs, planned = with_texts(campaign.settings, readable), planned.with_lines(*left_out)
    found = tuple(differences(settings.fields_of(campaign).values(), campaign.settings, theirs))
    if not found:
        return planned
    last = history.last_entry(campaign, lambda logged: logged.settings)
    planned = planned.with_questions(Question("rules", "The table's rules", found, last, pick))
    if pick == "theirs":
        return planned._replace(campaign=replace(campaign, settings=theirs))
    return planned
