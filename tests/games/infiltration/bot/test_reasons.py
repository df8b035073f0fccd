import pytest

from spytui.games.infiltration.bot.reasons import explain
from tests.rules.infiltration.scenes import latest, scene


@pytest.mark.parametrize(
    ("card", "why"),
    [
        ("retreat", "Escape with 5 data, safe from capture."),
        ("download", "Take 1 DF; then 1 round to get out, 50% safe."),
    ],
)
def test_a_reason_counts_the_files_and_the_risk(card, why):
    table = scene(proximity=95).stock(1, 1).give("hugo", tokens=[2, 3])
    assert explain(table.seen(), f"select hugo {card}") == (f"Play {card.title()}", why)


def test_a_wiretaps_reason_says_what_it_bets_on():
    _, why = explain(latest(extract=True).seen(), "select hugo wiretap")
    assert why == "Bet on Extract, with 2 rivals in reach; then 1 round to get out."
