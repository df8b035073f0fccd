"""Six rounds of splitting and choosing, then the guesses."""

from collections.abc import Sequence
from typing import Self

from spytui.rules.animals_in_espionage.cards import (
    AGENTS,
    CARD_NAMED,
    LAID_FACE_UP,
    ROUNDS,
    WAGERS,
    WALRUSES_TO_LOOK,
    Animal,
    Card,
    Cards,
    full_deck,
    walruses,
)
from spytui.rules.animals_in_espionage.rounds import (
    SEATS,
    Pile,
    Round,
    collected,
    rival_of,
    split_moves,
    splitter_in,
)
from spytui.rules.animals_in_espionage.scoring import Cover, Guess, Score, judge, score
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.chance import Chance
from spytui.rules.contract import Move, Outcome
from spytui.rules.events import Event, Log
from spytui.rules.seats import ALL_SEEING, Seat, Viewer, sees

_FIXED_MOVES = {
    Phase.ADD: tuple(f"add {pile}" for pile in Pile),
    Phase.TAKE: tuple(f"take {pile}" for pile in Pile),
    Phase.GUESS: tuple(f"guess {animal} {wager}" for animal in AGENTS for wager in WAGERS),
}


class Espionage:
    __slots__ = (
        "deck",
        "double",
        "guesses",
        "hand",
        "identities",
        "looked",
        "mole",
        "phase",
        "round",
        "rounds",
        "spies",
        "walrus",
    )

    def __init__(self, mole: bool, walrus: bool, chance: Chance, log: Log) -> None:
        self.mole, self.walrus = mole, walrus
        self.deck = list(full_deck(mole, walrus))
        self.round, self.phase = 1, Phase.SPLIT
        self.hand: Cards = ()
        self.rounds: tuple[Round, ...] = ()
        self.looked: list[int | None] = [None, None]
        self.guesses: list[Guess | None] = [None, None]
        agents = list(AGENTS)

        def deal(label: str) -> Animal:
            animal = chance.pick(label, agents, bag="agents")
            agents.remove(animal)
            return animal

        self.spies = tuple(deal(f"spy {seat}") for seat in SEATS)
        self.identities = tuple(deal(f"identity {seat}") for seat in SEATS)
        self.double = deal("double")
        if log is not None:
            for seat, identity, spy in zip(SEATS, self.identities, self.spies, strict=True):
                log.append(Event("briefed", seat, {}, {"identity": identity, "spy": spy}, (seat,)))
            log.append(Event("double", None, {} if walrus else {"double": self.double}))
        self._draw(chance, log)

    def to_act(self) -> tuple[Seat, ...]:
        if self.phase is Phase.SPLIT or self.phase is Phase.HIDE:
            return (splitter_in(self.round),)
        if self.phase is Phase.ADD or self.phase is Phase.TAKE:
            return (rival_of(splitter_in(self.round)),)
        return tuple(seat for seat in SEATS if self.guesses[seat - 1] is None)

    def moves(self, seat: Seat) -> Sequence[Move]:
        if seat not in self.to_act():
            return ()
        if self.phase is Phase.SPLIT:
            return split_moves(self.hand)
        if self.phase is Phase.HIDE:
            return [f"hide {card} {pile}" for card in dict.fromkeys(self.hand) for pile in Pile]
        return _FIXED_MOVES[self.phase]

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        match move.split():
            case ["add", pile]:
                self._add(seat, Pile(pile), log)
            case ["take", pile]:
                self._take(seat, Pile(pile), log)
                self._end_round(chance, log)
            case ["hide", card, pile]:
                self._hide(seat, CARD_NAMED[card], Pile(pile), log)
            case ["guess", animal, wager]:
                self._guess(seat, Guess(Animal(animal), int(wager)), log)
            case [_, *words]:
                cards = tuple(CARD_NAMED[word] for word in words if word != "/")
                self._split(seat, cards[: words.index("/")], cards[words.index("/") :], log)

    # The active player

    def _draw(self, chance: Chance, log: Log) -> None:
        seat, drawn = splitter_in(self.round), []
        for _ in range(LAID_FACE_UP + 1 + self.mole):
            drawn.append(chance.pick(f"draw {seat}", self.deck))
            self.deck.remove(drawn[-1])
        self.hand, self.phase = tuple(sorted(drawn)), Phase.SPLIT
        if log is not None:
            public = {"round": self.round, "count": len(drawn)}
            log.append(Event("drew", seat, public, {"cards": self.hand}, (seat,)))

    def _give_up(self, cards: Cards) -> None:
        hand = list(self.hand)
        for card in cards:
            hand.remove(card)
        self.hand = tuple(hand)

    def _split(self, seat: Seat, left: Cards, right: Cards, log: Log) -> None:
        self._give_up(left + right)
        self.rounds += (Round(seat, left, right),)
        self.phase = Phase.HIDE
        if log is not None:
            log.append(Event("split", seat, {"left": left, "right": right}))
        if not self.mole:
            self._hand_over(seat, log)

    def _hide(self, seat: Seat, card: Card, pile: Pile, log: Log) -> None:
        self._give_up((card,))
        self._set_table(self.rounds[-1]._replace(hidden=card, hidden_in=pile))
        if log is not None:
            log.append(Event("hid", seat, {"pile": pile}, {"card": card}, (seat,)))
        self._hand_over(seat, log)

    def _hand_over(self, seat: Seat, log: Log) -> None:
        self.phase = Phase.ADD
        if log is not None:
            log.append(Event("handed", seat, {}, {"card": self.hand[0]}, SEATS))

    def _set_table(self, table: Round) -> None:
        self.rounds = (*self.rounds[:-1], table)

    # Their opponent

    def _add(self, seat: Seat, pile: Pile, log: Log) -> None:
        card = self.hand[0]
        self._set_table(self.rounds[-1]._replace(added=card, added_to=pile))
        self.hand, self.phase = (), Phase.TAKE
        if log is not None:
            log.append(Event("added", seat, {"card": card, "pile": pile}))

    def _take(self, seat: Seat, pile: Pile, log: Log) -> None:
        table = self.rounds[-1]._replace(taken=pile)
        self._set_table(table)
        if log is not None:
            face_up = table._replace(hidden=None)
            facts = {"pile": pile, "taken": face_up.cards(pile), "left": face_up.cards(pile.other)}
            # Whether the splitter now looks at the double agent can reveal a face-down walrus.
            log.append(Event("took", seat, facts, reveals=self.mole and self.walrus))
            if table.hidden_in is pile:
                log.append(Event("found", seat, {}, {"card": table.hidden}, SEATS, reveals=True))

    def _end_round(self, chance: Chance, log: Log) -> None:
        if self.walrus and not all(self.looked):
            self._follow_the_walrus(log)
        if self.round < ROUNDS:
            self.round += 1
            self._draw(chance, log)
        else:
            self.phase = Phase.GUESS
            if log is not None:
                log.append(Event("guessing"))

    def _follow_the_walrus(self, log: Log) -> None:
        for seat in SEATS:
            if self.looked[seat - 1] or walruses(collected(self.rounds, seat)) < WALRUSES_TO_LOOK:
                continue
            self.looked[seat - 1] = self.round
            if log is not None:
                double, both = {"double": self.double}, all(self.looked)
                learned = both or seat == self.rounds[-1].chooser
                if both:
                    log.append(Event("turned-up", seat, double, reveals=learned))
                else:
                    log.append(Event("looked", seat, {}, double, (seat,), reveals=learned))

    # The guesses

    def _guess(self, seat: Seat, guess: Guess, log: Log) -> None:
        self.guesses[seat - 1] = guess
        if log is not None:
            log.append(Event("guessed", seat, {}, {"guess": guess}, (seat,)))
        if all(self.guesses):
            self.phase = Phase.OVER
            if log is not None:
                for each, named in zip(SEATS, self.guesses, strict=True):
                    facts = {"guess": named, "identity": self.identities[rival_of(each) - 1]}
                    log.append(Event("unmasked", each, facts, reveals=True))

    def outcome(self) -> Outcome | None:
        return judge(self._score(1), self._score(2)) if self.phase is Phase.OVER else None

    def _score(self, seat: Seat) -> Score:
        rival, guess = rival_of(seat), self.guesses[seat - 1]
        assert guess
        return score(
            Cover(self.identities[seat - 1], self.spies[seat - 1], self.double),
            collected(self.rounds, seat),
            collected(self.rounds, rival),
            guess.points(self.identities[rival - 1]),
        )

    def view(self, viewer: Viewer) -> Position:
        eyes = ALL_SEEING if self.phase is Phase.OVER else viewer  # the count shows everything
        lookers = [seat for seat in SEATS if self.looked[seat - 1]]
        double_seen = not self.walrus or all(self.looked) or sees(eyes, *lookers)
        holders = SEATS if self.phase is Phase.ADD else (splitter_in(self.round),)
        return Position(
            viewer=viewer,
            mole=self.mole,
            walrus=self.walrus,
            round=self.round,
            phase=self.phase,
            identities=tuple(self.identities[s - 1] if sees(eyes, s) else None for s in SEATS),
            spies=tuple(self.spies[s - 1] if sees(eyes, s) else None for s in SEATS),
            double=self.double if double_seen else None,
            looked=tuple(self.looked),
            hand=self.hand if sees(eyes, *holders) else None,
            hand_size=len(self.hand),
            deck=len(self.deck),
            rounds=tuple(_as_seen(each, eyes) for each in self.rounds)
            if self.mole
            else self.rounds,
            guessed=tuple(guess is not None for guess in self.guesses),
            guesses=tuple(self.guesses[s - 1] if sees(eyes, s) else None for s in SEATS),
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.take_public_from(self)
        twin.identities, twin.spies, twin.double = self.identities, self.spies, self.double
        twin.deck, twin.hand, twin.rounds = self.deck[:], self.hand, self.rounds
        twin.guesses = self.guesses[:]
        return twin

    def take_public_from(self, source: "Espionage | Position") -> None:
        self.mole, self.walrus = source.mole, source.walrus
        self.round, self.phase = source.round, source.phase
        self.looked = list(source.looked)


def _as_seen(table: Round, viewer: Viewer) -> Round:
    """The face-down card is known to whoever laid it, and to whoever took its pile."""
    seen_by = SEATS if table.taken is table.hidden_in else (table.splitter,)
    return table if sees(viewer, *seen_by) else table._replace(hidden=None)
