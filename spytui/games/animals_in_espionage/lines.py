"""Animals in Espionage in sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from spytui.bots.contract import Reason
from spytui.games.animals_in_espionage.widgets.worth import advice
from spytui.match.view import View
from spytui.plain.voice import Part, Voice
from spytui.rules.animals_in_espionage.cards import (
    ROUNDS,
    Animal,
    Card,
    icons_of,
    labels,
    walruses,
)
from spytui.rules.animals_in_espionage.rounds import SEATS, Pile, Round, rival_of
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, signed

_SHAPES = {
    1: "One card on the left, and three on the right",
    2: "Two cards in each pile",
    3: "Three cards on the left, and one on the right",
}


class AnimalsVoice(Voice[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        guessing = position.phase is Phase.GUESS
        yield "The rounds are over." if guessing else f"Round {position.round} of {ROUNDS}."
        double = f"the {position.double.label}" if position.double else "hidden"
        identity, spy, _ = position.cover(view.seat or 1)
        if identity and spy:
            yield f"You are the {identity.label}, and your spy is the {spy.label}."
        yield f"The double agent is {double}."
        yield from (_collected(position, seat, names) for seat in SEATS)
        if view.seat:
            yield f"You have {counted(position.score(view.seat).total, 'point')} that you know of."
        if (table := position.table) and not table.taken:
            yield " ".join(f"The {pile} pile has {_pile(table, pile)}." for pile in Pile)
        if position.hand:
            handed = position.phase is Phase.ADD
            holder = rival_of(position.splitter) if handed else position.splitter
            yield f"{names.do(holder, 'hold')} {labels(position.hand)}."

    def notes(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        yield f"The icons that you have not seen: {_icons(position.unseen())}."
        if view.seat:
            suspects = listed((animal.label for animal in position.unseen_agents()), "or")
            yield f"Your rival is the {suspects}."
        for seat in SEATS:
            if position.looked[seat - 1]:
                yield f"{names(seat)} saw the double agent."
        for number, table in enumerate(position.rounds, 1):
            piles = "; ".join(f"{pile}, {_pile(table, pile)}" for pile in Pile)
            text = f"Round {number}, split by {names(table.splitter)}: {piles}."
            if table.added and table.taken:
                added = f"added {table.added.label} to the {table.added_to}"
                text += f" {names(table.chooser)} had {added}, and took the {table.taken}."
            yield text

    def ending(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        for seat in SEATS:
            score, guess = position.score(seat), position.guesses[seat - 1]
            roles = zip(
                ("identity", "spy", "double agent"), position.cover(seat), score, strict=False
            )
            points = [f"{n} for the {a.label} as {role}" for role, a, n in roles if a]
            points += [f"{score.mole} for Moles"] * position.mole
            points += (
                [f"{signed(score.guess)} for naming the {guess.animal.label}"] if guess else []
            )
            yield f"{names(seat)} scored {listed(points)}."
            yield _collected(position, seat, names)
            if hid := [t.hidden for t in position.rounds if t.hidden and t.splitter == seat]:
                yield f"{names(seat)} hid {labels(hid)}."
        yield f"The {position.unseen_agents()[0].label} was never dealt."

    def ordered(self, view: View[Position]) -> Sequence[Move]:
        """Animals that the rival cannot be come last."""
        if view.position.phase is not Phase.GUESS:
            return view.moves
        suspects = view.position.unseen_agents()
        return sorted(view.moves, key=lambda move: move.split()[1] not in suspects)

    def parts(self, view: View[Position], names: Names, move: Move) -> Iterator[Part]:
        position, (verb, *words) = view.position, move.split()
        cover, hand = position.cover(view.seat or 1), position.hand or ()
        if verb == "split":
            laid = [Card(word) for word in words if word != "/"]
            kept = list((Counter(hand) - Counter(laid)).elements())
            fate = (
                "two cards do you hold back, one to hide and one"
                if kept[1:]
                else "card do you hold back"
            )
            yield Part(
                f"You lay four cards in two piles. Which {fate} to hand to your rival?",
                f"Hold back {labels(kept)}",
                lambda: " ".join(f"{card.label}: {advice(cover, card)}." for card in kept),
            )
            yield Part(f"How do you divide {labels(sorted(laid))}?", _SHAPES[words.index("/")])
            yield Part("Which two piles do you offer? The left one is named first.")
        elif verb == "guess":
            animal = Animal(words[0])
            ruled_out = "You have seen that card, so it cannot be." * (animal in cover)
            yield Part("Which animal is your rival?", f"The {animal.label}", lambda: ruled_out)
            yield Part(f"How much do you wager on the {animal.label}?")
        elif verb == "hide":
            yield Part("Which card goes face down, and on which pile? You hand over the other.")
        elif verb == "add":
            yield Part(f"Which pile do you add {labels(hand)} to? You then take either.")
        else:
            yield Part("Which pile do you take? Your rival gets the other.")

    def described(self, view: View[Position], names: Names, moves: Sequence[Move]) -> list[Reason]:
        """The odds on a guess are the bots' reading of the rival, so only a hint gives them."""
        reasons = super().described(view, names, moves)
        if view.position.phase is not Phase.GUESS:
            return [Reason(what.replace(" / ", " against "), why) for what, why in reasons]
        return [
            Reason(what, "You win the wager if right, and lose it if not.") for what, _ in reasons
        ]


def _icons(cards: Sequence[Card]) -> str:
    counts = [f"{n} {animal.label}" for animal in Animal if (n := icons_of(animal, cards))]
    walrus = [counted(n, "walrus", "walruses")] if (n := walruses(cards)) else []
    return listed([*counts, *walrus]) or "none"


def _collected(position: Position, seat: Seat, names: Names) -> str:
    missed = position.unseen_in_pile(seat)
    also = f", with {counted(missed, 'card')} unseen" * bool(missed)
    return f"Icons collected by {names(seat)}: {_icons(position.pile(seat))}{also}."


def _pile(table: Round, pile: Pile) -> str:
    cards = [card.label for card in table.cards(pile)]
    return listed([*cards, *["a face-down card"] * table.conceals(pile)])


VOICE = AnimalsVoice()
