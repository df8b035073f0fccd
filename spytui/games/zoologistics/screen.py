"""Zoologistics' screen."""

from spytui.games.zoologistics.widgets import ending, mats, notes, prompts, tray
from spytui.rules.text import signed
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.view import Phase, Position
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_HEADING, _PROGRESS = 1, 3
_LEAST_TALK, _MOST_TALK = 5, 8


class ZoologisticsDisplay(Display[Position]):
    goal = (
        "Research tokens to create your species, and spy on your rivals' cards. "
        "Create it in time, and you may guess theirs. The most points win."
    )
    brief = (
        f"Your secret species is {len(pieces.Spot)} trait cards, its recipe, and takes "
        f"{pieces.RECIPE_TOKENS} research tokens to create. Everyone sees your tokens, under "
        "A D G H, so spare ones are decoys that hide your recipe.",
        f"On your turn, take {pieces.TOKENS_A_TURN} tokens from the board, which refills, or spy: "
        "one die picks a rival and the other a card. Each spy point can shift a die by 1. You "
        f"start with {pieces.STARTING_SPY_POINTS}, and each new card that you see is another.",
        f"After the last round, a created species scores {pieces.FOR_CREATING} and lets you write "
        f"copies: guesses at your rivals'. A right copy is {signed(pieces.FOR_A_MATCH)} for you "
        f"and {signed(pieces.FOR_BEING_MATCHED)} for them. Each token scores "
        f"{pieces.FOR_A_TOKEN}, and each spy point {pieces.FOR_A_SPY_POINT}.",
    )
    prompt = staticmethod(prompts.prompt)
    topic = staticmethod(prompts.topic)
    ending = staticmethod(ending.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> str:
        if position.phase in (Phase.COPY, Phase.OVER):
            return "copies" if position.phase is Phase.COPY else "all revealed"
        return f"round {position.round} of {pieces.rounds(position.seats)}"

    def paint(self, area: Area, look: Look[Position]) -> None:
        area, seats = area.inset(1), look.position.seats
        room = area.height - _HEADING - _PROGRESS - tray.HEIGHT
        mat = mats.FRAMED if room - _LEAST_TALK >= seats * mats.FRAMED else 1
        mats.mats(area, look, mat)
        y = _HEADING + seats * mat
        mats.progress(area.part(0, y, height=_PROGRESS), look)
        y += _PROGRESS
        room -= seats * mat
        if room >= _MOST_TALK + tray.HEIGHT:
            tray.own_creature(area.part(0, y, height=tray.HEIGHT), look.position)
            y += tray.HEIGHT
        height = min(room, _MOST_TALK)
        talk(area.part(0, y, height=height), look)
        tray.tray(area.part(0, y + height, height=tray.HEIGHT), look)


DISPLAY = ZoologisticsDisplay()
