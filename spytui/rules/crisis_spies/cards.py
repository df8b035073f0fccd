"""The events and the influence cards, all ours (H) but for the name of Strike."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from spytui.rules.crisis_spies.companies import slug
from spytui.rules.crisis_spies.wealth import NOTHING, Resource, Wealth
from spytui.rules.text import as_sentence, spelled


class EventColour(StrEnum):
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"


@dataclass(frozen=True, slots=True)
class News:
    """An event card. `everyone` is gained or lost at once; the rest hold for the round."""

    name: str
    colour: EventColour
    everyone: Wealth = NOTHING
    company_price: int = 0
    import_price: int = 0
    export_vp: int = 0
    subsidy: int = 0
    interest: int = 0

    @property
    def id(self) -> str:
        return slug(self.name)

    @property
    def text(self) -> str:
        changes = {
            "companies cost {}": (self.company_price, Resource.CREDITS),
            "imports cost {}": (self.import_price, Resource.CREDITS),
            "exports give {}": (self.export_vp, Resource.VP),
            "subsidies give {}": (self.subsidy, Resource.CREDITS),
            "interest is {}": (self.interest, Resource.CREDITS),
        }
        gained, lost = (Wealth._make(max(n * way, 0) for n in self.everyone) for way in (1, -1))
        parts = [f"everyone gets {gained.in_words()}"] if any(gained) else []
        if any(lost):
            parts.append(f"everyone loses {lost.in_words()}")
        for words, (by, unit) in changes.items():
            if by:
                parts.append(
                    words.format(f"{unit.counted(abs(by))} {'more' if by > 0 else 'less'}")
                )
        return as_sentence("; ".join(parts))


_NEWS = (
    News("Good Harvest", EventColour.GREEN, Wealth(food=1)),
    News("Tax Rebate", EventColour.GREEN, Wealth(credits=3)),
    News("Trade Fair", EventColour.GREEN, export_vp=+1),
    News("Cheap Money", EventColour.GREEN, company_price=-2, interest=-1),
    News("Weak Currency", EventColour.YELLOW, import_price=+2, export_vp=+1),
    News("Property Tax", EventColour.YELLOW, Wealth(credits=-3)),
    News("Sell-off", EventColour.YELLOW, company_price=-3, subsidy=-2),
    News("Rate Rise", EventColour.YELLOW, interest=+1, company_price=+2),
    News("Bank Run", EventColour.RED, Wealth(credits=-6)),
    News("Blackouts", EventColour.RED, Wealth(energy=-2), import_price=+1),
    News("Export Drive", EventColour.RED, export_vp=+2, subsidy=-3),
    News("Fire Sale", EventColour.RED, company_price=-5, interest=+2),
)
NEWS: Mapping[str, News] = {news.id: news for news in _NEWS}

SMUGGLED = 3
DIVIDEND = 3
LOBBIED_MANAGERS = 2


class Influence(StrEnum):
    DIVIDEND = "dividend"
    HEADHUNTER = "headhunter"
    LOBBYIST = "lobbyist"
    OVERTIME = "overtime"
    SMUGGLER = "smuggler"
    STRIKE = "strike"

    @property
    def text(self) -> str:
        return {
            Influence.DIVIDEND: f"Take {DIVIDEND} credits for each company that you own.",
            Influence.HEADHUNTER: "Take an employee of your choice from the bag.",
            Influence.LOBBYIST: f"Place {spelled(LOBBIED_MANAGERS)} extra managers this round.",
            Influence.OVERTIME: (
                "Raise one company's output this round, as an extra employee would."
            ),
            Influence.SMUGGLER: f"Take {SMUGGLED} Food, Energy or Minerals.",
            Influence.STRIKE: "One employee of a rival is idle this Production.",
        }[self]


INFLUENCE_COPIES: Mapping[Influence, int] = dict.fromkeys(Influence, 3)
