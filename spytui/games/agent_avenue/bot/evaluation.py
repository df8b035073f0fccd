"""Whether a turn would end the game, as one seat can tell."""

from spytui.rules.agent_avenue.cards import HAND_SIZE, Agent
from spytui.rules.agent_avenue.ending import cards_run_out, judge
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.contract import Move

RANK = {False: 0, None: 1, True: 2}
"""A loss, a game that goes on, and a win."""
_LAYING = (Phase.OFFER, Phase.LEAD, Phase.UP, Phase.DOWN)


class TurnJudge:
    def __init__(self, position: Position) -> None:
        assert position.viewer
        self.position, self.seat = position, position.viewer
        index = position.side_index(position.viewer)
        self.ours, self.theirs = position.sides[index], position.sides[1 - index]
        self.our_turn = index == position.active
        self.last_turn = position.deck <= HAND_SIZE and _is_last_turn(position)

    def won(self, ours: Side, theirs: Side) -> bool | None:
        """Do we win if the turn ends like this? `None` if the game goes on."""
        if self.our_turn:
            outcome = judge(ours, theirs, self.last_turn)
        else:
            outcome = judge(theirs, ours, self.last_turn)
        return outcome.winners == ours.seats if outcome else None

    def sure_result(self, move: Move) -> bool | None:
        """Does an offer or a take win, or lose, however the cards fall?"""
        up = self.position.face_up
        match move.split():
            case ["take", which] if up:
                falls = [
                    (up, card) if which == "up" else (card, up) for card in self.might_be_hidden()
                ]
            case ["offer" | "down", *cards]:
                up, down = up or Agent(cards[0]), Agent(cards[-1])
                falls = [(up, down), (down, up)]
            case _:
                return None
        results = {
            self._final(self.ours.recruiting(a), self.theirs.recruiting(b)) for a, b in falls
        }
        return results.pop() if len(results) == 1 else None

    def _final(self, ours: Side, theirs: Side) -> bool | None:
        """A market card may yet turn the result."""
        stops = ours.stopped_at_market(self.ours) or theirs.stopped_at_market(self.theirs)
        return None if stops and self.position.supply else self.won(ours, theirs)

    def might_be_hidden(self) -> list[Agent]:
        """Each unseen card that could be the face-down one."""
        position = self.position
        readings = position.hand(position.laid_by[-1]).readings
        possible = {card for reading in readings for kinds in reading.face_down for card in kinds}
        cards = [card for card in position.unseen() if card in possible]
        # Two alike need a whole hand of one name, which is too rare to plan for.
        return [card for card in cards if card is not position.face_up] or cards


def _is_last_turn(position: Position) -> bool:
    deck = position.deck
    if position.phase in _LAYING:
        seats = position.sides[position.active].seats
        to_lay = 1 if position.face_up else 2
        drawn = sum(HAND_SIZE - position.hand(seat).size for seat in seats) + to_lay
        deck = max(deck - max(drawn, 0), 0)
    waiting = position.sides[1 - position.active]
    return cards_run_out(deck, [position.hand(seat).size for seat in waiting.seats])
