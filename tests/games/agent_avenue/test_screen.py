"""What Agent Avenue's table shows."""

from dataclasses import replace

import pytest
from textual.geometry import Size

from spytui.games.agent_avenue import SPEC
from spytui.games.agent_avenue.art.agents import PORTRAITS
from spytui.games.agent_avenue.art.gear import PICTURES
from spytui.games.agent_avenue.widgets import staging
from spytui.games.agent_avenue.widgets.ghosts import gamble, ghosts
from spytui.games.agent_avenue.widgets.hand import Hand
from spytui.games.agent_avenue.widgets.market import Market
from spytui.games.agent_avenue.widgets.prospects import prospects
from spytui.games.agent_avenue.widgets.recruits import Recruits
from spytui.games.agent_avenue.widgets.street import Street
from spytui.games.agent_avenue.widgets.street_plan import plan_for
from spytui.games.agent_avenue.wording.prompts import DISCARDING, FaceUp, Spot
from spytui.rules.agent_avenue.cards import ONGOING, Agent, Gear
from spytui.rules.agent_avenue.side import SPACES
from spytui.ui.game.caption_panel import CaptionPanel
from tests.games.surveying import USUAL_LONGEST, show, state_of
from tests.rules.agent_avenue.scenes import agents, at_market, play, scene
from tests.ui.driving import TRUE_COLOUR
from tests.ui.tables import showing

TERMINALS = [(size, term) for size in ((80, 24), (120, 34)) for term in (TRUE_COLOUR, "xterm")]


def seen(game, seat=1, **more):
    return state_of(SPEC, game.view(seat), USUAL_LONGEST, **more)


def after_a_take(game, move):
    before = game.view(1).position
    log = play(game, move).view(1).log
    return seen(game, event=next(each for each in log if each.kind == "took"), before=before)


def words(canvases, kind, target=None):
    """Of every widget of that kind, or of one choice in it, without the pixels."""
    rows = []
    for widget, canvas in canvases.items():
        assert not canvas.cut or widget.progress < 1
        if isinstance(widget, kind):
            x, y, width, height = canvas.spots[target] if target else canvas.size.region
            rows += [row[x : x + width] for row in canvas.rows[y : y + height]]
    text = " ".join("".join(cell[0] for cell in row) for row in rows)
    return " ".join(text.replace("▀", " ").split())


def test_every_card_has_pictures_of_its_own():
    assert set(PORTRAITS) == set(Agent)
    assert set(PICTURES) == set(Gear)
    arts = [*(each.art for each in PORTRAITS.values()), *PICTURES.values()]
    forms = [form for art in arts for form in (art.flat, *(each.rows for each in art.sprites))]
    assert len(set(forms)) == 3 * len(arts)


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("size", [(48, 11), (74, 16), (102, 27), (124, 34), (50, 30), (110, 12)])
def test_the_spaces_make_a_loop_round_the_park(size, flat):
    plan = plan_for(Size(*size), flat)
    assert len(plan.places) == SPACES
    assert sum(space.area for space in plan.places) + plan.park.area == plan.road.area
    for space, following in zip(plan.places, (*plan.places[1:], plan.places[0]), strict=True):
        assert space.grow((1, 1, 1, 1)).overlaps(following)


def test_an_offer_has_ghosts_for_both_ways_that_it_can_go():
    game = scene(agents_in_play=("enforcer enforcer", ""))
    found = ghosts(seen(game, draft=FaceUp(1)), (Spot.HAND, 2))
    assert {(each.side, each.cause, each.spaces) for each in found} == {
        (0, "Daredevil", 2),
        (0, "Enforcer", 3),
        (1, "Daredevil", 2),
        (1, "Enforcer", 1),
    }
    assert not ghosts(seen(game, draft=DISCARDING), (Spot.HAND, 2))


def test_a_take_marks_where_the_hidden_card_could_lead():
    state = seen(play(scene(), "1 offer enforcer daredevil"), 2)
    assert gamble(state, Spot.FACE_DOWN) == (1, {-3, -1, 0, 2, 4})
    assert gamble(state, Spot.FACE_UP)[0] == 0


def test_a_taker_sees_only_the_ghost_of_the_choice_under_the_cursor():
    state = seen(play(scene(), "1 offer enforcer daredevil"), 2)
    assert ghosts(state, Spot.FACE_UP) == [(1, 1, "Enforcer")]
    assert ghosts(state, Spot.FACE_DOWN) == [(0, 1, "Enforcer")]


@pytest.mark.parametrize(("seat", "tone"), [(1, "good strong"), (2, "bad strong")])
def test_a_catch_is_good_news_only_for_the_side_that_makes_it(seat, tone):
    state = seen(scene(progress=(6, 0)), seat)
    found = prospects(state, state.position, Agent.ENFORCER)
    assert [each.tone for each in found if each.word == "catch"] == [tone]


async def test_the_score_is_over_the_street_with_ones_own_first():
    state = seen(scene(progress=(3, 0)), 2)
    async with showing(SPEC, state) as driver:
        assert words(show(driver, state), Street).startswith("◆ needs 10 to catch ● needs 4 to")


async def test_a_hint_covers_no_word_of_a_card_or_a_button():
    state = seen(scene(), badges={(Spot.HAND, 0): "#1", DISCARDING: "#2"})
    async with showing(SPEC, state) as driver:
        canvases = show(driver, state, (Spot.HAND, 0))
        assert words(canvases, Hand).startswith("▶ 1 Codebreaker #1")
        assert "Discard first #2" in words(canvases, CaptionPanel)


async def test_the_taker_sees_the_same_whatever_is_hidden():
    twins = [
        seen(play(scene(), f"1 offer enforcer {card}"), 2) for card in ("daredevil", "sentinel")
    ]
    async with showing(SPEC, twins[0], size=(120, 36)) as driver:
        one, other = (show(driver, twin, Spot.FACE_DOWN).values() for twin in twins)
        assert [(c.rows, c.tips) for c in one] == [(c.rows, c.tips) for c in other]


async def test_the_hidden_card_turns_and_is_held_before_the_pawns_hop():
    state = after_a_take(play(scene(), "1 offer enforcer daredevil"), "2 take up")
    held = (staging.FLIPPED + staging.SET_OFF) / 2
    async with showing(SPEC, state) as driver:
        assert "Daredevil" not in words(show(driver, state, progress=0), Street | Recruits)
        assert "Daredevil" in words(show(driver, state, progress=held), Street)
        assert "Daredevil" not in words(show(driver, state, progress=held), Recruits)
        assert "Daredevil ×1 next +3" in words(show(driver, state), Recruits)
    assert [staging.pawn_progress(state, 0, share) for share in (0, held, 1)] == [0, 0, 2]


async def test_a_third_daredevil_has_no_next_move():
    game = play(scene(agents_in_play=("", "daredevil daredevil")), "1 offer daredevil enforcer")
    state = after_a_take(game, "2 take up")
    async with showing(SPEC, state) as driver:
        stacks = words(show(driver, state), Recruits)
        assert "Daredevil ×3 set loses" in stacks
        assert "next" not in stacks


async def test_a_catch_is_marked_on_the_street():
    game = play(scene(progress=(6, 0)), "1 offer enforcer sentinel")
    state = after_a_take(game, "2 take down")
    async with showing(SPEC, state) as driver:
        street = words(show(driver, state), Street)
        assert all(word in street for word in ("caught!", "won", "lost"))


async def test_a_card_says_in_whole_words_what_it_would_do_for_each_team():
    game = scene(seats=4, market="", agents_in_play=("", "sentinel sentinel"), progress=(0, 2))
    state = seen(play(game, "1 lead 1"))
    async with showing(SPEC, state) as driver:
        card = words(show(driver, state), Hand, (Spot.HAND, 3))
        assert card == "4 Sentinel you 0 them +6 catch 0 +2 +6"


@pytest.mark.parametrize(("size", "term"), TERMINALS)
async def test_every_market_card_can_be_read_in_full(size, term):
    async with showing(SPEC, seen(scene(market="")), size=size, term=term) as driver:
        for gear in Gear:
            assert gear.label in words(show(driver, seen(scene(market=gear))), Market)
            card = words(show(driver, seen(at_market(gear))), Hand, (Spot.MARKET, gear))
            assert gear.label in card
            assert gear.effect in " ".join(card.replace("│", " ").split())


@pytest.mark.parametrize(("size", "term"), TERMINALS)
async def test_the_fullest_table_fits(size, term):
    """Every kind recruited, every ongoing card owned, and a hand that the market has swollen."""
    state = seen(play(scene(seats=4, market=""), "1 lead 1"), asking=False)
    position = state.position
    every = (*Agent, *agents("double-agent double-agent double-agent"))
    sides = position.sides[0]._replace(agents=every, gear=tuple(ONGOING)), position.sides[1]
    async with showing(SPEC, state, size=size, term=term) as driver:
        for count in (5, 6):
            hand = replace(position.hand(1), size=count, cards=tuple(Agent)[:count])
            full = replace(position, sides=sides, hands=(hand, *position.hands[1:]))
            canvases = show(driver, replace(state, view=replace(state.view, position=full)))
            assert all(agent.label in words(canvases, Recruits) for agent in Agent)
            assert all(agent.label in words(canvases, Hand) for agent in hand.cards)


@pytest.mark.parametrize(("size", "term"), TERMINALS)
async def test_every_ongoing_card_is_named_beside_its_owner(size, term):
    async with showing(SPEC, seen(scene(market="")), size=size, term=term) as driver:
        for gear in ONGOING:
            column = words(show(driver, seen(scene(market="", gear=(gear, "")))), Recruits)
            assert {"Pack", *gear.label.split()} & set(column.split())
