"""Seamless 16-pixel surfaces. Each takes a ramp, dark to light, and the number of a variant."""

import math
from random import Random

from canvas import TILE, Canvas

TUFTS = (
    ((0, 0), (1, 1), (2, 0)),
    ((0, 1), (2, 0), (2, 1), (4, 1)),
    ((0, 0), (0, 1), (2, 1)),
)


def grass(ramp: str, variant: int) -> Canvas:
    """Ramp: blades, ground, tips. Variant 0 is bare."""
    dark, ground, light = ramp
    tile, rng = Canvas(colour=ground), Random(variant)
    for index in range(min(variant, 2 + variant % 2)):
        x, y = rng.randrange(11), (5 * index + 3 * variant) % 14
        for dx, dy in rng.choice(TUFTS):
            tile.dot(x + dx, y + dy, light if (index + variant) % 3 == 0 else dark)
    return tile


def leaves(ramp: str, variant: int) -> Canvas:
    """A clipped hedge. Ramp: gaps, leaves, tips."""
    dark, leaf, light = ramp
    tile, rng = Canvas(colour=leaf), Random(variant + 70)
    for row in range(0, TILE, 4):
        for column in range(0, TILE, 4):
            x, y = column + rng.randrange(3), row + rng.randrange(2)
            tile.box(x, y, 2, 1, light).dot(x, y + 1, light).box(x, y + 2, 2, 1, dark)
    return tile


def soil(ramp: str, variant: int) -> Canvas:
    """Ramp: grit, ground, pebbles."""
    dark, ground, light = ramp
    tile, rng = Canvas(colour=ground), Random(variant + 40)
    for index in range(1 + variant % 4):
        x, y = rng.randrange(1, 13), rng.randrange(1, 14)
        if index == 2:
            tile.box(x, y, 2, 1, light).box(x, y + 1, 3, 1, dark)
        else:
            tile.box(x, y, rng.choice((1, 2)), 1, dark if index else light)
    return tile


def dunes(ramp: str, variant: int) -> Canvas:
    """Ramp: lee, ground, crest."""
    dark, ground, light = ramp
    tile, rng = Canvas(colour=ground), Random(variant + 7)
    if variant:
        left, top, length = rng.randrange(5), rng.randrange(3, 12), rng.randrange(6, 12)
        for x in range(length):
            y = top - round(1.6 * math.sin(x / length * math.pi))
            tile.dot(left + x, y, light).dot(
                left + x, y + 1, dark if 0 < x < length - 1 else ground
            )
    return tile


def _slab(tile: Canvas, x: int, y: int, width: int, height: int, colours: str) -> None:
    """A stone with a lit top and clipped corners, wrapped round the tile's sides."""
    face, top = colours
    for dx, dy in Canvas(width - 1, height - 1).points():
        if dx not in (0, width - 2) or dy != height - 2:
            tile.dot((x + dx) % TILE, y + dy, top if dy == 0 and dx < width - 3 else face)


def bricks(ramp: str, variant: int) -> Canvas:
    """Ramp: mortar, dull brick, brick, lit edge."""
    mortar, dull, face, light = ramp
    tile, rng = Canvas(colour=mortar), Random(variant + 3)
    for row in range(4):
        for column in range(2):
            odd_one = rng.random() < 0.35 and (column == 0 or row % 2 == 0)
            colours = dull + face if odd_one else face + light
            _slab(tile, 8 * column + 4 * (row % 2), 4 * row, 8, 4, colours)
    return tile


PAVINGS = (
    ((0, 0, 16, 16),),
    ((0, 0, 16, 8), (0, 8, 8, 8), (8, 8, 8, 8)),
    ((0, 0, 10, 16), (10, 0, 6, 8), (10, 8, 6, 8)),
    ((0, 0, 6, 7), (6, 0, 10, 7), (0, 7, 16, 9)),
)


def flagstones(ramp: str, variant: int) -> Canvas:
    """Ramp: joints, stone, worn edge."""
    joint, face, light = ramp
    tile, rng = Canvas(colour=joint), Random(variant + 11)
    for x, y, width, height in PAVINGS[variant % len(PAVINGS)]:
        _slab(tile, x, y, width, height, face + face)
        tile.box(x + 1, y, rng.randrange(2, width - 2), 1, light)
    if variant >= len(PAVINGS):
        x, y = rng.randrange(2, 9), rng.randrange(2, 9)
        tile.line(x, y, x + 2, y + 2, joint).line(x + 2, y + 2, x + 5, y + 3, joint)
    return tile


def cobbles(ramp: str, variant: int) -> Canvas:
    """Ramp: joints, stone, lit edge."""
    joint, face, light = ramp
    tile, rng = Canvas(colour=joint), Random(variant)
    for top, height, shift in ((0, 5, 0), (5, 6, 3), (11, 5, 1)):
        for left, width in ((0, 5), (5, 6), (11, 5)):
            pale = rng.random() < 0.12 and left < 11
            _slab(tile, left + shift, top, width, height, light + light if pale else face + light)
    return tile


def planks(ramp: str, variant: int) -> Canvas:
    """Ramp: gaps, grain, wood, sheen."""
    gap, grain, wood, sheen = ramp
    tile, rng = Canvas(colour=wood), Random(variant + 5)
    for top in range(0, TILE, 4):
        tile.box(0, top + 3, TILE, 1, grain)
        x = rng.randrange(1, 12)
        if rng.random() < 0.4:
            tile.box(x, top, 1, 4, gap).box(x + 1, top, 2, 1, sheen)
        elif rng.random() < 0.5:
            tile.box(x, top + 1, rng.randrange(2, 5), 1, rng.choice((grain, sheen)))
    return tile


def plates(ramp: str, variant: int) -> Canvas:
    """Ramp: seams, metal, rivets."""
    seam, metal, light = ramp
    tile = Canvas(colour=seam).box(0, 0, 15, 15, metal)
    for x, y in ((1, 1), (12, 1), (1, 12), (12, 12))[: 4 if variant else 1]:
        tile.dot(x, y, light).dot(x + 1, y + 1, seam)
    if variant == 5:
        for y in (4, 7, 10):
            tile.box(4, y, 7, 1, seam).box(4, y + 1, 7, 1, light)
    return tile


def panels(ramp: str, variant: int) -> Canvas:
    """Ramp: seams, dull metal, metal, shine."""
    seam, dull, metal, shine = ramp
    tile = Canvas(colour=seam).box(0, 0, 15, 15, metal).box(0, 0, 15, 1, shine)
    tile.box(2, 3, 11, 9, dull).box(2, 3, 11, 1, seam).box(2, 12, 11, 1, shine)
    if variant % 3 == 1:
        tile.pillar(3, 0, 4, TILE, "bnoy").pillar(2, 6, 6, 2, "BbnN")
    elif variant % 3 == 2:
        for x in (4, 7, 10):
            tile.box(x, 5, 1, 6, seam)
    return tile


def strata(ramp: str, variant: int) -> Canvas:
    """Ramp: cracks, shade, rock, lit ledge."""
    crack, shade, rock, ledge = ramp
    tile, rng = Canvas(colour=shade), Random(variant + 21)
    for top, height in ((0, 6), (6, 5), (11, 5)):
        split = rng.randrange(4, 12)
        for left, width in ((0, split), (split, TILE - split)):
            drop = rng.randrange(2)
            _slab(tile, left, top + drop, width, height - drop, rock + ledge)
            tile.box(left + width - 2, top + drop + 1, 1, height - 2, shade)
            tile.box(left + width - 1, top + 2, 1, height - 2, crack)
    return tile


def weave(ramp: str, _variant: int) -> Canvas:
    """Ramp: pattern, cloth."""
    return Canvas.painted(TILE, TILE, lambda x, y: ramp[abs(x % 8 - 4) + abs(y % 8 - 4) != 2])


def furrows(ramp: str, variant: int) -> Canvas:
    """Ramp: trench, earth, ridge."""
    tile = soil(ramp, variant)
    for y in (0, 8):
        tile.box(0, y + 6, TILE, 2, ramp[0]).box(0, y, TILE, 1, ramp[2])
    return tile
