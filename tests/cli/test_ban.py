from contextlib import closing

import asyncssh
import pytest

from spytui.cli.key_files import fingerprints_in
from spytui.server import database
from spytui.server.limits import Limits
from spytui.server.users import Users
from spytui.storage.folders import Folders
from tests.server.clients import new_key


@pytest.mark.parametrize("by", ["fingerprint", "file", "name"])
def test_a_key_is_banned_listed_and_let_in_again(spytui, tmp_path, by):
    key, path = new_key(), tmp_path / "key.pub"
    key.write_public_key(path)
    fingerprint = key.get_fingerprint()
    with closing(database.connect(Folders.locate().server)) as connection:
        users = Users(connection, Limits())
        users.save(users.with_key(fingerprint, "Eve"))
    who = {"fingerprint": fingerprint, "file": path, "name": "eve"}[by]
    assert spytui("ban", who).out == f"Banned {fingerprint} (Eve)\n"
    assert spytui("ban").out == f"{fingerprint}  Eve\n"
    assert spytui("ban", who, "--lift").out == f"Let in {fingerprint} (Eve)\n"
    assert spytui("ban").out == ""


@pytest.mark.parametrize("who", ["nobody", "", "SHA256:short", "\udce9", "x" * 5000], ids=len)
def test_someone_unknown_is_refused(spytui, who):
    database.connect(Folders.locate().server).close()
    assert "is no fingerprint" in spytui("ban", who).refusal


def test_lifting_needs_someone(spytui):
    assert "needs WHO" in spytui("ban", "--lift").refusal


@pytest.mark.parametrize("who", [[], ["SHA256:" + "a" * 43]], ids=["listing", "banning"])
def test_a_folder_that_no_server_uses_is_refused_and_left_alone(spytui, who):
    assert "no server has run from" in spytui("ban", *who).refusal
    assert not Folders.locate().server.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("form", "count"), [("openssh", 2), ("rfc4716", 1)])
def test_a_key_file_may_have_been_saved_on_windows(tmp_path, encoding, form, count):
    keys = [asyncssh.generate_private_key("ssh-ed25519") for _ in range(count)]
    text = "".join(key.export_public_key(form).decode() for key in keys)
    (path := tmp_path / "new.pub").write_text(f"{text}\n\n", encoding, newline="\r\n")
    assert fingerprints_in(path) == [key.get_fingerprint() for key in keys]
