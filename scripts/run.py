"""Set lanplay up in .venv if need be, then start it or its tests. Needs nothing but Python.

python scripts/run.py [lanplay arguments]
python scripts/run.py test [pytest arguments]
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOCK = VENV / "lanplay-lock"
UNFINISHED = VENV / "lanplay-unfinished"  # left behind by a set-up that was interrupted
LOG = VENV / "lanplay-install.log"
PAGE = ROOT / "lanplay/ui/web"
OLDEST_PYTHON = (3, 11)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        version = sys.version.split()[0]
        return say("lanplay needs Python 3.11 or newer, and this is " + version + ".")
    testing = sys.argv[1:2] == ["test"]
    try:
        if not ensure("test" if testing else "play"):
            return 1
    except KeyboardInterrupt:
        return say("Set-up was interrupted. Run the same command again to finish it.")
    except OSError as error:
        return say("lanplay could not be set up: " + str(error) + ".")
    if testing:
        os.chdir(ROOT)
        return become("-m", "pytest", "-n", "2", "--dist", "worksteal", *sys.argv[2:])
    return become("-P", "-m", "lanplay", *sys.argv[1:])


def ensure(purpose: str) -> bool:
    if is_current(purpose):
        return True
    VENV.mkdir(exist_ok=True)
    with LOCK.open("a") as lock:
        wait_for_lock(lock.fileno())  # another window may be doing the same
        return is_current(purpose) or set_up(purpose)


def stamp(purpose: str) -> Path:
    return VENV / ("lanplay-ready-to-" + purpose)


def fingerprint() -> str:
    """It covers the folder too, as the installation points at it."""
    page = [path for path in (PAGE / "src").rglob("*.*") if path.name != "models.ts"]
    inputs = [ROOT / "pyproject.toml", *ROOT.glob("package*.json"), *page]
    return hashlib.sha256(
        b"".join(bytes(path) + path.read_bytes() for path in sorted(inputs) if path.is_file())
    ).hexdigest()


def is_current(purpose: str) -> bool:
    intact = PYTHON.exists() and not UNFINISHED.exists()
    return intact and stamp(purpose).exists() and stamp(purpose).read_text() == fingerprint()


def set_up(purpose: str) -> bool:
    say("Setting lanplay up. This needs the internet, once, and takes about a minute.")
    if UNFINISHED.exists() or not PYTHON.exists():
        empty_venv()
    UNFINISHED.touch()
    if not has_pip() and not make_venv():
        say(
            "Python could not make a virtual environment. "
            "On Debian or Ubuntu, run `sudo apt install python3-venv` and try again."
        )
        return False
    status = install(".[test]" if purpose == "test" else ".")
    if status >= 0:  # else pip was killed part-way
        UNFINISHED.unlink()
    if status == 0:
        for ready in {"play", purpose}:
            stamp(ready).write_text(fingerprint())
        if not (PAGE / "built").exists():
            say("The page for phones could not be built. The reason is in " + str(LOG) + ".")
            say("To try again, delete the folder " + str(VENV) + ".")
        return True
    if status > 0 and purpose == "play" and stamp(purpose).exists():
        say("The libraries could not be updated, so lanplay starts with the ones it has.")
        return True
    say("The libraries could not be installed. Check your internet connection and try again.")
    return False


def empty_venv() -> None:
    for path in VENV.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path not in (LOCK, UNFINISHED):
            path.unlink()


def has_pip() -> bool:
    return PYTHON.exists() and quietly(str(PYTHON), "-m", "pip", "--version").returncode == 0


def make_venv() -> bool:
    return quietly(sys.executable, "-m", "venv", str(VENV)).returncode == 0


def install(target: str) -> int:
    flags = ["--verbose", "--disable-pip-version-check", "--no-input", "--retries", "1"]
    flags.append("--prefer-binary")  # an older wheel, rather than a release that needs a compiler
    pip = quietly(str(PYTHON), "-m", "pip", "install", *flags, "--editable", target)
    LOG.write_bytes(pip.stdout)
    if pip.returncode:
        say("What pip said is in " + str(LOG) + ".")
    return pip.returncode


def quietly(*command: str) -> "subprocess.CompletedProcess[bytes]":
    """Standard input and output are left alone: they may belong to a --json seat."""
    return subprocess.run(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def wait_for_lock(descriptor: int) -> None:
    """The system lets go of the lock when its holder ends, however that happens."""
    if sys.platform == "win32":
        import msvcrt

        while True:
            try:
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
                return
            except PermissionError:
                time.sleep(0.5)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX)


def become(*arguments: str) -> int:
    command = [str(PYTHON), *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # On Windows, exec would hand the console back to the shell. Ctrl-C is for the child.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def say(sentence: str) -> int:
    print(sentence, file=sys.stderr, flush=True)
    return 1


if __name__ == "__main__":
    sys.exit(main())
