"""Cards boiled down to the few numbers that a playout needs."""

from collections.abc import Mapping
from typing import NamedTuple

from spytui.games.infiltration.bot.evaluation import PROTOTYPE_TOKENS
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import NPCS, Card, NpcCard, RoomCard
from spytui.rules.infiltration.effects import Effects, Mishap, Where
from spytui.rules.infiltration.items import ITEMS
from spytui.rules.infiltration.pieces import Guard, Npc, Special
from spytui.rules.infiltration.rooms import ROOMS

_KEYS = {Guard.LOCK: 1, Guard.WORKER: 2, None: 3}
_DRAWN_ITEM = 0.5
_ROUND_SAVED, _ITEM_AT_LEAST = 1.1, 0.1
"""In DF tokens, as is every worth here."""


class EffectSummary(NamedTuple):
    files: int
    """Taken from the room."""
    bonus: float
    """Gained from anywhere else."""
    alarm: int
    proximity: int
    wounds: bool


class RoomSummary(NamedTuple):
    data: int
    console: EffectSummary | None
    """Its Interface function, if that pays."""
    once: bool
    key: int
    """A bit for the kind of item that frees its secured DF."""
    secured: int
    locked_prize: float
    alarm: int
    summons: Npc | None
    sludge: bool
    lasers: bool
    is_exit: bool
    exit_alarm: int
    is_door: bool


class NpcSummary(NamedTuple):
    """What an NPC does in a round."""

    summary: EffectSummary
    walks: bool
    purges: bool
    on_leaving: int
    leaves_by_exits: bool


class ItemSummary(NamedTuple):
    keys: int
    heals: bool
    worth: float
    """Of what else it does, while there is time to use it."""


def _summarise_effects(effects: Effects) -> EffectSummary:
    files, bonus, alarm, proximity, wounds = 0, 0.0, 0, 0, False
    for effect in effects:
        match effect:
            case do.Take(tokens, None):
                bonus += tokens
            case do.Take(tokens, Where.HERE):
                files += tokens
            case do.Gain(Special.PROTOTYPE):
                bonus += PROTOTYPE_TOKENS
            case do.DrawItems(count):
                bonus += _DRAWN_ITEM * count
            case do.Alarm(by):
                alarm += by
            case do.Proximity(by):
                proximity += by
            case do.Afflict(Mishap.WOUND):
                wounds = True
    return EffectSummary(files, bonus, alarm, proximity, wounds)


def _summarise_room(card: RoomCard) -> RoomSummary:
    console = _summarise_effects(card.interface)
    return RoomSummary(
        data=card.data,
        console=console if console.files + console.bonus >= 2 else None,
        once=card.once,
        key=_KEYS[card.guard] if card.guard else 0,
        secured=card.secured,
        locked_prize=_summarise_effects(card.tech_lock).bonus,
        alarm=_summarise_effects(card.reveal).alarm,
        summons=next((e.npc for e in card.reveal if isinstance(e, do.Summon) and e.face_up), None),
        sludge=do.Gain(Special.SLUDGE) in card.reveal,
        lasers=any(isinstance(effect, do.Roll) for effect in card.enter),
        is_exit=card.is_exit,
        exit_alarm=console.alarm * card.is_exit,
        is_door=do.EnterSecretRoom() in card.interface,
    )


def _summarise_npc(card: NpcCard) -> NpcSummary:
    walks, purges = do.StepBack() in card.acts, do.Purge() in card.acts
    on_leaving = _summarise_effects(card.on_leaving).proximity
    return NpcSummary(
        _summarise_effects(card.acts), walks, purges, on_leaving, card.leaves_by_exits
    )


def _summarise_item(card: Card) -> ItemSummary:
    keys, rounds = 0, -1.0
    for effect in card.effects:
        match effect:
            case do.Destroy(guard) | do.Roll(_, (do.Destroy(guard), *_)):
                keys |= _KEYS[guard]
            case do.Move(rooms):
                # The way out is more often forward than back.
                rounds += rooms if rooms > 0 else min(-rooms, 3) * 0.6
            case do.Download() | do.PlayAnother():
                rounds += 1
            case do.Take(tokens):
                rounds += 2.5 if card.trigger else tokens / 2
            case do.Drag() | do.Alarm(-1):
                rounds += 0.4
    return ItemSummary(keys, do.HEAL in card.effects, max(_ITEM_AT_LEAST, _ROUND_SAVED * rounds))


ROOM_SUMMARIES: Mapping[str, RoomSummary] = {
    room: _summarise_room(card) for room, card in ROOMS.items()
}
NPC_SUMMARIES: Mapping[Npc, NpcSummary] = {npc: _summarise_npc(card) for npc, card in NPCS.items()}
ITEM_SUMMARIES: Mapping[str, ItemSummary] = {
    item: _summarise_item(card) for item, card in ITEMS.items()
}
