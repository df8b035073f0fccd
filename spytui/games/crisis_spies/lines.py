"""CRISIS: Spies in sentences."""

from collections.abc import Iterator, Sequence

from spytui.bots.contract import Reason
from spytui.games.crisis_spies.widgets import labels, planning
from spytui.games.crisis_spies.widgets.forecast import forecast
from spytui.match.view import View
from spytui.plain.voice import Part, Voice, last
from spytui.rules.contract import Move
from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.narration import space_phrase
from spytui.rules.crisis_spies.view import Board, Office, Phase, Position, Space
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed

_ERRANDS: dict[str, str] = {
    Office.BUY: "Buy a company",
    Office.HIRE: "Hire an employee",
    Office.IMPORT: "Import goods",
    Office.EXPORT: "Export for a contract",
}
_FEW_PLANS = 6


class CrisisVoice(Voice[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        board = view.position.board
        nation = f"The goal is {board.goal} VP, and the nation's finances are {board.finances}"
        yield f"Round {board.round} of {economy.ROUNDS}. {nation}."
        scores = (f"{names(seat)} {board.player(seat).wealth.vp}" for seat in board.order)
        yield f"VP, in turn order: {listed(scores)}."
        if seat := view.seat:
            yield _affairs(board, seat, names)
            if hand := view.position.hands[seat - 1]:
                yield f"Your cards: {listed(card.title() for card in hand)}."
            if board.phase is Phase.PLANNING:
                if sent := [space_phrase(space) for owner, space in board.placed if owner == seat]:
                    yield f"Your managers will {listed(sent)}."
                yield f"You are on course for {forecast(board, seat).end.vp} VP this round."

    def notes(self, view: View[Position], names: Names) -> Iterator[str]:
        board = view.position.board
        yield f"This round's event is {board.news.name}: {board.news.text}"
        goals = economy.goals(board.austerity, len(board.players))[board.round - 1 :]
        yield f"From this round on, the goals are {listed(goals)} VP."
        for seat in board.order:
            yield _affairs(board, seat, names)
            for company in (COMPANIES[each] for each in board.player(seat).companies):
                yield f"{company.name}: {labels.recipe(company)}"
            for card in dict.fromkeys(view.position.hands[seat - 1] or ()):
                yield f"Your {card.title()}: {card.text}"
        for owner, space in board.placed:
            yield f"{names(owner)} sent a manager to {space_phrase(space)}."
        yield f"Tiles in the bag: {listed(labels.tiles(board.bag)) or 'none'}."
        yield f"Cards played: {listed(card.title() for card in board.played) or 'none'}."

    def ending(self, view: View[Position], names: Names) -> Iterator[str]:
        board = view.position.board
        for seat, player in enumerate(board.players, 1):
            savings = player.wealth.credits // economy.CREDITS_A_VP
            cards = listed(card.title() for card in view.position.hands[seat - 1] or ())
            yield (
                f"{names(seat)} had {player.wealth.vp} VP, gained {savings} for credits and lost "
                f"{economy.DEBT_VP * player.loans} for loans. Unplayed cards: {cards or 'none'}."
            )
        yield f"The finances stood at {board.finances}, and the goal at {board.goal} VP."

    def ordered(self, view: View[Position]) -> Sequence[Move]:
        """The staffing that the screen proposes comes first."""
        board = view.position.board
        if board.phase is not Phase.PRODUCTION:
            return last(view.moves, "play", "pass")
        best = forecast(board, view.seat or 1).plan.move
        return sorted(view.moves, key=lambda move: move != best)

    def parts(self, view: View[Position], names: Names, move: Move) -> Iterator[Part]:
        board, (verb, *words) = view.position.board, move.split()
        player = board.player(view.seat or 1)
        if verb == "produce":
            question = "How do you staff your companies? The first way is the best for now."
            if len(view.moves) == 1:
                question = "None of your companies can run."
            elif len(view.moves) > _FEW_PLANS:
                best = move == forecast(board, view.seat or 1).plan.move
                yield Part(question, "" if best else "Staff them another way, one at a time")
                shifts = dict(word.partition("+")[::2] for word in words)
                for company in player.companies:
                    question = f"How do you staff the {COMPANIES[company].name}?"
                    yield Part(question, _staffing(shifts.get(company)))
        elif board.phase is Phase.SPYING:
            question = "Where do you send your Spy?"
        else:
            question = f"Where do you send a manager? You have {player.managers} left."
            if verb == "play":
                card = Influence(words[0])
                yield Part(question, "Play an influence card first")
                yield Part("Which card do you play?", card.title(), lambda: card.text)
                question = f"How do you play {card.title()}?"
                if card is Influence.STRIKE:
                    yield Part(question, f"Against {names(int(words[1]))}")
            elif words[0] in _ERRANDS:
                yield Part(question, _ERRANDS[words[0]], lambda: _on_offer(view, words[0]))
                question = f"{_ERRANDS[words[0]]}: which?"
        yield Part(question)

    def described(self, view: View[Position], names: Names, moves: Sequence[Move]) -> list[Reason]:
        """A space has the screen's terms and warning."""
        board, seat = view.position.board, view.seat or 1
        if board.phase is not Phase.PLANNING:
            return super().described(view, names, moves)
        now, explained = forecast(board, seat), super().described

        def reason(move: Move) -> Reason:
            verb, *words = move.split()
            if verb != "place":
                return explained(view, names, [move])[0]
            space = Space(Office(words[0]), *words[1:])
            choice = planning.space_choice(board, seat, space, now)
            cost = spaces.terms(board, space)[0].in_words()
            price = f"It costs {cost}. " * (space.office is Office.BUY)
            return Reason(
                choice.label, price + choice.detail.replace(planning.WARNING, "Careful. ")
            )

        return [reason(move) for move in moves]


def _affairs(board: Board, seat: Seat, names: Names) -> str:
    player = board.player(seat)
    spies = sum(spy.holder == seat for spy in board.spies)
    counts = ((player.loans, "loan", ""), (player.hand_size, "card", ""), (spies, "Spy", "Spies"))
    held = [player.wealth.in_words(), *(counted(*count) for count in counts if count[0])]
    strike = f" On strike: {labels.crew(player.striking)}." * bool(player.striking)
    return (
        f"{names.do(seat, 'have', 'has')} {', '.join(held)}. Staff: {labels.crew(player.staff)}."
        f"{strike} Companies: {labels.company_names(player.companies) or 'none'}."
    )


def _on_offer(view: View[Position], office: str) -> str:
    things = (move.split()[-1] for move in view.moves if move.startswith(f"place {office} "))
    return f"{listed((thing.replace('-', ' ').title() for thing in things), 'or')}."


def _staffing(extras: str | None) -> str:
    if extras is None:
        return "Leave it idle"
    return f"Run it with {extras or 'no'} extra staff"


VOICE = CrisisVoice()
