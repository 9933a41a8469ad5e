from contextlib import suppress

import pytest
import trio
from trio.testing import wait_all_tasks_blocked

from lanplay.net.secure.throttle import Guesses, Porch


async def test_an_address_gets_five_wrong_codes_then_one_every_five_seconds(autojump_clock):
    guesses = Guesses()
    assert [await guesses.allow("a", right=False) for _ in range(6)] == [True] * 5 + [False]
    assert not await guesses.allow("a", right=True)
    assert await guesses.allow("b", right=True)
    await trio.sleep(5)
    assert [await guesses.allow("a", right=False) for _ in range(2)] == [True, False]


async def test_right_codes_are_free(autojump_clock):
    guesses = Guesses()
    assert all([await guesses.allow("a", right=True) for _ in range(100)])
    assert trio.current_time() == 0


async def test_many_addresses_are_slowed_and_friends_still_get_in(autojump_clock):
    guesses = Guesses()
    await guesses.allow("returning", right=True)
    for address in range(40):
        await guesses.allow(str(address), right=False)
    assert trio.current_time() == 20
    assert not await guesses.allow("39", right=False)
    assert await guesses.allow("returning", right=True)
    assert trio.current_time() == 20
    assert await guesses.allow("new", right=True)
    assert trio.current_time() == 22


async def linger(porch, address, steps, gone):
    with suppress(trio.TooSlowError), porch.visit(address) as visit:
        for _ in range(steps):
            visit.advance()
        await trio.sleep_forever()
    gone.append((address, steps))


async def test_a_handshake_has_fifteen_seconds(autojump_clock):
    await linger(Porch(), "a", 1, [])
    assert trio.current_time() == 15


@pytest.mark.parametrize(("addresses", "kept"), [(1, 32), (200, 96)])
async def test_a_crowd_pushes_out_its_own_kind(nursery, mock_clock, addresses, kept):
    porch, gone = Porch(), []
    nursery.start_soon(linger, porch, "0", 2, gone)
    await wait_all_tasks_blocked()
    for n in range(199):
        nursery.start_soon(linger, porch, str(n % addresses), 0, gone)
    await wait_all_tasks_blocked()
    assert [steps for _, steps in gone] == [0] * (200 - kept)


async def test_those_who_stall_go_before_newcomers(nursery, mock_clock):
    porch, gone = Porch(), []
    for steps in (2, 0):
        for _ in range(32):
            nursery.start_soon(linger, porch, "a", steps, gone)
        await wait_all_tasks_blocked()
        mock_clock.jump(3)
    assert gone == [("a", 2)] * 32
