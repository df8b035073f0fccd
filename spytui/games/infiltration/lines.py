"""Infiltration in sentences."""

from collections.abc import Iterator, Sequence

from spytui.bots.contract import Reason
from spytui.games.infiltration.widgets import notes, prompts
from spytui.games.infiltration.widgets.labels import paired
from spytui.games.infiltration.widgets.rooms import company, contents, functions
from spytui.match.view import View
from spytui.plain.voice import Part, Voice
from spytui.rules.contract import Move
from spytui.rules.infiltration.ending import data_of
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.odds import percent, way_out
from spytui.rules.infiltration.pieces import CAPTURE, SECRET, Thief
from spytui.rules.infiltration.preview import known_room
from spytui.rules.infiltration.view import Position
from spytui.rules.infiltration.wording import npc_text
from spytui.rules.names import Names
from spytui.rules.text import counted, listed, signed
from spytui.ui.drawing.text import plain


class InfiltrationVoice(Voice[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        first = _who(position, names, position.first)
        yield (
            f"Round {position.round}. Proximity is {position.proximity} of {CAPTURE}, and the "
            f"alarm {signed(position.alarm)}. First to act: {first}."
        )
        yield from (_operative(position, names, thief) for thief in position.operatives)
        for npc, patrol in position.npcs.items():
            yield f"{npc.label} is in {place(patrol.room)}{', face down' * (not patrol.face_up)}."
        inside = [thief for thief in position.own() if not position.operatives[thief].escaped]
        for number in sorted({position.operatives[thief].room for thief in inside}):
            yield from _room(position, number)
        for thief in inside:
            rounds, room, chance = way_out(position, thief)
            whose = f"{thief.label}'s" if paired(position) else "Your"
            run = f"{counted(rounds, 'round')} by {place(room)}"
            yield f"{whose} way out takes {run}, and is {percent(chance)} safe from now."

    def notes(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        for number in range(1, SECRET + 1):
            yield from _room(position, number)
        yield from (f"{npc.label}: {npc_text(npc)}" for npc in position.npcs)
        for thief, operative in position.operatives.items():
            who = _who(position, names, thief)
            if position.kits[thief].items is not None:
                yield f"Items held by {who}: {_cards(notes.hand_of(position, thief))}."
            elif operative.shown:
                yield f"{who} was seen to take {_cards(operative.shown)}."
        yield from (f"{plain(line)}." for line in notes.items_seen(position))
        yield f"The server pool has {position.pool} DF."

    def ending(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        for thief in position.operatives:
            hand = _cards(notes.hand_of(position, thief))
            yield f"{_operative(position, names, thief)} In hand: {hand}."
        rooms = [known for n in range(1, SECRET + 1) if (known := known_room(position, n))]
        yield f"Proximity stood at {position.proximity}. The rooms were {_cards(rooms)}."

    def parts(self, view: View[Position], names: Names, move: Move) -> Iterator[Part]:
        yield Part(prompts.question(view.position))

    def described(self, view: View[Position], names: Names, moves: Sequence[Move]) -> list[Reason]:
        """With what the screen says of each, which has the card's own text."""
        offers = {offer.choice.move: offer.choice for offer in prompts.offers(view, names)}
        choices = (offers[move] for move in moves)
        return [Reason(choice.label.removesuffix(" (H)"), choice.detail) for choice in choices]


def _who(position: Position, names: Names, thief: Thief) -> str:
    seat = position.operatives[thief].seat
    return f"{names.possessive(seat)} {thief.label}" if paired(position) else names(seat)


def _operative(position: Position, names: Names, thief: Thief) -> str:
    operative, kit = position.operatives[thief], position.kits[thief]
    state = ["escaped" if operative.escaped else f"in {place(operative.room)}"]
    if not operative.escaped:
        state += ["wounded"] * operative.wounded + ["delayed"] * operative.delayed
    haul = f"{kit.token_count} DF"
    if operative.prototypes:
        haul += f" and {counted(operative.prototypes, 'Prototype')}"
    if kit.tokens:
        haul += f" worth {data_of(operative, kit.tokens)}"
    items = counted(kit.item_count, "item")
    return f"{_who(position, names, thief)}: {', '.join(state)}, with {haul}, and {items}."


def _room(position: Position, number: int) -> Iterator[str]:
    if not (known := known_room(position, number)):
        return
    title = f"{place(number).capitalize()} is the {name_of(known)}"
    if room := position.rooms.get(number):
        also = f"Also here: {listed(others)}." if (others := company(position, number)) else ""
        parts = (f"{title}, with {contents(room)}.", functions(room, position.extract), also)
        yield " ".join(filter(None, parts))
    else:
        yield f"{title}, still face down."


def _cards(cards: Sequence[str]) -> str:
    return listed(map(name_of, cards)) or "nothing"


VOICE = InfiltrationVoice()
