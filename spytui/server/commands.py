"""The commands that print something and end: `status`, `rules`, `record` and `help`."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from spytui.reference.answers import answer
from spytui.reference.layout import as_text
from spytui.rules.errors import BadInput
from spytui.rules.text import quoted
from spytui.server.codes import Kind, normalise
from spytui.server.host import ServerHost
from spytui.server.presence import Login
from spytui.server.state import ServerState
from spytui.server.status import status

_USAGE = """\
ssh {target}  opens the games
ssh -t {target} join CODE  goes to a table; a guest's code or a second key's works too
ssh -T {target}  plays in lines of text, for a screen reader or a pipe; join CODE works too
ssh {target} status [--json]  lists your tables, yours to move first; a guest adds their code
ssh {target} rules [GAME] [WORDS...]  prints a rule
ssh {target} record CODE  prints a finished game that you played; a guest adds their own code
"""


class CommandOutput(NamedTuple):
    text: str
    exit_code: int = 0


async def run_command(
    state: ServerState, login: Login, words: Sequence[str], width: int, styled: bool
) -> CommandOutput:
    """Raises `BadInput`."""
    match words:
        case ["rules", *question]:
            asked = [word for word in question if word != "--all"]
            found = answer(state.catalog, asked, "--all" in question, width)
            return CommandOutput(as_text(found.rows, styled), 0 if found.found else 1)
        case ["record", code] | ["record", code, _]:
            for guest_code in words[2:]:
                await state.redeem(login, guest_code)
            record = ServerHost(state, login).finished_record(code)
            return CommandOutput(json.dumps(record.to_dict(), indent=1) + "\n")
        case ["status", *rest]:
            guest_codes = [word for word in rest if word != "--json"]
            if [len(normalise(each)) for each in guest_codes] not in ([], [Kind.GUEST]):
                raise BadInput("status takes only --json, and a guest's code")
            for guest_code in guest_codes:
                await state.redeem(login, guest_code)
            return CommandOutput(status(state.lobby, login.user, "--json" in rest))
        case ["help" | "--help"]:
            return CommandOutput(_USAGE.format(target=state.ssh_target))
        case ["record" | "join" as command, *_]:
            raise BadInput(f"{command} takes a code: {command} CODE")
    known = "join, status, rules, record or help"
    raise BadInput(f"there is no command {quoted(words[0])} here; try {known}")
