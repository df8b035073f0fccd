import pytest

from spytui.games.catalog import CATALOG
from spytui.reference.answers import answer
from spytui.reference.book import Book
from spytui.reference.layout import as_text

every_game = pytest.mark.parametrize("game", CATALOG, ids=lambda game: game.id)


def said(question, width=78, whole_book=False):
    return as_text(answer(CATALOG, question.split(), whole_book, width).rows, styled=False)


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("avenue 3 daredevils", "Daredevil"),
        ("avenue can i move backwards", "Moving backwards"),
        ("can i move backwards", "Moving backwards"),
        ("animals tie", "Ties"),
        ("walrus", "Walrus"),
        ("woods brid", "Bird"),
        ("battle dummy", "Dummy"),
        ("DÁRÉDEVILS", "Daredevil"),
        ("avenue “mole”", "Mole"),
        ("secret recruit", "Secret Recruit"),
        ("secrte recruit", "Secret Recruit"),
        ("crisis what if i cant pay my loan", "Loan interest"),
        ("zoologistics what is ours", "What is ours"),
        ("what is ours", "What is ours"),
        ("crisis what does shady business do", "Shady Business"),
        ("shady business", "Shady Business"),
        ("crisis can i play solo", "What is left out"),
        ("crisis inventors", "What is left out"),
        ("infiltration do operatives have their own starting items", "What is left out"),
        ("zoologistics player mats", "What is left out"),
        ('avenue mole" OR (NEAR* -', "Mole"),
    ],
)
def test_the_right_entry_comes_first(question, title):
    assert said(question).startswith(f"{title} ")


@pytest.mark.parametrize(
    ("word", "other"), [("Mole", "Agent Avenue"), ("Fox", "Secret of the Woods")]
)
def test_a_word_in_two_games_shows_both_in_full_and_then_the_runners_up(word, other):
    in_full, runners_up = said(word).split("\nSee also\n")
    titles = [line.rpartition(" · ")[2] for line in in_full.splitlines() if " · " in line]
    assert {"Animals in Espionage", other} <= set(titles)
    assert all(" · " in line for line in runners_up.splitlines())


@every_game
def test_a_topic_finds_its_entry_with_any_house_rule_marked(game):
    for entry in Book(game).entries:
        in_full = said(f"{game.id} {entry.id}", 200).partition("\nSee also")[0]
        assert in_full.startswith(f"{entry.title}{' (house rule)' * entry.house} · {game.title}\n")
        assert "(house rule)" in in_full or not entry.house_note


def test_a_runner_up_is_marked_as_a_house_rule():
    assert "house rule)" in said("animals mole").partition("See also")[2]


@every_game
@pytest.mark.parametrize("width", [58, 78])
def test_a_whole_book_fits_the_width(game, width):
    assert [line for line in said(game.id, width, True).splitlines() if len(line) > width] == []


@pytest.mark.parametrize("topic", ["interest", "loan", "cannot-pay"])
def test_every_entry_on_paying_gives_the_cost_of_an_unpaid_loan(topic):
    assert "2 VP" in Book(CATALOG.find("crisis")).entry(topic).body


def test_a_card_that_is_not_here_does_not_pass_for_one_that_is():
    assert "No rule mentions 'flechette'" in said("infiltration flechette pistol")
    assert "No rule mentions" not in said("infiltration rail pistl")


@every_game
def test_every_book_says_what_it_leaves_out(game):
    assert said(f"{game.id} left-out").startswith("What is left out")
