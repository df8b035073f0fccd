"""Each animal's colour and portrait."""

from collections.abc import Mapping

from spytui.rules.animals_in_espionage.cards import Animal
from spytui.ui.drawing.text import Ink

INKS: Mapping[Animal, Ink] = {
    Animal.CHAMELEON: "green",
    Animal.FOX: "orange",
    Animal.LION: "amber",
    Animal.MONKEY: "pink",
    Animal.OCTOPUS: "violet",
    Animal.OWL: "blue",
    Animal.MOLE: "text",
}

# fmt: off
_SMALL = {
    Animal.CHAMELEON: (r"  .^^^-. ",
                       r" /    (o>",
                       r"(@ /\ /\ "),
    Animal.FOX:       (r" /\___/\ ",
                       r" \ o o / ",
                       r"  `\v/'  "),
    Animal.LION:      (r" {{{^}}} ",
                       r"{{ o o }}",
                       r" {{=Y=}} "),
    Animal.MONKEY:    (r"  .-=-.  ",
                       r"c( o o )D",
                       r"  (_-_)  "),
    Animal.OCTOPUS:   (r"  .---.  ",
                       r" ( o o ) ",
                       r"((/|||\))"),
    Animal.OWL:       (r"  ^___^  ",
                       r" ((OvO)) ",
                       r" -(m-m)- "),
    Animal.MOLE:      (r"  .---.  ",
                       r"w( -*- )w",
                       r"/:::::::" "\\"),
}
_LARGE = {
    Animal.CHAMELEON: (r"    _/\_ ",
                       r" .^^  (o>",
                       r"/  __  / ",
                       r"| /\ /\  ",
                       r"(@)======"),
    Animal.FOX:       (r" /\   /\ ",
                       r" | \_/ | ",
                       r"<  o o  >",
                       r" `-\ /-' ",
                       r"    v    "),
    Animal.LION:      (r" ,{{^}}, ",
                       r"{{(   )}}",
                       r"{{ o o }}",
                       r"{{ =Y= }}",
                       r" `{{w}}' "),
    Animal.MONKEY:    (r"  .-=-.  ",
                       r"c( o o )D",
                       r"  (_-_)  ",
                       r" /(   )\@",
                       r"  m   m-'"),
    Animal.OCTOPUS:   (r"  .---.  ",
                       r" /     \ ",
                       r" \ o o / ",
                       r" //|||\\ ",
                       r"(( ))) ))"),
    Animal.OWL:       (r"  ^___^  ",
                       r" ((O,O)) ",
                       r" /)vvv(\ ",
                       r" \)vvv(/ ",
                       r"===m=m==="),
    Animal.MOLE:      (r"   ___   ",
                       r"  /- -\  ",
                       r"w( =*= )w",
                       r" /:::::\ ",
                       r":::::::::"),
}
# fmt: on


def portrait(animal: Animal, large: bool) -> tuple[str, ...]:
    return (_LARGE if large else _SMALL)[animal]
