"""Playing Agent Avenue from what the terminal shows."""

from tests.pty.terminal import ENTER

PLAY = ("play", "avenue", "--seats", "Ada,easy", "--seed", "3")
FACE_UP, FACE_DOWN, TAKE, OVER = "to offer face up", "to lay face down", "Take one.", "⏎ Result"


def asked(terminal):
    return terminal.wait_for(OVER, FACE_UP, FACE_DOWN, TAKE)


def answer(terminal):
    """Choose what is under the cursor."""
    question = asked(terminal)
    terminal.send(ENTER)
    terminal.wait_until(lambda: question not in terminal.text, "the next question")
