"""The six agents: those that score for you, and the suspects, with the evidence and your marks."""

from collections import defaultdict
from dataclasses import replace
from enum import Enum

from textual import events
from textual.geometry import Region

from spytui.games.animals_in_espionage.art.portraits import COLOURS, CORK, STRING
from spytui.games.animals_in_espionage.widgets.cards import (
    AIMS,
    chip,
    face_down,
    fitting,
    portrait,
    widest_portrait,
)
from spytui.games.animals_in_espionage.wording.worth import Role, took_and_left
from spytui.rules.animals_in_espionage.cards import AGENTS, WALRUSES_TO_LOOK, Animal
from spytui.rules.animals_in_espionage.rounds import SEATS, Pile, rival_of
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.names import sentence
from spytui.rules.seats import Seat
from spytui.rules.text import counted, spelled
from spytui.ui.drawing.canvas import Area
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.plates import plate
from spytui.wording.sections import Span

MARK_KEYS = "vxyz"
"""The last three are for the usual three suspects. None is a key that people move the arrows to."""
_ROWS = 3
"""Of words, under each portrait."""
_FADE = 0.22
"""Keeps these portraits quieter than the cards in play."""
_QUESTION = " Who are they? "
_ROLES = {
    Role.IDENTITY: "Your identity, a secret. Each of its stars in your pile scores 1.",
    Role.SPY: "Your spy, a secret. Each of its stars in your rival's pile scores you 1.",
    Role.DOUBLE: "The double agent. Each of its stars scores 1 for whoever has it.",
}


class Suspicion(Enum):
    """What a player takes a suspect for. Marking it goes on to the next."""

    NONE = "mark"
    IDENTITY = "identity"
    SPY = "spy"
    NEITHER = "neither"


_TAG_COLOURS = {Suspicion.IDENTITY: "red", Suspicion.SPY: "violet", Suspicion.NEITHER: "dim"}


class Agents(BoardWidget[Position]):
    def __init__(self, takes_marks: bool) -> None:
        super().__init__()
        self._takes_marks = takes_marks
        self._marks: defaultdict[Seat, dict[Animal, Suspicion]] = defaultdict(dict)
        self._clickable: list[tuple[Region, Animal]] = []

    @property
    def suspects(self) -> list[Animal]:
        position, seat = self.state.position, self.state.seat
        cleared = position.cover(seat) if seat else (position.double,)
        return [animal for animal in AGENTS if animal not in cleared]

    @property
    def markable(self) -> dict[str, Animal]:
        """By key."""
        state = self.state
        if not (self._takes_marks and state and state.seat) or state.view.outcome:
            return {}
        return dict(zip(reversed(MARK_KEYS), reversed(self.suspects), strict=False))

    def change_mark(self, animal: Animal) -> None:
        assert self.state.seat
        order = [*Suspicion, Suspicion.NONE]
        self._marks[self.state.seat][animal] = order[order.index(self._mark_on(animal)) + 1]
        self.redraw()

    def _mark_on(self, animal: Animal) -> Suspicion:
        seat = self.state.seat
        return self._marks[seat].get(animal, Suspicion.NONE) if seat else Suspicion.NONE

    def on_click(self, event: events.Click) -> None:
        for region, animal in self._clickable:
            if (
                event.button == 1
                and region.contains(*event.offset)
                and animal in self.markable.values()
            ):
                event.prevent_default()
                self.change_mark(animal)
                return

    def watch_state(self) -> None:
        super().watch_state()
        self.previews = self.state is not None and self.state.position.phase is Phase.TAKE

    @property
    def _unmasking(self) -> bool:
        """The position already shows every secret, which are still to be turned up in turn."""
        return self.state.position.phase is Phase.OVER and not self.state.view.outcome

    def paint(self, area: Area) -> None:
        seat, suspects = self.state.seat, self.suspects
        roles = list(_ROLES) if seat else [Role.DOUBLE]
        divide = area.width * len(roles) // (len(roles) + len(suspects))
        own, cork = area.part(0, 1, divide), area.part(divide, 1)
        self._plates(area.part(0, 0, height=1), divide if seat else area.width // 2)
        own.fill(area.mix("felt", self.state.side(seat).colour if seat else "teal", 0.14))
        cork.fill(area.mix("felt", CORK, 0.3))
        if area.canvas.palette.flat:
            for y in range(cork.height):
                cork.trim(0, y, "│", "line")
        width = widest_portrait(min(own.width // len(roles) - 2, 2 * (own.height - 1 - _ROWS) + 1))
        height = width // 2 + 1 + _ROWS
        own, cork = own.centred(own.width, height), cork.centred(cork.width, height)
        for part, column in zip(roles, own.columns(len(roles)), strict=True):
            self._agent(column, part, width)
        if seat and self.state.position.mole:
            planted = Span(counted(self._previewed.score(seat).mole, "point"), "strong")
            own.centre(height - 1, ["Moles given away: ", planted], "dim")
        self._clickable = []
        for animal, column in zip(suspects, cork.columns(len(suspects)), strict=True):
            self._suspect(column, animal, width)

    def _plates(self, row: Area, divide: int) -> None:
        first, score = self.state.seat or 1, not self._unmasking
        plate(row.part(0, 0, divide), self.state, first, score)
        if self.state.seat and not self.state.position.identities[rival_of(first) - 1]:
            heading = row.part(row.width - len(_QUESTION), 0)
            heading.fill(row.mix("felt", CORK, 0.3))
            heading.text(0, 0, _QUESTION, "strong")
            row = row.part(0, 0, row.width - heading.width)
        plate(row.part(divide, 0), self.state, rival_of(first), score)

    def _photograph(self, column: Area, animal: Animal, width: int) -> Area:
        """The name and the portrait, which are a choice at the guess. Returns the portrait."""
        place = column.part(0, 0, height=column.height - _ROWS)
        mark, window = self.mark(place, animal), _window(column, width)
        portrait(window, animal, 0 if mark.key else _FADE)
        name = f"{mark.key} {animal.label}".strip()
        if mark.cursor:
            chip(place.part(0, 0, height=1), str(fitting(place.width, f"▶ {name}", name)), "amber")
        else:
            key = Span(f"{mark.key} " if mark.key else "", "amber strong")
            place.centre(0, [key, animal.label], f"{COLOURS[animal]} strong")
        return window

    # Your own agents

    def _agent(self, column: Area, part: Role, width: int) -> None:
        position, seat = self.state.position, self.state.seat
        field, foot = part.name.lower(), column.part(0, column.height - _ROWS)
        foot.centre(0, fitting(foot.width - 1, part.value, field))
        if not (animal := getattr(position.cover(seat or 1), field)):
            face_down(_window(column, width), "teal", "?")
            look = f"{spelled(WALRUSES_TO_LOOK).capitalize()} walrus cards earn a look at it."
            column.explain(f"{_ROLES[part]} {look}")
            return
        self._photograph(column, animal, width)
        column.explain(_ROLES[part])
        if seat:
            now, then = (getattr(each.score(seat), field) for each in (position, self._previewed))
            if now == then:
                foot.centre(1, counted(now, "point"), "strong" if now else "dim")
            else:
                change = f"{now}→{then}"
                foot.centre(1, fitting(foot.width - 1, f"{change} points", change), "good strong")
            if not position.mole and position.phase not in (Phase.GUESS, Phase.OVER):
                foot.centre(2, [AIMS[part], " away" if part is Role.SPY else " these"], "dim")
            took, left = took_and_left(position, seat, animal)
            seen = f"Your rival saw you take {counted(took, 'star')} and leave {left}."
            column.explain(f"{_ROLES[part]} {seen}")

    @property
    def _previewed(self) -> Position:
        """As it would be after taking the pile under the cursor."""
        position = self.state.position
        if not (position.phase is Phase.TAKE and self.pointed and isinstance(self.cursor, Pile)):
            return position
        *earlier, table = position.rounds
        return replace(position, rounds=(*earlier, table._replace(taken=self.cursor)))

    # The suspects

    def _suspect(self, column: Area, animal: Animal, width: int) -> None:
        window = self._photograph(column, animal, width)
        foot = column.part(0, column.height - _ROWS)
        if self.state.seat:
            self._evidence(foot, animal, rival_of(self.state.seat))
        else:
            self._both_took(foot, animal)
        column.explain(self._picks(animal))
        tag = foot.part(0, _ROWS - 1).centred(min(column.width - 1, max(width + 2, 11)), 1)
        suspicion = self._mark_on(animal)
        key = next((key for key, each in self.markable.items() if each is animal), "")
        if all(self.state.position.identities) and not self._unmasking:
            self._truth(tag, animal)
        elif key:
            if suspicion is Suspicion.NEITHER:
                _cross_out(window)
            _tag(tag, key, suspicion)
            tag.explain(
                "Your own mark: their identity, their spy, or neither. No one else sees it."
            )
            naming = self.state.position.phase is Phase.GUESS
            self._clickable.append(((tag if naming else column).region, animal))

    def _evidence(self, foot: Area, animal: Animal, rival: Seat) -> None:
        """What the rival's latest pick added stands out."""
        position = self.state.position
        picks = [at for at, t in enumerate(position.rounds) if t.taken and t.chooser == rival]
        earlier = replace(position, rounds=position.rounds[: picks[-1] if picks else 0])
        counts = (took_and_left(each, rival, animal) for each in (position, earlier))
        for y, (verb, now, before) in enumerate(zip(("took", "left"), *counts, strict=True)):
            stars = Span(f" {now}★", "good strong" if now > before else "strong" if now else "dim")
            latest = Span(f" (+{now - before})" if now > before else "", "good")
            row = foot.part((foot.width - len("took 0★")) // 2, y)
            row.text(0, 0, fitting(row.width, [verb, stars, latest], [verb, stars]), "dim")

    def _both_took(self, foot: Area, animal: Animal) -> None:
        for y, seat in enumerate(SEATS):
            took, left = took_and_left(self.state.position, seat, animal)
            sign, share = self.state.side(seat).sign, f" {took} of {took + left}"
            foot.centre(y, fitting(foot.width - 1, [sign, " took" + share], [sign, share]))

    def _picks(self, animal: Animal) -> str:
        position, names = self.state.position, self.state.names
        lines = [f"{animal.label} stars that were face up when a pile was picked."]
        for number, table in enumerate(position.rounds, 1):
            took, left = took_and_left(replace(position, rounds=(table,)), table.chooser, animal)
            if took or left:
                lines.append(f"Round {number}: {names(table.chooser)} took {took}, left {left}.")
        return "\n".join(lines)

    def _truth(self, tag: Area, animal: Animal) -> None:
        for seat in SEATS:
            identity, spy, _ = self.state.position.cover(seat)
            if animal in (identity, spy):
                side, part = self.state.side(seat), "identity" if animal is identity else "spy"
                chip(tag, f"{side.shape} {part}", side.colour)
                tag.explain(sentence(f"{self.state.names.possessive(seat)} {part}."))
                return
        tag.centre(0, "unused", "dim")


def _window(column: Area, width: int) -> Area:
    return column.part((column.width - width) // 2, 1, width, column.height - 1 - _ROWS)


def _cross_out(window: Area) -> None:
    width, height = window.width, 2 * window.height
    window.tint("#303038", 0.55)
    for step in range(max(width, height)):
        x, py = (step * each // max(width, height) for each in (width, height))
        window.block(x, py, 1, 1, STRING)
        window.block(width - 1 - x, py, 1, 1, STRING)


def _tag(area: Area, key: str, suspicion: Suspicion) -> None:
    if colour := _TAG_COLOURS.get(suspicion):
        word = suspicion.value + "?" * (suspicion is not Suspicion.NEITHER)
        chip(area, str(fitting(area.width, f"{key} {word}", word)), colour)
    else:
        area.centre(0, [Span(key, "amber strong"), f" {suspicion.value}"], "dim")
