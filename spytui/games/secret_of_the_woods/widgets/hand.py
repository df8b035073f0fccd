"""The near edge of the table: the key that repeats a turn, the hand, and the deck."""

from spytui.games.secret_of_the_woods.art import scenery
from spytui.games.secret_of_the_woods.art.animals import ANIMALS
from spytui.games.secret_of_the_woods.widgets import cards
from spytui.games.secret_of_the_woods.widgets.base import TablePart, scatter
from spytui.games.secret_of_the_woods.widgets.cards import CREAM, INK, LIT, Tag
from spytui.games.secret_of_the_woods.widgets.places import Places, at
from spytui.games.secret_of_the_woods.wording.cards import explained
from spytui.games.secret_of_the_woods.wording.effects import NIGHT_RULE, turns_left
from spytui.games.secret_of_the_woods.wording.prompts import AGAIN, DECK, Spot
from spytui.games.secret_of_the_woods.wording.turns import repeat
from spytui.rules.secret_of_the_woods.cards import ACTIONS_A_TURN, Card, secret_score
from spytui.rules.secret_of_the_woods.view import Phase
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.pieces import slot


class Hand(TablePart):
    """Someone with no seat is shown the hand of whoever is to act."""

    def paint_part(self, table: Area, places: Places) -> None:
        area, state = at(table, places.hand), self.state
        wood = area.mix("felt", "#6d4524", 0.35)
        area.fill(wood)
        grain = area.mix(wood, INK, 0.1)
        for knot in range(area.width * area.height // 28):
            x, py = scatter(knot + 1) % area.width, scatter(knot + 77) % (2 * area.height)
            area.block(max(x, places.left), py, 5 + knot % 9, 1, grain)
        side = area.part(0, places.deck.y - places.hand.y, places.left - 1)
        owner = state.side(state.position.active).sign
        side.right(0, "Your hand:" if state.seat else [owner, "'s hand:"], "strong")
        self._again(side.part(side.width > 12, 1 + (side.height > 4)))
        self._deck(at(table, places.deck))
        self._hand(table, places, wood)

    def _hand(self, table: Area, places: Places, wood: Colour) -> None:
        position = self.position_until_landed("drew", "swapped-hand")
        player = position.player(self.state.seat or position.active)
        if player.hand is None:
            for kind in list(Card)[: player.hand_size]:
                cards.back(at(table, places.held(kind)), scenery.GROVE)
            if player.hand_size > len(Card):
                end = at(table, places.held(Card.MICE))
                cards.label(end, 0, Tag(f"+{player.hand_size - len(Card)} more", CREAM))
            return
        if not player.hand_size:
            first, last = places.held(Card.FOX), places.held(Card.MICE)
            note = at(table, first.union(last)).centred(12, 1)
            note.fill(wood)
            note.centre(0, "no cards", "dim")
        for kind in Card:
            place = places.held(kind)
            area, count = at(table, place), player.hand.count(kind)
            mark = self.mark(area, (Spot.HAND, kind))
            if count:
                foot = ""
                if position.phase is Phase.BUG and position.looking_at and mark.legal:
                    foot = f"worth {secret_score(kind, position.player(position.looking_at).area)}"
                room = places.column(kind, place).right + 1 - place.right
                cards.stack_edges(table, area, kind, count, room)
                copies = Tag(f"×{count}", ANIMALS[kind].band) if count > 1 else None
                cards.animal_card(area, kind, mark, copies, foot)
                if mark.cursor and mark.legal and not foot and not area.canvas.palette.flat:
                    # Over the picture's last row, so that the cursor repaints little.
                    words = (f"play 1/{count}" if count > 1 else "play").center(area.width)
                    cards.label(area, area.height - 1, Tag(words, "#ffffff"))
                area.explain(explained(kind))
            elif mark.cursor:
                cards.empty_place(area, kind, mark, wood)

    def _again(self, area: Area) -> None:
        again = repeat(self.state.view) if self.state.choice(AGAIN) else None
        if not again:
            return
        area = area.part(0, 0, height=1 + ACTIONS_A_TURN)
        mark = self.mark(area, AGAIN)
        steps = [step.brief for step in again.steps]
        steps += ["then choose"] * (again.asks and len(steps) < ACTIONS_A_TURN)
        flat = area.canvas.palette.flat
        if flat:
            area.part(0, 0, height=1).highlight("amber" if mark.cursor else "paper")
            area.centre(0, f"{'▶' * mark.cursor}[{mark.key} Again]", "amber" if steps else "dim")
        else:
            area.fill(CREAM if steps else "bar")
            ground = "#ffffff" if mark.cursor else LIT if steps else "bar"
            cards.heading(area, "Again", ground, INK if steps else "dim", mark)
        for y, words in enumerate(steps or ["not now"], 1):
            area.centre(y, words, INK if steps and not flat else "dim")
        area.explain("Repeat your last turn.")

    def _deck(self, area: Area) -> None:
        position = self.position_until_landed("turned-up")
        mark, left = self.mark(area, DECK), position.deck
        kind = position.turned_up or position.known_top
        if self.moving in ("swapped-deck", "placed"):
            kind = None
        title = f"{'Draw' if mark.legal else 'Deck'}: {left}"
        foot = f"{counted(turns_left(position), 'turn')} max"
        if kind:
            animal = ANIMALS[kind]
            title = "Turned up" if position.turned_up else title
            window = cards.sheet(area, title, animal.colours, mark)
            note = window.part(window.width - 6, 0)
            cards.portrait(window.part(0, 0, window.width - 6), kind, animal.backdrop)
            ink = "plain" if area.canvas.palette.flat else INK
            note.centre((note.height - 2) // 2, kind.label, f"{ink} strong")
            note.centre(note.height // 2, "" if position.turned_up else "on top", ink)
        elif left:
            cards.back(area, scenery.GROVE, title, mark, foot)
        else:
            area.fill("felt")
            slot(area, "no cards")
        ends = f"The game ends within {counted(turns_left(position), 'turn')}. " if left else ""
        area.explain(f"{counted(left, 'card')} in the deck. {ends}{NIGHT_RULE}")
