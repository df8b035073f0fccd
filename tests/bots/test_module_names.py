from importlib import import_module
from pkgutil import iter_modules

import pytest

from spytui.bots.learned import LearnedTactics
from tests.variants import SPECS

LEARNED = {"features", "reasons"}
HAND_WRITTEN = {"evaluation", "heuristic", "reasons", "search_evaluation", "search_model"}
OPTIONAL = {"evaluation", "inference", "playout", "search_model", "shortlist"}


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
def test_every_bot_has_the_core_modules_and_only_the_documented_others(spec):
    package = import_module(spec.bot().__module__)
    core = LEARNED if isinstance(spec.bot(), LearnedTactics) else HAND_WRITTEN
    assert core <= {module.name for module in iter_modules(package.__path__)} <= core | OPTIONAL
