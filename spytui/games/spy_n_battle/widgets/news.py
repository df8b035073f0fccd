"""Which of the latest lines matter most, when there is no room for them all."""

from dataclasses import replace

from spytui.match.telling import tell
from spytui.rules.spy_n_battle.view import Position
from spytui.ui.display import Look, Told

_SPARE = {
    "battle": 1,
    "moved": 1,
    "switched": 1,
    "dummy": 2,
    "placed": 2,
    "spied": 3,
    "peeked": 3,
    "shifted": 3,
    "passed": 4,
}
"""A battle's result is never spared: it alone says where a missing card went."""


def ranked(look: Look[Position]) -> Look[Position]:
    """While a turn plays out, each line is wanted as it comes."""
    if not look.asking:
        return look
    view = look.view
    spare = {tell(view.rules, r, look.names): _SPARE.get(r.kind, 0) for r in view.log[view.since :]}
    news = [Told(t.text, True, spare.get(t.text, 0)) if t.fresh else t for t in look.news]
    return replace(look, news=news)
