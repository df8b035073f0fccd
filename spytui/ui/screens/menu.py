"""The first screen."""

from spytui.ui.screens.help import ScreenWithHelp


class MenuScreen(ScreenWithHelp):
    pass
