import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from lanplay.store.identity import load_identity

# The first test key of RFC 8032.
PUBLIC = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"
VERSION_1 = f"""{{
  "version": 1,
  "public": "{PUBLIC}",
  "secret": "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60",
  "checksum": "82409cd4efab7c3cc7cc71ba94958d4e7000ddb554fbe102ae65be8ff3437b5a"
}}"""


@pytest.fixture
def saris_file(data_folder):
    path = data_folder / "identities" / "sari-4475e5594fdc5c2a.json"
    path.parent.mkdir(parents=True)
    return path


def test_a_version_1_file_is_read(saris_file):
    saris_file.write_text(VERSION_1)
    sari = load_identity("Sari")
    assert (sari.name, sari.id, sari.warning) == ("Sari", PUBLIC, "")
    assert sari.sign(b"").hex().startswith("e5564300c360ac72")


def test_letter_case_does_not_make_a_new_person():
    assert load_identity("Sari").id == load_identity(" SARI ").id != load_identity("Budi").id


def test_any_name_gets_a_private_file_of_its_own(data_folder):
    names = ["../../x", "x", "CON", "a/b", "a\\b", "猫", "犬", "", "\0", "\udcff", "y" * 999]
    assert [load_identity(name).warning for name in names] == [""] * len(names)
    files = list((data_folder / "identities").iterdir())
    assert len(files) == len(names)
    assert os.name == "nt" or {file.stat().st_mode & 0o777 for file in files} == {0o600}


def test_racing_windows_get_the_same_key():
    with ThreadPoolExecutor(8) as pool:
        assert len({identity.id for identity in pool.map(load_identity, ["Sari"] * 8)}) == 1


@pytest.mark.parametrize(
    "text",
    ["", "[]", "{}", VERSION_1.replace("9d61", "9d62"), VERSION_1.replace(": 1,", ": 2,")],
    ids=["empty", "list", "no keys", "altered", "newer"],
)
def test_a_damaged_file_is_left_alone(saris_file, text):
    saris_file.write_text(text)
    sari = load_identity("Sari")
    assert "damaged" in sari.warning
    assert len(sari.sign(b"x")) == 64
    assert saris_file.read_text() == text


def test_play_goes_on_without_a_folder(data_folder):
    data_folder.write_text("a file in the folder's place")
    assert "cannot be kept" in load_identity("Sari").warning


def test_loading_does_not_import_cryptography():
    script = (
        "import sys; from lanplay.store.identity import load_identity;"
        "print(load_identity('Sari').id, 'cryptography' in sys.modules)"
    )
    sari = load_identity("Sari")
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == [sari.id, "False"]


def test_a_key_is_kept_on_a_disk_without_hard_links(data_folder, monkeypatch):
    def unsupported(*_paths):
        raise PermissionError

    monkeypatch.setattr(os, "link", unsupported)
    assert load_identity("Sari") == load_identity("Sari")
    assert len(list(data_folder.glob("identities/*"))) == 1
