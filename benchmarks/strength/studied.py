"""Agent Avenue's normal bot, but for its takes, which use a study of hard's games."""

from collections.abc import Hashable, Mapping

from benchmarks.strength.duels import Briefing
from benchmarks.strength.habits import predict, suspects
from spytui import bot
from spytui.games.agent_avenue.bot.evaluation import Evaluator, average
from spytui.match.view import View
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.contract import Move


class StudiedRival:
    def __init__(self, habits: Mapping[Hashable, float], seed: int) -> None:
        self._habits, self._normal = habits, bot("normal", seed)

    def choose(self, view: View[Position]) -> Move:
        up = view.position.face_up
        if view.position.phase is not Phase.TAKE or not up:
            return self._normal.choose(view)
        evaluator = Evaluator(view.position)
        odds, splits = predict(suspects(evaluator), self._habits), evaluator.splits()
        if_up = average(odds, lambda down: splits[up, down])
        if_down = average(odds, lambda down: splits[down, up])
        return "take up" if if_up >= if_down else "take down"


def rival(briefing: Briefing, seed: int) -> StudiedRival:
    return StudiedRival(briefing.habits, seed)
