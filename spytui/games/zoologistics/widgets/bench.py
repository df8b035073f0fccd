"""Where the turn is played: the board of tokens, the dice, or the copies."""

from collections.abc import Sequence

from spytui.games.zoologistics.art.icons import LABS
from spytui.games.zoologistics.widgets.base import ZooWidget, labs_of
from spytui.games.zoologistics.widgets.breeding import draw_ledger, draw_verdict
from spytui.games.zoologistics.widgets.copies import draw_copies
from spytui.games.zoologistics.widgets.dice import draw_dice
from spytui.games.zoologistics.widgets.grid import GRID_HEIGHT, draw_grid
from spytui.games.zoologistics.widgets.tokens import coin
from spytui.games.zoologistics.wording import prompts
from spytui.rules.zoologistics.pieces import Lab
from spytui.rules.zoologistics.view import Phase
from spytui.ui.drawing.canvas import Area

_COIN, _LARGE_COIN = 10, 16
_PAIR, _WORDY_PAIR = 14, 19
_PAIRS_HEIGHT = 5


class Bench(ZooWidget):
    """On a short screen it also holds the grid of traits, while you spy and while you copy."""

    animated = previews = True

    def paint(self, area: Area) -> None:
        position = self.position
        area.fill("felt")
        if self.just("bred") and not self.state.prompt:
            draw_verdict(self, area)
            return
        if position.phase is Phase.CHOOSE and not position.dice and not self.is_breeding:
            self._research(area.centred(132, 13))
            return
        if self.screen.has_class("-short") and (position.active == self.home or not position.dice):
            draw_grid(self, area.part(0, 0, height=GRID_HEIGHT))
            area = area.part(0, GRID_HEIGHT)
        draw = draw_dice if position.dice else draw_ledger if self.is_breeding else draw_copies
        draw(self, area)

    def _research(self, area: Area) -> None:
        choices = self.state.prompt.choices if self.state.prompt else ()
        pairs = list(filter(None, map(labs_of, choices)))
        if area.height >= 2 * _PAIRS_HEIGHT:
            high = area.height - _PAIRS_HEIGHT
            coins, rest = area.part(0, 0, height=high), area.part(0, high + 1)
        else:
            each = min((area.width - 3 * _PAIR) // len(self.position.board), _LARGE_COIN)
            wide = len(self.position.board) * (each if area.height > 5 else min(each, _COIN + 1))
            coins, rest = area.part(0, 0, wide), area.part(wide, 0)
        self._coins(coins)
        if not pairs:
            rest.centre((rest.height - 1) // 2, "Tokens for research, refilled from a bag", "dim")
        across = 2 if len(pairs) <= 4 else 3
        rows = rest.centred(rest.width, _PAIRS_HEIGHT).rows(2, gap=rest.height >= _PAIRS_HEIGHT)
        places = [place for row in rows for place in row.columns(across, widest=24)]
        for n, (place, labs) in enumerate(zip(places, pairs, strict=False)):
            self._pair(place, labs, shade=0.12 if n < across else 0.06)

    def _coins(self, area: Area) -> None:
        """Those taken rise off the board, and then the fresh ones drop onto it."""
        before, taken = self.state.before, self.just("researched").get("labs", ())
        board, moving, away = self.position.board, self.pointed_labs, 0.0
        if taken and before and self.progress < 0.5:
            board, moving, away = before.board, taken, 2 * self.progress
        elif taken and before and self.progress < 1:
            kept = [lab for lab, gone in _among(before.board, taken) if not gone]
            moving = tuple(lab for lab, old in _among(board, kept) if not old)
            away = 2 - 2 * self.progress
        places = area.centred(area.width, 7).columns(len(board), widest=_LARGE_COIN)
        for place, (lab, lit) in zip(places, _among(board, moving), strict=True):
            rise = round(away * area.height) * lit
            coin(place.part(0, -rise, height=place.height), lab, lit)

    def _pair(self, area: Area, labs: tuple[Lab, ...], shade: float) -> None:
        mark, seat = self.mark(area, labs), self.state.seat
        assert seat
        tile, lit = area.part(0, 0, area.width - 1), "paper strong" if mark.cursor else ""
        if mark.cursor:
            tile.highlight("amber")
        else:
            tile.fill(area.mix("felt", "plain", shade))
        tile.text(0, 0, f"{'▶' if mark.cursor else ' '}{mark.key}", lit or "amber strong")
        needed = prompts.useful(self.position, seat, labs)
        for y, (lab, wanted) in enumerate(zip(labs, needed, strict=True)):
            end = tile.text(3, y, lab.title(), lit or LABS[lab].tone)
            tone = lit or ("good strong" if wanted else "dim")
            if tile.width >= _WORDY_PAIR:
                tile.text(12, y, "needed" if wanted else "decoy", tone)
            elif wanted:
                tile.text(end + 1, y, "✓", tone)
            use = "needed for your species" if wanted else "a decoy: your species does not need it"
            area.part(0, y, height=1).explain(f"{lab.title()} is {use}.")


def _among(board: Sequence[Lab], some: Sequence[Lab]) -> list[tuple[Lab, bool]]:
    """Each token of the board, and whether it is one of these."""
    return [(lab, board[:n].count(lab) < some.count(lab)) for n, lab in enumerate(board)]
