"""The known strength of each colour, at the ends of the rows and columns."""

from typing import NamedTuple

from spytui.games.spy_n_battle.widgets.layout import Layout
from spytui.rules.names import sentence
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import STRENGTHS
from spytui.rules.spy_n_battle.grid import COLUMNS, NAMES, ROWS, Squares, first, last, runs
from spytui.rules.spy_n_battle.narration import stretch_named
from spytui.rules.spy_n_battle.view import Position
from spytui.rules.text import listed
from spytui.ui.drawing.canvas import Area
from spytui.ui.game.state import TableState
from spytui.wording.sections import Span

_MORE = Span("…", "strong")


class Force(NamedTuple):
    """One colour's cards in a stretch."""

    seat: Seat
    known: int
    unseen: int

    def figure(self, roomy: bool) -> str:
        more = ("+?" if roomy and self.known else "?") if self.unseen else ""
        return f"{self.known or ''}{more}"


def forces(board: Board, stretch: Squares, viewer: Seat | None) -> list[Force]:
    """The viewer's first, and then the strongest."""
    found = []
    for seat in all_seats(len(board.colours)):
        if cards := stretch & board.own(seat):
            counts = [(cards & kind).bit_count() for kind in board.strengths]
            known = sum(strength * count for strength, count in zip(STRENGTHS, counts, strict=True))
            found.append(Force(seat, known, cards.bit_count() - sum(counts)))
    return sorted(found, key=lambda force: (force.seat != viewer, -force.known, -force.unseen))


def draw_totals(
    area: Area, layout: Layout, state: TableState[Position], board: Board, focus: Squares
) -> None:
    """A line that dummies cut shows one stretch: that at the focus, or else the most contested."""
    for line in (*ROWS, *COLUMNS):
        parts = [run for run in runs(line, board.dummies & line) if run & board.cards]
        stretches = {
            run: forces(board, run, state.seat)
            for run in parts
            if (run & board.cards).bit_count() > 1
        }
        if not stretches:
            continue
        run = max(
            stretches,
            key=lambda run: (
                bool(run & focus),
                len(stretches[run]),
                (run & board.cards).bit_count(),
            ),
        )
        span, is_row = layout.span(line), line in ROWS
        if is_row:
            down = (span.height - 1) // 2
            end = area.part(layout.right + 1, span.y + down, height=span.height - down)
        else:
            indent = max(span.width - 5, 0) // 2
            end = area.part(span.x + indent, layout.bottom, span.width - indent, layout.total_lines)
        cards = run & board.cards
        ends = (NAMES[first(cards)], NAMES[last(cards)])
        reach = "–".join(name if is_row else name[1:] for name in ends)
        if len(parts) == 1 or not line & focus:
            reach = ""
        _write(end, state, stretches[run], reach, is_row)
        end.explain(
            "\n".join(_told(state, run & board.cards, found) for run, found in stretches.items())
        )


def _write(
    area: Area, state: TableState[Position], found: list[Force], reach: str, is_row: bool
) -> None:
    def totals(roomy: bool) -> list[Span]:
        words = []
        for force in found:
            shape, colour = state.side(force.seat)
            tone = f"{colour} strong" if len(found) > 1 else "dim"
            figure = force.figure(roomy and len(force.figure(roomy=True)) < area.width)
            words.append(Span(shape + figure, tone))
        return words

    # Close up before leaving a colour out, and never leave one out unsaid.
    usual, closest = (1, 0) if is_row else (area.width, area.width)
    tight = totals(roomy=False)
    forms = [(totals(roomy=True), usual), (tight, usual), (tight, closest)]
    forms += [([*tight[:count], _MORE], closest) for count in reversed(range(len(tight)))]
    fitting = (form for form in forms if len(_placed(area, *form)) == len(form[0]))
    words, gap = next(fitting, forms[-1])
    for x, y, word in _placed(area, [*words, Span(reach, "dim")], gap):
        area.text(x, y, [word])


def _placed(area: Area, words: list[Span], gap: int) -> list[tuple[int, int, Span]]:
    """Where each word goes, of those that fit."""
    places, x, y = [], 0, 0
    for word in words:
        if x + len(word.text) > area.width:
            x, y = 0, y + 1
        if y < area.height and len(word.text) <= area.width:
            places.append((x, y, word))
            x += len(word.text) + gap
    return places


def _told(state: TableState[Position], cards: Squares, found: list[Force]) -> str:
    def amount(force: Force) -> str:
        unseen = f"{force.unseen} unseen" if force.unseen else ""
        return " plus ".join(filter(None, (str(force.known or ""), unseen)))

    sums = listed(f"{state.names(force.seat)} {amount(force)}" for force in found)
    return sentence(f"strength in {stretch_named(cards)}: {sums}.")
