"""A table's chat, as the screens show it."""

from spytui.server.room import Remark
from spytui.server.visit import Visit
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, wrap
from spytui.ui.keys import Command, Key
from spytui.ui.screens.dialogs import Ask
from spytui.ui.shell import Shell
from spytui.ui.widgets.text_field import TextField

CHAT = Key("c", "chat", "Say something to the table")


def in_words(remark: Remark) -> str:
    """Quoted and named, so that nobody's words can pass for the game's own."""
    return f"» {remark.name}: “{remark.text}”" if remark.member_id else remark.text


def chat_box(area: Area, visit: Visit) -> None:
    inside = area.box(title=[("Chat", "dim")]).inset(1)
    lines: list[Line] = [
        [(in_words(remark), "" if remark.member_id else "dim")]
        for remark in visit.heard()[-inside.height :]
    ]
    rows = [row for line in lines for row in wrap(line, inside.width, 2)]
    inside.write(0, rows[-inside.height :] or [[(f"Press {CHAT.sign} to say something.", "dim")]])
    area.button(CHAT)


def chat_command(shell: Shell, visit: Visit) -> Command:
    return Command(CHAT, lambda: shell.show(_ask_for_remark(visit)))


def _ask_for_remark(visit: Visit) -> Ask:
    recent = "  ".join(in_words(remark) for remark in visit.heard()[-2:])
    text = recent[-300:] or "Everyone at the table reads this, spectators too."
    # One more than is allowed, so that too long a line is refused in words rather than cut.
    return Ask("Chat", text, TextField(limit=visit.chat_length + 1), visit.say)
