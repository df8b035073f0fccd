import socket

import pytest

from spytui.server.limits import Limits


def test_every_limit_is_stated_as_it_is_set(spytui):
    listed = spytui("serve", "--limits", "--limit", "tables=77")
    rows = {line.split()[0]: line.split()[1] for line in listed.out.splitlines()}
    assert rows == {n: str(value) for n, value, _ in Limits(tables=77).described()}


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--port", "70000"], "0 to 65535"),
        (["--host", " "], "--host is empty"),
        (["--public-name=-oProxyCommand=x"], "takes a host name"),
        (["--public-name", "my host; x"], "takes a host name"),
        (["--limit", "chairs=3"], "there is no limit"),
        (["--limit", "tables"], "a whole number"),
    ],
)
def test_a_bad_flag_is_refused(spytui, flags, words):
    assert words in spytui("serve", "--port", "0", *flags).refusal


@pytest.mark.parametrize(
    ("text", "words"), [(None, "friends"), ("# nobody\n", "no keys"), ("\nhello", "line 2")]
)
def test_a_bad_list_of_keys_is_refused(spytui, tmp_path, text, words):
    path = tmp_path / "friends"
    if text:
        path.write_text(text)
    assert words in spytui("serve", "--port", "0", "--authorized-keys", path).refusal


def test_a_port_in_use_is_refused(spytui):
    with socket.create_server(("127.0.0.1", 0)) as own:
        assert "already in use" in spytui("serve", "--port", own.getsockname()[1]).refusal
