"""The rulebook of CRISIS: Spies: its numbers and its cards' entries, from the rules package."""

from collections.abc import Callable, Iterable, Mapping

from spytui.reference.parsing import table
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import INFLUENCE_COPIES, NEWS, Influence, News
from spytui.rules.crisis_spies.companies import Company, Contract
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import EDITIONS, LATEST, Edition
from spytui.rules.crisis_spies.spies import SPY_TILES
from spytui.rules.text import listed, with_article

CARDS = (*LATEST.companies, *LATEST.contracts, *NEWS, *(card.value for card in Influence))

_SEATS = range(2, 6)
_ROUNDS = range(1, economy.ROUNDS + 1)
_LEVELS = sorted(set(economy.LEVEL_OF_ROUND))
_SMALL_PRINT = {
    Influence.OVERTIME: " The company must be yours, and must run. It needs no free slot.",
    Influence.STRIKE: " It cannot touch a Spy. Only its name comes from CRISIS.",
}


def facts(number: int) -> Mapping[str, object]:
    edition = EDITIONS[number]
    example = min(
        (
            company
            for company in edition.companies.values()
            if any(company.inputs) and company.optional
        ),
        key=lambda company: (company.level, -len(company.lines), company.name),
    )
    return {
        "spies": SPY_TILES,
        "rounds": economy.ROUNDS,
        "managers": economy.MANAGERS,
        "most-companies": economy.MOST_COMPANIES,
        "contracts": economy.CONTRACTS_ON_OFFER,
        "credits-a-vp": economy.CREDITS_A_VP,
        "subsidy": economy.SUBSIDY,
        "turn-order": economy.TURN_ORDER_CREDITS,
        "loan": economy.LOAN,
        "interest": economy.INTEREST,
        "unpaid": economy.UNPAID_INTEREST_VP,
        "debt": economy.DEBT_VP,
        "lot": edition.import_lot,
        "import-vp": economy.IMPORT_VP,
        "import-table": table(
            ("Good", "Credits"), *((good.label, n) for good, n in economy.IMPORT_PRICES.items())
        ),
        "goal-table": _goal_table(edition, with_spies=True),
        "spyless-goal-table": any(edition.goal_relief) and _goal_table(edition, with_spies=False),
        "large-instances": edition.large_instances,
        "storage": edition.storage or False,
        "influence-credits": edition.influence_credits or False,
        "shared-contracts": listed((n for n in _SEATS if edition.export_places[n] > 1), "or"),
        "export-places": max(edition.export_places.values()),
        "latecomers": edition.first_employees is not None,
        "latecomers-round": economy.LATECOMERS_ROUND,
        "finances": edition.track.start,
        "top": edition.track.top,
        "green": edition.track.green,
        "yellow": edition.track.yellow,
        "staff": _staff(economy.STARTING_STAFF),
        "start": edition.starting_wealth(1)._replace(credits=0).in_words(),
        "start-credits": listed(edition.starting_wealth(s).credits for s in range(1, _SEATS.stop)),
        "bag-table": table(
            ("Players", *_SEATS),
            *(
                (f"{each.title()}s", *(_tiles(edition, each, n) for n in _SEATS))
                for each in Employee
            ),
        ),
        "offer-table": table(
            ("Players", *_SEATS),
            _by_seats("Applicants", economy.applicants),
            _by_seats("Companies for sale", economy.companies_on_offer),
            _by_seats("Influence places", economy.influence_places),
        ),
        "level-table": table(("Level", "Rounds"), *((n, _rounds_of(n)) for n in _LEVELS)),
        "influence-cards": listed(card.title() for card in Influence),
        "influence-count": sum(INFLUENCE_COPIES.values()),
        "example": example.name,
        "example-staff": _staff(example.required),
        "example-extra": with_article(example.optional[0]),
        "example-inputs": example.inputs.in_words(),
        "example-output": example.output().in_words(),
        "example-raised": example.output(1).in_words(),
        "example-loot": example.one_of_each_line.in_words(),
        "card-entries": "\n".join(
            (
                *map(_influence_entry, Influence),
                *map(
                    _company_entry,
                    sorted(edition.companies.values(), key=lambda c: (c.level, c.name)),
                ),
                *map(_contract_entry, edition.contracts.values()),
                *map(_news_entry, NEWS.values()),
            )
        ),
    }


def _by_seats(label: str, count: Callable[[int], int]) -> tuple[object, ...]:
    return (label, *map(count, _SEATS))


def _goal_table(edition: Edition, with_spies: bool) -> str:
    def column(seats: int) -> list[str]:
        levels = (edition.goals(each, seats, with_spies) for each in ("easy", "normal", "hard"))
        return ["/".join(map(str, goals)) for goals in zip(*levels, strict=True)]

    return table(("Round", *_SEATS), *zip(_ROUNDS, *map(column, _SEATS), strict=True))


def _tiles(edition: Edition, kind: Employee, seats: int) -> str:
    early, late = edition.starting_bag(seats)[kind], edition.latecomers(seats)[kind]
    return f"{early}+{late}" if late else str(early)


def _staff(employees: Iterable[Employee]) -> str:
    return listed(map(with_article, employees))


def _rounds_of(level: int) -> str:
    rounds = [number for number in _ROUNDS if economy.LEVEL_OF_ROUND[number - 1] == level]
    return f"{rounds[0]}–{rounds[-1]}"


def _entry(topic: str, title: str, body: str) -> str:
    """It has no `words` or `asks`, so that a general question finds the general rule."""
    return f"### {title}\n<!--\nid: {topic}\nhouse: yes\n-->\n{body}\n"


def _influence_entry(card: Influence) -> str:
    note = _SMALL_PRINT.get(card, "")
    body = f"**{card.text}**{note} The influence deck has {INFLUENCE_COPIES[card]}."
    return _entry(card, card.title(), body)


def _company_entry(company: Company) -> str:
    lines = (
        f"**Makes {listed(line.in_words() for line in company.lines)}.** "
        f"A level {company.level} company, for {company.price} credits.\n",
        f"- Required: {_staff(company.required)}.",
        f"- Optional: {_staff(company.optional) if company.optional else 'nobody'}.",
        f"- Inputs: {company.inputs.in_words()}.",
        f"- A Spy takes {company.one_of_each_line.in_words()}.",
    )
    return _entry(company.id, company.name, "\n".join(lines))


def _contract_entry(contract: Contract) -> str:
    deal = f"**Deliver {contract.goods.in_words()} for {contract.reward.in_words()}.**"
    return _entry(contract.id, contract.name, f"{deal} A level {contract.level} contract.")


def _news_entry(news: News) -> str:
    return _entry(news.id, news.name, f"**{news.text}** A {news.colour} event, for one round.")
