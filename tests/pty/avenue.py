"""Playing Agent Avenue from what the terminal shows."""

from tests.pty.terminal import ENTER, RIGHT

PLAY = ("play", "avenue", "--seats", "Ada,easy", "--seed", "3")
FACE_UP, FACE_DOWN, TAKE, OVER = "to offer face up", "to lay face down", "Take one.", "⏎ Result"


def asked(terminal):
    return terminal.wait_for(OVER, FACE_UP, FACE_DOWN, TAKE)


def answer(terminal):
    """Make the next choice, moving on from a card that is refused."""
    question = asked(terminal)
    terminal.press(ENTER)
    while question == FACE_DOWN == asked(terminal):
        terminal.press(RIGHT)
        terminal.press(ENTER)
    terminal.wait_until(lambda: question not in terminal.text, "the next question")
