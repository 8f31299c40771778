"""Cogs and fences: regular shapes that are easier to compute than to type."""

import math

from canvas import TILE, Canvas, sunlight
from edges import E, N, S, W
from palette import CLEAR, SHADOW, tone

COG_FRAMES = 4


def cog(size: int, teeth: int, ramp: str, frame: int) -> Canvas:
    """Ramp: outline, then dark to light. The frames turn it by one tooth."""
    radius = size / 2 - 1

    def colour_at(x: int, y: int) -> str:
        dx, dy = x + 0.5 - size / 2, y + 0.5 - size / 2
        reach = math.hypot(dx, dy)
        phase = (math.atan2(dy, dx) / math.tau * teeth - frame / COG_FRAMES) % 1
        if reach > (radius if phase < 0.5 else radius - 2.2) or reach < radius / 5:
            return CLEAR
        if 0.36 * radius < reach < 0.58 * radius:
            return ramp[1]
        return tone(ramp[2:], sunlight(0.8 * dx / radius, 0.8 * dy / radius))

    return Canvas.painted(size, size, colour_at).outline(ramp[0])


def fence(joins: int, ramp: str) -> Canvas:
    """A post with rails to the neighbours in `joins`. Ramp: outline, shade, body, light."""
    line, shade, body, light = ramp
    tile = Canvas().ball(8.5, 14.5, 4, 1.5, SHADOW)
    for side, left in ((W, 0), (E, 8)):
        if joins & side:
            tile.box(left, 14, 8, 1, SHADOW)
            for y in (4, 9):
                tile.box(left, y, 8, 4, line).box(left, y + 1, 8, 1, light)
                tile.box(left, y + 2, 8, 1, body)
    if joins & N:
        tile.box(6, 0, 4, 4, line).box(7, 0, 2, 4, body)
    post = Canvas(6, 14).pillar(1, 1, 4, 12, shade + body + light).box(1, 1, 4, 2, light)
    tile.stamp(post.outline(line), 5, 1)
    if joins & S:
        tile.box(6, 7, 4, TILE, line).box(7, 7, 2, TILE, body).box(7, 7, 1, TILE, light)
    return tile
