"""A guided first game: the game's own screen, with a guide in its talk box."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from spytui.rules.errors import BadInput
from spytui.spec import GameSpec
from spytui.table.lesson import Do
from spytui.table.lesson_table import LessonTable
from spytui.table.seat_handle import SeatHandle
from spytui.ui import keys
from spytui.ui.display import Choice, Draft, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line
from spytui.ui.hinting import Route
from spytui.ui.keys import Command, Key
from spytui.ui.screens.game import GamePage
from spytui.ui.widgets.marks import paint_badge

_BADGE = "◀◀"
_LEAVE = keys.MENU._replace(label="skip the guide", help="Leave the guide, to set up a real game")


class LessonPage(GamePage):
    again = "Play for real"

    def __init__(self, spec: GameSpec, name: str) -> None:
        lesson = spec.lesson()
        self.lesson_table = LessonTable(spec, lesson, name)
        self._routes: dict[Hashable, Route | None] = {}
        super().__init__([SeatHandle(self.lesson_table, lesson.learner)], self.close)

    @property
    def wanted(self) -> Choice | None:
        """The next choice on the way to the move that the guide asks for."""
        if not self.move or self.playing_out:
            return None
        return (self._route_from(self.move.draft) or {}).get(self.move.draft)

    def _route_from(self, draft: Draft) -> Route | None:
        beat = self.lesson_table.beat
        if not self.move or not isinstance(beat, Do):
            return None
        key = (self.lesson_table.progress, draft)
        if key not in self._routes:
            self._routes[key] = self.move.routes_to([beat.move], draft).get(beat.move)
        return self._routes[key]

    @property
    def _reading(self) -> bool:
        beat = self.lesson_table.beat
        return beat is not None and not isinstance(beat, Do) and not self.playing_out

    def corner(self) -> Line:
        return "guided game · {} of {}".format(*self.lesson_table.progress)

    def look(self) -> Look[Any]:
        look, beat = super().look(), self.lesson_table.beat
        if beat is None or self.playing_out:
            return look
        if wanted := self.wanted:
            question = self._instruction(wanted)
            return replace(look, guide=beat.text, question=question, detail=wanted.detail)
        onwards = "Press Enter to go on."
        return Look(self.view, self.names, onwards, self.told, True, guide=beat.text)

    def _instruction(self, wanted: Choice) -> str:
        label = " ".join(wanted.label.split())
        if wanted.target == self.cursor:
            return f"Press Enter for “{label}”."
        if wanted.key:
            return f"Press {wanted.key} for “{label}”."
        return f"Arrow to “{label}”, marked {_BADGE}, and press Enter."

    def paint(self, area: Area) -> None:
        super().paint(area)
        if (wanted := self.wanted) and (spot := area.canvas.spots.get(wanted.target)):
            paint_badge(area.canvas, spot, _BADGE)

    @property
    def arrows(self) -> Key | None:  # type: ignore[override]
        return None if self._reading else super().arrows

    def help_keys(self) -> Sequence[Key]:
        return (keys.BACK, keys.NOTES, keys.LOG, keys.RULES, _LEAVE)

    def commands(self) -> Sequence[Command]:
        onwards = [Command(keys.CHOOSE.called("go on"), self._go_on)]
        return [
            *(onwards if self._reading else self._move_commands()),
            *self.reading_commands(),
            Command(_LEAVE.called("leave") if self.view.outcome else _LEAVE, self.close),
        ]

    async def _go_on(self) -> None:
        await self.lesson_table.go_on()

    async def choose(self, target: Hashable) -> None:
        """Any choice that is no detour from the guide's move will do, such as a card's twin."""
        if not self.move or not (wanted := self.wanted) or not (choice := self.move.at(target)):
            return
        if choice.move or choice.refusal:
            nearer = bool(choice.refusal) or choice.move == wanted.move
        else:
            here, there = map(self._route_from, (self.move.draft, choice.then))
            nearer = bool(here and there and len(there) <= len(here))
        if not nearer:
            raise BadInput(f"Not this time. {self._instruction(wanted)}")
        await super().choose(target)
