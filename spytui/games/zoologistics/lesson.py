"""Zoologistics' guided game: research, the dice, a lock, and a card worked out from tokens."""

from spytui.rules.text import signed, spelled
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.editions import LATEST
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
            "the shadow above. Create yours, then race to breed a copy of theirs.",
            spoken=f"Your secret species has a recipe of {spelled(len(pieces.Spot))} cards: a "
            "colour, a coat, a feature and a body. So has your rival's. Create yours, then race "
            "to breed a copy of theirs.",
        ),
        Do(
            "research anatomy diet",
            f"Yours grows as you fill the {pieces.RECIPE_TOKENS} sockets on its cards. "
            f"Research takes {spelled(pieces.TOKENS_A_TURN)} "
            "of the round tokens on the board.",
            "* token anatomy; * token genetics",
            spoken=f"Your recipe needs {pieces.RECIPE_TOKENS} tokens, and you hear which before "
            f"each turn. Research takes {spelled(pieces.TOKENS_A_TURN)} from the board.",
        ),
        "2 research anatomy genetics; * token habitat; * token anatomy",
        Do(
            "research genetics habitat",
            "Your rival's tokens lie at their creature's feet. Every trait needs a certain "
            "pair, so tokens are clues. Take two more.",
            "* token diet; * token habitat",
            spoken="You also hear your rival's tokens. Every trait needs a certain pair, so "
            "tokens are clues. Take two more.",
        ),
        "2 research anatomy habitat; * token habitat; * token genetics",
        Do(
            "spy",
            "Tokens alone will not give their recipe away. Roll two dice to spy on one of their "
            "cards.",
            "* die 1; * die 3",
        ),
        Do(
            "look 2 feature",
            "One die picks a rival, and the other a card: 3 is the "
            f"feature. You start with {pieces.STARTING_SPY_POINTS} spy "
            "point, and each new card earns another.",
            "* token diet; * token genetics; * token habitat; * token habitat",
        ),
        "2 research genetics habitat; * token habitat; * token habitat",
        Do(
            "research diet habitat",
            "Horned! Their shadow now has horns. Take two more tokens that you need.",
            "* token diet; * token anatomy",
            spoken="Horned! That is one of their cards known. Take two more tokens that you need.",
        ),
        "2 research anatomy diet; * token habitat; * token diet",
        Do(
            "spy",
            "The board has nothing that you need, so this is a good time to spy. After any turn "
            "but research, the board is drawn afresh.",
            "* die 2; * die 5",
        ),
        Do(
            "look 2 body",
            "A guard and a locked door! But each spy point nudges a die by 1, and is never spent. "
            "Your two turn this 2 and 5 into 1 and 4.",
            "* token anatomy; * token diet; * token diet; * token habitat",
        ),
        "2 spy; * die 1; * die 1; 2 look 1 colour; "
        "* token diet; * token diet; * token habitat; * token habitat",
        Do(
            "lock",
            f"They saw your colour. With {pieces.RECIPE_TOKENS} tokens, they may have only spying "
            f"left to do. Lock up, to keep them out for {LATEST.lock_in_a_duel} rounds.",
            "* token anatomy; * token diet; * token habitat; * token habitat",
        ),
        "2 research diet habitat; * token diet; * token diet",
        Do(
            "research anatomy habitat",
            "Take the Anatomy that you need, and a Habitat as a decoy: your rival cannot tell it "
            "from a real clue.",
            "* token anatomy; * token diet",
        ),
        "2 copy 1 blue grizzly long-necked owl; "
        "* token anatomy; * token diet; * token genetics; * token habitat",
        Do(
            "research diet genetics",
            f"They guessed, and a wrong copy is {signed(LATEST.for_a_wrong_copy)}. Take the "
            f"Genetics: it completes your species, for {signed(LATEST.for_creating)}, and lets "
            "you breed copies too.",
            "* token diet; * token habitat",
        ),
        "2 copy 1 blue furry long-necked owl",
        Do(
            "spy",
            f"You may see only {spelled(LATEST.cards_on_view)} of a rival's cards, and must work "
            "out the last. Go for one more.",
            "* die 3; * die 1",
        ),
        Do(
            "look 2 colour",
            "The dice point straight at their colour. The grid crosses off the traits that "
            "they cannot have.",
            spoken="The dice point straight at their colour. Each choice lists the traits that "
            "its card could still be.",
        ),
        "2 spy; * die 3; * die 2; 2 look 1 coat",
        Say(
            "Beyond the cards that you saw, their tokens could pay for a Spiny coat or a Woolly "
            "one. But Woolly needs Diet, and in round 3 they passed one up."
        ),
        Do(
            "copy 2 crimson spiny horned duck",
            "Breed a copy: the Crimson Spiny Horned Duck. The first match of a species is "
            f"{signed(LATEST.for_a_first_match)} for you, and "
            f"{signed(LATEST.for_being_matched)} for them.",
        ),
        "2 copy 1 blue feathered winged frog",
        Say(
            "You matched every rival, so that round was the last, and you win. In a real game, n "
            "shows what each rival took and left, and h gives a hint.",
            spoken="You matched every rival, so that round was the last, and you win. In a real "
            "game, type notes to hear what each rival took and left, or hint for advice.",
        ),
    ),
)
