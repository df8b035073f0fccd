from spytui.games.catalog import CATALOG
from tests.rules.animals_in_espionage.scenes import draws, scene, whole_round

TACTICS = CATALOG.by_id("animals-in-espionage").bot()
LION_SHOWN = whole_round(1, "monkey2 monkey3", "lion2 lion3", "lion1")


def offered(left, right, handed):
    """Seat 1 is to choose in round 2, against a rival who has played like the Lion."""
    return scene(*LION_SHOWN, *draws(2, f"{left} {right} {handed}"), f"2 split {left} / {right}")


def plainly_the_lion():
    """At the guesses."""
    return scene(
        *whole_round(1, "monkey2 monkey3", "lion2 lion3", "lion1"),
        *whole_round(2, "fox1 fox2", "fox1 fox2", "fox3"),
        *whole_round(1, "chameleon2 chameleon3", "lion1 lion2", "octopus1"),
        *whole_round(2, "owl1 owl2", "owl1 owl2", "owl3"),
        *whole_round(1, "monkey1 monkey2", "chameleon1 chameleon1", "octopus3"),
        *whole_round(2, "chameleon2 octopus2", "monkey1 octopus2", "octopus1"),
    )
