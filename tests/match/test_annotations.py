from dataclasses import replace

from spytui.match.annotations import daily_date
from tests.variants import VARIANTS


def test_an_edited_daily_date_brings_no_control_character():
    record = replace(VARIANTS[0].record(1), extra={"daily": "\x1b[2J\udc80"})
    assert daily_date(record) == "[2J"
