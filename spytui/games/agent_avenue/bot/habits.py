"""The choices in Agent Avenue that a watchful rival would keep count of."""

from spytui.bots.contract import Habit
from spytui.games.agent_avenue.bot.evaluation import RANK, TurnJudge
from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.contract import Move

HIDING = Habit("You hide the better card", "You show the better card")
TEMPTED = Habit(
    "When the face-up card would move you on, you take it",
    "When the face-up card would move you on, you pass it up",
)
WARY = Habit(
    "When the face-up card would set you back, you take it",
    "When the face-up card would set you back, you avoid it",
)
DENYING = Habit(
    "When the face-up card suits your rival more, you take it from them",
    "When the face-up card suits your rival more, you leave it to them",
)


def habits_shown(turn: TurnJudge, move: Move) -> dict[Habit, bool]:
    up = turn.position.face_up
    match move.split():
        case ["offer" | "down", *cards]:
            shown, hidden = up or Agent(cards[0]), Agent(cards[-1])
            if_hidden, if_shown = _for_them(turn, hidden, shown), _for_them(turn, shown, hidden)
            return {HIDING: if_hidden > if_shown} if if_hidden != if_shown else {}
        case ["take", which] if up and turn.sure_result("take up") is None:
            ours, theirs = (
                side.recruiting(up).progress - side.progress for side in (turn.ours, turn.theirs)
            )
            habits = {TEMPTED: ours > 0, WARY: ours < 0, DENYING: theirs > max(ours, 0)}
            return {habit: which == "up" for habit, applies in habits.items() if applies}
    return {}


def _for_them(turn: TurnJudge, taken: Agent, left: Agent) -> tuple[int, int]:
    ours, theirs = turn.ours.recruiting(left), turn.theirs.recruiting(taken)
    return -RANK[turn.won(ours, theirs)], theirs.progress - ours.progress
