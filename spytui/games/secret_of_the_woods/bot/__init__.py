"""Secret of the Woods one action ahead: each move is rated by the lead that it adds."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.secret_of_the_woods.bot import reasons
from spytui.games.secret_of_the_woods.bot.outlook import Outlook
from spytui.games.secret_of_the_woods.bot.search_model import WoodsSearchModel
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.secret_of_the_woods.cards import Card
from spytui.rules.secret_of_the_woods.view import Position

_LEAVING_BE = 0.01
"""A swap that gains nothing is not worth making."""


class WoodsTactics(Tactics[Position]):
    slip_rate = 0.22

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        return _gains(view)

    def search_model(self, view: View[Position]) -> WoodsSearchModel:
        return WoodsSearchModel(view, _gains(view))

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position, move, names)


def _gains(view: View[Position]) -> dict[Move, float]:
    outlook = Outlook(view.position)
    return {move: _gain(outlook, move) for move in view.moves}


def _gain(outlook: Outlook, move: Move) -> float:
    position = outlook.position
    looked_at, turned_up = position.looking_at, position.turned_up
    match move.split():
        case ["draw"]:
            return outlook.drawing(1)
        case ["play", card]:
            return outlook.playing(Card(card))
        case ["use", "plant"]:
            return outlook.drawing(position.yield_of(Card.PLANT))
        case ["use", "mice"]:
            return outlook.using_mice()
        case ["use", card]:
            return position.yield_of(Card(card))
        case ["use", card, owner]:
            return outlook.looking(Card(card), int(owner))
        case ["give", owner] if turned_up:
            return outlook.adding(int(owner), turned_up) + (
                0 if position.deck else outlook.ending()
            )
        case ["replace", owner, card] if turned_up:
            return outlook.replacing(int(owner), Card(card), turned_up)
        case ["swap", "hand", card] if looked_at:
            return outlook.new_secret(looked_at, Card(card))
        case ["swap", "mine"] if looked_at:
            return outlook.trading_secrets(looked_at)
        case ["swap", "deck"] if looked_at:
            return outlook.new_secret(looked_at, position.known_top)
    return _LEAVING_BE


TACTICS = WoodsTactics()
