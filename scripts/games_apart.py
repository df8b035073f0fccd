"""An import-linter contract that reads the catalog, so that a new game needs no line of its own."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output

from spytui.rules import catalog


def game_of(module: str) -> str | None:
    parts = module.split(".")
    return next((game.id for game in catalog.GAMES if game.id.replace("-", "_") in parts), None)


class GamesApart(Contract):
    """A game's modules are imported only by that game's own."""

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        crossings = sorted(
            f"{importer} -> {module}"
            for module in graph.modules
            if game_of(module)
            for importer in graph.find_modules_that_directly_import(module)
            if game_of(importer) != game_of(module)
        )
        return ContractCheck(kept=not crossings, metadata={"crossings": crossings})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for crossing in check.metadata["crossings"]:
            output.print_error(crossing)
