"""CRISIS: Spies in words."""

from collections.abc import Mapping, Sequence

from spytui.games.crisis_spies.wording import notes, planning, spying, staffing
from spytui.match.view import View
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.ending import final_score
from spytui.rules.crisis_spies.view import Phase, Position
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import (
    figure,
)
from spytui.wording.contract import Wording
from spytui.wording.prompts import Draft, Prompt

_TOPICS = {Phase.SPYING: "using-a-spy", Phase.OVER: "winning"}


class CrisisWording(Wording[Position]):
    goal = "The most VP wins. The economy is a house design, not the full CRISIS."
    brief = (
        "The Spy tiles play as published. The economy around them is a house design, not the "
        f"full CRISIS. Have the most VP after {economy.ROUNDS} rounds. {notes.SCORING}",
        f"Each round, take turns placing {economy.MANAGERS} managers on free spaces. Then all "
        "act: money, imports, hiring, buying, Production, exports. A ! marks what you could "
        "not yet pay, staff or deliver. A company needs certain staff to run, and makes more with "
        "extra ones. Everything on the table explains itself when you point at it.",
        "A Spy copies one instance of a rival company's output, and then that rival gets the Spy. "
        "The finances move by everyone's VP above or below the goal; at 0 the game ends, and only "
        "those who met the goal can win.",
    )

    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> Sequence[str]:
        board = position.board
        stage = "event" if staffing.is_opening(board) else board.phase.value
        return f"round {board.round} of {economy.ROUNDS}", stage

    def standing(self, position: Position, seat: Seat) -> str:
        """At the end, VP alone might show the winner behind."""
        player = position.board.player(seat)
        if position.board.phase is Phase.OVER:
            return f"score {figure(final_score(player))}"
        return f"{figure(player.wealth.vp)} VP"

    def prompt(self, view: View[Position], names: Names, draft: Draft) -> Prompt:
        board = view.position.board
        assert board.decider
        if board.phase is Phase.PRODUCTION:
            return staffing.prompt(board, board.decider, draft)
        if board.phase is Phase.SPYING:
            return spying.prompt(board, board.decider, names)
        if isinstance(draft, Influence):
            return planning.targeting(board, board.decider, names, draft)
        return planning.placing(view.position, board.decider, names)

    def turns(self, log: Sequence[Report]) -> Mapping[int, str]:
        return {at: f"Round {r.facts['round']}" for at, r in enumerate(log) if r.kind == "round"}

    def topic(self, position: Position, draft: Draft) -> str:
        if isinstance(draft, Influence):
            return draft.value
        return _TOPICS.get(position.board.phase, position.board.phase.value)


WORDING = CrisisWording()
