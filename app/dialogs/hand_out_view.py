"""What a handout offers besides its link."""

from app.dialogs.send_view import SendAction
from app.formats.html import Html, Node, tag
from app.forms.kinds import switch
from app.views.fields import Form, field_view
from app.views.parts import button

OWN_DEVICE = switch("own_device", "For my other device: with secrets")


def choices_view(form: Form, *, has_secrets: bool) -> Html:
    return tag(
        "div.send-choices",
        has_secrets and field_view(form, OWN_DEVICE),
        button("Save as a file", SendAction.FILE),
    )


def file_only_view(reason: str, choices: Node) -> Node:
    return [tag("p", reason), choices]
