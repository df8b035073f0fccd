"""How far `hard` looks in Infiltration: to the next round."""

from spytui.bots.learned import LearnedSearchModel
from spytui.rules.chance import Rng
from spytui.rules.infiltration.state import Heist
from spytui.rules.infiltration.view import Phase, Position


class InfiltrationSearchModel(LearnedSearchModel[Position, Heist]):
    budgets = (1700, 1400)
    worlds = 80
    shortlisted = 5

    def sample_world(self, rng: Rng) -> Heist:
        """Rivals seal their cards afresh, so that each is the policy's choice from that hand."""
        world = super().sample_world(rng)
        if world.phase is Phase.SELECTION:
            own = self.view.position.own()
            world.chosen = {thief: card for thief, card in world.chosen.items() if thief in own}
            world.ask_for_cards()
        return world
