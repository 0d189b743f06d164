"""Ends the stack's processes when the supervisor dies without doing so, as after `kill -9`.

The supervisor writes a line to this process's input for each child that it starts. However the
supervisor ends, the input closes.
"""

import sys
from pathlib import Path

from infra.local import pids


def main(stack_file: Path) -> None:
    children = sys.stdin.readlines()
    stack_file.unlink(missing_ok=True)
    for line in reversed(children):
        if process := pids.identify(line):
            pids.end(process)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
