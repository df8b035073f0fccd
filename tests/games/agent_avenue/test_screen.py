"""What Agent Avenue's screen says that a choice would do."""

import pytest

from spytui.games.agent_avenue.screen import DISPLAY
from spytui.games.agent_avenue.wording.prompts import Spot
from spytui.rules.agent_avenue.cards import Gear
from spytui.rules.names import Names
from spytui.ui.display import Look
from tests.games.surveying import SIZES, USUAL_LONGEST, asking, painted, shows
from tests.rules.agent_avenue.scenes import at_market, play, scene


def asked(game, target, seat=1, draft=None, size=SIZES[0], cast=("Ada", "Bo")):
    view, names = game.view(seat), Names(cast, seat)
    prompt = DISPLAY.prompt(view, names, draft)
    choice = next(choice for choice in prompt.choices if choice.target == target)
    return painted(DISPLAY, asking(view, names, [], prompt, draft, choice), size)


def card_rows(canvas, target):
    x, y, width, height = canvas.spots[target]
    inside = canvas.cells[y + 1 : y + height - 1]
    return [" ".join("".join(row[x + 1 : x + width - 1]).split()) for row in inside]


def test_a_card_shows_what_it_would_do_for_each_side():
    canvas = asked(scene(agents_in_play=("", "daredevil daredevil")), (Spot.HAND, 1))
    title, printed, own, rival = card_rows(canvas, (Spot.HAND, 1))
    assert (title, printed) == ("DAREDEVIL", "+2 +3 lose")
    assert own.endswith("you +2")
    assert rival.endswith("Bo loses")


def test_the_loop_says_who_caught_whom():
    game = scene(progress=(6, 0))
    play(game, "1 offer enforcer sentinel", "2 take down")
    text = painted(DISPLAY, Look(game.view(1), Names(("Ada", "Bo"), 1), "", []), SIZES[0]).text()
    assert "● caught ◆" in text
    assert "◆ is caught" in text


def test_the_market_says_where_its_cards_are_explained():
    game = scene(market="spycation masterplan outpost")
    assert "n: what they do" in asked(game, (Spot.HAND, 0)).text()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("gear", Gear)
def test_every_market_card_can_be_read_in_full(gear, size):
    canvas = asked(at_market(gear), (Spot.MARKET, gear), size=size, cast=USUAL_LONGEST[:2])
    assert gear.effect in " ".join(card_rows(canvas, (Spot.MARKET, gear)))
    assert shows(canvas, gear.label.upper())
