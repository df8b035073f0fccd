"""What is outside the facility."""

from spytui.games.infiltration.art.inks import drawn

SKY_TOP, SKY_FOOT = "#0b0e22", "#2a2450"
CONCRETE, SLAB, FACADE = "#4b526b", "#30364a", "#232842"

SECURITY_VAN = drawn(
    "....rb..... wwwwwwwbb.. nnnnnnnnnwy .kg....kg..",
    """
    .......rrbb....... .wwwwwwwwwwww..... .wwwwwwwwwwbbb.... .nnnyynnnnwbbbww..
    .wwwwwwwwwwwwwwwyy .ggkkgggggggkkgg.. ...kl.......kl.... ..................
    """,
)
GATE = drawn(
    "lllll lylyl lllll lylkl", "..r.... lllllll lylylyl lllllll lylklyl lllllll lylkkll lllkkll"
)
GETAWAY_VAN = drawn(
    "..vvvv. .bbvvv. yvvvvvv .kg.kg.",
    """
    ....vvvvvvvvvv ...bbbvvvvvvvv ..bbbbvvvvvvvv vvvvvvvwwwwwvv yvvvvvvvvvvvvr
    ddkkddddddkkdd ..kl......kl..
    """,
)
MOON = drawn(".ww. wwlw wlww .ww.")
