"""Infiltration's guided game: the actions, an NPC, the Wiretap, a tech lock, and the way home."""

from spytui.rules.infiltration.pieces import (
    CAPTURE,
    FIRST_DOWNLOAD,
    LATER_DOWNLOAD,
    PROTOTYPE_DATA,
    TOKENS,
)
from spytui.table.lesson import Do, Later, Lesson, Say

# Three seats, so that the learner runs one operative. Each round begins with seat 1's card.
_GOING_DEEP = """
    1 select hugo download; 2 select marilyn advance; 3 select gabriel download
        * data gabriel 3; * data gabriel 2; * data hugo 1; * data hugo 1; * die 4
    1 select hugo advance; 2 select marilyn advance; 3 select gabriel retreat; * die 5
    1 select hugo advance; 2 select marilyn advance; 3 select gabriel download
        * room 5 loading-dock; * data gabriel 3; * data gabriel 2; * die 3
    1 select hugo download; 2 select marilyn advance; 3 select gabriel retreat
        * room 6 night-lab; * data hugo 2; * data hugo 1; * die 6
    1 select hugo advance; 2 select marilyn advance; 3 select gabriel download
        * data gabriel 3; * data gabriel 2; * room 7 server-farm; * die 2
    1 select hugo download; 2 select marilyn clot-foam; 3 select gabriel retreat
        * data hugo 1; * data hugo 1; * die 5
    1 select hugo advance; 2 select marilyn advance; 3 select gabriel download
        * room 8 prototype-bay; * data gabriel 3; * die 4
    1 select hugo advance; 2 select marilyn advance; 3 select gabriel retreat
        * room 9 clone-ward; * die 5
"""
_TURNING_BACK = """
    1 select hugo retreat; 2 select marilyn advance; * room 11 directors-suite; * die 4
    1 select hugo retreat; 2 select marilyn retreat; * die 5
"""

LESSON = Lesson(
    seats=3,
    deal="""
        * item hugo duct-crawler; * item hugo skeleton-chip
        * item hugo sleep-dart; * item hugo adrenal-patch
        * item marilyn thermite-paste; * item marilyn clot-foam
        * item marilyn jump-pack; * item marilyn dead-drop
        * item gabriel drop-line; * item gabriel neuro-spike
        * item gabriel snare-wire; * item gabriel spare-arm
        * room 1 first-aid-post
    """,
    script=(
        Say(
            "You are ●, a thief in room 1. Steal data files (DF) and get out before "
            f"Proximity, at the top, reaches {CAPTURE}. The richest to escape wins.",
            spoken="You are Hugo, a thief in room 1. Steal data files, called DF, and get out "
            f"before Proximity, the security clock, reaches {CAPTURE}. The richest to escape "
            "wins.",
        ),
        "2 select marilyn download; 3 select gabriel advance",
        Do(
            "select hugo download",
            "Each round everyone picks a card in secret, then they act in turn. The first to "
            f"Download in a room takes {FIRST_DOWNLOAD} DF, and "
            f"others {LATER_DOWNLOAD}. You are first: Download.",
            "* data hugo 3; * data hugo 2; * data marilyn 2; * room 2 records-annex; * die 2",
        ),
        "2 select marilyn advance; 3 select gabriel advance",
        Do(
            "select hugo advance",
            f"Each DF is worth {min(TOKENS)} to {max(TOKENS)}, and "
            "rivals cannot see which. Your plate shows 2, worth 5. "
            "The chips under this room show only 1 left, so Advance.",
            "* room 3 security-checkpoint; * die 3",
            spoken=f"Each DF is worth {min(TOKENS)} to {max(TOKENS)}, and rivals cannot see "
            "which. Your 2 are worth 5. This room has only 1 left, so Advance.",
        ),
        Say(
            "After each round, Proximity rises by a die plus the Alarm. Heron has also run into "
            "one of the staff, or NPCs: Harris, marked ! in the building. He added 5 more.",
            spoken="After each round, Proximity rises by a die plus the Alarm. Heron has also "
            "run into Harris, one of the staff, or NPCs, who added 5 more.",
        ),
        "2 select marilyn thermite-paste; 3 select gabriel advance",
        Do(
            "select hugo duct-crawler",
            "He is now in your room, so leave. Cards 6 to 9 are items, mostly for one use. "
            "Duct Crawler moves you on and Downloads.",
            """
            * room 4 glass-atrium; * data hugo 2; * data hugo 1
            * data marilyn 3; * data marilyn 2; * data marilyn 3; * data marilyn 1; * die 1
            """,
            spoken="Harris is now in your room, so leave. Your last four choices are items, "
            "mostly for one use. Duct Crawler moves you on and Downloads.",
        ),
        Say(
            "Magpie stayed for more DF, and was wounded (+). Walking while wounded leaves you "
            "delayed, like Heron (z): no Advance or Retreat next round.",
            spoken="Magpie stayed for more DF, and was wounded. Walking while wounded leaves you "
            "delayed, like Heron: no Advance or Retreat next round.",
        ),
        "2 select marilyn clot-foam; 3 select gabriel download",
        Do(
            "select hugo wiretap",
            "Heron cannot walk, and stands on 4 DF, so expect a Download. Your Wiretap robs each "
            "rival who plays that card here or next door. Bet on it.",
            "* data gabriel 3; * data gabriel 1; * data hugo 1; * data hugo 2; * die 3",
        ),
        Later(
            "Upstairs, a Booby Trap wounds the first to enter, so let Magpie lead. We skip eight "
            "rounds, in which you follow.",
            _GOING_DEEP,
        ),
        Say(
            "You are in room 8, and your 13 DF are worth only 19. Heron has escaped with 8 DF, "
            f"which could be worth up to {8 * max(TOKENS)}. You may need more."
        ),
        "2 select marilyn advance",
        Do(
            "select hugo skeleton-chip",
            "The padlock here is a tech lock, with 2 more DF (□□) behind it. Only an item breaks "
            f"it. This one also guards a Prototype, worth {PROTOTYPE_DATA}.",
            "* data hugo 2; * data hugo 1; * room 10 control-booth; * die 6",
            spoken="This room has a tech lock, which only an item breaks. Behind it are 2 more "
            f"DF and a Prototype, worth {PROTOTYPE_DATA}.",
        ),
        Later(
            "Magpie wants the Prototype that waits in room 11. But every room in is a round back "
            "out, so you turn for home. We skip two rounds.",
            _TURNING_BACK,
        ),
        "2 select marilyn retreat",
        Do(
            "select hugo retreat",
            "Proximity is 87, and the amber stretch shows where the next roll may take it. The "
            "sign in room 5 says exit. There is no time for more files: Retreat.",
            "* die 6",
            spoken="Proximity is 87, and each round adds up to 7. Room 5 has an exit. There is "
            "no time for more files: Retreat.",
        ),
        "2 select marilyn retreat",
        Do(
            "select hugo interface",
            "A teal sign says what the Interface card does in that room. This exit works once: "
            "use it! The usual way out is to Retreat from room 1.",
            "* die 4",
            spoken="Some rooms do something when you play Interface there. This one is an exit "
            "that works once: use it! The usual way out is to Retreat from room 1.",
        ),
        Say("You win, 32 to 21. Magpie went too deep, was captured, and scores nothing."),
        Say(
            "In a real game, h gives a hint, and x explains each room and NPC. With two players, "
            "each runs two thieves, and the better one to escape counts.",
            spoken="In a real game, type hint for advice, or rules and a name to hear about a "
            "room or an NPC. With two players, each runs two thieves, and the better one to "
            "escape counts.",
        ),
    ),
)
