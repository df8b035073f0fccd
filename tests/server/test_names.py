"""Players' names are compared and measured as they look."""

from contextlib import closing

import pytest

from spytui.rules.errors import BadInput
from spytui.server import bans
from spytui.server.database import connect
from spytui.server.limits import Limits
from spytui.server.users import Users
from spytui.storage.settings import Settings


@pytest.fixture
def database(tmp_path):
    with closing(connect(tmp_path)) as database:
        yield database


@pytest.mark.parametrize("alike", ["Zoe\u0308", "ZOË", "Z\u200boë", "Ｚoë"])
def test_a_name_that_looks_like_anothers_is_taken(database, alike):
    users = Users(database, Limits())
    users.save(users.with_key("first", "Zoë"))
    other = users.with_key("second", alike)
    assert other.name == f"{alike} 2"
    with pytest.raises(BadInput, match="is taken"):
        users.change_settings(other, Settings(alike))
    assert bans.keys_of(database, alike) == ["first"]


def test_a_letter_and_its_accent_are_one_character(database):
    users = Users(database, Limits())
    user = users.with_key("first", "e\u0301" * 17)
    assert user.name == "e\u0301" * 16
    users.change_settings(user, Settings("a\u0301" * 16))
    with pytest.raises(BadInput, match="at most 16"):
        users.change_settings(user, Settings("a\u0301" * 17))
