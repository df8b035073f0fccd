"""The app, for Textual's own tools.

textual run --dev spytui.cli.dev_app:app
textual serve "textual run spytui.cli.dev_app:app"
"""

from spytui.games.catalog import CATALOG
from spytui.host.openings import Menu
from spytui.storage.folders import Folders
from spytui.ui.local_app import LocalApp


def app() -> LocalApp:
    return LocalApp(CATALOG, Folders.locate(), Menu())
