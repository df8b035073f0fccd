from importlib import import_module
from pkgutil import iter_modules

import pytest

from tests.variants import SPECS

CORE = {"features", "reasons"}


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
def test_every_bot_has_the_core_modules(spec):
    package = import_module(spec.bot().__module__)
    assert {module.name for module in iter_modules(package.__path__)} >= CORE
