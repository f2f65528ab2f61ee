"""Small pieces that many views use."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from app.formats.html import Attribute, Html, Node, aria, tag
from app.forms.wording import Difference, quoted
from app.games.declare import Game
from app.views.actions import Action, Do, name_of
from rules.rulings import Ruling
from rules.tables import Table

_MAX_ON_ONE_LINE = 50


def button(label: Node, do: Action, value: str = "", style: str = "", **more: Attribute) -> Html:
    """Draw a button that calls the controller's method `do` with `value`. `style` is its class."""
    return tag(
        "button",
        label,
        classes=style,
        type="button",
        data_do=name_of(do),
        value=value or None,
        **more,
    )


def unready_button(label: str, lacks: str, style: str = "primary", **more: Attribute) -> Html:
    """Draw a main button that cannot act yet, and whose tap goes to the field that it `lacks`.

    If `lacks` is blank, the button is simply disabled.
    """
    more |= {"aria_disabled": "true"} if lacks else {"disabled": True}
    return button(label, Do.LEAD_TO, lacks, style, aria_describedby="news", **more)


def chip(label: Node, do: Action, value: str, *, pressed: bool) -> Html:
    """Draw a small toggle button that calls `do` with `value`."""
    return button(label, do, value, "chip", aria_pressed=aria(pressed))


@lru_cache(maxsize=256, typed=True)
def fold_button(
    label: str, fold: str, *, is_open: bool, style: str = "opener", **more: Attribute
) -> Html:
    """Draw the button that opens or closes the collapsible section named `fold`."""
    request = f"{'close' if is_open else 'open'} {fold}"
    return button(
        label, Do.FOLD, request, style, id=f"opener-{fold}", aria_expanded=aria(is_open), **more
    )


def notice(text: Node, *buttons: Node, urgent: bool = False) -> Html:
    """Draw a boxed message, with any buttons beneath it."""
    actions = any(buttons) and tag("div.buttons", buttons)
    return tag("div.notice", tag("p", text), actions, classes="urgent" if urgent else "")


def unknown_notice(names: Sequence[str]) -> Node:
    """Draw a warning that names the link parameters this screen cannot use, if there are any."""
    return bool(names) and notice(
        f"Left out, since this screen cannot use it: {quoted(names)}.", urgent=True
    )


def open_link_button(style: str = "quiet") -> Html:
    """Draw the "Open a link" button."""
    return button("Open a link", Do.OPEN_A_LINK, style=style)


def print_button() -> Html:
    return button("Print", Do.PRINT, style="quiet")


def file_button(label: str) -> Html:
    """Draw a button that lets the user choose a .json or .txt file."""
    return tag("label.button", label, tag("input.unseen", type="file", accept=".json,.txt"))


def ruling_text(ruling: Ruling) -> Node:
    """Draw two paragraphs: what the game leaves open, and how this ruling settles it."""
    return [
        tag("p", tag("b", "The game leaves this open. "), ruling.gap),
        tag("p", tag("b", "Our ruling. "), ruling.decision),
    ]


def ruling_mark(ruling: Ruling, setting: str = "") -> Html:
    """Draw a small button that names a ruling, and its `setting` if given. A tap opens it."""
    label = f"{ruling.title}: {setting}" if setting else f"Ruling: {ruling.title}"
    return button(label, Do.RULING, ruling.name, "mark")


def working_view(working: Iterable[Sequence[str]], game: Game) -> Html:
    """Draw a working as a list of steps, each with a button for every ruling that it used.

    Each step is given as its text, then the names of those rulings.
    """
    rulings = {ruling.name: ruling for ruling in game.rulings}
    items = [
        tag("li", step[:1], [ruling_mark(rulings[name]) for name in step[1:] if name in rulings])
        for step in working
    ]
    return tag("ol.steps", items) if items else Html()


def differences_view(differences: Iterable[Difference]) -> Html:
    """Draw a list of differences, each as "label: ours → theirs"."""
    items = [
        tag(
            "li.secret" if each.is_secret else "li",
            tag("span", f"{each.label}: {each.ours} "),
            tag("span", f"→ {each.theirs}"),
            classes="long" if len(each.ours) + len(each.theirs) > _MAX_ON_ONE_LINE else "",
        )
        for each in differences
    ]
    return tag("ul.differences", items)


def bare_table(table: Table) -> Html:
    """Draw a table as plain HTML with a caption, and with no classes or note."""
    return tag(
        "table",
        tag("caption", table.title),
        tag("thead", tag("tr", [tag("th", column, scope="col") for column in table.columns])),
        tag("tbody", [tag("tr", [tag("td", cell) for cell in row]) for row in table.rows]),
    )


@lru_cache(maxsize=64)
def reference_table(table: Table, mark: Callable[[Ruling], Node] = ruling_mark) -> Html:
    """Draw a table that scrolls sideways, with its note and buttons for the rulings behind it."""
    return tag(
        "div.panel",
        tag(
            "div.wide-table", bare_table(table), tabindex="0", role="group", aria_label=table.title
        ),
        table.note and tag("p.help", table.note),
        bool(table.rulings) and tag("div.marks", map(mark, table.rulings)),
    )
