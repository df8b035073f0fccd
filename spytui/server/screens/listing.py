"""The list that most of a server's screens are."""

from pathlib import Path
from typing import ClassVar

from spytui.ui.screens import listing
from spytui.ui.screens.listing import Item, ListScreen

STYLESHEET = Path(__file__).with_name("server.tcss")


class ServerListScreen(ListScreen[Item]):
    CSS_PATH: ClassVar = [listing.STYLESHEET, STYLESHEET]
