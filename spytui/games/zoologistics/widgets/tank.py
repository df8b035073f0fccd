"""Your own laboratory: the creature growing in its tank, and the cards of its recipe."""

from spytui.games.zoologistics.widgets.base import ZooWidget
from spytui.games.zoologistics.widgets.cards import NAME_WIDTH, draw_cards
from spytui.games.zoologistics.widgets.creatures import curtains, known_traits, stand
from spytui.games.zoologistics.widgets.signs import draw_lock, draw_standing
from spytui.games.zoologistics.widgets.tokens import stock
from spytui.games.zoologistics.wording import arithmetic
from spytui.rules.names import sentence
from spytui.rules.text import counted
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.view import Phase, Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import pips

_STEEL, _DARK_STEEL, _GLASS = "#7a86a4", "#3a4258", "#a8e8ec"
_GAUGE = "#58b890"
_BUBBLES = ((0.12, 0.7), (0.2, 0.35), (0.1, 0.15), (0.86, 0.55), (0.8, 0.2), (0.9, 0.85))


class Tank(ZooWidget):
    animated = True

    def paint(self, area: Area) -> None:
        self.previews = self.position.phase is Phase.CHOOSE
        self.plate(area.part(0, 0, height=1), self.home)
        room = area.part(0, 1)
        if room.width < 2 * room.height and room.height >= 18:
            rest = 13 if room.height >= 24 else 9
            glass, cards = (
                room.part(0, 0, height=room.height - rest),
                room.part(0, room.height - rest),
            )
        else:
            wide = max(
                min(room.width * 9 // 17, 5 * room.height // 2 + 2),
                min(room.width - NAME_WIDTH - 4, 22),
            )
            glass, cards = room.part(0, 0, wide), room.part(wide + 1, 0)
        self._tank(glass)
        status = cards.part(0, cards.height - 1)
        draw_cards(self, cards.part(0, 0, height=cards.height - 1), self.home, self.pointed_labs)
        self._status(status)

    def _tank(self, area: Area) -> None:
        position, seat = self.position, self.home
        grown = self._grown(position)
        if self.state.before and self.just("researched", seat):
            grown += (self._grown(self.state.before) - grown) * (1 - self.progress)
        water = area.part(0, 0, height=area.height - 1)
        if area.canvas.palette.flat:
            inside = water.frame(
                "teal", pips(round(grown * pieces.RECIPE_TOKENS), pieces.RECIPE_TOKENS)
            )
        else:
            inside = self._water(water, grown)
        stand(inside, known_traits(position, seat), 0.55 + 0.45 * grown, floats=True)
        copied = self.just("bred").get("rival") == seat
        if self.just("unveiled", seat) or copied:
            curtains(water, self.progress)
        if not (copied and self.progress < 1):
            draw_standing(self, water, seat)
        if (rounds := position.keeper(seat).locked_for) and position.phase is not Phase.OVER:
            draw_lock(water, rounds)
        if recipe := arithmetic.known_recipe(position, seat):
            whose = sentence(self.state.names.possessive(seat))
            water.explain(f"{whose} {pieces.species(recipe)}. It grows with each token it needs.")
        base = area.part(0, area.height - 1)
        base.fill(_DARK_STEEL)
        stock(base, position.keeper(seat), self.just("researched", seat).get("labs", ()))

    def _grown(self, position: Position) -> float:
        """For a recipe that is not known, as if no token were a decoy."""
        if not arithmetic.known_recipe(position, self.home):
            return min(len(position.keeper(self.home).tokens) / pieces.RECIPE_TOKENS, 1)
        return 1 - len(arithmetic.lacking(position, self.home)) / pieces.RECIPE_TOKENS

    def _water(self, area: Area, grown: float) -> Area:
        """It brightens, and the gauges at its sides climb. Returns the room inside the glass."""
        high, glass = 2 * area.height, area.inset(1)
        glass.fill("#141c2a")
        level = round((high - 1) * 0.2 * (1 - grown)) + 1
        top, bottom = area.mix("#12465a", "#17708a", grown), area.mix("#1a6470", "#35b8a8", grown)
        glass.part(0, (level + 1) // 2).gradient(top, bottom)
        glass.block(0, level, glass.width, 1, area.mix(top, _GLASS, 0.45))
        for across, down in _BUBBLES[: 2 + round(4 * grown)]:
            rise = (down - self.progress * bool(self.just("researched", self.home))) % 1
            py = level + 1 + int(rise * (high - level - 2))
            size = 1 + (area.height > 16)
            glass.block(int(across * glass.width), py, size, size, area.mix(bottom, _GLASS, 0.6))
        for x in (0, area.width - 1):
            area.part(x, 0, 1).fill(area.mix(_GLASS, "#141c2a", 0.6))
            area.block(x, round(high * (1 - grown)), 1, high, _GAUGE)
        area.block(0, 0, area.width, 1, _STEEL)
        if area.height < 11:
            return glass
        area.block(0, 1, area.width, 1, _DARK_STEEL)
        area.block(0, high - 1, area.width, 1, _STEEL)
        return glass.part(0, 1, height=area.height - 1 - (area.height > 13))

    def _status(self, area: Area) -> None:
        """The longest wording that fits."""
        tone, *wordings = self._progress()
        fitting = (each for each in wordings if len(each) <= area.width)
        area.centre(0, next(fitting, wordings[-1]), tone)
        area.explain(wordings[0])

    def _progress(self) -> tuple[str, ...]:
        position, seat = self.position, self.home
        keeper = position.keeper(seat)
        if keeper.created is False:
            return "bad", "never created"
        if not arithmetic.known_recipe(position, seat):
            return ("good", "✓ created") if keeper.created else ("dim", "a secret")
        if keeper.done:
            return "good strong", "✓ created"
        if not (lacking := arithmetic.lacking(position, seat)):
            if position.edition.breeding:
                return "good strong", "✓ created, and free to breed copies", "✓ created"
            copies = counted(position.copies_left(seat), "copy", "copies")
            short = f"{copies} left" if position.phase is Phase.COPY else "✓ complete"
            return "good strong", f"✓ complete: {copies} to write", short
        turns, needed = arithmetic.turns_left(position, seat), arithmetic.turns_needed(lacking)
        left, tokens = f"{counted(turns, 'turn')} left", counted(len(lacking), "token")
        if needed > turns:
            return "bad strong", "too late to create it", "too late"
        if needed + 1 >= turns:
            short = f"needs {len(lacking)}, hurry"
            return "warn strong", f"needs {tokens}, only {left}", f"hurry: needs {tokens}", short
        return "dim", f"needs {tokens}, {left}", f"needs {tokens}"
