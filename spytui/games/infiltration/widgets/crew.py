"""A plate for each operative: who runs them, what they carry, and how they are."""

from spytui.games.infiltration.art.cards import PICTURES
from spytui.games.infiltration.widgets.base import (
    BLACK,
    HeistWidget,
    Sight,
    explain,
    fitting,
    latest_cards,
    night,
    side_of,
)
from spytui.games.infiltration.widgets.cards import colour_of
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

_ENOUGH_OF_A_NAME = 10


class Crew(HeistWidget):
    previews = animated = False

    def watch_cursor(self, old: object, new: object) -> None:
        if isinstance(old, Sight) or isinstance(new, Sight):
            self.redraw()

    def paint(self, area: Area) -> None:
        thieves, self.sights = self.state.position.operatives, {}
        for thief, place in zip(thieves, area.columns(len(thieves), gap=1), strict=True):
            self.sights[Sight(thief)] = place.region
            self._plate(place, thief)
            if area.canvas.palette.flat and place.region.x > 1:
                for y in range(area.height):
                    area.trim(place.region.x - 1, y, "│", "line")

    def _plate(self, area: Area, thief: Thief) -> None:
        state, side = self.state, side_of(self.state, thief)
        player = state.players[state.position.operatives[thief].seat - 1]
        area.fill(area.mix("felt", side.colour, 0.4 if self.cursor == Sight(thief) else 0.14))
        if told := explain(state, Sight(thief)):
            area.explain(told._replace(title=f"{told.title} {player.note}".strip()).tooltip)
        played = latest_cards(state, thief)
        if area.height >= 4 and area.width >= 24 and not area.canvas.palette.flat:
            figure(area.part(0, 0, 7), state, thief)
            area = area.part(7, 0)
            if played and area.width >= 32:
                window = area.part(area.width - 11, 0)
                window.fill(area.mix(night(area, colour_of(played[-1])), BLACK, 0.7))
                window.picture(PICTURES[played[-1]])
                area = area.part(0, 0, area.width - 11)
        hauls, conditions = self._hauls(thief), self._conditions(thief, area.height > 1)
        beside = area.width - min(width_of(self._names(thief)[-1]), _ENOUGH_OF_A_NAME) - 3
        card = [f"played {name_of(played[-1])}", name_of(played[-1])] if played else []
        card += [name_of(played[-1]).split()[-1]] if played else []
        if area.height >= 4:
            self._heading(area, thief, "", player.note)
            items = Span(f" · {counted(state.position.kits[thief].item_count, 'item')}", "dim")
            area.text(1, 1, fitting(area.width - 1, joined(hauls[0], [items]), *hauls))
            area.text(1, 2, fitting(area.width - 1, *conditions))
            area.text(1, 3, fitting(area.width - 1, *card), "dim")
        elif area.height >= 2:
            self._heading(area, thief, fitting(beside, *hauls) or hauls[-1], player.note)
            condition = fitting(area.width - 1, *conditions)
            area.text(1, 1, condition)
            spare = area.width - width_of(condition) - 2
            area.right(1, fitting(spare, *card), "dim")
        else:
            both = [joined(c, " " * bool(width_of(c)), h) for h in hauls for c in conditions]
            both.append(joined(conditions[-1], hauls[-1]))
            self._heading(area, thief, fitting(beside, *both) or both[-1], player.note)

    def _heading(self, area: Area, thief: Thief, beside: Line, note: str) -> None:
        """Lit while the table waits for this operative, or plays their card out."""
        side, names = side_of(self.state, thief), self._names(thief)
        room = area.width - width_of(beside) - 3
        name = next((each for each in names if width_of(each) <= room), names[-1])
        pointed = self.cursor == Sight(thief)
        name = f" {name}" if width_of(name) <= room else shortened(name, room + 1)
        label = ("▶" if pointed else side.shape) + name
        if lit := pointed or self._is_acting(thief):
            area.part(0, 0, min(width_of(label) + 1, room + 2), 1).highlight(
                "amber" if pointed else side.colour
            )
        end = area.text(0, 0, label, "paper strong" if lit else f"{side.colour} strong")
        area.text(end + 1 + lit, 0, fitting(room + 1 - end - lit, note), "dim")
        area.right(0, beside)

    def _names(self, thief: Thief) -> list[str]:
        state, seat = self.state, self.state.position.operatives[thief].seat
        name = "You" if seat == state.seat else state.players[seat - 1].name
        return [f"{thief.label} ({name})", thief.label] if paired(state.position) else [name]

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

    def _hauls(self, thief: Thief) -> list[Line]:
        """From the fullest form to the shortest. Only their owner knows what files are worth."""
        position = self.state.position
        kit, prototypes = position.kits[thief], position.operatives[thief].prototypes
        count = kit.token_count
        if kit.tokens or (kit.tokens is not None and prototypes):
            data = data_held(position, thief)
            forms = [f"{count} DF worth {data}", f"{count} DF = {data}", f"▮{count}={data}"]
        elif prototypes:
            worth = prototypes * PROTOTYPE_DATA
            forms = [f"{count} DF, {counted(prototypes, 'Prototype')}", f"▮{count}+{worth}"]
        else:
            forms = [f"{count} DF", f"▮{count}"]
        return [[Span(form, "amber")] for form in forms]

    def _conditions(self, thief: Thief, roomy: bool) -> list[Line]:
        position = self.state.position
        operative = position.operatives[thief]
        if operative.escaped:
            return [[Span(words, "good strong")] for words in ("escaped", "out")]
        if position.proximity >= CAPTURE:
            return [[Span(words, "bad strong")] for words in ("captured", "✗")]
        marks = [("wounded", "+", "bad")] * operative.wounded
        marks += [("delayed", "z", "warn")] * operative.delayed
        if roomy and position.phase is Phase.SELECTION and position.kits[thief].has_chosen:
            marks.append(("ready", "✓", "good"))
        words = [each for word, _, tone in marks for each in (Span(word, tone), Span(" "))][:-1]
        return [words, [Span(sign, f"{tone} strong") for _, sign, tone in marks]]
