"""Animals in Espionage: split the intel, let your rival choose, and work out who they are."""

from spytui.rules.animals_in_espionage import narration, refusals, sampling
from spytui.rules.animals_in_espionage.cards import WALRUSES_TO_LOOK
from spytui.rules.animals_in_espionage.state import Espionage
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.chance import Chance
from spytui.rules.contract import Game
from spytui.rules.events import Log
from spytui.rules.options import Option, Setup
from spytui.rules.text import spelled


class AnimalsInEspionage(Game[Position]):
    options = (
        Option(
            "mole",
            {
                False: "No Mole, and every card is laid face up.",
                True: "Adds Moles to plant on your rival, and a face-down card.",
            },
        ),
        Option(
            "walrus",
            {
                False: "The double agent lies face up.",
                True: (
                    "The double agent is hidden until you "
                    f"have {spelled(WALRUSES_TO_LOOK)} walruses."
                ),
            },
        ),
    )
    sample = staticmethod(sampling.sample)
    refusal = staticmethod(refusals.refusal)
    narrate = staticmethod(narration.narrate)
    verdict = staticmethod(narration.verdict)

    def start(self, setup: Setup, chance: Chance, log: Log) -> Espionage:
        return Espionage(bool(setup.options["mole"]), bool(setup.options["walrus"]), chance, log)


GAME = AnimalsInEspionage()
