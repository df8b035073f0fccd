"""The 35 items."""

from collections.abc import Mapping

from spytui.rules.infiltration import cards
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import Card, Fate, Origin, Trigger
from spytui.rules.infiltration.effects import Afflict, Mishap, Where, Who
from spytui.rules.infiltration.pieces import Guard

_DOWNLOAD, _INTERFACE = do.Download(), do.Interface()
_ANOTHER_ACTION = do.PlayAnother(actions_only=True)

_ITEMS = (
    # Moving
    Card("Jump Pack", (do.Move(+2, up_to=True),), origin=Origin.COMPLETED),
    Card("Frictionless Slippers", (do.Move(-2, up_to=True),), origin=Origin.COMPLETED),
    Card("Duct Crawler", (do.Move(+1), _DOWNLOAD)),
    Card("Drop Line", (_DOWNLOAD, do.Move(-1))),
    Card("Breaching Ram", (do.Move(+3, up_to=True), do.Alarm(+1)), Fate.REMOVED),
    Card("Panic Winch", (do.Move(-4, up_to=True), Afflict(Mishap.WIPE)), Fate.REMOVED),
    # Lab workers and tech locks
    Card(
        "Circuit Talon",
        (do.Destroy(Guard.WORKER, Where.ADJACENT, (_DOWNLOAD,)),),
        origin=Origin.COMPLETED,
    ),
    Card("Neuro Spike", (do.Destroy(Guard.WORKER), _INTERFACE), origin=Origin.COMPLETED),
    Card("Sleep Dart", (do.Destroy(Guard.WORKER), _DOWNLOAD)),
    Card("Skeleton Chip", (do.Destroy(Guard.LOCK), _DOWNLOAD)),
    Card("Cutting Beam", (do.Destroy(Guard.LOCK, Where.NEAR, (do.Take(1),)),), Fate.RETURNS),
    Card(
        "Thermite Paste",
        (do.Destroy(Guard.LOCK, then_there=(do.Take(4),)), do.Alarm(+1)),
        Fate.REMOVED,
    ),
    Card("Pry Bar", (do.Roll(3, (do.Destroy(None), _DOWNLOAD), (do.Take(1),)),), Fate.RETURNS),
    # NPCs
    Card("Rail Pistol", (do.Fight(Where.NEAR), _ANOTHER_ACTION)),
    Card("Shock Baton", (do.Fight(), do.Destroy(Guard.WORKER), do.Take(1)), Fate.RETURNS),
    Card("Lullaby Gas", (do.Fight(Where.NEAR, stun=True), do.Destroy(Guard.WORKER, Where.NEAR))),
    # Healing
    Card("Clot Foam", (do.HEAL, _ANOTHER_ACTION)),
    Card("Adrenal Patch", (do.HEAL, do.Move(-1))),
    # More cards
    Card("Overclock Pill", (_ANOTHER_ACTION, _ANOTHER_ACTION, do.WOUND), Fate.REMOVED),
    Card("Spare Arm", (do.DrawItems(), do.PlayAnother())),
    Card("Dead Drop", (do.DrawItems(2),)),
    Card("Scrap Magnet", (do.Salvage(), do.Take(1)), Fate.REMOVED),
    Card("Reset Dongle", (do.Rearm(), _INTERFACE)),
    Card("Fibre Camera", (do.Scout(3), _ANOTHER_ACTION)),
    # The dials
    Card("Loop Tape", (do.Alarm(-1), do.Take(1)), Fate.REMOVED),
    Card("False Dispatch", (do.Proximity(-6),), Fate.REMOVED),
    Card("Anonymous Tip", (do.Proximity(+7), do.Move(-1)), Fate.REMOVED),
    Card("Siren Grenade", (do.Alarm(+2), do.Wake(everywhere=True), do.Move(-1)), Fate.REMOVED),
    # Data
    Card("Remote Spyware", (do.Take(1),), Fate.STAYS, Trigger.EACH_ROUND, origin=Origin.COMPLETED),
    Card("Data Lasso", (do.Drag(3), _DOWNLOAD)),
    Card("Long Probe", (do.Take(2, Where.ADJACENT),)),
    # Rivals
    Card("Snare Wire", (do.DELAY,), Fate.STAYS, Trigger.NEXT_RIVAL),
    Card("Glue Gun", (Afflict(Mishap.DELAY, Who.ONE_NEAR), do.Take(1))),
    Card("Sonic Shove", (Afflict(Mishap.PUSH_BACK, Who.RIVALS_HERE), _DOWNLOAD)),
    Card("Leech Worm", (Afflict(Mishap.WIPE, Who.ONE_NEAR, times=2),)),
)

ITEMS: Mapping[str, Card] = {item.id: item for item in _ITEMS}
CARDS: Mapping[str, Card] = {
    card.id: card
    for card in (
        *(cards.ADVANCE, cards.RETREAT, cards.INTERFACE, cards.DOWNLOAD, cards.EXTRACT),
        *(cards.BLACKMAIL_FILE, cards.SLUDGE),
        *_ITEMS,
    )
}
"""Everything that can be played, or lie in a room."""
