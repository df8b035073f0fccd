"""The faces of agents and market cards, upright or on their sides as the room allows."""

from collections.abc import Sequence

from spytui.games.agent_avenue.art import gear as gear_art
from spytui.games.agent_avenue.art.agents import PORTRAITS
from spytui.games.agent_avenue.art.inks import BLACK, WHITE
from spytui.games.agent_avenue.widgets.prospects import Prospect
from spytui.rules.agent_avenue.cards import AGENTS, ONGOING, Agent, Gear, printed
from spytui.rules.agent_avenue.view import Position
from spytui.rules.text import listed, ordinal
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import UNMARKED, Face, Mark, card, card_back
from spytui.ui.drawing.sprites import Sprite
from spytui.ui.drawing.text import wrapped

BACK = "#3b3470"
FAINT = "#5e5849"
"""For small print on a card."""
SMALL, LARGE = 8, 16
"""The widths of the two drawings of each card."""
_CROPPED = 12
"""The narrowest that the large drawing may be cut to."""
_LIT = "#ffd866"
_UPRIGHT = 9
"""The rows that a card needs for its picture to go above its words."""
_WORDS = len("them +2")
_ROOMY = len("+2 › +3 › lose")
_BADGE = len("#1")
_COPIES = ("1st", "2nd", "3rd")
_DOTS = Sprite("x..." * 8, x="#5d54a3")
_QUERY = Sprite(".xxx. x...x ...x. ..x.. ..... ..x..", x="#f5c542")


def ink(area: Area) -> str:
    """For words on a card."""
    return "plain" if area.canvas.palette.flat else BLACK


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
    area.gradient(area.mix(backdrop, WHITE, 0.12), area.mix(backdrop, BLACK, 0.2))
    if area.canvas.palette.flat:
        area.picture(art, PORTRAITS[agent].colour)
        return
    small, large = art.sprites
    sprite = large if area.width >= _CROPPED and area.height >= 6 else small
    scale = max(min(area.width // sprite.width, 2 * area.height // sprite.height), 1)
    spare = 2 * area.height - sprite.height * scale
    x = (area.width - sprite.width * scale) // 2
    area.sprite(sprite, x, spare if spare > 0 else spare // 2, scale)


def _blank(area: Area, title: str, colour: str, mark: Mark) -> Area:
    """Returns what is under the title. The cursor spares the picture, to keep a move cheap."""
    if area.canvas.palette.flat:
        return card(area, Face(title, colour), mark._replace(refused=False))
    area.fill(_LIT if mark.cursor else "card")
    area.part(0, 0, height=1).fill(colour)
    keyed = f"{mark.key} {title}" if mark.legal and mark.key else title
    lead = " " if not mark.cursor else "▶ " if len(keyed) + _BADGE + 2 <= area.width else "▶"
    forms = (lead + keyed, keyed)
    area.text(0, 0, next((f for f in forms if len(f) <= area.width), title), f"{BLACK} strong")
    return area.part(0, 1)


def agent_card(area: Area, agent: Agent, rows: Sequence[Prospect], mark: Mark = UNMARKED) -> None:
    body = _blank(area, agent.label, PORTRAITS[agent].colour, mark)
    flat = area.canvas.palette.flat
    if (
        flat
        or area.height >= 12
        or (area.height >= _UPRIGHT and area.width < _CROPPED + _WORDS + 2)
    ):
        window = body.part(0, 0, height=body.height - 3 - (not flat))
        if area.height >= _UPRIGHT:
            portrait(window, agent)
        words = body.inset(int(not flat or body.width >= LARGE)).part(0, window.height)
        _moves(words, 0, agent)
        for y, row in enumerate(rows, 1):
            _prospect(words, y, row, (row.effect.short, row.word or row.move))
    else:
        _on_its_side(body, agent, rows)
    if mark.refused:
        area.tint("paper", 0.6)


def _on_its_side(body: Area, agent: Agent, rows: Sequence[Prospect]) -> None:
    has_foot = bool(rows) and body.height not in (4, 7)
    beside = body.part(0, 0, height=body.height - has_foot)
    room = body.width - _WORDS - 2
    large = beside.height >= 6 and room >= _CROPPED
    width = min(room, LARGE) if large else SMALL if room >= SMALL - 1 else 0
    portrait(beside.part(0, 0, width), agent)
    words = beside.part(width + 1, 0, max(body.width - width - 2, _WORDS))
    if not rows:
        for y, (copy, move) in enumerate(zip(_COPIES, printed(agent), strict=False)):
            words.text(0, y, copy, FAINT)
            words.right(y, move, BLACK)
        return
    lines = len(rows) + sum(bool(row.word and row.move) for row in rows)
    if has_foot:
        _moves(body, body.height - 1, agent)
    elif lines < words.height and words.width > _WORDS:
        _moves(beside.part(width + 1, 0), words.height - 1, agent)
        words = words.part(0, 0, height=words.height - 1)
    y = (words.height - lines) // 2
    for row in rows:
        _prospect(words, y, row, (row.move or row.word,))
        if row.word and row.move:
            y += 1
            words.right(y, row.word, row.tone)
        y += 1


def _moves(area: Area, y: int, agent: Agent) -> None:
    """For a first, second and third copy, if there are so many."""
    if AGENTS[agent].copies == 1:
        return
    forms = (between.join(printed(agent)) for between in (" › ", " ")[area.width < _ROOMY :])
    tone = "dim" if area.canvas.palette.flat else FAINT
    area.centre(y, next((form for form in forms if len(form) <= area.width), ""), tone)


def _prospect(area: Area, y: int, row: Prospect, forms: Sequence[str]) -> None:
    """Who at the left, and at the right the first of the forms that fits beside that."""
    shape, colour = row.side
    who = f"{shape} {row.who}".strip() if area.width >= _ROOMY else row.who or shape
    pairs = [*((who, form) for form in forms), (shape, forms[-1])]
    label, form = next((p for p in pairs if len(p[0]) + len(p[1]) < area.width), pairs[-1])
    area.text(0, y, label, colour)
    area.right(y, form, row.tone or f"{ink(area)} strong")


def face_down_card(area: Area, mark: Mark = UNMARKED) -> None:
    if area.canvas.palette.flat or area.width < len("Face down"):
        card_back(area, "violet", mark, "face down" if area.width > 12 else "?")
        return
    _blank(area, "Face down", "#b3aae6", mark)
    area.block(1, 2, area.width - 2, 2 * area.height - 3, BACK)
    for py in range(3, 2 * area.height - 2, 2):
        area.inset(2).sprite(_DOTS, -(py // 2 % 2) * 2, py)
    scale = 1 + (area.height >= 10)
    width, pixels = _QUERY.width * scale, _QUERY.height * scale
    x, py = (area.width - width) // 2, (2 * area.height + 1 - pixels) // 2
    area.block(x - 1, max(py - 1, 2), width + 2, pixels, BACK)
    area.sprite(_QUERY, x, py, scale)


def gear_picture(area: Area, gear: Gear, place: int = 0) -> None:
    backdrop = gear_art.BACKDROPS[place % len(gear_art.BACKDROPS)]
    area.gradient(backdrop, area.mix(backdrop, BLACK, 0.3))
    area.picture(gear_art.PICTURES[gear], "violet")


def gear_title(row: Area, name: str) -> None:
    """Of a market card that is not being chosen. It is darker than any agent's."""
    row.fill(row.mix("violet", "paper", 0.65))
    forms = (f" $ {name}", f" {name}")
    tone = "violet strong" if row.canvas.palette.flat else "strong"
    row.text(0, 0, next((form for form in forms if len(form) <= row.width), name), tone)


def gear_card(area: Area, gear: Gear, mark: Mark = UNMARKED) -> None:
    body = _blank(area, gear.label, "violet", mark)
    flat = area.canvas.palette.flat
    if area.height >= 10:
        words = body.inset(int(not flat))
        lines = max(len(wrapped(gear.effect, words.width)), 3)
        window = body.part(0, 0, height=body.height - lines - 1 - (not flat))
        gear_picture(window, gear)
        words.centre(window.height, _kind(gear), "violet strong")
        words.paragraph(window.height + 1, gear.effect, ink(area), centred=True)
    elif flat:
        body.paragraph(0, gear.effect)
    else:
        if len(wrapped(gear.effect, body.width - SMALL - 1)) <= body.height:
            gear_picture(body.part(0, 0, SMALL), gear)
            body = body.part(SMALL, 0)
        if body.part(1, 0).paragraph(0, gear.effect, BLACK) < body.height:
            body.right(body.height - 1, f"{_kind(gear)} ", "violet strong")


def _kind(gear: Gear) -> str:
    return "ongoing" if gear in ONGOING else "instant"
