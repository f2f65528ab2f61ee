import re

from hard_landing.build import ROOT


def test_the_workflow_builds_with_a_node_that_is_still_supported():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text()
    assert re.findall(r"node-version: (\d+)", workflow) == ["24"]
