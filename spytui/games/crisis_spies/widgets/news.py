"""The opening of a round: its event turns over in front of the town."""

from spytui.games.crisis_spies.art.buildings import BUILDINGS
from spytui.games.crisis_spies.art.inks import GROUND, HORIZON, NIGHT, SKY
from spytui.games.crisis_spies.art.people import SPY
from spytui.games.crisis_spies.art.things import WEATHER
from spytui.games.crisis_spies.widgets.phrases import EVENT_COLOURS, who
from spytui.games.crisis_spies.wording import explaining
from spytui.rules.crisis_spies.view import Board, Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.lettering import lettering
from spytui.ui.drawing.pieces import turning
from spytui.ui.drawing.placards import Placard, Words, placard
from spytui.ui.drawing.sprites import Art
from spytui.ui.game.board import BoardWidget

_SKYLINE = {company: Art(*art.sprites) for company, art in BUILDINGS.items()}
_READABLE = 40


def paint(table: BoardWidget[Position], area: Area) -> None:
    state, board = table.state, table.state.position.board
    event, news = state.event, board.news
    _town(area, board)
    lettering(area.part(0, 0, height=4), f"round {board.round}", "#fad856", 1)
    below = area.part(0, 4)
    place = below.centred(max(46, area.width * 2 // 5), max(7, below.height * 2 // 3))
    if event and event.kind == "spy-drawn":
        fate: Words = [["It goes back in the bag."]]
        if event.seat:
            fate = [["It goes to"], [who(state, event.seat, 18)], ["who is behind on VP."]]
        face, art = Placard("A Spy comes out of the bag!", "red", [fate], is_card=True), SPY
    else:
        colour, corner = EVENT_COLOURS[news.colour], f"{news.colour} event"
        face = Placard(news.name, colour, [[news.text.split()]], corner, is_card=True)
        art = WEATHER[news.colour]
    place, showing = turning(place, table.progress if event and event.kind == "round" else 1)
    if not showing or place.width < _READABLE:
        place.fill("card" if showing else face.colour)
        return
    window = placard(place, face)
    window.gradient(SKY, HORIZON)
    window.picture(art, face.colour)
    place.explain(explaining.SPY if art is SPY else explaining.HOUSE_CARD)


def _town(area: Area, board: Board) -> None:
    area.gradient(NIGHT, SKY)
    owned = [company for player in board.players for company in player.companies]
    street = area.part(0, area.height - (5 if area.height < 24 else 10))
    street.block(0, 2 * street.height - 1, street.width, 1, GROUND)
    lots = street.columns(max(street.width // (street.height * 5 // 2 + 1), 1), 1)
    for company, lot in zip(dict.fromkeys([*owned, *_SKYLINE]), lots, strict=False):
        lot.picture(_SKYLINE[company], anchor="bottom", fade=0.25)
