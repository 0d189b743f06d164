"""Postgres, Node and the npm packages: installed once, shared by every stack of this user.

`python -m infra.local.toolchain COMMAND...` runs a command with them on its PATH.
"""

import asyncio
import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from infra.local.errors import StackError

Report = Callable[[str], None]

CONDA_PACKAGES = ("postgresql 17.*", "nodejs 24.*")
_HERE = Path(__file__).parent
_EXTENSION_FILES = [_HERE / "sql" / "pg_net.control", _HERE / "sql" / "pg_net--0.1.sql"]
_NPM_FILES = [_HERE / "node" / "package.json", _HERE / "node" / "package-lock.json"]


@dataclass(frozen=True)
class Toolchain:
    bin: Path
    node_modules: Path

    @property
    def search_path(self) -> str:
        rest = os.environ.get("PATH", os.defpath)
        return os.pathsep.join([str(self.bin), str(self.node_modules / ".bin"), rest])


def cache_folder() -> Path:
    if chosen := os.environ.get("PARTYLINE_CACHE"):
        return Path(chosen).resolve()
    if os.geteuid() == 0:
        # Postgres then runs as another user, who cannot enter root's home.
        return Path("/var/cache/partyline")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "partyline"


def ensure(report: Report = print) -> Toolchain:
    cache = cache_folder()
    programs = cache / f"programs-{_fingerprint(_EXTENSION_FILES)}"
    packages = cache / f"npm-{_fingerprint(_NPM_FILES)}"
    tools = Toolchain(bin=programs / "bin", node_modules=packages / "node_modules")
    install_once(programs, lambda: _install_programs(programs, report), report)
    install_once(packages, lambda: _install_packages(tools, report), report)
    return tools


def _fingerprint(files: list[Path]) -> str:
    contents = [repr(CONDA_PACKAGES).encode(), *(file.read_bytes() for file in files)]
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def install_once(target: Path, install: Callable[[], None], report: Report) -> None:
    """Conda packages embed their path, so they are installed in place and marked when whole."""
    marker = target / ".complete"
    if marker.exists():
        return
    umask = os.umask(0o022)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with (target.parent / "install.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                report("Waiting for another process to finish installing the tools")
                fcntl.flock(lock, fcntl.LOCK_EX)
            if not marker.exists():
                shutil.rmtree(target, ignore_errors=True)
                target.mkdir()
                install()
                marker.touch()
    except OSError as error:
        raise StackError(
            f"cannot install into {target.parent}: {error.strerror}; "
            "PARTYLINE_CACHE chooses another folder"
        ) from error
    finally:
        os.umask(umask)


def _install_programs(prefix: Path, report: Report) -> None:
    import rattler

    async def install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            CONDA_PACKAGES,
            gateway=rattler.Gateway(cache_dir=prefix.parent / "conda-index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        megabytes = sum(record.size or 0 for record in records) // 1_000_000
        report(f"Fetching {len(records)} packages ({megabytes} MB)")
        await rattler.install(
            records,
            prefix,
            cache_dir=prefix.parent / "conda-packages",
            show_progress=sys.stderr.isatty(),
        )

    report(f"Installing Postgres 17 and Node 24 into {prefix.parent} (first start only)")
    try:
        asyncio.run(install())
    except Exception as error:  # Rattler's errors share no base class.
        raise _download_failed("Postgres and Node from conda-forge", str(error)) from error
    for file in _EXTENSION_FILES:
        shutil.copyfile(file, prefix / "share" / "extension" / file.name)


def _install_packages(tools: Toolchain, report: Report) -> None:
    report("Installing Supabase Lite (first start only)")
    project = tools.node_modules.parent
    for file in _NPM_FILES:
        shutil.copyfile(file, project / file.name)
    quiet = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"]
    result = subprocess.run(
        # One retry: npm's own schedule takes minutes to admit that there is no network.
        [tools.bin / "npm", "ci", "--ignore-scripts", "--fetch-retries=1", *quiet],
        cwd=project,
        env={**os.environ, "PATH": tools.search_path},
        capture_output=True,
        text=True,
    )
    if result.returncode:
        raise _download_failed("Supabase Lite from npm", result.stderr)


def _download_failed(what: str, detail: str) -> StackError:
    summary = " ".join(detail.replace("npm error", "").split())[:300]
    return StackError(f"cannot install {what}; the first start needs the network ({summary})")


if __name__ == "__main__":
    try:
        os.environ["PATH"] = ensure(lambda line: print(line, file=sys.stderr)).search_path
    except StackError as failure:
        sys.exit(f"partyline: {failure}")
    os.execvp(sys.argv[1], sys.argv[1:])
