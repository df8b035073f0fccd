"""Secret of the Woods in sentences."""

from collections.abc import Iterator

from spytui.games.secret_of_the_woods.wording import WORDING
from spytui.games.secret_of_the_woods.wording.notes import (
    cards_named,
)
from spytui.games.secret_of_the_woods.wording.prompts import AGAIN, DECK, Spot
from spytui.match.view import View
from spytui.plain.contract import LineText, cursor_first
from spytui.rules.names import Names
from spytui.rules.secret_of_the_woods.cards import Card, secret_score
from spytui.rules.secret_of_the_woods.view import Phase, Position
from spytui.rules.text import counted
from spytui.wording.prompts import Draft, Prompt


class WoodsLines(LineText[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        top = f" The top card is {position.known_top.one}." if position.known_top else ""
        yield f"Turn {position.turn}, with {counted(position.deck, 'card')} in the deck.{top}"
        for seat, player in enumerate(position.players, 1):
            held = (
                f"{counted(player.points, 'point')} and {counted(player.hand_size, 'card')} in hand"
            )
            text = (
                f"{names.do(seat, 'have', 'has')} {held}, with {cards_named(player.area)} in play."
            )
            if secret := player.secret.card:
                worth = secret_score(secret, player.area)
                text += f" {names.possessive(seat)} secret is {secret.one}, worth {worth} now."
            yield text
        if view.seat:
            yield f"Your hand: {cards_named(position.player(view.seat).hand or ())}."

    def prompt(self, view: View[Position], names: Names, draft: Draft) -> Prompt:
        """Drawing comes first, since that is what ends the game. Plays are asked apart."""
        position, prompt = view.position, super().prompt(view, names, draft)
        if position.phase is not Phase.ACT or draft:
            return prompt
        left_out = {AGAIN, *((Spot.HAND, card) for card in Card)}
        choices = [choice for choice in prompt.choices if choice.target not in left_out]
        question = prompt.question
        if position.actions == 1 and position.night_is_due:
            question += " Unless the deck shrinks, night then takes a card."
        return cursor_first(Prompt(question, choices, DECK))


LINES = WoodsLines(WORDING)
