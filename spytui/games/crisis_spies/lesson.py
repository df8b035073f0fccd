"""CRISIS's guided game: two rounds in full, then a finish that a Spy wins."""

from spytui.rules.crisis_spies.economy import CREDITS_A_VP, IMPORT_VP, MANAGERS, ROUNDS
from spytui.table.lesson import Do, Later, Lesson, Say

_MIDDLE_ROUNDS = """
    1 place export road-stone; 2 place export relief-convoy; 1 place export border-grid
    2 place buy olive-grove; 1 place import energy; 2 place turn-order
    1 produce quarry+1 wheat-farm; 2 produce olive-grove wind-park taverna
    1 spy wind-park; 2 spy quarry

    * event cheap-money; * company cannery; * company hotel; * company foundry
    * contract steel-order; * contract tractors; * contract army-rations
    * tile worker; * tile farmer; * tile engineer
    2 place hire farmer; 1 place buy foundry; 2 place hire worker
    1 place turn-order; 2 place subsidy; 1 place export tractors
    2 produce olive-grove wind-park+1 taverna+1; 1 produce wheat-farm foundry+1
    2 spy foundry; 1 spy wind-park

    * event good-harvest; * company deep-mine; * company cannery; * company railway
    * contract steel-order; * contract winter-power; * contract tractors
    * tile engineer; * tile banker; * tile farmer
    1 place export tractors; 2 place export steel-order; 1 place influence
    2 place export winter-power; 1 place subsidy; 2 place import minerals; * influence 1 lobbyist
    1 produce wheat-farm foundry+1; 2 produce olive-grove+1 wind-park+1 taverna
    1 spy wind-park; 2 spy foundry

    * event cheap-money; * company shipyard; * company jeweller; * company robot-works
    * contract world-fair; * contract sea-bridge; * contract metro-line
    * tile worker; * tile worker; * tile farmer
    1 play lobbyist; 1 place export metro-line; 2 place buy shipyard; 1 place export world-fair
    2 place hire worker; 1 place export sea-bridge; 2 place hire farmer; 1 place buy robot-works
    1 place influence; * influence 1 strike
    1 produce quarry robot-works wheat-farm; 2 produce olive-grove+1 shipyard+1 taverna+1
    1 spy shipyard; 2 spy robot-works

    * event trade-fair; * company bourse; * company jeweller; * company resort
    * contract metro-line; * contract polar-base; * contract sea-bridge
    * tile engineer; * tile engineer; * tile banker
    2 place export polar-base; 1 play strike 2 engineer; 1 place export metro-line
    2 place hire engineer; 1 place export sea-bridge; 2 place subsidy
"""

LESSON = Lesson(
    deal="""
        * event good-harvest; * company wheat-farm; * company taverna; * company pawnshop
        * contract ferry-stores; * contract relief-convoy; * contract road-stone
        * tile engineer; * tile banker; * tile farmer
    """,
    script=(
        Say(
            f"The most victory points (VP) after {ROUNDS} rounds wins. You have 5 VP and 9 credits "
            f"($9). Each round you send {MANAGERS} managers to the free spaces below."
        ),
        Do(
            "place buy wheat-farm",
            "Companies make goods every round. Buy the Wheat Farm: it needs a Farmer, and an "
            "extra Worker adds more. The bottom rows show that you have both.",
        ),
        "2 place buy taverna",
        Do(
            "place export ferry-stores",
            "Exports turn goods into VP. Your farm will make enough Food for Ferry Stores, so "
            "claim it. The arrows (→) below show how your round would end.",
        ),
        "2 place export relief-convoy",
        Do(
            "place influence",
            "Managers act only once all are placed. Send your last for an influence card: "
            "cards are the game's only secret.",
        ),
        "2 place hire engineer; * influence 1 smuggler",
        Do(
            "produce wheat-farm+1",
            "Now your companies run. The screen proposes the best staffing: here, Farmer and "
            "Worker together make 5 Food. Exports follow.",
        ),
        """
        2 produce taverna+1
        * event tax-rebate; * company quarry; * company wind-park; * company olive-grove
        * contract border-grid; * contract ferry-stores; * contract relief-convoy
        * tile spy; * tile engineer; * tile banker; * tile farmer
        """,
        Say(
            "You both beat last round's Goal, so the Finances (top left) rose. Misses drain "
            "them. At 0 the game ends, and only those who met the Goal can win."
        ),
        Do(
            "play smuggler energy",
            "Playing a card takes no manager. Border Grid wants 3 Energy and you have 1, so play "
            "your Smuggler for Energy.",
        ),
        Do("place export border-grid", "Now you can deliver. Claim Border Grid, for 3 VP and $3."),
        "2 place export ferry-stores",
        Do(
            "place buy quarry",
            "More companies make more to export. A Subsidy or a Loan would bring money in time to "
            "spend it, but your $7 is enough for the Quarry. Buy it.",
        ),
        "2 place import food",
        Do(
            "place hire engineer",
            "Hiring is free, and staff stay for good. An extra Engineer adds to the Quarry's "
            "output. Hire one.",
        ),
        "2 place buy wind-park",
        Do(
            "produce quarry+1 wheat-farm",
            "Each employee works in one company, so your Worker has moved to the Quarry. Goods "
            "keep for later rounds.",
        ),
        "2 produce wind-park taverna+1",
        Do(
            "spy taverna",
            "This round a Spy turned up, and went to whoever had the fewest VP: you. It copies a "
            "little of a rival company's output. Then that rival gets it!",
            """
            * event trade-fair; * company workshop; * company olive-grove; * company coal-pit
            * contract relief-convoy; * contract border-grid; * contract road-stone
            * tile farmer; * tile spy; * tile worker; * tile worker
            """,
        ),
        Later(
            "Your rival has that Spy now, and the second came to you. Skip to your last manager "
            "of round 7. Plates stand in turn order, so yours will move right.",
            _MIDDLE_ROUNDS,
        ),
        Do(
            "place import minerals",
            "Your Engineer is busy making Minerals for Sea "
            f"Bridge. Importing some costs {IMPORT_VP} VP, "
            "but frees the Engineer to make 3 VP at the Robot Works.",
        ),
        "2 produce olive-grove+1 shipyard+1 taverna+1",
        Do(
            "produce quarry robot-works wheat-farm",
            "The ✓ marks below show that both your exports will be delivered, for 18 VP. Leftover "
            "goods will score nothing.",
        ),
        "2 spy robot-works",
        Do(
            "spy shipyard",
            "Your rival has an export to come too, so it will be close. Use your Spy for the "
            "most VP: 3, from the Shipyard.",
        ),
        Say(
            f"At the end, every ${CREDITS_A_VP} adds 1 VP. "
            "You win 96 to 95, thanks to the Spy! In a real "
            "game, h gives a hint and r explains what is under the cursor."
        ),
    ),
)
