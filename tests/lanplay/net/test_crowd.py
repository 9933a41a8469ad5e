import trio

from tests.support import crowd
from tests.support.doors import HERE
from tests.support.seat import Seat, play_together

CROWD = (
    [crowd.deaf] * 36
    + [crowd.babbling] * 4
    + [crowd.mute] * 20
    + [crowd.rubbish, crowd.encrypted_rubbish, crowd.idle, crowd.idle] * 35
)
TABLE = "holdem", "--seats", 3, "--bots", "easy", "--pace", 0, "--rounds", 3, "--start-at", 2


async def test_200_useless_connections_keep_no_friend_out_and_stop_no_round(nursery):
    def befriend(port):
        with Seat("join", f"{HERE}:{port}", "--name", "Budi") as friend:
            play_together(host, friend)
            return friend.seen("result")

    with Seat("host", *TABLE, "--open", "--port", 0, "--name", "Ana") as host:
        port = host.expect("room")["port"]
        assert await crowd.gather(nursery, port, CROWD) == 200
        results = await trio.to_thread.run_sync(befriend, port)
        assert [result["round"] for result in results] == [1, 2, 3]
        assert results == host.seen("result")
        assert await trio.to_thread.run_sync(host.finish) == 0
        assert host.stderr == ""
