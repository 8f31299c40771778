"""A small picture in palette colours, and the strokes that recipes draw with."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence

from PIL import Image

from palette import CLEAR, INK, RGBA, SHADOW, tone

TILE = 16
NEIGHBOURS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def sunlight(across: float, down: float) -> float:
    """How bright a ball is, 0 to 1, at an offset from its centre in radii. The sun is top left."""
    towards = math.sqrt(max(0.0, 1 - across * across - down * down))
    return 0.3 - 0.3 * across - 0.42 * down + 0.36 * towards


class Canvas:
    """Strokes change the canvas and return it. What falls outside is dropped."""

    def __init__(self, width: int = TILE, height: int = TILE, colour: str = CLEAR):
        self.width, self.height = width, height
        self.rows = [[colour] * width for _ in range(height)]

    @staticmethod
    def painted(width: int, height: int, colour_at: Callable[[int, int], str]) -> Canvas:
        canvas = Canvas(width, height)
        canvas.rows = [[colour_at(x, y) for x in range(width)] for y in range(height)]
        return canvas

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def is_solid(self, x: int, y: int) -> bool:
        return self.at(x, y) not in (CLEAR, SHADOW)

    def points(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def dot(self, x: int, y: int, colour: str) -> Canvas:
        if colour != CLEAR and 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour
        return self

    def box(self, x: int, y: int, width: int, height: int, colour: str) -> Canvas:
        return self.stamp(Canvas(width, height, colour), x, y)

    def line(self, x0: float, y0: float, x1: float, y1: float, colour: str) -> Canvas:
        steps = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
        for step in range(steps + 1):
            share = step / steps
            self.dot(round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share), colour)
        return self

    def ball(self, cx: float, cy: float, rx: float, ry: float, ramp: str) -> Canvas:
        """A sunlit ellipse; flat if the ramp has one colour."""
        for x, y in self.points():
            across, down = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
            if across * across + down * down <= 1:
                self.dot(x, y, tone(ramp, sunlight(across, down)))
        return self

    def pillar(self, x: int, y: int, width: int, height: int, ramp: str) -> Canvas:
        """A sunlit upright cylinder."""
        for column in range(width):
            brightness = sunlight((2 * column + 1) / width - 1, 0) * 1.3
            self.box(x + column, y, 1, height, tone(ramp, brightness))
        return self

    def stamp(self, other: Canvas, x: int = 0, y: int = 0) -> Canvas:
        for dx, dy in other.points():
            self.dot(x + dx, y + dy, other.rows[dy][dx])
        return self

    def outline(self, colour: str = INK) -> Canvas:
        rim = [
            (x, y)
            for x, y in self.points()
            if not self.is_solid(x, y) and any(self.is_solid(x + i, y + j) for i, j in NEIGHBOURS)
        ]
        for x, y in rim:
            self.dot(x, y, colour)
        return self

    def cropped(self, x: int, y: int, width: int, height: int) -> Canvas:
        return Canvas.painted(width, height, lambda i, j: self.at(x + i, y + j))

    def padded(self, margin: int = 1) -> Canvas:
        return self.cropped(-margin, -margin, self.width + 2 * margin, self.height + 2 * margin)

    def mirrored(self) -> Canvas:
        return Canvas.painted(self.width, self.height, lambda x, y: self.rows[y][-1 - x])

    def transposed(self) -> Canvas:
        return Canvas.painted(self.height, self.width, lambda x, y: self.rows[x][y])

    def doubled(self) -> Canvas:
        """This canvas as the left half of a symmetrical picture."""
        return Canvas(2 * self.width, self.height).stamp(self).stamp(self.mirrored(), self.width)

    def recoloured(self, old: str, new: str) -> Canvas:
        swap = dict(zip(old, new, strict=True))
        copy = Canvas(self.width, self.height)
        copy.rows = [[swap.get(colour, colour) for colour in row] for row in self.rows]
        return copy

    def grounded(self, radius: float, depth: float = 3) -> Canvas:
        """A copy that stands on a shadow."""
        shadow = Canvas(self.width, self.height)
        return shadow.ball(self.width / 2, self.height - depth, radius, depth, SHADOW).stamp(self)

    def image(self) -> Image.Image:
        image = Image.new("RGBA", (self.width, self.height))
        image.putdata([RGBA[colour] for row in self.rows for colour in row])
        return image


def sheet(cells: Sequence[Canvas], columns: int) -> Canvas:
    """Cells of one size, laid out in rows."""
    width, height = cells[0].width, cells[0].height
    page = Canvas(columns * width, math.ceil(len(cells) / columns) * height)
    for index, cell in enumerate(cells):
        page.stamp(cell, index % columns * width, index // columns * height)
    return page
