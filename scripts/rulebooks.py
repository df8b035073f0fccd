"""Write each rulebook's index.json, the example game's among them."""

import sys
from importlib import import_module
from pathlib import Path

from spytui.games import catalog
from spytui.reference.book import INDEX_FILE, folder_of
from spytui.reference.compiling import index_of

if __name__ == "__main__":
    toy = import_module("tests.conformance.toy").TOY
    for spec in [catalog.find(name) for name in sys.argv[1:]] or (*catalog.GAMES, toy):
        Path(folder_of(spec), INDEX_FILE).write_text(index_of(spec), encoding="utf-8")
