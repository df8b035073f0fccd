"""The row of cards at the foot of the screen: a hand, an offer, or the black market."""

from collections.abc import Sequence

from spytui.games.agent_avenue.art import INKS, PORTRAITS
from spytui.games.agent_avenue.widgets.avenue import own_side_first, pawn
from spytui.games.agent_avenue.widgets.effects import effect, printed_moves
from spytui.games.agent_avenue.wording.prompts import FaceUp, Spot
from spytui.rules.agent_avenue.cards import ONGOING, Agent, Gear
from spytui.rules.agent_avenue.view import Hand, Phase, Position
from spytui.rules.text import counted
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line, shortened, width_of, wrap
from spytui.ui.widgets.buttons import buttons
from spytui.ui.widgets.cards import Face, card, card_back, card_places

_CARD = 18


def tray(area: Area, look: Look[Position]) -> None:
    position = look.position
    words = [c for c in look.choices if c.button and c.key.isdigit()]
    if words:
        rows = buttons(
            area, [(shortened(choice.label, 30), look.mark(choice.target)) for choice in words]
        )
        _hands_in_words(area.part(2, rows + 1), look)
    elif position.phase is Phase.BUY and position.shoppers:
        _market(area, look)
    elif position.face_up and not (look.choices and position.phase is Phase.DOWN):
        _offer(area, look, position.face_up)
    elif position.viewer:
        _own_hand(area, look, position.hand(position.viewer).cards or ())
    else:
        _hands_in_words(area.part(2, 1), look)


def _face(look: Look[Position], agent: Agent, width: int, tag: str = "") -> Face:
    footer: list[tuple[Line, Line]] = []
    for index in own_side_first(look.position):
        side, result = look.position.sides[index], effect(look.position, index, agent)
        if len(result[0]) > width - 4:
            result = (result[0].split()[-1], result[1])
        room = width - 6 - len(result[0]) - (width >= _CARD)
        name = look.names(*side.seats)
        if look.names.viewer in side.seats:
            name = "you"
        elif len(side.seats) > 1:
            name = "rivals" if look.names.viewer else "team"
        footer.append(([pawn(side), f" {shortened(name, room)}" if room > 2 else ""], [result]))
    moves = [[(printed_moves(agent), "dim")]]
    return Face(agent.label.upper(), INKS[agent], moves, PORTRAITS[agent], footer, tag)


def _own_hand(area: Area, look: Look[Position], cards: Sequence[Agent]) -> None:
    if not cards:
        area.put(2, 1, "Your hand is empty.", "dim")
    for n, place in enumerate(card_places(area, len(cards), _CARD + 1)):
        mark, chosen = look.mark((Spot.HAND, n)), look.draft == FaceUp(n)
        face = _face(look, cards[n], place.width, "face up" if chosen else "")
        card(place, face, mark._replace(legal=True, key="") if chosen else mark)


def _offer(area: Area, look: Look[Position], up: Agent) -> None:
    position = look.position
    first, second = card_places(area, 2, _CARD + 1)
    card(first, _face(look, up, first.width, "face up"), look.mark(Spot.FACE_UP))
    if position.face_down:
        card(second, _face(look, position.face_down, second.width, "face down"))
    elif position.phase is Phase.TAKE:
        card_back(second, "?", look.mark(Spot.FACE_DOWN), "face down")
    _hands_in_words(area.part(2 * _CARD + 6, 1 if len(position.hands) < 3 else 0), look)


def _market(area: Area, look: Look[Position]) -> None:
    supply = look.position.supply
    for gear, place in zip(supply, card_places(area, len(supply), 26), strict=True):
        card(place, _gear_face(gear, place.width), look.mark((Spot.MARKET, gear)))


def _gear_face(gear: Gear, width: int) -> Face:
    kind = "ongoing" if gear in ONGOING else "instant"
    return Face(gear.label.upper(), "accent", wrap(gear.effect, width - 4), tag=kind)


def _hands_in_words(area: Area, look: Look[Position]) -> None:
    position = look.position
    if position.viewer:
        cards = position.hand(position.viewer).cards or ()
        area.write(0, [[("Your hand", "bold")], _cards(cards)])
        return
    for y, hand in enumerate(position.hands):
        side = position.sides[position.side_index(y + 1)]
        name: Line = [seat_mark(side.seats[0]), f" {shortened(look.names(y + 1), 8)}: "]
        area.put(0, y, [*name, *_summary(hand, area.width - width_of(name))])


def _cards(cards: Sequence[Agent], letters: int = 20) -> list[tuple[str, str]]:
    comma = ", " if letters == 20 else " "
    names = [(f"{card.label[:letters].strip()}{comma}", INKS[card]) for card in cards]
    if not names:
        return [("no cards", "dim")]
    return [*names[:-1], (names[-1][0].removesuffix(comma), names[-1][1])]


def _summary(hand: Hand, width: int) -> list[tuple[str, str]]:
    if hand.cards is None:
        return [(counted(hand.size, "card"), "dim")]
    return next(line for n in (20, 6, 4, 3, 2) if width_of(line := _cards(hand.cards, n)) <= width)
