"""The figures and card tables in the rulebook of Animals in Espionage."""

from spytui.reference.parsing import table
from spytui.rules.animals_in_espionage.cards import (
    AGENTS,
    LAID_FACE_UP,
    ROUNDS,
    WAGERS,
    WALRUSES_TO_LOOK,
    Animal,
    Card,
    full_deck,
    icons_of,
    walruses,
)
from spytui.rules.text import listed

CARDS = (*map(str, AGENTS), *map(str, Card))


def facts() -> dict[str, object]:
    plain, with_moles = full_deck(mole=False, walrus=False), full_deck(mole=True, walrus=False)

    def icons(animal: Animal) -> str:
        return listed(str(card.icons) for card in with_moles if card.animal is animal)

    def entry(animal: Animal) -> str:
        return _ANIMAL_ENTRY.format(
            id=animal,
            name=animal.label,
            covers=", ".join(card for card in Card if card.animal is animal),
            cards=sum(card.animal is animal for card in plain),
            icons=icons(animal),
            total=icons_of(animal, plain),
        )

    return {
        "rounds": ROUNDS,
        "turns": ROUNDS // 2,
        "laid": LAID_FACE_UP,
        "drawn": len(plain) // ROUNDS,
        "drawn-with-mole": len(with_moles) // ROUNDS,
        "wagers": listed(map(str, WAGERS), "or"),
        "agents": len(AGENTS),
        "deck": len(plain),
        "deck-with-mole": len(with_moles),
        "each": len(plain) // len(AGENTS),
        "moles": len(with_moles) - len(plain),
        "mole-icons": icons(Animal.MOLE),
        "walruses": walruses(full_deck(mole=False, walrus=True)),
        "to-look": WALRUSES_TO_LOOK,
        "icon-table": table(
            ("Animal", "Icons (H)", "In all"),
            *((animal.label, icons(animal), icons_of(animal, with_moles)) for animal in Animal),
        ),
        "animal-entries": "\n".join(map(entry, AGENTS)),
    }


_ANIMAL_ENTRY = """\
### {name}
<!--
id: {id}
covers: {covers}
asks: What does the {name} do? How many {name} cards are there? How many {name} icons?
What is a {name} worth? Does the {name} have a power? {name} card?
-->
The {name} has no power of its own. It has one agent card and {cards} intel cards,
which show {icons} icons, {total} in all (H).

| If the {name} is | Each icon scores you 1 in |
|---|---|
| your identity | your pile |
| your spy | your opponent's pile |
| the double agent | your pile |

With the Walrus, one single-icon {name} gives way to a card with one {name} icon and a walrus.
"""
