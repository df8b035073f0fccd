"""How `hard` models a decision: the rest of Planning, or the rest of the round after it."""

from collections.abc import Hashable, Mapping, Sequence
from heapq import nlargest

from spytui.bots.contract import Chances, SearchModel
from spytui.games.crisis_spies.bot.evaluation import Evaluator
from spytui.games.crisis_spies.bot.heuristic import rate_moves, space_of, strike_gain
from spytui.games.crisis_spies.bot.search_evaluation import (
    CARD_IN_HAND,
    SearchEvaluator,
    win_chances,
)
from spytui.games.crisis_spies.bot.shortlist import Planner, vacancies
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.crisis_spies import influence, spaces
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.state import Crisis
from spytui.rules.crisis_spies.view import Board, Phase, Player, Position
from spytui.rules.seats import Seat

_CHANCE_A_VP = 0.035
_SPACES, _CARDS, _OTHERS = 8, 3, 4
"""How many moves of each kind are searched."""
_BREADTH, _QUICK_BREADTH = 20, 3
"""How many part-made agendas are taken further: in earnest, and to size up a card."""
_RATING_NOISE = 0.8
"""In VP, how far a simulated rival may misjudge a move."""
_PLANNING_STEPS, _STEPS_A_SEAT = 20_000, 3
"""A step for each manager still to place, and some to judge a seat. More seats slow each step."""
_LATER_SIMULATIONS = 60


class CrisisSearchModel(SearchModel[Position, Crisis]):
    worlds = 20
    """Few, since each new hand must have its cards rated. All are taken to be equally likely."""
    doubt = 0.1
    near_equal = 0.003

    def __init__(self, view: View[Position]) -> None:
        super().__init__(view)
        self._board = board = view.position.board
        self._planning = board.phase is Phase.PLANNING
        steps = sum(player.managers + _STEPS_A_SEAT for player in board.players) * view.seats**0.5
        self.simulations = int(_PLANNING_STEPS / steps) if self._planning else _LATER_SIMULATIONS
        self._room = vacancies(board) if self._planning else {}
        self._planners: dict[Player, Planner] = {}
        self._ratings: dict[Hashable, Mapping[Move, float]] = {}

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        if self._planning:
            worths = _best(self._placings(), _SPACES) | _best(self._cards(rng), _CARDS)
        else:
            worths = _best(
                rate_moves(SearchEvaluator(self._board, self.seat), self.view.moves), _OTHERS
            )
        return {move: worth * _CHANCE_A_VP for move, worth in worths.items()}

    def _placings(self) -> dict[Move, float]:
        """Each space, by the best agenda that includes it and by what it denies the rivals."""
        player = self._board.player(self.seat)
        worths: dict[Move, float] = {}
        for agenda in self._planner(player).agendas((), player.managers):
            for move in agenda.moves:
                worths.setdefault(move, agenda.worth)
        for rival in self._board.order:
            if rival != self.seat and self._board.player(rival).managers:
                ratings = rate_moves(
                    Evaluator(self._board, rival), self._places(self._board, rival)
                )
                wanted, fallback = _best(ratings, 2)
                if wanted in worths and self._room[wanted] == 1:
                    worths[wanted] += (ratings[wanted] - ratings[fallback]) / (self.view.seats - 1)
        return worths

    def _places(self, board: Board, seat: Seat) -> list[Move]:
        return [move for move in self._room if not spaces.obstacle(board, seat, space_of(move))]

    def _cards(self, rng: Rng) -> dict[Move, float]:
        evaluator = SearchEvaluator(self._board, self.seat)
        managers = evaluator.player.managers
        uses = [move for move in self.view.moves if move.startswith("play")]
        if not uses:
            return {}
        best = self._planner(evaluator.player).agendas((), managers)[0].worth
        usual, world, gains = self._quick_worth(self._board), self.sample_world(rng), {}
        for move in uses:
            _, card, *words = move.split()
            if card != Influence.STRIKE:
                after = world.copy()
                after.apply(self.seat, move, rng, None)
                gains[move] = self._quick_worth(after.board) - usual
            elif managers == 1:  # as late as can be, so that the rival cannot hire round it
                gains[move] = strike_gain(evaluator, int(words[0]), Employee(words[1]))
        return {move: best + gain - CARD_IN_HAND[evaluator.later] for move, gain in gains.items()}

    def _quick_worth(self, board: Board) -> float:
        planner = Planner(SearchEvaluator(board, self.seat), self._room, _QUICK_BREADTH)
        return planner.agendas((), board.player(self.seat).managers)[0].worth

    def _planner(self, player: Player) -> Planner:
        """For this seat as a card may have left it, with the board otherwise as it really is."""
        player = player._replace(managers=0)
        if player not in self._planners:
            players = list(self._board.players)
            players[self.seat - 1] = player
            evaluator = SearchEvaluator(self._board._replace(players=tuple(players)), self.seat)
            self._planners[player] = Planner(evaluator, self._room, _BREADTH)
        return self._planners[player]

    def playout_move(self, world: Crisis, seat: Seat, rng: Rng) -> Move:
        board = world.board
        player = board.player(seat)
        if board.phase is not Phase.PLANNING:
            key = (seat, player, board.spies, board.phase is Phase.SPYING and board.players)
            if key not in self._ratings:
                self._ratings[key] = rate_moves(Evaluator(board, seat), world.moves(seat))
            return max(self._ratings[key], key=self._ratings[key].__getitem__)
        room, made = dict(self._room), []
        for manager in board.placed[len(self._board.placed) :]:
            move = f"place {manager.space}"
            room[move] -= 1
            if manager.seat == seat:
                made.append(move)
        if seat == self.seat:
            return self._planner(player).most_urgent(tuple(sorted(made)), player.managers, room)
        return self._rivals_move(world, seat, tuple(sorted(made)), room, rng)

    def _rivals_move(
        self, world: Crisis, seat: Seat, made: tuple[Move, ...], room: dict[Move, int], rng: Rng
    ) -> Move:
        """As `normal` would, with some noise. Its ratings are kept from world to world."""
        board, hand = world.board, dict.fromkeys(world.hands[seat - 1])
        uses = [use for card in hand for use in influence.uses(board, seat, card)]
        key = (seat, board.player(seat), made, *uses)
        if key not in self._ratings:
            unseen = board._replace(placed=tuple(m for m in board.placed if m.seat == seat))
            places = self._places(unseen, seat)
            self._ratings[key] = rate_moves(Evaluator(board, seat), places + uses)
        noisy = {
            move: rating + _RATING_NOISE * rng.random()
            for move, rating in self._ratings[key].items()
        }
        return max((move for move in noisy if room.get(move, 1)), key=noisy.__getitem__)

    def alternatives(self, world: Crisis, seat: Seat) -> Sequence[Move]:
        return [move for move in world.moves(seat) if not move.startswith("play")]

    def far_enough(self, world: Crisis, moves_made: int) -> bool:
        board = world.board
        placed = self._planning and board.phase is not Phase.PLANNING
        return placed or board.round > self._board.round

    def evaluate(self, world: Crisis) -> Chances:
        return win_chances(world.board)


def _best(worths: Mapping[Move, float], count: int) -> dict[Move, float]:
    return {move: worths[move] for move in nlargest(count, worths, key=worths.__getitem__)}
