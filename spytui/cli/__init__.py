"""The command line. See docs/commands.md.

A command is a module with a click command of the class `command.Command`, and a case in `group.py`.
"""
