"""Where a patch of terrain ends inside a tile. Painters colour a pixel by its `Edge`."""

import math
from collections.abc import Callable
from typing import NamedTuple

from canvas import TILE

HALF = TILE // 2
FAR = 99.0

# The bits of a neighbour mask, clockwise from north, as in a Tiled terrain set.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
SURROUNDED = 255


class Edge(NamedTuple):
    depth: float  # Pixels inside the patch; negative outside.
    north: float  # 1 if the nearest edge lies to the north, -1 if to the south.


Shape = Callable[[int, int], Edge]


def canonical(mask: int) -> int:
    """Drops the diagonal neighbours that cannot change a tile's look."""
    for corner, sides in ((NE, N | E), (SE, S | E), (SW, S | W), (NW, N | W)):
        if mask & sides != sides:
            mask &= ~corner
    return mask


BLOB_MASKS = sorted({canonical(mask) for mask in range(256)})


def interior(_x: int, _y: int) -> Edge:
    return Edge(FAR, 0)


def blob(mask: int, radius: float) -> Shape:
    """A cell whose like neighbours are `mask`, with its outer corners rounded."""

    def gap(x: int, y: int, sides: tuple[int, int, int], sign: int) -> Edge:
        beside, above, diagonal = (bool(mask & side) for side in sides)
        dx, dy = x + 0.5, y + 0.5
        if beside and above:
            reach = math.hypot(dx, dy)
            return Edge(FAR, 0) if diagonal else Edge(reach, sign * dy / reach)
        if not beside and not above and dx < radius and dy < radius:
            reach = math.hypot(radius - dx, radius - dy)
            return Edge(radius - reach, sign * (radius - dy) / reach)
        return min(Edge(FAR if beside else dx, 0), Edge(FAR if above else dy, sign))

    def shape(x: int, y: int) -> Edge:
        far_x, far_y = TILE - 1 - x, TILE - 1 - y
        return min(
            gap(x, y, (W, N, NW), 1),
            gap(far_x, y, (E, N, NE), 1),
            gap(x, far_y, (W, S, SW), -1),
            gap(far_x, far_y, (E, S, SE), -1),
        )

    return shape


def corners(mask: int) -> Shape:
    """A tile between four cells' centres. Bits 0 to 3: the NW, NE, SW and SE cells are inside."""
    nw, ne, sw, se = ((mask >> bit) & 1 for bit in range(4))

    def shape(x: int, y: int) -> Edge:
        u, v = (x + 0.5) / TILE, (y + 0.5) / TILE
        top, bottom = nw + (ne - nw) * u, sw + (se - sw) * u
        slope = math.hypot((ne - nw) * (1 - v) + (se - sw) * v, bottom - top)
        return Edge((top + (bottom - top) * v - 0.46) * TILE, (bottom - top) / max(slope, 0.01))

    return interior if mask == 15 else shape


def wobble(x: int, y: int) -> float:
    """About -1 to 1, repeating with the tile, so that ragged edges meet their neighbours."""
    turn = math.tau / TILE
    return 0.6 * math.sin((x + y) * turn + 1) + 0.45 * math.sin((3 * x - 2 * y) * turn)
