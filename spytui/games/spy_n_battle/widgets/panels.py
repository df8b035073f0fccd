"""The scores and key beside the board, and the cards or options beneath it."""

from collections.abc import Mapping

from spytui.games.spy_n_battle.widgets.field import DUMMY_SIGN, SIGNS
from spytui.games.spy_n_battle.wording.drafts import Step
from spytui.rules.spy_n_battle.cards import PEEKS, STRENGTHS, VALUES, Strength
from spytui.rules.spy_n_battle.grid import ACTIONS, SIZE, Action
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.rules.text import counted
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_ink, seat_mark
from spytui.ui.drawing.text import Line, shortened, width_of
from spytui.ui.widgets.cards import Face, hand
from spytui.ui.widgets.marks import Mark

_ART: Mapping[Strength, tuple[str, ...]] = {
    10: ("  ▄██▄▄▄▄", "▄█████▄  ", "(o)(o)(o)"),
    6: ("  ▄█▄  │", " ▐███▌─┼", "  █ █   "),
    3: ("  ▄█▄  ", " ( ••) ", " /▐█▌\\ "),
    1: ("┌──────┐", "│\\    /│", "└─\\__/─┘"),
}
_ACTION_LINES = {
    Action.MOVE: "one piece",
    Action.PEEK: f"up to {PEEKS} cards",
    Action.SWITCH: "two pieces",
}
_KEY: tuple[Line, ...] = (
    [piece for action, sign in SIGNS.items() for piece in (sign, (f" {action} ", "dim"))],
    [("[ ]", "good"), (" legal ", "dim"), ("! ═ ┃", "accent"), (" battle", "dim")],
    [DUMMY_SIGN * 3, (" dummy ", "dim"), "?", (" not seen", "dim")],
)
_WORTH_KEY: Line = ["+3", (" worth to a captor", "dim")]
"""Only squares two rows high have room for a card's value."""


def scoreboard(area: Area, look: Look[Position]) -> None:
    position = look.position
    rows = min((area.height - len(_KEY)) // position.seats, 4)
    for seat, (held, score) in enumerate(zip(position.hands, position.scores, strict=True), 1):
        box = area.part(0, (seat - 1) * rows, height=rows)
        playing = seat == position.active and position.phase is not Phase.OVER
        name = shortened(look.names.title(seat), box.width - 11)
        box.put(0, 0, [seat_mark(seat), " ", (name, seat_ink(seat) + " bold underline" * playing)])
        box.right(0, [(str(score), "bold"), (" pt " if score == 1 else " pts", "dim")])
        dummies = counted(held.dummies, "dummy", "dummies")
        box.put(2, 1, f"{counted(held.size, 'card')}, {dummies}", "dim")
        if rows > 2:
            box.put(2, 2, _takings(position, seat, box.width - 2))
    key = (*_KEY, _WORTH_KEY) if area.height > 2 * SIZE else _KEY
    area.write(area.height - len(key), key)


def _takings(position: Position, seat: int, width: int) -> Line:
    """The value captured from each rival, by that rival's mark, and the rest of the score."""
    taken = position.takings(seat)
    if not (total := sum(taken.values())):
        return [("no captures", "dim")]
    if len(taken) == 1:
        return [(f"worth {total}, doubled", "dim")]
    line = [("pts ", "dim")]
    line += [(f"{seat_mark(rival)[0]}{value} ", seat_ink(rival)) for rival, value in taken.items()]
    if bonus := position.scores[seat - 1] - total:
        named = f"+ {bonus} again"
        line.append((named if width_of(line) + len(named) <= width else f"+{bonus}", "dim"))
    return line


def tray(area: Area, look: Look[Position]) -> None:
    position = look.position
    if look.mark(Step.SPY).target and position.focus is not None:
        hand(area, _options(look, ACTIONS[position.focus]), 19)
        return
    held = position.hand(position.viewer) if position.viewer else None
    cards = []
    for strength in STRENGTHS:
        copies = (held.cards or ()).count(strength) if held else None
        ink = seat_ink(position.viewer) if position.viewer and copies else "dim"
        tag = "" if copies is None else f"×{copies}"
        face = Face(
            f"STRENGTH {strength}", ink, [f"worth {VALUES[strength]}"], _ART[strength], tag=tag
        )
        cards.append((face, look.mark(("hand", strength))))
    if (stop := look.mark(Step.PASS)).target:
        cards.append((Face("STOP", lines=["peeking"]), stop))
    elif held:
        art = (DUMMY_SIGN * 7,) * 3
        face = Face("DUMMY", "", ["cuts a line"], art, tag=f"×{held.dummies}")
        cards.append((face, look.mark(Step.DUMMY)))
    hand(area, cards, 15)


def _options(look: Look[Position], action: Action) -> list[tuple[Face, Mark]]:
    faces = {
        Step.SPY: ("SPY", "between yours"),
        Step.ATTACK: ("ATTACK", "a neighbour"),
        Step.ACTION: (f"{SIGNS[action]} {action.upper()}", _ACTION_LINES[action]),
        Step.PASS: ("PASS", "end your turn"),
    }
    return [
        (Face(title, "accent", [[(line, "dim")]]), look.mark(step))
        for step, (title, line) in faces.items()
    ]
