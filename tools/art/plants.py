"""Trees, bushes and rocks. Ramps run from the outline's colour to the brightest."""

import math
from random import Random

from canvas import Canvas, sunlight
from palette import tone

Clump = tuple[float, float, float]  # Centre and radius.

LEAF = ((1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 1), (0, 2), (1, 2), (3, 2))
CROWN = ((20, 13, 10), (11, 20, 8), (29, 20, 8), (13, 28, 8), (27, 28, 8), (20, 24, 9))


def foliage(width: int, height: int, clumps: list[Clump], ramp: str, rng: Random) -> Canvas:
    """Clumps of leaves, back to front, each leaf lit by its place in the clump and the crown."""
    crown = Canvas(width, height)
    for cx, cy, radius in clumps:
        crown.ball(cx, cy + 1, radius, radius, ramp[1])
        leaves = []
        for y in range(round(cy - radius), round(cy + radius), 2):
            for x in range(round(cx - radius) - y % 4 // 2, round(cx + radius), 3):
                across, down = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
                if math.hypot(across, down) < 0.9:
                    whole = sunlight(2 * x / width - 1, 2 * y / height - 1)
                    light = 0.72 * sunlight(across, down) + 0.36 * whole + rng.uniform(-0.1, 0.06)
                    leaves.append((light, x + rng.randrange(-2, 0), y - rng.randrange(2)))
        for light, x, y in sorted(leaves):
            for dx, dy in LEAF:
                crown.dot(x + dx, y + dy, tone(ramp[1:], light))
    return crown.outline(ramp[0])


def _trunk(width: int, height: int, girth: int, bark: str) -> Canvas:
    left = (width - girth) // 2
    trunk = Canvas(width, height).pillar(left, height // 2, girth, height // 2 - 3, bark[1:])
    trunk.pillar(left - 1, height - 7, girth + 2, 3, bark[1:])
    trunk.box(left - 2, height - 5, 2, 2, bark[2]).box(left + girth, height - 5, 2, 2, bark[1])
    trunk.box(left, height // 2, girth, height // 2 - 11, bark[1])
    trunk.box(width // 2, height - 10, 1, 4, bark[1])
    return trunk.outline(bark[0])


def broadleaf(ramp: str, seed: int, fruit: str = "") -> Canvas:
    rng = Random(seed)
    clumps = [(x + rng.uniform(-1, 1), y + rng.uniform(-1.5, 1) - 1, r) for x, y, r in CROWN]
    tree = _trunk(40, 50, 6, "BbnN").stamp(foliage(40, 39, clumps, ramp, rng))
    if fruit:
        for x, y in ((11, 17), (22, 10), (28, 21), (18, 24), (10, 28), (26, 30)):
            tree.box(x, y, 2, 2, fruit[0]).dot(x, y, fruit[1])
    return tree.grounded(15, 5)


def sapling(ramp: str, seed: int) -> Canvas:
    clumps = [(14, 10, 7.5), (9, 17, 6), (19, 17, 6), (14, 18, 6.5)]
    crown = foliage(28, 28, clumps, ramp, Random(seed))
    return _trunk(28, 36, 4, "BbnN").stamp(crown).grounded(10, 4)


def bush(ramp: str, seed: int, berry: str = "") -> Canvas:
    clumps = [(11, 7.5, 5.5), (7, 11, 4.5), (15, 11, 4.5), (11, 12, 4.5)]
    plant = foliage(22, 20, clumps, ramp, Random(seed))
    for x, y in ((6, 9), (12, 6), (15, 11), (10, 13)) if berry else ():
        plant.box(x, y, 2, 1, berry).dot(x, y - 1, "w")
    return plant.grounded(10)


def pine(ramp: str, tiers: int) -> Canvas:
    width, height = 32, 18 + 8 * tiers
    needles = Canvas(width, height)
    for tier in reversed(range(tiers)):
        top, drop, reach = 2 + 7 * tier - min(tier, 1) * 2, 12 + min(tier, 1) * 3, 6 + 2.7 * tier
        for x, y in Canvas(width, drop + 3).points():
            across = (x + 0.5 - width / 2) / reach
            hem = drop - 3 * across * across + (0, 1, 2, 1)[(x + tier) % 4]
            if abs(across) <= min(1, (y + 1.5) / (drop - 3)) and y <= hem + 1:
                light = 0.2 + 0.45 * y / drop - 0.4 * across + 0.12 * ((x + y // 3) % 3 == 0)
                needles.dot(x, top + y, ramp[1] if y > hem - 1 else tone(ramp[1:], light))
    return _trunk(width, height, 4, "kBbn").stamp(needles.outline(ramp[0])).grounded(12, 4)


def willow(ramp: str, seed: int) -> Canvas:
    rng = Random(seed)
    fronds = Canvas(40, 50)
    for x in range(4, 36, 2):
        length = rng.randrange(14, 22) - (9 if 15 < x < 24 else 0)
        light = 0.75 - x / 60 + rng.uniform(-0.15, 0.15)
        fronds.box(x, 20, 2, length, ramp[1]).box(x, 20, 1, length + 1, tone(ramp[1:], light))
    crown = foliage(40, 34, [(20, 11, 9), (11, 17, 7.5), (29, 17, 7.5), (20, 18, 8)], ramp, rng)
    tree = _trunk(40, 50, 6, "kB67").stamp(fronds.outline(ramp[0]))
    for x, y in crown.points():
        if y < 19 or crown.at(x, y) != ramp[0]:
            tree.dot(x, y, crown.at(x, y))
    return tree.grounded(15, 5)


def reeds(seed: int, sway: int) -> Canvas:
    rng, clump = Random(seed), Canvas(20, 26)
    for index, x in enumerate((5, 9, 13, 3, 7, 11, 15)):
        top, tip = rng.randrange(3, 9) + 6 * (index > 2), x + (x - 9) // 3 + sway * (index % 2)
        clump.line(x + 1, 23, tip + 1, top + 2, "F").line(x, 23, tip, top, "HJL"[index % 3])
        if index < 3:
            clump.box(tip, top, 2, 4, "b").box(tip, top, 1, 3, "N")
    return clump.grounded(8)


def palm() -> Canvas:
    tree, fronds = Canvas(36, 42), Canvas(36, 42)
    for y in range(12, 39):
        x = 16 + round(3 * math.sin((38 - y) / 14))
        tree.pillar(x, y, 4, 1, "bn" if y % 4 == 0 else "nNt")
    for reach, rise in ((-9, 9), (9, 9), (-15, 3), (14, 3), (-11, -3), (11, -3)):
        for step in range(12):
            share = step / 11
            x, y = 19 + reach * share, 13 - (rise + 9) * share + 11 * share * share
            size = 1 + 1.5 * math.sin(share * math.pi)
            fronds.ball(x, y + 1, size, size, "G").ball(x, y, size, size * 0.7, "gl")
    return tree.outline("B").stamp(fronds.outline("F")).grounded(9)


def boulder(ramp: str, seed: int, width: int = 20, height: int = 19) -> Canvas:
    """A rock of flat facets, each lit as the ball beneath it would be."""
    rng = Random(seed)
    seeds = [(-0.25, -0.55), (-0.65, 0.05), (0.55, -0.3), (0.0, 0.25), (0.65, 0.5), (-0.3, 0.85)]
    facets = [(u + rng.uniform(-0.15, 0.15), v + rng.uniform(-0.15, 0.15)) for u, v in seeds]
    rock = Canvas(width, height)
    for x, y in rock.points():
        u, v = (2 * x + 1 - width) / (width - 4), (2 * y + 1 - height) / (height - 4)
        if max(abs(u), abs(v), (abs(u) + abs(v)) * (0.74 if v < 0 else 0.62)) <= 1:
            nearest = min(facets, key=lambda facet, at=(u, v): math.dist(facet, at))
            rock.dot(x, y, tone(ramp[1:], sunlight(*nearest)))
    return rock.outline(ramp[0]).grounded(width / 2)


def peak(ramp: str, snow: str, seed: int) -> Canvas:
    rng, mountain = Random(seed), Canvas(36, 36)
    left = right = ridge = 17.5
    for y in range(2, 34):
        spread = 0.55 if y < 29 else -1.2
        left, right = left - spread * rng.uniform(0.3, 1.7), right + spread * rng.uniform(0.3, 1.7)
        ridge += rng.choice((-1, 0, 1)) * 0.9 + 0.1
        for x in range(max(1, round(left)), min(35, round(right) + 1)):
            capped = y < 11 + (0, 2, 3, 1)[x % 4]
            gully = (x + y // 2 * (1 if x < ridge else -1)) % 7 == 0 and y % 8 > 2
            shade = (3 if x < ridge else 1) + (-1 if x < ridge else 1) * gully
            mountain.dot(x, y, snow[x < ridge] if capped else ramp[shade])
    return mountain.outline(ramp[0]).grounded(17, 4)
