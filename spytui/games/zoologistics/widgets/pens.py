"""The rivals' pens: a silhouette that fills in as you learn of it, its cards and its tokens."""

from spytui.games.zoologistics.art.creature import Traits
from spytui.games.zoologistics.art.flat import FLAT_HEIGHT
from spytui.games.zoologistics.widgets.base import ZooWidget
from spytui.games.zoologistics.widgets.cards import NAME_WIDTH, PORTRAIT_HEIGHT, draw_cards
from spytui.games.zoologistics.widgets.creatures import curtains, known_traits, stand
from spytui.games.zoologistics.widgets.tokens import HOLDINGS_WIDTH, holdings, spy_points_tip
from spytui.games.zoologistics.wording.copying import Building, Picking
from spytui.rules.names import sentence
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.rules.zoologistics.pieces import Spot
from spytui.rules.zoologistics.view import Copy, Phase
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.sprites import Sprite

_GRASS, _SOIL = "#4f8a48", "#243a2a"
_CHIP = 3
_PALM = Sprite(
    ".tt.tt... t..ttttt. ..ttt...t .t..t.... ....t.... ....t.... ...t..... ...t..... ...t....."
)
_CLOUD = Sprite("..ttt... .tttttt. tttttttt")


class Pens(ZooWidget):
    animated = True

    def paint(self, area: Area) -> None:
        self.previews = self.position.phase is Phase.COPY
        for seat, place in zip(self.others, area.columns(len(self.others), 1), strict=True):
            self._pen(place, seat)
            if area.canvas.palette.flat and seat != self.others[-1]:
                for y in range(area.height):
                    area.trim(place.region.right, y, "│", "line")

    def _pen(self, area: Area, seat: Seat) -> None:
        self.plate(area.part(0, 0, height=1), seat)
        scene, cards, spare = _divided(area.part(0, 1))
        self._scene(scene.part(0, 0, height=scene.height - 1), seat)
        self._ground(scene.part(0, scene.height - 1), spare, seat)
        draw_cards(self, cards, seat)

    def _scene(self, area: Area, seat: Seat) -> None:
        state, mark = self.state, self.mark(area, Picking(seat))
        traits = known_traits(self.position, seat)
        _scenery(area, state.side(seat).colour)
        guess, unveiling = self._guess(seat, traits), self.just("unveiled", seat)
        tall = (guess or traits)[2] in ("giant", "long-necked")
        looked_at = self.just("looked").get("rival") == seat
        if looked_at and state.before and self.progress < 0.5:
            traits = known_traits(state.before, seat)
        if guess or any(traits[1:]):
            stand(area, guess or traits, 1 if tall or area.height < 9 else 0.9)
        else:
            stand(area.part(0, area.height // 7), traits)
        if unveiling:
            curtains(area, self.progress)
        known = " ".join(trait.capitalize() if trait else "?" for trait in traits)
        tip, keeper = f"{state.names.possessive(seat)} species: {known}", self.position.keeper(seat)
        if keeper.created:
            tip += f". Created, with {counted(keeper.copies_made, 'copy', 'copies')} written."
        elif keeper.created is False:
            _label(area.part(0, area.height - 1), "not created", "bad")
        area.explain(sentence(tip))
        if mark.legal:
            _label(
                area,
                f"{'▶' if mark.cursor else ' '}{mark.key} Copy this",
                "amber" if mark.cursor else "card",
            )
        elif guess:
            _label(area, " guess ", "amber")
        elif state.seat and state.seat in self._matched_by(seat):
            _label(area, " ✓ matched ", "good")

    def _matched_by(self, seat: Seat) -> tuple[Seat, ...]:
        if self.position.phase is not Phase.OVER or (
            self.just("unveiled", seat) and self.progress < 1
        ):
            return ()
        ending = self.state.view.log[-self.position.seats :]
        told = (each for each in ending if each.kind == "unveiled" and each.seat == seat)
        return next((each.facts["matched_by"] for each in told), ())

    def _guess(self, seat: Seat, known: Traits) -> Traits | None:
        """The copy under the cursor, tried on the silhouette."""
        target = self.pointed.target if self.pointed else None
        if isinstance(target, Copy | Building) and target.rival == seat:
            return (*target[1], *known[len(target[1]) :])
        return None

    def _ground(self, area: Area, spare: Area, seat: Seat) -> None:
        keeper = self.position.keeper(seat)
        area.fill(_SOIL)
        points = str(keeper.spy_points)
        if spare.height >= 2 and spare.width == _CHIP:
            spare.centre(spare.height - 2, "spy", "dim")
            spare.centre(spare.height - 1, points, "strong")
        elif spare.height and spare.width > _CHIP:
            spare.centre(spare.height - 1, counted(keeper.spy_points, "spy point"), "dim")
        else:
            words = f"spy {points} " if area.width >= HOLDINGS_WIDTH + 7 else points
            spare, area = (
                area.part(area.width - len(words), 0),
                area.part(0, 0, area.width - len(words)),
            )
            spare.text(0, 0, words, "" if area.canvas.palette.flat else "#ffffff")
        spare.explain(spy_points_tip(keeper))
        holdings(area, keeper, self.just("researched", seat).get("labs", ()))


def _divided(area: Area) -> tuple[Area, Area, Area]:
    """The scene with its ground, the cards, and any room that is left under them."""
    width, height, count = area.width, area.height, len(Spot)
    named = NAME_WIDTH + 2
    if 2 * NAME_WIDTH < width < min(2 * named + 2 * height, 3 * height) and height >= 9:
        portraits = width >= count * (NAME_WIDTH + 1) - 1
        top = height - (2 if height < 15 else PORTRAIT_HEIGHT if portraits else count)
    elif width < 2 * height and height >= 11:
        top = height - count
    else:
        top = 0
    if top:
        return area.part(0, 0, height=top), area.part(0, top), area.part(0, height)
    if width >= count * named + 3 * height:
        side = min(width - 3 * height, count * (3 * height // 2 + 3))
    elif width >= 2 * named + 2 * height and height >= 2 * PORTRAIT_HEIGHT:
        side = min(max(2 * named - 1, width * 2 // 5), 4 * named)
    elif width >= named + HOLDINGS_WIDTH:
        side = max(named, min(width * 2 // 5, 2 * NAME_WIDTH))
    else:
        side = _CHIP
    gap = width > side + HOLDINGS_WIDTH and side > _CHIP
    scene, column = area.part(0, 0, width - side - gap), area.part(width - side, 0)
    if side > 2 * NAME_WIDTH:
        return scene, column, column.part(0, height)
    tall = count * min((height - 1 - (side == _CHIP)) // count, 4)
    return scene, column.part(0, 0, height=tall), column.part(0, tall)


def _scenery(area: Area, colour: str) -> None:
    """A dusk sky, pale enough low down to show a silhouette."""
    if area.canvas.palette.flat:
        if area.height > FLAT_HEIGHT:
            area.frame(colour)
        return
    top = area.mix(colour, "#2a2858", 0.65)
    low = area.mix(colour, "#ffe0b0", 0.72)
    area.gradient(top, low)
    high, far = 2 * area.height, area.mix(low, top, 0.5)
    scale = 1 + (area.height > 11)
    if area.width >= 2 * area.height + 8:
        area.sprite(_CLOUD, area.width - 9 * scale, 1 + scale, scale, t=area.mix(top, low, 0.55))
        area.sprite(_PALM, 0, high - _PALM.height * scale, scale, t=area.mix(far, top, 0.5))
    for x in range(1, area.width, 3):
        area.block(x, high - 4, 1, 3, far)
    area.block(0, high - 3, area.width, 1, far)
    area.block(0, high - 1, area.width, 1, _GRASS)


def _label(area: Area, words: str, colour: str) -> None:
    place = area.part(0, 0, len(words), 1)
    place.highlight(colour)
    place.text(0, 0, words, "paper strong")
