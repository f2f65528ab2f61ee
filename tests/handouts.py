"""The steps that the tests of hazards and handouts repeat."""

from app.dialogs.hand_out import hand_out
from tests.driver import App

ABBEY = "The Sunken Abbey"
SECRET = "The abbot cut the rope"


def type_in(app, **texts):
    for name, text in texts.items():
        app.type(name, text)
    return app


def prepare(app, title, game="5e", **texts):
    app.open(f"#/{game}/hazards").tap("New place")
    type_in(app, title=title, **texts).tap("Save")
    assert app.toast == f"Saved {title}."
    return app


def edit(app, which, **texts):
    app.open(f"#/{app.campaign.game}/hazards").tap(f"Edit {which}")
    return type_in(app, **texts).tap("Save")


def abbey():
    app = prepare(
        App(), "Rope bridge", place=ABBEY, height=40, note="Rotten planks.", secret=SECRET
    )
    return prepare(app, "Crypt pit", place=ABBEY, height=20, spikes="2d10")


def new_campaign(app, name, game="5e"):
    app.open("#/campaigns").tap("New campaign")
    return type_in(app, name=name, game=game).tap("Create")


def saved(app):
    """Each hazard's texts, by its title."""
    return {hazard.title: dict(hazard.texts) for hazard in app.campaign.hazards}


def handing_out(app, what):
    context = app.session.context
    context.dialog = hand_out(context, what)
    return app.hears()


def link_to(app, what, **choices):
    address = type_in(handing_out(app, what), **choices).tap("Copy", "Close").browser.asked["copy"]
    return "#" + address.partition("#")[2]


def pasting(app, text):
    return app.tap("Open a link").type("pasted", text).tap("Open")


def with_members(*sheets, app=None):
    app = app or App()
    for sheet in sheets:
        app.add(sheet)
    return app


def member_link(app):
    return link_to(app, f"member {app.members[0].id}")


def changes(app):
    """What the open handout says, by its headings."""
    terms, details = ([e["text"] for e in app.page.elements if e["tag"] == t] for t in ("dt", "dd"))
    return dict(zip(terms, details, strict=True))


def taken(app):
    """Of each part that differs, the copy that is chosen."""
    picks = (e for e in app.controls() if e["text"].startswith(("Mine", "Theirs")))
    return [each["text"] for each in picks if each["aria-pressed"] == "true"]


def set_rules(app, **texts):
    app.open(f"#/{app.campaign.game}/rules")
    for name, text in texts.items():
        app.session.type(name, text)
        app.leave(name)
    return app


def export_of(app):
    return app.open("#/campaigns").tap("Export", "Copy", "Close").browser.asked["copy"]
