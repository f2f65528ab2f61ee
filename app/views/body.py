"""Wounds on a picture of the body. It is drawn from behind, so its left is on the left."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from app.answers import Mark
from app.views.parts import html

_SHAPES = {
    "head": "M40 2a10 11.5 0 1 0 .01 0z",
    "chest": "M29 28h22q4 0 4 5l-3 20 2 15H26l2-15-3-20q0-5 4-5z",
    "left_arm": "M22 30q-5 0-7 6L10 54 5 72q0 5 4 5t5-4l5-16 5-13z",
    "right_arm": "M58 30q5 0 7 6l5 18 5 18q0 5-4 5t-5-4l-5-16-5-13z",
    "left_leg": "M26 71h13l-2 26-2 22q0 4-4 4h-7q-3-2 2-6l-1-20z",
    "right_leg": "M54 71H41l2 26 2 22q0 4 4 4h7q3-2-2-6l1-20z",
}


@lru_cache(maxsize=128)
def _picture(states: tuple[str, ...]) -> Markup:
    shapes = [h.path(class_=state, d=d) for state, d in zip(states, _SHAPES.values(), strict=True)]
    return html(h.svg(viewBox="0 0 80 125", aria_hidden="true")[shapes])


@lru_cache(maxsize=1024)
def _wound(mark: Mark, result: str | None) -> Markup:
    return html(
        h.p(
            class_=f"wound {mark.state}",
            data_result=result,
            data_value=result and f"{mark.damage} {mark.state}",
        )[
            h.small[mark.location.replace("_", " ")],
            " ",
            h.b[f"{mark.damage:,} {mark.state}" if mark.damage else mark.state],
            mark.bleed > 0 and [" ", h.i[h.span(".unseen")["bleeding "], mark.bleed]],
        ]
    )


@lru_cache(maxsize=256)
def body_view(marks: tuple[Mark, ...], prefix: str, is_result: bool) -> Markup:
    wounds = [_wound(mark, prefix + mark.location if is_result else None) for mark in marks]
    picture = _picture(tuple(mark.state for mark in marks))
    return html(h.div(class_=["body", {"before": not is_result}])[picture, wounds])
