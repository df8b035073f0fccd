"""What the table's widgets share: the offers, the things to look at, and night colours."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from spytui.games.infiltration.wording import explanations
from spytui.games.infiltration.wording.explanations import Explanation
from spytui.games.infiltration.wording.labels import paired
from spytui.games.infiltration.wording.prompts import Offer, offers
from spytui.rules.events import Report
from spytui.rules.infiltration.narration import name_of
from spytui.rules.infiltration.pieces import Npc, Thief
from spytui.rules.infiltration.view import Position
from spytui.rules.text import listed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import Side
from spytui.ui.drawing.text import shortened, width_of
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.state import TableState
from spytui.ui.themes import COLOURS
from spytui.wording.sections import Line

State = TableState[Position]
BLACK = "#101018"
_HOLLOW = {"●": "○", "◆": "◇"}


class Sight(NamedTuple):
    """Something that the cursor can rest on to have it explained. It is no choice."""

    subject: int | str
    """A room's number, an operative, an NPC, or the id of a card that lies in a room."""


class HeistWidget(BoardWidget[Position]):
    previews = True
    animated = True

    def __init__(self) -> None:
        super().__init__()
        self.sights: dict[Sight, Region] = {}
        self._offers: tuple[State, Sequence[Offer]] | None = None

    @property
    def offers(self) -> Sequence[Offer]:
        state = self.state
        if not self._offers or self._offers[0] is not state:
            self._offers = state, offers(state.view, state.names) if state.prompt else ()
        return self._offers[1]

    @property
    def offer(self) -> Offer | None:
        """The one under the cursor."""
        return next((each for each in self.offers if each.choice.target == self.cursor), None)

    def playing_out(self, *kinds: str) -> Report | None:
        """The event in motion, if it is of one of these kinds."""
        event = self.state.event
        return event if event and event.kind in kinds and self.progress < 1 else None


def explain(state: State, sight: Sight) -> Explanation | None:
    """`None` for an NPC who has gone."""
    position, subject = state.position, sight.subject
    if isinstance(subject, int):
        return explanations.of_room(position, subject)
    if isinstance(subject, Npc):
        return explanations.of_npc(position, subject) if subject in position.npcs else None
    if not isinstance(subject, Thief):
        return explanations.of_card(position, subject)
    told = explanations.of_thief(position, state.names, subject)
    if played := latest_cards(state, subject):
        told = told._replace(text=f"{told.text} Last played {listed(map(name_of, played))}.")
    return told


def latest_round(state: State) -> Sequence[Report]:
    """The events since cards were last turned up, from the start of that round."""
    log, played = state.view.log, False
    for at in reversed(range(len(log))):
        played |= log[at].kind == "played"
        if played and log[at].kind == "round":
            return log[at:]
    return ()


def latest_cards(state: State, thief: Thief) -> list[str]:
    played = (each.facts for each in latest_round(state) if each.kind == "played")
    return [facts["card"] for facts in played if facts["thief"] == thief]


def side_of(state: State, thief: Thief) -> Side:
    """The seat's, with a hollow shape for its second operative."""
    operatives = state.position.operatives
    seat = operatives[thief].seat
    side, first = state.side(seat), next(t for t, each in operatives.items() if each.seat == seat)
    return side if thief == first else side._replace(shape=_HOLLOW[side.shape])


def short_name(state: State, thief: Thief, width: int) -> str:
    """The player's, or the operative's own where each player runs two."""
    seat = state.position.operatives[thief].seat
    if paired(state.position):
        return thief.label
    return "You" if seat == state.seat else shortened(state.players[seat - 1].name, width)


def night(area: Area, colour: str) -> str:
    """A theme's colour as it is on the dark scenery, which every theme shares."""
    return colour if area.canvas.palette.flat else COLOURS["dark"][colour]


def fitting(width: int, *forms: Line) -> Line:
    """The first that fits, or nothing."""
    return next((form for form in forms if width_of(form) <= width), "")
