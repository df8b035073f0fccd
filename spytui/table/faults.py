"""What players are told when a table outlives an exception. Never its text, which may be secret."""

from enum import StrEnum


class Fault(StrEnum):
    BOT = "A fault in spytui made a bot fall back on another move. It is logged."
    DISPLAY = "A fault in spytui kept a move from being played out here. It is logged."
    OPINION = "A fault in spytui kept a bot from making a suggestion. It is logged."
    STOPPED = "A fault in spytui has stopped this game. It is logged; the save is unharmed."
