"""Reads the typed pictures in grids/.

A line `= name...` starts a block of pictures that stand side by side with spaces between them.
One name for several pictures makes them its frames. A line that starts with `;` is a comment.
"""

import functools
from pathlib import Path

from canvas import Canvas
from palette import RGBA

GRIDS = Path(__file__).parent / "grids"


def _picture(rows: list[str], place: str) -> Canvas:
    for row in rows:
        if len(row) != len(rows[0]):
            raise SystemExit(f"{place}: the row '{row}' is not {len(rows[0])} wide")
        if unknown := set(row) - RGBA.keys():
            raise SystemExit(f"{place}: '{min(unknown)}' is not in the palette")
    return Canvas.painted(len(rows[0]), len(rows), lambda x, y: rows[y][x])


def _block(names: list[str], lines: list[list[str]], place: str) -> dict[str, list[Canvas]]:
    count = len(lines[0]) if len(names) == 1 else len(names)
    if any(len(line) != count for line in lines):
        raise SystemExit(f"{place}: every line of this block needs {count} pictures")
    pictures = [_picture(list(rows), place) for rows in zip(*lines)]
    if len(names) == 1:
        return {names[0]: pictures}
    return {name: [picture] for name, picture in zip(names, pictures)}


@functools.cache
def load(file: str) -> dict[str, list[Canvas]]:
    """The frames of every picture in grids/<file>.txt, by name. Callers must not draw on them."""
    path = GRIDS / f"{file}.txt"
    blocks: list[tuple[list[str], list[list[str]], str]] = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        if line.startswith("= "):
            blocks.append((line.split()[1:], [], f"{path}:{number}"))
        elif line.strip() and not line.startswith(";"):
            if not blocks:
                raise SystemExit(f"{path}:{number}: a picture needs a line `= name` above it")
            blocks[-1][1].append(line.split())
    return {name: frames for block in blocks for name, frames in _block(*block).items()}


def grid(file: str, name: str) -> Canvas:
    """A copy of a picture's first frame."""
    return load(file)[name][0].padded(0)
