"""Which way round the table lies, and how far an event has been played out."""

from typing import TypeAlias

from spytui.games.agent_avenue.wording.prompts import FaceUp
from spytui.match.view import Scene
from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.agent_avenue.view import Position
from spytui.ui.drawing.pieces import Side
from spytui.ui.game.controls import Timing
from spytui.ui.game.state import TableState

State: TypeAlias = TableState[Position]

FLIPPED = 0.2
"""In the progress of a take, the hidden card has turned over. It is then held."""
SET_OFF = 0.55
"""The cards go to their sides, and the pawns start to hop."""
_SECONDS_A_HOP = 0.16


def timing(before: Position, scene: Scene[Position]) -> Timing:
    pairs = zip(before.sides, scene.position.sides, strict=True)
    hopping = _SECONDS_A_HOP * max(abs(new.progress - old.progress) for old, new in pairs)
    match scene.report.kind:
        case "took":
            return Timing(motion=1.8 + hopping, hold=0.4)
        case "recruited" | "drove":
            return Timing(pause=0.5, motion=0.3 + hopping, hold=0.4)
        case "offered" | "laid-up":
            return Timing(pause=0.6, motion=0.35)
        case "bought":
            return Timing(hold=0.8)
        case "drew" | "stocked":
            return Timing(pause=0.2)
    return Timing()


def near_side_first(state: State) -> tuple[int, int]:
    """The viewer's side lives on the left."""
    near = state.position.side_index(state.seat)
    return near, 1 - near


def look_of(state: State, index: int) -> Side:
    return state.side(state.position.sides[index].seats[0])


def event_kind(state: State) -> str:
    return state.event.kind if state.event and state.before else ""


def travelled(state: State, progress: float) -> float:
    """How much of their way the pawns have gone."""
    start = SET_OFF if event_kind(state) == "took" else 0
    return max(progress - start, 0) / (1 - start)


def shown_position(state: State, progress: float) -> Position:
    """Nothing gives the hidden card away before it has been turned over and held."""
    if state.before and event_kind(state) == "took" and progress < SET_OFF:
        return state.before
    return state.position


def pawn_progress(state: State, index: int, progress: float) -> float:
    """A side's net move so far, with a fraction while its pawn is in the air."""
    end = state.position.sides[index].progress
    if not state.before or progress == 1:
        return end
    start = state.before.sides[index].progress
    return start + (end - start) * travelled(state, progress)


def face_up(state: State) -> Agent | None:
    """On the table, or chosen for an offer that is half made."""
    if isinstance(state.draft, FaceUp) and state.seat:
        return (state.position.hand(state.seat).cards or ())[state.draft.place]
    return state.position.face_up
