"""Quoting a word of a command line that is printed for someone to paste."""

import os
import re
import shlex


def shell_quoted(word: str, windows: bool = os.name == "nt") -> str | None:
    """Right in sh, zsh and fish, or in both cmd and PowerShell. None if no spelling is."""
    if not word.isprintable():
        return None
    if not windows:
        # fish, unlike the others, reads a backslash inside single quotes.
        return shlex.quote(word).replace("\\", r"'\\'")
    if re.search(r'[$`"“”„]|%.+%', word):  # one shell or the other reads these inside quotes
        return None
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
