"""Installs micromamba, which Debian does not package, in the folder named."""

import asyncio
import sys

import rattler


async def install(folder):
    machine = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], ["micromamba"], virtual_packages=machine)
    await rattler.install(packages, folder, show_progress=False)


asyncio.run(install(sys.argv[1]))
