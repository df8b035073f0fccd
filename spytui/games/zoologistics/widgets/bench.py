"""Where the turn is played: the board of tokens, the dice, or the copies."""

from collections.abc import Sequence

from spytui.games.zoologistics.art.icons import LABS
from spytui.games.zoologistics.widgets.base import ZooWidget, labs_of
from spytui.games.zoologistics.widgets.copies import draw_copies
from spytui.games.zoologistics.widgets.dice import draw_dice
from spytui.games.zoologistics.widgets.tokens import coin
from spytui.games.zoologistics.wording import prompts
from spytui.rules.zoologistics.pieces import Lab
from spytui.rules.zoologistics.view import Phase
from spytui.ui.drawing.canvas import Area
from spytui.wording.sections import Span

_COIN, _LARGE_COIN, _NAMED_PAIR = 10, 14, 13


class Bench(ZooWidget):
    animated = previews = True

    def paint(self, area: Area) -> None:
        area.fill("felt")
        if self.position.dice:
            draw_dice(self, area)
        elif self.position.phase is Phase.CHOOSE:
            self._research(area.centred(132, area.height))
        else:
            draw_copies(self, area)

    def _research(self, area: Area) -> None:
        choices = self.state.prompt.choices if self.state.prompt else ()
        pairs = list(filter(None, map(labs_of, choices)))
        board = self.position.board
        if area.height >= 5 and area.width >= len(board) * _COIN + 3 * _NAMED_PAIR:
            wide = len(board) * (_COIN if area.height < 7 or area.width < 106 else _LARGE_COIN)
            coins, rest = area.part(0, 0, wide), area.part(wide + 1, 0, area.width - wide - 1)
            across = 2 if len(pairs) <= 4 else 3
            down = 1 + (len(pairs) > across)
            rows = rest.centred(rest.width, 3 * down - 1).rows(down, gap=1)
            places = [place for row in rows for place in row.columns(across, 1, 24)]
        else:
            coins, rest = area.part(0, 0, height=area.height - 1), area.part(0, area.height - 1)
            places = rest.columns(
                max(len(pairs), 1), 1, 28 if rest.width >= 24 * len(pairs) else 10
            )
        if not pairs:
            rest.centre((rest.height - 1) // 2, "The token board, refilled from a bag", "dim")
        self._coins(coins)
        for place, labs in zip(places, pairs, strict=False):
            self._pair(place, labs)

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
        places = area.centred(area.width, 7).columns(len(board), 0, _LARGE_COIN + 4)
        for place, (lab, lit) in zip(places, _among(board, moving), strict=True):
            rise = round(away * area.height) * lit
            coin(place.part(0, -rise, height=place.height), lab, lit)

    def _pair(self, area: Area, labs: tuple[Lab, ...]) -> None:
        mark, seat = self.mark(area, labs), self.state.seat
        assert seat
        if mark.cursor:
            area.highlight("amber")
        else:
            area.fill("bar")
        lit = "paper strong" if mark.cursor else ""
        area.text(0, 0, f"{'▶' if mark.cursor else ' '}{mark.key}", lit or "amber strong")
        needed, left = (
            prompts.useful(self.position, seat, labs),
            2 + (area.width > 6 + 6 * (area.height > 1)),
        )
        width = (area.width - left) // (1 if area.height > 1 else len(labs))
        width = width if width >= _COIN else min(width, 3)
        for n, (lab, wanted) in enumerate(zip(labs, needed, strict=True)):
            x, y = (0, n) if area.height > 1 else (n * width, 0)
            token, use = _offer(lab, wanted, width)
            line = [
                Span(token, lit or LABS[lab].tone),
                Span(use, lit or ("good strong" if wanted else "dim")),
            ]
            area.text(left + x, y, line)
        uses = (
            f"{lab.title()} is {'needed' if wanted else 'a decoy'}."
            for lab, wanted in zip(labs, needed, strict=True)
        )
        area.explain(" ".join(uses))


def _offer(lab: Lab, wanted: bool, width: int) -> tuple[str, str]:
    """A token of a pair, and whether the recipe needs it, as fully as fits."""
    sign, name, tick = LABS[lab].sign, lab.title(), "✓" * wanted
    if width >= 17:
        return f"{sign} {name}".ljust(11), "needed" if wanted else "decoy"
    return (f"{sign}{' ' * (width > _COIN)}{name}" if width >= _COIN else sign), tick


def _among(board: Sequence[Lab], some: Sequence[Lab]) -> list[tuple[Lab, bool]]:
    """Each token of the board, and whether it is one of these."""
    return [(lab, board[:n].count(lab) < some.count(lab)) for n, lab in enumerate(board)]
