"""Sealed Bids' guided game."""

from spytui.table.lesson import Do, Lesson, Say

LESSON = Lesson(
    deal="* draw 1 2; * draw 1 7; * draw 1 11; * draw 2 5; * draw 2 9; * draw 2 12",
    script=(
        Do("bid 2", "The highest bid takes the round. Rivals often open high, so give up your 2."),
        "2 bid 12",
        Do("bid 11", "The 12 is spent, so nothing can beat your 11."),
        "2 bid 9",
        Do("bid 7", "Bid your last card."),
        "2 bid 5",
        Say("You win by two rounds to one."),
    ),
)
