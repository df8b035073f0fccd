"""The notes, and the ending's account."""

from collections.abc import Iterable

from spytui.games.agent_avenue.art import INKS
from spytui.games.agent_avenue.widgets.avenue import own_side_first, pawn
from spytui.match.view import View
from spytui.rules.agent_avenue.cards import AGENTS, Agent, Gear, printed
from spytui.rules.agent_avenue.clues import surely_held
from spytui.rules.agent_avenue.view import Position
from spytui.rules.names import Names
from spytui.rules.text import counted, signed
from spytui.ui.drawing.text import Line

_SIGNS = (
    ("⌂", "a pawn's home, where it began"),
    ("needs", "spaces to gain for a catch"),
    ("■", "a copy recruited"),
    ("next", "how far one more copy moves"),
    ("catch, caught", "that move would end the chase, were the other pawn to stand still"),
    ("unseen", "copies in the deck, or hidden from you by other players"),
)
_MARKET_SIGN = ("$", "a black market; beside a move, it would stop on one")


def notes(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    unseen = position.unseen()
    lines: list[Line] = [[(f"{'Agent':<13}{'1st 2nd 3rd':<13}{'unseen':>8}", "accent bold")]]
    for agent, facts in AGENTS.items():
        moves = "".join(f"{word:>3} " for word in printed(agent))
        left = f"{unseen.count(agent)} of {facts.copies}"
        lines.append([(f"{agent.label:<13}", INKS[agent]), f"{moves:<13}{left:>8}"])
    lines.append("")
    for seat, hand in enumerate(position.hands, 1):
        side = position.sides[position.side_index(seat)]
        counts = f"{counted(hand.size, 'card')}, {counted(hand.discards_left, 'discard')} left"
        lines.append([pawn(side), (f" {names.title(seat)}", "bold"), f": {counts}"])
        if hand.discards:
            lines.append(f"  Discarded {_labels(hand.discards)}")
        if known := surely_held(hand.readings):
            lines.append(f"  Known to hold {_labels(known)}")
    for index in own_side_first(position):
        side = position.sides[index]
        lines += _gear([pawn(side), (" Ongoing cards", "accent bold")], side.gear)
    lines += _gear([("On the black market", "accent bold")], position.supply)
    signs = (*_SIGNS, _MARKET_SIGN) if position.advanced else _SIGNS
    lines += ["", [("Signs", "accent bold")]]
    return lines + [[(f"{sign}: ", "accent"), meaning] for sign, meaning in signs]


def ending(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    lines: list[Line] = []
    for index, side in enumerate(position.sides):
        needs = side.needs(position.sides[1 - index])
        chase = f"{counted(needs, 'space')} short of a catch" if needs > 0 else "enough for a catch"
        moved = f" moved {signed(side.progress)} in all: {chase}"
        lines.append([pawn(side), (f" {names.title(*side.seats)}", "bold"), moved])
        lines.append(f"  Recruited: {_labels(side.agents)}")
        if side.gear:
            lines.append(f"  Market cards: {', '.join(gear.label for gear in side.gear)}")
        for seat in side.seats:
            hand = position.hand(seat)
            discards = f"; discarded {_labels(hand.discards)}" if hand.discards else ""
            lines.append(f"  {names.title(seat)} still held {_labels(hand.cards or ())}{discards}")
        lines.append("")
    if position.face_down:
        lines.append(f"Face down on offer: {position.face_down.label}")
    return [*lines, [(f"Left in the deck: {_labels(position.unseen())}", "dim")]]


def _gear(heading: Line, cards: Iterable[Gear]) -> list[Line]:
    lines: list[Line] = [[(f"{gear.label}: ", "bold"), gear.effect] for gear in cards]
    return ["", heading, *lines] if lines else []


def _labels(cards: Iterable[Agent]) -> str:
    held = sorted(cards)
    counts = {card.label: held.count(card) for card in held}
    return ", ".join(f"{k} ×{n}" if n > 1 else k for k, n in counts.items()) or "nothing"
