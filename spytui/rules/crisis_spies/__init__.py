"""CRISIS: Spies. The two Spy tiles are as published; the economy around them is a house design."""

from spytui.rules.chance import Chance, Rng
from spytui.rules.contract import Game
from spytui.rules.crisis_spies import narration, refusals
from spytui.rules.crisis_spies.cards import INFLUENCE_COPIES
from spytui.rules.crisis_spies.editions import EDITIONS
from spytui.rules.crisis_spies.opening import open_round
from spytui.rules.crisis_spies.spies import SPY_TILE, SPY_TILES
from spytui.rules.crisis_spies.state import Crisis
from spytui.rules.crisis_spies.view import Board, Phase, Player, Position
from spytui.rules.dealing import remaining
from spytui.rules.events import Log
from spytui.rules.options import Option, Setup
from spytui.rules.seats import all_seats
from spytui.rules.text import spelled


class CrisisSpies(Game[Position]):
    version = max(EDITIONS)
    options = (
        Option(
            "spies",
            {
                True: f"{spelled(SPY_TILES).capitalize()} Spy tiles are in the bag.",
                False: "The house economy alone, with no Spies.",
            },
        ),
        Option(
            "austerity",
            {
                "normal": "The nation may go bankrupt if you all fall short of its goals.",
                "easy": "Lower goals. Best for a first game.",
                "hard": "Higher goals. Bankruptcy is likely unless everyone pulls their weight.",
            },
        ),
    )
    refusal = staticmethod(refusals.refusal)
    narrate = staticmethod(narration.narrate)
    verdict = staticmethod(narration.verdict)

    def start(self, setup: Setup, chance: Chance, log: Log) -> Crisis:
        seats, edition = all_seats(setup.seats), EDITIONS[setup.edition]
        spy_tiles = [SPY_TILE] * SPY_TILES if setup.options["spies"] else []
        employees = remaining(edition.starting_bag(setup.seats))
        board = Board(
            rules=setup.edition,
            austerity=str(setup.options["austerity"]),
            with_spies=bool(spy_tiles),
            round=1,
            phase=Phase.PLANNING,
            decider=None,
            finances=edition.track.start * setup.seats,
            order=seats,
            players=tuple(Player(edition.starting_wealth(seat)) for seat in seats),
            spies=(),
            bag=tuple(sorted([*employees, *spy_tiles])),
        )
        state = Crisis(board, [()] * setup.seats, remaining(INFLUENCE_COPIES))
        open_round(state, chance, log)
        return state

    def sample(self, position: Position, rng: Rng) -> Crisis:
        board = position.board
        seen = (board.played, *(hand or () for hand in position.hands))
        deck = rng.shuffled(remaining(INFLUENCE_COPIES, *seen))
        hands = [
            hand or tuple(sorted(deck.pop() for _ in range(player.hand_size)))
            for hand, player in zip(position.hands, board.players, strict=True)
        ]
        return Crisis(board, hands, deck)


GAME = CrisisSpies()
