"""CRISIS's guided game: two rounds in full, then a finish that the Spies win."""

from spytui.rules.crisis_spies.economy import CREDITS_A_VP, IMPORT_VP, MANAGERS, ROUNDS
from spytui.rules.crisis_spies.editions import LATEST
from spytui.table.lesson import Do, Later, Lesson, Say

_PAWNSHOP, _SHIPYARD = LATEST.companies["pawnshop"], LATEST.companies["shipyard"]

_MIDDLE_ROUNDS = """
    2 place influence; 1 place export ferry-stores; 2 place buy olive-grove
    1 place buy quarry; 2 place hire farmer; 1 place hire engineer; * influence 2 headhunter
    2 produce olive-grove+1 wind-park taverna; 1 produce quarry wheat-farm pawnshop
    2 pass; 1 spy taverna

    * event good-harvest; * company foundry; * company hotel; * company savings-bank
    * contract tractors; * contract winter-power; * contract army-rations
    * tile farmer; * tile engineer; * tile worker
    2 play headhunter worker; 2 place export winter-power; 1 place export army-rations
    2 place influence; 1 place buy foundry; 2 place turn-order; 1 place export tractors
    * influence 2 smuggler
    2 produce olive-grove+1 wind-park+1 taverna; 1 produce quarry wheat-farm pawnshop foundry
    2 spy foundry; 1 pass

    * event good-harvest; * company cannery; * company railway; * company hotel
    * contract army-rations; * contract winter-power; * contract steel-order
    * tile farmer; * tile engineer; * tile banker
    2 place export army-rations; 1 place hire engineer; 2 place influence
    1 place export steel-order; 2 place export winter-power; 1 place turn-order
    * influence 2 headhunter
    2 produce olive-grove+1 wind-park+1 taverna; 1 produce quarry+1 pawnshop foundry
    1 pass; 1 pass

    * event tax-rebate; * company airline; * company shipyard; * company jeweller
    * contract world-fair; * contract metro-line; * contract sea-bridge
    * tile engineer; * tile worker; * tile worker
    1 place export metro-line; 2 place buy shipyard; 1 place export world-fair
    2 play headhunter worker; 2 place influence; 1 place buy jeweller; 2 place turn-order
    * influence 2 overtime
    1 produce quarry+1 wheat-farm foundry jeweller
    2 produce olive-grove+1 wind-park+1 shipyard taverna; 1 pass; 1 pass

    * event trade-fair; * company robot-works; * company airline; * company greenhouse
    * contract world-fair; * contract sea-bridge; * contract metro-line
    * tile banker; * tile engineer; * tile farmer
    2 play overtime shipyard; 2 place export world-fair; 1 place hire banker
    2 play smuggler food; 2 place export metro-line; 1 place export sea-bridge
    2 place import machinery
"""

LESSON = Lesson(
    deal="""
        * event tax-rebate; * company wheat-farm; * company wind-park; * company quarry
        * contract ferry-stores; * contract border-grid; * contract road-stone
        * tile engineer; * tile banker; * tile farmer
    """,
    script=(
        Say(
            f"The most victory points (VP) after {ROUNDS} rounds wins. Credits ($) pay your way. "
            f"Each round you send {MANAGERS} managers to the free spaces below.",
            spoken=f"The most victory points, or VP, after {ROUNDS} rounds wins. Credits pay your "
            f"way. Each round you send {MANAGERS} managers to free spaces, each for one job.",
        ),
        Do(
            "place buy wheat-farm",
            "Companies make goods every round. Buy the Wheat Farm: it needs a Farmer, and an "
            "extra Worker adds more. The bottom rows show that you have both.",
            spoken="Companies make goods every round. The Wheat Farm needs a Farmer, and an "
            "extra Worker adds more. You have both, so buy it.",
        ),
        "2 place buy wind-park",
        Do(
            "place export ferry-stores",
            "Exports turn goods into VP. Your farm will make enough Food for Ferry Stores, so "
            "claim it. The arrows (→) below show how your round would end.",
            spoken="Exports turn goods into VP. Your farm will make enough Food for Ferry "
            "Stores, so claim it. Before each move, you hear how your round is on course to end.",
        ),
        "2 place export border-grid",
        Do(
            "place influence",
            "Managers act only once all are placed. Send your last for an influence card: "
            "cards are the game's only secret.",
        ),
        "2 place hire engineer; * influence 1 dividend",
        Do(
            "produce wheat-farm+1",
            "Now your companies run, and the screen proposes the best staffing. Exports follow. "
            f"Then you keep only {LATEST.storage} of each good, so use them or lose them.",
            spoken="Now your companies run: the first choice is the best staffing. Exports "
            f"follow. Then you keep only {LATEST.storage} of each good, so use them or lose them.",
        ),
        """
        2 produce wind-park+1
        * event trade-fair; * company pawnshop; * company taverna; * company olive-grove
        * contract relief-convoy; * contract ferry-stores; * contract road-stone
        * tile spy; * tile engineer; * tile banker; * tile farmer
        """,
        Say(
            "You both beat last round's Goal, so the Finances (top left) rose. Misses drain "
            "them. At 0 the game ends, and only those who met the Goal can win.",
            spoken="You both beat last round's Goal, so the nation's Finances rose. Misses drain "
            "them. At 0 the game ends, and only those who met the Goal can win.",
        ),
        Do("place export ferry-stores", "Ferry Stores wants Food again. Claim it while you can."),
        "2 place buy taverna",
        Do(
            "play dividend",
            f"You are short of the Pawnshop's ${_PAWNSHOP.price}. A Subsidy or a Loan would pay in "
            "time, but playing a card takes no manager. Play your Dividend.",
            spoken=f"The Pawnshop costs {_PAWNSHOP.price} credits, and you have 5. A Subsidy or a "
            "Loan would pay in time, but your Dividend card takes no manager.",
        ),
        Do(
            "place buy pawnshop",
            f"The Pawnshop makes ${_PAWNSHOP.output().credits} every round. It says “no staff”, "
            "but you have another manager to see to that. Buy it.",
            spoken=f"The Pawnshop makes {_PAWNSHOP.output().credits} credits every round. You "
            "have no staff for it yet, but your last manager can see to that.",
        ),
        "2 place turn-order",
        Do(
            "place hire banker",
            "Hiring is free, and staff stay for good. The Pawnshop needs a Banker, who can start "
            "this very round. Hire one.",
        ),
        "2 place subsidy",
        Do(
            "produce wheat-farm+1 pawnshop",
            "Both companies can run. The ✓ below shows that your export will be delivered.",
            spoken="Both companies can run, and the farm makes enough Food for your export.",
        ),
        "2 produce wind-park taverna",
        Do(
            "spy taverna",
            "This round a Spy turned up, and went to whoever had the fewest VP: you. It copies one "
            "instance of a rival company's output. Then that rival gets it!",
            """
            * event cheap-money; * company workshop; * company olive-grove; * company quarry
            * contract border-grid; * contract ferry-stores; * contract road-stone
            * tile spy; * tile worker; * tile farmer; * tile engineer
            """,
        ),
        Later(
            "An unused Spy goes to whoever has the fewest VP, so while you trail you can save one "
            f"for a richer company. Skip to your last manager of round {ROUNDS}.",
            _MIDDLE_ROUNDS,
        ),
        Do(
            "place import minerals",
            "Sea Bridge, your Foundry and your Jeweller all want Minerals: more than your Quarry "
            f"makes. Importing costs {IMPORT_VP} VP, but feeds them all.",
        ),
        "2 produce olive-grove+1 wind-park+1 shipyard taverna",
        Do(
            "produce quarry+1 wheat-farm pawnshop foundry jeweller",
            "Run everything. Your rival is well ahead, with two exports to come, but you have "
            "saved both Spies.",
        ),
        Do(
            "spy shipyard",
            f"The Shipyard makes its {_SHIPYARD.output().vp} VP as one instance, so a Spy copies "
            "them all. Your rival gets the Spy too late to use it.",
        ),
        Do("spy shipyard", "The second Spy may go to the same company. Send it there too."),
        Say(
            f"At the end, every ${CREDITS_A_VP} adds 1 VP. You win 95 to 94, thanks to the Spies! "
            "In a real game, h gives a hint and r explains what is under the cursor.",
            spoken=f"At the end, every {CREDITS_A_VP} credits add 1 VP. You win 95 to 94, thanks "
            "to the Spies! In a real game, type hint for advice, or rules and a word to look it "
            "up.",
        ),
    ),
)
