"""Each player's clearing: their plate, their cards along the food chain, and their secret."""

from collections.abc import Hashable
from itertools import islice

from spytui.games.secret_of_the_woods.art import scenery
from spytui.games.secret_of_the_woods.art.animals import ANIMALS
from spytui.games.secret_of_the_woods.widgets import cards, staging
from spytui.games.secret_of_the_woods.widgets.base import TablePart, scatter
from spytui.games.secret_of_the_woods.widgets.cards import INK, PREVIEW, Tag
from spytui.games.secret_of_the_woods.widgets.places import Places, at
from spytui.games.secret_of_the_woods.wording.cards import as_secret, explained
from spytui.games.secret_of_the_woods.wording.effects import gives
from spytui.games.secret_of_the_woods.wording.notes import cards_named, seen_by
from spytui.games.secret_of_the_woods.wording.prompts import Spot
from spytui.games.secret_of_the_woods.wording.turns import latest_turns
from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.cards import COUNTS, Card, Cards, placed, secret_score
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.lettering import lettering
from spytui.ui.drawing.pieces import Mark, slot
from spytui.ui.game.plates import plate

_MOST_BACKS = 3


class Clearings(TablePart):
    previews = True

    def paint_part(self, table: Area, places: Places) -> None:
        news = self._news()
        for row, seat in enumerate(places.bands):
            grass = self._ground(table, places, seat, row)
            self._plate(at(table, places.plate(seat)), seat, news.get(seat))
            for kind in Card:
                self._stack(table, places, seat, kind, grass, news.get((seat, kind)))
            self._secret(at(table, places.secret(seat)), seat, news.get((seat, Spot.SECRET)))

    def _news(self) -> dict[Hashable, Tag]:
        """What each seat has done since the viewer last moved, by where it shows."""
        state, news = self.state, dict[Hashable, Tag]()
        log = state.view.log[:-1] if self.moving else state.view.log
        turns = list(islice(latest_turns(log), state.view.seats))
        for age, (seat, reports) in reversed(list(enumerate(turns))):
            if seat == state.seat and age:
                news.clear()
                continue
            colour, gained = state.side(seat).colour, 0
            for report in reports:
                facts = report.facts
                if report.kind in ("played", "placed"):
                    news[facts["owner"], facts["card"]] = Tag("new", colour)
                elif report.kind == "scored":
                    gained += facts["points"]
                    news[seat] = Tag(f"+{gained}", colour)
                elif report.kind == "looked":
                    news[facts["owner"], Spot.SECRET] = Tag("peeked", colour)
                elif report.kind.startswith("swapped"):
                    news[facts["owner"], Spot.SECRET] = Tag("swapped", colour)
                    if report.kind == "swapped-mine":
                        news[seat, Spot.SECRET] = Tag("swapped", colour)
        return news

    def _ground(self, table: Area, places: Places, seat: Seat, row: int) -> Colour:
        """Returns the colour of the grass."""
        area, light = at(table, places.bands[seat]), self.light
        nearness = (len(places.bands) - 1 - row) % 2
        grass = area.mix(area.mix(light.grass, light.trees, 0.35 + 0.3 * nearness), INK, 0.2)
        area.fill(grass)
        leaf = area.mix(grass, "#c8e890", 0.1)
        hedge = places.card_row(seat).y - places.bands[seat].y
        area.block(0, 0, area.width, 4 if hedge > 1 else hedge, light.trees)
        if hedge > 1:
            leaves = area.mix(light.trees, grass, 0.45)
            for x in range(places.left - 4, area.width, scenery.BUSH.width):
                area.sprite(scenery.BUSH, x + scatter(x + row) % 3, x % 2, t=leaves, l=grass)
        if seat != places.near:
            if places.card_row(seat).bottom < places.bands[seat].bottom:
                area.block(0, 2 * area.height - 1, area.width, 1, area.mix(light.trees, INK, 0.5))
            for x in range(places.left + 1, area.width - places.secret_width - 4, 11):
                chance = scatter(x * 7 + seat)
                py = 2 * hedge + chance // 8 % (2 * (area.height - hedge) - 2)
                area.sprite(scenery.GRASS[chance % 2], x + chance % 3, py, l=leaf)
        return grass

    def _plate(self, area: Area, seat: Seat, gain: Tag | None) -> None:
        state = self.state
        player = self.position_until_landed("scored", "drew").player(seat)
        colour, points = state.side(seat).colour, player.points
        if player.secret.card and staging.is_turned_up(state, seat, self.progress):
            bonus = secret_score(player.secret.card, player.area)
            points, gain = points + bonus, Tag(f"+{bonus}", colour)
        area.fill(area.mix("felt", colour, 0.14))
        held = cards_named(player.hand) if player.hand is not None else player.hand_size
        area.explain(f"{state.names.title(seat)}: {counted(points, 'point')}. In hand: {held}.")
        head = 2 if area.height > 2 and area.height != 5 else 1
        plate(area.part(0, 0, height=head), state, seat, score=False)
        body = area.part(1, head, area.width - 1 - (area.width > 12), min(area.height - head, 7))
        mark = self.mark(area, (Spot.AREA, seat))
        if body.height > 3:
            _large_score(body.part(0, 0, height=body.height - 1), points, colour, gain)
        else:
            crowded = body.height == 1 and (mark.legal or points > 99)
            end = body.text(0, 0, str(points) if crowded else counted(points, "pt"), "strong")
            if gain and (body.height > 1 or (body.width > 13 and not mark.legal)):
                body.text(end + 1, 0, gain.words, "good strong")
        self._last_row(body, mark, player.hand_size, seat)
        if seat != state.seat and area.height > head + body.height + 1:
            for card in range(min(player.hand_size, (area.width - 2) // 3)):
                area.block(1 + 3 * card, 2 * (head + body.height) + 1, 2, 3, cards.NIGHT_BAND)

    def _last_row(self, body: Area, mark: Mark, held: int, seat: Seat) -> None:
        """The size of the hand, or the offer to add the card that Mice turned up."""
        y, alone = body.height - 1, body.height > 1
        if mark.legal:
            words = f"{'▶' if mark.cursor else ''}{mark.key} add{' here' if alone else ''}"
            button = body.part(0 if alone else 5, y, height=1)
            button.highlight("amber" if mark.cursor else "dim")
            button.centre(0, words, "paper strong")
        elif alone and seat != self.state.seat:
            body.text(0, y, f"{held} in hand", "dim")
        elif not alone:
            backs = "▮" * held if held <= _MOST_BACKS else f"▮{held}"
            body.part(0, 0, body.width - 1).right(y, backs, "violet")

    def _proposed(self, seat: Seat) -> Cards | None:
        """The area as the choice under the cursor would leave it."""
        position, choice = self.state.position, self.pointed
        area, turned_up = position.player(seat).area, position.turned_up
        match choice.move.split() if choice and choice.move else ():
            case ["play", name] if seat == position.active:
                return placed(area, Card(name), None)
            case ["give", owner] if turned_up and int(owner) == seat:
                return placed(area, turned_up, None)
            case ["replace", owner, name] if turned_up and int(owner) == seat:
                return placed(area, turned_up, Card(name))
        return None

    def _is_counted(self, kind: Card) -> bool:
        """By the card under the cursor."""
        choice = self.pointed
        return bool(choice and choice.move) and any(
            self.cursor == (Spot.USE, user) for user, prey in COUNTS.items() if prey is kind
        )

    def _stack(
        self, table: Area, places: Places, seat: Seat, kind: Card, grass: Colour, news: Tag | None
    ) -> None:
        place = places.cell(seat, kind)
        area, own = at(table, place), seat == places.near
        position = self.position_until_landed("played", "placed")
        count, proposed = position.player(seat).area.count(kind), self._proposed(seat)
        using = own and not self.state.position.turned_up
        mark = self.mark(area, (Spot.USE, kind) if using else (Spot.AREA, seat, kind))
        tag = Tag(f"×{count}", ANIMALS[kind].band) if count > 1 else None
        if proposed is not None and proposed.count(kind) != count:
            tag = Tag(f"{count}→{proposed.count(kind)}", PREVIEW)
        elif count and self._is_counted(kind):
            tag = Tag(f"×{count}", PREVIEW)
        area.explain(explained(kind))
        if count:
            room = places.column(kind, place).right + 1 - place.right
            cards.stack_edges(table, area, kind, count, room)
            foot = gives(position, kind) if using else "swap" if own else ""
            cards.animal_card(area, kind, mark, tag, foot, news)
        else:
            if own:
                cards.empty_place(area, kind, mark, grass)
            if tag:
                cards.label(area.centred(len(tag.words), 1), 0, tag)

    def _secret(self, area: Area, seat: Seat, news: Tag | None) -> None:
        state = self.state
        position = self.position_until_landed("played", "placed")
        player, mark = position.player(seat), self.mark(area, (Spot.SECRET, seat))
        if seat in staging.secrets_in_the_air(state, self.progress):
            slot(area)
            return
        watchers = seen_by(player.secret.seen_by, position, state.names)
        if kind := player.secret.card:
            face_up = staging.is_turned_up(state, seat, self.progress)
            window = cards.secret_card(area, kind, player.area, mark, face_up, self._proposed(seat))
            area.explain(f"A secret {kind.label} scores {as_secret(kind)}. {watchers}.")
        else:
            window = cards.back(area, scenery.EYES, "unknown", mark)
            area.explain(f"A secret card, unknown to you. {watchers}.")
        if position.looking_at == seat and not self.moving:
            side = state.side(position.active)
            news = Tag(f"{side.shape} peeks", side.colour)
        if news and not state.view.outcome and window.height:
            cards.label(window, window.height - 1, news)


def _large_score(area: Area, points: int, colour: Colour, gain: Tag | None) -> None:
    width = 4 * len(str(points)) - 1
    scale = 2 if area.height > 4 and 2 * max(width, 7) + 4 <= area.width else 1
    lettering(area.part(0, 0, width * scale), str(points), colour, scale)
    beside, y = area.part(width * scale + 1, 0), (area.height - 1) // 2
    if beside.width >= len("pts"):
        beside.text(0, y, "pts", "dim")
    if gain and beside.width >= len(gain.words):
        beside.text(0, y - 1, gain.words, "good strong")
