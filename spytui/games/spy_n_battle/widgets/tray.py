"""Beside the board: one's hand, or in their turn the options, a battle's sums or the captures."""

from collections.abc import Mapping
from typing import NamedTuple

from spytui.games.spy_n_battle import art
from spytui.games.spy_n_battle.widgets import tiles
from spytui.games.spy_n_battle.widgets.history import staged_fight
from spytui.games.spy_n_battle.widgets.sums import draw_battle, draw_captures
from spytui.games.spy_n_battle.widgets.tiles import BLACK, NOBODY, PICTURES, SIGNS
from spytui.games.spy_n_battle.wording.drafts import Step
from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.cards import PEEKS, STRENGTHS, VALUES
from spytui.rules.spy_n_battle.grid import ACTIONS
from spytui.rules.spy_n_battle.view import Position
from spytui.ui.drawing.canvas import DOTTED, DOUBLE, THIN, Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.pieces import Mark
from spytui.ui.drawing.sprites import Art
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Span

_OPTIONS: Mapping[Step, Colour] = {
    Step.SPY: "teal",
    Step.ATTACK: "red",
    Step.ACTION: "teal",
    Step.PASS: NOBODY.colour,
}
_GISTS = {
    "spy": "in between",
    "attack": "one on one",
    "peek": f"at any {PEEKS}",
    "move": "one piece",
    "switch": "two pieces",
    "pass": "end turn",
}


class Face(NamedTuple):
    title: str
    corner: str
    picture: Art
    foot: str
    colour: Colour


class Tray(BoardWidget[Position]):
    animated = True

    def badge_row(self, height: int) -> int:
        return 1

    def paint(self, area: Area) -> None:
        state, seat = self.state, self.state.seat
        if fight := staged_fight(state):
            draw_battle(area, state, fight, self.progress)
        elif state.choice(Step.SPY):
            self._draw_options(area)
        elif seat and state.position.hand(seat).cards:
            self._draw_hand(area, seat)
        else:
            draw_captures(area, state)

    def _draw_hand(self, area: Area, seat: Seat) -> None:
        hand, (shape, colour) = self.state.position.hand(seat), self.state.side(seat)
        *places, wall, legend = _grid(area, 3)
        for strength, place in zip(STRENGTHS, places, strict=True):
            copies, worth = (hand.cards or ()).count(strength), f"worth {VALUES[strength]}"
            title = f"Strength {strength}" if place.width >= 16 else f"{shape}{strength:>2}"
            face = Face(title, f"×{copies}", PICTURES[strength], worth, colour)
            _card(place, face, self.mark(place, ("hand", strength)), not copies)
            place.explain(f"Strength {strength}, {worth} to its captor. You hold {copies}.")
        face = Face("Dummy", "", art.WALL, f"{hand.dummies} left", NOBODY.colour)
        _card(wall, face, self.mark(wall, Step.DUMMY), not hand.dummies)
        wall.explain("A dummy is laid before your card, and cuts its row and column in two.")
        self._draw_legend(legend)

    def _draw_legend(self, area: Area) -> None:
        """The board's signs. A large board spells its actions out, and marks seen cards."""
        if self.screen.has_class("-narrow") or self.screen.has_class("-short"):
            signs = [(sign, "amber", action.value) for action, sign in SIGNS.items()]
            words = ("lost", "new", "battle")
        else:
            signs = [("?", "strong", "unseen"), (tiles.SEEN, "strong", "rival saw")]
            words = ("card lost", "last move", "battle")
        flags = ((tiles.LOST, "red"), tiles.RECENT, tiles.FIGHTING)
        signs += [(sign, colour, word) for (sign, colour), word in zip(flags, words, strict=True)]
        area = area.centred(max(len(word) for *_, word in signs) + 2, len(signs))
        for y, (sign, colour, word) in enumerate(signs[: area.height]):
            area.text(0, y, [Span(sign, colour), Span(f" {word}", "dim")])

    def _draw_options(self, area: Area) -> None:
        new = self.state.position.focus
        assert new is not None
        for (step, colour), place in zip(_OPTIONS.items(), _grid(area, 2), strict=True):
            choice, mark = self.state.choice(step), self.mark(place, step)
            assert choice
            name, corner = choice.label.lower(), SIGNS[ACTIONS[new]] if step is Step.ACTION else ""
            foot = _GISTS[name] if mark.legal else "not now"
            _card(
                place, Face(choice.label, corner, art.ICONS[name], foot, colour), mark, mark.refused
            )
            place.explain(choice.refusal or choice.detail)


def _grid(area: Area, columns: int) -> list[Area]:
    rows = area.rows(2, gap=area.height > 10, tallest=12)
    return [place for row in rows for place in row.columns(columns, gap=1)]


def _card(area: Area, face: Face, mark: Mark, faded: bool) -> None:
    """Unlike the shared card it has no margin, so that its picture fits in eight cells."""
    flat = area.canvas.palette.flat
    head, foot = area.part(0, 0, height=1), area.part(0, area.height - 1)
    window = area.inset(0, 1)
    if flat:
        signs = DOUBLE if mark.cursor else DOTTED if faded else THIN
        window = area.frame("amber" if mark.cursor else "line" if faded else "plain", signs=signs)
    else:
        head.fill(face.colour)
        light = tiles.window_colour(area, face.colour)
        window.gradient(light, area.mix(light, face.colour, 0.35))
        foot.fill("card")
    window.picture(face.picture)
    if faded:
        area.tint("paper", 0.6)
    if mark.cursor:
        head.highlight("amber")
        foot.highlight("amber")
    ink = "paper" if mark.cursor else "dim" if faded else "plain" if flat else BLACK
    roomy = len(face.title) + len(face.corner) + 3 <= area.width
    head.text(0, 0, f"{'▶' if mark.cursor else ' ' * roomy}{face.title}", f"{ink} strong")
    head.inset(roomy).right(0, face.corner, ink)
    foot.centre(0, face.foot, ink)
    if mark.legal:
        key = area.part(0, 1, 1 if area.width < 12 or flat else 3, 1)
        key.fill("paper")
        key.centre(0, mark.key, "amber strong")
