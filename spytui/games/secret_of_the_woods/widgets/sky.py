"""The sky, which darkens as the deck runs down, and under it the food chain."""

from math import pi, sin

from spytui.games.secret_of_the_woods.art import scenery
from spytui.games.secret_of_the_woods.art.animals import ANIMALS
from spytui.games.secret_of_the_woods.widgets.base import TablePart, hour_of, scatter
from spytui.games.secret_of_the_woods.widgets.cards import CREAM
from spytui.games.secret_of_the_woods.widgets.places import Places, at
from spytui.games.secret_of_the_woods.wording.cards import explained
from spytui.games.secret_of_the_woods.wording.effects import NIGHT_RULE, night_warning
from spytui.rules.secret_of_the_woods.cards import COUNTS, SCORERS, Card, in_all
from spytui.ui.drawing.canvas import Area

_CHAIN_ROWS = 2
_DEEP_SKY = 5
_URGENT = "#ffc0a0"


class Sky(TablePart):
    def paint_part(self, table: Area, places: Places) -> None:
        whole = at(table, places.sky)
        sky = whole.part(0, 0, height=whole.height - _CHAIN_ROWS)
        self._sky(sky)
        sky.explain(NIGHT_RULE)
        whole.part(0, sky.height).fill(self.light.trees)
        self._chain(whole.part(0, sky.height), places)

    def _sky(self, area: Area) -> None:
        light, depth = self.light, 2 * area.height
        hour = hour_of(self.position_until_landed("night", "drew"))
        for py in range(depth):
            shade = area.mix(light.zenith, light.horizon, py / (depth - 1))
            area.block(0, py, area.width, 1, shade)
        if hour > scenery.SUNSET:
            for star in range(round(area.width * depth * (hour - scenery.SUNSET) / 9)):
                x, py = scatter(star + 3) % area.width, scatter(star + 500) % (depth - 1)
                area.block(x, py, 1, 1, area.mix(light.zenith, CREAM, 0.3 + star % 3 * 0.3))
        elif depth > 6:
            for cloud in range(area.width // 40):
                x = (cloud * 47 + scatter(cloud) % 14 + round(hour * 30)) % area.width
                py = scatter(cloud + 9) % (depth // 3)
                area.sprite(scenery.CLOUD, x, py, c=area.mix(light.horizon, "#ffffff", 0.4))
        if area.canvas.palette.flat:
            area.trim(0, area.height - 1, scenery.FLAT_TREES * (area.width // 16), "green")
        if area.height < _DEEP_SKY:
            # In front of the trees, since one of them would hide it.
            self._treeline(area)
            self._sun_or_moon(area, hour)
        else:
            self._sun_or_moon(area, hour)
            self._treeline(area)

    def _treeline(self, area: Area) -> None:
        light, depth = self.light, 2 * area.height
        if area.height < _DEEP_SKY:
            for x in range(-1, area.width, 6):
                pine = scenery.SAPLINGS[(scatter(x + 2) % 4 == 0) + (area.height > 2)]
                colour = light.far_trees if scatter(x + 5) % 3 == 0 else light.trees
                area.sprite(pine, x + scatter(x + 9) % 3, depth - pine.height, t=colour)
            return
        tallest = min(area.height // 2, len(scenery.PINES) - 1)
        for colour, step in ((light.far_trees, 4), (light.trees, 7)):
            for x in range(-6, area.width, step + tallest):
                pine = scenery.PINES[tallest - scatter(x) % 2]
                top = depth - pine.height + scatter(x + 40) % 2
                area.sprite(pine, x + scatter(x + 9) % 3, top, t=colour)

    def _sun_or_moon(self, area: Area, hour: float) -> None:
        """The sun crosses from the left and sets. Then the moon climbs to the middle."""
        if hour <= scenery.SUNSET:
            art, way = scenery.SUN, 0.12 + 0.85 * hour / scenery.SUNSET
            inks = {
                "y": area.mix("#fff8c0", "#ffd060", way),
                "o": area.mix("#ffe060", "#ff7838", way**4),
            }
        else:
            art, way = scenery.MOON, 0.1 + 0.4 * (hour - scenery.SUNSET) / (1 - scenery.SUNSET)
            inks = {"y": "#fff8dc", "o": "#b8b4c0"}
        rows = min(max(area.height - 1, 2), 4)
        drop = round((area.height - rows * 0.7) * (1 - sin(way * pi)) * 0.9)
        y = min(drop, area.height - rows) if area.canvas.palette.flat else drop
        area.part(round(way * (area.width - 8)), y, 8, rows).picture(art, "amber", "top", 0, **inks)

    def _chain(self, area: Area, places: Places) -> None:
        position, flat = self.position_until_landed("played", "placed"), area.canvas.palette.flat
        quiet = "dim" if flat else "#c4ccc0"
        area.part(0, 0, places.left).centre(1, "all areas:", quiet)
        area.part(area.width - places.secret_width, 0).centre(1, "secret cards", quiet)
        for card in Card:
            column = at(area, places.column(card, area.region.reset_offset))
            colour = ANIMALS[card].colour if flat else ANIMALS[card].band
            column.centre(1, card.counted(in_all(position.areas, card)), f"{colour} strong")
            column.explain(explained(card))
            if card in COUNTS:
                x = places.column(card, places.sky).x + places.pitch // 2
                verb = "eats" if card in SCORERS else "needs"
                verb = f" {verb} " if places.pitch > 11 else verb
                area.text(x, 0, f"╭{verb:─^{places.pitch - 3}}▼", colour)
        words, urgent = night_warning(self.state.position)
        if not self.state.view.outcome:
            tone = f"{'warn' if flat else _URGENT} strong" if urgent else quiet
            area.inset(1).right(0, words, tone)
            area.part(area.width - len(words) - 1, 0, height=1).explain(NIGHT_RULE)
