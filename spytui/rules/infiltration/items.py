"""The 35 items of each edition."""

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import Card, Fate, Origin, Trigger
from spytui.rules.infiltration.effects import Afflict, Mishap, Where, Who
from spytui.rules.infiltration.pieces import Guard

_DOWNLOAD, _INTERFACE = do.Download(), do.Interface()
_ANOTHER_ACTION = do.PlayAnother(actions_only=True)

FIRST_EDITION = (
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

_REVISED = (
    # More of the DF are secured, so more items free them.
    Card("Rail Pistol", (do.Fight(Where.NEAR), do.Destroy(Guard.LOCK))),
    Card("Fibre Camera", (do.Scout(3), do.Destroy(Guard.WORKER, Where.NEAR))),
    Card("Scrap Magnet", (do.Destroy(Guard.LOCK), do.Salvage()), Fate.REMOVED),
    # No Wiretap catches an item, so one that takes DF needs a guard to break, or has a price.
    Card("Sleep Dart", (do.Destroy(Guard.WORKER, then_there=(_DOWNLOAD,)),)),
    Card("Skeleton Chip", (do.Destroy(Guard.LOCK, then_there=(_DOWNLOAD,)),)),
    Card(
        "Shock Baton",
        (do.Fight(), do.Destroy(Guard.WORKER, then_there=(do.Take(1),))),
        Fate.RETURNS,
    ),
    Card(
        "Pry Bar",
        (do.Roll(3, (do.Destroy(None, then_there=(_DOWNLOAD,)),), (do.WOUND,)),),
        Fate.RETURNS,
    ),
    Card("Data Lasso", (do.Drag(4),)),
    Card("Drop Line", (do.Move(-1), do.Take(1))),
    Card("Long Probe", (do.Take(2, Where.ADJACENT), do.WOUND)),
    Card(
        "Remote Spyware",
        (do.Take(1), do.Proximity(+3)),
        Fate.STAYS,
        Trigger.EACH_ROUND,
        origin=Origin.COMPLETED,
    ),
    # The way home is long, so less raises the alarm, and a wound can be healed more than once.
    Card("Breaching Ram", (do.Move(+3, up_to=True), do.Proximity(+3)), Fate.REMOVED),
    Card(
        "Thermite Paste",
        (do.Destroy(Guard.LOCK, then_there=(do.Take(4),)), do.Proximity(+3)),
        Fate.REMOVED,
    ),
    Card("Siren Grenade", (do.Alarm(+1), do.Wake(everywhere=True), do.Move(-1)), Fate.REMOVED),
    Card("Clot Foam", (do.HEAL,), Fate.RETURNS),
    # Pushing back would end the game for all who still stood in the entry room.
    Card("Sonic Shove", (Afflict(Mishap.PUSH_ON, Who.RIVALS_HERE, times=2),)),
    Card("Leech Worm", (do.Ambush("retreat", steals=2),)),
)
SECOND_EDITION = tuple({item.id: item for item in (*FIRST_EDITION, *_REVISED)}.values())
