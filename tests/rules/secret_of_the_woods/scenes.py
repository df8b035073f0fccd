"""Tables laid out by hand."""

from spytui.games.catalog import CATALOG
from spytui.match.dealer import Dealer
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.rules.secret_of_the_woods.cards import Card

HANDS = ("fox hare plant bug", "bird mice hare hare", "fox fox bug bug", "plant plant bird mice")
SECRETS = ("mice", "fox", "bird", "plant")


def cards(words):
    return tuple(sorted(map(Card, words.split())))


def scene(*areas, deck=None):
    """A seat for each area. `deck` is all that is left of it."""
    seats = range(1, len(areas) + 1)
    steps = [f"* draw {seat} {card}" for seat in seats for card in HANDS[seat - 1].split()]
    steps += [f"* secret {seat} {SECRETS[seat - 1]}" for seat in seats]
    players = [Player(f"P{seat}", None) for seat in seats]
    new = Record.new(CATALOG.find("secret-of-the-woods"), players, {}, 1).to_dict()
    game = Referee.replay(Record.from_dict({**new, "steps": steps}, CATALOG.by_id))
    state, hidden = game.state, game.state.hidden
    for seat, area in enumerate(areas, 1):
        state.areas[seat] = cards(area)
        for card in cards(area):
            hidden.pile.remove(card)
    if deck:
        for card in cards(deck):
            hidden.pile.remove(card)
        hidden.put_away, hidden.pile = tuple(sorted(hidden.pile)), list(cards(deck))
    state.deck_at_dawn = hidden.deck
    return game


def play(game, *steps):
    """Make the steps, which must include every draw that follows from them."""
    dealer = Dealer(1, steps)
    while step := dealer.next_in_script:
        seat, move = step.split(" ", 1)
        dealer.steps.append(step)
        game.state.apply(int(seat), game.checked(int(seat), move), dealer, game.events)
    assert tuple(dealer.steps) == steps
    return game


def seen(game, viewer):
    return game.view(viewer).position


def secrets(game, viewer):
    return [player.secret.card for player in seen(game, viewer).players]
