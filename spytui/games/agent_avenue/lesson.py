"""Agent Avenue's guided game: the split, the three numbers, and a threat that wins."""

from spytui.rules.agent_avenue.cards import FULL_SET
from spytui.rules.agent_avenue.side import CATCHING_LEAD
from spytui.rules.text import ordinal, spelled
from spytui.table.lesson import Do, Lesson, Say

LESSON = Lesson(
    deal="""
        * draw 1 enforcer; * draw 1 saboteur; * draw 1 double-agent; * draw 1 sentinel
        * draw 2 codebreaker; * draw 2 daredevil; * draw 2 codebreaker; * draw 2 mole
    """,
    script=(
        Say(
            "You are ●, at your home on the left. Your rival is ◆. You both run clockwise, "
            f"starting {CATCHING_LEAD} spaces apart. Catch the other pawn to win.",
            spoken="Your pawn and your rival's chase each other round a loop, starting "
            f"{CATCHING_LEAD} spaces apart. Gain that many on your rival to catch them and win.",
        ),
        Do(
            "offer enforcer saboteur",
            "Agents move pawns. You offer two: your rival takes one and you get the other. Offer "
            "the Enforcer (+1) face up, and hide the Saboteur (−1). Ghosts show the moves.",
            "* draw 1 codebreaker; * draw 1 daredevil",
            spoken="Agents move pawns. You offer two: your rival takes one and you get the "
            "other. Show the Enforcer, which moves forward 1, and hide the Saboteur, which moves "
            "back 1.",
        ),
        "2 take down",
        Say(
            "Your rival thought you were hiding something good, and got the Saboteur: back 1. "
            "You got the Enforcer: forward 1. The top bar says that you need only 5.",
            spoken="Your rival hoped that the hidden card was good, and went back 1. The "
            "Enforcer took you forward 1, so you need only 5 more. Type look to hear where you "
            "both stand.",
        ),
        "2 offer daredevil codebreaker; * draw 2 double-agent; * draw 2 saboteur",
        Do(
            "take up",
            "Now your rival offers, and you take. The face-up Daredevil moves you +2. The other "
            "card could send them to any “?”. Take the Daredevil.",
            spoken="Now your rival offers, and you take. The face-up Daredevil moves you forward "
            "2, and leaves them a card that you cannot see.",
        ),
        Say(
            "A card's three numbers are for your first, second "
            f"and third copy: a {ordinal(FULL_SET)} Daredevil "
            "loses the game! Your stacks, at the left, count your copies.",
            spoken="An agent moves differently for your first, second and third copy, and a "
            f"{ordinal(FULL_SET)} Daredevil loses the game! Before each move you hear which "
            "agents you both have.",
        ),
        Say(
            "A stack's “next” is what one more copy would do. Daredevil says “catch”: +3 is all "
            "that you need, unless your rival moves forward too.",
            spoken="A second Daredevil would move you forward 3. That is all that you need for a "
            "catch, unless your rival moves forward too.",
        ),
        Do(
            "offer daredevil double-agent",
            "Show the Daredevil, and your rival must take it or be caught. Hide the Double Agent "
            "for yourself: a first is −1, but a second is +6.",
            "* draw 1 double-agent; * draw 1 enforcer",
        ),
        "2 take up",
        "2 offer codebreaker mole; * draw 2 sentinel; * draw 2 enforcer",
        Do(
            "take up",
            f"{spelled(FULL_SET).capitalize()} Codebreakers also win, "
            "and your rival has one. Do not leave them a second: "
            "take the face-up Codebreaker.",
        ),
        Say(
            "That left them the Mole: back 3. Now you need 3. Each card in your hand shows what "
            "it would do for you, and for them.",
            spoken="That left them the Mole: back 3. Now you need 3. Each choice says what its "
            "card would do for you, and for them.",
        ),
        Do(
            "offer enforcer double-agent",
            "Your second Double Agent would catch them. Shown face up, they would take it away. "
            "So show the Enforcer, and hide the Double Agent.",
        ),
        "2 take up",
        Say(
            "Caught! In a real game, x swaps a poor card for a new one, h gives a hint, r has the "
            "rule for whatever is under the cursor, and n counts the unseen cards.",
            spoken="Caught! In a real game, you can discard a poor card for a new one. Type hint "
            "for advice, notes to count the unseen cards, or rules and a word to look it up.",
        ),
    ),
)
