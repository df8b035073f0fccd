"""Write each rulebook's index.json."""

import sys
from pathlib import Path

from spytui.reference.book import INDEX_FILE, folder_of
from spytui.reference.compiling import index_of
from spytui.rules import catalog

if __name__ == "__main__":
    for listing in [catalog.find(name) for name in sys.argv[1:]] or catalog.GAMES:
        Path(folder_of(listing), INDEX_FILE).write_text(index_of(listing), encoding="utf-8")
