"""The stock OpenSSH client on a laptop of a test LAN or, with none, on loopback."""

import os


def ssh_command(laptop, folder, port, password, *arguments, program="ssh"):
    """A command line and its environment. No configuration, key or agent of the user's is read."""
    askpass = folder / "askpass"
    if not askpass.exists():
        askpass.write_text('#!/bin/sh\necho "$PASSWORD"\n')
        askpass.chmod(0o700)
    options = {
        "Port": port,
        "UserKnownHostsFile": folder / "known_hosts",
        "GlobalKnownHostsFile": os.devnull,
        "StrictHostKeyChecking": "accept-new",
        "PubkeyAuthentication": "no",
        "NumberOfPasswordPrompts": 1,
    }
    command = ["ip", "netns", "exec", laptop.namespace] if laptop else []
    command += [program, "-F", os.devnull]
    command += [f"-o{key}={value}" for key, value in options.items()]
    env = {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force", "PASSWORD": password}
    return [*command, *arguments], env | {"PATH": os.environ["PATH"], "TERM": "xterm-256color"}
