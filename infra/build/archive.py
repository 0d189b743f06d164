"""Zip entries that depend on a file's name and content alone."""

import stat
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from infra.build.target import Target

UNIX = 3


def append(archive: Path, folder: Path, files: Iterable[str], target: Target) -> None:
    """Adds the files, each source with its bytecode."""
    names = set(files)
    names |= {target.bytecode_of(name) for name in names if name.endswith(".py")}
    with ZipFile(archive, "a") as zipped:
        for name in sorted(names):
            entry = ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = UNIX
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            zipped.writestr(entry, (folder / name).read_bytes(), ZIP_DEFLATED)
