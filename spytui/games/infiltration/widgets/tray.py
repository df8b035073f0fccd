"""The cards in front of the viewer: those to choose from, or else the round's, side by side."""

import re
from collections.abc import Sequence
from functools import partial

from spytui.games.infiltration.art.cards import PICTURES
from spytui.games.infiltration.art.figures import FIGURES
from spytui.games.infiltration.art.rooms import DECOR
from spytui.games.infiltration.widgets import cards
from spytui.games.infiltration.widgets.base import (
    BLACK,
    HeistWidget,
    Sight,
    explain,
    latest_round,
    night,
    short_name,
    side_of,
)
from spytui.games.infiltration.widgets.cards import Face
from spytui.games.infiltration.wording import explanations
from spytui.games.infiltration.wording.explanations import Explanation
from spytui.games.infiltration.wording.prompts import Offer
from spytui.rules.infiltration.cards import INTERFACE
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.pieces import Npc, Thief, turn_order
from spytui.rules.infiltration.preview import known_room
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import card_back, slot, turning
from spytui.ui.drawing.text import shortened, wrapped

_SPINE = 2


def spread(widths: Sequence[int], room: int, gap: int, cursor: int, widest: int) -> list[int]:
    """Each card's width with its gap. If they cannot all lie open, those near the cursor do."""
    found = [width + gap for width in widths]
    edge = _SPINE if _SPINE * len(found) + max(found) <= room else 1
    for far in sorted(range(len(found)), key=lambda place: -abs(place - cursor))[:-1]:
        if sum(found) - gap > room:
            found[far] = edge
    while sum(found) - gap < room:
        narrowest = min((w, place) for place, w in enumerate(found) if w > _SPINE)[1]
        if found[narrowest] - gap >= widest:
            break
        found[narrowest] += 1
    return found


class Tray(HeistWidget):
    def paint(self, area: Area) -> None:
        if isinstance(self.cursor, Sight) and (told := explain(self.state, self.cursor)):
            self._explanation(area.inset(1), self.cursor, told)
        elif hand := [offer for offer in self.offers if offer.subject]:
            self._hand(area, hand)
        else:
            self._round(area)

    def _hand(self, area: Area, hand: Sequence[Offer]) -> None:
        flat = area.canvas.palette.flat
        faces, gap = [self._face(offer) for offer in hand], int(not flat)
        cursor = next((at for at, each in enumerate(hand) if each.choice.target == self.cursor), 0)
        least = [cards.least_width(face.name, flat) for face in faces]
        widths = spread(least, area.width - 2 * gap, gap, cursor, _widest(area))
        x = (area.width - sum(widths) + gap) // 2
        for offer, face, width in zip(hand, faces, widths, strict=True):
            covered = width <= _SPINE
            spot = area.part(x, 0, width if covered else width - gap)
            mark = self.mark(spot, offer.choice.target)
            draw = partial(cards.spine if covered else cards.card, spot, face, mark)
            self.keep(spot, draw, face, mark)
            if mark.cursor and gap:
                area.block(x - 1, 0, 1, 2 * area.height, night(area, "amber"))
                area.block(x + spot.width, 0, 1, 2 * area.height, night(area, "amber"))
            if offer.subject in self.state.position.edition.cards:
                spot.explain(explanations.of_card(self.state.position, offer.subject).tooltip)
            x += width

    def _face(self, offer: Offer) -> Face:
        subject, preview, edition = offer.subject, offer.preview, self.state.position.edition
        where = [f"in {place(offer.room)}"] if offer.room else []
        if isinstance(subject, Thief):
            side = side_of(self.state, subject)
            return Face(
                f"{side.shape} {short_name(self.state, subject, 12)}",
                FIGURES[subject],
                side.colour,
                where,
            )
        if isinstance(subject, Npc):
            return Face(subject.label, FIGURES[subject], "red", where)
        face = Face(offer.choice.label, PICTURES[subject], cards.colour_of(edition, subject))
        if offer.choice.refusal:
            return face._replace(notes=["not now"], faded=True)
        if not preview:
            return face
        if not preview.deeds:
            return face._replace(notes=[preview.gist, "no effect", "no use"], faded=True)
        # Every form has every deed, so that none can leave a cost out.
        short = ", ".join(re.sub(r"^(to room \d+), .*", r"\1", deed) for deed in preview.deeds)
        notes = [preview.gist, short]
        if len(preview.deeds) == 1:
            notes.append(
                re.sub(r"^(to the|to|take|extract) |(?<=secret) room| in reach", "", short)
            )
        return face._replace(notes=notes, last_resort="use room" * (subject == INTERFACE.id))

    def _round(self, area: Area) -> None:
        """In turn order. Until anyone seals a new card, the last round's stay on the table."""
        position = self.state.position
        played: dict[Thief, list[str]] = {}
        sealed = any(kit.has_chosen for kit in position.kits.values())
        if not sealed or any(each.played for each in position.operatives.values()):
            for event in latest_round(self.state):
                if event.kind == "played":
                    played.setdefault(event.facts["thief"], []).append(event.facts["card"])
        to_come = [
            thief
            for thief in turn_order(position.operatives, position.first)
            if thief not in played and not position.operatives[thief].escaped
        ]
        order = [*played, *to_come]
        gap = int(not area.canvas.palette.flat or len(order) < 6)
        widest = max(_widest(area), 14)
        for thief, spot in zip(order, area.columns(len(order), gap, widest), strict=True):
            self._played(spot, thief, played.get(thief, ()))

    def _played(self, area: Area, thief: Thief, played: Sequence[str]) -> None:
        position, side = self.state.position, side_of(self.state, thief)
        owner, kit = short_name(self.state, thief, area.width - 4), position.kits[thief]
        label = f"{side.shape} {owner}"
        if banded := area.height >= 7:
            area.part(0, 0, height=1).highlight(side.colour)
            area.centre(0, label, "paper strong")
            area = area.part(0, 1)
        event, face_up = self.playing_out("played"), bool(played)
        if event and event.facts["thief"] == thief:
            area, face_up = turning(area, self.progress)
        if face_up and played:
            name = name_of(played[-1])
            if cards.least_width(name, area.canvas.palette.flat) > area.width:
                name = "" if event and area.width < len(name) else name.split()[-1]
            face = Face(name, PICTURES[played[-1]], cards.colour_of(position.edition, played[-1]))
            if not banded:
                face = face._replace(colour=side.colour, notes=[owner])
            earlier = f"+{len(played) - 1}" * (len(played) > 1)
            cards.card(area, face, corner=side.shape * (not banded) + earlier)
            area.explain("\n\n".join(explanations.of_card(position, c).tooltip for c in played))
        elif kit.has_chosen or played:
            card_back(area, side.colour, label="" if banded or played else label)
            if kit.chosen:
                area.explain(explanations.of_card(position, kit.chosen).tooltip)
        else:
            slot(area, "choosing" if banded else label)
            if not banded:
                area.centre(area.height - 2, "choosing", "dim")

    def _explanation(self, area: Area, sight: Sight, told: Explanation) -> None:
        subject, position = sight.subject, self.state.position
        area.fill("felt")
        wide = 2 * area.height + 4
        text = area.part(wide + 1, 0, area.width - wide - 2)
        if area.canvas.palette.flat or len(wrapped(told.text, text.width)) >= area.height:
            text = area
        elif isinstance(subject, str):
            own = side_of(self.state, subject).colour if isinstance(subject, Thief) else "red"
            window, colour = area.part(0, 0, wide), night(area, own)
            window.gradient(area.mix(colour, BLACK, 0.8), area.mix(colour, BLACK, 0.6))
            art = FIGURES.get(subject) or PICTURES[subject]
            window.picture(art, anchor="bottom", c=colour, h=area.mix(colour, BLACK, 0.4))
        elif known := known_room(position, subject):
            window, (wall, furniture) = area.part(0, 0, wide), DECOR[known]
            window.gradient(area.mix(wall, BLACK, 0.35), wall)
            window.picture(furniture, anchor="bottom")
        end = text.text(0, 0, shortened(told.title, text.width), "amber strong")
        if end + len(back := "esc: back") + 1 < text.width:
            text.right(0, back, "dim")
        text.paragraph(1, told.text)


def _widest(area: Area) -> int:
    return max(12, 2 * area.height - 2)
