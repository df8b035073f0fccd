import pytest

from spytui.games.catalog import CATALOG
from spytui.host.local import LocalHost
from spytui.server.host import ServerHost
from spytui.server.limits import Limits
from spytui.server.presence import Login
from spytui.server.state import ServerState
from spytui.storage.folders import Folders


@pytest.fixture
async def local():
    host = LocalHost(CATALOG, Folders.locate())
    host.change_settings(name="Ada")
    yield host
    await host.leave()
    host.close()


@pytest.fixture
async def log_in(tmp_path):
    """`log_in("Bo")` gives a guest's host, on a server with no socket."""
    state = ServerState(CATALOG, tmp_path, Limits())
    yield lambda name: ServerHost(state, Login(state.users.new_guest(name), None, "::1", print))
    await state.lobby.close()
    state.database.close()


@pytest.fixture(params=["local", "server"])
def host(request, local, log_in):
    return local if request.param == "local" else log_in("Ada")
