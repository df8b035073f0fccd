"""What Secret of the Woods' screen shows of cards, secrets and the clock."""

from spytui.games.secret_of_the_woods.screen import DISPLAY
from spytui.games.secret_of_the_woods.wording.prompts import DECK, Spot
from spytui.rules.names import Names
from spytui.rules.secret_of_the_woods.cards import Card
from spytui.ui.drawing.navigation import step
from tests.games.surveying import SHORT, SIZES, asking, painted
from tests.rules.secret_of_the_woods.scenes import play, scene


def asked(game, target=DECK, draft=None):
    view, names = game.view(1), Names(SHORT[: game.seats], 1)
    prompt = DISPLAY.prompt(view, names, draft)
    choice = next(choice for choice in prompt.choices if choice.target == target)
    return painted(DISPLAY, asking(view, names, [], prompt, draft, choice), SIZES[0])


def words_on(canvas, target):
    x, y, width, height = canvas.spots[target]
    return " ".join("".join(row[x : x + width]) for row in canvas.cells[y : y + height])


def test_each_usable_card_shows_what_it_would_give_now():
    canvas = asked(scene("fox hare plant", "hare hare", "bug bug", "bug"))
    for card, gives in ((Card.FOX, "score 3"), (Card.HARE, "score 1"), (Card.PLANT, "draw 3")):
        assert gives in words_on(canvas, (Spot.USE, card))


def test_secrets_show_what_is_known_of_them_after_a_swap():
    game = play(scene("bird", "hare", ""), "1 use bird 2", "1 swap mine")
    canvas = asked(game, (Spot.SECRET, 1), Card.BIRD)
    shown = [words_on(canvas, (Spot.SECRET, seat)).split()[1:] for seat in (1, 2, 3)]
    assert shown == [["Fox", "+0"], ["Mice", "+2"], ["░░?░░"]]


def test_a_known_top_card_is_shown_on_the_deck():
    game = play(scene("mice", "fox"), "1 use mice", "* top bug", "1 replace 2 fox")
    assert "FOX" in words_on(asked(game), DECK)


def test_the_clock_warns_of_night_just_when_it_is_due():
    assert "Night falls after this action" in asked(play(scene("", ""), "1 play fox")).text()
    text = asked(play(scene("", "", deck="fox fox bug"), "1 draw", "* draw 1 fox")).text()
    assert "night will not fall" in text
    assert "Deck  2 ▌▌·" in text
    assert "ends within 3 turns" in text


def test_left_and_right_stay_in_the_hand_however_many_gaps_it_has():
    spots = asked(play(scene("", ""), "1 play fox")).spots
    row = [(Spot.HAND, card) for card in Card]
    assert [step(spots, spot, "right") for spot in row[:-1]] == row[1:]
    assert [step(spots, spot, "left") for spot in row[1:]] == row[:-1]


def test_the_table_says_what_your_secret_scores_for():
    assert "Your secret Mice: 2 per card in your area" in asked(scene("", "")).text()


def test_the_hand_is_priced_as_a_secret_only_when_it_can_become_one():
    for card, priced in (("bug", True), ("bird", False)):
        game = play(scene(card, ""), f"1 use {card} 2")
        assert ("│worth " in asked(game, (Spot.BUTTON, "keep")).text()) is priced
