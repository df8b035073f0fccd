"""What Agent Avenue's screen says that a choice would do."""

import re
from dataclasses import replace

import pytest

from spytui.games.agent_avenue.screen import DISPLAY
from spytui.games.agent_avenue.widgets.effects import effect
from spytui.games.agent_avenue.widgets.prompts import FaceUp
from spytui.rules.agent_avenue.cards import Agent, Gear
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


@pytest.mark.parametrize(
    ("agent", "rigging", "words"),
    [
        ("enforcer", {}, "+1"),
        ("enforcer", {"agents_in_play": ("enforcer", "")}, "+2"),
        ("enforcer", {"progress": (6, 0)}, "+1 catch"),
        ("saboteur", {"progress": (0, 6)}, "−1 caught"),
        ("codebreaker", {"agents_in_play": ("codebreaker codebreaker", "")}, "wins"),
        ("daredevil", {"agents_in_play": ("daredevil daredevil", "")}, "loses"),
        ("daredevil", {"market": ""}, "+2 $"),
        ("enforcer", {"progress": (6, 3), "gear": ("", "security-system")}, "loses"),
    ],
)
def test_an_agent_is_labelled_with_what_it_would_do(agent, rigging, words):
    assert effect(scene(**rigging).view(1).position, 0, Agent(agent))[0] == words


@pytest.mark.parametrize(("active", "words"), [(0, "+1 catch"), (1, "loses")])
def test_a_catch_on_a_guarded_home_goes_to_the_side_whose_turn_it_is(active, words):
    position = scene(progress=(6, 0), gear=("", "security-system")).view(1).position
    assert effect(replace(position, active=active), 0, Agent.ENFORCER)[0] == words


def test_a_card_shows_what_it_would_do_for_each_side():
    canvas = asked(scene(agents_in_play=("", "daredevil daredevil")), ("hand", 1))
    title, printed, own, rival = card_rows(canvas, ("hand", 1))
    assert (title, printed) == ("DAREDEVIL", "+2 +3 lose")
    assert own.endswith("you +2")
    assert rival.endswith("Bo loses")


def test_an_offer_shows_both_ways_that_it_can_go():
    game = scene(agents_in_play=("codebreaker codebreaker", ""))
    text = asked(game, ("hand", 2), draft=FaceUp(0)).text()
    assert "If they take face up: you +1, they 0. Face down: YOU WIN." in text


def test_a_take_counts_the_hidden_cards_that_would_lose():
    game = scene(agents_in_play=("", "daredevil daredevil"))
    play(game, "1 offer enforcer sentinel")
    text = asked(game, "down", seat=2).text()
    assert re.search(r"You get any one of \d+ cards: 4 would lose you the game", text)


def test_an_ending_is_not_promised_while_a_market_card_could_change_it():
    game = scene(market="", agents_in_play=("codebreaker codebreaker", ""))
    assert "Face down: YOU MAY WIN." in asked(game, ("hand", 1), draft=FaceUp(0)).text()
    assert "Face down: YOU WIN." in asked(game, ("hand", 2), draft=FaceUp(0)).text()
    play(game, "1 offer daredevil codebreaker")
    assert "could lose you the game" in asked(game, "up", seat=2).text()


def test_a_take_names_the_hidden_card_when_only_one_is_unseen():
    game = play(scene(agents_in_play=("", "daredevil daredevil")), "1 offer enforcer daredevil")
    view = game.view(2)
    rest = view.position.unseen()
    rest.remove(Agent.DAREDEVIL)
    hands = (view.position.hand(1), replace(view.position.hand(2), discards=tuple(rest)))
    view = replace(view, position=replace(view.position, hands=hands))
    _, down = DISPLAY.prompt(view, Names(("Ada", "Bo"), 2), None).choices
    assert down.detail == "You get the Daredevil, and you lose the game."


def test_the_loop_says_who_caught_whom():
    game = scene(progress=(6, 0))
    play(game, "1 offer enforcer sentinel", "2 take down")
    text = painted(DISPLAY, Look(game.view(1), Names(("Ada", "Bo"), 1), "", []), SIZES[0]).text()
    assert "● caught ◆" in text
    assert "◆ is caught" in text


@pytest.mark.parametrize(("rigging", "markets"), [({}, False), ({"market": ""}, True)])
def test_the_notes_explain_only_the_signs_in_use(rigging, markets):
    lines = DISPLAY.notes(scene(**rigging).view(1), Names(("Ada", "Bo"), 1))
    assert "a copy recruited" in str(lines)
    assert ("a black market" in str(lines)) is markets


def test_the_market_says_where_its_cards_are_explained():
    game = scene(market="spycation masterplan outpost")
    assert "n: what they do" in asked(game, ("hand", 0)).text()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("gear", Gear)
def test_every_market_card_can_be_read_in_full(gear, size):
    canvas = asked(at_market(gear), ("gear", gear), size=size, cast=USUAL_LONGEST[:2])
    assert gear.effect in " ".join(card_rows(canvas, ("gear", gear)))
    assert shows(canvas, gear.label.upper())
