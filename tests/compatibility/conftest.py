import json
import shutil

import pytest

from spytui.cli.main import main
from tests.compatibility.releases import RELEASES


@pytest.fixture(params=RELEASES, ids=lambda release: release.folder.name)
def expected(request, spytui_home):
    """What a release's files hold. A copy of them is this test's SPYTUI_HOME."""
    shutil.copytree(request.param.folder, spytui_home, dirs_exist_ok=True)
    return request.param.expected


@pytest.fixture
def json_of(capsys):
    def run(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run
