"""What is particular to the table of CRISIS: Spies."""

import re
from dataclasses import replace

import pytest

from spytui.games.crisis_spies.art.buildings import BUILDINGS
from spytui.games.crisis_spies.art.people import STAFF
from spytui.games.crisis_spies.art.things import CARDS
from spytui.games.crisis_spies.widgets.players import Players
from spytui.games.crisis_spies.wording import explaining
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import EDITIONS, LATEST
from spytui.rules.crisis_spies.view import Manager, Office, Phase, Player, Space, Spy
from spytui.rules.crisis_spies.wealth import Resource, Wealth
from spytui.rules.events import Report
from tests.games.crisis_spies.test_wording import EVERYONE, SPEC, staged
from tests.games.surveying import USUAL_LONGEST, show, state_of
from tests.ui.driving import TRUE_COLOUR
from tests.ui.tables import showing

COMPANIES, CONTRACTS = LATEST.companies, LATEST.contracts
PAWNSHOP = Space(Office.BUY, "pawnshop")
BROKER = Player(Wealth(vp=9), companies=("pawnshop",), activated=("pawnshop",))


def spying(rules=2):
    ready = (Spy(1, ready=True),)
    return staged(Player(Wealth()), BROKER, phase=Phase.SPYING, spies=ready, rules=rules)


async def text_of(driver, state, cursor=None, progress=1.0):
    show(driver, state, cursor, progress)
    await driver.settle()
    return driver.text


def test_everything_has_a_picture_of_its_own():
    assert (set(BUILDINGS), set(STAFF), set(CARDS)) == (
        set(COMPANIES),
        set(Employee),
        set(Influence),
    )
    sprites = [sprite.rows for art in BUILDINGS.values() for sprite in art.sprites]
    assert len(set(sprites)) == len(sprites)


@pytest.mark.parametrize(("rules", "instances", "each"), [(1, 2, 3), (2, 1, 7)])
async def test_a_company_shows_its_instances_and_a_spy_takes_one(rules, instances, each):
    state = state_of(SPEC, staged(for_sale=("pawnshop",), rules=rules))
    async with showing(SPEC, state) as driver:
        market = await text_of(driver, state, PAWNSHOP)
        made = f"{instances}×{each}" if instances > 1 else each
        assert f"+{instances}×${each}" in market and f"{made} credits" in market
        assert f"1×{each} credits" not in market
        assert "(H)" not in market
        spot = driver.table.spots[PAWNSHOP]
        await driver.hover_at(spot.right - 1, spot.y)
        tip = str(driver.screen.get_widget_at(spot.x, spot.y)[0].tooltip)
        assert f"A Spy takes {each} credits" in tip and "(H)" in tip
        take = await text_of(driver, state_of(SPEC, spying(rules)), "pawnshop")
        assert f"+${each}" in take and f"$0→{each}" in take and "+Spy" in take


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_space_says_in_words_what_it_would_lack(size):
    poor = Player(Wealth(food=1, credits=7), (Employee.FARMER,), managers=1)
    market = {"for_sale": ("pawnshop", "olive-grove"), "contracts": ("ferry-stores",)}
    state = state_of(SPEC, staged(poor, events=("tax-rebate",), **market))
    async with showing(SPEC, state, size=size) as driver:
        text = await text_of(driver, state, Space(Office.LOAN))
        assert "no staff" in text and "$5 short" in text and "(2 short)" in text


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_badge_covers_no_word(size):
    market = {"for_sale": ("foundry", "hotel", "deep-mine"), "contracts": ("metro-line",)}
    state = state_of(SPEC, staged(Player(Wealth(credits=40), EVERYONE, managers=1), **market))
    badges = {each.target: "◀◀" for each in state.prompt.choices if isinstance(each.target, Space)}
    async with showing(SPEC, state, size=size) as driver:
        bare = await text_of(driver, state)
        marked = await text_of(driver, replace(state, badges=badges))
        assert marked.count("◀◀") == len(badges)
        assert re.findall(r"\w+", marked) == re.findall(r"\w+", bare)


async def test_the_spy_travels_from_its_holder_to_the_owner():
    view = spying()
    board = view.position.board._replace(spies=(Spy(2),))
    view = replace(view, position=replace(view.position, board=board), moves=())
    facts = {"company": "pawnshop", "owner": 2, "loot": Wealth(credits=3)}
    state = state_of(SPEC, view, event=Report("spied", 1, facts))
    async with showing(SPEC, state) as driver:
        places = []
        for progress in (0, 0.5, 1):
            canvas = show(driver, state, None, progress)[driver.table.query_one(Players)]
            places.append("".join(cell[0] for cell in canvas.rows[1]).index("Spy"))
        assert places[0] < places[1] < places[2]


async def test_the_finances_forecast_follows_the_cursor():
    export = Space(Office.EXPORT, "ferry-stores")
    view = staged(
        Player(Wealth(food=3, vp=5), managers=1), contracts=(export.what,), events=("tax-rebate",)
    )
    board, state = view.position.board, state_of(SPEC, view)
    ahead = board.finances + sum(player.wealth.vp - board.goal for player in board.players)
    async with showing(SPEC, state) as driver:
        text = await text_of(driver, state, export)
        assert f"{board.finances}→{ahead + CONTRACTS[export.what].reward.vp}" in text


async def test_finances_of_three_figures_are_shown_in_full():
    state = state_of(SPEC, staged(Player(Wealth(vp=99), managers=1), finances=101))
    async with showing(SPEC, state, size=(80, 24)) as driver:
        assert "101→105" in await text_of(driver, state)


async def test_the_arrows_reach_what_only_explains_itself():
    state = state_of(SPEC, staged(Player(Wealth(), EVERYONE, ("quarry",), managers=1)))
    explained = {
        Resource.MINERALS: "one of the four goods",
        Employee.BANKER: "A Banker fills",
        explaining.own("quarry"): "it makes 2 Minerals",
        explaining.FINANCES: "The nation's finances are",
        2: "Staff: 1 Farmer, 1 Worker.",
    }
    async with showing(SPEC, state) as driver:
        show(driver, state, Space(Office.LOAN))
        for target, words in explained.items():
            await driver.go_to(target)
            assert words in driver.text


async def test_the_final_board_holds_vp_against_the_goal_only_when_it_decides():
    rich = Player(Wealth(credits=35, vp=52))
    over = {"phase": Phase.OVER, "round": 7, "decider": None}
    standing, bankrupt = (
        state_of(SPEC, replace(staged(rich, finances=left, **over), moves=())) for left in (9, 0)
    )
    async with showing(SPEC, standing) as driver:
        text = await text_of(driver, standing)
        assert "+7 for $35" in text and "score 59" in text and "short" not in text
        text = await text_of(driver, bankrupt)
        assert "52 VP 5 short" in text and "cannot win" in text


def fullest_tables(rules):
    """Fuller than play gets: all 25 companies are owned, and Ada holds every card."""
    by_name = sorted(COMPANIES, key=lambda each: -len(COMPANIES[each].name))
    wealth, crowd = (
        Wealth(12, 12, 12, 12, 104, 101),
        [Manager(n, Space(Office.LOAN)) for n in range(1, 6)],
    )
    for first in range(0, len(by_name), 5):
        names = by_name[first:] + by_name[:first]
        running = EDITIONS[rules].companies
        owned = [tuple(c for c in running if c in names[n : n + 5]) for n in range(0, 25, 5)]
        players = [
            Player(wealth, EVERYONE, each, 2, 5, 6, (Employee.WORKER,), each[:1]) for each in owned
        ]
        market = {"for_sale": tuple(names[5:9]), "contracts": tuple(CONTRACTS)[first // 2 :][:3]}
        ran = [players[0], *(each._replace(activated=each.companies) for each in players[1:])]
        for view in (
            staged(*players, placed=tuple(crowd), spies=(Spy(1), Spy(1)), **market),
            staged(*players, phase=Phase.PRODUCTION),
            staged(*ran, phase=Phase.SPYING, spies=(Spy(1, ready=True),)),
        ):
            hands = (tuple(Influence), *view.position.hands[1:])
            board = view.position.board._replace(rules=rules)
            view = replace(view, position=replace(view.position, board=board, hands=hands))
            planning = view.position.board.phase is Phase.PLANNING and not first
            for draft in (None, Influence.STRIKE, Influence.OVERTIME) if planning else (None,):
                yield state_of(SPEC, view, USUAL_LONGEST, draft)


@pytest.mark.parametrize(
    ("size", "term"), [((80, 24), TRUE_COLOUR), ((80, 24), "vt100"), ((120, 34), TRUE_COLOUR)]
)
async def test_the_fullest_table_fits(size, term):
    states = [state for rules in EDITIONS for state in fullest_tables(rules)]
    async with showing(SPEC, state_of(SPEC, staged()), size=size, term=term) as driver:
        for state in states:
            canvases = show(driver, state, state.prompt.choices[-1].target)
            assert not [text for canvas in canvases.values() for text in canvas.cut]
            assert {choice.target for choice in state.prompt.choices} <= set(driver.table.spots)
