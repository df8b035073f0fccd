"""What the screen asks during the rounds: research or spy, and where to look."""

from collections.abc import Sequence

from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, signed
from spytui.rules.zoologistics import GAME, pieces
from spytui.rules.zoologistics.deduction import possible_traits
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.view import Phase, Position
from spytui.ui.games.contract import Choice, Draft, Prompt, numbered, refused
from spytui.ui.games.zoologistics import copying, reckoning

SPY, WITHDRAW = "spy", "withdraw"
_TOPICS = {Phase.CHOOSE: "turn", Phase.SPY: "spying", Phase.COPY: "copies", Phase.OVER: "scoring"}


def prompt(view: View[Position], names: Names, draft: Draft) -> Prompt:
    assert view.seat
    if view.position.phase is Phase.COPY:
        return copying.prompt(view.position, view.seat, names, draft)
    return _look(view, view.seat, names) if view.position.dice else _turn(view, view.seat)


def topic(position: Position, draft: Draft) -> str:
    return _TOPICS[position.phase]


def useful(position: Position, seat: Seat, labs: Sequence[Lab]) -> list[bool]:
    """For each of these tokens, whether the recipe needs it."""
    left = [len(reckoning.lacking(position, seat, labs[:n])) for n in range(len(labs) + 1)]
    return [left[n + 1] < left[n] for n in range(len(labs))]


def _turn(view: View[Position], seat: Seat) -> Prompt:
    position = view.position
    pairs = {tuple(map(Lab, move.split()[1:])): move for move in view.moves if move != SPY}
    research = [
        Choice(
            labs,
            " + ".join(lab.title() for lab in labs),
            pairs[labs],
            detail=_after_research(position, seat, labs),
            topic="research",
        )
        for labs in sorted(pairs, key=lambda labs: -sum(useful(position, seat, labs)))
    ]
    gain = f"Roll, then look at a card. A new one scores {signed(pieces.FOR_A_SPY_POINT)}."
    if not reckoning.chance_of_news(position, seat):
        gain = "You have seen every card, so there is nothing to gain."
    detail = _too_late(position, seat, ()) or gain
    spy = Choice(SPY, "spy", SPY, key="s", detail=detail, topic="spying")
    question = "Your turn. Research a pair of tokens, or go spying."
    return Prompt(question, [*numbered(research), spy], "research")


def _too_late(position: Position, seat: Seat, labs: Sequence[Lab]) -> str:
    """A warning, if this choice gives up a species that could still be created."""
    turns = reckoning.turns_left(position, seat)
    before, after = (
        reckoning.turns_needed(reckoning.lacking(position, seat, x)) for x in ((), labs)
    )
    return "Careful: this leaves too few turns to create your species." * (before <= turns <= after)


def _after_research(position: Position, seat: Seat, labs: Sequence[Lab]) -> str:
    scores = f"Scores {signed(pieces.FOR_A_TOKEN * len(labs))}"
    if not reckoning.lacking(position, seat):
        tokens = (*position.keeper(seat).tokens, *labs)
        copies = counted(pieces.copies_allowed(position.seats, tokens), "copy", "copies")
        return f"{scores} and hides your recipe. You would have {copies} to write."
    if left := reckoning.lacking(position, seat, labs):
        still = f"{scores}. Your species would need {counted(len(left), 'more token')}."
        return _too_late(position, seat, labs) or still
    return f"{scores} and completes your species: {signed(pieces.FOR_CREATING)} at the end."


def _look(view: View[Position], seat: Seat, names: Names) -> Prompt:
    position = view.position
    assert position.dice
    choices: list[Choice] = []
    worth: dict[tuple[Seat, Spot], tuple[int, bool, int]] = {}
    for (rival, spot), pips in sorted(pips_to_reach(position.dice, seat, position.seats).items()):
        card, move = (rival, spot), f"look {rival} {spot}"
        label = f"{names.possessive(rival)} {spot}"
        traits = possible_traits(position, rival)[list(Spot).index(spot)]
        if move not in view.moves:
            choices.append(refused(card, label, GAME.refusal(position, move), "spying"))
        elif card in position.keeper(seat).looked:
            detail = f"You have seen it: {traits[0].capitalize()}. Looking again gains nothing."
            choices.append(Choice(card, label, move, detail=detail, topic=traits[0]))
        else:
            detail = f"New to you. It is {listed(map(str.capitalize, traits), 'or')}."
            choices.append(Choice(card, label, move, detail=detail, topic="spying"))
            worth[card] = reckoning.cards_seen(position, seat, rival), len(traits) > 1, -pips
    detail = "End your turn without looking."
    choices.append(Choice(WITHDRAW, "withdraw", WITHDRAW, key="w", detail=detail, topic="spying"))
    if not worth:
        return Prompt("No new card is within reach. Withdraw.", choices, "look", WITHDRAW)
    question = "Choose a card to look at. Those in [brackets] are within reach."
    return Prompt(question, choices, "look", max(worth, key=worth.__getitem__))
