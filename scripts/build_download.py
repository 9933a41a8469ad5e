"""Build dist/lanplay, which runs without Python, and an archive of it, for this system.

pip install --editable '.[download]'   # which builds the phones' page too
python scripts/build_download.py [more options for PyInstaller]
"""

import platform
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
WORK, DIST = ROOT / "build" / sys.platform, ROOT / "dist"
PAGE = ROOT / "lanplay/ui/web/built"
REPLACEABLE = "asyncssh", "zeroconf"  # EPL and LGPL: loose files, for which others can be put
UNWANTED = "readline", "tkinter"  # the first is under the GPL
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
# Linux gives a program no terminal unless it asks. %k is this file.
DESKTOP_ENTRY = r"""[Desktop Entry]
Type=Application
Name=lanplay
Terminal=true
Exec=sh -c "exec \\"\\$(dirname \\"\\$0\\")/lanplay\\"" %k
"""


def main() -> None:
    if not (PAGE / "index.html").exists():
        sys.exit("The phones' page is not built. Run: pip install --editable '.[download]'")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    libraries = needed(project["dependencies"])
    text = notices([*libraries.values(), metadata.distribution("pyinstaller")])
    freeze(libraries)
    (DIST / "lanplay/NOTICES.txt").write_text(text, "utf-8")
    if sys.platform == "linux":
        entry = DIST / "lanplay/lanplay.desktop"
        entry.write_text(DESKTOP_ENTRY)
        entry.chmod(0o755)
    name = f"lanplay-{platform.system()}-{platform.machine()}".lower().replace("darwin", "macos")
    kind = "zip" if sys.platform == "win32" else "gztar"  # which keeps links and the right to run
    print(shutil.make_archive(str(DIST / name), kind, DIST, "lanplay"))


def needed(requirements: Iterable[str]) -> dict[str, metadata.Distribution]:
    """The libraries that these bring in on this system, by name."""
    found: dict[str, metadata.Distribution] = {}
    for each in map(Requirement, requirements):
        if not each.marker or each.marker.evaluate({"extra": ""}):
            library = metadata.distribution(each.name)
            found |= {library.name: library} | needed(library.requires or ())
    return dict(sorted(found.items()))


def freeze(libraries: Iterable[str]) -> None:
    import PyInstaller.__main__  # type: ignore[import-untyped]

    hooks = WORK / "hooks"
    hooks.mkdir(parents=True, exist_ok=True)
    for name in REPLACEABLE:
        (hooks / f"hook-{name}.py").write_text(
            "from PyInstaller.utils.hooks import collect_submodules\n"
            f"hiddenimports, module_collection_mode = collect_submodules({name!r}), 'pyc'\n"
        )
    # Whatever else is installed here stays out, since the notices would not cover it.
    wanted = {*libraries, "lanplay", "pyinstaller"}
    strays = [
        module
        for module, owners in metadata.packages_distributions().items()
        if wanted.isdisjoint(owners) and module.isidentifier()
    ]
    data = [*PAGE.iterdir(), *ROOT.glob("lanplay/locale/**/*.mo")]
    data += [*ROOT.glob("engine/**/*.weights"), *ROOT.glob("engine/**/*.npz")]
    PyInstaller.__main__.run(
        [
            str(ROOT / "lanplay/cli/frozen.py"),
            *("--name=lanplay", "--noconfirm", "--noupx", "--log-level=WARN", f"--paths={ROOT}"),
            *(f"--workpath={WORK}", f"--specpath={WORK}", f"--distpath={DIST}"),
            f"--additional-hooks-dir={hooks}",
            # No --strip: it spoils numpy's OpenBLAS.
            *(f"--hidden-import={module}" for module in own_modules()),
            *(f"--exclude-module={module}" for module in (*strays, *UNWANTED)),
            *(f"--add-data={path}:{path.parent.relative_to(ROOT)}" for path in data),
            *sys.argv[1:],
        ]
    )


def own_modules() -> list[str]:
    """All of them: many are imported by name, where PyInstaller cannot follow."""
    return [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for package in ("engine", "protocol", "lanplay")
        for path in sorted((ROOT / package).rglob("*.py"))
    ]


def notices(libraries: Iterable[metadata.Distribution]) -> str:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    python = next(path for folder in folders for path in Path(folder).glob("LICENSE*.txt"))
    sections = [
        "lanplay carries the work of others, under the licences below.\n"
        f"{' and '.join(REPLACEABLE)} are unchanged, and may be replaced in the folder _internal.",
        f"Python {platform.python_version()}\n\n{python.read_text('utf-8')}",
        *map(notice, libraries),
        "In the phones' page:\n\n" + (PAGE / "NOTICES.txt").read_text("utf-8"),
    ]
    return f"\n\n{'=' * 79}\n".join(sections)


def notice(library: metadata.Distribution) -> str:
    facts = library.metadata
    labels = [
        f"{key}: {value}"
        for key in ("License-Expression", "License", "Home-page", "Project-URL")
        for value in facts.get_all(key) or ()
    ]
    texts = [
        path.read_text("utf-8")
        for path in library.files or ()
        if path.parts[0].endswith(".dist-info") and LICENCE_FILE.search(str(path))
    ]
    if not texts:
        sys.exit(f"{library.name} has no licence text in its metadata, so it cannot be passed on.")
    return "\n\n".join(["\n".join([f"{library.name} {library.version}", *labels]), *texts])


if __name__ == "__main__":
    main()
