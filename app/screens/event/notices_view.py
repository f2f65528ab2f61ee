"""What an event's screen must say about its link, before its answer."""

from app.campaigns import history
from app.campaigns.model import Entry
from app.events import applying
from app.events.address import scene_fields
from app.events.opening import Opened
from app.events.states import Applied, State, form_of
from app.formats.html import Node, tag
from app.formats.links import APPLIED, write_link
from app.games import load_game
from app.views.actions import Do
from app.views.fields import Form, ViewState, fields_view
from app.views.parts import button, notice, quoted, unknown_notice


def notices(state: State, opened: Opened, view_state: ViewState, *, embedded: bool) -> Node:
    return [
        unknown_notice(opened.unknown),
        bool(opened.repeated)
        and notice(
            f"The link gives {quoted(opened.repeated)} twice. The last is used.", urgent=True
        ),
        None if embedded else _whose_numbers(state, opened),
        _same_roll(state, opened.same_roll),
        _returning(state),
        _refused_elsewhere(state, view_state),
    ]


def _same_roll(state: State, entry: Entry | None) -> Node:
    if not entry:
        return None
    link = tag("a.button", "Show it", href=write_link(state.answer.route, {APPLIED: entry.id}))
    return notice("This roll is in the log already. Apply would deal it again.", link, urgent=True)


def _returning(state: State) -> Node:
    strangers = [each for each in state.answer.people if each.person.id and each.person.sheet]
    gone = history.removed(state.answer.campaign) if strangers else set()
    names = [each.label for each in strangers if each.person.id in gone]
    return (
        bool(names)
        and not isinstance(state, Applied)
        and notice(f"Removed from this campaign: {quoted(names)}. Apply brings them back.")
    )


def _whose_numbers(state: State, opened: Opened) -> Node:
    if isinstance(state, Applied):
        return not state.logged and notice(
            "This was applied, but is not in your log: it is from elsewhere, was undone, or gave "
            "way to make room.",
            button("Use it here too", Do.PARTY_NUMBERS),
        )
    if names := applying.stand_ins(state.answer):
        return notice(
            f"This shows {quoted(names)} as in the link, so it cannot be applied to your party.",
            button("Use the party's numbers", Do.PARTY_NUMBERS),
        )
    return bool(opened.differ) and notice(
        f"This shows {quoted(opened.differ)} as in your party now, not as in the link.",
        button("Show the link's numbers", Do.LINK_NUMBERS),
    )


def _refused_elsewhere(state: State, view_state: ViewState) -> Node:
    """A ruling or a title has no box on this screen, until a link gets it wrong."""
    answer = form_of(state)
    event, fields = answer.event, scene_fields(answer.event, answer.campaign)
    boxed = (*event.shown, *event.dice, *(field for each in event.folded for field in each.fields))
    refused = [fields[name] for name in answer.shared.refused if fields[name] not in boxed]
    return bool(refused) and fields_view(
        Form(view_state, answer.shared.values, answer.states), refused
    )


def unlike_the_table(state: State) -> Node:
    answer = form_of(state)
    settings = load_game(answer.campaign.game).settings
    unlike = [settings[name].label for name in answer.setup.texts if name in settings]
    return (
        bool(unlike)
        and not isinstance(state, Applied)
        and notice(
            f"Not as your table has it: {quoted(unlike)}.",
            button("Use the table's", Do.TABLE_SETTINGS),
            button("Save for the table", Do.SAVE_SETTINGS),
        )
    )
