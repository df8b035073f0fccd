"""What Secret of the Woods' table shows of cards, secrets and night, and repeating a turn."""

from dataclasses import replace

import pytest

from spytui.games.secret_of_the_woods import SPEC
from spytui.games.secret_of_the_woods.art.animals import ANIMALS
from spytui.games.secret_of_the_woods.widgets.cards import LIT
from spytui.games.secret_of_the_woods.widgets.sky import Sky
from spytui.games.secret_of_the_woods.widgets.staging import is_turned_up
from spytui.games.secret_of_the_woods.wording.prompts import AGAIN, DECK, Spot
from spytui.match.record import Player
from spytui.rules.seats import ALL_SEEING
from spytui.rules.secret_of_the_woods.cards import Card
from spytui.ui.drawing.colours import contrast
from spytui.ui.game.navigation import step
from tests.games.surveying import show, state_of
from tests.rules.secret_of_the_woods.scenes import play, scene
from tests.ui.tables import at_table, showing
from tests.variants import variants_of

RIVAL_DRAWS = ("2 draw", "* draw 2 bird", "2 draw", "* draw 2 bird")


def state(game, draft=None, viewer=1, **more):
    return state_of(SPEC, game.view(viewer), draft=draft, **more)


def words_on(driver, target):
    x, y, width, height = driver.table.spots[target]
    rows = driver.text.split("\n")[y : y + height]
    return " ".join(" ".join(row[x : x + width] for row in rows).replace("▀", " ").split())


async def turn_to(driver, shown, cursor=None):
    show(driver, shown, cursor)
    await driver.settle()


def test_every_card_has_its_own_small_and_large_picture():
    drawings = [sprite.rows for card in Card for sprite in ANIMALS[card].art.sprites]
    assert len(set(drawings)) == len(drawings) >= 2 * len(Card)


async def test_cards_show_what_they_would_give_and_what_they_would_change():
    shown = state(scene("fox hare plant", "hare hare", "bug bug", "bug"))
    async with showing(SPEC, shown) as driver:
        for card, gives in (("fox", "score 3"), ("hare", "score 1"), ("plant", "draw 3")):
            assert gives in words_on(driver, (Spot.USE, card))
        assert "Mice +6" in driver.text and "for 3 cards" in driver.text
        await turn_to(driver, shown, (Spot.HAND, Card.HARE))
        assert "1→2" in words_on(driver, (Spot.USE, Card.HARE)) and "Mice 6→8" in driver.text
        await turn_to(driver, shown, (Spot.USE, Card.FOX))
        assert "×1" in words_on(driver, (Spot.USE, Card.HARE))
        row, spots = [(Spot.HAND, card) for card in Card], driver.table.spots
        assert [step(spots, spot, "right") for spot in row[:-1]] == row[1:]


async def test_only_the_cursor_is_yellow():
    shown = state(scene("fox hare plant", "hare hare"))
    async with showing(SPEC, shown) as driver:
        for cursor in ((Spot.USE, Card.FOX), (Spot.HAND, Card.HARE), DECK):
            lit = [
                (widget.region.x + x, widget.region.y + y)
                for widget, canvas in show(driver, shown, cursor).items()
                for y, row in enumerate(canvas.rows)
                for x, cell in enumerate(row)
                if cell[2] == LIT
            ]
            around = driver.table.spots[cursor].grow((0, 1, 0, 1))
            assert lit and all(around.contains(*cell) for cell in lit)


async def test_what_is_known_of_secrets_and_the_deck_is_shown():
    game = play(scene("bird", "hare", ""), "1 use bird 2", "1 swap mine")
    async with showing(SPEC, state(game, Card.BIRD)) as driver:
        for seat, words in enumerate(("Fox +0", "Mice +2", "unknown"), 1):
            assert words in words_on(driver, (Spot.SECRET, seat))
        game = play(scene("mice", "fox"), "1 use mice", "* top bug", "1 replace 2 fox")
        await turn_to(driver, state(game))
        assert "Fox on top" in words_on(driver, DECK)
        for card, priced in (("bug", True), ("bird", False)):
            await turn_to(driver, state(play(scene(card, ""), f"1 use {card} 2")))
            assert ("worth 0" in driver.text) is priced


async def test_the_sky_darkens_and_warns_of_night_just_when_it_is_due():
    def brightness():
        return contrast(driver.table.query_one(Sky).canvas.rows[0][0][1], "#000000")

    async with showing(SPEC, state(play(scene("", ""), "1 play fox"))) as driver:
        assert "Draw now, or night takes a card" in driver.text
        morning = brightness()
        late = play(scene("", "", deck="fox fox bug"), "1 draw", "* draw 1 fox")
        await turn_to(driver, state(late))
        assert "At most 3 turns left" in driver.text and "night" not in driver.text
        assert brightness() < morning / 3


async def test_secrets_are_turned_up_and_scored_one_at_a_time():
    game = play(scene("fox", "hare", deck="bug"), "1 use fox", "1 use fox", "* night bug")
    view = game.view(ALL_SEEING)
    first = replace(view, log=view.log[:-1], outcome=None)
    shown = state_of(SPEC, first, event=first.log[-1], before=view.position)
    async with showing(SPEC, shown, term="xterm") as driver:
        assert "Ada's secret" in driver.text and "+2" in driver.text
        assert "Bo's secret" not in driver.text
        assert [is_turned_up(shown, seat, 1) for seat in (1, 2)] == [True, False]
        assert not is_turned_up(shown, 1, 0.5)


@pytest.mark.parametrize(
    ("area", "turn", "moves", "said"),
    [
        ("fox", ["1 use fox"] * 2 + ["* night bug"], ["use fox"] * 2, "score 1 with a Fox, then"),
        ("", ["1 draw", "* draw 1 fox", "1 play fox"], ["draw", "play fox"], "then play a Fox"),
        (
            "fox",
            ["1 play hare", "1 use fox", "* night bug"],
            [],
            "your hand is a Hare short",
        ),
        (
            "mice fox",
            ["1 use mice", "* top bug", "1 give 1", "1 use fox"],
            ["use mice"],
            "turn up a card with Mice.",
        ),
    ],
)
def test_a_turn_is_repeated_as_far_as_it_is_legal_and_asks_nothing(area, turn, moves, said):
    again = state(play(scene(area, "hare"), *turn, *RIVAL_DRAWS)).choice(AGAIN)
    assert list(filter(None, (again.move, *again.followed_by))) == moves
    assert said in again.detail + again.refusal


def test_a_repeat_stops_at_the_last_card_and_says_so():
    game = scene("", "", deck="fox fox bird bird bug")
    play(game, "1 draw", "* draw 1 fox", "1 draw", "* draw 1 fox", *RIVAL_DRAWS)
    again = state(game).choice(AGAIN)
    assert not again.followed_by and again.detail.endswith("That ends the game.")


def test_a_repeat_finishes_a_turn_only_if_it_began_the_same_way():
    for first, offered in (("1 use fox", True), ("1 play bug", False)):
        game = play(scene("fox", ""), "1 use fox", "1 use fox", "* night bug", *RIVAL_DRAWS, first)
        assert bool(state(game).choice(AGAIN)) is offered


def against_a_bot():
    record = variants_of(SPEC)[0].record(seed=1)
    return replace(record, players=(Player("Ada", None), Player("Bo", "random")))


async def test_one_key_repeats_a_turn_but_a_held_one_does_not():
    async with at_table(against_a_bot()) as driver:
        await driver.press("d", "d")
        await driver.until_wanted()
        assert "Again draw 1 draw 1" in words_on(driver, AGAIN)
        driver.app.presses.is_repeat = True
        await driver.press("a")
        assert "held or doubled" in driver.text and driver.table.state.position.turn == 3
        driver.app.presses.is_repeat = False
        await driver.press("a")
        await driver.until(lambda: driver.table.state.position.turn == 5)
        assert driver.table.state.position.player(1).hand_size == 8


async def test_a_quick_second_action_is_not_lost_to_the_first_one_sliding():
    async with at_table(against_a_bot(), pace="slow", motion="full") as driver:
        driver.type_ahead("d", "d")
        handle = driver.table.controls.handle
        await driver.until(lambda: handle.view().position.player(1).hand_size == 6)
