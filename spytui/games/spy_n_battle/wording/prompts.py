"""What to ask at each step of a turn, and what each answer would do."""

from collections.abc import Callable

from spytui.games.spy_n_battle.wording.drafts import Placing, Step, foreseen
from spytui.games.spy_n_battle.wording.squares import action_of
from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.spy_n_battle import battles, reach, refusals
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import PEEKS, STRENGTHS, VALUES, Strength
from spytui.rules.spy_n_battle.grid import (
    ACTIONS,
    NAMED,
    NAMES,
    SIZE,
    SQUARES,
    Action,
    Square,
    Squares,
    first,
    line_name,
    only,
    steps,
)
from spytui.rules.spy_n_battle.narration import dummy_effect, known_attack_result, squares_named
from spytui.rules.spy_n_battle.odds import chance_to_win, in_words
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.rules.text import counted, listed
from spytui.wording.prompts import Choice, Draft, Prompt, numbered, refused

_ACTIONS = {
    Action.MOVE: "Lift anyone's card or a dummy, if not surrounded, and drop it elsewhere.",
    Action.PEEK: f"See up to {PEEKS} rival cards, anywhere.",
    Action.SWITCH: "Swap any two cards or dummies that are not surrounded, no matter whose.",
}
_DUMMY = "Lay a dummy before your card, to cut its row and column in two."
_MOST_NAMED = 3
"""More stretches than this are only counted, to keep to the room that there is."""


def prompt(view: View[Position], names: Names, draft: Draft) -> Prompt:
    return _Asker(view, draft).ask()


def _said(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _row(square: Square) -> str:
    return f"Row {square // SIZE + 1}"


class _Asker:
    def __init__(self, view: View[Position], draft: Draft) -> None:
        self.position, self.legal, self.draft = view.position, frozenset(view.moves), draft
        self.board, self.seat = view.position.board, view.position.active
        focus = view.position.focus
        placed = (r for r in reversed(view.log) if r.kind == "placed" and r.seat == self.seat)
        latest = next((first(report.facts["squares"]) for report in placed), NAMED["e5"])
        self.near: Square = latest if focus is None else focus

    def ask(self) -> Prompt:
        phase, name = self.position.phase, NAMES[self.near]
        if isinstance(self.draft, Placing):
            return self._card(self.draft.square)
        if self.draft is Step.DUMMY:
            question = "Lay a dummy where? No battle reaches past one. You then place a card."
            return self._squares(question, "dummy", self._dummy)
        if self.draft is Step.ATTACK:
            targets = reach.attackable(self.board, self.seat, self.near)
            question = f"Attack which card from {name}?"
            if targets.bit_count() == 1:
                question = f"Attack {squares_named(targets)}? It is the only card within reach."
            return self._squares(question, "attack", self._attack)
        if phase is Phase.PLACE:
            return self._place()
        if phase is Phase.DROP:
            question = f"Drop the piece from {name} on a new square."
            return self._squares(question, "drop", self._fights_after)
        if phase is Phase.SWITCH:
            question = f"Switch the piece on {name} with which other?"
            return self._squares(question, "switch", self._partner)
        if phase is Phase.OPTION and self.draft is None:
            return self._options()
        if phase is Phase.PEEK or ACTIONS[self.near] is Action.PEEK:
            return self._peek()
        question = f"Choose a piece to {ACTIONS[self.near]}: anyone's, or a dummy."
        return self._squares(question, "lift", self._piece)

    def _squares(
        self, question: str, verb: str, detail: Callable[[Square], str], *more: Choice
    ) -> Prompt:
        choices = [
            Choice(name, f"Square {name}", move, detail=detail(square), group=_row(square))
            if (move := f"{verb} {name}") in self.legal
            else self._refused(name, f"Square {name}", move)
            for square, name in enumerate(NAMES)
        ]
        return Prompt(question, [*choices, *more], self._nearest(choices))

    def _refused(self, target: object, label: str, move: str) -> Choice:
        rule = refusals.refusal(self.position, move)
        if target in NAMED and rule.startswith(str(target)):  # a square's name takes no capital
            rule = f"square {rule}"
        return refused(target, label, rule)

    def _nearest(self, choices: list[Choice]) -> str | None:
        """The legal square nearest the last card; when peeking, one not yet known."""
        known = self.board.known_to(self.seat)

        def order(square: Square) -> tuple[bool, int]:
            peeking = (choices[square].move or "").startswith("peek")
            return peeking and bool(known & only(square)), steps(square, self.near)

        legal = [square for square in SQUARES if not choices[square].refusal]
        return NAMES[min(legal, key=order)] if legal else None

    # Dummy and card

    def _place(self) -> Prompt:
        held = (self.position.hand(self.seat).cards or STRENGTHS)[0]
        choices = [
            Choice(
                name,
                f"Square {name}",
                then=Placing(square),
                detail=self._prospect(square),
                group=_row(square),
            )
            if (move := f"place {name} {held}") in self.legal
            else self._refused(name, f"Square {name}", move)
            for square, name in enumerate(NAMES)
        ]
        dummy = Choice(Step.DUMMY, "Lay a dummy first", then=Step.DUMMY, detail=_DUMMY)
        if rule := refusals.no_dummy(self.position):
            dummy = refused(Step.DUMMY, "Lay a dummy first", rule)
        dummy = dummy._replace(key="d", topic="dummy")
        if self.position.turn > 1:
            choices = [self._explained(choice) for choice in choices]
        where = "a centre square for your first" if self.position.turn == 1 else "a square for your"
        question = f"Your turn. Choose {where} card."
        if self.position.turn > 1 and not self.board.own(self.seat):
            question = "Your turn. With no card of yours to line up with, choose any open square."
        return Prompt(question, [*choices, dummy], self._nearest(choices))

    @staticmethod
    def _explained(choice: Choice) -> Choice:
        """An open square leads to its action's entry, and a barred one to the rule of placing."""
        action = ACTIONS[NAMED[str(choice.target)]]
        return choice._replace(topic="place" if choice.refusal else action.value)

    def _prospect(self, square: Square) -> str:
        if self.position.turn == 1:
            return "A first turn is only to place a card."
        board = foreseen(self.position, None, square)
        options = []
        if spied := reach.spied(board, self.seat, square):
            options.append(f"spy on {counted(spied.bit_count(), 'card')}")
        if targets := reach.attackable(board, self.seat, square):
            options.append(f"attack {squares_named(targets).replace(' and ', ' or ')}")
        others = f"Or {listed(options, 'or')}." if options else ""
        return _said(action_of(square), others, self._fights(board, odds=False))

    def _card(self, square: Square) -> Prompt:
        choices = []
        for strength in STRENGTHS:
            target, label = ("hand", strength), f"Strength {strength}"
            if (move := f"place {NAMES[square]} {strength}") in self.legal:
                choice = Choice(target, label, move, detail=self._stake(square, strength))
            else:
                choice = self._refused(target, label, move)
            choices.append(choice._replace(topic=str(strength)))
        question = f"Which card goes face down on {NAMES[square]}?"
        if len(held := set(self.position.hand(self.seat).cards or ())) == 1:
            question = f"Only strength {held.pop()} is left. Place it on {NAMES[square]}?"
        return Prompt(question, numbered(choices))

    def _stake(self, square: Square, strength: Strength) -> str:
        fights = self._fights(self.board.with_card(square, self.seat, strength))
        return _said(f"Your {strength} is worth {VALUES[strength]} to a captor.", fights)

    def _fights(self, board: Board, odds: bool = True) -> str:
        due = list(battles.due(board))
        if not due:
            return ""
        if len(due) > _MOST_NAMED:
            return f"Battles follow in {len(due)} stretches."
        named = [
            f"{line_name(stretch)} ({in_words(chance_to_win(self.position, board, stretch))})"
            if odds and stretch & board.own(self.seat)
            else line_name(stretch)
            for stretch in due
        ]
        return f"{'Battles follow' if len(due) > 1 else 'A battle follows'} in {listed(named)}."

    def _fights_after(self, square: Square) -> str:
        return self._fights(foreseen(self.position, self.draft, square)) or "No battle follows."

    def _partner(self, square: Square) -> str:
        return f"{self._piece(square)} {self._fights_after(square)}"

    def _dummy(self, square: Square) -> str:
        return f"A dummy on {NAMES[square]} {dummy_effect(self.board.cards, square)}."

    # The option

    @property
    def _unknown(self) -> Squares:
        return self.board.unknown_to(self.seat)

    def _options(self) -> Prompt:
        new, fights = self.near, self._fights(self.board)
        spy = self._refused(Step.SPY, "Spy", "spy")
        if spied := reach.spied(self.board, self.seat, new):
            verb = "See" if spied & self._unknown else "You already know"
            detail = _said(f"{verb} {squares_named(spied)}.", fights)
            spy = Choice(Step.SPY, "Spy", "spy", detail=detail)
        if reach.attackable(self.board, self.seat, new):
            detail = "A small battle with a neighbour: the stronger card captures the weaker."
            attack = Choice(Step.ATTACK, "Attack", then=Step.ATTACK, detail=detail)
        else:
            attack = self._refused(Step.ATTACK, "Attack", f"attack {NAMES[new]}")
        action = ACTIONS[new]
        use = Choice(Step.ACTION, action.title(), then=Step.ACTION, detail=_ACTIONS[action])
        if action is Action.PEEK and not self.board.rivals_of(self.seat):
            use = refused(Step.ACTION, action.title(), "there is no rival card to peek at")
        elif action is Action.PEEK and not self._unknown:
            use = use._replace(detail="You already know every rival card on the board.")
        stop = Choice(Step.PASS, "Pass", "pass", detail=_said("Take no option.", fights))
        question = f"Your card is on {NAMES[new]}. Take one option, or pass."
        topics = ((spy, "spy"), (attack, "attack"), (use, action.value), (stop, "options"))
        return Prompt(question, numbered([c._replace(topic=topic) for c, topic in topics]))

    def _peek(self) -> Prompt:
        count = self.position.peeked.bit_count()
        question = f"Peek at which rival card? ({count + 1} of up to {PEEKS})"
        if not count:
            return self._squares(question, "peek", self._piece)
        detail = _said("End your turn.", self._fights(self.board))
        stop = Choice(Step.PASS, "Stop peeking", "pass", key="s", detail=detail, button=True)
        if not any(move.startswith("peek") for move in self.legal):
            question = "There is no other rival card to peek at."
        elif not self._unknown:
            question = "You now know every rival card on the board, so you may as well stop."
        asked = self._squares(question, "peek", self._piece, stop)
        return asked if self._unknown else asked._replace(cursor=Step.PASS)

    def _piece(self, square: Square) -> str:
        owner, strength = self.board.owner(square), self.board.strength(square)
        if not owner:
            return f"On {NAMES[square]}: a dummy."
        whose = "your" if owner == self.seat else "a rival's"
        card = f"{strength}, worth {VALUES[strength]}" if strength else "card, not yet seen"
        return f"On {NAMES[square]}: {whose} {card}."

    def _attack(self, square: Square) -> str:
        own, rival = self.board.strength(self.near), self.board.owner(square)
        assert own and rival
        if known := self.board.strength(square):
            return known_attack_result(own, known)
        unseen = self.position.unseen(rival)
        weaker, equal = sum(card < own for card in unseen), unseen.count(own)
        return (
            f"Of the {counted(len(unseen), 'card')} that it may be, your {own} beats {weaker}, "
            f"ties with {equal} and loses to {len(unseen) - weaker - equal}."
        )
