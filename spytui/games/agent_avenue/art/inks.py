"""The colours of the cards' pictures. A capital is the shade of its letter."""

BLACK, WHITE = "#101018", "#ffffff"
INKS = {
    "k": "#16161f",
    "K": "#3a3c52",
    "w": "#f6f1e4",
    "g": "#a3a9bd",
    "G": "#6b7188",
    "s": "#f3c8a0",
    "S": "#d09a72",
    "b": "#b57a50",
    "B": "#7c4e32",
    "h": "#9a6a3c",
    "r": "#e5484d",
    "R": "#a02733",
    "o": "#f58a35",
    "y": "#fad24b",
    "Y": "#c8921f",
    "n": "#6cc95a",
    "N": "#24522f",
    "t": "#4fe0c8",
    "T": "#239a8c",
    "c": "#a8e4ff",
    "u": "#4f9bf0",
    "U": "#27509c",
    "p": "#f9a3c0",
    "v": "#a982f0",
}
