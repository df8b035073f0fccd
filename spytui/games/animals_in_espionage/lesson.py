"""Animals in Espionage's guided game: a safe split, a tell, bait, and a confident guess."""

from spytui.rules.animals_in_espionage.cards import LAID_FACE_UP, ROUNDS, WAGERS
from spytui.rules.text import ordinal, spelled
from spytui.table.lesson import Do, Lesson, Say, Steps


def _draw(seat: int, cards: str) -> Steps:
    return "; ".join(f"* draw {seat} {card}" for card in cards.split())


LESSON = Lesson(
    deal=f"""
        * spy 1 fox; * spy 2 chameleon; * identity 1 monkey; * identity 2 octopus; * double lion
        {_draw(1, "chameleon1 fox2 monkey2 octopus2 owl1")}
    """,
    script=(
        Say(
            f"Most points after {spelled(ROUNDS)} rounds wins. "
            "Top left is your secret identity, the Monkey. "
            "Each ★ on the Monkey cards that you collect is a point.",
            spoken=f"Most points after {spelled(ROUNDS)} rounds wins. Your secret identity is the "
            "Monkey, so each star on the Monkey cards that you collect is a point.",
        ),
        Say(
            "Your secret spy, the Fox, scores for you when your rival collects it. The double "
            "agent, the Lion, scores for whoever gets it."
        ),
        Say(
            f"You have drawn {spelled(LAID_FACE_UP + 1)} cards. You split {spelled(LAID_FACE_UP)} "
            f"into two piles. Your rival adds the {ordinal(LAID_FACE_UP + 1)} "
            "to either, then takes one pile and leaves you the other. “Fox 2” means the Fox "
            "card with ★★.",
            spoken=f"Fox 2 means a Fox card with two stars. You split {spelled(LAID_FACE_UP)} of "
            f"your cards into two piles, and hand over the {ordinal(LAID_FACE_UP + 1)}. Your "
            "rival adds it to either pile, then takes one and leaves you the other.",
        ),
        Do(
            "split chameleon1 fox2 monkey2 / octopus2",
            "Your rival picks first, so make a split that cannot go wrong. A card slides one "
            "place right, and round. Put the Monkey with the Fox, the Owl in the middle and the "
            "Octopus alone: you score 2 either way.",
            spoken="Your rival picks first, so make a split that cannot go wrong. Hold back the "
            "Owl. Put the Octopus alone, and the Monkey with the Fox: you score 2 either way.",
        ),
        f"2 add right; 2 take right; {_draw(2, 'chameleon2 fox1 lion2 monkey1 octopus1')}",
        "2 split chameleon2 lion2 / fox1 octopus1",
        Do(
            "add left",
            "They left you the Monkey: 2 points. Now they have "
            f"split, and you add the {ordinal(LAID_FACE_UP + 1)} card. "
            "You want this Monkey and the Lion, so put them together.",
        ),
        Do(
            "take left",
            "Under each pile is what you get if it ends up yours, or theirs. Take the left for "
            "+3, and your Fox goes to your rival for +1.",
            _draw(1, "chameleon1 fox3 lion1 monkey2 octopus3"),
            spoken="Each choice says what you would score. The left pile gives you 3, and your "
            "Fox goes to your rival for 1 more.",
        ),
        Say(
            "Your rival is one of the three at the top right, and you will guess which. Under each "
            "are the ★ that they took and left: so far the Octopus leads. A clue? Press y, or "
            "click its picture, to mark it.",
            spoken="At the end you guess whether your rival is the Chameleon, the Octopus or the "
            "Owl. Players tend to take their own, and so far the Octopus leads. Type notes to "
            "hear what they took and left.",
        ),
        Do(
            "split fox3 octopus3 / lion1 monkey2",
            "Use the Octopus as bait, so that they take your Fox with it. Slide those two to "
            "the left, with the Chameleon in the middle.",
            spoken="Use the Octopus as bait, so that they take your Fox with it. Hold back the "
            "Chameleon, and put those two on the left.",
        ),
        f"2 add right; 2 take left; {_draw(2, 'chameleon2 fox2 lion2 octopus1 owl2')}",
        "2 split chameleon2 lion2 / octopus1 owl2",
        Do(
            "add right",
            "They took the bait: your points, at the top, are up to 12. This Fox is your spy, so "
            "add it to the pile that you will leave them.",
            spoken="They took the bait, and you have 12 points. This Fox is your spy, so add it "
            "to the right pile, which you will leave them.",
        ),
        Do(
            "take left",
            "Take the Lion. It is +2 for you, and 2 that your rival does not get.",
            _draw(1, "fox1 monkey3 octopus2 owl2 owl3"),
        ),
        Do(
            "split fox1 octopus2 / monkey3 owl2",
            "They have chosen an Owl too, so test them: Octopus and Fox on the left, Owl and "
            "Monkey on the right. If they want the Octopus, you score 4.",
        ),
        f"2 add right; 2 take left; {_draw(2, 'chameleon3 lion1 lion3 monkey1 owl1')}",
        "2 split chameleon3 lion3 / lion1 owl1",
        Do(
            "add left",
            "They left both Owls, and took the Octopus again. This is the last round: add your "
            "Monkey to the bigger Lion.",
        ),
        Do("take left", "Take that pile, for +4. Your rival is watching what you take, too."),
        "2 guess monkey 2",
        Do(
            "guess octopus 3",
            "Guess their identity, to win or lose a wager of "
            f"{min(WAGERS)} to {max(WAGERS)}. The top right shows that they took "
            "7 Octopus ★ and left none. Name the Octopus, and wager 3.",
            spoken=f"Guess their identity, to win or lose a wager of {min(WAGERS)} to "
            f"{max(WAGERS)}. When they picked, they took 7 Octopus stars and left none, so bet "
            "high.",
        ),
        Say(
            "You win, though they saw through you too. In a real game, h gives a hint, n shows "
            "every round so far, and r has the rules.",
            spoken="You win, though they saw through you too. In a real game, type hint for "
            "advice, notes for every round so far, or rules.",
        ),
    ),
)
