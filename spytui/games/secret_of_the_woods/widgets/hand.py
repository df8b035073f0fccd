"""The near edge of the table: the key that repeats a turn, the hand, and the deck."""

from spytui.games.secret_of_the_woods.art import scenery
from spytui.games.secret_of_the_woods.art.animals import ANIMALS
from spytui.games.secret_of_the_woods.widgets import cards
from spytui.games.secret_of_the_woods.widgets.base import TablePart
from spytui.games.secret_of_the_woods.widgets.cards import CREAM, LIT, Tag
from spytui.games.secret_of_the_woods.widgets.places import Places, at
from spytui.games.secret_of_the_woods.wording.cards import explained
from spytui.games.secret_of_the_woods.wording.effects import NIGHT_RULE, turns_left
from spytui.games.secret_of_the_woods.wording.prompts import AGAIN, DECK, Spot
from spytui.games.secret_of_the_woods.wording.turns import repeat
from spytui.rules.secret_of_the_woods.cards import ACTIONS_A_TURN, Card, secret_score
from spytui.rules.secret_of_the_woods.view import Phase
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import slot
from spytui.ui.drawing.text import shortened

_WOOD, _SPENT = "#33261f", "#54463c"


class Hand(TablePart):
    """Someone with no seat is shown the hand of whoever is to act."""

    def paint_part(self, table: Area, places: Places) -> None:
        area, state = at(table, places.hand), self.state
        area.fill(_WOOD)
        side = area.part(0, places.deck.y - places.hand.y, places.left - 1)
        tone = "strong" if area.canvas.palette.flat else f"{CREAM} strong"
        if state.seat:
            side.text(1, 0, "Your hand", tone)
        else:
            name = state.names(state.position.active)
            side.text(1, 0, f"{shortened(name, side.width - 4)}'s", tone)
            side.text(1, 1, "hand", tone)
        self._again(side.part(side.width > 12, 1 + (side.height > 4)))
        self._hand(table, places)
        self._deck(at(table, places.deck))

    def _hand(self, table: Area, places: Places) -> None:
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
            at(table, first.union(last)).centred(12, 1).centre(0, "no cards", "dim")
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
                    cards.label(area, area.height - 1, Tag(words, LIT))
                area.explain(explained(kind))
            elif player.hand_size and (mark.cursor or not area.canvas.palette.flat):
                cards.empty_place(area, kind, mark, _WOOD)

    def _again(self, area: Area) -> None:
        again = repeat(self.state.view) if self.state.choice(AGAIN) else None
        if not again:
            return
        area = area.part(0, 0, height=1 + ACTIONS_A_TURN)
        mark = self.mark(area, AGAIN)
        steps = [step.brief for step in again.steps]
        steps += ["then pick"] * (again.asks and len(steps) < ACTIONS_A_TURN)
        flat = area.canvas.palette.flat
        if flat:
            area.part(0, 0, height=1).highlight("amber" if mark.cursor else "paper")
            area.centre(0, f"{'▶' * mark.cursor}[{mark.key} Again]", "amber" if steps else "dim")
        else:
            area.fill(_SPENT)
            cards.heading(area, "Again", CREAM if steps else _SPENT, mark)
        for y, words in enumerate(steps or ["not now"], 1):
            area.centre(y, words, "dim" if flat else CREAM)
        area.explain("Repeat your last turn.")

    def _deck(self, area: Area) -> None:
        position = self.position_until_landed("turned-up")
        mark, left = self.mark(area, DECK), position.deck
        kind = position.turned_up or position.known_top
        if self.moving in ("swapped-deck", "placed"):
            kind = None
        title, foot = "Draw" if mark.legal else "Deck", f"{left} left"
        if kind:
            foot = kind.label if position.turned_up else f"{kind.label} on top"
            title = "Turned up" if position.turned_up else title
            window = cards.sheet(area, title, ANIMALS[kind].colours, mark, foot)
            cards.portrait(window, kind, ANIMALS[kind].backdrop)
        elif left:
            cards.back(area, scenery.GROVE, title, mark, foot)
        else:
            slot(area, "no cards")
        ends = f"The game ends within {counted(turns_left(position), 'turn')}. " if left else ""
        area.explain(f"{counted(left, 'card')} in the deck. {ends}{NIGHT_RULE}")
