"""What is asked during the rounds: research or spy, and where to look."""

from collections.abc import Sequence

from spytui.games.zoologistics.wording import arithmetic, copying
from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, signed, spelled
from spytui.rules.zoologistics import GAME, pieces
from spytui.rules.zoologistics.deduction import possible_traits
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.view import Phase, Position
from spytui.wording.prompts import Choice, Draft, Prompt, numbered, refused

SPY, WITHDRAW = "spy", "withdraw"
_TOO_LATE = "Careful: this leaves too few turns to create your species."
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
    left = [len(arithmetic.lacking(position, seat, labs[:n])) for n in range(len(labs) + 1)]
    return [left[n + 1] < left[n] for n in range(len(labs))]


def _turn(view: View[Position], seat: Seat) -> Prompt:
    position = view.position
    pairs = {tuple(map(Lab, move.split()[1:])): move for move in view.moves if move != SPY}
    hopeless = all(_out_of_time(position, seat, labs) for labs in ((), *pairs))

    def warning(labs: Sequence[Lab]) -> str:
        return _TOO_LATE * (not hopeless and _out_of_time(position, seat, labs))

    research = [
        Choice(
            labs,
            f"Research {listed(lab.title() for lab in labs)}",
            pairs[labs],
            detail=warning(labs) or _after_research(position, seat, labs),
            topic="research",
        )
        for labs in sorted(pairs, key=lambda labs: -sum(useful(position, seat, labs)))
    ]
    chance = arithmetic.chance_of_news(position, seat)
    gain = f"Roll: {chance:.0%} to reach a new card, for {signed(pieces.FOR_A_SPY_POINT)}."
    if not chance:
        gain = "You have seen every card, so there is nothing to gain."
    elif arithmetic.lacking(position, seat) and not hopeless and not _on_offer(position, seat):
        gain += " The board stays as it is."
    detail = warning(()) or gain
    spy = Choice(SPY, "Go spying", SPY, key="s", detail=detail, topic="spying", button=True)
    question = f"Your turn. Research {spelled(pieces.TOKENS_A_TURN)} tokens, or go spying."
    if hopeless:
        question = "Your species cannot be created in time. Research or spy, for the points."
    return Prompt(question, [*numbered(research), spy])


def _on_offer(position: Position, seat: Seat) -> bool:
    return any(useful(position, seat, position.board))


def _out_of_time(position: Position, seat: Seat, labs: Sequence[Lab]) -> bool:
    """Whether a turn that takes these tokens leaves too few turns to create the species."""
    needed = arithmetic.turns_needed(arithmetic.lacking(position, seat, labs))
    return needed >= arithmetic.turns_left(position, seat)


def _after_research(position: Position, seat: Seat, labs: Sequence[Lab]) -> str:
    scores = f"Scores {signed(pieces.FOR_A_TOKEN * len(labs))}"
    if not arithmetic.lacking(position, seat):
        tokens = (*position.keeper(seat).tokens, *labs)
        copies = counted(pieces.copies_allowed(position.seats, tokens), "copy", "copies")
        return f"{scores} and hides your recipe. You would have {copies} to write."
    if not any(useful(position, seat, labs)):
        return f"{scores}. You need neither, but fresh tokens come out of the bag."
    if left := arithmetic.lacking(position, seat, labs):
        return f"{scores}. Your species would need {counted(len(left), 'more token')}."
    return f"{scores} and completes your species: {signed(pieces.FOR_CREATING)} at the end."


def _look(view: View[Position], seat: Seat, names: Names) -> Prompt:
    position = view.position
    assert position.dice
    choices: list[Choice] = []
    worth: dict[tuple[Seat, Spot], tuple[int, bool, int]] = {}
    for (rival, spot), pips in sorted(pips_to_reach(position.dice, seat, position.seats).items()):
        card, move = (rival, spot), f"look {rival} {spot}"
        label = f"Look at {names.possessive(rival)} {spot}"
        group = f"One of {names.possessive(rival)} cards"
        traits = possible_traits(position, rival)[list(Spot).index(spot)]
        if move not in view.moves:
            choices.append(refused(card, label, GAME.refusal(position, move), "spying"))
        elif card in position.keeper(seat).looked:
            detail = f"You have seen it: {traits[0].capitalize()}. Looking again gains nothing."
            choices.append(Choice(card, label, move, detail=detail, topic=traits[0], group=group))
        else:
            detail = f"New to you. It is {listed(map(str.capitalize, traits), 'or')}."
            choices.append(Choice(card, label, move, detail=detail, topic="spying", group=group))
            worth[card] = arithmetic.cards_seen(position, seat, rival), len(traits) > 1, -pips
    detail = "End your turn without looking."
    choices.append(
        Choice(WITHDRAW, "Withdraw", WITHDRAW, key="w", detail=detail, topic="spying", button=True)
    )
    if not worth:
        question = "No new card is within reach, so this turn is lost. Withdraw."
        return Prompt(question, choices, WITHDRAW)
    question = "Choose a card to look at, of those that the dice can reach."
    return Prompt(question, choices, max(worth, key=worth.__getitem__))
