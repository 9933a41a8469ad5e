import pytest

from lanplay.client.amounts import read_amount


@pytest.mark.parametrize(
    "text",
    ["2500", " 2,500 ", "2.500", "2 500", "2.5k", "2,5K", "2,5 rb", "2.50 ribu", "$2500", "$ 2.5k",
     "2500 chips", "2500$", "Rp2.500", "2\N{NO-BREAK SPACE}500"],
)  # fmt: skip
def test_an_amount_is_read_however_it_is_written(text):
    assert read_amount(text) == 2500


@pytest.mark.parametrize(
    ("text", "amount"), [("1jt", 10**6), ("0,25 juta", 250_000), (".5k", 500), ("2.05k", 2050)]
)
def test_units_multiply(text, amount):
    assert read_amount(text) == amount


@pytest.mark.parametrize(
    "text", ["", "k", "$", "2.5", "-2k", "2kk", "2k5", "1.000k", "2.k", "1e3", "٣", "9" * 5000]
)
def test_what_is_unclear_is_not_guessed_at(text):
    assert read_amount(text) is None
