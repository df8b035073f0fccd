import pytest

from spytui.terminal.sequences import without_sequences
from tests.pty.hardships import REPORTS


@pytest.mark.parametrize("report", [each for each in REPORTS if b"\r" not in each], ids=repr)
def test_a_report_is_no_part_of_a_line(report):
    assert without_sequences(b"Zo" + report + "ë".encode(), "utf-8") == "Zoë"
