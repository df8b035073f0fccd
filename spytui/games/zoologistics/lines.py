"""Zoologistics in sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from spytui.bots.contract import Reason
from spytui.games.zoologistics.widgets import copying, reckoning
from spytui.match.view import View
from spytui.plain.voice import Part, Voice, last
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed
from spytui.rules.zoologistics.pieces import LABS_FOR, Lab, Recipe, Spot, rounds, species
from spytui.rules.zoologistics.scoring import tallies
from spytui.rules.zoologistics.view import Copy, Phase, Position

_EXAMPLES = 3
_FEW_SEATS = 3
_WHOSE = "Whose species do you copy?"


class ZoologisticsVoice(Voice[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        if position.phase is Phase.COPY:
            yield "The rounds are over."
        else:
            board = _tokens(position.board)
            yield f"Round {position.round} of {rounds(position.seats)}. The board has {board}."
        for seat, keeper in enumerate(position.keepers, 1):
            points = counted(keeper.spy_points, "spy point")
            text = f"{names.do(seat, 'have', 'has')} {points}, with {_tokens(keeper.tokens)}."
            if seat != view.seat and any(traits := position.traits(seat)):
                seen = (f"{s} {t.capitalize()}" for s, t in zip(Spot, traits, strict=True) if t)
                text += f" You have seen their {listed(seen)}."
            yield text
        if view.seat and (recipe := reckoning.known_recipe(position, view.seat)):
            lacking = reckoning.lacking(position, view.seat)
            state = f"still needs {_tokens(lacking)}" if lacking else "has all its tokens"
            yield f"Your {species(recipe)} {state}."
            if position.phase is Phase.COPY and not lacking:
                left = position.copies_left(view.seat)
                yield f"You have {counted(left, 'copy', 'copies')} left to write."

    def notes(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        for rival in reckoning.rivals(position, view.seat):
            ranked = reckoning.fits(position, rival).ranked
            best = listed(species(recipe) for recipe in ranked[:_EXAMPLES])
            if len(ranked) == 1:
                yield f"{names(rival)} must have the {best}."
            else:
                count = f"any of {len(ranked)} recipes"
                yield f"{names(rival)} may have {count}. Among the best fits: {best}."
            for index, spot in enumerate(Spot):
                traits = sorted({recipe[index].capitalize() for recipe in ranked})
                yield f"Their {spot} is {listed(traits, 'or')}."
            for recipe in reckoning.written(position, view.seat, rival) if view.seat else ():
                yield f"You wrote {species(recipe)}."
        for labs in dict.fromkeys(LABS_FOR.values()):
            taking = listed(trait.capitalize() for trait in LABS_FOR if LABS_FOR[trait] == labs)
            yield f"{taking} each take {_tokens(labs)}."

    def ending(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        recipes = [tuple(filter(None, traits)) for traits in position.recipes]
        copies = [own or () for own in position.copies]
        for seat, tally in enumerate(tallies(position.keepers, recipes, copies), 1):
            name, made = species(recipes[seat - 1]), tally.keeper.created
            if position.phase is Phase.OVER:
                yield (
                    f"{names(seat)} {'created' if made else 'did not create'} the {name}, and "
                    f"scored {tally.species_points} for species, {tally.spy_points} for spying "
                    f"and {tally.research_points} for research."
                )
            else:  # someone resigned, so nothing was counted
                yield f"{names.possessive(seat)} species was the {name}."
            for rival, recipe in copies[seat - 1]:
                result = "right" if recipe == recipes[rival - 1] else "wrong"
                yield f"{names(seat)} wrote {species(recipe)} for {names(rival)}: {result}."

    def ordered(self, view: View[Position]) -> Sequence[Move]:
        """As on the screen: tokens that are needed, new cards and fitting recipes come first."""
        position, seat = view.position, view.seat or 1
        if position.phase is Phase.COPY:
            hopeful = (
                Copy(rival, recipe).move
                for rival in reckoning.rivals(position, seat)
                for recipe in (
                    *copying.untried(position, seat, rival),
                    *reckoning.fits(position, rival).ranked,
                )
            )
            others = (move for move in view.moves if move != "done")
            return list(dict.fromkeys([*hopeful, *others, "done"]))

        def idleness(move: Move) -> int:
            verb, *words = move.split()
            if verb == "look":
                return (int(words[0]), words[1]) in position.keeper(seat).looked
            return len(reckoning.lacking(position, seat, [Lab(word) for word in words]))

        return last(sorted(view.moves, key=idleness), "spy", "withdraw")

    def parts(self, view: View[Position], names: Names, move: Move) -> Iterator[Part]:
        position, (verb, _, rest) = view.position, move.partition(" ")
        if verb == "copy":
            yield from _copy_parts(position, names, *rest.split())
        elif position.phase is Phase.COPY:
            yield Part(_WHOSE)
        elif position.dice:
            question = "Which card within reach of the dice do you look at?"
            if verb == "look" and position.seats > _FEW_SEATS:
                yield Part(question, f"One of {names.possessive(int(rest.split()[0]))} cards")
            yield Part(question)
        else:
            yield Part("Do you research two tokens, or go spying?")

    def described(self, view: View[Position], names: Names, moves: Sequence[Move]) -> list[Reason]:
        """A copy's odds are the bots' reading of the rival, so only a hint gives them."""

        def copy(move: Move) -> Reason:
            _, rival, *traits = move.split()
            label = f"Copy {names(int(rival))}: {species(tuple(traits))}"
            if tuple(traits) in reckoning.written(view.position, view.seat or 1, int(rival)):
                return Reason(label, "You have already written this.")
            return Reason(label, _fitting(view.position, int(rival), tuple(traits)))

        explained = super().described
        return [
            copy(move) if move.startswith("copy") else explained(view, names, [move])[0]
            for move in moves
        ]


def _copy_parts(position: Position, names: Names, seat: str, *traits: str) -> Iterator[Part]:
    """Its first part is made for thousands of moves at once, so it does little."""
    rival = int(seat)
    whose = f"{names.names[rival - 1]}'s"
    yield Part(_WHOSE, f"Copy {whose} species", lambda: _fitting(position, rival, ()))
    for length, spot in enumerate(Spot, 1):
        answer = traits[length - 1].capitalize() if length < len(Spot) else ""
        question = f"What is {whose} {spot}? The best fits come first."
        yield Part(question, answer, partial(_fitting, position, rival, traits[:length]))


def _tokens(labs: Iterable[Lab]) -> str:
    return listed(f"{n} {lab.title()}" for lab, n in sorted(Counter(labs).items())) or "no tokens"


def _fitting(position: Position, rival: Seat, traits: Recipe) -> str:
    count = copying.fitting(position, copying.Building(rival, traits))
    return f"{counted(count, 'recipe fits', 'recipes fit')}." if count else "It cannot be right."


VOICE = ZoologisticsVoice()
