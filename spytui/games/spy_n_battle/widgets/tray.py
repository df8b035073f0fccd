"""Beside the board: one's hand, or in their turn the options, a battle's sums or the captures."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.spy_n_battle import art
from spytui.games.spy_n_battle.widgets import tiles
from spytui.games.spy_n_battle.widgets.history import Fight, staged_fight, staggered
from spytui.games.spy_n_battle.widgets.tiles import BLACK, NOBODY, PICTURES, SIGNS
from spytui.games.spy_n_battle.widgets.totals import Force
from spytui.games.spy_n_battle.wording.drafts import Step
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.battles import Battle
from spytui.rules.spy_n_battle.cards import STRENGTHS, VALUES, Piece, total_value
from spytui.rules.spy_n_battle.grid import ACTIONS, line_name
from spytui.rules.spy_n_battle.view import Position
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import DOTTED, DOUBLE, THIN, Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.pieces import UNMARKED, Mark, panel
from spytui.ui.drawing.sprites import Art
from spytui.ui.drawing.text import shortened
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Span

_OPTIONS = (Step.SPY, Step.ATTACK, Step.ACTION, Step.PASS)


class Face(NamedTuple):
    title: str
    corner: str
    picture: Art
    foot: str
    colour: Colour


class Rank(NamedTuple):
    """One player's line of cards, and what they come to."""

    seat: Seat
    pieces: Sequence[Piece]
    total: str
    lit: bool = False


class Tray(BoardWidget[Position]):
    animated = True

    def paint(self, area: Area) -> None:
        state, seat = self.state, self.state.seat
        if fight := staged_fight(state):
            self._draw_fight(area, fight)
        elif state.choice(Step.SPY):
            self._draw_options(area)
        elif seat and state.position.hand(seat).cards:
            self._draw_hand(area, seat)
        else:
            self._draw_captures(area)

    def _draw_hand(self, area: Area, seat: Seat) -> None:
        position, (shape, colour) = self.state.position, self.state.side(seat)
        hand, places = position.hand(seat), _grid(area, 3)
        for strength, place in zip(STRENGTHS, places, strict=False):
            copies, worth = (hand.cards or ()).count(strength), f"worth {VALUES[strength]}"
            title = f"Strength {strength}" if place.width >= 15 else f"{shape}{strength:>2}"
            face = Face(title, f"×{copies}", PICTURES[strength], worth, colour)
            _card(place, face, self.mark(place, ("hand", strength)), not copies)
            place.explain(f"Strength {strength}, {worth} to its captor. You hold {copies}.")
        wall, medal = places[len(STRENGTHS) :]
        face = Face("Dummy", f"×{hand.dummies}", art.WALL, "blocks", NOBODY.colour)
        _card(wall, face, self.mark(wall, Step.DUMMY), not hand.dummies)
        wall.explain("A dummy is laid before your card, and cuts its row and column in two.")
        taken = [loss for loss in position.losses if loss.captor == seat]
        worth = f"worth {total_value(taken)}"
        title = "Captured" if medal.width >= 12 else "Won"
        foot = worth if len(worth) <= medal.width else f"+{total_value(taken)}"
        _card(medal, Face(title, f"×{len(taken)}", art.MEDAL, foot, "green"), spent=not taken)
        medal.explain(f"You have captured {counted(len(taken), 'card')}, {worth}.")

    def _draw_options(self, area: Area) -> None:
        new = self.state.position.focus
        assert new is not None
        for step, place in zip(_OPTIONS, _grid(area, 2), strict=True):
            choice = self.state.choice(step)
            assert choice
            corner = SIGNS[ACTIONS[new]] if step is Step.ACTION else ""
            colour = (
                "red" if step is Step.ATTACK else NOBODY.colour if step is Step.PASS else "teal"
            )
            face = Face(choice.label, corner, art.ICONS[choice.label.lower()], "not now", colour)
            mark = self.mark(place, step)
            _card(place, face._replace(foot="") if mark.legal else face, mark, mark.refused)
            place.explain(choice.refusal or choice.detail)

    def _draw_fight(self, area: Area, fight: Fight) -> None:
        cards, before = list(fight.cards.values()), self.state.before
        up = [
            bool(fight.winners or (before and before.board.strength(square)))
            or staggered(self.progress, place, len(cards)) >= 0.5
            for place, square in enumerate(fight.cards)
        ]
        ranks = []
        for seat in sorted({card.owner for card in cards}):
            pieces = [
                Piece(seat, card.strength if shown else None)
                for card, shown in zip(cards, up, strict=True)
                if card.owner == seat
            ]
            strengths, won = [piece.strength for piece in pieces], seat in fight.winners
            total = Force(seat, sum(filter(None, strengths)), strengths.count(None)).figure(
                roomy=True
            )
            verdict = ("wins, " if len(fight.winners) == 1 else "ties, ") if won else ""
            ranks.append(Rank(seat, pieces, f"{verdict}{total}", won))
        title = {
            Battle.SMALL: "Attack",
            Battle.BIG: f"Battle in {line_name(fight.squares)}",
            Battle.FINAL: f"Final battle: {line_name(fight.squares)}",
        }[fight.kind]
        self._draw_ranks(
            panel(area, area.mix("felt", "red", 0.2), [Span(title, "red strong")]), ranks
        )

    def _draw_captures(self, area: Area) -> None:
        ranks = []
        for seat in all_seats(self.state.view.seats):
            losses = sorted(self.state.position.losses, key=lambda loss: loss.strength)
            taken = [loss for loss in losses if loss.captor == seat]
            pieces = [Piece(loss.owner, loss.strength) for loss in taken]
            ranks.append(Rank(seat, pieces, f"worth {total_value(taken)}"))
        self._draw_ranks(panel(area, title=[Span("Captures", "strong")]), ranks)

    def _draw_ranks(self, area: Area, ranks: Sequence[Rank]) -> None:
        rows = area.rows(len(ranks))
        most = max(len(rank.pieces) for rank in ranks)
        across, down = _tile_size(area.width, rows[0].height - 1, most)
        fitting = area.width // across * max((rows[0].height - 1) // down, 1)
        for rank, row in zip(ranks, rows, strict=True):
            shape, colour = self.state.side(rank.seat)
            name = shortened(self.state.names.title(rank.seat), row.width - len(rank.total) - 3)
            if rank.lit:
                row.part(0, 0, height=1).highlight(colour)
            row.text(0, 0, f"{shape} {name}", "paper strong" if rank.lit else f"{colour} strong")
            row.right(0, rank.total, "paper strong" if rank.lit else "strong")
            pieces = rank.pieces if len(rank.pieces) <= fitting else rank.pieces[: fitting - 1]
            for place in range(len(pieces) + (len(pieces) < len(rank.pieces))):
                y, x = divmod(place, area.width // across)
                cell = row.part(x * across, 1 + y * down, across, down)
                if place < len(pieces):
                    tiles.piece_tile(cell, pieces[place], tiles.side_of(self.state, pieces[place]))
                else:
                    cell.text(0, 0, "…", "dim")


def _tile_size(width: int, height: int, count: int) -> tuple[int, int]:
    """The largest at which so many fit."""
    sizes = ((11, 5), (9, 4), (7, 3), (4, 2))
    return next(((x, y) for x, y in sizes if width // x * (height // y) >= max(count, 1)), (4, 1))


def _grid(area: Area, columns: int) -> list[Area]:
    rows = area.rows(2, gap=area.height > 12, tallest=12)
    return [place for row in rows for place in row.columns(columns, gap=1)]


def _card(area: Area, face: Face, mark: Mark = UNMARKED, spent: bool = False) -> None:
    """Its foot names its key while it can be chosen."""
    flat, foot = area.canvas.palette.flat, area.part(0, area.height - 1)
    head, window = area.part(0, 0, height=1), area.inset(0, 1)
    if flat:
        signs = DOUBLE if mark.cursor else DOTTED if spent else THIN
        window = area.frame("amber" if mark.cursor else "line" if spent else "plain", signs=signs)
    else:
        head.fill(face.colour)
        light = tiles.window_colour(area, face.colour)
        window.gradient(light, area.mix(light, face.colour, 0.35))
        foot.fill("card")
    if window.height >= 5 and mark.legal and face.foot:
        window = window.part(0, 0, height=window.height - 1)
        above = area.part(0, area.height - 2, height=1).inset(flat)
        above.fill("card")
        above.centre(0, face.foot, "" if flat else BLACK)
    window.picture(face.picture)
    roomy = len(face.title) + len(face.corner) + 3 <= area.width
    head.text(roomy, 0, face.title, "strong" if flat else "paper strong")
    head.inset(roomy).right(0, face.corner, "" if flat else "paper")
    if mark.cursor:
        foot.highlight("amber")
        foot.centre(0, f"▶press {mark.key}" if mark.legal else "▶not now", "paper strong")
    elif mark.legal:
        foot.fill(area.mix("felt", "amber", 0.26))
        foot.centre(0, f"press {mark.key}", "amber strong")
    else:
        foot.centre(0, face.foot, "" if flat else BLACK)
    if spent:
        area.tint("paper", 0.6)
