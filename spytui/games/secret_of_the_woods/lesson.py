"""Secret of the Woods' guided game: the food chain, night, and a secret that gives itself away."""

from spytui.rules.secret_of_the_woods.cards import ACTIONS_A_TURN, BY_COUNT
from spytui.rules.text import listed, spelled
from spytui.table.lesson import Do, Later, Lesson, Say

_MIDDLE = """
    1 play bug; 1 use plant; * draw 1 bug; * draw 1 bug
    2 play fox; 2 use plant; * draw 2 plant; * draw 2 bird
    1 play bug; 1 play fox; * night mice
    2 play plant; 2 use plant; * draw 2 bird; * draw 2 plant; * draw 2 bug
    1 use hare; 1 use plant; * draw 1 fox; * draw 1 plant; * draw 1 bird
    2 play plant; 2 play bug; * night bug
    1 draw; * draw 1 plant; 1 use plant; * draw 1 fox; * draw 1 hare; * draw 1 mice; * draw 1 mice
    2 use hare; 2 use plant; * draw 2 plant; * draw 2 fox; * draw 2 hare; * draw 2 bug
    1 play hare; 1 use fox; * night mice
    2 play plant; 2 use hare; * night fox
    1 use plant; * draw 1 bird; * draw 1 mice; * draw 1 hare; * draw 1 bug; 1 play hare
    2 use plant; * draw 2 bird; * draw 2 bird; * draw 2 fox; * draw 2 mice; 2 use fox
"""

LESSON = Lesson(
    deal="""
        * draw 1 hare; * draw 1 plant; * draw 1 fox; * draw 1 bug
        * draw 2 plant; * draw 2 plant; * draw 2 hare; * draw 2 bug
        * secret 1 fox; * secret 2 hare
    """,
    script=(
        Say(
            "Have the most points when the deck runs out: the sun sinks as it does. Each player "
            "has an area, a strip of grass for their cards. Yours is the lower one.",
            spoken="Have the most points when the deck runs out. Each player has an area, where "
            "the cards that they play stay face up. Type look to hear what is in each.",
        ),
        Do(
            "play hare",
            f"A turn is {spelled(ACTIONS_A_TURN)} actions: play a "
            "card, use a card, or draw. Your hand is the bottom "
            "row. Play the Hare into your area.",
            spoken=f"A turn is {spelled(ACTIONS_A_TURN)} actions: play a card, use a card, or "
            "draw. Play the Hare from your hand into your area.",
        ),
        Do(
            "play plant",
            "A card does nothing until you use it. A Hare scores 1 per Plant, and there are none "
            "yet. Play your Plant.",
            "* night bird",
        ),
        "2 play plant; 2 play plant; * night mice",
        Do(
            "use hare",
            "Your rival's Plants count for you too: the row under the sky says 3. Use your Hare "
            "to score 3. It is never spent, so later actions can use it again.",
            spoken="Your rival's Plants count for you too, which makes 3, so your Hare scores 3. "
            "It is never spent: later actions can use it again.",
        ),
        Do(
            "draw",
            "If a turn leaves the deck no smaller, night takes its top card, so the end always "
            "comes nearer. Your hand never refills by itself: draw.",
            "* draw 1 mice",
        ),
        "2 play hare; 2 use hare; * night bird",
        Say(
            "Your secret card, at the right of your area, scores at the end for that area. "
            f"Yours is a Fox: {listed(BY_COUNT[1:], 'or')} "
            f"for one to {spelled(len(BY_COUNT) - 1)} Hares.",
            spoken="Your secret card scores at the end, for your own area. Yours is a Fox: "
            f"{listed(BY_COUNT[1:], 'or')} points for one to {spelled(len(BY_COUNT) - 1)} Hares.",
        ),
        Say(
            "A secret Hare wants Plants, a Plant wants Bugs, a Bug many kinds, a Bird few kinds, "
            "and Mice any cards. So an area hints at its owner's secret."
        ),
        Do(
            "play mice",
            "Your secret Fox wants more Hares. Mice can fetch the deck's top card straight into "
            "an area. Play your Mice: p and then 6 is the quick way.",
            spoken="Your secret Fox wants more Hares. Mice can fetch the deck's top card "
            "straight into an area, so play yours.",
        ),
        Do("use mice", "A card can be used at once. Use the Mice.", "* top hare"),
        Do(
            "give 1",
            "A Hare! Mice add it to any area, or swap it for a card there. Add it to yours, and "
            f"watch your secret's worth go from +{BY_COUNT[1]} to +{BY_COUNT[2]}.",
            spoken="A Hare! Mice add it to any area, or swap it for a card there. In yours, it "
            f"raises your secret's worth from {BY_COUNT[1]} to {BY_COUNT[2]}.",
        ),
        "2 play bug; 2 use plant; * draw 2 fox",
        Later(
            "Used cards make a food chain: a Fox scores 1 per Hare, a Hare 1 per Plant, and a "
            "Plant draws a card per Bug. Now skip to the last turn.",
            _MIDDLE,
        ),
        Do(
            "use bug 2",
            "You trail, 11 to 19, but your secret adds 10. Why has your rival collected five "
            "Plants? A Bug looks at a secret card. Use yours on theirs.",
        ),
        Do(
            "swap hand fox",
            f"A secret Hare: {BY_COUNT[5]} for five Plants! "
            "A Bug may swap it for a card in your hand. A "
            "secret Fox would be worth only 1 to them, so give them one.",
        ),
        Do(
            "use hare",
            "A Bird looks too, and can trade a secret for your own. But this is your last action: "
            "score 6 with a Hare, and night takes the last card.",
        ),
        Say(
            "With the secrets added, you win 27 to 20. In a real game, a repeats your last turn, "
            "n shows what each secret would score for you, and h gives a hint.",
            spoken="With the secrets added, you win 27 to 20. In a real game, type notes to hear "
            "what each secret would score for you, or hint for advice.",
        ),
    ),
)
