"""The six agents: those that score for you, and the suspects, with the evidence and your marks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from textual import events
from textual.geometry import Region

from spytui.games.animals_in_espionage.art.portraits import (
    COLOURS,
    CORK,
    CORK_DARK,
    CORK_LIGHT,
    PORTRAITS,
    STRING,
)
from spytui.games.animals_in_espionage.widgets.cards import (
    AIMS,
    INK,
    STARS,
    chip,
    face_down,
    fitting,
    largest_card,
    portrait_card,
    widest_portrait,
)
from spytui.games.animals_in_espionage.wording.worth import Role, took_and_left
from spytui.rules.animals_in_espionage.cards import AGENTS, WALRUSES_TO_LOOK, Animal
from spytui.rules.animals_in_espionage.rounds import SEATS, Pile, rival_of
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.names import sentence
from spytui.rules.seats import Seat
from spytui.rules.text import counted, signed, spelled
from spytui.ui.drawing.canvas import Area
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.plates import plate
from spytui.wording.sections import Span

MARK_KEYS = "vxyz"
"""The last three are for the usual three suspects. None is a key that people move the arrows to."""
_ROWS = 2
_ROOMY_PLACARD = 16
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


_TAG_COLOURS = {Suspicion.IDENTITY: "bad", Suspicion.SPY: "violet", Suspicion.NEITHER: "dim"}


class Corkboard(BoardWidget[Position]):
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
        count = len(roles) + len(suspects)
        # An agent of one's own has no border, so it is two columns narrower than a mugshot.
        room = (area.width + 2 * len(roles)) // count - 1
        width, height = largest_card(room, area.height - 2, _ROWS)
        own = max(width - 2, widest_portrait(width))
        spare = max(area.width - len(roles) * (own + 1) - len(suspects) * (width + 1), 0)
        divide = len(roles) * (own + 1) + 1 + spare // 3
        top = (area.height - 1 - height) // 2
        self._plates(area.part(0, 0, height=1), divide if seat else area.width // 2)
        self._folder(area.part(0, 1, divide), roles, Region(0, top, own, height))
        self._pin_up(area.part(divide, 1), Region(0, top, width, height))

    def _folder(self, area: Area, roles: Sequence[Role], card: Region) -> None:
        position, seat = self.state.position, self.state.seat
        area.fill(area.mix("felt", self.state.side(seat).colour if seat else "teal", 0.14))
        row = area.part(0, card.y, height=card.height)
        gap = min((area.width - len(roles) * card.width) // (len(roles) + 1), 3)
        for part, place in zip(
            roles, row.columns(len(roles), max(gap, 1), card.width), strict=True
        ):
            self._agent(place, part)
        if seat and position.mole:
            planted = Span(signed(position.score(seat).mole), "strong")
            area.centre(
                card.bottom, ["Moles ", Span("given", "bad strong"), " away ", planted], "dim"
            )

    def _pin_up(self, area: Area, card: Region) -> None:
        suspects, self._clickable = self.suspects, []
        _cork(area)
        row = area.part(0, card.y, height=card.height + 1)
        gap = max((area.width - len(suspects) * card.width) // (len(suspects) + 1), 1)
        places = row.columns(len(suspects), gap, card.width)
        edges = [
            x - area.region.x for each in places for x in (each.region.x, each.region.right - 1)
        ]
        ends = [-gap, *edges, area.width + gap]
        for start, end in zip(ends[::2], ends[1::2], strict=True):
            _string(area, start, end, 2 * card.y)
        for animal, place in zip(suspects, places, strict=True):
            self._suspect(place, animal)

    def _plates(self, row: Area, divide: int) -> None:
        first, score = self.state.seat or 1, not self._unmasking
        plate(row.part(0, 0, divide), self.state, first, score)
        asks = self.state.seat and not self.state.position.identities[rival_of(first) - 1]
        if asks:
            heading = row.part(divide, 0, len(_QUESTION))
            heading.fill(CORK_DARK)
            heading.text(0, 0, _QUESTION, "strong")
            divide += heading.width
        plate(row.part(divide, 0), self.state, rival_of(first), score)

    # Your own agents

    def _agent(self, area: Area, part: Role) -> None:
        position, seat = self.state.position, self.state.seat
        cover = position.cover(seat or 1)
        animal = {Role.IDENTITY: cover.identity, Role.SPY: cover.spy}.get(part, cover.double)
        area.centre(0, fitting(area.width, part.value, part.name.lower()), "strong")
        window = area.part(0, 1, height=area.height - 1 - _ROWS)
        if not animal:
            face_down(area.part(0, 1, height=window.height + 1), "teal", "?")
            look = f"{spelled(WALRUSES_TO_LOOK).capitalize()} walrus cards earn a look at it."
            area.explain(f"{_ROLES[part]} {look}")
            return
        colour, foot = COLOURS[animal], area.part(0, area.height - 1)
        window.gradient(area.mix(colour, INK, 0.85), area.mix(colour, INK, 0.65))
        window.picture(PORTRAITS[animal], colour, "bottom")
        name = area.part(0, area.height - 2, height=1)
        if self.mark(area, animal).cursor:
            chip(name, str(fitting(area.width, f"▶ {animal.label}", animal.label)), "amber")
        else:
            name.fill(area.mix(colour, "paper", 0.6))
            name.centre(0, animal.label, "strong")
        area.explain(_ROLES[part])
        if seat:
            field = part.name.lower()
            now, then = (getattr(each.score(seat), field) for each in (position, self._previewed))
            points = Span(signed(now), "strong") if now == then else Span(f"{now}→{then}", STARS)
            aim = AIMS[part]
            foot.centre(
                0, fitting(foot.width, [aim, " ", points, " so far"], [aim, " ", points]), "dim"
            )
            took, left = took_and_left(position, seat, animal)
            seen = f"Your rival saw you take {counted(took, 'star')} and leave {left}."
            area.explain(f"{_ROLES[part]} {seen}")

    @property
    def _previewed(self) -> Position:
        """As it would be after taking the pile under the cursor."""
        position = self.state.position
        if not (position.phase is Phase.TAKE and self.pointed and isinstance(self.cursor, Pile)):
            return position
        *earlier, table = position.rounds
        return replace(position, rounds=(*earlier, table._replace(taken=self.cursor)))

    # The suspects

    def _suspect(self, area: Area, animal: Animal) -> None:
        place, tag = area.part(0, 0, height=area.height - 1), area.part(0, area.height - 1)
        window, foot = portrait_card(place, animal, _ROWS, self.mark(place, animal), mugshot=True)
        foot = foot.inset(1 if foot.width > _ROOMY_PLACARD else 0)
        if self.state.seat:
            self._evidence(foot, animal, rival_of(self.state.seat))
        else:
            self._both_took(foot, animal)
        if not self.state.choice(animal) and place.width > len(animal.label) + 1:
            for x in (0, place.width - 1):
                place.block(x, 0, 1, 1, STRING)
        place.explain(self._picks(animal))
        suspicion = self._mark_on(animal)
        key = next((key for key, each in self.markable.items() if each is animal), "")
        if all(self.state.position.identities) and not self._unmasking:
            self._truth(tag, animal)
        elif key:
            _pen(place, window, suspicion)
            _tag(tag, key, suspicion)
            tag.explain(
                "Your own mark: their identity, their spy, or neither. No one else sees it."
            )
            naming = self.state.position.phase is Phase.GUESS
            self._clickable.append(((tag if naming else area).region, animal))

    def _evidence(self, foot: Area, animal: Animal, rival: Seat) -> None:
        """The stars of the rival's latest pick stand out."""
        position = self.state.position
        picks = [at for at, t in enumerate(position.rounds) if t.taken and t.chooser == rival]
        earlier = replace(position, rounds=position.rounds[: picks[-1] if picks else 0])
        counts = (took_and_left(each, rival, animal) for each in (position, earlier))
        for y, (verb, now, before) in enumerate(zip(("took", "left"), *counts, strict=True)):
            foot.text(0, y, verb, "dim")
            tone = STARS if verb == "took" else "blue"
            stars = [Span("★" * before, tone), Span("★" * (now - before), "strong")]
            figure = Span(f" {now}", "strong" if now else "dim")
            short = [Span("★" if now else "", tone), figure]
            foot.right(y, fitting(foot.width - 5, [*stars, figure], short))

    def _both_took(self, foot: Area, animal: Animal) -> None:
        for y, seat in enumerate(SEATS):
            took, left = took_and_left(self.state.position, seat, animal)
            sign, share = self.state.side(seat).sign, f" {took} of {took + left}"
            foot.centre(y, fitting(foot.width, [sign, " took" + share], [sign, share]))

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
        tag.fill(CORK_DARK)
        tag.centre(0, "unused")


def _cork(area: Area) -> None:
    area.fill(CORK)
    for speck in range(0, 2 * area.height * area.width, 23):
        py, x = divmod(speck + speck * speck % 17, area.width)
        area.block(x, py, 1, 1, CORK_DARK if speck % 2 else CORK_LIGHT)


def _string(area: Area, start: int, end: int, py: int) -> None:
    """It sags from one photograph's corner to the next."""
    for x in range(start, end):
        along = (x - start) / (end - start)
        area.block(x, py + 1 + round(along * (1 - along) * (end - start) * 1.2), 1, 1, STRING)


def _pen(photo: Area, window: Area, suspicion: Suspicion) -> None:
    """A coloured border for a suspect, or a cross through one."""
    width, height = window.width, 2 * window.height
    if suspicion is Suspicion.NEITHER:
        window.tint("#303038", 0.55)
        for step in range(max(width, height)):
            x, py = (step * each // max(width, height) for each in (width, height))
            window.block(x, py, 1, 1, STRING)
            window.block(width - 1 - x, py, 1, 1, STRING)
    elif colour := _TAG_COLOURS.get(suspicion):
        for x in (0, photo.width - 1):
            photo.block(x, 2, 1, 2 * photo.height, colour)


def _tag(area: Area, key: str, suspicion: Suspicion) -> None:
    if colour := _TAG_COLOURS.get(suspicion):
        word = suspicion.value
        asked = [] if suspicion is Suspicion.NEITHER else [f"{key} their {word}?", f"{key} {word}?"]
        chip(area, str(fitting(area.width, *asked, f"{key} {word}")), colour)
    else:
        button = area.centred(len(suspicion.value) + 4, 1)
        button.fill("bar")
        button.centre(0, [Span(key, "amber strong"), f" {suspicion.value}"])
