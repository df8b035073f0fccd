"""click's completion for each shell, extended to values such as `mode=simple` and `me,easy`."""

import re

from click import shell_completion
from click.shell_completion import CompletionItem

from spytui.rules.errors import BadInput
from spytui.rules.text import harmless


class Completer(shell_completion.ShellComplete):
    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        """Whole words that fit what is typed. None needs quoting, so a shell can obey none."""
        try:
            items = super().get_completions(args, incomplete)
        except BadInput:
            return []
        # click completes `--flag=value` less its flag.
        flag = incomplete[: incomplete.find("=") + 1] if incomplete.startswith("--") else ""
        words = [
            CompletionItem(flag + item.value, help=harmless(item.help or ""))
            for item in items
            if item.type == "plain"
            and re.fullmatch(r"[\w.,=-]+", item.value)
            and (flag + item.value).startswith(incomplete)
        ]
        return [*words, *(item for item in items if item.type != "plain")]


class Bash(Completer, shell_completion.BashComplete):
    """Bash splits a word at each equals sign, and replaces only what follows the last."""

    def get_completion_args(self) -> tuple[list[str], str]:
        args, incomplete = super().get_completion_args()
        *args, incomplete = re.sub("\0=(\0|$)", "=", "\0".join([*args, incomplete])).split("\0")
        return args, incomplete

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        # Paths go first, because the script forgets the words that came before them.
        items = super().get_completions(args, incomplete)
        return sorted(items, key=lambda item: item.type == "plain")

    def format_completion(self, item: CompletionItem) -> str:
        return f"{item.type},{item.value.rpartition('=')[2]}"


class Zsh(Completer, shell_completion.ZshComplete):
    pass


class Fish(Completer, shell_completion.FishComplete):
    # click's script cuts a value or its help at the first comma.
    source_template = shell_completion.FishComplete.source_template.replace(
        "string split", "string split --max 1"
    )


SHELLS: dict[str, type[Completer]] = {"bash": Bash, "zsh": Zsh, "fish": Fish}


def register() -> None:
    for shell in SHELLS.values():
        shell_completion.add_completion_class(shell)
