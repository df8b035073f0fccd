"""Each move in words, with what it does for the player."""

from spytui.bots.contract import Reason
from spytui.games.zoologistics.bot.evaluation import reach_chance
from spytui.games.zoologistics.bot.inference import belief
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, signed
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import Lab, Recipe, Spot
from spytui.rules.zoologistics.view import Copy, Position

_WHAT = 50
_A_NEW_CARD = signed(pieces.FOR_A_SPY_POINT)


def explain(view: View[Position], move: Move, names: Names) -> Reason:
    position, seat = view.position, view.seat
    assert seat
    match move.split():
        case ["research", *labs]:
            what = f"Research {listed(lab.title() for lab in labs)}"
            return Reason(what, _research(position, seat, tuple(map(Lab, labs))))
        case ["spy"]:
            return Reason("Go spying", _spying(position, seat))
        case ["look", rival, spot]:
            again = " again" if (int(rival), spot) in position.keeper(seat).looked else ""
            what = _naming("Look at {}'s " + spot + again, int(rival), names)
            return Reason(what, _look(position, seat, int(rival), Spot(spot)))
        case ["withdraw"]:
            return Reason("Withdraw", _withdrawing(position, seat))
        case ["copy", rival, *recipe]:
            what = _naming("Copy {}: " + pieces.species(tuple(recipe)), int(rival), names)
            return Reason(what, _copy(view, seat, int(rival), tuple(recipe)))
    left = position.copies_left(seat)
    why = f"It gives up {counted(left, 'copy', 'copies')}, though a wrong one costs nothing."
    return Reason("Stop writing copies", why)


def _naming(what: str, rival: Seat, names: Names) -> str:
    """The longest species leave room for only a seat's number."""
    forms = (what.format(name) for name in (names(rival), f"seat {rival}", f"#{rival}"))
    return next(form for form in forms if len(form) <= _WHAT)


def _lacking(position: Position, seat: Seat, labs: tuple[Lab, ...]) -> int:
    recipe = tuple(filter(None, position.traits(seat)))
    return len(pieces.missing(recipe, position.keeper(seat).tokens + labs))


def _too_many(position: Position, lacking: int, extra_turns: int = 0) -> bool:
    turns = pieces.rounds(position.seats) - position.round + extra_turns
    return lacking > pieces.TOKENS_A_TURN * turns


def _research(position: Position, seat: Seat, labs: tuple[Lab, ...]) -> str:
    before, after = _lacking(position, seat, ()), _lacking(position, seat, labs)
    scores = f"It scores {signed(pieces.FOR_A_TOKEN * len(labs))}"
    if not before:
        copies = pieces.copies_allowed(position.seats, position.keeper(seat).tokens + labs)
        return f"{scores}, and the decoys hide your recipe and bring you to {copies} copies."
    if not after:
        return (
            f"It completes your species: {signed(pieces.FOR_CREATING)}, and you may write copies."
        )
    if _too_many(position, after):
        return f"{scores}, but leaves too few turns to create your species."
    still = counted(after, "more token")
    if before == after:
        return f"You need neither, but fresh tokens come out. Your species needs {still}."
    needed = "both" if before - after == len(labs) else "one of them"
    return f"You need {needed}. Your species would then need {still}."


def _spying(position: Position, seat: Seat) -> str:
    reach = reach_chance(frozenset(position.keeper(seat).looked), seat, position.seats)
    lacking = _lacking(position, seat, ())
    if not reach:
        return "You have seen every card, so it only leaves the board as it is."
    odds = f"{reach:.0%} of rolls reach a new card"
    if _too_many(position, lacking) and not _too_many(position, lacking, 1):
        return f"{odds}, but it leaves too few turns to create your species."
    return f"{odds}, which scores {_A_NEW_CARD} and helps you to copy."


def _look(position: Position, seat: Seat, rival: Seat, spot: Spot) -> str:
    if (rival, spot) in position.keeper(seat).looked:
        return "You have seen this card, so looking again gains nothing."
    seen = 1 + sum(map(bool, position.traits(rival)))
    return f"It scores {_A_NEW_CARD}, and you will have seen {seen} of their {len(Spot)} cards."


def _withdrawing(position: Position, seat: Seat) -> str:
    assert position.dice
    keeper, pips = position.keeper(seat), pips_to_reach(position.dice, seat, position.seats)
    if any(n <= keeper.spy_points and card not in keeper.looked for card, n in pips.items()):
        return f"It passes up a new card, which would score {_A_NEW_CARD}."
    return "No new card is within reach."


def _copy(view: View[Position], seat: Seat, rival: Seat, recipe: Recipe) -> str:
    if Copy(rival, recipe) in (view.position.copies[seat - 1] or ()):
        return "You have already written this copy, so it gains nothing."
    believed, prize = belief(view, rival), signed(pieces.FOR_A_MATCH)
    if recipe not in believed:
        return "It cannot be right, given the cards that you have seen and their tokens."
    if len(believed) == 1:
        return f"It is the only recipe that fits, so it scores {prize}."
    percent = min(95, 5 * round(20 * believed[recipe]))
    odds = f"about {percent}%" if percent else "under 5%"
    return f"One of {len(believed)} recipes that fit, and {odds} likely. A match scores {prize}."
