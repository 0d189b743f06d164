"""Programs from conda-forge."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

from infra.local.errors import StackError


def install_packages(prefix: Path, specs: Sequence[str], what: str) -> None:
    import rattler

    async def install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            specs,
            gateway=rattler.Gateway(cache_dir=prefix.parent / "conda-index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        packages = prefix.parent / "conda-packages"
        await rattler.install(
            records, prefix, cache_dir=packages, show_progress=sys.stderr.isatty()
        )

    try:
        asyncio.run(install())
    except Exception as error:  # Rattler's errors share no base class.
        cause = " ".join(str(error).split())[:300]
        raise StackError(
            f"cannot install {what} from conda-forge; the first use needs the network ({cause})"
        ) from error
