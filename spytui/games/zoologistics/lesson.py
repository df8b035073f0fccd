"""Zoologistics' guided game: research, decoys, the dice, and a card worked out from tokens."""

from spytui.rules.text import signed, spelled
from spytui.rules.zoologistics import pieces
from spytui.table.lesson import Do, Lesson, Say

LESSON = Lesson(
    deal="""
        * trait 1 blue; * trait 1 feathered; * trait 1 winged; * trait 1 owl
        * trait 2 crimson; * trait 2 spiny; * trait 2 horned; * trait 2 duck
        * token anatomy; * token diet; * token genetics; * token habitat
    """,
    script=(
        Say(
            "Your secret species is in the tank, beside the "
            f"{spelled(len(pieces.Spot))} cards of its recipe. Your rival's is "
            f"the shadow above. In {pieces.rounds(2)} turns, create yours and work out theirs."
        ),
        Do(
            "research anatomy diet",
            f"Yours grows as you fill the {pieces.RECIPE_TOKENS} sockets on its cards. "
            f"Research takes {spelled(pieces.TOKENS_A_TURN)} "
            f"of the round tokens on the board. Every token scores {pieces.FOR_A_TOKEN}.",
            "* token anatomy; * token genetics",
        ),
        "2 research anatomy genetics; * token habitat; * token anatomy",
        Do(
            "research genetics habitat",
            "Your rival's tokens lie at their creature's feet. Every trait needs a certain "
            "pair, so tokens are clues. Take two more.",
            "* token diet; * token habitat",
        ),
        "2 research anatomy habitat; * token habitat; * token genetics",
        Do(
            "spy",
            "A “decoy” is a token that you do not need. You have turns to spare, so roll two "
            "dice to spy on a card instead.",
            "* die 1; * die 3",
        ),
        Do(
            "look 2 feature",
            "One die picks a rival, and the other a card: 3 is the "
            f"feature. You start with {pieces.STARTING_SPY_POINTS} spy "
            f"point, and each new card earns another. Each is worth {pieces.FOR_A_SPY_POINT}.",
        ),
        "2 research genetics habitat; * token habitat; * token habitat",
        Do(
            "research diet habitat",
            "Horned! Their shadow now has horns. Take two more tokens that you need.",
            "* token diet; * token habitat",
        ),
        "2 spy; * die 1; * die 1; 2 look 1 colour",
        Do(
            "spy",
            "Your colour is now marked “seen”. The board has nothing that you need. Taking decoys "
            "would bring fresh tokens, but there is time to spy.",
            "* die 2; * die 5",
        ),
        Do(
            "look 2 body",
            "A guard and a locked door! But each spy point nudges a die by 1, and is never spent. "
            "Your two turn this 2 and 5 into 1 and 4.",
        ),
        "2 research diet habitat; * token anatomy; * token diet",
        Do(
            "research anatomy habitat",
            "Take the Anatomy that you need, and a Habitat as a decoy: your rival cannot tell it "
            "from a real clue.",
            "* token anatomy; * token diet",
        ),
        "2 spy; * die 2; * die 6; 2 withdraw",
        Do("spy", "You lack only Genetics, and the board has none. Spy.", "* die 4; * die 6"),
        Do(
            "withdraw",
            "Bad luck. Your 3 spy points cannot nudge this roll to a new card. The turn is lost.",
        ),
        "2 research anatomy diet; * token genetics; * token anatomy",
        Do(
            "research diet genetics",
            "Genetics at last! It completes your species, which "
            f"scores {pieces.FOR_CREATING}. Without it, you could "
            "not guess your rival's at the end.",
            "* token anatomy; * token genetics",
        ),
        "2 spy; * die 3; * die 4; 2 look 1 body",
        Do("spy", "This is your last turn. See one more card.", "* die 3; * die 1"),
        Do(
            "look 2 colour",
            "The dice point straight at their colour. The grid crosses off the traits that "
            "they cannot have.",
        ),
        "2 spy; * die 4; * die 6; 2 withdraw",
        Say(
            "Now guess, by writing copies. You get one for each rival, and one for every two "
            f"decoys. A right copy is {signed(pieces.FOR_A_MATCH)} "
            f"for you, and {signed(pieces.FOR_BEING_MATCHED)} for them."
        ),
        Do(
            "copy 2 crimson woolly horned duck",
            "You never saw their coat. But their tokens cross off all but two in the grid. "
            "Copy theirs, and try Woolly.",
        ),
        Do(
            "copy 2 crimson spiny horned duck",
            "A wrong copy costs nothing, and your decoys earned you a second. Write Spiny too.",
        ),
        "2 copy 1 blue grizzly long-necked owl; 2 copy 1 blue furry long-necked owl",
        Say(
            "Spiny it was, and your decoys fooled them. You win 44 to 25. In a real game, h "
            "gives a hint and n opens your notes."
        ),
    ),
)
