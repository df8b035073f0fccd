import re
from pathlib import Path

from spytui.server.limits import Limits

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"


def test_the_page_states_every_limit_with_its_default_and_meaning():
    section = PAGE.read_text(encoding="utf-8").split("## Limits")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(.+)` \| (\d+) \| (.+) \|$", section, re.MULTILINE)
    assert [(name, int(value), meaning) for name, value, meaning in rows] == Limits().described()
