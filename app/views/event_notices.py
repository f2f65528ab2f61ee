"""What an event's screen must say about its link, before its answer."""

from collections.abc import Sequence

from app.actions import Do
from app.events import applying
from app.events.opening import Opened
from app.events.states import Applied, State, form_of
from app.games import load_game
from app.html import Node
from app.views.fields import Form, Look, fields_view
from app.views.parts import button, notice, quoted, unknown_notice


def notices(
    state: State, opened: Opened, repeated: Sequence[str], look: Look, *, embedded: bool
) -> Node:
    return [
        unknown_notice(opened.unknown),
        bool(repeated)
        and notice(f"The link gives {quoted(repeated)} twice. The last is used.", urgent=True),
        None if embedded else _whose_numbers(state, opened),
        _settings(state, look, embedded=embedded),
    ]


def _whose_numbers(state: State, opened: Opened) -> Node:
    if isinstance(state, Applied):
        return not state.logged and notice(
            "This was applied where the link was made. It is not in your log.",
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


def _settings(state: State, look: Look, *, embedded: bool) -> Node:
    answer = form_of(state)
    settings = load_game(answer.campaign.game).settings
    unlike = [settings[name] for name in answer.setup.texts if name in settings]
    form = Form(look, answer.shared.row, answer.states)
    if refused := [field for field in unlike if form.state(field).refused]:
        return fields_view(form, refused)
    if not unlike or embedded or isinstance(state, Applied):
        return None
    return notice(
        f"Not your table's ruling: {quoted(field.label for field in unlike)}.",
        button("Use the table's", Do.TABLE_SETTINGS),
        button("Save for the table", Do.SAVE_SETTINGS),
    )
