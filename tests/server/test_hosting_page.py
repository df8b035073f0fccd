import re
from pathlib import Path

from spytui.server.limits import Limits

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"


def test_the_page_states_every_limit_with_its_default():
    section = PAGE.read_text(encoding="utf-8").split("## Limits")[1].split("\n## ")[0]
    stated = {name: int(value) for name, value in re.findall(r"`([\w-]+)=(\d+)`", section)}
    assert stated == {name: value for name, value, _ in Limits().described()}
