"""Each agent's colour and portrait."""

from collections.abc import Mapping

from spytui.rules.agent_avenue.cards import Agent
from spytui.ui.drawing.text import Ink

INKS: Mapping[Agent, Ink] = {
    Agent.CODEBREAKER: "teal",
    Agent.DAREDEVIL: "red",
    Agent.DOUBLE_AGENT: "violet",
    Agent.ENFORCER: "amber",
    Agent.MOLE: "dim",
    Agent.SABOTEUR: "pink",
    Agent.SENTINEL: "green",
    Agent.SIDEKICK: "text",
}

PORTRAITS: Mapping[Agent, tuple[str, ...]] = {
    Agent.CODEBREAKER: (" .-----. ", " |01 10| ", " |_?_?_| ", " /#####\\ "),
    Agent.DAREDEVIL: ("   __o   ", "=  \\ <,  ", "= (_)/(_)", "^^^   ^^^"),
    Agent.DOUBLE_AGENT: ("  __|__  ", " /o |#o\\ ", " \\ -|#-/ ", "  '-|-'  "),
    Agent.ENFORCER: ("  _____  ", " [=O=O=] ", " _\\_-_/_ ", "(  |V|  )"),
    Agent.MOLE: ("   ___   ", "  (- -)  ", " m( o )m ", "/:.:.:.:\\"),
    Agent.SABOTEUR: ("     ,-* ", "   _|_   ", "  /   \\  ", "  \\___/  "),
    Agent.SENTINEL: ("  _   _  ", " | |_| | ", " (O)-(O) ", "  ' ' '  "),
    Agent.SIDEKICK: ("  /\\_/\\  ", " ( o.o )/", " /|>o<|  ", "  d   b  "),
}
