"""The middle of the table: this round's two piles, and at the end the two guesses."""

from collections.abc import Sequence

from textual.geometry import Offset, Region
from textual.reactive import var

from spytui.games.animals_in_espionage.widgets.arrangement import (
    Geometry,
    Slot,
    geometry,
    origins,
    slots_of,
)
from spytui.games.animals_in_espionage.widgets.cards import (
    GOLD,
    INK,
    chip,
    face_down,
    fitting,
    intel_card,
)
from spytui.games.animals_in_espionage.widgets.unmasking import guesses
from spytui.games.animals_in_espionage.wording.layout import Layout, layout_of
from spytui.games.animals_in_espionage.wording.prompts import Held
from spytui.games.animals_in_espionage.wording.worth import worth
from spytui.rules.animals_in_espionage.rounds import SEATS, Pile, rival_of
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.text import counted, signed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import UNMARKED, Mark, panel, slot
from spytui.ui.drawing.text import joined, shortened
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.playback import PACES
from spytui.wording.prompts import Draft
from spytui.wording.sections import Line, Span

_SLIDE_SECONDS, _SLIDE_FRAMES = 0.28, 8
_BACK = "teal"


class Piles(BoardWidget[Position]):
    previews = True
    animated = True
    slid = var(1.0, init=False)
    """How far the cards have come from where they were. A half-made split has no event to play."""

    def __init__(self) -> None:
        super().__init__()
        self._drawn: Sequence[tuple[Slot, Offset]] = ()
        self._drawn_for: object = None
        self._origins: dict[int, Offset] = {}

    @property
    def _draft(self) -> Draft:
        state = self.state
        if state.prompt and state.position.phase is Phase.SPLIT:
            return layout_of(state.draft, state.position.hand_size)
        return state.draft

    def watch_state(self) -> None:
        super().watch_state()
        if self.state is None:
            return
        slots = slots_of(self.state.position, self._draft)
        if self._drawn_for != (self.state.names, self.state.position.round):
            self._drawn, self._origins = (), {}
        elif slots != tuple(each for each, _ in self._drawn):
            self._origins = origins(slots, self._drawn)
            if self.app.shows_motion:
                self.slid, seconds = 0, _SLIDE_SECONDS * PACES[self.app.settings.pace]
                self.animate("slid", 1, duration=seconds, easing="out_sine")

    def validate_slid(self, slid: float) -> float:
        return round(slid * _SLIDE_FRAMES) / _SLIDE_FRAMES

    def watch_slid(self) -> None:
        self.redraw()

    def paint(self, area: Area) -> None:
        state, position = self.state, self.state.position
        area.fill(area.mix("felt", "teal", 0.14))
        clearing = state.event and state.event.kind in ("drew", "guessing")
        progress = self.progress if clearing else 1
        if progress < 0.5 and state.before and state.before.table:
            self._clear_away(area, state.before, 2 * progress)
        elif position.phase in (Phase.GUESS, Phase.OVER):
            guesses(area, state, self.pointed, self.progress)
        else:
            self._lay_out(area, position, max(2 * progress - 1, 0))

    def _clear_away(self, area: Area, position: Position, progress: float) -> None:
        """One's own pile goes down to one's collection, and the other up to the rival."""
        assert position.table
        slots = slots_of(position, None)
        places = self._mats(area, position, slots)
        own = position.table.pile_of(self.state.seat or 1)
        for each, region in zip(slots, places.cards, strict=True):
            y = round(area.height * progress) * (1 if each.pile is own else -1)
            self._card(area.part(*region.translate((0, y))), each, UNMARKED)

    def _lay_out(self, area: Area, position: Position, dealt: float) -> None:
        slots = slots_of(position, self._draft)
        places = self._mats(area, position, slots)
        drawn = []
        for at, (each, region) in enumerate(zip(slots, places.cards, strict=True)):
            start = self._origins.get(at, region.offset).blend(region.offset, self.slid)
            x = min(round(start.x * dealt), area.width - region.width)
            mark = self.mark(area.part(*region), each.target)
            drawn.append((each, Region(x, region.y, *region.size), mark))
        for each, region, mark in sorted(drawn, key=lambda placed: placed[2].cursor):
            self._card(area.part(*region), each, mark)
            if mark.cursor:
                # In the gaps beside the card, since a portrait's rows cost most to send again.
                for x in (region.x - 1, region.right):
                    area.block(x, 2 * region.y, 1, 2 * region.height, GOLD)
                area.trim(region.x - 1, region.y, "▶", "amber" if area.canvas.palette.flat else INK)
        self._drawn = [(each, region.offset) for each, region, _ in drawn]
        self._drawn_for = (self.state.names, position.round)

    def _card(self, area: Area, shown: Slot, mark: Mark) -> None:
        seat = self.state.seat
        if shown.card:
            cover = self.state.position.cover(seat) if seat else None
            intel_card(area, shown.card, cover, mark, shown.note)
        else:
            face_down(area, _BACK, shown.note)
            area.explain(
                "Face down. Whoever takes its pile sees it." if shown.pile else "Not laid yet."
            )

    # The mats

    def _mats(self, area: Area, position: Position, slots: Sequence[Slot]) -> Geometry:
        places = geometry(slots, area.region.size, footed=bool(self.state.seat))
        for pile, region in places.mats.items():
            mat = area.part(*region)
            colour = area.mix("felt", "teal", 0.03 if pile else 0.09)
            panel(mat, colour)
            mat.block(0, 2 * mat.height - 1, mat.width, 1, colour)
            mark = self.mark(mat, pile) if pile else UNMARKED
            self._heading(mat.part(0, 0, height=1), position, pile, mark)
            foot = mat.part(0, mat.height - 1)
            if not any(each.pile is pile for each in slots):
                height = places.cards[0].height
                slot(
                    mat.part(0, places.cards[0].y - region.y, height=height).centred(
                        min(mat.width - 2, places.cards[0].width), height
                    )
                )
            elif pile:
                self._worth(foot, position, pile, slots)
            elif isinstance(self.cursor, Pile) and self.pointed:
                foot.centre(0, "◀ left" if self.cursor is Pile.LEFT else "right ▶", "amber strong")
        if places.margin > 1:
            self._stacks(area, position, places)
        return places

    def _heading(self, row: Area, position: Position, pile: Pile | None, mark: Mark) -> None:
        state, table, draft = self.state, position.table, self._draft
        if pile and table and table.taken:
            owner = next(seat for seat in SEATS if table.pile_of(seat) is pile)
            side, name = state.side(owner), shortened(state.names(owner), row.width - 6)
            chip(row, f"to {side.shape} {name}", side.colour)
            return
        words = self._middle_words(position, row.width)
        if pile:
            name = f"{mark.key} {pile.capitalize()}".strip()
            words = fitting(row.width - 2, f"{name} pile", name)
        if mark.cursor:
            chip(row, f"▶ {words}", "amber")
            return
        # Where the card under the cursor would slide to.
        lit = (
            isinstance(draft, Layout)
            and isinstance(self.cursor, Held)
            and self.pointed
            and draft.slid(self.cursor.place).piles[self.cursor.place] is pile
        )
        if lit:
            row.fill(row.mix("felt", "teal", 0.3))
            words = fitting(row.width, f"▼ {words} ▼", words)
        row.centre(0, words, "amber strong" if mark.legal else "strong")

    def _middle_words(self, position: Position, width: int) -> Line:
        if position.phase is Phase.ADD:
            return "To add"
        if position.phase is Phase.HIDE or isinstance(self._draft, Layout):
            several = position.mole and not (position.table and position.table.hidden_in)
            return (
                fitting(width - 2, "Hide 1, hand over 1", "Kept back") if several else "Hand over"
            )
        return f"Drawn by {shortened(self.state.names(position.splitter), width - 12)}"

    def _worth(self, row: Area, position: Position, pile: Pile, slots: Sequence[Slot]) -> None:
        """What the pile is to the viewer, with the card that they are about to put on it."""
        if not (seat := self.state.seat):
            return
        cards = [each.card for each in slots if each.pile is pile]
        if self.pointed and self.cursor is pile:
            adding = position.phase is Phase.ADD
            cards += [s.card for s in slots if not s.pile and (adding or s.note)]
        unsure = "?" if None in cards else ""
        yours, theirs = (
            Span(signed(points) + unsure, "good strong" if points else "dim")
            for points in worth(position.cover(seat), [card for card in cards if card])
        )
        line = fitting(
            row.width - 2,
            ["you score ", yours, " if yours, ", theirs, " if theirs"],
            [yours, " if yours, ", theirs, " if theirs"],
            ["keep ", yours, ", give ", theirs],
        )
        if position.table and (own := position.table.pile_of(seat)):
            line = ["you score ", yours if own is pile else theirs]
        row.centre(0, joined(" ", line, " "), "dim")
        row.explain("Your own points, if you get this pile, and if your rival does.")

    def _stacks(self, area: Area, position: Position, places: Geometry) -> None:
        card, width = places.cards[0], places.margin - 4
        height = min(card.height, width // 2 + 3)
        top = card.y + (card.height - height) // 2
        _stack(area.part(2, top, width, height + 1), position.deck, _BACK, "Deck")
        if seat := self.state.seat:
            rival = rival_of(seat)
            count = len(position.pile(rival)) + position.unseen_in_pile(rival)
            place = area.part(area.width - width - 2, top, width, height + 1)
            _stack(place, count, self.state.side(rival).colour, "Theirs")


def _stack(area: Area, count: int, colour: str, name: str) -> None:
    cards = area.part(0, 0, height=area.height - 1)
    if count:
        face_down(cards, colour, str(count))
    else:
        slot(cards)
    area.centre(area.height - 1, name, "dim")
    area.explain(f"{name}: {counted(count, 'card')}, face down.")
