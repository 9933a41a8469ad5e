from random import Random

import pytest

from protocol.codes import make_code, normal_code


def test_a_code_is_six_digits_and_keeps_its_leading_zeros():
    rng = Random(1)
    codes = [make_code(rng) for _ in range(200)]
    assert all(len(code) == 6 and code.isdigit() for code in codes)
    assert {code[0] for code in codes} == set("0123456789")


@pytest.mark.parametrize("typed", ["kopi42", " KOPI 42\r\n", "Kopi-42", "kopi–４２"])
def test_case_spaces_and_dashes_do_not_matter(typed):
    assert normal_code(typed) == "kopi42"
