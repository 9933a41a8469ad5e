from itertools import combinations

import pytest

from lanplay.net.secure.keys import PlayerKeys
from lanplay.store.identity import Identity

ANA = Identity.temporary("Ana")


@pytest.mark.parametrize("voters", [2, 3, 4, 6])
def test_a_majority_of_shares_rebuilds_the_value_and_fewer_do_not(voters):
    keys, value, needed = PlayerKeys(ANA), bytes(range(32)), voters // 2 + 1
    shares = list(enumerate(keys.split(value, needed, voters - 1), 1))
    assert all(keys.join(dict(some)) == value for some in combinations(shares, needed))
    assert value not in [keys.join(dict(some)) for some in combinations(shares, needed - 1)]


def test_a_signature_holds_for_one_player_and_one_statement():
    signature, signed_by = PlayerKeys(ANA).sign(b"yes"), PlayerKeys.signed_by
    assert signed_by(ANA.id, b"yes", signature)
    assert not signed_by(ANA.id, b"no", signature)
    for other in Identity.temporary("Budi").id, "bot:Kancil", "":
        assert not signed_by(other, b"yes", signature)
