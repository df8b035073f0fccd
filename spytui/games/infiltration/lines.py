"""Infiltration in sentences."""

from collections.abc import Iterator

from spytui.games.infiltration.wording import WORDING
from spytui.games.infiltration.wording.labels import paired
from spytui.games.infiltration.wording.rooms import company, contents, functions, markers
from spytui.match.view import View
from spytui.plain.contract import LineText
from spytui.rules.infiltration.card_texts import npc_text
from spytui.rules.infiltration.ending import data_of
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.odds import way_out
from spytui.rules.infiltration.pieces import CAPTURE, Thief
from spytui.rules.infiltration.preview import known_room
from spytui.rules.infiltration.view import Position
from spytui.rules.names import Names
from spytui.rules.text import counted, listed, signed


class InfiltrationLines(LineText[Position]):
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
        yield from markers(position)
        inside = [thief for thief in position.own() if not position.operatives[thief].escaped]
        for number in sorted({position.operatives[thief].room for thief in inside}):
            yield from _room(position, number)
        shortcuts = any(room.card.retreat for room in position.rooms.values())
        for thief in inside:
            rounds, room, _ = way_out(position, thief)
            whose = f"{thief.label}'s" if paired(position) else "Your"
            run = f"{counted(rounds, 'round')} by {place(room)}"
            yield f"{whose} way out takes {run}{', not counting shortcuts' * shortcuts}."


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
        for npc, patrol in position.npcs.items():
            if patrol.room == number and not patrol.face_up:
                yield f"{npc.label} acts only when face up. {npc_text(npc)}"
    else:
        yield f"{title}, still face down."


LINES = InfiltrationLines(WORDING)
