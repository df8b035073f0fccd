"""What Spy 'n Battle's screen shows before a choice, and while battles play out."""

from spytui.games.spy_n_battle.screen import DISPLAY
from spytui.games.spy_n_battle.wording.drafts import Placing, Step
from spytui.rules.names import Names
from spytui.rules.spy_n_battle.grid import NAMED, NAMES
from spytui.table.seat_handle import Update
from spytui.ui.display import Look, Told
from spytui.ui.drawing.ascii import redraw_in_ascii
from spytui.ui.playback import frames
from tests.games.surveying import SIZES, asking, news_of, painted, shows
from tests.rules.spy_n_battle.scenes import CAST, play, scene

ADA = Names(CAST[:2], 1)
BREWING = "d5:A3 e5:A3 f5:B10"


def asked(game, target, draft=None):
    view = game.view(1)
    prompt = DISPLAY.prompt(view, ADA, draft)
    choice = next(choice for choice in prompt.choices if choice.target == target)
    return painted(DISPLAY, asking(view, ADA, [], prompt, draft, choice), SIZES[0])


def cell(canvas, name):
    x, y, width, _ = canvas.spots[name]
    return "".join(canvas.cells[y][x : x + width])


def test_every_square_takes_the_cursor_and_an_illegal_one_says_why():
    canvas = asked(scene(BREWING), "f4")
    assert set(NAMES) <= set(canvas.spots)
    assert shows(canvas, "Square f4 shares no row or column with a card of yours.")


def test_squares_show_their_action_whether_legal_and_whether_they_start_a_battle():
    canvas = asked(scene(BREWING), "a1")
    cells = [cell(canvas, name) for name in ("f4", "e4", "c5", "e5", "f5")]
    assert cells == ["  ○  ", "[ ○ ]", "[ ↔!]", " ● 3 ", " ◆ ? "]


def test_before_placing_the_options_and_the_stretch_that_would_fight_are_shown():
    canvas = asked(scene(BREWING), "g5")
    assert shows(canvas, "From g5 you may peek or spy on 1 card. A battle follows in row 5.")
    assert cell(canvas, "f5") == "═◆ ?═"


def test_battles_and_shifts_play_one_at_a_time_with_their_cards_shown():
    game = play(scene("d5:A6 e5:A6 f5:B3 g5:B1 g4:B6"), "place c5 6")
    before = game.view(1).position
    update = Update(True, game.play(1, "pass", with_snapshots=True).scenes(1), game.view(1))
    paced = [frame for frame in frames(update, before, DISPLAY, ADA) if frame.beats]
    assert [f.event.kind for f in paced] == ["battle", "fought", "shifted", "battle", "fought"]
    look = Look(paced[0].view, ADA, "", [], event=paced[0].event)
    assert "═● 6══● 6══● 6══◆ 3══◆ 1═" in painted(DISPLAY, look, SIZES[0]).text()


def test_peeking_says_so_when_no_rival_card_is_left():
    canvas = asked(play(scene("e5:A6 f5:B3"), "place d5 6", "peek f5"), Step.PASS)
    assert shows(canvas, "There is no other rival card to peek at.")


def test_in_ascii_a_fighting_column_is_not_drawn_with_a_seats_mark():
    canvas = asked(scene("e4:A3 e5:A3 e6:B10"), "e3")
    redraw_in_ascii(canvas)
    assert cell(canvas, "e6") == "|& ?|"


def test_your_card_being_chosen_is_not_drawn_as_an_unseen_one():
    assert "»● _«" in asked(scene(BREWING), ("hand", 1), Placing(NAMED["e4"])).text()


def test_an_attack_with_one_target_says_so():
    canvas = asked(play(scene("e5:A6 f5:# f6:B3"), "place e6 6"), "f6", Step.ATTACK)
    assert shows(canvas, "Attack f6? It is the only card within reach.")


def test_a_capture_stays_in_the_news_when_lesser_lines_would_crowd_it_out():
    game = play(scene("d5:A6 e5:A6 f5:B3 g5:B1 g4:B6"), "place c5 6", "pass")
    for _ in range(2):
        game.play(2, game.moves(2)[0 if game.view(2).position.focus is None else -1])
    view = game.view(1)
    look = Look(view, ADA, "Your turn.", news_of(DISPLAY, view, ADA), asking=True)
    text = painted(DISPLAY, look, SIZES[0]).text()
    assert "captured Bo's 3+1" in text and "captured Bo's 6" in text and "l: more" in text
    assert "Closing a gap" not in text


def test_more_news_is_flagged_even_when_the_top_line_is_full():
    news = [Told(text, True) for text in ("First.", "x" * 74, *["Later."] * 4)]
    look = Look(scene(BREWING).view(1), ADA, "Your turn.", news, asking=True)
    text = painted(DISPLAY, look, SIZES[0]).text()
    assert "First." not in text and "x" * 74 in text and "l: more" in text
