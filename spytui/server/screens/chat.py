"""A table's chat, as the screens show it."""

from spytui.server.online_table import ChatMessage
from spytui.server.participant import Participant
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, wrap
from spytui.ui.keys import Command, Key
from spytui.ui.screens.dialogs import Ask
from spytui.ui.shell import Shell
from spytui.ui.widgets.text_field import TextField

CHAT = Key("c", "chat", "Say something to the table")


def format_message(message: ChatMessage) -> str:
    """Quoted and named, so that nobody's words can pass for the game's own."""
    return f"» {message.name}: “{message.text}”" if message.user_id else message.text


def chat_box(area: Area, participant: Participant) -> None:
    inside = area.box(title=[("Chat", "dim")]).inset(1)
    lines: list[Line] = [
        [(format_message(message), "" if message.user_id else "dim")]
        for message in participant.visible_chat()[-inside.height :]
    ]
    rows = [row for line in lines for row in wrap(line, inside.width, 2)]
    inside.write(0, rows[-inside.height :] or [[(f"Press {CHAT.sign} to say something.", "dim")]])
    area.button(CHAT)


def chat_command(shell: Shell, participant: Participant) -> Command:
    return Command(CHAT, lambda: shell.show(_ask_for_message(participant)))


def _ask_for_message(participant: Participant) -> Ask:
    recent = "  ".join(format_message(message) for message in participant.visible_chat()[-2:])
    text = recent[-300:] or "Everyone at the table reads this, spectators too."
    # One more than is allowed, so that too long a line is refused in words rather than cut.
    return Ask("Chat", text, TextField(limit=participant.chat_length + 1), participant.say)
