import pytest

from engine.game import BadRecord
from lanplay.store.records import MAX_NESTING, read_rounds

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
        (path := tmp_path / "rounds.toml").write_text(text, encoding="utf-8")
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
