"""Sampling the hidden hands, tokens, choices and rooms."""

from spytui.rules.chance import Rng
from spytui.rules.dealing import remaining
from spytui.rules.infiltration.choices import playable
from spytui.rules.infiltration.ending import judge
from spytui.rules.infiltration.pieces import TOKENS
from spytui.rules.infiltration.state import Heist
from spytui.rules.infiltration.view import Phase, Position


def unseen_items(position: Position) -> list[str]:
    """In the deck, or in a rival's hand without the viewer's knowing."""
    seen = {*position.discards, *position.removed}
    seen.update(fixture.card for room in position.rooms.values() for fixture in room.fixtures)
    for thief, operative in position.operatives.items():
        seen.update(operative.played, operative.shown, position.kits[thief].items or ())
    return [item for item in position.edition.items if item not in seen]


def sample(position: Position, rng: Rng) -> Heist:
    world = object.__new__(Heist)
    world.take_public_from(position)
    world.items, world.tokens, world.chosen = {}, {}, {}
    world.deck = rng.shuffled(unseen_items(position))
    world.values = remaining(TOKENS, *(kit.tokens or () for kit in position.kits.values()))
    for thief, kit in position.kits.items():
        operative = position.operatives[thief]
        items, tokens = kit.items, kit.tokens
        if items is None:
            hidden = [world.deck.pop() for _ in range(kit.item_count - len(operative.shown))]
            items = tuple(sorted((*operative.shown, *hidden)))
        if tokens is None:
            values = world.values
            tokens = tuple(
                values.pop(int(rng.random() * len(values))) for _ in range(kit.token_count)
            )
        world.items[thief], world.tokens[thief] = items, tokens
        if kit.has_chosen:
            if position.phase is not Phase.SELECTION:
                operative = operative._replace(delayed=operative.chose_delayed)
            world.chosen[thief] = kit.chosen or rng.choice(playable(world, operative, items))
    laid = [room.id for room in position.rooms.values()]
    for number, peek in enumerate(position.peeks, position.revealed + 1):
        laid.append(peek.id or rng.choice(position.edition.candidates(number, laid)))
    sampled = laid[len(position.rooms) :]
    world.peeks = tuple(
        p._replace(id=room) for p, room in zip(position.peeks, sampled, strict=True)
    )
    world.result = judge(world.operatives, world.tokens) if world.phase is Phase.OVER else None
    return world
