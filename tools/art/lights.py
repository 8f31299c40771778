"""Pools of light, and the soft shapes that particles use. All are white, and tinted when drawn."""

import math

from buildings import window_columns
from canvas import TILE, Canvas
from palette import CLEAR, GLOW, tone
from scenery import COTTAGES
from sprite_sheet import Sprite, Sprites, centred

Pool = tuple[float, float, float]  # Centre and radius.


def _pools(width: int, height: int, pools: list[Pool]) -> Canvas:
    """Flat bands with a dithered seam, a little wider than they are tall."""

    def colour_at(x: int, y: int) -> str:
        reaches = (math.hypot(x + 0.5 - cx, (y + 0.5 - cy) * 1.15) / r for cx, cy, r in pools)
        light = sum(max(0.0, 1 - reach * reach) ** 2 for reach in reaches)
        return tone(CLEAR + GLOW, light + 0.05 + 0.03 * ((x + y) % 2))

    return Canvas.painted(width, height, colour_at)


def _round(radii: tuple[int, ...], lift: int, ticks: int = 9) -> Sprite:
    middle = max(radii)
    frames = {r: _pools(2 * middle, 2 * middle, [(middle, middle, r)]) for r in radii}
    return Sprite([frames[radius] for radius in radii], (middle, middle + lift), ticks)


def _windows(offsets: list[int], lift: int) -> Sprite:
    """Light in windows at these offsets from the middle of a wall, and on the ground below."""
    width, height, foot = 128, 88, 56
    pools = [(width / 2 + x, foot - y, r) for x in offsets for y, r in ((lift, 13), (-5, 24))]
    return Sprite([_pools(width, height, pools)], (width // 2, foot))


def _ring(radius: int) -> Canvas:
    def colour_at(x: int, y: int) -> str:
        return "w" if abs(math.hypot(x - 7, (y - 4) * 1.8) - radius) < 0.7 else CLEAR

    return Canvas.painted(15, 9, colour_at)


def lights() -> Sprites:
    sprites = {
        "light.lamp": _round((58,), 10),
        "light.fire": _round((60, 58, 60, 62, 58), 10),
        "light.cold": _round((38, 40, 42, 40), 8, 30),
        "light.small": _round((22,), 0),
        "light.spark": _round((6,), 0),
        "light.beacon.lit": _round((150,), 28),
        "light.lighthouse.lamp": _round((110,), 108),
        "light.party_table": _round((36,), 10),
        "light.party_table.lit": _round((50, 52), 10),
        "light.player": _round((52,), 6),
        "light.windmill": _windows([-19, 20], 30),
        "particle.puff": centred(
            [Canvas(10, 10).ball(5, 5, r, r, "5ww") for r in (3, 4.6, 3.6, 2)]
        ),
        "particle.ripple": centred([_ring(radius) for radius in (2, 4, 6)]),
    }
    for columns in sorted({columns for columns, _, _ in COTTAGES}):
        width = columns * TILE
        offsets = [left + 7 - width // 2 for left in window_columns(width)]
        sprites[f"light.cottage_{columns}"] = _windows(offsets, 17)
    return sprites
