"""Each move in words, with what it does for the player."""

from collections import Counter
from math import fsum

from spytui.bots.contract import Reason
from spytui.games.zoologistics.bot.inference import belief
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, signed
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import chance_of_news, pips_to_reach
from spytui.rules.zoologistics.pieces import Lab, Recipe, Spot
from spytui.rules.zoologistics.scoring import for_matching
from spytui.rules.zoologistics.view import Position, kept_out

_WHAT = 50


def explain(view: View[Position], move: Move, names: Names) -> Reason:
    position, seat = view.position, view.seat
    assert seat
    match move.split():
        case ["research", *labs]:
            what = f"Research {listed(lab.title() for lab in labs)}"
            return Reason(what, _research(position, seat, tuple(map(Lab, labs))))
        case ["lock"]:
            return Reason("Lock up", _lock(position, seat))
        case ["spy"]:
            return Reason("Go spying", _spying(position, seat))
        case ["look", rival, spot]:
            again = " again" if position.keeper(seat).knows(int(rival), Spot(spot)) else ""
            what = _naming("Look at {}'s " + spot + again, int(rival), names)
            return Reason(what, _look(view, seat, int(rival), Spot(spot)))
        case ["withdraw"]:
            return Reason("Withdraw", _withdrawing(position, seat))
        case ["copy", rival, *recipe]:
            what = _naming("Copy {}: " + pieces.species(tuple(recipe)), int(rival), names)
            return Reason(what, _copy(view, seat, int(rival), tuple(recipe)))
    left = position.copies_left(seat)
    why = f"It gives up {counted(left, 'copy', 'copies')}, though a wrong one costs nothing."
    return Reason("Stop writing copies", why)


def _a_new_card(position: Position) -> str:
    return signed(position.edition.for_a_spy_point)


def _naming(what: str, rival: Seat, names: Names) -> str:
    """The longest species leave room for only a seat's number."""
    forms = (what.format(name) for name in (names(rival), f"seat {rival}", f"#{rival}"))
    return next(form for form in forms if len(form) <= _WHAT)


def _missing(position: Position, seat: Seat, labs: tuple[Lab, ...]) -> tuple[Lab, ...]:
    recipe = tuple(filter(None, position.traits(seat)))
    return pieces.missing(recipe, position.keeper(seat).tokens + labs)


def _lacking(position: Position, seat: Seat, labs: tuple[Lab, ...]) -> int:
    return len(_missing(position, seat, labs))


def _too_many(position: Position, lacking: int, extra_turns: int = 0) -> bool:
    turns = position.last_round - position.round + extra_turns
    return lacking > pieces.TOKENS_A_TURN * turns


def _research(position: Position, seat: Seat, labs: tuple[Lab, ...]) -> str:
    before, after = _lacking(position, seat, ()), _lacking(position, seat, labs)
    edition = position.edition
    if not before and edition.breeding:
        return (
            "Decoys may draw a rival into a wrong copy of your species, though they score nothing."
        )
    held = len(position.keeper(seat).tokens)
    scores = (
        f"It scores {signed(edition.for_research(held + len(labs)) - edition.for_research(held))}"
    )
    if not before:
        copies = pieces.copies_allowed(position.seats, position.keeper(seat).tokens + labs)
        return f"{scores}, and the decoys hide your recipe and bring you to {copies} copies."
    if not after:
        may = f"you may {'breed' if edition.breeding else 'write'} copies"
        return f"It completes your species: {signed(edition.for_creating)}, and {may}."
    if _too_many(position, after):
        return f"{scores}, but leaves too few turns to create your species."
    if before == after:
        still = counted(after, "more token")
        return f"They are decoys, and fresh tokens come out. Your species needs {still}."
    lacks = Counter(_missing(position, seat, labs))
    still = listed(f"{count} {lab.title()}" for lab, count in lacks.items())
    needed = "both" if before - after == len(labs) else "one of them"
    return f"You need {needed}, leaving {still} to find."


def _lock(position: Position, seat: Seat) -> str:
    edition = position.edition
    if not (rivals := kept_out(edition, position.keepers, seat)):
        return "Every rival has already seen all that they could, so it hides nothing."
    spies = counted(len(rivals), "rival")
    rounds = counted(edition.lock_rounds(position.seats), "round")
    return f"{spies} with more to see of your cards will have to wait {rounds}."


def _spying(position: Position, seat: Seat) -> str:
    reach = chance_of_news(position, seat)
    lacking = _lacking(position, seat, ())
    if not reach:
        board = "renews the board" if position.edition.renews_board else "leaves the board as it is"
        return f"No new card can be reached, so it only {board}."
    odds = f"{reach:.0%} of rolls reach a new card"
    if _too_many(position, lacking) and not _too_many(position, lacking, 1):
        return f"{odds}, but it leaves too few turns to create your species."
    return f"{odds}, which scores {_a_new_card(position)} and helps you to copy."


def _look(view: View[Position], seat: Seat, rival: Seat, spot: Spot) -> str:
    position = view.position
    if position.keeper(seat).knows(rival, spot):
        return "You know this card, so looking again gains nothing."
    # For each trait that the card may show, the chance of the likeliest recipe that has it.
    best: dict[str, float] = {}
    for recipe, chance in belief(view, rival).items():
        trait = recipe[tuple(Spot).index(spot)]
        best[trait] = max(best.get(trait, 0), chance)
    scores = f"It scores {_a_new_card(position)}"
    was, now = _odds(max(best.values())), _odds(fsum(best.values()))
    if was != now:
        return f"{scores}, and should lift your best copy from {was} likely to {now}."
    seen = 1 + sum(map(bool, position.traits(rival)))
    return f"{scores}, and you will have seen {seen} of their {len(Spot)} cards."


def _withdrawing(position: Position, seat: Seat) -> str:
    assert position.dice
    keeper, pips = position.keeper(seat), pips_to_reach(position.dice, seat, position.seats)
    near = (card for card, n in pips.items() if n <= keeper.spy_points)
    if any(not keeper.knows(*card) and not position.is_shut(seat, *card) for card in near):
        return f"It passes up a new card, which would score {_a_new_card(position)}."
    return "No new card is within reach."


def _odds(chance: float) -> str:
    percent = min(95, 5 * round(20 * chance))
    return f"about {percent}%" if percent else "under 5%"


def _copy(view: View[Position], seat: Seat, rival: Seat, recipe: Recipe) -> str:
    position, edition = view.position, view.position.edition
    if recipe in position.copies_of(seat, rival):
        return "You have already tried this copy, so it gains nothing."
    believed, prize = belief(view, rival), signed(for_matching(edition, position.keepers, rival))
    if recipe not in believed:
        return "It cannot be right, given the cards that you have seen and their tokens."
    if len(believed) == 1:
        return f"It is the only recipe that fits, so it scores {prize}."
    odds = _odds(believed[recipe])
    stakes = f"A match scores {prize}"
    if edition.for_a_wrong_copy:
        stakes = f"Right is {prize}, and wrong {signed(edition.for_a_wrong_copy)}"
    return f"One of {len(believed)} recipes that fit, and {odds} likely. {stakes}."
