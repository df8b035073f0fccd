"""What the import contracts in pyproject.toml cannot check."""

import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

from spytui.games.catalog import CATALOG


def test_no_modules_import_each_other_even_late_or_for_types():
    graph = grimp.build_graph("spytui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # a `CycleError` names the modules
    assert order.index("spytui.spec") < order.index("spytui.games.catalog")


def test_every_game_has_a_contract_that_keeps_its_rules_to_itself():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    protected = [
        (contract["protected_modules"], contract["allowed_importers"])
        for contract in project["tool"]["importlinter"]["contracts"]
        if contract["type"] == "protected"
    ]
    for spec in CATALOG:
        assert ([spec.rules().__module__], [spec.package]) in protected
