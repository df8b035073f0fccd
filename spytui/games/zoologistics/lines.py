"""Zoologistics in sentences."""

from collections.abc import Iterator

from spytui.games.zoologistics.wording import WORDING, arithmetic, breeding
from spytui.games.zoologistics.wording.copying import Building
from spytui.games.zoologistics.wording.notes import tokens_named
from spytui.match.view import View
from spytui.plain.contract import LineText, cursor_first
from spytui.rules.names import Names, sentence
from spytui.rules.text import counted, listed
from spytui.rules.zoologistics.pieces import Spot, species
from spytui.rules.zoologistics.view import Phase, Position
from spytui.wording.prompts import Draft, Prompt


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
        prompt, position = super().prompt(view, names, draft), view.position
        if position.edition.breeding and isinstance(draft, Building):
            supposed = breeding.supposed(position, draft)
            left = tokens_named(arithmetic.unexplained(position, draft.rival, supposed))
            question = f"{prompt.question} The traits seen and chosen leave them {left}."
            prompt = prompt._replace(question=question)
        # On a screen, the other actions are buttons after these words.
        question = prompt.question.replace("Research, or:", "Choose an action.")
        return cursor_first(prompt._replace(question=question))


LINES = ZoologisticsLines(WORDING)
