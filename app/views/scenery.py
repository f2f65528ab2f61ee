"""The pictures on the stage. Each has the same layers, so a new height only changes attributes.

A picture's name, such as `fall-tower-water-hit`, starts with the event's `picture`. A fall then
adds what it is drawn beside and what they land on. The `Pose` in which they end up comes last.
"""

from functools import cache
from itertools import product
from typing import NamedTuple, get_args

from app.formats.html import Html, tag
from app.games.outcomes import Pose
from app.games.pictures import PERSON, WAGON

_FLOOR = 186
_EARTH = f"M-400 {_FLOOR}h900v20h-900z"


class _Backdrop(NamedTuple):
    """What a fall is drawn beside to show its scale, such as a house, as SVG paths."""

    top: int
    """The y coordinate of the top of the cliff."""
    size: float
    """The scale at which whoever falls is drawn."""
    shapes: str
    windows: str = ""


def _windows(left: int, top: int, across: int, down: int, width: int, height: int) -> str:
    """Return the SVG path of a grid of windows, each `width` by `height`."""
    return "".join(
        f"M{left + 2 * width * x} {top + (height + width) * y}h{width}v{height}h-{width}z"
        for x, y in product(range(across), range(down))
    )


def _cloud(x: int, y: int) -> str:
    """Return the SVG path of a cloud whose lower left corner is at this point."""
    return f"M{x} {y}a7 7 0 0 1 2-14 11 11 0 0 1 21-3 8.5 8.5 0 0 1 5 17z"


_BACKDROPS = {
    "person": _Backdrop(
        96,
        1.4,
        "M91 137a5.6 5.6 0 1 0 .01 0zM84 151h14l5.6 15.4-4.2 1.4-2.8-8.4V186h-4.2l-1.4-16-1.4 16"
        "h-4.2v-26.6l-2.8 8.4-4.2-1.4z",
    ),
    "house": _Backdrop(
        56, 0.85, "M60 186v-66h-5l30-27 30 27h-5v66z", _windows(69, 124, 2, 2, 10, 15)
    ),
    "tower": _Backdrop(
        36, 0.6, "M72 186V62h-3V50h7v5h6v-5h8v5h6v-5h7v12h-3v124z", _windows(78, 72, 2, 7, 5, 9)
    ),
    "clouds": _Backdrop(
        28, 0.5, f"{_cloud(62, 76)}{_cloud(76, 116)}M88 186v-26h9v26zM99 186v-8l5-4 5 4v8z"
    ),
}
_GROUNDS = {
    "ground": "",
    "water": "M20 174q7-6 14 0t14 0 14 0 14 0 14 0 14 0h400v12H20z",
    "spikes": "M34 186l4-18 4 18 4-22 4 22 4-18 4 18 4-22 4 22 4-18 4 18z",
    "soft": "M32 186q3-19 23-19t23 19z",
}
_FALLERS = {"fall": PERSON.path, "vehicle": WAGON.path}
_ROCK = "M2 9 8 2l9 1 6 7-1 10-8 5-10-3z"
_SWORD = "M23 1l-1 5-12 12 2 3-2 1-2-3-4 4-2-2 4-4-3-2 1-2 3 2L19 2z"
_STANDING, _LYING = "translate(38 136) scale(1.4)", "translate(30 201) scale(1.4) rotate(-90)"


class _Impact(NamedTuple):
    """The picture of an event other than a fall, in which a thing hits a figure."""

    thing: str
    """The SVG path of what harms them."""
    thing_at: tuple[str, str]
    """The thing's SVG transform before the hit, and after it."""
    trail: str
    figure: str = PERSON.path
    figure_at: tuple[str, str] = (_STANDING, _LYING)
    """The figure's SVG transform before the hit, and after it."""
    aside: str = ""
    """The thing's transform when it comes to rest beside someone who stays on their feet."""


_IMPACTS = {
    "rock": _Impact(
        _ROCK,
        ("translate(25 52) scale(2.4)", "translate(34 118) scale(2.4)"),
        "M40 14v26M55 6v34M70 14v26",
        aside="translate(68 146) scale(1.6)",
    ),
    "leap": _Impact(
        PERSON.path,
        ("translate(82 96) scale(1.4) rotate(160)", "translate(82 148) scale(1.4) rotate(90)"),
        "M44 14v26M58 6v28M72 14v22",
        aside="translate(108 166) scale(1.1) rotate(90)",
    ),
    "strike": _Impact(
        _SWORD,
        ("translate(8 84) scale(2)", "translate(62 92) scale(2) rotate(70)"),
        "M62 76q26 14 28 48",
        figure_at=("translate(58 122) scale(1.8)", "translate(70 118) scale(1.8) rotate(12)"),
    ),
    "collision": _Impact(
        WAGON.path,
        ("translate(6 116) scale(2.4)", "translate(16 116) scale(2.4)"),
        "M4 112h30M10 122h34",
        figure_at=("translate(76 140) scale(1.3)", "translate(92 112) scale(1.3) rotate(50)"),
    ),
    "crash": _Impact(
        WAGON.path,
        ("translate(3 128) scale(2)", "translate(7 128) scale(2)"),
        "M55 140v-22M44 142l-10-16M66 142l10-16",
        WAGON.path,
        ("translate(107 128) scale(-2 2)", "translate(103 128) scale(-2 2)"),
    ),
}


def _svg(layers: dict[str, tuple[str, str]]) -> Html:
    """Draw a picture from its layers, which map a CSS class to an SVG path and its transform."""
    paths = (
        tag("path", classes=name, d=d, transform=transform or None)
        for name, (d, transform) in layers.items()
    )
    return tag(
        "svg.scene",
        paths,
        viewBox="0 0 110 200",
        preserveAspectRatio="xMidYMax",
        aria_hidden="true",
    )


def _fall_picture(faller: str, beside: str, ground: str, pose: str) -> Html:
    """Draw a person or vehicle at a cliff, in this pose, with this backdrop and ground.

    `faller`, `beside` and `ground` must be in `_FALLERS`, `_BACKDROPS` and `_GROUNDS`.
    """
    top, size, shapes, windows = _BACKDROPS[beside]
    third = (_FLOOR - top) // 3
    cliff = f"M-400 {top}H31l-3 {third} 4 {third // 2}-5 {third} 6 {third}H-400z"
    feet = 35 if faller == "fall" else 29
    transform = f"translate({30 - 22 * size:.0f} {top - feet * size:.0f}) scale({size})"
    surface = _FLOOR - (16 if ground in ("soft", "spikes") else 6 if ground == "water" else 0)
    if pose == "caught":
        transform = f"translate({31 - 4 * size:.0f} {top - 4 * size:.0f}) scale({size})"
    elif pose == "landed":
        transform = f"translate({50 - 12 * size:.0f} {surface - feet * size:.0f}) scale({size})"
    elif pose and faller == "vehicle":
        transform = (
            f"translate({50 - 12 * size:.0f} {surface + 10 * size:.0f}) scale({size} -{size})"
        )
    elif pose:
        transform = (
            f"translate({55 - 18 * size:.0f} {surface + 3 * size:.0f}) scale({size}) rotate(-90)"
        )
    trail_end = surface - round(feet * size) - 4 if pose == "landed" else _FLOOR - 34
    return _svg(
        {
            "backdrop": (shapes, ""),
            "windows": (windows, ""),
            "trail": (
                "" if pose == "caught" else f"M34 {top - 8}Q54 {top - 10} 55 {trail_end}",
                "",
            ),
            f"landing {ground}": (_GROUNDS[ground], ""),
            "earth": (cliff + _EARTH, ""),
            "someone": (_FALLERS[faller], transform),
        }
    )


@cache
def scenery(name: str) -> Html:
    """Draw the stage's picture that has this name, such as `fall-tower-water-hit`."""
    kind, *rest = name.split("-")
    pose = rest[-1] if rest and rest[-1] in get_args(Pose) else ""
    if kind in _FALLERS:
        beside, ground = rest[:2] if len(rest) > 1 else ("house", "ground")
        return _fall_picture(kind, beside, ground, pose)
    thing, thing_at, trail, figure, figure_at, aside = _IMPACTS[kind]
    is_hit = pose == "hit"
    return _svg(
        {
            "trail": (trail, ""),
            "earth": (_EARTH, ""),
            "someone": (figure, figure_at[is_hit]),
            "thing": (thing, aside if aside and pose == "landed" else thing_at[is_hit]),
        }
    )


def every_name() -> list[str]:
    """List every name that `scenery` can draw, so that the build can draw them in advance."""
    falls = map("-".join, product(_FALLERS, _BACKDROPS, _GROUNDS))
    names = product((*_FALLERS, *falls, *_IMPACTS), get_args(Pose))
    return [f"{name}-{pose}".rstrip("-") for name, pose in names]
