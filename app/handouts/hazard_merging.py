"""Merging a handout's hazards into a campaign's.

Throughout, `ours` is the campaign's copy of a hazard and `theirs` is the handout's.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from app.campaigns import hazards, history
from app.campaigns.copies import Pick
from app.campaigns.hazard_names import full_name
from app.campaigns.matching import match_by_id, with_alias
from app.campaigns.model import Campaign, Hazard, free_name
from app.forms.fields import tidied
from app.forms.kinds import TITLE
from app.forms.reading import read_text
from app.forms.wording import Difference, differences, in_words
from app.games import load_game
from app.handouts.model import Handout, with_secrets_of
from app.handouts.plan import Choices, Line, Plan, Question
from rules.text import Refusal
from rules.units import Units


def merge(planned: Plan, handout: Handout, choices: Choices) -> Plan:
    """Add to a plan what a handout's hazards would do to its campaign.

    Each is matched to the hazard with its id, or else to its namesake in the same event and place.
    """
    campaign = planned.campaign
    known = match_by_id(campaign.hazards, handout.hazards)
    taken = {each.id for each in known.values()}
    by_id = {each.id: each for each in campaign.hazards}
    by_name = {full_name(each): each for each in campaign.hazards if each.id not in taken}
    merged = []
    for theirs in handout.hazards:
        ours = known.get(theirs.id) or by_name.pop(full_name(theirs), None)
        try:
            hazard = _validated(campaign, theirs)
        except Refusal as refusal:
            planned = planned.with_lines(Line("left out", theirs.title, str(refusal)))
            continue
        if not handout.carries_secrets:
            hazard = replace(hazard, texts=with_secrets_of(hazard.texts, {}))
        if ours:
            offered = _as_offered(campaign, ours, hazard, has_secrets=handout.carries_secrets)
            question = _question(campaign, ours, offered, choices, theirs.id not in known)
            planned = (
                planned.with_questions(question)
                if question
                else planned.with_lines(Line("same", ours.title))
            )
            pick: Pick = question.pick if question else "mine"
            if pick != "both":
                hazard = with_alias(offered if pick == "theirs" else ours, theirs, campaign.hazards)
        merged.append(hazard)
    moved = {e.id: e for e in merged if e.id not in by_id or full_name(by_id[e.id]) != full_name(e)}
    staying = [each for each in campaign.hazards if each.id not in moved]
    titled = _with_free_titles(list(moved.values()), staying)
    planned = planned.with_lines(
        *(Line("new", each.title) for each in titled if each.id not in by_id)
    )
    by_id |= {each.id: each for each in (*merged, *titled)}
    return planned._replace(campaign=replace(campaign, hazards=tuple(by_id.values())))


def _validated(campaign: Campaign, theirs: Hazard) -> Hazard:
    """Return an incoming hazard with only its known fields, tidied. Unreadable text is refused."""
    fields = hazards.fields_of(load_game(campaign.game), hazards.event_of(campaign, theirs))
    texts = {n: tidied(fields[n], text) for n, text in theirs.texts.items() if n in fields}
    for name, text in texts.items():
        if (state := read_text(fields[name], text, Units())).refused:
            raise Refusal(f"{fields[name].label}: {state.note}")
    return replace(theirs, texts=texts, unknown={})


def _as_offered(campaign: Campaign, ours: Hazard, theirs: Hazard, *, has_secrets: bool) -> Hazard:
    """Return our hazard as picking Theirs would leave it."""
    # Ours may have been numbered on arriving, which is no change of title.
    (titled,) = _with_free_titles([theirs], [each for each in campaign.hazards if each is not ours])
    texts = (titled if titled.title == ours.title else theirs).texts
    texts = texts if has_secrets else with_secrets_of(texts, ours.texts)
    return replace(ours, event=theirs.event, texts=texts)


def _question(
    campaign: Campaign, ours: Hazard, offered: Hazard, choices: Choices, is_a_namesake: bool
) -> Question | None:
    """Return the question of which copy of a hazard to keep, or None if they do not differ."""
    if not (found := tuple(_differences(campaign, ours, offered))):
        return None
    question_id = f"hazard {ours.id}"
    last = history.last_entry(
        campaign,
        lambda logged: any(swap.after and swap.after.id == ours.id for swap in logged.hazards),
    )
    return Question(
        question_id, ours.title, found, last, choices.picks.get(question_id, ""), is_a_namesake
    )


def _with_free_titles(arriving: Sequence[Hazard], staying: Sequence[Hazard]) -> list[Hazard]:
    """Return the arriving hazards, numbering any whose title is taken in its event and place.

    Even a matched hazard may have been renamed to the title of one that exists only here.
    """
    titles = defaultdict[tuple[str, str], list[str]](list)
    for each in staying:
        titles[full_name(each)[:2]].append(each.title)
    titled = []
    for each in arriving:
        taken = titles[full_name(each)[:2]]
        taken.append(free_name(each.title, taken))
        titled.append(replace(each, texts={**each.texts, TITLE.name: taken[-1]}))
    return titled


def _differences(campaign: Campaign, old: Hazard, new: Hazard) -> list[Difference]:
    """List how two copies of a hazard differ: in their event, their fields and their own rules."""
    game = load_game(campaign.game)
    event = hazards.event_of(campaign, new)
    old_event = game.event(old.event) or event
    fields = {**hazards.fields_of(game, old_event), **hazards.fields_of(game, event)}
    own = [field for name, field in fields.items() if name not in game.settings]
    found = [Difference("Event", old_event.title, event.title)] if old.event != new.event else []
    found += differences(own, old.texts, new.texts)
    for name, field in game.settings.items():
        was, now = (
            in_words(field, each.texts[name]) if name in each.texts else "the table's"
            for each in (old, new)
        )
        if was != now:
            found.append(Difference(field.label, was, now))
    return found
