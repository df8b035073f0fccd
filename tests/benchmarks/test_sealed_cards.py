from benchmarks.infiltration_sealed_cards import ShownCards, sealed_cards
from spytui import Match
from spytui.rules.chance import Rng


def test_every_world_holds_the_cards_shown_and_each_item_once():
    match = Match.new("infiltration", 4, {}, 1)
    for seat in (2, 3, 4):
        match.play(seat, match.moves(seat)[-1])
    sealed = sealed_cards(match, [2, 3, 4])
    model, rng = ShownCards(match.view(1), sealed), Rng(0)
    for _ in range(20):
        world = model.sample_world(rng)
        assert (world.chosen, world.to_act()) == (sealed, (1,))
        assert all(card in world.items[thief] for thief, card in sealed.items())
        held = [item for hand in world.items.values() for item in hand]
        assert sorted(held + world.deck) == sorted(world.edition.items)
