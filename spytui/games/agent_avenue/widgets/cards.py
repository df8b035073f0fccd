"""The faces of agents and market cards, upright or on their sides as the room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.agent_avenue.art import gear as gear_art
from spytui.games.agent_avenue.art.agents import PORTRAITS
from spytui.games.agent_avenue.widgets.staging import State, look_of, near_side_first
from spytui.games.agent_avenue.wording.effects import Effect, Result, effect
from spytui.rules.agent_avenue.cards import AGENTS, ONGOING, Agent, Gear, printed
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.text import listed, ordinal, signed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import UNMARKED, Face, Mark, card, card_back
from spytui.ui.drawing.sprites import Sprite
from spytui.ui.drawing.text import width_of, wrapped
from spytui.wording.sections import Line, Span

BLACK = "#101018"
_LIT = "#ffcf5c"
BACK = "#3b3470"
_SMALL, _LARGE = 8, 16
"""The widths of the two drawings of each card."""
_UPRIGHT = 9
"""The rows that a card needs for its picture to go above its words."""
_LONGEST_WORD = len("caught")
_DOTS = Sprite("x..." * 8, x="#5d54a3")
_QUERY = Sprite(".xxx. x...x ...x. ..x.. ..... ..x..", x="#f5c542")
_TONES = {
    Result.CATCH: "good strong",
    Result.WIN: "good strong",
    Result.CAUGHT: "bad strong",
    Result.LOSS: "bad strong",
    Result.MARKET: "violet strong",
}


class Prospect(NamedTuple):
    """What a card would do for one side."""

    sign: Span
    who: str
    effect: Effect


def prospect(state: State, index: int, found: Effect) -> Prospect:
    seats = state.position.sides[index].seats
    who = "you" if state.seat in seats else "them" if state.seat else ""
    return Prospect(look_of(state, index).sign, who, found)


def prospects(state: State, position: Position, agent: Agent) -> list[Prospect]:
    found = [prospect(state, i, effect(position, i, agent)) for i in near_side_first(state)]
    return [each for each in found if each.effect.short and position.phase is not Phase.OVER]


def ink(area: Area) -> str:
    """For words on a card."""
    return "plain" if area.canvas.palette.flat else BLACK


def tone_of(area: Area, found: Effect) -> str:
    return _TONES.get(found.result, f"{ink(area)} strong")


def about_agent(position: Position, agent: Agent) -> str:
    moves = printed(agent)
    each = listed(f"{move} for a {ordinal(copy)}" for copy, move in enumerate(moves, 1))
    unseen = f"Unseen: {position.unseen().count(agent)} of {AGENTS[agent].copies}."
    return f"{agent.label}: {each if len(moves) > 1 else moves[0]}. {unseen}"


def about_gear(gear: Gear) -> str:
    return f"{gear.label} ({_kind(gear)}): {gear.effect}"


def portrait(area: Area, agent: Agent) -> None:
    """It fills the area. In one that is too small it is cropped about the eyes."""
    _, backdrop, art = PORTRAITS[agent]
    area.gradient(area.mix(backdrop, "#ffffff", 0.12), area.mix(backdrop, BLACK, 0.2))
    if area.canvas.palette.flat:
        area.picture(art, PORTRAITS[agent].colour)
        return
    small, large = art.sprites
    sprite = large if area.width >= 12 and area.height >= 6 else small
    scale = max(min(area.width // sprite.width, 2 * area.height // sprite.height), 1)
    spare = 2 * area.height - sprite.height * scale
    x = (area.width - sprite.width * scale) // 2
    area.sprite(sprite, x, spare if spare > 0 else spare // 2, scale)


def outline(area: Area, place: Area, colour: str = _LIT) -> None:
    """Down both sides of a card in the area."""
    if not area.canvas.palette.flat:
        x, y, width, height = place.region
        for column in (x - 1, x + width):
            area.part(column, y, 1, height).fill(colour)


def _blank(area: Area, title: str, colour: str, mark: Mark) -> Area:
    """Returns the inside. The cursor recolours only its top and foot, which keeps a move cheap."""
    if area.canvas.palette.flat:
        return card(area, Face(title, colour), mark._replace(refused=False))
    area.fill("card")
    area.part(0, 0, height=1).fill("glow" if mark.cursor else colour)
    key = f"{mark.key} " if mark.legal and mark.key else ""
    forms = (f"{'▶' * mark.cursor}{key}{title}", f"{key}{title}")
    area.centre(0, next((f for f in forms if len(f) <= area.width), title), f"{BLACK} strong")
    if mark.cursor:
        foot = 4 if area.height >= _UPRIGHT else 1
        area.part(0, area.height - foot).fill(_LIT)
    return area.inset(1, 1)


def agent_card(area: Area, agent: Agent, rows: Sequence[Prospect], mark: Mark = UNMARKED) -> None:
    inside = _blank(area, agent.label, PORTRAITS[agent].colour, mark)
    moves = " ".join(printed(agent))
    if area.height >= 12 or (area.height >= _UPRIGHT and area.width < _LARGE + _LONGEST_WORD + 1):
        portrait(inside.part(0, 0, height=inside.height - 3), agent)
        inside.centre(inside.height - 3, moves, ink(area))
        _in_single_rows(inside.part(0, inside.height - 2), rows)
    elif area.canvas.palette.flat:
        inside.centre(0, moves, "dim")
        _in_single_rows(inside.part(0, inside.height - 2), rows)
    else:
        _on_its_side(area, agent, moves, rows)
    if mark.refused:
        area.tint("paper", 0.45)


def _on_its_side(area: Area, agent: Agent, moves: str, rows: Sequence[Prospect]) -> None:
    has_foot = area.height in (6, 7) or area.height > 8
    body = area.part(0, 1, height=area.height - 1 - has_foot)
    large = body.height >= 6 and area.width >= _LARGE + _LONGEST_WORD
    width = _LARGE if large else _SMALL if area.width >= _SMALL + _LONGEST_WORD else 0
    portrait(body.part(0, 0, width), agent)
    words = body.part(width, 0)
    if has_foot:
        area.centre(area.height - 1, moves, BLACK)
    elif words.width > len(moves) and words.width > 9:
        words.centre(0, moves, BLACK)
        _in_single_rows(words.part(1, words.height - 2, words.width - 2), rows)
        return
    words = words.inset(int(words.width > _LONGEST_WORD + 1))
    # A pawn's hat may cover the last row, so in a narrow card the lines close up.
    y, spaced = max(words.height - 4, 0) // 2, words.width > _LONGEST_WORD + 1
    for sign, who, found in rows:
        _pair(words, y, sign, who, found.short if _ends(found) else signed(found.spaces), found)
        word = "" if _ends(found) else found.result.value
        words.right(y + 1, word, tone_of(area, found))
        y += 1 + bool(word or spaced)


def face_down_card(area: Area, mark: Mark = UNMARKED) -> None:
    if area.canvas.palette.flat or area.width < len("Face down"):
        card_back(area, "violet", mark, "?")
        return
    _blank(area, "Face down", "#b3aae6", mark)
    area.part(0, 1).fill(_LIT if mark.cursor else "card")
    area.block(1, 2, area.width - 2, 2 * area.height - 3, BACK)
    for py in range(3, 2 * area.height - 2, 2):
        dots = area.part(2, 0, area.width - 4)
        dots.sprite(_DOTS, -(py // 2 % 2) * 2, py)
    scale = 1 + (area.height >= 10)
    width, pixels = _QUERY.width * scale, _QUERY.height * scale
    x, py = (area.width - width) // 2, (2 * area.height + 1 - pixels) // 2
    area.block(x - 1, max(py - 1, 2), width + 2, pixels, BACK)
    area.sprite(_QUERY, x, py, scale)


def _in_single_rows(area: Area, rows: Sequence[Prospect]) -> None:
    for y, (sign, who, found) in enumerate(rows):
        briefly = found.short.replace("market", "$")
        forms = (found.short, briefly, briefly.split()[-1])
        _pair(
            area,
            y,
            sign,
            who,
            next(f for f in forms if len(f) + 2 <= area.width or f == forms[-1]),
            found,
        )


def _pair(area: Area, y: int, sign: Span, who: str, words: str, found: Effect) -> None:
    """Whose it is at the left, in a word too if that fits whole, and the move at the right."""
    named: Line = [sign, Span(f" {who}", sign.tone)]
    area.text(0, y, named if width_of(named) + len(words) < area.width else [sign])
    area.right(y, words, tone_of(area, found))


def _ends(found: Effect) -> bool:
    return found.result in (Result.WIN, Result.LOSS)


def gear_picture(area: Area, gear: Gear, place: int = 0) -> None:
    backdrop = gear_art.BACKDROPS[place % len(gear_art.BACKDROPS)]
    area.gradient(backdrop, area.mix(backdrop, BLACK, 0.3))
    area.picture(gear_art.PICTURES[gear], "violet")


def gear_card(area: Area, gear: Gear, mark: Mark = UNMARKED) -> None:
    inside = _blank(area, gear.label, "violet", mark)
    lines = wrapped(gear.effect, inside.width)
    if area.height >= 10:
        window = inside.part(0, 0, height=inside.height - max(len(lines), 3) - 1)
        gear_picture(window, gear)
        inside.centre(window.height, _kind(gear), "violet strong")
        inside.paragraph(window.height + 1, gear.effect, ink(area), centred=True)
    elif area.canvas.palette.flat:
        inside.paragraph(0, gear.effect)
    else:
        body = area.part(0, 1)
        if len(wrapped(gear.effect, body.width - _SMALL - 1)) <= body.height:
            gear_picture(body.part(0, 0, _SMALL), gear)
            body = body.part(_SMALL, 0)
        if body.part(1, 0).paragraph(0, gear.effect, BLACK) < body.height:
            body.right(body.height - 1, f"{_kind(gear)} ", "violet strong")


def _kind(gear: Gear) -> str:
    return "ongoing" if gear in ONGOING else "instant"
