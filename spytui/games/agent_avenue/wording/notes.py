"""The notes, and the ending's account."""

from collections.abc import Iterable

from spytui.match.view import View
from spytui.rules.agent_avenue.cards import AGENTS, Agent, Gear, printed
from spytui.rules.agent_avenue.clues import surely_held
from spytui.rules.agent_avenue.view import Position
from spytui.rules.names import Names
from spytui.rules.text import counted, listed, signed, tallied
from spytui.wording.sections import Ending, Grid, Line, Section, Span


def notes(view: View[Position], names: Names) -> list[Section]:
    position, unseen = view.position, view.position.unseen()
    rows = [
        (agent.label, *(*printed(agent), "", "")[:3], f"{unseen.count(agent)} of {card.copies}")
        for agent, card in AGENTS.items()
    ]
    key = (
        "An agent's moves are for a side's first, second and third copy of it. "
        "Unseen copies are in the deck, or hidden from you by other players."
    )
    sections = [Section("Agents", [key], Grid(("", "1st", "2nd", "3rd", "unseen"), rows))]
    for seat, hand in enumerate(position.hands, 1):
        lines = [
            f"{counted(hand.size, 'card')}, and {counted(hand.discards_left, 'discard')} left."
        ]
        if hand.discards:
            lines.append(f"Discarded {cards_named(hand.discards)}.")
        if known := surely_held(hand.readings):
            lines.append(f"Known to hold {cards_named(known)}.")
        side = position.sides[position.side_index(seat)]
        sections.append(Section(names.title(seat), lines, seats=side.seats))
    for side in position.sides:
        if side.gear:
            title = f"Ongoing cards held by {names(*side.seats)}"
            sections.append(Section(title, _gear(side.gear), seats=side.seats))
    if position.supply:
        sections.append(Section("On the black market", _gear(position.supply)))
    return sections


def ending(view: View[Position], names: Names) -> Ending:
    position, rows, secrets = view.position, [], []
    for side, other in zip(position.sides, reversed(position.sides), strict=True):
        title, needs = names.title(*side.seats), side.needs(other)
        sets = (str(side.agents.count(agent)) for agent in (Agent.CODEBREAKER, Agent.DAREDEVIL))
        to_catch = f"{needs} more" if needs > 0 else "no more"
        rows.append((title, signed(side.progress), to_catch, *sets))
        lines = [_entry("Agents", cards_named(side.agents, "none"))]
        if side.gear:
            lines.append(_entry("Market cards", listed(gear.label for gear in side.gear)))
        for seat in side.seats:
            hand, whose = position.hand(seat), f" ({names(seat)})" * (len(side.seats) > 1)
            lines.append(_entry(f"Hand{whose}", cards_named(hand.cards or ())))
            if hand.discards:
                lines.append(_entry(f"Discards{whose}", cards_named(hand.discards)))
        secrets.append(Section(title, lines, seats=side.seats))
    rest = [_entry("Left in the deck", cards_named(position.unseen()))]
    if position.face_down:
        rest.insert(0, _entry("Face down on offer", position.face_down.label))
    score = Grid(("", "moved", "needed", "Codebreakers", "Daredevils"), rows)
    return Ending(score, [*secrets, Section("The other cards", rest)])


def cards_named(cards: Iterable[Agent], nothing: str = "nothing") -> str:
    return tallied((card.label for card in sorted(cards)), nothing)


def _entry(label: str, cards: str) -> Line:
    return [Span(f"{label}: ", "dim"), f"{cards}."]


def _gear(cards: Iterable[Gear]) -> list[Line]:
    return [[Span(f"{gear.label}: ", "strong"), gear.effect] for gear in cards]
