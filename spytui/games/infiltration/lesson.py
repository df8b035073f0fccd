"""Infiltration's guided game: the four actions, an NPC, a tech lock, and leaving in time."""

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
    1 select hugo download; 2 select marilyn clot-foam; 3 select gabriel download
        * data hugo 1; * data hugo 2; 2 play download; * data marilyn 2; * data marilyn 3
        * data gabriel 3; * data gabriel 2; * die 3
    1 select hugo advance; 2 select marilyn jump-pack; 3 select gabriel retreat; 2 go 4; * die 2
    1 select hugo download; 2 select marilyn advance; 3 select gabriel download
        * data gabriel 1; * data gabriel 3; * data hugo 2; * data hugo 1
        * room 5 laundry-chute; * die 4
    1 select hugo advance; 2 select marilyn advance; 3 select gabriel retreat
        * room 6 night-lab; * die 1
    1 select hugo download; 2 select marilyn advance; 3 select gabriel download
        * room 7 server-farm; * data gabriel 3; * data gabriel 2; * data hugo 1; * data hugo 2
        * die 5
    1 select hugo advance; 2 select marilyn download; 3 select gabriel drop-line
        * data gabriel 3; * data marilyn 3; * data marilyn 2; * die 2
    1 select hugo advance; 2 select marilyn advance; 3 select gabriel download
        * room 8 executive-elevator; * data gabriel 3; * die 3
    1 select hugo download; 2 select marilyn advance; 3 select gabriel retreat
        * room 9 prototype-bay; * data hugo 1; * data hugo 1; * die 4
    1 select hugo advance; 2 select marilyn download; * data marilyn 3; * data marilyn 1; * die 2
    1 select hugo advance; 2 select marilyn advance; * room 10 uplink-mast; * die 3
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
            f"Proximity, at the top, reaches {CAPTURE}. The richest to escape wins."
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
        ),
        Say(
            "After each round, Proximity rises by a die plus the Alarm. Heron has also run into "
            "one of the staff, or NPCs: Harris, marked ! in the building. He added 5 more."
        ),
        "2 select marilyn thermite-paste; 3 select gabriel advance",
        Do(
            "select hugo duct-crawler",
            "He is now in your room, so leave. Cards 5 to 8 are items, mostly for one use. "
            "Duct Crawler moves you on and Downloads.",
            """
            * room 4 glass-atrium; * data hugo 2; * data hugo 1
            * data marilyn 3; * data marilyn 2; * data marilyn 3; * data marilyn 1; * die 1
            """,
        ),
        Say(
            "Magpie stayed for more DF, and was wounded (+). Walking while wounded leaves you "
            "delayed, like Heron (z): no Advance or Retreat next round."
        ),
        Later(
            "Rooms and items have raised the Alarm to +3. The top floor holds more, but is far "
            "from the way out. We skip ten rounds, in which you go there.",
            _GOING_DEEP,
        ),
        Say(
            "You are in room 9, and your 12 DF are worth only 19. Heron has escaped with 8 DF, "
            f"which could be worth up to {8 * max(TOKENS)}. You may need more."
        ),
        "2 select marilyn download",
        Do(
            "select hugo skeleton-chip",
            "The padlock here is a tech lock, with 2 more DF (□□) behind it. Only an item breaks "
            f"it. This one also guards a Prototype, worth {PROTOTYPE_DATA}.",
            "* data hugo 2; * data hugo 1; * data marilyn 3; * data marilyn 3; * die 5",
        ),
        "2 select marilyn retreat",
        Do(
            "select hugo retreat",
            "Proximity is 86, and the amber stretch shows where the next roll may take it. The "
            "sign in room 8 says exit. There is no time for more files: Retreat.",
            "* die 5",
        ),
        "2 select marilyn retreat",
        Do(
            "select hugo interface",
            "A teal sign says what the Interface card does in that room. Use this one to escape! "
            "The usual way out is to Retreat from room 1.",
            "* die 2",
        ),
        Say(
            "You win, 32 to 20. Magpie stayed one round too long, was captured, and scores nothing."
        ),
        Say(
            "In a real game, h gives a hint, and x explains each room and NPC. With two players, "
            "each runs two thieves, and the better one to escape counts."
        ),
    ),
)
