"""Which rule forbids a move."""

from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.card_texts import phrase
from spytui.rules.infiltration.cards import actions
from spytui.rules.infiltration.narration import name_of
from spytui.rules.infiltration.pieces import Thief
from spytui.rules.infiltration.view import Position
from spytui.rules.text import quoted


def refusal(position: Position, move: Move) -> str:
    words = move.split()
    if thief := position.selecting():
        if words[:2] != ["select", thief] or len(words) != 3:
            return f"{thief.label}'s card must be chosen now: select {thief} CARD"
        return _card_refusal(position, thief, words[2])
    task = position.agenda[-1]
    if not task.thief:
        return "the first player must choose which NPC in the room acts next: activate NPC"
    if isinstance(task.effect, do.PlayAnother):
        if len(words) != 2 or words[0] != "play":
            return "another card may be played now: play CARD, or stop"
        if task.effect.actions_only and words[1] not in actions(position.extract):
            return f"{name_of(task.source)} allows only an action card"
        return _card_refusal(position, task.thief, words[1])
    steps = {do.Move: "go ROOM, or go out", do.Salvage: "salvage ITEM"}
    step = steps.get(type(task.effect), "target a room, an operative or an NPC that it can reach")
    return f"{name_of(task.source)} says to {phrase((task.effect,), position.extract)}: {step}"


def _card_refusal(position: Position, thief: Thief, card: str) -> str:
    operative = position.operatives[thief]
    if card not in position.edition.cards:
        return f"there is no card {quoted(card)}"
    if card in operative.played:
        return f"{name_of(card)} has been played, and stays face up until the round's end"
    if operative.delayed and card in ("advance", "retreat"):
        return "someone delayed cannot choose Advance or Retreat"
    return f"there is no {name_of(card)} in {thief.label}'s hand"
