"""A plate for each operative: who runs them, what they carry, and how they are."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.infiltration.widgets.base import (
    HeistWidget,
    Sight,
    explain,
    fitting,
    latest_cards,
    short_name,
    side_of,
)
from spytui.games.infiltration.widgets.figures import figure
from spytui.games.infiltration.wording.labels import paired
from spytui.games.infiltration.wording.notes import data_held
from spytui.rules.infiltration.narration import name_of
from spytui.rules.infiltration.pieces import CAPTURE, PROTOTYPE_DATA, Thief
from spytui.rules.infiltration.view import Phase
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import joined, shortened, width_of
from spytui.wording.sections import Line, Span

_PORTRAIT = 7
_ENOUGH_OF_A_NAME = 16


class Heading(NamedTuple):
    """A plate's first row."""

    name: str
    haul: Line
    level: str = ""

    @property
    def width(self) -> int:
        parts = (self.name, self.haul, self.level)
        return 3 + sum(width_of(part) + 1 for part in parts if width_of(part))


def shares(needs: Sequence[int], names: Sequence[int], room: int) -> list[int]:
    """Widths that fill the room, as nearly equal as the needs allow. The longest name gives way."""
    widths, names = list(needs), list(names)
    while sum(widths) > room:
        longest = names.index(max(names))
        widths[longest] -= 1
        names[longest] -= 1
    while sum(widths) < room:
        widths[widths.index(min(widths))] += 1
    return widths


class Crew(HeistWidget):
    previews = animated = False

    def watch_cursor(self, old: object, new: object) -> None:
        if isinstance(old, Sight) or isinstance(new, Sight):
            self.redraw()

    def paint(self, area: Area) -> None:
        thieves, self.sights = self.state.position.operatives, {}
        roomy = area.height >= 4 and area.width >= 24 * len(thieves)
        portrait = _PORTRAIT * (roomy and not area.canvas.palette.flat)
        # All in the same wording, so that they can be compared at a glance.
        for headings in zip(*(self._headings(each, area.height) for each in thieves), strict=True):
            needs = [heading.width + portrait for heading in headings]
            if sum(needs) <= area.width:
                break
        x, widths = 0, shares(needs, [width_of(each.name) for each in headings], area.width)
        for thief, heading, width in zip(thieves, headings, widths, strict=True):
            self._plate(area.part(x, 0, width), thief, heading, portrait)
            x += width

    def _plate(self, area: Area, thief: Thief, heading: Heading, portrait: int) -> None:
        state, side = self.state, side_of(self.state, thief)
        self.sights[Sight(thief)] = area.region
        ground = area.mix("felt", side.colour, 0.4 if self.cursor == Sight(thief) else 0.16)
        area.part(0, 0, area.width - 1).fill(ground)
        if told := explain(state, Sight(thief)):
            area.explain(told._replace(title=f"{told.title} {self._level(thief)}".strip()).tooltip)
        if portrait:
            figure(area.part(1, 0, portrait - 1), state, thief)
            area = area.part(portrait, 0)
        self._heading(area, thief, heading)
        if area.height == 1:
            return
        body = area.inset(1)
        condition, cards = fitting(body.width, *self._conditions(thief)), self._last_card(thief)
        if area.height >= 4:
            items = Span(f" · {counted(state.position.kits[thief].item_count, 'item')}", "dim")
            hauls = self._hauls(thief)
            body.text(0, 1, fitting(body.width, joined(hauls[0], [items]), *hauls))
            body.text(0, 2, condition)
            body.text(0, 3, fitting(body.width, *cards), "dim")
        else:
            x = body.text(0, 1, condition) + 2 * bool(width_of(condition))
            body.text(x, 1, fitting(body.width - x, *cards), "dim")

    def _heading(self, area: Area, thief: Thief, heading: Heading) -> None:
        """Lit while the table waits for this operative, or plays their card out."""
        side, pointed = side_of(self.state, thief), self.cursor == Sight(thief)
        room = width_of(heading.name) + min(area.width - heading.width, 0)
        name = shortened(heading.name, room) if room > 1 else ""
        label = f" {'▶' if pointed else side.shape} {name}".rstrip()
        airy = area.width > heading.width
        if lit := pointed or self._is_acting(thief):
            area.part(0, 0, width_of(label) + airy, 1).highlight(
                "amber" if pointed else side.colour
            )
        x = area.text(0, 0, label, "paper strong" if lit else f"{side.colour} strong") + 1 + airy
        x = area.text(x, 0, heading.level, "dim") + bool(heading.level)
        area.text(x, 0, heading.haul)

    def _headings(self, thief: Thief, rows: int) -> list[Heading]:
        """From the fullest to the shortest."""
        state, seat = self.state, self.state.position.operatives[thief].seat
        name = full = short_name(state, thief, _ENOUGH_OF_A_NAME)
        if paired(state.position):
            owner = "You" if seat == state.seat else state.players[seat - 1].name
            full = f"{name} ({shortened(owner, _ENOUGH_OF_A_NAME)})"
        hauls = self._hauls(thief) if rows < 4 else [""] * 3
        if wins := state.players[seat - 1].wins:
            hauls = [joined(wins, " " * bool(width_of(haul)), haul) for haul in hauls]
        words, signs = self._conditions(thief) if rows == 1 else ("", "")

        def beside(haul: Line, condition: Line) -> Line:
            return joined(haul, " " * bool(width_of(condition)), condition)

        return [
            Heading(full, beside(hauls[0], words), self._level(thief)),
            Heading(full, beside(hauls[0], words)),
            Heading(name, beside(hauls[0], words)),
            Heading(name, beside(hauls[1], words)),
            Heading(name, beside(hauls[1], signs)),
            Heading(name, beside(hauls[2], signs)),
            Heading(name, hauls[2]),
        ]

    def _level(self, thief: Thief) -> str:
        return self.state.players[self.state.position.operatives[thief].seat - 1].note

    def _last_card(self, thief: Thief) -> list[str]:
        """While the hand takes the place of the round's cards."""
        played = latest_cards(self.state, thief)
        if not (played and self.state.prompt):
            return []
        name = name_of(played[-1])
        return [f"last: {name}", f"last: {name.split()[-1]}"]

    def _is_acting(self, thief: Thief) -> bool:
        state, position = self.state, self.state.position
        if position.phase is Phase.SELECTION:
            seat = position.operatives[thief].seat
            choosing = (
                each
                for each, operative in position.operatives.items()
                if operative.seat == seat
                and not (operative.escaped or position.kits[each].has_chosen)
            )
            return seat in state.waiting and next(choosing, None) == thief
        acting = state.event and state.event.facts.get("thief")
        return position.phase is Phase.RESOLUTION and acting == thief

    def _hauls(self, thief: Thief) -> Sequence[Line]:
        """Three forms, the fullest first. Only their owner knows what files are worth."""
        position = self.state.position
        kit, prototypes = position.kits[thief], position.operatives[thief].prototypes
        count = kit.token_count
        if kit.tokens or (kit.tokens is not None and prototypes):
            data = data_held(position, thief)
            forms = [f"{count} DF worth {data}", f"{count} DF = {data}", f"▮{count}={data}"]
        elif prototypes:
            worth, named = prototypes * PROTOTYPE_DATA, counted(prototypes, "Prototype")
            forms = [f"{count} DF, {named}", f"{count} DF + {worth}", f"▮{count}+{worth}"]
        else:
            forms = [f"{count} DF", f"{count} DF", f"▮{count}"]
        return [[Span(form, "amber")] for form in forms]

    def _conditions(self, thief: Thief) -> tuple[Line, Line]:
        """In words, and in the signs that the figure wears."""
        position = self.state.position
        operative = position.operatives[thief]
        marks = [("wounded", "+", "bad")] * operative.wounded
        marks += [("delayed", "z", "warn")] * operative.delayed
        if operative.escaped:
            marks = [("escaped", "✓", "good")]
        elif position.proximity >= CAPTURE:
            marks = [("captured", "✗", "bad")]
        words = [each for word, _, tone in marks for each in (Span(word, tone), Span(", "))][:-1]
        return words, [Span(sign, f"{tone} strong") for _, sign, tone in marks]
