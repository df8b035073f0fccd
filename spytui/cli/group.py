"""`spytui` itself: a group that imports only the command that is called.

That spares a quick command, such as `rules`, from loading the games.
"""

import click

from spytui.cli import shells
from spytui.cli.command import Command, plain_option, printing_option
from spytui.rules.errors import BadInput
from spytui.version import __version__

_LONGEST_MESSAGE = 200
COMMANDS = (
    "play",
    "learn",
    "daily",
    "puzzle",
    "resume",
    "games",
    "saves",
    "stats",
    "rules",
    "replay",
    "simulate",
    "completion",
    "serve",
    "club",
    "ban",
)


def _load(name: str) -> click.Command | None:
    match name:
        case "play":
            from spytui.cli.play import play

            return play
        case "learn":
            from spytui.cli.learn import learn

            return learn
        case "daily":
            from spytui.cli.daily import daily

            return daily
        case "puzzle":
            from spytui.cli.puzzle import puzzle

            return puzzle
        case "resume":
            from spytui.cli.resume import resume

            return resume
        case "games":
            from spytui.cli.games import games

            return games
        case "saves":
            from spytui.cli.saves import saves

            return saves
        case "stats":
            from spytui.cli.stats import stats

            return stats
        case "rules":
            from spytui.cli.rules_command import rules

            return rules
        case "replay":
            from spytui.cli.replay import replay

            return replay
        case "simulate":
            from spytui.cli.simulate import simulate

            return simulate
        case "completion":
            from spytui.cli.completion import completion

            return completion
        case "serve":
            from spytui.cli.serve import serve

            return serve
        case "club":
            from spytui.cli.club import club

            return club
        case "ban":
            from spytui.cli.ban import ban

            return ban
        case "__complete":
            from spytui.cli.completion import complete_line

            return complete_line
    return None


class LazyGroup(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """click would suggest only from the commands that are loaded, and none is."""
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as unknown:
            name = unknown.command_name
            raise click.NoSuchCommand(name, possibilities=COMMANDS, ctx=ctx) from None


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    params=[
        printing_option(
            "--version", text=lambda _: f"spytui {__version__}", help="Show the version."
        )
    ],
    epilog="Set SPYTUI_HOME to keep all saves and settings under one folder.",
)
@plain_option
@click.pass_context
def spytui(context: click.Context, plain: bool) -> None:
    """Spy board games for the terminal. With no command, opens the menu."""
    name = context.invoked_subcommand
    if name is None:
        from spytui.cli.screen import open_menu

        context.exit(open_menu(plain))
    if plain:
        command = _load(name)
        if command and not any(param.name == "plain" for param in command.params):
            context.fail(f"'{name}' takes no --plain.")
        context.default_map = {name: {"plain": True}}


def run(words: list[str]) -> int:
    """Gives the exit code. click's own exceptions become `BadInput` and `KeyboardInterrupt`."""
    shells.register()
    try:
        return spytui.main(words, "spytui", standalone_mode=False) or 0
    except click.UsageError as problem:
        raise BadInput(_one_line(problem)) from None
    except click.Abort as abort:  # for Ctrl+C, but also for any `EOFError`
        raise abort.__cause__ or abort from None


def _one_line(problem: click.UsageError) -> str:
    message = " ".join(problem.format_message().split())[:_LONGEST_MESSAGE]
    stop = "" if message.endswith((".", "?", "?)")) else "."
    command = problem.ctx.command_path if problem.ctx else "spytui"
    return f"{message[:1].lower()}{message[1:]}{stop} See '{command} --help'."
