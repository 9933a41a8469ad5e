import asyncio
import socket

import asyncssh

from lanplay.guests.ssh.connections import MAX_STRANGERS_PER_ADDRESS, listen


def test_newcomers_are_all_greeted_and_the_oldest_makes_way():
    async def crowd():
        sock = socket.create_server(("127.0.0.1", 0))
        async with await listen(sock, asyncssh.generate_private_key("ssh-ed25519"), None):
            callers = []
            for _ in range(2 * MAX_STRANGERS_PER_ADDRESS):
                callers.append(await asyncio.open_connection(*sock.getsockname()))
                assert await callers[-1][0].readline() == b"SSH-2.0-lanplay\r\n"
            await callers[0][0].read()  # to its end
            for _reader, writer in callers:
                writer.close()

    asyncio.run(asyncio.wait_for(crowd(), 30))
