"""What must hold after every step of a seeded walk, the four rules among it."""

from dataclasses import replace

import pytest

from app.calculator.link_values import settings_in
from app.campaigns import history
from app.campaigns.model import EntryPart
from app.events.phases import Applied
from app.forms.reading import plain_setting
from app.games import load_game
from app.games.outcomes import result_texts
from app.screens.event.screen import EventScreen
from app.storage.store import Store
from tests.driver import App
from tests.games import EVERY_GAME
from tests.walk import SECRET, Walk

UNDOING = ("undo", "redo")


def state_of(campaign):
    """All that a step can change."""
    return campaign.members, campaign.hazards, campaign.settings, campaign.turn


def stored(app):
    store = Store(app.browser.storage)
    store.refresh()
    return {each.id: each for each in store.save_file.campaigns}


def on_an_event(app):
    return isinstance(app.session.screen, EventScreen)


def verdicts(app):
    answer = app.session.screen.answer
    outcomes = [each.outcome for each in answer.people]
    return answer.scene.results, [
        each and (EntryPart.of("", each.verdict), each.results) for each in outcomes
    ]


def as_written(shown):
    """An entry keeps results as the page has them."""
    scene, people = shown
    return result_texts(scene), [(verdict, result_texts(results)) for verdict, results in people]


def every_change_is_a_step(before, after, action):
    """Rule 1."""
    is_undo = action == "undo_entry" and after.done == before.done[:-1]  # On the last step.
    if action in UNDOING or is_undo or before == after:
        return
    kept = after.done[: len(before.done)]
    assert kept == before.done
    undone = after
    for _ in after.done[len(kept) :]:
        earlier = history.undo(undone)
        assert replace(history.redo(earlier), undone=()) == replace(undone, undone=())
        undone = earlier
    assert state_of(undone) == state_of(before)


def undo_names_the_last_step(app):
    """Rule 1."""
    for button in (each for each in app.page.elements if each.get("id") == "undo"):
        last = app.campaign.done[-1].entry.summary if app.campaign.done else "nothing to undo"
        assert button["aria-label"] == f"Undo: {last}"


def settings_are_the_tables_or_it_says_so(app):
    """Rule 2."""
    screen, campaign = app.session.screen, app.campaign
    used = settings_in(screen.answer.parameters, campaign)
    has_a_table = campaign in app.campaigns and not isinstance(screen.phase, Applied)
    if has_a_table and "Not as your table has it" not in app.text:
        for name, field in load_game(campaign.game).settings.items():
            assert used.get(name, "") == plain_setting(field, campaign.settings.get(name, ""))


def the_blow_is_over(app):
    """Rule 2."""
    dice = [name for name, state in app.session.screen.answer.states.items() if state.dice]
    assert not [name for name in dice if app.input(name) and app.input(name).get("value")]
    assert not app.offers("Apply")
    phase = app.session.screen.phase
    following = phase.ready_to_edit(app.session.screen.answer).setup
    assert not following.has_dice
    assert not any(person.has_typing for person in following.people)
    # The driver's roll and a crash's pick stand for dice.
    assert phase.setup.texts.keys() - following.texts.keys() <= {"awa", "pick"}


def the_page_is_sound(app):
    ids = [each["id"] for each in app.page.elements if "id" in each]
    assert len(ids) == len(set(ids))
    assert None not in app.results.values()
    copied = app.browser.asked.get("copy", "")
    is_an_export = copied.startswith("{")
    assert SECRET not in app.link and (is_an_export or SECRET not in copied)


def nothing_is_doubled(campaign):
    entries = [step.entry.id for step in (*campaign.done, *campaign.undone)]
    names = [member.name.casefold() for member in campaign.members]
    assert len(entries) == len(set(entries))
    assert len(names) == len(set(names)) == len(campaign.by_id)


def its_link_gives_the_same_answer(app):
    screen = app.session.screen
    is_settled = not (screen.unsaved or screen.answer.entry or screen.answer.held_up_by)
    if is_settled:
        assert verdicts(App(screen.answer.link)) == verdicts(app)


def take_a_step(walk, applied):
    walk.change_tabs()
    app, before = walk.app, stored(walk.app)
    shown = verdicts(app) if on_an_event(app) else None
    was_typing = app.session.screen.unsaved or getattr(app.session.context.dialog, "unsaved", {})
    was_typing, seen = bool(was_typing), app.campaign

    move = walk.step()

    app, action = walk.app, move if isinstance(move, str) else move.get("data-do", "open")
    after = stored(app)
    for campaign in after.values():
        nothing_is_doubled(campaign)
        if campaign.id in before:
            every_change_is_a_step(before[campaign.id], campaign, action)
    if action in ("open", "reload") and not was_typing:
        assert after == before  # Rule 4.
    if action == "undo" and not was_typing:
        is_stale = (seen.done[-1:], seen.undone[-1:]) != (
            before[seen.id].done[-1:],
            before[seen.id].undone[-1:],
        )
        assert after[seen.id].done == (before[seen.id].done if is_stale else seen.done[:-1])
    if action == "apply" and isinstance(app.session.screen.phase, Applied) and after != before:
        the_blow_is_over(app)
        if not was_typing:
            applied.append((app.campaign.done[-1].entry, as_written(shown)))
    the_page_is_sound(app)
    undo_names_the_last_step(app)
    if on_an_event(app):
        settings_are_the_tables_or_it_says_so(app)
        its_link_gives_the_same_answer(app)
        for entry, result in applied:  # Rule 3.
            assert entry != app.session.screen.answer.entry or as_written(verdicts(app)) == result


def walk_through(game_id, seed, steps):
    """Goes on past `steps` until it has applied a result. Returns how many it applied."""
    walk, applied = Walk(game_id, seed), []
    try:
        for step in range(5 * steps):
            if step >= steps and applied:
                break
            take_a_step(walk, applied)
    except Exception as error:
        error.add_note("\n".join(["The last moves:", *walk.trail[-25:]]))
        raise
    return len(applied)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", EVERY_GAME)
@pytest.mark.parametrize("seed", range(2))
def test_a_random_walk(game_id, seed):
    assert walk_through(game_id, seed, steps=200), "the walk never applied anything"
