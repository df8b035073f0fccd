"""What the lines of an `--authorized-keys` file mean."""

import os
import socket

import asyncssh
import pytest

from spytui.rules.errors import BadInput
from spytui.server import bans
from spytui.server.keys import AuthorizedKeys
from tests.server.clients import new_key, until


def line(key, options=""):
    return f"{options} {key.export_public_key().decode()}"


@pytest.fixture
def serve_with(serve, tmp_path):
    def start(*lines):
        (tmp_path / "friends").write_text("".join(lines))
        return serve(authorized_keys=tmp_path / "friends")

    return start


def certified(signer, key, **terms):
    """The certificate alone, so that the bare key is never what gets in."""
    certificate = signer.generate_user_certificate(key, "friend", **terms)
    return asyncssh.load_keypairs([(key, certificate)])[:1]


async def test_a_certificate_of_a_listed_authority_logs_in_as_its_own_key(serve_with):
    signer, ada, bo = new_key(), new_key(), new_key()
    host = await serve_with(line(signer, 'cert-authority,principals="players"'))
    for name, key in (("Ada", ada), ("Bo", bo)):
        await host.client(certified(signer, key, principals=["players"]), name, then=f"are {name}.")
    known = {login.fingerprint for login in host.state.logins}
    assert known == {ada.get_fingerprint(), bo.get_fingerprint()}
    for wrong in (
        signer,
        certified(new_key(), ada, principals=["players"]),
        certified(signer, ada, principals=["others"]),
        certified(signer, ada, principals=["players"], valid_before=1000),
    ):
        with pytest.raises(asyncssh.PermissionDenied):
            await host.connect(wrong)
    bans.set_banned(host.state.database, [bo.get_fingerprint()], True)
    with pytest.raises(asyncssh.DisconnectError, match="banned"):
        await host.connect(certified(signer, bo, principals=["players"]))


@pytest.mark.parametrize(
    "options", ['from="localhost"', 'from="127.0.0.0/8,::1"', 'restrict,command="help"']
)
async def test_a_line_with_options_admits_its_key_to_the_games(serve_with, options):
    if "localhost" in options and socket.getnameinfo(("127.0.0.1", 0), 0)[0] != "localhost":
        pytest.skip("this machine has another name for itself")
    key = new_key()
    host = await serve_with(line(key, options))
    await host.client(key, then="You are Ada.")
    assert host.server.connections.authorized_keys.names_hosts == ("localhost" in options)


@pytest.mark.parametrize(
    "options", ['from="192.0.2.1"', 'expiry-time="20000101"', "cert-authority"]
)
async def test_a_key_that_its_line_does_not_admit_is_logged(serve_with, options, caplog):
    key = new_key()
    host = await serve_with(line(key, options))
    with pytest.raises(asyncssh.PermissionDenied):
        await host.connect(key)
    await until(lambda: f"no line of the keys file admits {key.get_fingerprint()}" in caplog.text)


async def test_a_certificate_in_the_file_is_an_error(serve_with):
    key = new_key()
    certificate = new_key().generate_user_certificate(key, "friend")
    with pytest.raises(BadInput, match="line 2 is a certificate"):
        await serve_with(line(key), certificate.export_certificate().decode())


def test_the_file_is_read_again_though_its_size_and_date_are_the_same(tmp_path):
    old, new = (new_key().convert_to_public() for _ in range(2))
    path, draft = tmp_path / "friends", tmp_path / "draft"
    for key, file in ((old, path), (new, draft)):
        key.write_public_key(file)
        os.utime(file, (1, 1))
    keys = AuthorizedKeys(path)
    draft.replace(path)
    keys.refresh()
    assert [keys.validate(key, "", "127.0.0.1") for key in (old, new)] == [None, {}]
