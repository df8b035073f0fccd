"""Zoologistics in sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from spytui.games.zoologistics.wording import WORDING, arithmetic, breeding
from spytui.games.zoologistics.wording.copying import Building
from spytui.games.zoologistics.wording.notes import tokens_named
from spytui.match.view import View
from spytui.plain.contract import LineText, cursor_first
from spytui.rules.names import Names, sentence
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed
from spytui.rules.zoologistics.pieces import Spot, Trait, species
from spytui.rules.zoologistics.view import Copy, Phase, Position
from spytui.wording.prompts import Choice, Draft, Prompt


@dataclass(frozen=True)
class _Unseen:
    """The draft of a copy in which only the cards not seen are asked for."""

    rival: Seat
    traits: tuple[Trait, ...]


class ZoologisticsLines(LineText[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        if position.phase is Phase.COPY:
            yield "The rounds are over."
        else:
            board = tokens_named(position.board)
            yield f"Round {position.round} of {position.last_round}. The board has {board}."
        for seat, keeper in enumerate(position.keepers, 1):
            points = counted(keeper.spy_points, "spy point")
            text = f"{names.do(seat, 'have', 'has')} {points}, with {tokens_named(keeper.tokens)}."
            if seat != view.seat and any(traits := position.traits(seat)):
                seen = (f"{s} {t.capitalize()}" for s, t in zip(Spot, traits, strict=True) if t)
                text += f" You have seen their {listed(seen)}."
            if keeper.locked_for:
                rounds = counted(keeper.locked_for, "round")
                text += f" {sentence(names.do(seat, 'are', 'is'))} locked up for {rounds}."
            if keeper.matched:
                text += (
                    f" {sentence(names.do(seat, 'have', 'has'))} matched {names(*keeper.matched)}."
                )
            yield text
        if view.seat and (recipe := arithmetic.known_recipe(position, view.seat)):
            lacking = arithmetic.lacking(position, view.seat)
            state = f"still needs {tokens_named(lacking)}" if lacking else "has all its tokens"
            yield f"Your {species(recipe)} {state}."
            if position.phase is Phase.COPY and not lacking:
                left = position.copies_left(view.seat)
                yield f"You have {counted(left, 'copy', 'copies')} left to write."

    def prompt(self, view: View[Position], names: Names, draft: Draft) -> Prompt:
        """The most telling card or the likeliest guess comes first."""
        if isinstance(draft, _Unseen):
            return self._next_unseen(view, names, draft)
        prompt, position = super().prompt(view, names, draft), view.position
        if draft == breeding.BREED:
            prompt = prompt._replace(choices=[_past_seen(position, c) for c in prompt.choices])
        if isinstance(draft, Building):
            prompt = prompt._replace(choices=[_in_full(choice) for choice in prompt.choices])
        if position.edition.breeding and isinstance(draft, Building):
            supposed = breeding.supposed(position, draft)
            left = tokens_named(arithmetic.unexplained(position, draft.rival, supposed))
            question = f"{prompt.question} The traits seen and chosen leave them {left}."
            prompt = prompt._replace(question=question)
        # On a screen, the other actions are buttons after these words.
        question = prompt.question.replace("Research, or:", "Choose an action.")
        return cursor_first(prompt._replace(question=question))

    def _next_unseen(self, view: View[Position], names: Names, draft: _Unseen) -> Prompt:
        position, rival = view.position, draft.rival
        known = _with_seen(position, Building(rival, draft.traits))
        if len(known.traits) == len(Spot):
            question = f"You have seen all of {names.possessive(rival)} cards."
            prompt = Prompt(question, [self._whole(view, names, known)])
        else:
            prompt = self.prompt(view, names, known)
            choices = [self._onward(view, names, choice) for choice in prompt.choices]
            prompt = prompt._replace(choices=sorted(choices, key=lambda choice: choice.risky))
        if draft.traits:
            return prompt
        # A copy that goes against a card seen is still a legal move.
        afresh, label = Building(rival, ()), "Choose every trait, seen or not"
        every = Choice(afresh, label, then=afresh, prefix=f"copy {rival}")
        return prompt._replace(choices=[*prompt.choices, every])

    def _onward(self, view: View[Position], names: Names, choice: Choice) -> Choice:
        """A trait's choice, leading past the seen cards that follow it."""
        if not isinstance(choice.then, Building):
            return choice
        longer = _with_seen(view.position, choice.then)
        if len(longer.traits) < len(Spot):
            return choice._replace(then=_Unseen(*longer), prefix=Copy(*longer).move)
        whole = self._whole(view, names, longer)
        stakes = breeding.stakes(view.position, longer.rival)
        return whole if whole.risky else whole._replace(detail=f"{choice.detail} {stakes}")

    def _whole(self, view: View[Position], names: Names, copy: Building) -> Choice:
        last = self.prompt(view, names, Building(copy.rival, copy.traits[:-1]))
        return next(choice for choice in last.choices if choice.target == copy)


def _with_seen(position: Position, draft: Building) -> Building:
    """As far as the next card that has not been seen."""
    later = takewhile(bool, position.traits(draft.rival)[len(draft.traits) :])
    return Building(draft.rival, (*draft.traits, *filter(None, later)))


def _past_seen(position: Position, choice: Choice) -> Choice:
    if isinstance(choice.then, Building) and any(position.traits(choice.then.rival)):
        return choice._replace(then=_Unseen(choice.then.rival, ()))
    return choice


def _in_full(choice: Choice) -> Choice:
    """The last trait names the whole species, since others may be skipped or typed ahead."""
    if choice.move and isinstance(choice.target, Building):
        return choice._replace(label=species(choice.target.traits))
    return choice


LINES = ZoologisticsLines(WORDING)
