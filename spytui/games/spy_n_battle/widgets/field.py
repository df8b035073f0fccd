"""The board: its squares and pieces, what a choice would do there, and what moves on it."""

from textual.geometry import Region
from textual.reactive import var

from spytui.games.spy_n_battle import art
from spytui.games.spy_n_battle.widgets import tiles
from spytui.games.spy_n_battle.widgets.history import (
    Fight,
    changed_squares,
    staged_fight,
    staggered,
)
from spytui.games.spy_n_battle.widgets.layout import Layout
from spytui.games.spy_n_battle.widgets.tiles import Flag
from spytui.games.spy_n_battle.widgets.totals import draw_totals
from spytui.games.spy_n_battle.wording.drafts import Placing, Step, foreseen, square_of
from spytui.games.spy_n_battle.wording.squares import described
from spytui.rules.spy_n_battle import battles, reach
from spytui.rules.spy_n_battle.battles import Battle
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import Piece
from spytui.rules.spy_n_battle.grid import (
    ACTIONS,
    LETTERS,
    LINES,
    NAMES,
    SIZE,
    SQUARES,
    Action,
    Square,
    Squares,
    each,
    only,
    runs,
)
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.ui.drawing.canvas import Area, Canvas
from spytui.ui.drawing.pieces import turning
from spytui.ui.game.board import BoardWidget

TYPING = (
    "To go to a square, type its name, such as g5. Hold Shift for a column whose letter shows as "
    "a capital."
)
_TIP_TURNS = 3
_SLIDES = ("moved", "shifted", "switched")
_LOOKS = ("spied", "peeked")


class Field(BoardWidget[Position]):
    previews = True
    animated = True

    shifted = var("")
    """The columns whose letters have another use, and so are typed as capitals."""

    _still: tuple[object, Canvas] | None = None

    def watch_shifted(self) -> None:
        self.redraw()

    def badge_row(self, height: int) -> int:
        return height - 1

    def paint(self, area: Area) -> None:
        # What neither the cursor nor a motion changes is drawn once.
        state, canvas = self.state, area.canvas
        key = (state, canvas.size, canvas.palette, self.shifted, self.progress < 1)
        if not self._still or self._still[0] != key:
            self._layout = Layout(canvas.size, state.view.seats, self._spread())
            self._still = (key, Canvas(canvas.size, canvas.palette))
            self._draw_still(self._still[1].area)
        area.paste(self._still[1])
        board, focus = state.position.board, 0
        if state.prompt:
            board, focus = self._draw_preview(area)
        elif fight := staged_fight(state):
            self._draw_fight(area, fight)
            focus = fight.squares
            if not fight.winners and self.progress < 1 and state.before:
                board = state.before.board
        elif self.progress < 1:
            self._draw_motion(area)
        draw_totals(area, self._layout, state, board, focus)

    def _spread(self) -> Squares:
        """The squares that need room: the pieces, and those of a battle that is still on show."""
        fight = staged_fight(self.state)
        return self.state.position.board.pieces | (fight.squares if fight else 0)

    def _cell(self, area: Area, square: Square) -> Area:
        return area.part(*self._layout.square(square))

    def _piece(
        self, area: Area, piece: Piece, flag: Flag = tiles.PLAIN, seen: bool = False
    ) -> None:
        tiles.piece_tile(area, piece, tiles.side_of(self.state, piece), flag, seen)

    def _lying(self, area: Area, square: Square, flag: Flag) -> None:
        """The piece that is on this square, as the viewer knows it."""
        board, seat = self.state.position.board, self.state.seat
        if piece := board.at(square):
            lookers = (board.known_to(rival) for rival in range(1, len(board.colours) + 1))
            seen = piece.owner == seat and sum(cards >> square & 1 for cards in lookers) > 1
            self._piece(self._cell(area, square), piece, flag, seen and not self.state.view.outcome)
            self._make_room_for_badge(area, square, piece, pointed=False)

    def _make_room_for_badge(self, area: Area, square: Square, piece: Piece, pointed: bool) -> None:
        """On a card of one row, the badge has to share that row with the strength."""
        cell, badge = self._cell(area, square), self.state.badges.get(NAMES[square])
        if badge and piece.strength and cell.height == 1:
            room = cell.width - len(badge)
            cell.part(room, 0).badge_here(NAMES[square])
            tiles.squeeze_label(cell, piece, tiles.side_of(self.state, piece), room, pointed)

    # What stands still

    @property
    def _shows_actions(self) -> bool:
        """Only a card that is being placed, after the first turn, gets its square's action."""
        position = self.state.position
        return position.phase is Phase.PLACE and position.turn > 1 and self.state.draft is None

    def _in_motion(self) -> Squares:
        event = self.state.event
        if self.progress < 1 and event and event.kind in ("placed", "dummy", *_SLIDES):
            return int(event.facts["squares"])
        return 0

    def _draw_still(self, area: Area) -> None:
        state, position = self.state, self.state.position
        changed, emptied = changed_squares(state)
        if position.focus is not None:
            changed = only(position.focus)
        elif not state.prompt and state.event and state.event.kind in _LOOKS:
            changed = state.event.facts["squares"] & position.board.pieces
        pieces = position.board.pieces & ~self._in_motion()
        legal = {c.target for c in state.prompt.choices if not c.refusal} if state.prompt else set()
        picking = any(NAMES[square] in legal for square in each(pieces))
        for square in SQUARES:
            cell, here = self._cell(area, square), only(square)
            can_choose = self.mark(cell, NAMES[square]).legal
            if pieces & here:
                flag = tiles.RECENT if changed & here else tiles.PLAIN
                self._lying(area, square, tiles.CHOOSABLE if can_choose else flag)
                if picking and not can_choose and square != position.focus:
                    cell.tint("paper", 0.45)
            elif can_choose:
                fights = any(battles.due(foreseen(position, state.draft, square)))
                tiles.open_square(cell, square, self._shows_actions, fights)
            else:
                tiles.empty_square(cell, square, bool(emptied & here))
            cell.explain(described(position, state.names, square, bool(emptied & here)))
        self._draw_labels(area)

    def _draw_labels(self, area: Area) -> None:
        layout, typing = self._layout, bool(self.state.choice(NAMES[0]))
        for index, letter in enumerate(LETTERS):
            row = layout.square(index * SIZE)
            area.text(layout.left - 3, row.y + (row.height - 1) // 2, f"{index + 1:>2}", "dim")
            shown = letter.upper() if typing and letter in self.shifted else letter
            x = layout.square(index).x + (layout.across - 2) // 2
            area.text(x, layout.top - 1, shown, "amber" if typing else "dim")
        area.part(0, layout.top - 1, height=1).explain(TYPING)
        if typing and self.state.position.turn <= _TIP_TURNS:
            corner = area.part(layout.right + 1, layout.bottom)
            corner.text(0, 0, "type g5", "dim")
            corner.text(0, 1, "to jump", "dim")
            corner.explain(TYPING)

    # What a choice would do

    def _draw_preview(self, area: Area) -> tuple[Board, Squares]:
        """Returns the board that the totals should count, and the square that they centre on."""
        state, position, choice = self.state, self.state.position, self.pointed
        legal, square = bool(choice and not choice.refusal), square_of(self.cursor)
        after = foreseen(position, state.draft, square if legal else None)
        counted = position.board if position.phase is Phase.PLACE and not state.draft else after
        if isinstance(state.draft, Placing):
            strength = self.cursor[1] if legal and isinstance(self.cursor, tuple) else None
            counted = position.board.with_card(state.draft.square, position.active, strength)
        for stretch in battles.due(after):
            self._light(area, stretch, after.dummies)
            for fighter in each(stretch):
                self._lying(area, fighter, tiles.FIGHTING)
        for target in each(self._reach() if legal else 0):
            self._lying(area, target, tiles.CHOOSABLE)
        if isinstance(state.draft, Placing):
            square = state.draft.square
            piece = Piece(position.active, counted.strength(square))
            self._piece(self._cell(area, square), piece)
            self._draw_pointer(area, square, piece, True)
        elif square is not None:
            self._draw_cursor(area, square, legal)
        return counted, 0 if square is None else only(square)

    def _reach(self) -> Squares:
        """The pieces that the option under the cursor could be used on."""
        position = self.state.position
        board, seat, new = position.board, position.active, position.focus
        if new is None:
            return 0
        match self.cursor:
            case Step.SPY:
                return reach.spied(board, seat, new)
            case Step.ATTACK:
                return reach.attackable(board, seat, new)
            case Step.ACTION if ACTIONS[new] is Action.PEEK:
                return board.rivals_of(seat) & board.unknown_to(seat)
            case Step.ACTION:
                return reach.liftable(board, ACTIONS[new])
        return 0

    def _draw_cursor(self, area: Area, square: Square, legal: bool) -> None:
        position = self.state.position
        if piece := position.board.at(square):
            self._draw_pointer(area, square, piece, legal)
        elif legal and (position.phase is Phase.DROP or self.state.draft is Step.DUMMY):
            ghost = foreseen(position, self.state.draft, square).at(square)
            assert ghost
            self._piece(self._cell(area, square), ghost)
            self._draw_pointer(area, square, ghost, legal)
        else:
            tiles.pointed_square(self._cell(area, square), square, legal, self._shows_actions)

    def _draw_pointer(self, area: Area, square: Square, piece: Piece, legal: bool) -> None:
        name = "" if NAMES[square] in self.state.badges else NAMES[square]
        side = tiles.side_of(self.state, piece)
        tiles.pointed_piece(self._cell(area, square), piece, side, name, legal)
        self._make_room_for_badge(area, square, piece, pointed=True)

    def _light(self, area: Area, stretch: Squares, dummies: Squares) -> None:
        """The stretch's empty squares, from edge or dummy to edge or dummy."""
        line = next(line for line in LINES if line & stretch == stretch)
        run = next(run for run in runs(line, dummies & line) if run & stretch)
        for square in each(run & ~self.state.position.board.pieces):
            cell = self._cell(area, square)
            cell.tint("red", 0.4)
            if area.canvas.palette.flat and not self.mark(cell, NAMES[square]).legal:
                sign = "═" * cell.width if line in LINES[:SIZE] else " ║"
                cell.trim(0, (cell.height - 1) // 2, sign, "red")

    # What moves

    def _draw_fight(self, area: Area, fight: Fight) -> None:
        layout, before = self._layout, self.state.before
        width, height = layout.right - layout.left, layout.bottom - layout.top
        area.part(layout.left, layout.top, width, height).tint("paper", 0.55)
        if fight.kind is not Battle.SMALL:
            self._light(area, fight.squares, self.state.position.board.dummies)
        for place, (square, card) in enumerate(fight.cards.items()):
            cell, piece = self._cell(area, square), Piece(*card)
            if not fight.winners:
                progress = staggered(self.progress, place, len(fight.cards))
                known = before.board.strength(square) if before else None
                self._turn_over(cell, square, piece, known, progress, tiles.FIGHTING)
            elif card.owner in fight.winners:
                self._piece(cell, piece)
            else:
                cell.fill(area.mix("paper", "red", 0.3))
                if not cell.picture(art.BLAST, "red"):
                    cell.centre(0, tiles.LOST, "red strong")
        if fight.winners and self.progress < 1:
            for square, card in fight.cards.items():
                if card.owner not in fight.winners:
                    start = layout.square(square)
                    away = Region(area.width, 0, start.width, start.height)
                    self._slide(area, Piece(*card), start, away)

    def _draw_motion(self, area: Area) -> None:
        event, before, board = self.state.event, self.state.before, self.state.position.board
        if not event:
            return
        facts, where = event.facts, self._layout.square
        if event.kind in _SLIDES:
            for start, end in ((facts["end"], facts["start"]), (facts["start"], facts["end"])):
                if piece := board.at(end):
                    self._slide(area, piece, where(start), where(end))
        elif event.kind in ("placed", "dummy"):
            for square in each(facts["squares"] & board.pieces):
                y = area.height // 2 if event.seat == self.state.seat else 0
                if piece := board.at(square):
                    self._slide(area, piece, Region(area.width, y, 1, 1), where(square))
        elif before:
            learnt = list(each(board.cards & sum(board.strengths) & ~sum(before.board.strengths)))
            for place, square in enumerate(learnt):
                piece = Piece(board.owner(square), board.strength(square))
                progress = staggered(self.progress, place, len(learnt))
                self._turn_over(self._cell(area, square), square, piece, None, progress)

    def _turn_over(
        self,
        cell: Area,
        square: Square,
        piece: Piece,
        known: int | None,
        progress: float,
        flag: Flag = tiles.RECENT,
    ) -> None:
        tiles.empty_square(cell, square)
        place, face_up = turning(cell, progress)
        self._piece(place, piece if face_up else Piece(piece.owner, known), flag)

    def _slide(self, area: Area, piece: Piece, start: Region, end: Region) -> None:
        x, y = (
            round(one + (other - one) * self.progress)
            for one, other in zip(start.offset, end.offset, strict=True)
        )
        self._piece(area.part(x, y, end.width, end.height), piece)
