"""The command line. See docs/commands.md.

A command is a module with `add_arguments(parser)` and `run(args) -> int`, and a line in
`main.COMMANDS`.
"""
