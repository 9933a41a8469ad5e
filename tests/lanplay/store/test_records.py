import pytest
import rtoml

from engine.game import BadRecord
from lanplay.client.history.shelf import RecordShelf
from lanplay.store import records
from lanplay.store.records import MAX_NESTING, RecordFile, read_rounds

NESTINGS = {
    "arrays": lambda depth: "a = " + "[" * depth + "]" * depth,
    "inline tables": lambda depth: "a = " + "{a = " * depth + "1" + "}" * depth,
    "dotted keys": lambda depth: "a" + ".a" * depth + " = 1",
    "quoted keys": lambda depth: "a" + ' . "\\"."' * depth + " = 1",
    "headers": lambda depth: "[a" + ".'a'" * (depth - 1) + "]",
}


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "rounds.toml").write_bytes(text.encode())
        return read_rounds(path)

    return read


@pytest.mark.parametrize("nested", NESTINGS.values(), ids=NESTINGS)
def test_nesting_is_limited(read, nested):
    assert read(nested(MAX_NESTING))
    with pytest.raises(BadRecord, match="nested more than 32 deep"):
        read(nested(MAX_NESTING + 1))
    with pytest.raises(BadRecord, match="recursion"):
        read(nested(5_000))


def test_a_number_too_long_to_print_is_refused(read):
    with pytest.raises(BadRecord, match="number overflowed"):
        read("variant = 0x" + "f" * 5_000)


def many(round_):
    """Long enough to be read in several parts."""
    text = "".join(f"[{number}]\n{round_}\n".replace("N", str(number)) for number in range(10_000))
    assert len(text) > records.MAX_ROUND_KB << 10
    return text


PLAIN = "hand = N\nplayers = ['Ana', 'Budi', 'Sari', 'Dewi']"
ROUNDS = {
    "plain": PLAIN,
    "with notes": f"{PLAIN}\n[N._notes]\nversion = 1",
    "a header in a string": f'text = """\n[sN]\n[tN]\n"""\n{PLAIN}',
    "a header in an array": f"pots = [\n  [N]\n]\n{PLAIN}",
    "other headers": f"{PLAIN}\n  [ 'a.N' ] # it's\nhand = '♠'\n[\"b N\"]",
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("round_", ROUNDS.values(), ids=ROUNDS)
def test_a_file_read_in_parts_is_the_same_as_read_whole(read, round_, newline):
    text = many(round_).replace("\n", newline)
    assert list(read("\ufeff" + text).items()) == list(rtoml.loads(text).items())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (many(PLAIN) + "hand = ?", "not valid TOML: .* at line 30001 "),
        (many(PLAIN).replace("= 2000\n", "= ?\n"), "not valid TOML: .* at line 6002 "),
        (many(PLAIN) + "[7]", "the round '7' is in two places"),
        ("variant = 'NT'\n" + many(PLAIN), "'variant' belongs to no round"),
        ("[1]\n[2]\nx = [" + "0," * 2**18 + "]", "round at line 2 is over the limit of 512 KB"),
        ("x = '''" + "\n[1]" * 200_000 + "'''", "not valid TOML"),
    ],
    ids=["last line", "middle", "twice", "loose", "wide", "false headers"],
)
def test_a_long_file_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(BadRecord, match=cause):
        read(text)


def test_the_parser_never_gets_more_than_a_part(read, monkeypatch):
    sizes, loads = [], rtoml.loads
    monkeypatch.setattr(rtoml, "loads", lambda text: sizes.append(len(text)) or loads(text))
    assert len(read(many(PLAIN))) == 10_000
    assert max(sizes) < 70_000


def test_a_file_has_no_limit_of_size(tmp_path):
    with (path := tmp_path / "rounds.toml").open("w") as file:
        file.writelines(f"[{number}]\n#{'.' * 400_000}\n" for number in range(1, 101))
    assert [name for name, _record in RecordFile(path)] == list(map(str, range(1, 101)))


def test_a_shelf_finds_any_round_of_a_file_that_has_since_gone(tmp_path):
    text = many(f"variant = 'x'\n{PLAIN}").replace("7]\nvariant = 'x'", "7]\nvariant = 'NT'")
    (path := tmp_path / "rounds.toml").write_text(text)
    shelf, latest = RecordShelf(RecordFile(path)), RecordShelf(RecordFile(path), last=2)
    path.unlink()
    assert [entry.record["hand"] for entry in shelf.listed(None)] == list(range(10_000))
    assert [entry.id for entry in shelf.page("holdem", 500, 2)] == ["5007", "5017"]
    assert [entry.number for entry in latest.listed("holdem")] == [9_988, 9_998]


def test_a_long_lone_round_keeps_its_notes(read):
    rounds = read(f"actions = {['p1 cc'] * 20_000}\n[_notes]\nversion = 1")
    assert rounds == {None: {"actions": ["p1 cc"] * 20_000, "_notes": {"version": 1}}}
