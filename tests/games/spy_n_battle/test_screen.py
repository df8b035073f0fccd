"""What Spy 'n Battle's table shows before a choice and during a battle, and typed squares."""

from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from spytui.games.spy_n_battle import SPEC
from spytui.games.spy_n_battle.widgets.field import Field
from spytui.games.spy_n_battle.widgets.layout import Layout
from spytui.games.spy_n_battle.widgets.players import Players
from spytui.games.spy_n_battle.widgets.tray import Tray
from spytui.games.spy_n_battle.wording.drafts import Placing, Step
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.rules.seats import ALL_SEEING
from spytui.rules.spy_n_battle.cards import Loss
from spytui.rules.spy_n_battle.grid import NAMED, NAMES
from spytui.ui.screens.dialogs import Confirm
from tests.games.surveying import show, state_of
from tests.rules.spy_n_battle.scenes import play, scene
from tests.ui.tables import at_table, in_lesson, showing

BREWING = "d5:A3 e5:A3 f5:B10"


class Sight:
    """The table's widgets as last shown."""

    def __init__(self, driver):
        self.driver = driver

    def show(self, state, cursor=None, progress=1.0):
        self.canvases = {type(w): c for w, c in show(self.driver, state, cursor, progress).items()}
        size, pieces = self.canvases[Field].size, state.position.board.pieces
        self.layout = Layout(size, state.view.seats, pieces)

    def lines(self, widget=Field):
        return ["".join(cell[0] for cell in row) for row in self.canvases[widget].rows]

    def square(self, name):
        x, y, width, _ = self.layout.square(NAMED[name])
        return self.lines()[y][x : x + width]

    def row_end(self, name):
        return self.lines()[self.layout.square(NAMED[name]).y][self.layout.right :].strip()

    def column_end(self, name):
        x, _, width, _ = self.layout.square(NAMED[name])
        return [line[x : x + width].strip() for line in self.lines()[self.layout.bottom :]]


@asynccontextmanager
async def looking_at(game, cursor="a1", draft=None, **how):
    state = state_of(SPEC, game.view(1), draft=draft)
    async with showing(SPEC, state, **{"term": "xterm"} | how) as driver:
        sight = Sight(driver)
        sight.show(state, cursor)
        yield sight


def played_out(game, move):
    """The state at each event of the move, by its kind."""
    before, first, states = game.view(1).position, len(game.events) + 1, {}
    for count, each in enumerate(game.play(1, move, with_snapshots=True).scenes(1), first):
        view = game.view(1)
        view = replace(view, position=each.position, log=view.log[:count], moves=())
        states.setdefault(each.report.kind, state_of(SPEC, view, event=each.report, before=before))
        before = each.position
    return states


async def test_only_legal_squares_show_their_action_and_whether_they_start_a_battle():
    async with looking_at(scene(BREWING)) as sight:
        squares = [sight.square(name) for name in ("f4", "e4", "c5", "e5", "f5")]
        assert squares == [" ·  ", "(○) ", "(↔! ", "● 3 ", "◆ ? "]
        assert sum(line.count(sign) for line in sight.lines() for sign in "→○↔") == 6


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_neighbouring_cards_are_parted_by_a_border(size):
    game = scene("e5:A6 f5:A6 e6:A6 f6:B3")
    async with looking_at(game, size=size, term="xterm-direct") as sight:
        x, y, width, height = sight.layout.square(NAMED["e5"])
        rows = sight.canvases[Field].rows
        assert rows[y][x][2] == rows[y][x + width][2] == rows[y + height][x][2]
        assert rows[y][x][2] not in (rows[y][x + width - 1][2], rows[y + height - 1][x][1])


async def test_the_ends_of_lines_show_known_strength_and_what_a_card_would_add():
    game = scene(f"{BREWING} f4:A6")
    async with looking_at(game) as sight:
        assert (sight.row_end("e5"), sight.column_end("f5")) == ("●6 ◆?", ["●6", "◆?"])
        sight.show(state_of(SPEC, game.view(1), draft=Placing(NAMED["g5"])), ("hand", 10))
        assert sight.row_end("e5") == "●16 ◆?"
        assert sight.square("f5") == "◆ ?!"


async def test_a_column_s_end_has_a_row_for_every_colour():
    async with looking_at(scene("e4:A10 e5:B3 e6:C6 e7:D1", seats=4)) as sight:
        assert sight.column_end("e5") == ["●10", "◆?", "▲?", "■?"]


async def test_a_row_of_one_line_closes_up_its_totals_and_then_says_that_there_are_more():
    fuller_rows = " ".join(f"{name}:#" for name in NAMES[10:] if name[0] in "abcdefg")
    game = scene(f"a1:A10 b1:B3 c1:C6 d1:D1 {fuller_rows}", seats=4)
    async with looking_at(game) as sight:
        assert sight.layout.heights[0] == 1
        assert sight.row_end("a1") == "●10◆?▲?■?"
        game = scene(f"a1:A10 b1:B10 c1:C10 d1:D10 {fuller_rows}", seats=4)
        sight.show(state_of(SPEC, game.view(ALL_SEEING)))
        assert sight.row_end("a1") == "●10◆10▲10…"


@pytest.mark.parametrize("term", ["xterm", "xterm-direct"])
async def test_a_badge_on_a_card_of_one_row_leaves_its_strength_in_sight(term):
    fuller_rows = " ".join(f"{name}:#" for name in NAMES[10:] if name[0] in "abc")
    game = scene(f"e1:A3 f1:A10 {fuller_rows}")
    async with looking_at(game, term=term) as sight:
        state = state_of(SPEC, game.view(1), badges={"e1": "#1", "f1": "#2"})
        for cursor, shown in (("j9", "●3#1"), ("e1", "▶3#1"), ("f1", "●3#1")):
            sight.show(state, cursor)
            assert (sight.square("e1"), sight.square("f1")) == (shown, "10#2")


async def test_a_line_that_a_dummy_cuts_counts_the_stretch_under_the_cursor():
    game = scene("c5:A3 d5:A3 e5:# f5:A10 g5:B1")
    async with looking_at(game) as sight:
        assert sight.row_end("e5") == "●10 ◆?"
        sight.show(state_of(SPEC, game.view(1)), "b5")
        assert sight.row_end("e5") == "●6 c5–d5"


async def test_a_battle_turns_over_card_by_card_and_then_the_cut_off_card_slides():
    game = play(scene("d5:A6 e5:A6 f5:B3 g5:B1 g4:B6"), "place c5 6")
    async with looking_at(game) as sight:
        states = played_out(game, "pass")
        sight.show(states["battle"], progress=0)
        assert [sight.square(name) for name in ("a5", "f5")] == ["════", "◆ ?!"]
        sight.show(states["battle"])
        assert [sight.square(name) for name in ("f5", "g5")] == ["◆ 3!", "◆ 1!"]
        assert "Battle in row 5" in sight.lines(Tray)[0]
        sight.show(states["fought"])
        assert "wins, 18" in "".join(sight.lines(Tray))
        assert "just took ◆3 ◆1" in "".join(sight.lines(Players))
        places = []
        for progress in (0, 0.5, 1):
            sight.show(states["shifted"], progress=progress)
            board = [line[: sight.layout.right] for line in sight.lines()]
            places += [(line.index("◆ ?"), y) for y, line in enumerate(board) if "◆ ?" in line]
        assert len(set(places)) == 3


async def test_captures_are_told_by_their_number_and_their_worth():
    game = scene(BREWING)
    game.state.losses = (Loss(1, 10, 2), Loss(1, 6, 2))
    async with looking_at(game, size=(120, 36)) as sight:
        assert "2 captured, worth 4 + 4 bonus" in "".join(sight.lines(Players))
        sight.show(state_of(SPEC, game.view(None)))
        rows = [line.strip("│ ").split() for line in sight.lines(Tray)]
        assert ["worth", "1", "3", "6", "10"] in rows
        assert ["◆", "Bo", "×1", "×1", "·", "·"] in rows


async def test_the_letters_keep_their_own_line_and_a_card_its_worth_while_it_is_chosen():
    game = scene("e1:A3 e10:A3 f1:B10")
    async with looking_at(game) as sight:
        sight.show(state_of(SPEC, game.view(1), draft=Placing(NAMED["d1"])), ("hand", 6))
        assert sight.lines()[0].split() == list("abcdefghij")
        assert "".join(sight.lines(Tray)).count("worth") == 4


async def test_the_guides_detail_is_about_the_square_under_the_cursor():
    async with in_lesson(SPEC) as driver:
        await driver.press("enter", "2")
        await driver.until_wanted()
        assert driver.table.controls.wanted.target == "g5"
        for name in ("e4", "g5", "d5"):
            await driver.press(*name)
            assert f"Square {name} lets you peek" in driver.text
            assert driver.text.count("lets you") == 1
        await driver.press(*"g5", "enter", "2")
        assert "After placing, you may take one option." in driver.text


def second_turn():
    game = Referee(Record.new(SPEC, [Player("Ada"), Player("Bo", "random")], {}, seed=1))
    return play(game, "place e5 6", "place f5 6").record()


async def test_every_square_can_be_typed_and_the_other_keys_keep_their_meaning():
    async with at_table(second_turn()) as driver:
        await driver.until_wanted()
        table = driver.table
        for name in (*NAMES[::11], "d5", "d1", "a10"):
            await driver.press(*name.replace("h", "H"))
            assert (table.cursor, table.state.draft) == (name, None)
        await driver.press("d", *"d5")
        assert (table.cursor, table.state.draft) == ("d5", Step.DUMMY)
        await driver.press("escape", "h")
        assert isinstance(driver.screen, Confirm)
        await driver.press("escape", *"G5", "enter", "3")
        await driver.until_wanted()
        assert table.state.position.pieces["g5"] == (1, 3)


async def test_a_letter_that_the_settings_give_to_an_action_is_typed_as_a_capital():
    async with at_table(second_turn(), keys={"down": "j"}) as driver:
        await driver.until_wanted()
        await driver.press(*"b2", "j")
        assert driver.table.cursor == "b3"
        await driver.press("J")
        assert driver.table.cursor == "j3"
        assert "g   H   i   J" in driver.text
