"""The rivals' pens: a silhouette that fills in as you learn of it, its cards and its tokens."""

from functools import partial

from spytui.games.zoologistics.art.creature import Traits
from spytui.games.zoologistics.art.flat import FLAT_HEIGHT
from spytui.games.zoologistics.widgets.base import ZooWidget
from spytui.games.zoologistics.widgets.cards import NAME_WIDTH, PORTRAIT_HEIGHT, draw_cards
from spytui.games.zoologistics.widgets.creatures import curtains, known_traits, stand
from spytui.games.zoologistics.widgets.signs import draw_lock, draw_standing
from spytui.games.zoologistics.widgets.tokens import stock
from spytui.games.zoologistics.wording.copying import Building, Picking
from spytui.rules.names import sentence
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.rules.zoologistics.pieces import Spot
from spytui.rules.zoologistics.view import Copy, Phase, matched_by
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.sprites import Sprite

_GRASS, _SOIL = "#4f8a48", "#243a2a"
_NARROWEST_SCENE = 12
_PALM = Sprite(
    ".tt.tt... t..ttttt. ..ttt...t .t..t.... ....t.... ....t.... ...t..... ...t..... ...t....."
)
_CLOUD = Sprite("..ttt... .tttttt. tttttttt")


class Pens(ZooWidget):
    animated = True

    def paint(self, area: Area) -> None:
        self.previews = self.position.phase is Phase.COPY or self.is_breeding
        for seat, place in zip(self.others, area.columns(len(self.others), 1), strict=True):
            self.keep(place, partial(self._pen, place, seat), self._guess(seat, (None,) * 4))
            if area.canvas.palette.flat and seat != self.others[-1]:
                for y in range(area.height):
                    area.trim(place.region.right, y, "│", "line")

    def _pen(self, area: Area, seat: Seat) -> None:
        self.plate(area.part(0, 0, height=1), seat)
        position, keeper = self.position, self.position.keeper(seat)
        scene, cards = _divided(area.part(0, 1))
        ground, scene = scene.part(0, scene.height - 1), scene.part(0, 0, height=scene.height - 1)
        if cards and cards.width <= 2 * NAME_WIDTH and cards.height > len(Spot) + 1:
            # Strips leave a row under them, so the ground runs on.
            ground, cards = area.part(0, area.height - 1), cards.part(0, 0, height=scene.height)
            cards.fill("felt")
        if not cards and position.dice and position.active == self.home:
            # There is room for the creature or its cards, and a spy needs the cards.
            cards = scene.centred(scene.width, scene.height - scene.height % len(Spot))
            scene.fill("felt")
        else:
            self._scene(scene, seat)
        ground.fill(_SOIL)
        stock(ground, keeper, self.just("researched", seat).get("labs", ()))
        if cards:
            draw_cards(self, cards, seat)

    def _scene(self, area: Area, seat: Seat) -> None:
        state, mark = self.state, self.mark(area, Picking(seat))
        traits = known_traits(self.position, seat)
        _scenery(area, state.side(seat).colour)
        guess, unveiling = self._guess(seat, traits), self.just("unveiled", seat)
        tall = (guess or traits)[2] in ("giant", "long-necked")
        looked_at = self.just("looked").get("rival") == seat
        bred = self.just("bred") if self.just("bred").get("rival") == seat else {}
        if bred and not state.prompt:
            guess = bred.get("recipe")
        if looked_at and state.before and self.progress < 0.5:
            traits = known_traits(state.before, seat)
        if guess or any(traits[1:]):
            stand(area, guess or traits, 1 if tall or area.height < 9 else 0.9)
        else:
            stand(area.part(0, area.height // 7), traits)
        if unveiling or bred:
            curtains(area, self.progress)
        known = " ".join(trait.capitalize() if trait else "?" for trait in traits)
        tip, keeper = f"{state.names.possessive(seat)} species: {known}", self.position.keeper(seat)
        if keeper.created:
            made = "bred" if self.position.edition.breeding else "written"
            tip += f". Created, with {counted(keeper.copies_made, 'copy', 'copies')} {made}."
        elif keeper.created is False:
            _label(area, 0, "no species", "bad")
        area.explain(sentence(tip))
        if not (bred and self.progress < 1) and self.position.phase is not Phase.OVER:
            draw_standing(self, area, seat)
        foot = area.height - 1
        if mark.legal:
            colours = ("amber", "paper") if mark.cursor else ("paper", "amber")
            _label(area, foot, f"{'▶ ' * mark.cursor}{mark.key} Copy", *colours)
        elif guess:
            _label(area, foot, "your copy" if bred else "your guess", "amber")
        elif state.seat and state.seat in self._matched_by(seat):
            _label(area, foot, "✓ matched", "good")
        elif keeper.locked_for and self.position.phase is not Phase.OVER:
            draw_lock(area, keeper.locked_for)

    def _matched_by(self, seat: Seat) -> tuple[Seat, ...]:
        if self.position.edition.breeding:
            return matched_by(self.position.keepers, seat)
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


def _divided(area: Area) -> tuple[Area, Area | None]:
    """The scene with its ground, and the cards if there is room for them too."""
    width, height, count = area.width, area.height, len(Spot)
    named = NAME_WIDTH + 2
    if 2 * NAME_WIDTH < width < min(2 * named + 2 * height, 3 * height) and height >= 9:
        portraits = width >= count * (NAME_WIDTH + 1) - 1
        top = height - (2 if height < 15 else PORTRAIT_HEIGHT if portraits else count)
        return area.part(0, 0, height=top), area.part(0, top)
    if width < 2 * height and height >= 11:
        return area.part(0, 0, height=height - count), area.part(0, height - count)
    if width >= count * named + 3 * height:
        side = min(width - 3 * height, count * (3 * height // 2 + 3))
    elif width >= 2 * named + 2 * height and height >= 2 * PORTRAIT_HEIGHT:
        side = min(max(2 * named - 1, width * 2 // 5), 4 * named)
    elif width > named + _NARROWEST_SCENE:
        side = max(named, min(width * 2 // 5, 2 * NAME_WIDTH))
    else:
        return area, None
    gap = side > 2 * NAME_WIDTH
    return area.part(0, 0, width - side - gap), area.part(width - side, 0)


def _scenery(area: Area, colour: str) -> None:
    """A dusk sky, pale enough low down to show a silhouette."""
    if area.canvas.palette.flat:
        if area.height > FLAT_HEIGHT:
            area.frame(colour)
        return
    top = area.mix(colour, "#505080", 0.72)
    low = area.mix(colour, "#d8c0a8", 0.72)
    area.gradient(top, low)
    high, far = 2 * area.height, area.mix(low, top, 0.3)
    scale = 1 + (area.height > 11)
    if area.width >= 2 * area.height + 8:
        area.sprite(_CLOUD, area.width - 9 * scale, 1 + scale, scale, t=area.mix(top, low, 0.45))
        area.sprite(_PALM, 0, high - _PALM.height * scale, scale, t=area.mix(far, top, 0.5))
    area.block(0, high - 3, area.width, 2, far)
    area.block(0, high - 1, area.width, 1, _GRASS)


def _label(area: Area, y: int, words: str, colour: str, tone: str = "paper") -> None:
    place = area.part(0, y, height=1).centred(len(words) + 2, 1)
    place.highlight(colour)
    place.centre(0, words, f"{tone} strong")
