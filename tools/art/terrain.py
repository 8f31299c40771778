"""Painters for patches of terrain, which lie over the ground and fade out at their edges."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from canvas import TILE, Canvas
from edges import E, N, Shape, W, wobble
from palette import CLEAR, INK, SHADOW

WAVE_FRAMES = 4

Texture = Callable[[int], Canvas]


@dataclass(frozen=True)
class Terrain:
    paint: Callable[[Shape, int, int], Canvas]  # From a shape, a variant and a frame.
    role: str = ""  # The tile class that the rules read.
    radius: float = 11
    frames: int = 1


def _banded(
    shape: Shape, fill: Canvas, band: Callable[[float, float, int, int], str | None], ragged: float
) -> Canvas:
    """`band` gives the colour near an edge, or None where `fill` shows."""

    def colour_at(x: int, y: int) -> str:
        depth, north = shape(x, y)
        return band(depth + ragged * wobble(x, y), north, x, y) or fill.at(x, y)

    return Canvas.painted(TILE, TILE, colour_at)


def trail(texture: Texture, rim: str) -> Terrain:
    """Ground worn into its surroundings, which shade its north side."""

    def band(depth: float, north: float, x: int, y: int) -> str | None:
        if depth < 1.6 + (x * 3 + y * 5) % 4 * 0.35:
            return CLEAR
        return rim if depth < 3.1 + 0.7 * north else None

    return Terrain(lambda shape, variant, _: _banded(shape, texture(variant), band, 0.9))


def growth(texture: Texture) -> Terrain:
    """A patch that frays into the ground beneath."""

    def band(depth: float, _north: float, x: int, y: int) -> str | None:
        return CLEAR if depth < (0.4, 3.2, 1.6, 4.4)[(x + 2 * (y // 2)) % 4] else None

    return Terrain(lambda shape, variant, _: _banded(shape, texture(variant), band, 1.2), radius=13)


def shelf(texture: Texture, rim: str, bank: str) -> Terrain:
    """Land that stands a little above what it lies on."""

    def band(depth: float, north: float, _x: int, _y: int) -> str | None:
        drop = max(0.0, -north) * 2
        if depth < -drop:
            return SHADOW if depth > -1.6 * drop else CLEAR
        return bank if depth < 0 else rim if depth < 1 else None

    return Terrain(lambda shape, variant, _: _banded(shape, texture(variant), band, 1.1))


def shore(texture: Texture, wet: str, foam: str) -> Terrain:
    """Land with waves lapping round it."""

    def paint(shape: Shape, variant: int, frame: int) -> Canvas:
        tide = (2.0, 3.0, 4.0, 3.0)[frame]

        def band(depth: float, _north: float, _x: int, _y: int) -> str | None:
            if depth < 0:
                return foam[0] if -tide < depth < 1.5 - tide else foam[1] if depth > -6 else CLEAR
            return wet if depth < 2 else None

        return _banded(shape, texture(variant), band, 0.7)

    return Terrain(paint, frames=WAVE_FRAMES)


def inlay(
    texture: Texture, border: str, role: str = "", radius: float = 2, ragged: float = 0
) -> Terrain:
    """A laid surface. `border` lists its edging from the outside in, a colour for each pixel."""

    def band(depth: float, _north: float, _x: int, _y: int) -> str | None:
        return CLEAR if depth < 0 else border[int(depth)] if depth < len(border) else None

    return Terrain(lambda shape, v, _: _banded(shape, texture(v), band, ragged), role, radius)


def deck(texture: Texture) -> Terrain:
    """Boards on beams, over water or a pit."""

    def band(depth: float, north: float, x: int, y: int) -> str | None:
        if north < -0.5 and depth < 4:
            return "B" if x % 8 in (3, 4) else "b" if depth > 2 else SHADOW
        return "B" if depth < 1 else "t" if depth < 2 and (x + y) % 8 == 2 else None

    return Terrain(lambda shape, v, _: _banded(shape, texture(v), band, 0), "floor", 0)


def ripples(ramp: str, variant: int, frame: int) -> Canvas:
    """Open water. Ramp: body, ripple, glint."""
    tile, rng = Canvas(colour=ramp[0]), Random(variant + 9)
    for index in range(min(variant, 2)):
        x, y = rng.randrange(2, 9), 8 * index + rng.randrange(1, 6)
        age = (frame + variant + 2 * index) % WAVE_FRAMES
        length = (2, 4, 5, 3)[age]
        tile.box(x + age - length // 2, y, length, 1, ramp[1])
        if age == 2:
            tile.box(x + 1, y - 1, 2, 1, ramp[2 if variant % 2 else 1])
    return tile


def pool(ramp: str, bank: str, role: str = "water") -> Terrain:
    """Water below a bank. Ramp: shade, body, shallows, foam. Bank: lip, earth, wet earth."""

    def paint(shape: Shape, variant: int, frame: int) -> Canvas:
        def band(depth: float, north: float, x: int, y: int) -> str | None:
            waterline = 2.4 + 3 * max(0.0, north)
            swell = math.sin((frame / WAVE_FRAMES + (x + y) / TILE) * math.tau)
            if depth < waterline:
                earth = bank[2] if depth > waterline - 1.2 else bank[1]
                return CLEAR if depth < 0.6 else bank[0] if depth < 1.7 else earth
            if depth < waterline + 0.9 + 0.6 * swell:
                return ramp[3]
            if depth < waterline + 3 + 0.5 * swell:
                return ramp[0] if north > 0.5 else ramp[2]
            return None

        return _banded(shape, ripples(ramp[1:], variant, frame), band, 0.55)

    return Terrain(paint, role, 12, WAVE_FRAMES)


def chasm(wall: Texture, lip: str) -> Terrain:
    """A drop whose far wall sinks into the dark."""

    def paint(shape: Shape, variant: int, _frame: int) -> Canvas:
        face = wall(variant)

        def band(depth: float, north: float, x: int, y: int) -> str | None:
            if depth < 1:
                return lip
            if north > 0.6 and depth < 9 + 2 * ((x + y) % 2):
                return face.at(x, y)
            return "K" if depth < 2 or north > 0.6 and depth < 13 + 2 * ((x + y) % 2) else None

        return _banded(shape, Canvas(colour=INK), band, 0)

    return Terrain(paint, "pit", 0)


def wall_face(texture: Texture, cap: str, joins: int, variant: int) -> Canvas:
    """A wall's south side, which goes on towards `joins`. Cap: outline, top."""
    line, top = cap
    tile = texture(variant).box(0, TILE - 1, TILE, 1, line)
    if not joins & N:
        tile.box(0, 0, TILE, 5, line).box(0, 1, TILE, 3, top)
    for side, x in ((W, 0), (E, TILE - 1)):
        if not joins & side:
            tile.box(x, 0, 1, TILE, line)
    return tile
