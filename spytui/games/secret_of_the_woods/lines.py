"""Secret of the Woods in sentences."""

from collections.abc import Iterator, Sequence

from spytui.games.secret_of_the_woods.art import USES, as_secret
from spytui.games.secret_of_the_woods.widgets.notes import (
    cards_named,
    place_named,
    seen_by,
    worth_for,
)
from spytui.match.view import View
from spytui.plain.voice import Part, Voice
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.secret_of_the_woods.cards import ACTIONS_A_TURN, Card, secret_score
from spytui.rules.secret_of_the_woods.traces import NIGHT, Place, Zone
from spytui.rules.secret_of_the_woods.view import Position
from spytui.rules.text import counted, listed


class WoodsVoice(Voice[Position]):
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

    def notes(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        yield f"You have not seen {cards_named(position.unseen())}."
        for seat, (*_, secret) in enumerate(position.players, 1):
            card = secret.card.one if secret.card else "unknown to you"
            watchers = seen_by(secret.seen_by, position, names)
            yield f"{names.possessive(seat)} secret is {card}. {watchers}."
            if held := position.surely_in(Place(Zone.HAND, seat)):
                yield f"{names.do(seat, 'are', 'is')} known to hold {cards_named(held)}."
        for trace in position.exposed:
            yield f"You hold {trace.card.one}. {seen_by(trace.seen_by, position, names)}."
        for trace in position.traces:
            if len(trace.places) > 1:
                places = listed((place_named(place, names) for place in sorted(trace.places)), "or")
                yield f"One {trace.card.label} is {places}."
        known = position.surely_in(NIGHT)
        including = f", including {cards_named(known)}" if known else ""
        yield f"Night has taken {counted(position.nights, 'card')}{including}."
        for kind in Card:
            scores = as_secret(kind).replace("/", ", ")
            yield f"{kind.label}: {USES[kind]}. As your secret, it scores {scores}."

    def ending(self, view: View[Position], names: Names) -> Iterator[str]:
        for seat, (points, area, _, hand, (secret, _)) in enumerate(view.position.players, 1):
            assert secret
            bonus = f"{secret_score(secret, area)} for a secret {secret.label}"
            yield (
                f"{names(seat)} scored {points} in play, and {bonus} with "
                f"{worth_for(secret, area)}. "
                f"In play: {cards_named(area)}. In hand: {cards_named(hand or ())}."
            )
        yield f"Night took {cards_named(view.position.put_away or ())}."

    def ordered(self, view: View[Position]) -> Sequence[Move]:
        """Drawing comes first, since that is what ends the game."""
        return sorted(view.moves, key=lambda move: move not in ("draw", "keep"))

    def parts(self, view: View[Position], names: Names, move: Move) -> Iterator[Part]:
        question = _question(view.position, names)
        match move.split():
            case ["play", _]:
                yield Part(question, "Play a card from your hand")
                question = "Which card do you play into your area?"
            case ["use", word, _]:
                card = Card(word)
                yield Part(question, f"Use {card.one}", lambda: f"{USES[card].capitalize()}.")
                question = "Whose secret card do you look at?"
            case ["replace", seat, _]:
                whose = names.possessive(int(seat))
                yield Part(question, f"Swap it for a card in {whose} area")
                question = f"Which card in {whose} area does it replace?"
        yield Part(question)


def _question(position: Position, names: Names) -> str:
    if position.turned_up:
        return f"You turned up {position.turned_up.one}. Where does it go?"
    if (owner := position.looking_at) and (card := position.player(owner).secret.card):
        return f"{names.possessive(owner)} secret is {card.one}. Do you swap it?"
    if position.actions == ACTIONS_A_TURN:
        return "What is the first of your two actions?"
    night = " Unless the deck shrinks, night then takes a card." * position.night_is_due
    return f"What is your second action?{night}"


VOICE = WoodsVoice()
