"""Spy 'n Battle's guided game: look before you fight, then a last turn that turns the score."""

from spytui.rules.spy_n_battle.cards import BATTLE_SIZE, PEEKS, VALUES
from spytui.rules.text import spelled
from spytui.table.lesson import Do, Later, Lesson, Say

_MIDDLE = """
    2 place f4 1; 2 peek d5; 2 peek e5; 2 peek e6; 1 place e7 6; 1 peek f4; 1 peek f6; 1 pass
    2 place d4 6; 2 pass; 1 place d3 1; 1 spy
    2 place f3 3; 2 spy; 1 place e4 3; 1 peek d4; 1 peek f5; 1 peek f6
    2 place f3 10; 2 pass; 1 place g3 1; 1 spy
    2 place f7 3; 2 peek d5; 2 peek d3; 2 peek e4; 1 place d6 6; 1 peek f6; 1 peek f3; 1 peek f5
    2 place h3 6; 2 peek g3; 2 peek e4; 2 peek e3; 1 place e8 6; 1 pass
    2 place f8 1; 2 attack e8; 1 place d3 3; 1 spy
    2 place g5 6; 2 peek e7; 2 peek e5; 2 peek e4; 1 place h5 3; 1 spy
    2 place g4 6; 2 pass; 1 place e3 3; 1 attack f3
    2 place g5 10; 2 peek e6; 2 peek e7; 2 peek d6; 1 place e9 10; 1 pass
    2 place c6 6; 2 spy; 1 place d9 3; 1 peek f7; 1 peek g4; 1 peek g5
    2 place g2 3; 2 peek e7; 2 peek e6; 2 peek e4
"""

LESSON = Lesson(
    deal="",
    script=(
        Do(
            "place e5 6",
            "Capture rival cards to score their worth: the weakest are worth most. Your hand, on "
            "the right, shows each strength. Choose e5, then lay a 6.",
            spoken="Capture rival cards to score their worth: the weakest are worth most. A "
            "square is named by its column's letter and its row's number. Start in the centre.",
        ),
        "2 place f5 3",
        Do(
            "place g5 6",
            "◆ ? is a rival's unseen card. A new card must touch a card, in line with one of "
            "yours, as the lit squares do. Put a 6 on g5. Try typing g5.",
            spoken="Your rival's card lies face down. A new card must touch a card, and share a "
            "row or column with one of yours. Only such squares are offered.",
        ),
        Do(
            "spy",
            "After placing, you may take one option. Spy shows you the rival cards between your "
            "new card and another of yours.",
        ),
        "2 place f6 3; 2 pass",
        Do(
            "place d5 3",
            f"f5 is only a 3. {spelled(BATTLE_SIZE).capitalize()} "
            "cards of one colour in line with a rival's start a big "
            "battle, even with gaps between; ! marks where. Put a 3 on d5.",
            spoken=f"f5 is only a 3. {spelled(BATTLE_SIZE).capitalize()} of your cards in line "
            "with a rival's start a big battle, even with gaps between. A choice says if a "
            "battle follows.",
        ),
        Do(
            "peek f6",
            "A square's sign is an option too: → move, ○ peek or ↔ switch. d5 lets you peek "
            f"at up to {spelled(PEEKS)} cards, anywhere. Peek at f6.",
            spoken="Each square gives an option too: move, peek or switch. d5 lets you peek at "
            f"up to {spelled(PEEKS)} cards, anywhere.",
        ),
        Do(
            "pass",
            "Another 3. Stop peeking, and row 5 fights. The highest total strength captures the "
            "rest. The end of the row shows the totals: 15 against 3.",
            spoken="Another 3. Stop peeking, and row 5 fights. The highest total strength "
            "captures the rest: you have 15 against 3.",
        ),
        "2 place g6 6; 2 pass",
        Do(
            "place e6 6",
            "You took the 3. That cut off your g5, so it slid towards the centre. A new card "
            "that touches one of yours may attack a neighbour. Put a 6 on e6.",
        ),
        Do(
            "attack f6",
            "An attack is one card against one, and the weaker is captured, even if it is yours. "
            "You know that f6 is a 3, so attack it.",
        ),
        Later(
            f"Your two captures are worth {VALUES[3]} each, and with "
            f"one rival that doubles: {4 * VALUES[3]}. With more "
            "rivals, only your smallest haul doubles. Now to the last turn.",
            _MIDDLE,
        ),
        Do(
            "dummy f5",
            "At the end any line with two colours fights, so the 10 would take your 3+6 in row 5. "
            "A dummy on f5 cuts the row into two stretches, which cannot meet.",
        ),
        Do(
            "place d4 10",
            "A dummy is an extra, so you still place a card. Your 10 on d4 will win row 4 at the "
            "end, 13 to 9. And d4 is a ↔ switch square.",
            spoken="A dummy is an extra, so you still place a card. On d4, a switch square, your "
            "10 will win row 4 at the end, 13 to 9.",
        ),
        Do(
            "lift f6",
            "↔ swaps two unsurrounded cards, even a rival's, and → moves one. Column d is all "
            "yours, so bring a victim there: pick the rival's 6 on f6.",
            spoken="A switch swaps two unsurrounded cards, even a rival's, and a move shifts "
            "one. Column d is all yours, so bring a victim there. First lift the rival's 6 on "
            "f6.",
        ),
        Do(
            "switch d6",
            "Switch it with your 6 on d6. Column d fights, 16 against 6. Then c6, cut off, "
            "slides into the gap, and you fight that card too.",
        ),
        "2 place h5 3; 2 pass",
        Say(
            "The final battles are over, and you have won. In a real game, h gives a hint, n "
            "counts the cards still unseen, and r has the rules.",
            spoken="The final battles are over, and you have won. In a real game, type hint for "
            "advice, look for the board, notes for the cards still unseen, or rules.",
        ),
    ),
)
